import pytest
from samples import EXAMPLES

from squares.core import (
    AmbiguousMoveError,
    Card,
    IllegalMoveError,
    SquaresError,
    UnreadableMoveError,
)

# C1 asks the suit, B3 and D3 higher or lower, A2 too, and C5 inside or outside.
BOARD = """
    7H 3C ?? 8C KD
    ?? .  JH .  ??
    ?? ?? 9S ?? ??
    ?? .  ?? .  ??
    2C 5H ?? 5D AS
"""


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("a2 h", "A2 higher"),
        ("  HIGHER   a2 ", "A2 higher"),
        ("a2l", "A2 lower"),
        ("A2, lower!", "A2 lower"),
        ("A1 A2 higher", "A2 higher"),
        ("A2 hoger", "A2 higher"),
        ("A2 lager", "A2 lower"),
        ("B5 D5 C5 binnen", "C5 inside"),
        ("c5 buiten", "C5 outside"),
        ("outside", "C5 outside"),
        ("C1 h", "C1 hearts"),
        ("C1 s", "C1 spades"),
        ("C1 ♦", "C1 diamonds"),
        ("♥\ufe0f C1", "C1 hearts"),
        ("C1 harten", "C1 hearts"),
        ("C1 ruiten", "C1 diamonds"),
        ("C1 klaveren", "C1 clubs"),
        ("C1 schoppen", "C1 spades"),
    ],
)
def test_moves_as_people_type_them(squares_game, typed, move):
    assert squares_game("squares", BOARD).play(typed).move == move


@pytest.mark.parametrize(
    ("typed", "kind", "told"),
    [
        ("banana", UnreadableMoveError, 'such as "C1 clubs"'),
        ("", UnreadableMoveError, "Cannot read"),
        ("A2 sideways", UnreadableMoveError, 'Type "A2 higher" or "A2 lower"'),
        ("x" * 201, UnreadableMoveError, "at most 200 characters"),
        ("C5 b", AmbiguousMoveError, "inside or outside"),
        ("higher", AmbiguousMoveError, "A2 higher, E2 higher"),
        ("c5", AmbiguousMoveError, "C5, next to 5H and 5D: Inside or outside?"),
        ("A2 hearts", IllegalMoveError, 'Type "A2 higher" or "A2 lower"'),
        ("A1 higher", IllegalMoveError, "A1 is already face-up. Open: C1, A2"),
        ("A3 higher", IllegalMoveError, "A3 is not open yet"),
        ("B2 higher", IllegalMoveError, "B2 is not on the board"),
        ("E1 A2 higher", IllegalMoveError, "E1 is no face-up card next to A2"),
        ("A2 A1 higher", IllegalMoveError, "name the face-up card first, A1 A2"),
    ],
)
def test_a_refusal_says_its_kind_and_what_would_work(squares_game, typed, kind, told):
    with pytest.raises(kind) as raised:
        squares_game("squares", BOARD).play(typed)
    assert told in str(raised.value)


def test_a_choice_may_hold_a_name_that_looks_like_a_cell(squares_game):
    game = squares_game(
        {"variants": "squares, give-sips"},
        BOARD.replace("?? .  JH", "(9D) .  JH"),
        players=["North", "B3", "East"],
        plugins=[EXAMPLES["give-sips"]],
    )
    game.play("A2 higher")
    with pytest.raises(IllegalMoveError, match=r'Who gets 1 sip\? Type "give B3" or "give East"'):
        game.play("D3 lower")
    with pytest.raises(AmbiguousMoveError):
        game.play("give")
    assert game.play("b3").sips == {"B3": 1}


@pytest.mark.parametrize(
    ("typed", "card"),
    [("7h", "7H"), ("10 hearts", "10H"), ("Q♠", "QS"), ("ace of clubs", "AC"), ("td", "10D")],
)
def test_cards_as_people_type_them(typed, card):
    assert Card.read(typed) == card


@pytest.mark.parametrize("typed", ["", "7", "hearts", "7X", "B1 higher"])
def test_what_is_no_card_is_refused(typed):
    with pytest.raises(SquaresError, match="is not a card"):
        Card.read(typed)
