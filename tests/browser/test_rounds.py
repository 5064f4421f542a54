"""What the page keeps in view of a round, and how a round ends."""

from pathlib import Path

from playwright.sync_api import expect
from web.command import served

from browser.pages import (
    DECK,
    STACKED,
    TELEVISION,
    button,
    cells,
    expect_on_the_first_screen,
    play,
    press,
    rule_file,
    sit,
    stop,
    turns,
    undo,
)


def test_the_sentences_say_what_happened(host_screen):
    page = host_screen(*STACKED)
    play(page, "B1 higher")
    expect(page.locator("#news")).to_have_text("North said higher at B1 and turned 9: right!")
    expect(page.locator("#news .chip")).to_have_accessible_name("9 of spades")
    play(page, "C1 lower")
    undo(page)
    expect(page.locator("#news")).to_have_text("Taken back: C1 lower by East (3 sips for East).")


def test_a_bill_outlasts_a_join_a_move_and_a_resume(screen):
    with served(*STACKED) as table:
        host, north = screen(table.host, TELEVISION), sit(screen(table.room), "North")
        play(north, "B1 lower")
        expect(north.locator("#news")).to_contain_text("You drink 2.")
        sit(screen(table.room), "South")
        expect(host.locator("#news")).to_contain_text("South joins")
        expect(host.locator("#news")).to_contain_text("North drinks 2.")
        play(host, "C1 lower")
        expect(host.locator("#recent")).to_contain_text("North drinks 2.")
        expect(north.locator("#own-bill")).to_contain_text("You drink 2 sips for a group")
        expect_on_the_first_screen(north.locator("#own-bill"))
    with served("--resume"):
        north.reload()
        expect(north.locator("#news")).to_contain_text("East drinks 3.")
        expect(north.locator("#own-bill")).to_contain_text("You drink 2 sips")


def test_the_log_follows_the_round(screen):
    with served(*STACKED) as table:
        host, east = screen(table.host), sit(screen(table.room), "East")
        press(east, "Log")
        lines = east.get_by_role("dialog").get_by_role("listitem")
        expect(lines).to_have_text(["Nobody has moved yet."])
        play(host, "B1 higher")
        play(host, "C1 lower")
        expect(lines).to_contain_text(["You drink 3 sips", "North said higher"])
        undo(host)
        expect(lines).to_have_count(1)


def test_a_stopped_round_has_standings_and_counts_in_the_evening(screen):
    with served(*STACKED) as table:
        host, east = screen(table.host), sit(screen(table.room), "East")
        play(host, "B1 lower")
        play(east, "C1 higher")
        sit(screen(table.room), "South")
        expect(button(east, "Stop")).to_have_count(0)
        stop(host)
        expect(host.locator("#whose")).to_have_text("East wins with the fewest sips: 0.")
        expect(east.locator("#whose")).to_have_text("You win with the fewest sips: 0.")
        expect(host.locator("#totals .first .name")).to_have_text(["East"])
        expect(host.locator("#totals li").last).to_have_text("3.Southno turn0")
        press(host, "Another round")
        expect(east.locator("#whose")).to_have_text("Your move, East")
        expect(east.locator("#totals .round b")).to_have_text(["0", "0", "0"])
        expect(east.locator("#totals .evening b")).to_have_text(["0", "0", "2"])


def test_the_standings_say_who_missed_a_round(screen):
    with served(*STACKED) as table:
        host = screen(table.host)
        play(host, "B1 lower")
        stop(host)
        press(host, "Another round")
        sit(screen(table.room), "South")
        for move in ("B1 lower", "C1 lower", "A2 lower"):
            play(host, move)
        expect(host.locator("#totals")).not_to_contain_text("missed a round")
        stop(host)
        expect(host.locator("#totals .player", has_text="South")).to_have_text(
            "Southmissed a round"
        )


BARRING = """
from squares.core import Variant, hookimpl

class Barring(Variant):
    name, rule = "barring", "North cannot win."

    @hookimpl
    def standings(self, standings):
        north, *others = standings
        return [north._replace(competing=False), *others]
"""


