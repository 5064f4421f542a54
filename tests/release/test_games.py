"""The same seed, rules and moves give the same game, and the same figures."""

import csv
import json
from pathlib import Path

import pytest
from release.pinned import KEPT, assert_holds, facts, kept, plugin_flags

from squares.core import Game, load_rules
from squares.lab.odds import odds

READY = KEPT / "rules" / "ready"
FIGURES = kept("figures.json")


@pytest.mark.parametrize("name", sorted(path.name for path in (KEPT / "games").iterdir()))
def test_a_seeded_game(events, name):
    given, *then = kept(f"games/{name}")
    flags = ["--rules", KEPT / "rules" / given["rules"], *plugin_flags(given["plugins"])]
    assert facts(events("play", *flags, *given["flags"], lines=given["typed"])) == then


@pytest.mark.parametrize("bot", ["random", "table", "counter"])
def test_a_seeded_simulation(squares, bot):
    then = FIGURES["simulate"][bot]
    flags = ["--rules", READY / then["rules"], "--bot", bot, *then["flags"], "--csv", "games.csv"]
    report = json.loads(squares("simulate", *flags, "--json").stdout)
    assert_holds(report, then["report"])
    assert "source" in report
    rows = csv.DictReader(Path("games.csv").read_text("utf-8-sig").splitlines())
    assert_holds(list(rows), then["csv"])


def test_a_seeded_comparison(squares):
    then = FIGURES["compare"]
    done = squares("compare", *(READY / file for file in then["rules"]), *then["flags"], "--json")
    assert_holds(json.loads(done.stdout), then["report"])


def test_the_odds_of_named_cards(squares):
    done = squares("odds", "5S", "JD", "--rules", READY / "gassen.yaml", "--json")
    assert_holds(json.loads(done.stdout), FIGURES["odds"])


def test_the_odds_of_a_position():
    game = Game(load_rules(READY / "house.yaml"), seed=1)
    now = {each.move: [each.chance, each.expected_sips] for each in odds(game.position)}
    assert_holds(now, FIGURES["position"])
