"""What must stay in view."""

import re

import pytest
from playwright.sync_api import expect
from web.command import served
from web.phone import Phone

from browser.pages import (
    DECK,
    PHONE,
    STACKED,
    TELEVISION,
    button,
    card,
    expect_on_the_first_screen,
    name_field,
    play,
    press,
    rule_file,
)

TALKATIVE = """
variants:
  - limits: {max_turns: 2}
  - house-rules:
      - name: Speech
        then:
          - say: Everyone stands up and listens in silence to a speech that goes on for a long time.
          - say: The speaker thanks the host, the neighbours and whoever brought the cards along.
      - {name: Gift, then: {who: choice, sips: 3, split: yes}}
"""


@pytest.mark.parametrize("size", [PHONE, TELEVISION], ids=["phone", "television"])
def test_the_cards_keep_their_size_whatever_is_said(screen, size):
    def card_size():
        box = card(page, "A1").bounding_box()
        return round(box["width"]), round(box["height"])

    with served("--players", "North,East,South,West", *DECK, *rule_file(TALKATIVE)) as table:
        page, others = screen(table.host, size), Phone(table.host)
        expect(card(page, "B1")).to_be_enabled()
        at_first = card_size()
        assert at_first[0] >= 50
        for move, player, then in [("B1", "East", "East to move"), ("C1", "South", "win")]:
            others.act("move", move=f"{move} lower")
            expect(page.get_by_label("How many")).to_be_visible()
            assert card_size() == at_first
            others.act("move", move=f"give {player} 3")
            expect(page.locator("#whose")).to_contain_text(then)
            assert card_size() == at_first
            for part in page.locator("#news .bill, #whose").all():
                expect_on_the_first_screen(part)


def test_a_deal_and_coming_back_from_the_seats_scroll_to_the_board(screen):
    def scroll_down():
        page.evaluate("scrollTo(0, 150)")
        assert page.evaluate("scrollY") > 0

    with served() as table:
        page, others = screen(table.host), Phone(table.host)
        name_field(page).fill(", ".join(f"Seat {number}" for number in range(12)))
        page.keyboard.press("Enter")
        expect(page.locator("#seats li")).to_have_count(12)
        for do, whose in [("deal", "Seat 0 to move"), ("round", "Seat 1 to move")]:
            scroll_down()
            others.act(do)
            expect(page.locator("#whose")).to_have_text(whose)
            assert page.evaluate("scrollY") == 0
        press(page, "Seats")
        scroll_down()
        press(page, "To the table")
        expect(page.locator("#board")).to_be_visible()
        assert page.evaluate("scrollY") == 0


def test_cards_keep_their_names_beside_their_odds(screen):
    with served(*STACKED) as table:
        page = screen(table.host)
        press(page, "Odds")
        expect(card(page, "B1").locator(".back b")).to_have_text(["B1", re.compile(r"^\d+%$")])


def test_an_amount_does_not_run_into_a_name_that_ends_in_a_number(screen):
    rules = rule_file("variants: [house-rules: [then: {who: choice, sips: 2, split: yes}]]")
    with served("--players", "North,Bot 1,Bot 2", *DECK, *rules) as table:
        page = screen(table.host)
        play(page, "B1 higher")
        labels = ["1 for Bot 1", "2 for Bot 1", "1 for Bot 2", "2 for Bot 2"]
        expect(page.locator(".move")).to_have_count(4)
        assert sorted(page.locator(".move").all_inner_texts()) == sorted(labels)
        press(page, "2 for Bot 1")
        expect(page.locator("#players b")).to_have_text(["0", "2", "0"])


def test_a_hundred_amounts_get_a_stepper_and_the_odds_show_meanwhile(screen):
    with served(*STACKED, *rule_file("variants: [stake: {most: 100}]")) as table:
        page = screen(table.host)
        press(page, "Odds")
        expect(page.locator("#chances li")).to_have_count(16)
        expect(page.locator("#chances")).to_contain_text(re.compile(r"B1 higher \d+%"))
        press(page, "Odds")
        amount = page.get_by_label("How many")
        amount.fill("101")
        expect(page.locator("#choices")).to_contain_text("The amounts run from 1 to 100.")
        expect(page.locator(".move")).to_have_count(0)
        amount.fill("41")
        for step in ("More", "More", "Fewer"):
            press(page, step)
        expect(amount).to_have_value("42")
        expect(page.locator(".move")).to_have_text(["Stake 42"])
        expect_on_the_first_screen(button(page, "Stake 42"))
        press(page, "Stake 42")
        expect(page.locator("#news")).to_contain_text("North stakes 42")
