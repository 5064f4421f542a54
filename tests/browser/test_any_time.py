"""Moves that can be made at any time, mates, the direction of play, and laws."""

from playwright.sync_api import expect
from web.command import served
from web.phone import Phone

from browser.pages import (
    DECK,
    STACKED,
    TELEVISION,
    button,
    expect_on_the_first_screen,
    open_person,
    play,
    press,
    rule_file,
    sit,
)

THREE = ("--players", "North,East,South", *DECK)
THUMB = """
variants:
  - house-rules:
      - {name: Thumb, at: any time, when: {player: East}, then: {who: choice, sips: 1}}
      - {name: Cheers, at: any time, when: {player: South}, then: {who: everyone, sips: 2}}
"""
MATES = """
variants:
  - house-rules:
      - {name: Mate, when: {rank: 9}, then: [{who: choice, mate: yes}, {turn: reverse}]}
"""


def test_only_its_holder_and_the_host_can_press_an_ability(screen):
    with served(*THREE, *rule_file(THUMB)) as table:
        host, east = screen(table.host, TELEVISION), sit(screen(table.room), "East")
        expect(button(east, "Use Cheers: South")).to_be_disabled()
        thumb = button(east.locator("#abilities"), "Use Thumb")
        expect_on_the_first_screen(thumb)
        thumb.click()
        targets = east.get_by_role("dialog")
        expect(targets.get_by_role("button")).to_have_text(["North", "South", "Cancel"])
        press(targets, "South")
        expect(host.locator("#news .bill")).to_contain_text("South drinks 1")
        expect(button(east, "Use Thumb")).to_have_count(0)

        press(host.locator("#players li", has_text="South"), "Use Cheers")
        expect(east.locator("#players b")).to_have_text(["2", "2", "3"])
        expect(host.locator("#whose")).to_have_text("North to move")
        play(host, "B1 higher")
        expect(thumb).to_be_enabled()


def test_mates_and_the_direction_stay_in_view(screen):
    with served(*THREE, *rule_file(MATES)) as table:
        page = screen(table.host)
        play(page, "B1 higher")
        page.locator(".move", has_text="South").click()
        pinned = page.locator("#pinned li")
        expect(pinned).to_have_text(["Direction Play runs backwards", "Mates North and South"])
        expect_on_the_first_screen(pinned.first)


def test_a_law_is_pinned_given_as_a_reason_and_removed(screen):
    law = "<b>No</b> first names &amp;"
    with served(*STACKED) as table:
        host, east = screen(table.host, TELEVISION), sit(screen(table.room), "East")
        press(east, "Laws")
        east.get_by_label("A new law").fill(law)
        press(east, "Pin")
        Phone(table.host).act("round")
        for page in (host, east):
            expect(page.locator("#pinned")).to_have_text(f"Law {law}")
            expect_on_the_first_screen(page.locator("#pinned"))

        panel = open_person(host, "North")
        press(panel, law)
        press(panel, "Book")
        press(east, "Why?")
        expect(east.locator("#why-lines")).to_contain_text(law)
        press(host, "Laws")
        press(host, f"Remove: {law}")
        expect(east.locator("#pinned")).to_be_hidden()
