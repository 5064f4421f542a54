"""One act is one action.

A test stretches the moment for which controls are deaf, so that its second tap falls within it on
however slow a machine.
"""

import pytest
from playwright.sync_api import expect
from web.command import served
from web.phone import Phone

from browser.pages import (
    FOR_EVER,
    PHONE,
    STACKED,
    TELEVISION,
    actions,
    button,
    card,
    gifts,
    name_field,
    play,
    press,
    set_moment,
    sit,
    stop_time,
    tap,
    turns,
    uncovered,
)
from browser.proxy import network_to


def tap_again(page):
    """Where the pointer is, whatever is there now."""
    page.mouse.down()
    page.mouse.up()


def press_for_good(page, control):
    expect(control).to_be_enabled()
    set_moment(page, FOR_EVER)
    control.click()


def test_the_moment_outlasts_a_double_tap_and_then_ends(screen):
    with served(*STACKED) as table:
        page = screen(table.host, clock=True)
        expect(card(page, "B1")).to_be_enabled()
        stop_time(page)
        page.clock.run_for(1000)
        card(page, "B1").click()
        page.clock.run_for(300)
        expect(button(page, "Lower")).to_be_disabled()
        page.clock.run_for(300)
        expect(button(page, "Lower")).to_be_enabled()


def test_removing_asks_first_and_removes_one(screen):
    with served("--players", "North,East,South,West") as table:
        page = screen(table.host)
        sent = actions(page)
        press(page, "Seats")
        press(page, "Remove East")
        expect(page.get_by_role("alertdialog")).to_contain_text("Remove East from the table?")
        press(page, "Cancel")
        expect(button(page, "Remove East")).to_be_focused()
        assert sent() == []

        press(page, "Remove East")
        press_for_good(page, button(page.get_by_role("alertdialog"), "Remove"))
        expect(page.locator("#seats li")).to_have_count(3)
        for name in ("North", "South"):
            tap(page, button(page, f"Remove {name}"))
        expect(page.get_by_role("alertdialog")).to_have_count(0)
        assert sent() == ["leave"]


def test_a_second_tap_does_not_seat_the_host_in_a_freed_seat(screen):
    with served() as table:
        host, _ = screen(table.host), sit(screen(table.room), "North")
        sent = actions(host)
        press_for_good(host, button(host, "Free seat"))
        expect(button(host, "Sit here")).to_be_visible()
        tap_again(host)
        assert sent() == ["free"]


def test_a_control_that_has_moved_to_the_place_of_another_is_deaf(screen):
    with served() as table:
        host, phone = screen(table.host), screen(table.room)
        name_field(host).fill("North, East")
        host.keyboard.press("Enter")
        expect(button(phone, "Sit here: East")).to_be_enabled()
        sent = actions(phone)
        set_moment(phone, FOR_EVER)
        phone.locator("#seats li").first.evaluate("row => row.style.paddingTop = '3rem'")
        tap(phone, button(phone, "Sit here: North"))
        assert sent() == []
        expect(button(phone, "Take a seat")).to_be_enabled()


def test_a_second_tap_takes_back_no_second_move(screen):
    with served(*STACKED) as table:
        page = screen(table.host)
        play(page, "B1 higher")
        play(page, "C1 higher")
        sent = actions(page)
        press(page, "Undo")
        press_for_good(page, button(page.get_by_role("alertdialog"), "Take back"))
        expect(page.locator(".card.up")).to_have_count(5)
        tap_again(page)
        tap(page, button(page, "Undo"))
        expect(page.get_by_role("alertdialog")).to_have_count(0)
        assert sent() == ["undo"]


@pytest.mark.parametrize(
    ("rules", "unseen", "delay"),
    [(gifts, "Give East", "delay_everything"), (lambda: turns(1), "Another", "delay_views")],
)
def test_a_slow_answer_shows_as_sent_and_brings_nothing_to_tap_unseen(screen, rules, unseen, delay):
    with served(*STACKED, *rules()) as table, network_to(table.host) as network:
        page = screen(network.link, clock=True)
        card(page, "B1").click()
        expect(button(page, "Higher")).to_be_enabled()
        sent = actions(page)
        getattr(network, delay)()
        press(page, "Higher")
        page.clock.run_for(1000)
        expect(button(page, "Higher")).to_have_attribute("aria-busy", "true")
        expect(button(page, "Higher")).not_to_have_css("background-image", "none")
        tap_again(page)

        set_moment(page, FOR_EVER)
        network.restore()
        tap(page, button(page, unseen))
        button(page, unseen).press("Enter")
        button(page, unseen).press("Space")
        assert sent() == ["move"]


