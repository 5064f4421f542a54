"""A tap on a name: booking sips, and making someone sober."""

from playwright.sync_api import expect
from web.command import served

from browser.pages import STACKED, book, button, card, open_person, play, press, sit, turns, undo


def test_the_host_books_sips_for_anyone_and_undo_takes_them_back(host_screen):
    page = host_screen(*STACKED)
    play(page, "B1 lower")
    panel = open_person(page, "East")
    for step in ("One more", "One more", "One more", "One fewer"):
        press(panel, step)
    panel.get_by_label("What for?").fill("<b>swearing</b>")
    press(panel, "Book")
    expect(page.locator("#totals b")).to_have_text(["2", "3"])
    expect(page.locator("#news .bill")).to_have_text(["North drinks 2.", "East drinks 3."])
    page.locator("#news .bill").last.click()
    expect(page.locator("#why-lines li")).to_contain_text(["a group of 2", "for <b>swearing</b>"])
    press(page, "Close")
    undo(page)
    expect(page.locator("#news")).to_contain_text("the booking of 3 sips for East")
    expect(page.locator("#totals b")).to_have_text(["2", "0"])


def test_who_is_made_sober_scores_until_that_is_ended(host_screen):
    page = host_screen(*STACKED)
    press(open_person(page, "North"), "Make sober")
    expect(page.locator("#players li").first.locator(".badge")).to_have_text("sober")
    play(page, "B1 lower")
    expect(page.locator("#news")).to_contain_text("North stays sober.")
    press(open_person(page, "North"), "No longer sober")
    expect(page.locator(".badge")).to_have_count(0)
    book(page, "North", 1)
    expect(page.locator("#totals b")).to_have_text(["1", "0"])


def test_a_phone_acts_for_its_own_seat_and_disturbs_nobodys_move(screen):
    with served(*STACKED) as table:
        north, east = sit(screen(table.room), "North"), sit(screen(table.room), "East")
        expect(east.locator("#totals button")).to_have_text(["East"])
        card(north, "B1").click()
        book(east, "East", 2, "a toast")
        expect(east.locator("#news")).to_contain_text("You drink 2.")
        press(open_person(east, "East"), "Make sober")
        expect(north.locator("#news")).to_contain_text("East stays sober")
        press(north, "Higher")
        expect(east.locator("#whose")).to_have_text("Your move, East")


def test_a_refused_booking_gives_its_cause_and_keeps_what_was_typed(screen):
    with served(*STACKED) as table:
        page = screen(table.host)
        book(page, "East", 2, "x" * 500)
        expect(page.locator("#notice")).to_contain_text("reason has at most")
        expect(page.get_by_label("to book")).to_have_value("2")


def test_sips_are_booked_after_the_end_of_a_round(screen):
    with served(*STACKED, *turns(2)) as table:
        page = screen(table.host)
        play(page, "B1 lower")
        play(page, "C1 lower")
        book(page, "North", 4)
        expect(page.locator("#news")).to_contain_text("North drinks 4.")
        expect(page.locator("#players li", has_text="North").locator("b")).to_have_text(["2", "6"])
        expect(button(page, "Another round")).to_be_visible()


def test_the_odds_of_a_sober_player_give_the_score(host_screen):
    page = host_screen(*STACKED, "--seed", 1)
    press(page, "Odds")
    expect(page.locator("#best")).to_contain_text("sips")
    press(open_person(page, "North"), "Make sober")
    expect(page.locator("#best")).to_contain_text("score 0.")
    card(page, "B1").click()
    expect(page.locator(".move")).to_contain_text(["score 0.9", "score 1.3"])
    expect(page.locator("#choices")).not_to_contain_text("sips")


def test_a_booking_is_told_with_its_reason_where_the_host_can_see_it(screen):
    with served(*STACKED) as table:
        host = screen(table.host)
        play(host, "B1 lower")
        button(host, "Stop the round").scroll_into_view_if_needed()
        book(host, "East", 1, "swearing")
        expect(host.locator("#news")).to_contain_text("Booked for East: swearing.East drinks 1.")
        expect(host.locator("#news")).to_be_in_viewport(ratio=0.99)
