"""The board and its cards."""

import re

import pytest
from playwright.sync_api import expect
from web.command import served

from browser.pages import (
    STACKED,
    button,
    card,
    cells,
    play,
    press,
    retell,
    rule_file,
    stop_time,
)


def test_a_custom_board_is_drawn_as_its_picture(screen):
    rules = rule_file("variants:\n- custom-board:\n    picture: |\n      UDDDDDD\n      ..D...D\n")
    with served(*rules, "--players", "North,East") as table:
        page = screen(table.host)
        expect(page.locator(".card")).to_have_count(9)
        c1, c2, g1, g2 = (card(page, cell).bounding_box() for cell in ("C1", "C2", "G1", "G2"))
        assert c1["x"] == c2["x"] < g1["x"] == g2["x"] <= 360 - g2["width"]
        assert c1["y"] == g1["y"] < c2["y"] == g2["y"]


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_a_card_turns_unless_motion_is_reduced(screen, motion, moves):
    with served(*STACKED) as table:
        page = screen(table.host, motion=motion)
        page.evaluate("moved = []; ontransitionrun = (event) => moved.push(event.propertyName); 0")
        play(page, "B1 higher")
        expect(card(page, "B1")).to_have_accessible_name("B1, 9 of spades")
        page.evaluate("new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)))")
        assert ("transform" in page.evaluate("moved")) == moves


@pytest.mark.parametrize("variants", ["removing-cards", "removing-cards, gas"])
def test_a_removed_group_is_lit_and_then_its_new_cards_are_marked(screen, variants):
    def ring(cell):
        return card(page, cell).evaluate(
            "card => getComputedStyle(card).getPropertyValue('--ring')"
        )

    with served(*STACKED, *rule_file(f"variants: [{variants}]")) as table:
        page = screen(table.host, clock=True)
        card(page, "B1").click()
        expect(button(page, "Lower")).to_be_enabled()
        stop_time(page)
        page.clock.run_for(1000)
        press(page, "Lower")
        expect(card(page, "A1")).to_have_accessible_name(re.compile("7 of hearts.*being removed"))
        assert cells(page, ".going") == ["A1", "B1"]
        assert [bool(ring(cell)) for cell in ("A1", "B1", "E1")] == [True, True, False]
        lit = ring("A1")

        page.clock.run_for(3000)
        expect(card(page, "A1")).to_have_accessible_name(re.compile(r"A1, \w+ of \w+, new$"))
        assert cells(page, ".fresh") == ["A1", "B1"]
        assert cells(page, ".counted, .going") == []
        assert ring("A1") not in ("", lit)


def test_the_board_is_laid_again_when_its_cells_change(screen):
    with served(*STACKED) as table:
        page = screen(table.host)
        expect(page.locator(".card")).to_have_count(16)
        size = card(page, "A1").bounding_box()["width"]
        retell(page, "view.cells = ['A1', 'B1', 'A2', 'B2']; view.table.board.B2 = '5D'")
        assert cells(page, ".card") == ["A1", "B1", "A2", "B2"]
        expect(card(page, "B2")).to_have_accessible_name("B2, 5 of diamonds")
        assert card(page, "A1").bounding_box()["width"] > 2 * size
        play(page, "B1 higher")
        expect(page.locator(".card")).to_have_count(16)


def test_a_joker_has_a_face_a_chip_and_a_name(screen):
    with served(*STACKED) as table:
        page = screen(table.host)
        expect(page.locator(".card")).to_have_count(16)
        retell(page, "view.table.board.A1 = 'JOKER2'; view.beside.B1 = ['JOKER2']")
        expect(card(page, "A1")).to_have_accessible_name("A1, joker")
        expect(card(page, "A1").locator("svg:visible")).to_have_text("JOKER")
        expect(card(page, "B1")).to_have_accessible_name("B1, face-down, next to joker")
        card(page, "B1").click()
        expect(page.locator("#choices .chip")).to_have_accessible_name("joker")
