from pathlib import Path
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


@pytest.mark.parametrize(
    "teams",
    [
        ["Team: [North, South]"],
        ["Team: North, South", "Steam: East"],
        ["Teams: [North, South]", "Blue: [East]"],
    ],
)
def test_a_team_may_be_named_like_the_option(teams):
    Path("teams.yaml").write_text("\n      ".join(["variants:\n  - teams:", *teams]))
    game = Game(load_rules("teams.yaml"), ["North", "East", "South"])
    found = {row.player: row.team for row in game.result.standings}
    assert found["North"] == found["South"] == teams[0].partition(":")[0]


@pytest.mark.parametrize(
    ("options", "cause"),
    [({"team": {"Red": ["North"]}}, 'Did you mean "teams"'), ({"teams": ["North"]}, '"teams"')],
)
def test_a_slip_in_the_long_form_of_teams_is_not_taken_for_a_team(options, cause):
    with pytest.raises(FileError, match=cause):
        load_rules({"variants": [{"teams": options}]})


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
