"""What the engine says when it refuses, word for word, and where each refusal begins."""

import pytest
from core.making import game, variant

from squares.core import Choice, Decision, Question, Reveal, SquaresError, VariantError, Verdict

PASS = variant(before_guess=lambda self: [Decision("?", [Choice("pass")], optional=True)])
ROW = {"custom-board": {"picture": "U D D U"}}
ADVICE = 'Type a cell (B1 or C1) and a guess, such as "B1 higher".'


def row(*variants):
    return game(ROW, *variants, board="7H (9S) (4D) KD")


def refusal(action, *arguments, **options):
    with pytest.raises(SquaresError) as raised:
        action(*arguments, **options)
    return str(raised.value)


@pytest.mark.parametrize(
    ("variants", "typed", "said"),
    [
        ([], "banana", f'Cannot read "banana" as a move. {ADVICE}'),
        ([PASS], "banana", f'Cannot read "banana" as a move. {ADVICE} Or type pass.'),
        ([], "hearts", f'"hearts" is not allowed now. {ADVICE}'),
        ([], "A1 higher", "Not allowed: A1 is already face-up. Open: B1 and C1."),
        ([], "b1", 'B1, next to 7H: Higher or lower? Type "B1 higher" or "B1 lower".'),
        (
            [variant(counted_neighbours=lambda self: [])],
            "b1",
            'B1: Which suit? Type "B1 clubs", "B1 diamonds", "B1 hearts" or "B1 spades".',
        ),
        ([], "b1 l".ljust(201), "A move has at most 200 characters."),
    ],
)
def test_a_move_that_is_refused(variants, typed, said):
    assert refusal(row(*variants).play, typed) == said


def test_a_move_may_be_as_long_as_the_limit():
    assert row().play("b1 l".ljust(200)).move == "B1 lower"


def test_a_cell_alone_is_kept_for_the_guess_that_follows():
    with pytest.raises(SquaresError) as raised:
        row().play("c1")
    assert raised.value.cell == "C1"


def test_a_cell_during_a_decision_is_not_allowed_whatever_follows_it():
    playing = row("double-or-nothing")
    playing.play("B1 lower")
    assert refusal(playing.play, "C1 banana").startswith('"C1 banana" is not allowed now.')


def test_a_whole_word_beats_those_that_start_with_it_and_a_guess_may_have_spaces():
    question = Question("size", "Which?", ("low", "lower still"))
    mine = variant(
        questions=lambda self, questions: dict.fromkeys(questions, question),
        judge=lambda self: Verdict(True),
        asks=(question,),
    )
    guesses = [row(mine).play(typed).guess for typed in ("b1 low", "b1 lowe", "B1 lower still")]
    assert [guess.said for guess in guesses] == ["low", "lower still", "lower still"]


def test_a_choice_in_full_beats_a_guess_that_starts_with_it():
    choices = [Choice("give up", spellings=["h"]), Choice("give, up")]
    mine = variant(before_guess=lambda self: [Decision("?", choices, optional=True)])
    assert row(mine).play("h").move == "give up"
    assert row(mine).play(" Give,   up").move == "give, up"


def test_a_game_that_is_over_or_has_not_begun():
    playing = row()
    assert refusal(playing.undo) == "There is no move to take back."
    playing.end("")
    assert playing.table.ending == "ended"
    assert refusal(playing.end, "again") == refusal(playing.play, "b1 l") == "The game is over."


def test_a_start_that_is_refused():
    assert game(totals={"North": 0}).totals == {"North": 0, "East": 0}
    assert refusal(game, totals={"North": -1}) == "a total is 0 or more."
    differs = refusal(game, ROW, board="7H ??")
    assert differs == "the picture and the rules' board differ at C1 and D1."
    one_sided = refusal(game, ROW, board="?? ?? ?? ??")
    assert one_sided == "the picture needs both a face-up card and a face-down one."
    assert refusal(game, round=0) == "rounds are counted from 1."


def test_the_whole_stock_may_be_named_and_no_more():
    five = variant(deck=lambda self: ["7H", "9S", "4D", "KD", "3C"])
    assert game(ROW, five, board="7H ?? ?? KD", deck="3C").table.stock == 1
    too_many = refusal(game, ROW, five, board="7H ?? ?? KD", deck="3C 4D")
    assert too_many == "2 cards are named for a stock of 1."


def test_the_last_variant_to_set_questions_is_asked_for_a_judge():
    first = variant("first", questions=lambda self: None)
    odd = variant(questions=lambda self: {"B1": Question("odd", "?", ("yes",))})
    with pytest.raises(VariantError, match='The last to set questions is "mine"'):
        row(first, odd).play("B1 yes")


def test_impossible_steps_of_a_choice_are_blamed_on_its_variant_when_it_is_offered():
    choice = Choice("turn", steps=[Reveal(["A1"])], ends_turn=True)
    other = variant("other", before_guess=lambda self: None)
    mine = variant(before_guess=lambda self: [Decision("?", [choice])])
    assert refusal(row, other, mine) == (
        'the variant "mine" (pack) failed: its hook before_guess returned a Reveal of A1, '
        "which is not face-down."
    )


def test_a_variant_that_leaves_nothing_to_play():
    greedy = variant(before_guess=lambda self: [Decision("?", [Choice("all", draws=99)])])
    assert refusal(game, greedy).endswith(
        "before_guess left no legal move: each choice draws more cards than are left."
    )
    no_board = variant(board=lambda self: None)
    assert refusal(game, no_board).endswith("its hook board returned no board.")
