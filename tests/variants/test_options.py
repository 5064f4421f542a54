import pytest
from samples import RING

from squares.core import FileError, Game, RuleError, load_rules


def test_a_limit_for_someone_who_is_not_playing_is_an_error():
    rules = load_rules({"variants": [{"limits": {"max_sips_per_player": {"Nort": 5}}}]})
    with pytest.raises(RuleError, match='"Nort", who is not playing. Did you mean "North"'):  # noqa: RUF043
        Game(rules)


def test_someone_with_a_limit_may_leave():
    rules = load_rules({"variants": [{"limits": {"max_sips_per_player": {"South": 5}}}]})
    game = Game(rules, ["North", "East", "South"])
    game.leave("South")
    assert game.table.players == ("North", "East")


@pytest.mark.parametrize(("size", "discards"), [(13, ("7H", "4S")), (14, ())])
def test_a_short_stock_is_shuffled_with_the_group_that_was_just_removed(size, discards):
    game = Game(
        load_rules({"variants": [{"gassen": {"size": size}}, "removing-cards"]}), deck="7H 4S"
    )
    game.play("B1 higher")
    assert game.table.discards == discards
    assert len(game.table.face_up) == 4


def test_a_reshuffle_frees_the_cards_that_were_fixed():
    rules, turned = load_rules({"variants": [{"gassen": {"size": 14}}, "removing-cards"]}), set()
    for seed in range(5):
        game = Game(rules, deck="7H 4S 9D", seed=seed)
        game.play("B1 higher")
        turned |= {*game.play("B1 higher").shown[:1]}
    assert len(turned) > 1


def board(picture, *more):
    return load_rules({"variants": [{"custom-board": {"picture": picture}}, *more]}).setup.board


@pytest.mark.parametrize("picture", ["U D .\n. D U\n", "ud.\n.du", "\n U  D  .\n\n .  D  U"])
def test_a_custom_board_is_as_its_picture_shows(picture):
    assert (board(picture).cells, board(picture).face_up) == (
        ("A1", "B1", "B2", "C2"),
        ("A1", "C2"),
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["U D . D\n. . . D"], "D1 and D2 can never be reached"),
        (["U .\n. D"], "B2 can never be reached"),
        (["D D\nD D"], "needs a U"),
        (["U U\nU U"], "no face-down card"),
        (["U D\nD"], "row 2 of the picture has 1 places"),
        (["U D\nD X"], '"X" at B2'),
        (["U D . D"], "D1 can never be reached"),
        (["UDDDDDDD\n" * 7], "56 cells"),
        (["U D\nD D", "squares"], 'cannot be played with "gassen".*which "squares" brings'),
    ],
)
def test_an_impossible_custom_board_is_refused(arguments, cause):
    with pytest.raises(FileError, match=cause):
        board(*arguments)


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