def test_a_press_that_began_too_early_does_not_count(screen):
    with served(*STACKED) as table:
        page = screen(table.host, clock=True)
        expect(card(page, "B1")).to_be_enabled()
        stop_time(page)
        page.clock.run_for(1000)
        sent = actions(page)
        card(page, "B1").click()
        button(page, "Lower").hover()
        page.mouse.down()
        page.clock.run_for(1000)
        page.mouse.up()
        assert sent() == []
        tap_again(page)
        assert sent() == ["move"]


def test_holding_enter_picks_one_card(screen):
    with served(*STACKED) as table:
        page = screen(table.host)
        expect(card(page, "B1")).to_be_enabled()
        sent = actions(page)
        card(page, "B1").focus()
        for _ in range(5):
            page.keyboard.down("Enter")
            expect(page.locator(":focus")).to_be_enabled()
        expect(button(page, "Higher")).to_be_focused()
        assert sent() == []


@pytest.mark.parametrize(
    ("size", "scroll"),
    [(PHONE, 0), (PHONE, 70), (TELEVISION, 0)],
    ids=["phone", "scrolled-past-the-header", "television"],
)
def test_a_guess_stays_live_and_in_place_while_others_book_join_and_make_laws(screen, size, scroll):
    with served(*STACKED) as table:
        page, others = screen(table.host, size), Phone(table.host)
        play(page, "B1 lower")
        card(page, "C1").click()
        higher = button(page, "Higher")
        expect(higher).to_be_enabled()
        page.evaluate("y => scrollTo(0, y)", scroll)
        place = higher.bounding_box()
        set_moment(page, FOR_EVER)
        others.act("drink", name="North", sips=2, reason="spilling a drink all over the cards")
        others.act("limit", name="North", limit=30)
        others.act("law", text="No first names")
        others.act("join", name="South")
        expect(page.locator("#totals")).to_contain_text("South")
        assert higher.bounding_box() == place
        tap(page, higher)
        expect(page.locator("#news")).to_contain_text("East said higher")


def test_a_control_that_has_just_changed_shows_that_it_was_not_ready(screen):
    with served(*STACKED) as table:
        page = screen(table.host)
        sent = actions(page)
        press_for_good(page, card(page, "B1"))
        tap(page, button(page, "Higher"))
        expect(page.get_by_text("Not ready yet")).to_be_in_viewport()
        assert sent() == []


def test_undo_says_what_it_takes_back_and_is_refused_once_that_has_changed(screen):
    with served(*STACKED) as table:
        page, others = screen(table.host), Phone(table.host)
        question = page.get_by_role("alertdialog")
        play(page, "B1 higher")
        press(page, "Undo")
        expect(question).to_contain_text("Take back B1 higher by North")
        others.act("move", move="C1 higher")
        expect(page.locator(".card.up")).to_have_count(6)
        press(question, "Take back")
        expect(page.locator("#notice")).not_to_have_text("")
        expect(page.locator(".card.up")).to_have_count(6)

        expect(button(page, "Undo")).to_be_enabled()
        set_moment(page, FOR_EVER)
        others.act("move", move="A2 lower")
        expect(page.locator(".card.up")).to_have_count(7)
        tap(page, button(page, "Undo"))
        expect(page.get_by_text("Not ready yet")).to_be_visible()
        expect(question).to_have_count(0)


def test_a_translated_page_keeps_its_names_and_cards_and_its_buttons_work(screen):
    with served(*STACKED) as table:
        page = screen(table.host)
        play(page, "B1 lower")
        translated = "parts => parts.filter((part) => part.translate).map((part) => part.outerHTML)"
        assert page.locator(".name, .chip, .card .sides").evaluate_all(translated) == []
        press(page, "Stop the round")
        stop = button(page.get_by_role("alertdialog"), "Stop")
        stop.evaluate("button => (button.innerHTML = '<font><font>Stop</font></font>')")
        stop.locator("font font").click()
        expect(button(page, "Another round")).to_be_visible()


def test_back_closes_a_dialog_and_a_closed_one_leaves_no_step_behind(screen):
    with served(*STACKED) as table:
        page = screen(table.host)
        sent = actions(page)
        for opener in ("Rules", "North: book", "Stop the round"):
            press(page, opener)
            expect(page.locator(".veil:visible")).to_have_count(1)
            page.go_back()
            expect(page.locator(".veil:visible")).to_have_count(0)
        assert sent() == []
        press(page, "Log")
        press(page, "Close")
        expect(button(page, "Log")).to_be_enabled()
        uncovered(page).go_back()
        assert page.url == "about:blank"
