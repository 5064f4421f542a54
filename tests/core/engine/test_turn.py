"""Which neighbours count, the table as it was, and the round."""

import pytest
from core.making import game, rules, variant
from samples import EXAMPLES

from squares.core import Board, Card, Cell, Choice, Decision, Game, RuleError, Told, right_cards

SMALL = {"gassen": {"size": 3}}
BOARD = "3H (8S) QD \n (3D) . (KC) \n 2C ?? AS"


def test_the_question_the_judge_and_the_odds_see_only_the_neighbours_that_count():
    first_only = variant(
        counted_neighbours=lambda self, table, neighbours: None if table.turns else neighbours[:1]
    )
    playing = game(SMALL, first_only, board=BOARD)
    assert playing.table.beside(Cell("C2")) == ["QD"]
    assert {card.rank for card in right_cards(playing.position, "C2 higher")} == {"K", "A"}
    assert playing.play("C2 higher").guess.correct
    assert playing.table.beside(Cell("B1")) == ["3H", "QD"]
    assert playing.play("B1 outside").sips == {"East": 5}


def test_a_cell_with_no_neighbour_that_counts_asks_the_suit_and_closed_cells_stay_closed():
    questions = game(variant(counted_neighbours=lambda self: [])).position.questions
    assert {question.name for question in questions.values()} == {"suit"}
    assert questions.keys() == game().position.questions.keys()


def test_a_choice_can_change_which_neighbours_count():
    pick = variant(
        before_guess=lambda self: [Decision("?", [Choice("all")], optional=True)],
        counted_neighbours=lambda self, turn, table, cell: (
            None if turn.answers else [c for c in table.face_up if c == "A1" and table.beside(cell)]
        ),
    )
    playing = game(SMALL, pick, board=BOARD)
    assert playing.table.beside(Cell("C2")) == ["3H"]
    playing.play("all")
    assert playing.table.beside(Cell("C2")) == ["QD", "AS"]


def test_late_hooks_see_the_table_as_it_was_when_the_card_was_turned():
    def remember(self, table):
        then = table.at_guess
        assert then.at_guess is then
        return then.group(Cell("B1")), then.totals["North"], then.turns, then.discards

    playing = game("removing-cards", "double-or-nothing", variant(remember=remember))
    assert playing.table.at_guess is None
    playing.play("B1 lower")
    playing.play("double", dealer=Told([Card("2S"), Card("3S")]))
    assert playing.table.memory["mine"] == (("A1", "B1"), 0, 0, ())
    assert (playing.table.at_guess, "B1" in playing.table.face_down) == (None, True)


def test_hooks_before_the_deal_and_after_it_know_the_round():
    mine = variant(
        adjust_board=lambda self, round, board: Board(board.cells, board.cells[:round]),
        card_value=lambda self, round, value: value if round == 1 else 20 - value,
        status=lambda self, table: [f"Round {table.round}"],
    )
    same = rules(mine)
    first, second = Game(same, deck="KH"), Game(same, deck="KH 5S", round=2)
    assert (list(second.table.face_up), second.position.status) == (["A1", "B1"], ("Round 2",))
    assert {card.rank for card in right_cards(first.position, "A2 higher")} == {"A"}
    # A 7 is worth 13 in the second round, as the king was in the first.
    second = Game(same, deck="7H 5S", round=2)
    assert {card.rank for card in right_cards(second.position, "A2 higher")} == {*"23456"}


def test_a_variant_sets_how_many_it_takes_to_play():
    alone = game(variant(fewest_players=lambda self: 1), players=["North"])
    assert alone.play("B1 lower").position.player == "North"
    with pytest.raises(RuleError, match="at least 3 players"):
        game(variant(fewest_players=lambda self, fewest: fewest + 1))


def test_either_real_joker_may_be_called_joker():
    playing = game(SMALL, EXAMPLES["jokers"], board="3H ?? QD \n ?? . ?? \n 2C ?? AS")
    told = [
        playing.play(f"{cell} inside", dealer=Told([Card.read("joker")])) for cell in ("B1", "B3")
    ]
    assert [outcome.guess.card for outcome in told] == ["JOKER1", "JOKER2"]
