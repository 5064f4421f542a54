"""From one evening to the next on the site, and what a released site has stored."""

import pytest
from playwright.sync_api import expect

from browser.games import download_by, own_games, pick_game
from browser.pages import button, name_field, play, press, show
from browser.sites import START, hosted, store, store_as_released
from browser.test_access import faults
from browser.test_site import dealt, downloaded, open_record, reloaded, started
from squares.evening import TextRecord, resume

FOUR = ["North", "East", "South", "Bot 1"]


@pytest.fixture
def site(plain_site):
    with hosted(plain_site) as server:
        yield server


def released(screen, site, name):
    return screen(site.link, before=lambda page: store_as_released(page, site.link, name))


def test_a_released_sites_lobby_opens_and_its_rules_become_a_set(screen, site):
    page = started(released(screen, site, "185f991-lobby"))
    expect(page.locator("#seats .name")).to_have_text(FOUR)
    pick_game(page, "Party")
    expect(own_games(reloaded(page))).to_have_text(["Ours"])
    pick_game(page, "Ours")
    expect(page.locator("#lobby-rules")).to_contain_text("A toast!")


def test_a_released_sites_evening_goes_on_and_then_becomes_a_past_one(screen, site):
    page = released(screen, site, "185f991-evening")
    expect(page.locator("#evening-title")).to_have_text("Welcome back")
    assert faults(page) == []
    press(page, "Carry on")
    expect(started(page).locator("#totals b")).to_have_text(["5", "3", "0", "0"])
    expect(reloaded(page).locator("#evening")).to_be_hidden()
    record = downloaded(page)
    expect(page.locator("#round-tools button:visible")).to_have_text(["Laws", "Stop the round"])

    press(page, "Seats")
    press(page, "New evening")
    press(page, "same people")
    expect(own_games(page)).to_have_text(["Ours"])
    pick_game(page, "Party")
    press(reloaded(page), "Past evenings")
    expect(page.locator("#past-list tr", has_text="North")).to_contain_text("5")
    assert faults(page) == []
    assert download_by(page.get_by_role("dialog"), "Download") == record
    press(page.get_by_role("dialog"), "Close")
    press(page, "Deal")
    expect(page.locator("#totals b")).to_have_text(["0"] * 4)
    people = resume(TextRecord(downloaded(page))).seated
    assert [(each.name, each.sober, each.limit, each.bot) for each in people] == [
        ("North", True, None, None),
        ("East", False, 5, None),
        ("South", True, None, None),
        ("Bot 1", False, None, "planner"),
    ]

    press(page, "Seats")
    press(page, "Past evenings")
    press(page.get_by_role("dialog"), "Carry on")
    press(page.get_by_role("alertdialog"), "Open")
    expect(page.locator("#totals b")).to_have_text(["5", "3", "0", "0"])
    press(page, "Seats")
    press(page, "Past evenings")
    expect(page.locator("#past-list article > p")).to_have_text(["Party, 1 round"])
    press(page.get_by_role("dialog"), "Delete")
    press(page.get_by_role("alertdialog"), "Delete")
    expect(page.locator("#past-list article")).to_have_count(0)
    press(page.get_by_role("dialog"), "Close")
    press(reloaded(page), "Seats")
    expect(button(page, "Past evenings")).to_have_count(0)


def test_a_day_later_the_table_is_cleared_in_one_tap_while_the_engine_loads(screen, site):
    site.engine.clear()
    page = screen(site.link, before=lambda page: store(page, site.link, dealt(), hours_ago=20))
    press(page, "clear table")
    site.engine.set()
    expect(button(page, "Past evenings")).to_be_visible(timeout=START)
    expect(page.locator("#seats li")).to_have_count(0)

    page.get_by_label("Use real cards").check()
    name_field(page).fill("North, East")
    press(page, "Deal")
    show(page, "A1", "7 hearts")
    expect(page.locator("#whose")).to_contain_text("E1")
    expect(reloaded(page).locator("#whose")).to_contain_text("E1")
    expect(page.locator(".card.up")).to_have_count(1)


def test_an_open_tab_asks_too_a_join_waits_through_a_reload_and_a_record_is_checked(screen, site):
    record = dealt({"variants": ["double-or-nothing"]})
    page = started(screen(site.link, before=lambda page: store(page, site.link, record, None, 5)))
    expect(page.locator("#evening")).to_be_hidden()
    page.evaluate(
        """() => {
            const { now } = Date;
            Date.now = () => now() + 2 * 3600 * 1000;
            document.dispatchEvent(new Event("visibilitychange"));
        }"""
    )
    press(page, "Carry on")
    play(page, "B1 lower")
    press(page, "Seats")
    name_field(page).fill("South")
    name_field(page).press("Enter")
    expect(page.locator("#seats .promise")).to_contain_text("South")
    expect(reloaded(page).locator("#promised")).to_contain_text("South")

    press(page, "Seats")
    open_record(page, "Not a record.")
    expect(page.locator("#notice")).to_contain_text("this is not a game record")
    open_record(page, dealt("party"))
    press(page.get_by_role("alertdialog"), "Open")
    expect(page.locator("#board")).to_be_visible()
    expect(page.locator("#in-force")).to_have_text("Party")