def test_someone_whom_a_variant_bars_from_winning_has_still_had_a_turn(screen):
    Path("barring.py").write_text(BARRING)
    with served(*STACKED, *rule_file("variants: barring"), "--plugin", "barring.py") as table:
        host = screen(table.host)
        play(host, "B1 lower")
        stop(host)
        expect(host.locator("#totals li")).to_have_text(["1.Eastno turn0", "2.North2"])


def test_a_new_round_can_be_taken_back_until_its_first_move(host_screen):
    page = host_screen(*STACKED, *turns(1))
    play(page, "B1 lower")
    press(page, "Another round")
    press(page, "Take back this round")
    expect(page.locator("#news")).to_contain_text("Round 2 is taken back")
    expect(page.locator("#whose")).to_contain_text("North wins")
    press(page, "Another round")
    play(page, "B1 lower")
    expect(button(page, "Take back this round")).to_have_count(0)


def test_the_rule_file_seats_its_players_and_only_the_host_is_warned(screen):
    rules = rule_file("players: [North, East]\nvariants:\n- limits:\n    max_turns:\n")
    with served(*rules, *DECK) as table:
        host, guest = screen(table.host), screen(table.room)
        expect(guest.locator("#seats .name")).to_have_text(["North", "East"])
        expect(host.locator("#warnings")).to_contain_text("rules.yaml:4")
        expect(guest.locator("#warnings")).to_be_hidden()


def test_what_is_at_stake_and_what_a_rule_says(screen):
    law = "{name: Law, when: {rank: 9}, then: {say: '{player} makes up a rule.'}}"
    rules = rule_file(f"variants: [double-or-nothing, house-rules: {{rules: [{law}]}}]")
    with served(*STACKED, *rules) as table:
        host, north = screen(table.host), sit(screen(table.room), "North")
        play(north, "B1 lower")
        expect(north.locator("#choices")).to_contain_text("At stake: 2 sips for you.")
        expect(host.locator("#choices")).to_contain_text("At stake: 2 sips for North.")
        assert cells(host, ".counted") == ["A1", "B1"]
        north.locator(".move").first.click()
        expect(host.locator("#news")).to_contain_text("North makes up a rule.")
        expect(host.get_by_text("At stake")).to_have_count(0)


def test_scores_teams_and_winners_are_the_engines(host_screen):
    teams = "teams: {teams: {Red: [North, South], Blue: [East]}}"
    rules = rule_file(f"variants: [{teams}, limits: {{sober: [North], max_turns: 3}}]")
    page = host_screen("--players", "North,East,South", *DECK, *rules)
    play(page, "B1 lower")
    expect(page.locator("#news")).to_contain_text("North stays sober.")
    play(page, "C1 lower")
    play(page, "A2 lower")
    expect(page.locator("#whose")).to_have_text("Red wins: North and South.")
    expect(page.locator("#teams li")).to_have_text(["1.Red0 score (2)", "2.Blue3 score (3)"])
    expect(page.locator("#players li")).to_have_text(
        ["1.NorthRedsober0 score (2)", "1.SouthRed0 score (0)", "2.EastBlue3 score (3)"]
    )


def test_the_host_announces_on_every_screen_who_has_won_the_evening(screen):
    with served("--players", "North,East", "--deck", "7H 9S KS") as table:
        host, television = screen(table.host), screen(table.room, TELEVISION)
        play(host, "B1 lower")
        play(host, "C1 higher")
        expect(button(host, "End the evening")).to_be_hidden()
        stop(host)
        press(host, "Another round")
        stop(host)
        press(host, "End the evening")
        for page in (host, television):
            expect(page.locator("#whose")).to_have_text("East wins the evening with 0 sips.")
        expect_on_the_first_screen(host.locator("#whose"))
        press(host, "Another round")
        stop(host)
        expect(television.locator(".leader")).to_contain_text("East leads the evening")
