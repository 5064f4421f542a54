"""Monte Carlo rollouts: turns played on by the real rules, with sampled cards."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

from squares.core import (
    Card,
    Cell,
    Chance,
    Dealer,
    Position,
    Shuffle,
    Step,
    Table,
    imagine,
    right_cards,
)
from squares.lab.choices import guesses
from squares.lab.work import Work

MOST_MOVES_IN_A_TURN = 100
"""A variant can put new decisions without end, and a rollout must stop all the same."""
GUESS_ANYWAY = 0.1
"""The chance that a bot guesses where passing is cheaper. Without it, bots may never end."""

T = TypeVar("T")


class SampledDealer:
    """A dealer that names the sampled card of a cell while it is unseen, and else any card."""

    def __init__(self, cards: Iterable[tuple[Cell | None, Card]], key: object) -> None:
        self._cards, self._chance = dict(cards), Chance(str(key))

    def hear(self, step: Step) -> None:
        if isinstance(step, Shuffle):
            self._cards.clear()

    def name(self, table: Table, cell: Cell | None) -> Card:
        card = self._cards.pop(cell, None)
        return card if card and card in table.unseen else self._chance.name(table, cell)


def pick(items: Sequence[T], chance: Random) -> T:
    # Python promises the same numbers in every version for `random`, and not for `choice`.
    return items[int(chance.random() * len(items))]


def shuffled(items: Iterable[T], chance: Random) -> list[T]:
    return sorted(items, key=lambda _: chance.random())


def likeliest(position: Position) -> str:
    """The guess that most unseen cards make right; of equals, the first."""
    return max(guesses(position), key=lambda move: len(right_cards(position, move)))


def choices_without_passes(position: Position) -> list[str]:
    """The open choices, less those that pass the turn, unless there is no other move."""
    guessed, offers = position.table.turn.guess, position.offers
    others = [name for name in offers if guessed or not offers[name].choice.ends_turn]
    return others if others or position.questions else list(offers)


def considered_choices(position: Position, chance: Random) -> list[str]:
    """The choices that a bot weighs."""
    if not position.offers:
        return []
    names = choices_without_passes(position) if chance.random() < GUESS_ANYWAY else position.offers
    # Shuffled, or of equal choices the first would always win, and one player get every gift.
    return shuffled(names, chance)


def default_move(position: Position, chance: Random) -> str:
    """What a rollout plays: the likeliest guess, or else any choice."""
    return (
        likeliest(position)
        if position.questions
        else pick(choices_without_passes(position), chance)
    )


class Rollouts:
    """Plays turns to their end by default moves, for as long as the work lasts."""

    def __init__(self, chance: Random, work: Work) -> None:
        self.chance, self.work = chance, work
        self._last_guess: tuple[Position, str] | None = None

    def default_move(self, position: Position) -> str:
        if not position.questions:
            return default_move(position, self.chance)
        if not self._last_guess or self._last_guess[0] is not position:
            self.work.judged(position, len(position.moves))
            self._last_guess = position, likeliest(position)
        return self._last_guess[1]

    def move_or_pass(self, position: Position) -> str:
        """The default move, unless the turn can be passed."""
        if position.questions and position.offers:
            passes = [name for name, offer in position.offers.items() if offer.choice.ends_turn]
            if passes and self.chance.random() >= GUESS_ANYWAY:
                return pick(passes, self.chance)
        return self.default_move(position)

    def after_turn(self, position: Position, move: str | None, dealer: Dealer) -> Position:
        """The position once a move, or the default one, is played and its turn is settled."""
        after = position if move is None else self.play(position, move, dealer)
        for _ in range(MOST_MOVES_IN_A_TURN):
            if after.table.turns > position.table.turns:
                break
            after = self.play(after, self.default_move(after), dealer)
        return after

    def after_turn_with(self, position: Position, move: str | None, card: Card) -> Position:
        """As `after_turn`, if the next card that is turned or drawn is this one."""
        cells = (None, *position.table.face_down)
        dealer = SampledDealer([(cell, card) for cell in cells], self.chance.random())
        return self.after_turn(position, move, dealer)

    def play(self, position: Position, move: str, dealer: Dealer) -> Position:
        after = imagine(position, move, dealer).position
        self.work.played(after)
        return after
