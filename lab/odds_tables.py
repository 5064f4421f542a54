"""The odds next to given cards, when no other card has been seen."""

from collections.abc import Sequence
from itertools import combinations_with_replacement
from random import Random
from typing import NamedTuple

from squares.core import Card, Cell, Chance, Game, Position, Question, Rules, imagine, right_cards
from squares.core.lookahead import verdict_if
from squares.lab.imagining import MOST_MOVES_IN_A_TURN, usual_move


class Spot(NamedTuple):
    """A face-down card next to `cards`: its question, and the chance of each guess and of a tie."""

    cards: tuple[Card, ...]
    question: Question
    chances: dict[str, float]
    tie: float


def spot(rules: Rules, players: Sequence[str], cards: Sequence[Card]) -> Spot | None:
    """The first cell that can be guessed next to just these cards, if the board has one."""
    board, neighbours = rules.setup.board, rules.setup.neighbours
    for cell in board.cells:
        if cell in board.face_up or len(neighbours[cell]) < len(cards):
            continue
        picture = _picture(board.cells, dict(zip(neighbours[cell], cards, strict=False)))
        position = _at_the_guess(Game(rules, players, seed=0, board=picture).position)
        if question := position.questions.get(cell):
            unseen = position.table.unseen
            moves = {guess: f"{cell} {guess}" for guess in question.guesses}
            chances = {g: len(right_cards(position, m)) / len(unseen) for g, m in moves.items()}
            ties = sum(verdict_if(position, moves[question.guesses[0]], c).tie for c in unseen)
            return Spot(tuple(cards), question, chances, ties / len(unseen))
    return None


def spots(rules: Rules, players: Sequence[str], neighbours: int) -> list[Spot]:
    """A spot for each combination of so many ranks, lowest first."""
    by_rank: dict[str, list[Card]] = {}
    for card in sorted(rules.setup.deck, key=rules.setup.values.__getitem__):
        by_rank.setdefault(card.rank, []).append(card)
    found = []
    for ranks in combinations_with_replacement(by_rank, neighbours):
        cards = [c for rank in dict.fromkeys(ranks) for c in by_rank[rank][: ranks.count(rank)]]
        if len(cards) == neighbours and (each := spot(rules, players, cards)):
            found.append(each)
    return found


def _picture(cells: Sequence[Cell], face_up: dict[Cell, Card]) -> str:
    marks = dict.fromkeys(cells, "??") | face_up
    columns, rows = max(cell.column for cell in cells), max(cell.row for cell in cells)
    return "\n".join(
        " ".join(marks.get(Cell.at(column, row), ".") for column in range(1, columns + 1))
        for row in range(1, rows + 1)
    )


def _at_the_guess(position: Position) -> Position:
    """Past any decision that must be answered first."""
    chance = Random(0)
    for move in range(MOST_MOVES_IN_A_TURN):
        if position.questions or position.player is None:
            break
        position = imagine(position, usual_move(position, chance), Chance(str(move))).position
    return position
