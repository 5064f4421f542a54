"""What holds for every combination of the five variants and both options."""

from functools import cache
from itertools import combinations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from squares.core import Game, MoveError, load_rules
from squares.evening import move_event

FIVE = ("gassen", "squares", "gas", "removing-cards", "pole")
SUBSETS = [subset for size in range(6) for subset in combinations(FIVE, size)]
PICKS = st.lists(st.integers(0, 99), min_size=40, max_size=40)
NOISE = st.text("ABCEZ12359 hlios♥", max_size=8)


@cache
def rules(variants, sips, after_wrong):
    return load_rules({"variants": variants, "sips": sips, "after_wrong": after_wrong})


@pytest.mark.parametrize(
    ("variants", "sips", "after_wrong"),
    list(product(SUBSETS, ("connected", "adjacent"), ("next", "again"))),
    ids=lambda value: "+".join(value) if isinstance(value, tuple) else value,
)
@settings(max_examples=4)
@given(seed=st.integers(), picks=PICKS, noise=NOISE, data=st.data())
def test_every_game(variants, sips, after_wrong, seed, picks, noise, data):
    reordered = tuple(data.draw(st.permutations(variants)))
    game = Game(rules(variants, sips, after_wrong), seed=seed)
    twin = Game(rules(reordered, sips, after_wrong), seed=seed)
    for pick in picks:
        table = game.table
        cards = [*table.face_up.values(), *table.discards, *table.unseen]
        assert sorted(cards) == sorted(table.setup.deck)
        assert sorted([*table.face_up, *table.face_down]) == sorted(table.setup.board.cells)
        assert table.stock >= 0
        assert bool(game.moves) != game.over

        # Only one of the twins is refused a move, and they must stay alike.
        with pytest.raises(MoveError):
            game.play(f"{noise} A1")
        assert game.table is table
        if game.over:
            break
        move = game.moves[pick % len(game.moves)]
        assert move_event(game.play(move)) == move_event(twin.play(move))
