import pytest
from samples import RING

from squares.core import FileError, load_rules


def house(*rules, more=()):
    return {"variants": [{"house-rules": {"rules": list(rules)}}, *more]}


@pytest.mark.parametrize(
    ("when", "fires"),
    [
        ({}, [1, 1, 1]),
        ({"result": "Wrong"}, [0, 1, 1]),
        ({"rank": 9}, [1, 0, 0]),
        ({"rank": ["4", 7, "ace"]}, [0, 1, 1]),
        ({"suit": "Clubs"}, [0, 0, 1]),
        ({"colour": "black", "result": "wrong"}, [0, 0, 1]),
        ({"question": "Higher Lower"}, [1, 1, 1]),
        ({"question": "suit"}, [0, 0, 0]),
        ({"tie": True}, [0, 0, 1]),
        ({"tie": False}, [1, 1, 0]),
        ({"streak": 1}, [1, 0, 0]),
    ],
)
def test_when(squares_game, when, fires):
    game = squares_game(house({"name": "It", "when": when, "then": {"sips": 1}}), RING)
    bills = [game.play(move).bill for move in ("B1 higher", "C1 higher", "A2 higher")]
    assert [sum(c.amount for c in bill.charges if c.reason == "It") for bill in bills] == fires


def test_a_streak_is_each_players_own_and_a_miss_breaks_it(squares_game):
    hot = {"when": {"streak": 2}, "then": {"sips": 100}}
    cold = {"when": {"streak": 2, "result": "wrong"}, "then": {"multiply": 0}}
    game = squares_game(house(hot, cold), RING.replace("??  KD", "(QC) KD"))
    moves = ("B1 higher", "C1 higher", "D1 inside", "A2 higher")
    assert [game.play(move).sips for move in moves] == [{}, {"East": 3}, {"North": 100}, {}]


@pytest.mark.parametrize(
    ("then", "sips"),
    [
        ({"sips": 2}, {"North": 11}),
        ({"who": "others", "sips": "value"}, {"North": 9, "East": 9, "South": 9}),
        ({"who": "everyone", "sips": 1}, {"North": 10, "East": 1, "South": 1}),
        ({"who": "next", "sips": "group"}, {"North": 9, "East": 2}),
        ({"who": "previous", "sips": "3"}, {"North": 9, "South": 3}),
        ({"multiply": 2, "sips": 1}, {"North": 19}),
    ],
)
def test_then(squares_game, then, sips):
    game = squares_game(
        house({"then": then}, more=["gas"]), RING, players=["North", "East", "South"]
    )
    assert game.play("B1 lower").sips == sips


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ({"when": {"color": "red"}, "then": {"sips": 1}}, 'Did you mean "colour"'),
        ({"when": {"suit": "heart"}, "then": {"sips": 1}}, 'Did you mean "hearts"'),
        ({"when": {"rank": 1}, "then": {"sips": 1}}, 'the rank "1", which is not in play'),
        ({"when": {"question": "suits"}, "then": {"sips": 1}}, 'Did you mean "suit"'),
        ({"when": {"result": "right"}, "then": {"multiply": 2}}, "needs result: wrong"),
        ({"then": {"sips": "value * 2"}}, "must be a whole number, value or group"),
        ({"then": {"sips": -1}}, "greater than or equal to 0"),
        ({"then": {"who": "others", "multiply": 2}}, '"who" needs "sips"'),
        ({"when": {"suit": "spades", "colour": "red"}, "then": {"sips": 1}}, "spades is red"),
        ({"then": {"multiply": 10**17}}, "less than or equal to 1000"),
        ({"then": {}}, 'needs "sips" or "multiply"'),
        ({"name": "Idle"}, '"then" is missing'),
    ],
)
def test_a_house_rule_that_could_never_work_is_refused(rule, cause):
    with pytest.raises(FileError, match=cause):
        load_rules(house(rule))
