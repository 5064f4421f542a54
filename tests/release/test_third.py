"""What users stored with the third release: records, rule files and links."""

import shutil
from pathlib import Path

import pytest
from release.pinned import KEPT, kept, lines_of, second_facts

from squares.configs.loader import rules_in_link
from squares.core import Game, load_rules
from squares.core.plugins import Catalogue
from squares.evening import Evening, NextRound, Person, Play, Stop, resume
from squares.web.keys import Keys

THIRD = KEPT / "third"
OPENED = kept("third/records/opened.json")
MEANINGS = kept("third/rules/meanings.json")
LINKS = kept("third/links.json")


def copy_of(name):
    return Path(shutil.copyfile(THIRD / "records" / f"{name}.jsonl", f"{name}.jsonl"))


@pytest.mark.parametrize("name", OPENED)
def test_a_record_replays(events, name):
    record = copy_of(name)
    stored = [event for line in lines_of(record) for event in line["events"]]
    assert second_facts(events("replay", record)) == second_facts(stored)


@pytest.mark.parametrize("name", OPENED)
def test_a_record_opens_with_its_totals_and_winners_and_the_evening_goes_on(name):
    record, then = copy_of(name), OPENED[name]
    with resume(record) as evening:
        table, end = evening.game.table, evening.standings()
        assert (table.round, table.totals, table.scores) == (
            then["round"],
            then["totals"],
            then["scores"],
        )
        assert end["winners"] == then["winners"]
        assert {row["player"]: row["sips"] for row in end["evening"]} == dict(then["evening"])
        if evening.real_cards:
            return
        for action in [NextRound()] if evening.game.over else [Stop(), NextRound()]:
            evening.do(action)
        evening.do(Play(evening.game.moves[0]))
    with resume(record) as again:
        assert again.standings() == evening.standings()


@pytest.mark.parametrize("file", MEANINGS)
def test_a_rule_file_and_its_link_give_the_same_game(file):
    then = MEANINGS[file]
    for rules in (load_rules(THIRD / "rules" / file), rules_in_link(then["link"], Catalogue())):
        game = Game(rules, ["North", "East", "South"], seed=3)
        for played in then["moves"]:
            outcome = game.play(played[0])
            assert [outcome.move, " ".join(outcome.shown), outcome.sips] == played
        assert game.table.scores == then["scores"]


@pytest.mark.parametrize("name", LINKS)
def test_a_link_that_ends_in_a_dash_opens(name):
    assert rules_in_link(LINKS[name], Catalogue()).name == name


def test_the_lobby_in_a_file_of_keys_opens_with_its_people():
    keys = Keys.of(THIRD / "lobby.jsonl")
    people = [Person("North"), Person("South", sober=True), Person("East", bot="counter")]
    assert Evening.from_lobby(keys.lobby).seated == people
    assert keys.own_file["name"] == "driver.yaml"
