"""Counters, roles, who is out, teams, and what the rules announce."""

import pytest
from playwright.sync_api import expect
from web.command import served

from browser.pages import (
    DECK,
    PHONE,
    STACKED,
    TELEVISION,
    expect_on_the_first_screen,
    play,
    press,
    rule_file,
    sit,
    stop,
)

FOUR = ("--players", "North,East,South,West")
RULES = """
variants:
  - house-rules:
      counters:
        pot: {keep: yes}
        lives: {start: 1, each: yes}
      roles: [captain]
      rules:
        - {name: Ante, at: start, then: [{who: everyone, sips: 1}, {add: {pot: 2}}]}
        - {name: Hit, when: {result: wrong}, then: {add: {lives: -1}, out: yes}}
        - {name: Promoted, when: {result: right}, then: {role: captain}}
        - {name: Nightcap, at: end, then: {who: loser, sips: pot, say: Good night.}}
"""


def badges(page, name):
    return page.locator("#players li", has_text=name).locator(".badge")


def test_counters_and_roles_follow_a_round_from_its_start_to_its_end(host_screen):
    page = host_screen(*FOUR, *DECK, *rule_file(RULES))
    news = page.locator("#news")
    expect(news).to_contain_text("Everyone drinks 1.")
    expect(page.locator("#counters")).to_have_text("pot 2")
    play(page, "B1 higher")
    expect(news).to_contain_text("North is now the captain")
    expect(badges(page, "North")).to_have_text(["captain", "lives 1"])
    play(page, "C1 lower")
    expect(news).to_contain_text("East is out")
    expect(badges(page, "East")).to_have_text(["out", "lives 0"])
    expect(page.locator(".lit")).to_have_text(["lives 0"])
    stop(page)
    expect(news).to_contain_text("East drinks 2.")
    expect(news).to_contain_text("Good night.")
    press(page, "Another round")
    expect(page.locator("#counters")).to_have_text("pot 4")
    expect(badges(page, "East")).to_have_text(["lives 1"])


@pytest.mark.parametrize("size", [PHONE, TELEVISION], ids=["phone", "television"])
def test_they_are_read_without_scrolling(screen, size):
    with served(*FOUR, *DECK, *rule_file(RULES)) as table:
        host, page = screen(table.host), sit(screen(table.room), "North")
        page.set_viewport_size(size)
        play(host, "B1 higher")
        play(host, "C1 lower")
        expect(page.locator(".badge")).to_have_count(7)
        for part in page.locator(".badge, .card, #news p, #whose").all():
            expect_on_the_first_screen(part)


def test_teams_show_their_sums(host_screen):
    teams = "teams: {teams: {Red: [North, South], Blue: [East, West]}}"
    page = host_screen(*FOUR, *DECK, *rule_file(f"variants: [{teams}]"))
    for move in ("B1 lower", "C1 lower", "A2 higher"):
        play(page, move)
    expect(page.locator("#players b")).to_have_text(["2", "3", "4", "0"])
    expect(page.locator("#teams li")).to_have_text(["Blue3", "Red6"])
    stop(page)
    press(page, "Another round")
    expect(page.locator("#teams .round")).to_have_text(["0", "0"])
    expect(page.locator("#teams .evening b")).to_have_text(["3", "6"])


def test_each_unit_has_its_own_totals(screen, squares):
    typed = "B1 lower\nstop\nrules house\n"
    squares("play", *STACKED, "--rules", "dry", "--save", "game.jsonl", stdin=typed)
    with served("--resume", "game.jsonl", "--port", 0) as table:
        totals = screen(table.host).locator("#totals")
        expect(totals.locator("h2")).to_contain_text("Sips")
        expect(totals.locator(".other-unit")).to_have_text(
            "Points in other rounds: North 2, East 0"
        )
        assert set(totals.locator("b").all_inner_texts()) == {"0"}


def test_kings_introduces_a_choice_to_everyone(screen):
    with served(*FOUR, "--rules", "kings", "--deck", "7H 4S") as table:
        host, east = screen(table.host), sit(screen(table.room), "East")
        play(host, "B1 lower")
        for page in (host, east):
            expect(page.locator("#choices")).to_contain_text("Hands on the floor!")
        host.locator(".move", has_text="East").click()
        expect(east.locator("#news")).to_contain_text("You drink 1.")


def test_party_announces_a_change_of_direction(screen):
    with served(*FOUR, "--rules", "party", "--deck", "7H JS") as table:
        page = screen(table.host)
        play(page, "B1 higher")
        expect(page.locator("#news")).to_contain_text("changes direction")
        expect(page.locator("#whose")).to_have_text("West to move")


def test_survival_hands_the_loser_a_shield_for_the_next_round(screen):
    with served(*STACKED, "--rules", "survival") as table:
        page = screen(table.host)
        play(page, "B1 lower")
        expect(badges(page, "North")).to_have_text(["lives 1", "shields 0"])
        stop(page)
        expect(badges(page, "North")).to_have_text(["lives 1", "shields 1"])
        press(page, "Another round")
        expect(badges(page, "North")).to_have_text(["lives 2", "shields 1"])
