"""People, moves and cards for a game that is meant to reach a rule, however rare it is.

Nothing here knows what the words of a rule mean. A game favours whatever those words spell.
"""

from collections.abc import Callable, Iterator, Sequence, Set
from contextlib import suppress
from random import Random
from typing import TypeVar

from squares.configs.loader import Node
from squares.core import (
    Card,
    Cell,
    Outcome,
    Position,
    Rules,
    Setup,
    SquaresError,
    Step,
    Table,
    imagine,
    match_name,
    read_rank,
)
from squares.core.engine import judge
from squares.core.table import MAX_PLAYERS, clean_names, names_in
from squares.lab.bots import MOST_MOVES_IN_A_TURN, pick
from squares.lab.choices import ability_moves
from squares.lab.simulation import seat_names
from squares.lab.work import Work

RuleWords = frozenset[str]
LUCK = (None, False, True, None)
"""The starter's luck, game by game. Long streaks and high totals need it good, or bad."""

_FAVOUR = 30
_USING = 0.6
_TRIES_FOR_LUCK = 15

T = TypeVar("T")


def words_of(node: Node) -> RuleWords:
    """Every key and every value, as text in lower case."""
    return frozenset(word.lower() for word in _words(node))


def _words(node: Node) -> Iterator[str]:
    if isinstance(node.value, dict):
        for key, value in node.value.items():
            yield key
            yield from _words(value)
    elif isinstance(node.value, list):
        for item in node.value:
            yield from _words(item)
    else:
        yield from (str(item.value) for item in node.items())


def numbers_in(words: Set[str], digits: int = 3) -> list[int]:
    return sorted(int(word) for word in words if word.isdecimal() and len(word) <= digits)


def with_related(own: RuleWords, others: Sequence[RuleWords], names: Set[str]) -> list[RuleWords]:
    """A rule's words, alone and with those of rules that share one of the `names` with it.

    A rule that waits for a counter is reached by playing towards the rule that adds to it.
    """
    near = [each for each in others if each != own and each & own & names]
    if not near:
        return [own]
    joined = own.union(*near)
    further = joined.union(*(each for each in others if each & joined & names))
    return [own, *(own | each for each in near), further]


class TrialSeats:
    """The file's `players` if it has them, and else tables of several sizes."""

    def __init__(self, rules: Rules) -> None:
        self._fixed, self._fewest = bool(rules.players), max(2, rules.setup.fewest_players)
        self._everyone = list(rules.players or seat_names(self._fewest + 3))
        for name in names_in([variant.options for variant in rules.variants]):
            if len(self._everyone) < MAX_PLAYERS and not match_name(name, self._everyone):
                # An option may hold a name that no player could have.
                with suppress(SquaresError):
                    self._everyone += () if self._fixed else clean_names([name])

    def tables(self, words: Set[str], chance: Random, *, few: bool) -> list[list[str]]:
        """Players for one game, and others in case the rules refuse those. Anyone may start."""
        seats = self._everyone if self._fixed else self._some(words, chance, few)
        first = pick(range(len(seats)), chance)
        return [seats[first:] + seats[:first], self._everyone]

    def _some(self, words: Set[str], chance: Random, few: bool) -> list[str]:
        named = [name for name in self._everyone if match_name(name, words)]
        others = sorted(
            (n for n in self._everyone if n not in named), key=lambda _: chance.random()
        )
        count = self._fewest + pick([0, 0, 0, 2] if few else [0, 1, 2, 2, 3], chance)
        # Any number of a rule may be about seats or places, and so need a table of that size.
        large = [n for n in numbers_in(words) if self._fewest + 3 <= n <= MAX_PLAYERS]
        if large and not few and chance.random() < 0.5:
            count = pick(large, chance) + pick([0, 1], chance)
            others += [n for n in seat_names(count) if not match_name(n, self._everyone)]
        return (named + others[: max(1, count - len(named))])[:MAX_PLAYERS]


class Steering:
    """The mover and the dealer of one game. Each game has a style of its own."""

    def __init__(self, setup: Setup, words: Set[str], luck: bool | None, chance: Random) -> None:
        self._chance, self._words = chance, words
        self._luck = luck
        """Whether the starter's guesses should all be right, or wrong, as far as they can be."""
        self._luck_of_others = None if luck is None else pick([luck, not luck], chance)
        self._leanings = pick([(0,), (-1,), (0, 0, 0, 0, 1), (0, 1, 1)], chance)
        """Whether a favoured card or move is preferred (1), saved for later (-1) or neither (0)."""
        self._next_card: Card | None = None
        self._probing = False
        self.deal_from(setup)

    def deal_from(self, setup: Setup) -> None:
        """Choose the favoured cards of a round."""
        words, chance = self._words, self._chance
        ranks = set(map(read_rank, words))
        if chance.random() < 0.3:
            # A game of few ranks is full of ties, and of the widest gaps.
            ends = [end(setup.deck, key=setup.values.__getitem__) for end in (min, max)]
            ranks |= {pick([end, pick(setup.deck, chance)], chance).rank for end in ends}
        self._fits = {
            card: (card.rank in ranks or str(setup.values[card]) in words)
            + (card.suit in words or card.colour in words)
            + (card.lower() in words) * 2
            for card in setup.deck
        }

    def play_turn(self, position: Position, work: Work, *, probing: bool = False) -> list[Outcome]:
        """The moves of one turn. With `probing`, every favoured card and move is taken."""
        self._probing, outcomes = probing, []
        for _ in range(MOST_MOVES_IN_A_TURN):
            outcomes.append(imagine(position, self._move(position), self))
            position = outcomes[-1].position
            work.played(position)
            if not position.table.turn.begun:
                break
        self._probing = False
        return outcomes

    def ability(self, position: Position) -> str | None:
        """A move to make before this turn, if there is one and this game does not save it."""
        if not (moves := ability_moves(position)) or pick(self._leanings, self._chance) < 0:
            return None
        return self._any_move(moves) if self._chance.random() < _USING else None

    def _move(self, position: Position) -> str:
        """A legal move. For a guess, the card that it will turn is chosen with it."""
        starts = position.player == position.table.players[0]
        luck = None if self._probing else self._luck if starts else self._luck_of_others
        for _ in range(_TRIES_FOR_LUCK):
            move = self._any_move(position.moves)
            if move in position.offers:
                self._next_card = None
                break
            card = self._next_card = self._any_card(position.table)
            if luck is None or luck == judge(position, position.move(move), card).correct:
                break
        return move

    def hear(self, step: Step) -> None:
        pass

    def name(self, table: Table, cell: Cell | None) -> Card:
        card, self._next_card = self._next_card, None
        return card or self._any_card(table)

    def _any_move(self, moves: Sequence[str]) -> str:
        return self._one_of(moves, lambda move: len(self._words & _words_of_move(move)))

    def _any_card(self, table: Table) -> Card:
        return self._one_of(table.unseen, self._fits.__getitem__)

    def _one_of(self, items: Sequence[T], fit: Callable[[T], int]) -> T:
        leaning = 1 if self._probing else pick(self._leanings, self._chance)
        if not leaning:
            return pick(items, self._chance)
        return self._chance.choices(items, [_FAVOUR ** (leaning * fit(each)) for each in items])[0]


def _words_of_move(move: str) -> set[str]:
    """Its words, and all that follows the first, which is one name in "use Last orders"."""
    return {*move.lower().split(), move.lower().partition(" ")[2]}
