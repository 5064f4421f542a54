"""The odds next to given cards, when no other card has been seen."""

from collections.abc import Iterable, Sequence
from itertools import combinations_with_replacement
from random import Random
from typing import NamedTuple

from squares.core import (
    Card,
    Cell,
    Chance,
    Game,
    Position,
    Question,
    Rules,
    SquaresError,
    imagine,
    read_rank,
    right_cards,
)
from squares.core.engine import judge
from squares.core.errors import NoLegalMoveError
from squares.core.table import draw_grid
from squares.lab.bots import MOST_MOVES_IN_A_TURN, default_move


class Spot(NamedTuple):
    """A face-down card next to `cards`: its question, and the chance of each guess and of a tie."""

    cards: tuple[Card, ...]
    cell: Cell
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
        try:
            position = _at_the_guess(Game(rules, players, seed=0, board=picture).position)
        except NoLegalMoveError:
            # These rules open no cell with so few cards on the board.
            continue
        if question := position.questions.get(cell):
            unseen = position.table.unseen
            moves = dict(zip(question.guesses, position.guesses_at(cell), strict=True))
            chances = {g: len(right_cards(position, m)) / len(unseen) for g, m in moves.items()}
            first = position.move(moves[question.guesses[0]])
            ties = sum(judge(position, first, card).tie for card in unseen)
            return Spot(tuple(cards), cell, question, chances, ties / len(unseen))
    return None


def spots(rules: Rules, players: Sequence[str], neighbours: int) -> list[Spot]:
    """A spot for each combination of one or two ranks, lowest first.

    More neighbours ask for the suit, so there it is a spot for each number of suits among them.
    """
    deck = sorted(
        (card for card in rules.setup.deck if card.suit), key=rules.setup.values.__getitem__
    )
    hands = _by_rank(deck, neighbours) if neighbours <= 2 else _by_suit(deck, neighbours)
    found = (spot(rules, players, cards) for cards in hands if len(cards) == neighbours)
    return [each for each in found if each]


def cards_named(words: Iterable[str], deck: Sequence[Card]) -> list[Card]:
    """Cards as they were typed. A bare rank is a card of it, in a suit that is not yet there."""
    ranks = {card.rank for card in deck} | {"A", "K", "Q", "J", *map(str, range(2, 11))}
    named = [read_rank(word) if read_rank(word) in ranks else Card.read(word) for word in words]
    cards = [each for each in named if isinstance(each, Card)]
    for place, rank in enumerate(named):
        if not isinstance(rank, Card):
            if not (free := [card for card in deck if card.rank == rank and card not in cards]):
                more = "other " if any(card.rank == rank for card in cards) else ""
                raise SquaresError(f"this deck has no {more}card of rank {rank}.")
            suits = [card.suit for card in cards]
            cards.insert(place, min(free, key=lambda card: suits.count(card.suit)))
    return cards


def _by_rank(deck: list[Card], count: int) -> Iterable[list[Card]]:
    cards: dict[str, list[Card]] = {}
    for card in deck:
        cards.setdefault(card.rank, []).append(card)
    for ranks in combinations_with_replacement(cards, count):
        yield [card for rank in dict.fromkeys(ranks) for card in cards[rank][: ranks.count(rank)]]


def _by_suit(deck: list[Card], count: int) -> Iterable[list[Card]]:
    suits = list(dict.fromkeys(card.suit for card in deck))
    for different in range(min(count, len(suits)), 0, -1):
        first = [card for card in deck if card.suit == suits[0]][: count - different + 1]
        yield first + [next(c for c in deck if c.suit == suit) for suit in suits[1:different]]


def _at_the_guess(position: Position) -> Position:
    """The position once the decisions before the guess have been answered."""
    chance = Random(0)
    for move in range(MOST_MOVES_IN_A_TURN):
        if position.questions or position.player is None:
            break
        position = imagine(position, default_move(position, chance), Chance(str(move))).position
    return position
