"""What everyone at the table knows. No hidden card is here, and nothing can be changed."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from squares.core.errors import SquaresError
from squares.core.table.board import Cell
from squares.core.table.cards import Card
from squares.core.table.effects import (
    AddTo,
    Begin,
    Change,
    Effect,
    GiveRole,
    Mate,
    Out,
    Reverse,
    Settlement,
    SetTo,
    Skip,
    Use,
)
from squares.core.table.questions import Choice, Question
from squares.core.table.setup import MAX_COUNT, Protection, Setup
from squares.core.table.sips import Cap, Result
from squares.core.words import suggestion

_NO_PLANS: Mapping[str, Any] = MappingProxyType({})


class Guess(NamedTuple):
    """A guess that has been judged."""

    player: str
    cell: Cell
    question: Question
    said: str
    card: Card
    correct: bool
    tie: bool


class Answer(NamedTuple):
    """How a player answered a variant's decision, and the cards that the choice drew."""

    variant: str
    decision: str
    player: str
    drawn: tuple[Card, ...]
    offered: Choice
    after_guess: bool

    @property
    def choice(self) -> str:
        return self.offered.name


class Turn(NamedTuple):
    """The turn so far. `guess` is None before the card is turned, and in a turn that is passed."""

    player: str
    guess: Guess | None = None
    answers: tuple[Answer, ...] = ()
    plans: Mapping[str, Any] = _NO_PLANS
    """What each variant's hook `plan` made of the turn so far. Empty before its first move."""
    skips: int = 0
    """How many players are passed over when this turn ends."""
    used: tuple[Use, ...] = ()
    """The abilities that have been used since the last turn."""
    variant_names: frozenset[str] = frozenset()
    """Every variant that could be in play, so that `answer` can tell a misspelt name."""

    def fresh(self, player: str) -> "Turn":
        """A turn of this player in which nothing has happened."""
        return Turn(player, None, (), _NO_PLANS, 0, (), self.variant_names)

    @property
    def begun(self) -> bool:
        """A move of this turn has been played."""
        return bool(self.guess or self.answers)

    @property
    def passed(self) -> bool:
        """A choice has ended this turn."""
        return bool(self.answers) and self.answers[-1].offered.ends_turn

    @property
    def right(self) -> bool:
        """There was a guess, and it was right."""
        return self.guess is not None and self.guess.correct

    @property
    def wrong(self) -> bool:
        """There was a guess, and it was wrong."""
        return self.guess is not None and not self.guess.correct

    def answer(self, variant: str, decision: str | None = None) -> Answer | None:
        """The last answer that a variant got in this turn, or that to one of its decisions."""
        for answer in reversed(self.answers):
            if answer.variant == variant and decision in (None, answer.decision):
                return answer
        if self.variant_names and variant not in self.variant_names:
            advice = suggestion(variant, sorted(self.variant_names))
            raise SquaresError(f'there is no variant "{variant}". {advice}')
        return None


