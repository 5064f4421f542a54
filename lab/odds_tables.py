"""The odds next to given cards, when no other card has been seen."""

from collections.abc import Sequence
from itertools import combinations_with_replacement
from random import Random
from typing import NamedTuple

from squares.core import Card, Chance, Game, Position, Question, Rules, imagine, right_cards
from squares.core.engine import verdict_if
from squares.core.table import draw_grid
from squares.lab.bots import MOST_MOVES_IN_A_TURN, usual_move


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
        face_up = dict(zip(neighbours[cell], cards, strict=False))
        picture = "\n".join(draw_grid({**dict.fromkeys(board.cells, "??"), **face_up}))
        position = _at_the_guess(Game(rules, players, seed=0, board=picture).position)
        if question := position.questions.get(cell):
            unseen = position.table.unseen
            moves = dict(zip(question.guesses, position.guesses_at(cell), strict=True))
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


def _at_the_guess(position: Position) -> Position:
    """Past any decision that must be answered first."""
    chance = Random(0)
    for move in range(MOST_MOVES_IN_A_TURN):
        if position.questions or position.player is None:
            break
        position = imagine(position, usual_move(position, chance), Chance(str(move))).position
    return position
