from collections import Counter

import pytest
from samples import DECK, EXAMPLES, RING

from squares.core import Game, IllegalMoveError, SquaresError, load_rules

GASSEN = load_rules()
FOUR = ["North", "East", "South", "West"]


def movers(game, turns):
    return [game.play(game.moves[0]).player for _ in range(turns)]


def test_a_seed_gives_these_cards_on_every_machine():
    game = Game(GASSEN, seed=7)
    assert (*game.opening, *game.play("B1 higher").shown) == ("3C", "6H", "4C", "9C", "JD")


def test_chance_is_even():
    counts = Counter(Game(GASSEN, seed=seed).opening[0] for seed in range(2600))
    # Chi-squared with 51 degrees of freedom passes 87.97 once in a thousand.
    assert sum((counts[card] - 50) ** 2 / 50 for card in GASSEN.setup.deck) < 87.97


def test_the_deck_is_dealt_in_reading_order_and_its_rest_tops_the_stock():
    rules = load_rules({"variants": [{"gassen": {"size": 3}}, "removing-cards"]})
    game = Game(rules, deck="3H 8S QD 5D KC 2C 9D AS 4C 4H 4S")
    assert game.table.face_up == {"A1": "3H", "C1": "QD", "A3": "2C", "C3": "AS"}
    assert game.play("B1 outside").shown == ("8S", "4C", "4S")
    assert game.play("B1 outside").guess.card == "4H"


def test_chance_never_takes_a_card_that_is_fixed_elsewhere():
    for seed in range(100):
        game = Game(GASSEN, deck=DECK, seed=seed)
        assert not {*game.opening[2:], *game.play("E2 lower").shown} & set(DECK.split())


def test_the_table_is_the_same_whatever_is_hidden():
    one, other = (Game(GASSEN, board=RING.replace("9S", card)) for card in ("9S", "3D"))
    assert one.position == other.position


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"deck": "7H 7h"}, "7H is named twice"),
        ({"deck": "1H"}, "1H is not in this deck"),
        ({"deck": "seven"}, "is not a card"),
        ({"board": "7H ??"}, "differ at C1"),
        ({"board": RING, "deck": "9S"}, "9S is named twice"),
        ({"players": ["North"]}, "at least two players"),
        ({"players": []}, "no players"),
        ({"players": "North"}, "a list of names"),
        ({"players": ["North", " "]}, "name is empty"),
        ({"players": ["North", "NORTH "]}, "given twice"),
        ({"players": ["é", "e\u0301"]}, "given twice"),
        ({"players": ["North", "\x1b[2J"]}, "cannot be shown"),
        ({"players": ["North", "x" * 41]}, "longer than 40"),
    ],
)
def test_a_game_that_cannot_start_says_why(arguments, cause):
    with pytest.raises(SquaresError, match=cause):
        Game(GASSEN, **arguments)


def test_more_than_twelve_may_play_with_a_notice():
    assert not Game(GASSEN, map(str, range(12))).notices
    assert "only a turn or two" in Game(GASSEN, map(str, range(13))).notices[0]


def test_undo_draws_afresh_but_a_fixed_card_stays():
    game = Game(GASSEN, deck=DECK, seed=1)
    fixed, free = set(), set()
    for _ in range(10):
        fixed |= {*game.play("B1 lower").shown}
        free |= {*game.play("B5 lower").shown}
        assert game.undo(2) == ["B1 lower", "B5 lower"]
    assert fixed == {"9S"}
    assert len(free) > 5
    with pytest.raises(IllegalMoveError, match="no move to take back"):
        game.undo()


def test_undo_restores_sips_removed_cards_and_memory(squares_game):
    game = squares_game({"variants": "removing-cards, vierkanten"}, RING, plugins=EXAMPLES.values())
    game.play("B1 higher")
    before = game.position
    assert game.play("C1 higher").removed
    game.undo()
    assert game.position == before


def test_a_newcomer_takes_the_last_seat_and_nobody_loses_a_turn():
    game = Game(GASSEN, FOUR[:3])
    movers(game, 1)
    game.join("West")
    assert movers(game, 4) == ["East", "South", "West", "North"]


def test_a_leavers_turn_passes_on_and_they_return_to_their_seat_and_total():
    game = Game(GASSEN, FOUR, deck=DECK)
    game.play("B1 lower")
    game.leave("north")
    game.leave("East")
    assert (game.player, game.totals["North"]) == ("South", 2)
    assert game.join("NORTH") == "North"
    assert game.totals["North"] == 2
    assert movers(game, 4) == ["South", "West", "North", "South"]


def test_a_leavers_turn_follows_a_variants_direction(squares_game):
    rules, board = {"variants": "about-turn"}, RING.replace("9S", "JS")
    game = squares_game(rules, board, players=FOUR, plugins=EXAMPLES.values())
    game.play("B1 higher")
    game.leave("West")
    assert game.player == "South"


def test_the_last_two_cannot_leave_and_nobody_joins_twice():
    game = Game(GASSEN)
    before = game.position
    for action, name, cause in [
        (game.leave, "North", "at least two"),
        (game.leave, "Nort", 'Did you mean "North"'),
        (game.join, "east", "already playing"),
    ]:
        with pytest.raises(SquaresError, match=cause):
            action(name)
    assert game.position is before


def test_undo_keeps_who_came_and_went_and_drops_a_leavers_half_turn(squares_game):
    game = squares_game({"variants": "give-sips"}, RING, plugins=EXAMPLES.values())
    game.play("B1 higher")
    game.play("give East")
    game.join("West")
    game.leave("North")
    assert game.undo() == ["B1 higher", "give East"]
    assert (game.table.players, game.player) == (("East", "West"), "East")
    assert game.totals == {"North": 0, "East": 0, "West": 0}
