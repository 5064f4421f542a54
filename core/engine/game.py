"""A game: the current position, the earlier ones for undo, and the seed."""

import os
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from squares.core.engine.card_mover import CardMover
from squares.core.engine.dealers import Chance, Dealer, Stack, Stacked
from squares.core.engine.notation import read_move
from squares.core.engine.opening import Counts, carried_over, empty_table, opening, with_counts
from squares.core.engine.position import Position, position_of
from squares.core.engine.result import result_of
from squares.core.engine.rules import Rules
from squares.core.engine.scoring import BY_HAND
from squares.core.engine.seats import (
    next_player,
    protected_by_the_rules,
    reseated,
    with_protections,
)
from squares.core.engine.settling import settle_moment, settle_outside_a_turn
from squares.core.engine.turn import KNOCKOUT, Outcome, ended, play
from squares.core.errors import IllegalMoveError, NotYourMoveError, SquaresError
from squares.core.plugins import MAX_AMOUNT
from squares.core.table import (
    NOTHING,
    UNPROTECTED,
    Bill,
    Card,
    Protection,
    Result,
    Settlement,
    Sips,
    Table,
    read_cards,
)
from squares.core.table.names import clean_names, player_named, spelt_as
from squares.core.words import one_line, quoted

MAX_BOOKED = 1000
MAX_REASON = 200


class _Past(NamedTuple):
    """A move, and how things stood before it."""

    move: str
    table: Table
    stack: Stack


