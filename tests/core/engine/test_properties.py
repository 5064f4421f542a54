"""What holds for every combination of the five variants and both options."""

from functools import cache
from itertools import combinations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from squares.core import (
    AmbiguousMoveError,
    Game,
    IllegalMoveError,
    MoveError,
    UnreadableMoveError,
    load_rules,
)
from squares.evening import move_event

FIVE = ("gassen", "squares", "gas", "removing-cards", "pole")
SUBSETS = [subset for size in range(6) for subset in combinations(FIVE, size)]
PICKS = st.lists(st.integers(0, 99), min_size=40, max_size=40)
NOISE = st.text("ABCEZ12359 hlios♥", max_size=8)
# Random text is seldom a move, so half of the noise is built like one.
TYPED = NOISE | st.from_regex(r"[ABEae][125] ?(h|l|i|o|s|♥|hoger|buiten)?", fullmatch=True)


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


def test_typed_noise_is_a_legal_move_or_changes_nothing():
    fates = set()

    @settings(max_examples=40)
    @given(st.sampled_from(SUBSETS), st.integers(), st.lists(TYPED, min_size=10, max_size=10))
    def check(variants, seed, lines):
        game, twin = (Game(rules(variants, "connected", "next"), seed=seed) for _ in range(2))
        for line in lines:
            before = game.position
            try:
                outcome = game.play(line)
            except MoveError as error:
                fates.add(type(error))
                assert game.position is before
            else:
                fates.add("played")
                assert outcome.move in before.moves
                assert outcome == twin.play(outcome.move)

    check()
    assert fates >= {"played", AmbiguousMoveError, IllegalMoveError, UnreadableMoveError}