class Table(NamedTuple):
    """The whole state of a game."""

    setup: Setup
    face_up: MappingProxyType[Cell, Card]
    face_down: tuple[Cell, ...]
    discards: tuple[Card, ...]
    unseen: tuple[Card, ...]
    """The stock and the face-down cards, in the order of a new deck."""
    players: tuple[str, ...]
    """Who is playing now, in the order of their seats."""
    totals: MappingProxyType[str, int]
    """Sips in this game, also of those who left."""
    earlier: Mapping[str, int]
    """Sips in the earlier rounds of the evening."""
    turn: Turn
    turns: int
    """How many turns have been settled."""
    memory: Mapping[str, Any]
    ending: str | None
    """Why the game is over, or None while it goes on."""
    round: int = 1
    result: Result | None = None
    """Settled when the game ends."""
    scored: MappingProxyType[str, int] = MappingProxyType({})
    """What players have scored beyond their totals."""
    starters: tuple[str, ...] = ()
    """Who was there at the deal."""
    had_turn: frozenset[str] = frozenset()
    compared: Mapping[Cell, tuple[Cell, ...]] | None = None
    """The neighbours that count in this turn, if a variant has a say in that."""
    when_turned: "Table | None" = None
    """The value of `at_guess`, kept from the moment that the table changes after the guess."""
    counts: Mapping[tuple[str, str | None], int] = MappingProxyType({})
    """The counters that have been changed, by name and owner. Read them with `counter`."""
    out: Mapping[str, int] = MappingProxyType({})
    """Who is out, each with the number of the turn that put them out."""
    missed: frozenset[str] = frozenset()
    """Who left before the end, or joined after everyone had had a turn."""
    protections: Mapping[str, Protection] = MappingProxyType({})
    """Who is sober or has a personal limit. People who are not at the table can be here too."""
    spared: MappingProxyType[str, int] = MappingProxyType({})
    """The part of `scored` that players would have drunk, were they not sober or at a limit."""
    direction: int = 1
    """1 while play follows the order of the seats, and -1 while it runs backwards."""
    mates: tuple[tuple[str, ...], ...] = ()
    """The groups of people who are mates in this round."""
    at_start: Settlement | None = None
    at_end: Settlement | None = None

    @property
    def scores(self) -> dict[str, int]:
        """What the standings go by: each total, and what was scored but not drunk."""
        return {name: total + self.scored.get(name, 0) for name, total in self.totals.items()}

    @property
    def at_guess(self) -> "Table | None":
        """The table just after this turn's card was turned, or None if there is no such card."""
        return self.when_turned or (self if self.turn.guess else None)

    @property
    def stock(self) -> int:
        """How many cards are in the stock."""
        return len(self.unseen) - len(self.face_down)

    @property
    def still_in(self) -> tuple[str, ...]:
        """The players who are not out."""
        return tuple(player for player in self.players if player not in self.out)

    @property
    def knocked_out(self) -> bool:
        """Someone is out, and at most one player is still in who has not missed the round."""
        return bool(self.out) and len(set(self.still_in) - self.missed) < 2

    @property
    def counters(self) -> dict[str, int | dict[str, int]]:
        """Every counter by name: the table's value, or each player's."""
        return {
            name: {p: self.counter(name, p) for p in self.players}
            if counter.each
            else self.counter(name)
            for name, counter in self.setup.counters.items()
        }

    def counter(self, name: str, player: str | None = None) -> int:
        """A counter of the table, or a player's: by default that of whoever has the turn."""
        return self.counts.get(self._key(name, player), self.setup.counters[name].start)

    def holders(self, role: str) -> tuple[str, ...]:
        """The players who hold a role."""
        return tuple(player for player in self.players if self.counter(role, player))

    def evening_cap(self, player: str, limit: int) -> Cap:
        """The cap that keeps what a player drinks in the whole evening within a limit."""
        left = max(0, limit - self.earlier.get(player, 0) - self.totals[player])
        return Cap(player, left, f"the limit of {limit} an evening", scores=True)

    def mates_of(self, player: str) -> tuple[str, ...]:
        """A player's mates who are playing, in the order of their seats."""
        group = next((group for group in self.mates if player in group), ())
        return tuple(other for other in self.players if other in group and other != player)

    def with_effects(self, effects: Iterable[Effect]) -> "Table":
        """The table after those of the effects that change it. Sips and sentences do not."""
        table = self
        for effect in effects:
            if isinstance(effect, Change):
                table = table._with_change(effect)
        return table

    def _with_change(self, change: Change) -> "Table":
        match change:
            case SetTo(name, value, player):
                return self._with_count(name, player, value)
            case AddTo(name, amount, player):
                return self._with_count(name, player, self.counter(name, player) + amount)
            case GiveRole(role, players):
                counts = {key: value for key, value in self.counts.items() if key[0] != role}
                counts |= {(role, player): 1 for player in players}
                return self._replace(counts=MappingProxyType(counts))
            case Out(player):
                out = {**self.out, player: self.out.get(player, self.turns + 1)}
                return self._replace(out=MappingProxyType(out))
            case Begin(player):
                return self._replace(turn=self.turn.fresh(player))
            case Reverse():
                return self._replace(direction=-self.direction)
            case Skip():
                return self._replace(turn=self.turn._replace(skips=self.turn.skips + 1))
            case Mate(player, other):
                return self if player == other else self._with_mates({player, other})

    def _with_count(self, name: str, player: str | None, value: int) -> "Table":
        counts = {**self.counts, self._key(name, player): min(max(value, 0), MAX_COUNT)}
        return self._replace(counts=MappingProxyType(counts))

    def _with_mates(self, pair: set[str]) -> "Table":
        apart = [group for group in self.mates if pair.isdisjoint(group)]
        members = pair.union(*(group for group in self.mates if group not in apart))
        return self._replace(mates=(*apart, tuple(name for name in self.totals if name in members)))

    def _key(self, name: str, player: str | None) -> tuple[str, str | None]:
        return name, (player or self.turn.player) if self.setup.counters[name].each else None

    def value(self, card: Card) -> int:
        """What a card is worth under these rules."""
        return self.setup.values[card]

    def beside(self, cell: Cell) -> list[Card]:
        """The face-up cards next to a cell that count for its guess, in reading order."""
        face_up, others = self.face_up, self.setup.neighbours[cell]
        if self.compared:
            others = self.compared.get(cell, others)
        return [face_up[other] for other in others if other in face_up]

    def group(self, cell: Cell) -> tuple[Cell, ...]:
        """A cell and every face-up card connected to it, in reading order."""
        face_up, neighbours = self.face_up, self.setup.neighbours
        found, reached = {cell}, [cell]
        for each in reached:
            for other in neighbours[each]:
                if other not in found and other in face_up:
                    found.add(other)
                    reached.append(other)
        return tuple(filter(found.__contains__, self.setup.board.cells))

    def after(self, player: str, seats: int = 1) -> str:
        """Who sits so many seats after a player; -1 is the previous player."""
        return self.players[(self.players.index(player) + seats) % len(self.players)]

    def next_in(self, player: str) -> str:
        """The first player after this one, in the direction of play, who is not out."""
        seats = (self.after(player, self.direction * n) for n in range(1, len(self.players)))
        return next((other for other in seats if other not in self.out), player)
