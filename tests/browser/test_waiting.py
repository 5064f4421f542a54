"""Coming and going in the middle of a turn."""

from playwright.sync_api import expect
from web.command import served

from browser.pages import (
    DECK,
    OPENING,
    REAL,
    button,
    name_field,
    play,
    press,
    remove,
    rule_file,
    show,
    sit,
)

THREE = ("--players", "North,East,South", *DECK)


def stakes():
    return *THREE, *rule_file("variants: [stake]")


def stake(page):
    page.locator(".move").first.click()
    expect(page.locator("#news")).to_contain_text("1 sip")


def test_phones_join_and_leave_when_the_turn_ends(screen):
    with served(*stakes()) as table:
        host, east = screen(table.host), sit(screen(table.room), "East")
        stake(host)
        west = sit(screen(table.room), "West")
        expect(west.locator("#board")).to_be_visible()
        expect(west.locator("#promised")).to_have_text("West joins when this turn ends.")
        press(east, "Seats")
        press(east, "Leave the table")
        press(east.get_by_role("alertdialog"), "Leave")
        expect(east.locator("#seats")).to_contain_text("East leaves when this turn ends.")
        expect(host.locator("#promised")).to_contain_text("East leaves when this turn ends.")
        expect(host.locator("#news")).to_contain_text("North stakes 1 sip")

        play(host, "B1 lower")
        expect(host.locator("#news")).to_contain_text("North drinks 3.")
        expect(host.locator("#news")).to_contain_text("West joins the game.")
        expect(host.locator("#news")).to_contain_text("East leaves the game.")
        expect(host.locator("#promised")).to_have_text("")
        expect(west.locator("#totals .mine")).to_contain_text("West")
        expect(east.get_by_text("You are no longer playing")).to_be_visible()


def test_the_host_adds_a_bot_and_changes_their_mind_about_others(host_screen):
    page = host_screen(*stakes())
    stake(page)
    press(page, "Seats")
    name_field(page).fill("West")
    page.keyboard.press("Enter")
    for count in (5, 6):
        press(page, "Add a bot")
        expect(page.locator("#seats li")).to_have_count(count)
    remove(page, "South")
    for name in ("South", "West", "Bot 2"):
        press(page, f"Cancel: {name}")
    expect(page.locator("#seats li")).to_have_count(4)
    press(page, "To the table")
    play(page, "B1 lower")
    press(page, "Seats")
    expect(page.locator("#seats .name")).to_have_text(["North", "East", "South", "Bot 1"])
    expect(page.get_by_label("Who plays for Bot 1")).to_have_value("planner")


def test_a_phone_can_stay_after_all(screen):
    with served(*stakes()) as table:
        host, east = screen(table.host), sit(screen(table.room), "East")
        stake(host)
        press(east, "Seats")
        press(east, "Leave the table")
        press(east.get_by_role("alertdialog"), "Leave")
        press(east, "Cancel: East")
        expect(button(east, "Leave the table")).to_be_visible()
        play(host, "B1 lower")
        expect(button(east, "Your move")).to_be_visible()


def test_a_phone_joins_while_real_cards_are_laid(screen):
    with served(*REAL) as table:
        host, south = screen(table.host), sit(screen(table.room), "South")
        expect(south.locator("#promised")).to_contain_text("South joins")
        for cell, rank in {"A1": 2, "E1": 3, "A5": 4, "E5": 5}.items():
            show(host, cell, f"{rank} hearts")
        expect(south.locator("#totals .mine")).to_contain_text("South")


def test_real_cards_and_a_waiting_newcomer_outlast_a_kill(screen):
    with served(*REAL) as table:
        host, south = screen(table.host), sit(screen(table.room), "South")
        show(host, "A1", OPENING["A1"])
        expect(host.locator("#whose")).to_contain_text("E1")
    with served("--resume"):
        for page in (host, south):
            page.reload()
        expect(south.locator("#promised")).to_contain_text("South joins")
        for cell in ("E1", "A5", "E5"):
            show(host, cell, OPENING[cell])
        expect(south.locator("#totals .mine")).to_contain_text("South")
        expect(south.locator("[data-cell=A1]")).to_have_accessible_name("A1, 7 of hearts")
