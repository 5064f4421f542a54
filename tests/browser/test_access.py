"""The page by keyboard, and as axe-core sees it."""

import re
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect
from web.command import served

from browser.pages import (
    DECK,
    PHONE,
    REAL,
    STACKED,
    TELEVISION,
    button,
    card,
    key,
    name_field,
    play,
    press,
    turns,
)

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"


def faults(page):
    # A control that is deaf for a moment counts as disabled, and axe would pass over it.
    expect(page.locator("[aria-disabled]")).to_have_count(0)
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    found = page.evaluate("axe.run({ resultTypes: ['violations'] })")["violations"]
    return [(fault["id"], [node["html"] for node in fault["nodes"]]) for fault in found]


@pytest.mark.parametrize("size", [PHONE, TELEVISION], ids=["phone", "television"])
def test_axe_finds_nothing_on_any_screen(screen, size):
    found = {}
    with served(*turns(1), *DECK) as table:
        host, guest = screen(table.host, size), screen(table.room, size)
        name_field(host).fill("North, East")
        host.keyboard.press("Enter")
        expect(button(guest, "Sit here: East")).to_be_visible()
        found["a guest's lobby"] = faults(guest)
        press(guest, "Sit here: North")
        press(guest, "Rename")
        found["renaming"] = faults(guest)
        press(guest, "Cancel")
        expect(button(host, "Free seat")).to_be_visible()
        found["the host's lobby"] = faults(host)
        press(host, "Remove East")
        found["a question"] = faults(host)
        press(host, "Cancel")
        press(guest, "Rules")
        press(host, "Deal")
        expect(button(guest, "Your move")).to_be_visible()
        found["the rules"] = faults(guest)
        press(host, "Odds")
        expect(host.locator("#best li")).to_have_count(3)
        found["the odds"] = faults(host)
        card(host, "B1").click()
        expect(button(host, "Higher")).to_contain_text("%")
        found["a guess"] = faults(host)
        press(host, "Lower")
        press(host, "Another round")
        play(host, "B1 lower")
        found["the standings"] = faults(host)
        press(host, "Log")
        expect(host.get_by_role("dialog")).to_contain_text("said lower")
        found["the log"] = faults(host)
        press(host, "Close")
        press(host, "Laws")
        host.get_by_label("A new law").fill("No first names")
        found["the laws"] = faults(host)
        press(host, "Pin")
        press(host, "North: book")
        found["a person"] = faults(host)
        press(host.get_by_role("dialog"), "Book")
        press(host, "Why?")
        found["the sum"] = faults(host)
        press(host, "Close")
    expect(host.get_by_role("alert")).to_contain_text("No connection")
    found["no connection"] = faults(host)
    with served("--port", urlsplit(table.room).port, *REAL) as table:
        referee = screen(table.host, size)
        press(referee.locator("#picker"), "hearts")
        found["real cards"] = faults(referee)
        expect(host.get_by_text("Scan the new code")).to_be_visible()
        found["a closed table"] = faults(host)
    assert {name: each for name, each in found.items() if each} == {}


def test_a_dialog_keeps_the_keyboard_until_escape(screen):
    with served(*STACKED) as table:
        page = screen(table.host)
        press(page, "Rules")
        for _ in range(5):
            page.keyboard.press("Tab")
            expect(page.locator("header :focus, main :focus")).to_have_count(0)
        page.keyboard.press("Escape")
        expect(button(page, "Rules")).to_be_focused()


def test_the_keyboard_alone_plays_and_gets_the_odds(screen):
    with served(*STACKED) as table:
        page = screen(table.host)
        expect(card(page, "B1")).to_be_enabled()
        for name in ("Tab", "Enter", "Tab", "Tab", "Tab", "Tab"):
            key(page, name)
        expect(page.locator(":focus")).to_have_accessible_name(
            re.compile(r"B1, face-down, next to 7 of hearts, at best \d+%")
        )
        key(page, "Enter")
        expect(page.locator(":focus")).to_have_text(re.compile(r"Higher\d+%\d\.\d sips"))
        key(page, "Escape")
        expect(card(page, "B1")).to_be_focused()
        key(page, "Enter")
        key(page, "Enter")
        expect(page.locator("[aria-live]").first).to_contain_text("North said higher")
        expect(card(page, "C1")).to_be_focused()
