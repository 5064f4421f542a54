"""A full table with long names, on screens of each size."""

import re

import pytest
from playwright.sync_api import expect
from web.command import served
from web.phone import Phone

from browser.pages import (
    DECK,
    PHONE,
    TELEVISION,
    button,
    card,
    expect_on_the_first_screen,
    gifts,
    play,
    press,
    rule_file,
    turns,
)

WINDS = ["North", "East", "South", "West"]
NAMES = [
    *(f"The player from the {wind}" for wind in WINDS),
    *(f"The {wind} end of the long table" for wind in WINDS),
    "North-north-east and a bit",
    "The one who sits left of the door today",
    "The one who sits right of the door today",
    "West",
]
SCREENS = pytest.mark.parametrize("size", [PHONE, TELEVISION], ids=["phone", "television"])

_IS_CUT = """node => {
    const text = document.createRange();
    text.selectNodeContents(node);
    const room = (node.closest("button, li, p") ?? node).getBoundingClientRect();
    const clips = [node, ...node.children].some((part) => part.scrollWidth > part.clientWidth + 1);
    return clips || text.getBoundingClientRect().right > room.right + 1;
}"""


def readable(parts):
    """The texts of these, of which none may be cut by the style sheet."""
    assert [part.inner_text() for part in parts.all() if part.evaluate(_IS_CUT)] == []
    return parts.all_inner_texts()


@SCREENS
def test_names_can_be_told_apart(screen, size):
    with served(*gifts(), "--players", ",".join(NAMES), *DECK) as table:
        page = screen(table.host, size)
        play(page, "B1 higher")
        offered = readable(page.locator(".move"))
        press(page, f"Give {NAMES[1]}")
        expect(page.locator("#news .bill")).to_be_visible()
        labels = readable(page.locator("#totals .name"))
        assert offered == labels[1:]
        assert readable(page.locator("#news .bill .name")) == [labels[1]]
        for label, name in zip(labels, NAMES, strict=True):
            pattern = ".*".join(map(re.escape, label.split("…")))
            assert [each for each in NAMES if re.fullmatch(pattern, each)] == [name]


@SCREENS
def test_the_standings_and_the_evening_fit(screen, size):
    with served(*turns(1), "--players", ",".join(NAMES), *DECK, "--seed", 1) as table:
        page = screen(table.host, size)
        play(page, "B1 lower")
        press(page, "Another round")
        play(page, "B1 lower")
        expect(page.locator("#totals .evening")).to_have_count(12)
        for part in page.locator("#totals li, .move, #news").all():
            expect_on_the_first_screen(part)
        starter = page.locator("#totals li", has=page.get_by_title(NAMES[0]))
        expect(starter.locator("b")).to_have_text(["0", "2"])


@pytest.mark.parametrize("size", [(360, 640), (740, 360), (1920, 1080)])
def test_twelve_long_names_fit(screen, size):
    width, height = size
    names = ",".join(f"{'W' * 37} {seat}" for seat in range(12))
    with served("--rules", "house", "--players", names, *DECK) as table:
        page = screen(table.host, {"width": width, "height": height})
        play(page, "B1 lower")
        expect(page.locator("#news")).to_contain_text("drinks")
        card(page, "C1").click()
        for part in page.locator(".card, .move, .sips, #whose .name, nav button").all():
            expect_on_the_first_screen(part)
        for _ in ("the table", "the seats"):
            assert page.evaluate("document.documentElement.scrollWidth") == width
            press(page, "Seats")


def expect_the_last_move_and(page, *next_steps):
    for part in (*page.locator("#news p").all(), page.locator("#whose"), *next_steps):
        expect_on_the_first_screen(part)


@SCREENS
def test_a_crowd_of_winners_hides_neither_the_bill_nor_another_round(screen, size):
    rules = rule_file("variants: [removing-cards, limits: {max_turns: 12}]")
    with served(*rules, "--players", ",".join(NAMES), "--seed", 1) as table:
        page = screen(table.host, size)
        for turn in range(12):
            expect(page.locator("#choices")).to_contain_text(f"Turn {turn + 1} of 12")
            page.locator(".card:enabled").first.click()
            page.locator(".move").first.click()
        expect(page.locator("#whose")).to_have_text(re.compile(r"^([5-9]|1\d) players win"))
        expect(page.locator("#news")).to_contain_text("drinks")
        expect_the_last_move_and(page, button(page, "Another round"))


@SCREENS
def test_sips_are_shared_out_at_a_full_table_with_the_last_move_in_view(screen, size):
    rules = rule_file("variants: [house-rules: [then: {who: choice, sips: 3, split: yes}]]")
    with served(*rules, "--players", ",".join(NAMES), *DECK, "--seed", 1) as table:
        page = screen(table.host, size)
        play(page, "B1 higher")
        press(page, "More")
        expect(page.locator(".move")).to_have_count(11)
        expect_the_last_move_and(page, *page.locator(".move").all())
        press(page, f"2 for {NAMES[1]}")
        page.locator(".move").last.click()
        expect(page.locator("#news")).to_contain_text("drinks 2")
        expect_the_last_move_and(page, page.locator(".card:enabled").first)


def test_three_long_named_winners_leave_the_last_bill_on_a_television(screen):
    others_drink = f"{{who: {{players: [{', '.join(NAMES[3:])}]}}, sips: 90}}"
    rule = f"{{at: end, then: {others_drink}}}"
    rules = rule_file(f"variants: [limits: {{max_turns: 12}}, house-rules: [{rule}]]")
    with served(*rules, "--players", ",".join(NAMES), *DECK, "--seed", 1) as table:
        page, others = screen(table.host, TELEVISION), Phone(table.host)
        for move in ("B1 higher", "C1 higher", "A2 lower"):
            others.act("move", move=move)
        while not others.view()["end"]:
            others.move()
        expect(page.locator("#whose .name")).to_have_count(3)
        expect(page.locator("[data-more]")).to_have_count(0)
        expect(page.locator("#news .bill").last).to_contain_text("90")
        expect_the_last_move_and(page, button(page, "Another round"))
