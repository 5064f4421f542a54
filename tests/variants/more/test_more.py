from random import Random

import pytest

from squares.core import FileError, Game, load_rules

FIVE = ["gassen", "squares", "gas", "removing-cards", "pole"]
MORE = [
    *("ace-low", "short-deck", "keep-guessing", "call-same", "double-or-nothing", "stake"),
    {"teams": {"Red": ["North", "South"]}},
    {"limits": {"max_turns": 30, "sober": ["East"], "max_sips_per_turn": 20}},
]


@pytest.mark.parametrize(("cards", "lowest"), [(36, "6"), (32, "7"), (52, "2"), (16, "J")])
def test_a_short_deck_has_the_highest_cards(cards, lowest):
    rules = load_rules({"variants": [{"short-deck": cards}]})
    assert (len(rules.setup.deck), rules.setup.deck[0].rank) == (cards, lowest)
    assert f"The deck has {cards} cards, from the {lowest} up to the ace." in rules.explain()


@pytest.mark.parametrize(
    ("variant", "cause"),
    [
        *(({"short-deck": cards}, "a multiple of 4") for cards in (0, 30, 56)),
        ({"short-deck": 12}, "16 cells, the deck 12 cards"),
        ({"teams": {"Red": ["North"], "Blue": ["north"]}}, 'in both "Red" and "Blue"'),
    ],
)
def test_impossible_options_are_refused(variant, cause):
    with pytest.raises(FileError, match=cause):
        load_rules({"variants": [variant]})


@pytest.mark.parametrize("seed", range(10))
def test_all_stack_with_the_five_and_their_order_changes_no_amount(seed):
    chance, listed = Random(seed), [*FIVE, *MORE]
    one, other = (
        Game(load_rules({"variants": variants}), ["North", "East", "South"], seed=seed)
        for variants in (listed, chance.sample(listed, len(listed)))
    )
    while not one.over:
        assert set(one.moves) == set(other.moves)
        move = chance.choice(one.moves)
        assert one.play(move).sips == other.play(move).sips
    assert (one.result, one.totals["East"]) == (other.result, 0)
