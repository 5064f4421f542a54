"""The hook reference is that of the specifications, and each of its examples plays."""

import textwrap
from random import Random

import pytest
from docs.hooks_page import SPECS, page, parts_of
from samples import ROOT

import squares.core
from squares.core import Game, load_rules
from squares.core.plugins import HOOKS


def test_the_page_is_up_to_date():
    assert [spec.name for spec in SPECS] == list(HOOKS)
    assert (ROOT / "docs/hooks.md").read_text() == page(), "Run: make hooks"


@pytest.mark.parametrize("spec", SPECS, ids=lambda spec: spec.name)
def test_an_example_is_asked_and_plays_whole_games(spec):
    names = {name: getattr(squares.core, name) for name in squares.core.__all__}
    body = textwrap.indent(f'name, rule = "example", "A rule."\n{parts_of(spec)[1]}', "    ")
    exec(f"class Example(Variant):\n{body}", names)
    rules = load_rules({"variants": ["example"]}, plugins=[names["Example"]])
    assert spec.name in rules.hooks_of("example")
    for seed in range(3):
        game, chance = Game(rules, ["North", "East", "South"], seed=seed), Random(seed)
        while not game.over:
            uses = [move for ability in game.position.abilities for move in ability.moves]
            game.play(chance.choice([*game.moves, *uses]))
            assert set(game.position.sober) <= set(game.table.players)
        assert len(game.result.standings) == 3
