"""What would happen if: the variants' own hooks, asked about cards that nobody has turned."""

from collections.abc import Mapping

from squares.core.cards import Card
from squares.core.dealers import Dealer
from squares.core.notation import read_move
from squares.core.position import Position, open_decisions
from squares.core.scoring import score
from squares.core.turn import Outcome, guessed, judge, play, split


def right_cards(position: Position, move: str) -> list[Card]:
    """The unseen cards that would make a legal guess right."""
    cell, said = split(move)
    return [card for card in position.table.unseen if judge(position, cell, said, card).correct]


def sips_if(position: Position, move: str, card: Card) -> Mapping[str, int] | None:
    """Who would drink if a legal guess turned this card, or None if a decision would follow."""
    table, _ = guessed(position, *split(move), card)
    if open_decisions(position.rules, table):
        return None
    return score(position.rules._hooks, table).sips


def imagine(position: Position, move: str, dealer: Dealer) -> Outcome:
    """Play a move on from a position, with no effect on any game."""
    return play(position, read_move(position, move), dealer)
