"""One act is one action.

A test stretches the moment for which controls are deaf, so that its second tap falls within it on
however slow a machine.
"""

import pytest
from playwright.sync_api import expect
from web.command import served

from browser.pages import (
    FOR_EVER,
    STACKED,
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
    turns,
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


def tap(page, control):
    """Without waiting for it to be ready."""
    box = control.bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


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
        press_for_good(page, button(page, "Undo"))
        expect(page.locator(".card.up")).to_have_count(5)
        tap_again(page)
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
