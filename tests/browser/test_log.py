"""The log of a round."""

from playwright.sync_api import expect
from web.command import served

from browser.pages import STACKED, play, press, rule_file, stop

RULES = """
variants:
  - removing-cards
  - house-rules:
      rules:
        - {name: Welcome, at: start, then: {who: everyone, sips: 1}}
        - {name: Nightcap, at: end, then: {who: everyone, sips: 3}}
"""


def oldest_first(page):
    press(page, "Log")
    lines = page.locator("#log-lines li")
    expect(lines.first).to_be_visible()
    return lines.all_text_contents()[::-1]


def test_it_gives_the_start_reasons_removals_and_a_stop(host_screen):
    page = host_screen(*STACKED, *rule_file(RULES))
    play(page, "B1 lower")
    stop(page)
    expect(page.locator("#table")).to_contain_text("Another round")
    start, move, end = oldest_first(page)
    assert "Everyone drinks 1. North and East: 1 for Welcome." in start
    assert "North drinks 2 sips for a group of 2 cards" in move
    assert "Removed: A1 B1" in move
    assert end.count("The round is stopped.") == 1
    assert "Everyone drinks 3." in end
    assert "North and East: 3 for Nightcap." in end


def test_booked_sips_stand_where_they_happened(screen, squares):
    typed = "drink East 2 swearing\nB1 lower\ndrink North 1 spilling\n"
    rules = rule_file("variants: [limits: {max_turns: 1}]")
    squares("play", *STACKED, *rules, "--save", "game.jsonl", stdin=typed)
    with served("--resume", "game.jsonl", "--port", 0) as table:
        before, _, end, after = oldest_first(screen(table.host))
    assert before == "East drinks 2 sips for swearing."
    assert end.startswith("That was the last turn.")
    assert after == "North drinks 1 sip for spilling."