class Game:
    """One game. Every method either does all that it says, or raises and changes nothing.

    `deck` names the top of the deck, and `board` starts from a picture of a game in progress.
    `totals` holds what players have drunk in that game, and `earlier` in earlier rounds. A
    `dealer` names the opening cards in the place of chance. `previous`, the table of the round
    before, hands on its kept counters and people's protections. `counters` and `protections` set
    those by name, and `sober` is short for a protection that makes someone sober.
    """

    def __init__(
        self,
        rules: Rules,
        players: Iterable[str] = ("North", "East"),
        *,
        seed: int | str | None = None,
        deck: str | Iterable[str] | None = None,
        board: str | None = None,
        earlier: Mapping[str, int] | None = None,
        dealer: Dealer | None = None,
        round: int = 1,
        totals: Mapping[str, int] | None = None,
        previous: Table | None = None,
        counters: Counts | None = None,
        sober: Iterable[str] = (),
        protections: Mapping[str, Protection] | None = None,
    ) -> None:
        self.rules = rules
        self._seed = os.urandom(16).hex() if seed is None else seed
        self.booked = Settlement(NOTHING)
        """What the latest booking came to, with what the rules said about it."""
        self._ticks = 0
        self._past: list[_Past] = []
        table = empty_table(rules, clean_names(players), totals or {}, earlier or {}, round)
        table = carried_over(table, previous) if previous else table
        table = with_counts(table, counters) if counters else table
        table = with_protections(table, protections) if protections else table
        table = _welcomed(table, table.players)
        for name in sober:
            name = player_named(name, table.players)
            table = with_protections(table, {name: _protection(table, name)._replace(sober=True)})
        self.notices = list(rules.hooks.check_players.gather(table))
        """What the rules have to say about these players."""
        top = read_cards(deck) if isinstance(deck, str) else tuple(map(Card.read, deck or ()))
        table, steps, self._stack = opening(table, top, board)
        mover = CardMover(dealer := self._dealer(dealer))
        table, start = settle_moment(rules.hooks, rules.hooks.on_start, mover.do(table, steps))
        self.position = position_of(rules, table._replace(at_start=start) if start else table)
        self._move_on(dealer)
        self.opening = mover.shown
        """The cards that were dealt face-up."""

    @property
    def table(self) -> Table:
        return self.position.table

    @property
    def player(self) -> str | None:
        """Who must move, or None when the game is over."""
        return self.position.player

    @property
    def moves(self) -> tuple[str, ...]:
        """The legal moves, as they are typed."""
        return self.position.moves

    @property
    def totals(self) -> dict[str, int]:
        return dict(self.table.totals)

    @property
    def over(self) -> bool:
        return self.position.player is None

    @property
    def result(self) -> Result:
        """Who won or, while the game goes on, who would if it ended now."""
        return result_of(self.rules, self.table)

    def play(self, move: str, *, dealer: Dealer | None = None, by: str | None = None) -> Outcome:
        """Play a move as a person would type it.

        A `dealer` names its cards in place of chance. With `by`, it must be that player's move.
        """
        before, dealer = self.position, self._dealer(dealer)
        read = read_move(before, move)
        if by is not None:
            mover = read.use.player if read.use else before.player
            if spelt_as(by, before.table.players) != mover:
                raise NotYourMoveError(f"It is not your move: it is {mover}'s.")
        outcome = play(before, read, dealer)
        self._past.append(_Past(outcome.move, before.table, self._stack))
        self.position = outcome.position
        if not read.use:
            self._move_on(dealer)
        return outcome

    def end(self, reason: str) -> None:
        """End the game now. A turn that is not settled costs nothing. `undo` calls this "end"."""
        if self.over:
            raise IllegalMoveError("The game is over.")
        self._step("end", self._ended(self.table, reason or "ended"))

    def book(self, name: str, sips: int, reason: str = "") -> Bill:
        """Charge sips that only the table can see. `undo` calls this "drink NAME N"."""
        table, name = self.table, player_named(name, self.table.players)
        if not 1 <= sips <= MAX_BOOKED:
            raise SquaresError(f"book from 1 to {MAX_BOOKED:,} {self.rules.unit} at a time.")
        if len(reason) > MAX_REASON:
            raise SquaresError(f"a reason has at most {MAX_REASON} characters.")
        booked = Sips(name, sips, one_line(reason).strip() or "what the table saw")
        table = table._replace(when_turned=table.at_guess)
        table, settled = settle_outside_a_turn(self.rules.hooks, table, table, [(BY_HAND, booked)])
        self._step(f"drink {name} {sips}", table)
        self.booked = settled
        return settled.bill

    def protect(self, name: str, protection: Protection) -> None:
        """Set all that protects a person, who need not be seated. `undo` leaves it as it is."""
        check_limit(protection.limit)
        table = with_protections(self.table, {spelt_as(name, self.table.totals): protection})
        self.position = position_of(self.rules, table)

    def make_sober(self, name: str, sober: bool = True) -> str:
        """Make a player sober, or let them drink again. Returns the name as used."""
        name = player_named(name, tuple(self.table.totals))
        self.protect(name, _protection(self.table, name)._replace(sober=sober))
        return name

    def set_limit(self, name: str, limit: int | None) -> str:
        """Give a player a limit for the evening, or lift it with None. Returns the name as used."""
        name = player_named(name, tuple(self.table.totals))
        self.protect(name, _protection(self.table, name)._replace(limit=limit))
        return name

    def would_undo(self, moves: int = 1) -> list[str]:
        """The moves that `undo` would take back, which can be more than were asked for."""
        kept = len(self._past) - moves
        if moves < 1 or kept < 0:
            raise IllegalMoveError("There is no move to take back.")
        # A half-played turn may name someone who has left, so all of that turn is taken back.
        if self._past[kept].table.players != self.table.players:
            while self._past[kept].table.turn.begun:
                kept -= 1
        return [past.move for past in self._past[kept:]]

    def undo(self, moves: int = 1) -> list[str]:
        """Take back moves, and return them. Whoever has joined or left since stays so."""
        now, undone = self.table, self.would_undo(moves)
        _, table, stack = self._past[-len(undone)]
        left_since = now.missed.intersection(table.players)
        table = table._replace(protections=now.protections, missed=table.missed | left_since)
        self.position = self._with_these_seats(reseated(table, now.totals, now.players))
        del self._past[-len(undone) :]
        self._stack = stack
        self._ticks += 1
        return undone

    def join(self, name: str) -> str:
        """Seat a player, after the last one or in their old seat. Returns the name as used."""
        table = self._between_turns()
        name = spelt_as(name, {**table.earlier, **table.totals})
        if name in table.players:
            raise SquaresError(f"{quoted(name)} is already playing.")
        table = reseated(table, [*table.totals, name], (*table.players, name))
        self._seat(_welcomed(table, [name]))
        return name

    def leave(self, name: str) -> str:
        """Let a player go, which can end the round. Their total stays. Returns the name as used."""
        table = self._between_turns()
        name = player_named(name, table.players)
        if table.turn.player == name:
            table = table._replace(
                turn=table.turn._replace(player=next_player(self.rules.hooks, table))
            )
        staying = clean_names(player for player in table.players if player != name)
        self._seat(reseated(table, table.totals, staying))
        return name

    def reseat(
        self, seats: Iterable[str], playing: Iterable[str], missed: Iterable[str] = ()
    ) -> None:
        """Seat people as `undo` does. Those in `missed` left in between, and came back."""
        table = self._between_turns()
        self._seat(reseated(table._replace(missed=table.missed.union(missed)), seats, playing))

    def _step(self, name: str, table: Table) -> None:
        """Go to a new table without turning a card, in a step that `undo` can take back."""
        before, self.position = self.table, position_of(self.rules, table)
        self._past.append(_Past(name, before, self._stack))

    def _dealer(self, dealer: Dealer | None) -> Dealer:
        dealer = dealer or Chance(f"{self._seed}/{self._ticks}")
        return Stacked(self._stack, dealer) if self._stack.lying or self._stack.top else dealer

    def _move_on(self, dealer: Dealer) -> None:
        """Note that the dealer's cards are used, so that the next move gets other ones."""
        if isinstance(dealer, Stacked):
            self._stack = dealer.stack
        self._ticks += 1

    def _between_turns(self) -> Table:
        if self.table.turn.begun:
            raise IllegalMoveError(
                f"People join and leave between turns. Wait until {self.player} has moved."
            )
        return self.table

    def _seat(self, table: Table) -> None:
        notices = list(self.rules.hooks.check_players.gather(table))
        self.notices, self.position = notices, self._with_these_seats(table)

    def _with_these_seats(self, table: Table) -> Position:
        """The position after people came or went, which may have left only one player in."""
        if table.knocked_out and not table.ending:
            table = self._ended(table, KNOCKOUT)
        return position_of(self.rules, table)

    def _ended(self, table: Table, reason: str) -> Table:
        """End the round outside a turn. The rules for the end are told who had the last one."""
        player = table.turn.player
        before = (past.turn.player for _, past, _ in self._past[::-1] if past.turns < table.turns)
        last = next(before, player)
        last_turn = table._replace(turn=table.turn.fresh(last if last in table.players else player))
        return ended(self.rules, last_turn, player, reason)


def check_limit(limit: int | None) -> None:
    """Refuse what cannot be a personal limit."""
    if limit is not None and (type(limit) is not int or not 0 <= limit <= MAX_AMOUNT):
        raise SquaresError(f"a limit is a whole number from 0 to {MAX_AMOUNT:,}.")


def _protection(table: Table, name: str) -> Protection:
    return table.protections.get(name, UNPROTECTED)


def _welcomed(table: Table, people: Iterable[str]) -> Table:
    """The rules protect people when they first sit down. After that, their own word holds."""
    return protected_by_the_rules(table, [name for name in people if name not in table.protections])
