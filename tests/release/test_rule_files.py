"""The release's ready rule files, and those of its manual, mean what they meant."""

import pytest
from release.pinned import KEPT, assert_holds, kept

from squares.core import Game, load_rules

MEANINGS = kept("rules/meanings.json")


@pytest.mark.parametrize("file", MEANINGS)
def test_it_gives_the_same_rules(file):
    rules, then = load_rules(KEPT / "rules" / file), MEANINGS[file]
    assert [variant.name for variant in rules.variants] == then["variants"]
    assert list(rules.setup.board.cells) == then["cells"].split()
    assert set(rules.setup.board.face_up) == set(then["face_up"].split())
    assert rules.unit == then["data"]["unit"]
    assert_holds(rules.data, then["data"])


@pytest.mark.parametrize("file", MEANINGS)
def test_it_gives_the_same_game(file):
    then = MEANINGS[file]
    game = Game(load_rules(KEPT / "rules" / file), ["North", "East", "South"], seed=then["seed"])
    for move, shown, sips in then["moves"]:
        outcome = game.play(move)
        assert (list(outcome.shown), outcome.sips) == (shown, sips), move
    assert (game.totals, game.table.ending) == (then["totals"], then["ending"])


@pytest.mark.parametrize("name", ["all", "dry", "gas", "gassen", "house", "squares"])
def test_a_ready_name_still_plays(name):
    assert Game(load_rules(name)).moves
