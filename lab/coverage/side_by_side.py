"""Two sets of rules, played with the same people, cards and moves until they differ."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

from squares.core import (
    Game,
    Outcome,
    Position,
    RuleError,
    Rules,
    Settlement,
    SquaresError,
    Table,
    Told,
    imagine,
    match_name,
    result_of,
)
from squares.core.engine import ended, position_of, reseated
from squares.core.table import NOTHING
from squares.evening import evening_totals
from squares.lab.bots import pick
from squares.lab.choices import ability_moves
from squares.lab.coverage.steering import LUCK, RuleWords, Steering, TrialSeats, numbers_in
from squares.lab.rulings import Ruling, trace
from squares.lab.simulation import seat_names
from squares.lab.work import TooMuchWorkError, Work

_TURNS, _LONG_TURNS, _MOST_TURNS = 24, 60, 300
_MOST_ROUNDS = 25
_Observed = dict[str, object]
"""What a player could notice, each thing under its name in words.

That leaves out who charged an amount, the order of lines, and counters that no screen shows.
"""


class _Pair(NamedTuple):
    """The same moment of a game, under each set of rules."""

    ours: Position
    theirs: Position


class _DifferenceError(Exception):
    def __init__(self, what: str) -> None:
        self.what = what


@dataclass(eq=False)
class Trial:
    """Looks for a difference between two sets of rules. Each game is steered by one of `hints`."""

    rules: Rules
    other: Rules
    hints: Sequence[RuleWords]
    seating: TrialSeats
    choices_count: bool = True
    """Whether a choice that only `rules` offer is a difference in itself, whatever it does."""
    goal: tuple[str, str] | None = None
    """A variant and a rule of it. With one, the trial is also done once that rule has run."""

    dealt: int = 0
    """How many games were tried."""
    games: int = 0
    """How many of those games went the same way to their end."""
    applied: set[tuple[str, str]] = field(default_factory=set)
    """The named rules that have run."""
    difference: str | None = None
    """What differed first, in words."""
    rulings: tuple[list[Ruling], list[Ruling]] = ([], [])
    """What the variants answered in the last turn, under each set of rules."""

    @property
    def done(self) -> bool:
        return bool(self.difference) or self.goal in self.applied

    def play(self, work: Work) -> None:
        """One game, which is the same on every run. A fault under the first rules is raised."""
        number = self.dealt
        self.dealt += 1
        try:
            self.games += self._game(number, work)
        except _DifferenceError as difference:
            self.difference = difference.what

    def _game(self, number: int, work: Work) -> bool:
        """Play the game with this number. Returns whether it could be dealt."""
        chance, luck = Random(number), LUCK[number % len(LUCK)]
        words = pick(self.hints, chance)
        numbers = numbers_in(words)
        round = max(1, pick([1, 1, 1, 2, 3, *numbers], chance)) if number else 1
        rounds, turns = self._length(number, max(numbers, default=0))
        for players in self.seating.tables(words, chance, few=luck is not None):
            earlier = {name: pick(range(12), chance) for name in players if round > 1}
            with suppress(RuleError):
                steering = Steering(self.rules.setup_in(round), words, luck, chance)
                pair = self._deal(players, steering, work, round=round, earlier=earlier)
                break
        else:
            return False
        if number % 5 == 2:
            pair = self._turns(pair, steering, pick(range(6), chance), work)
            pair = self._join(pair, work) if pair.ours.player else pair
        pair = self._round(pair, steering, turns, work)
        for later in range(round + 1, round + rounds):
            players, table = [*players[1:], players[0]], pair.ours.table
            try:
                steering.deal_from(self.rules.setup_in(later))
                pair = self._deal(
                    players, steering, work, pair, round=later, earlier=evening_totals(table)
                )
            except RuleError:
                break
            pair = self._round(pair, steering, _LONG_TURNS // 4, work)
        return True

    def _length(self, number: int, highest: int) -> tuple[int, int]:
        """How many rounds, and how many turns in the first. Only some games need to be long."""
        keeps = any(counter.keep for counter in self.rules.setup.counters.values())
        rounds = min(3 + 3 * highest, _MOST_ROUNDS) if keeps and number % 5 == 4 else 1
        return rounds, min(_LONG_TURNS + highest, _MOST_TURNS) if number % 7 == 6 else _TURNS

    def _deal(
        self,
        players: Sequence[str],
        steering: Steering,
        work: Work,
        last: _Pair | None = None,
        **evening: Any,
    ) -> _Pair:
        ours, theirs = (last.ours.table, last.theirs.table) if last else (None, None)
        with self._our_side():
            game = Game(self.rules, players, dealer=steering, previous=ours, **evening)
        for _ in game.table.setup.board.cells:
            work.played(game.position)
        self._note(game.table)
        with self._their_side("the deal"):
            other = Game(self.other, players, dealer=Told(game.opening), previous=theirs, **evening)
        _compare(_seen_opening(game), _seen_opening(other))
        return self._same_choices(_Pair(game.position, other.position))

    def _round(self, pair: _Pair, steering: Steering, turns: int, work: Work) -> _Pair:
        pair = self._turns(pair, steering, turns, work)
        return self._stop(pair, work) if pair.ours.player else pair

    def _turns(self, pair: _Pair, steering: Steering, turns: int, work: Work) -> _Pair:
        for number in range(turns):
            if pair.ours.player is None:
                break
            # Side lines try a stop and the favoured cards, and leave the game as it is.
            if (number + self.dealt) % 4 == 0:
                self._stop(pair, work)
            self._turn(pair, steering, work, probing=True)
            pair = self._turn(self._use_ability(pair, steering, work), steering, work)
        return pair

    def _join(self, pair: _Pair, work: Work) -> _Pair:
        """Someone sits down in mid-round, unless the rules refuse that."""
        people = pair.ours.table.totals
        name = next(each for each in seat_names(len(people) + 1) if not match_name(each, people))
        try:
            with self._our_side():
                ours = _joined(pair.ours, name)
        except RuleError:
            return pair
        work.played(ours)
        with self._their_side("who may play"):
            return _Pair(ours, _joined(pair.theirs, name))

    def _use_ability(self, pair: _Pair, steering: Steering, work: Work) -> _Pair:
        """Perhaps someone uses an ability. Where the other rules lack it, nothing happens."""
        if not (move := steering.ability(pair.ours)):
            return pair
        with self._our_side():
            ours = imagine(pair.ours, move, steering)
        work.played(ours.position)
        self.applied.update(ours.applied)
        theirs = ours._replace(settlement=Settlement(NOTHING), position=pair.theirs)
        if move in ability_moves(pair.theirs):
            with self._their_side("the choices"):
                theirs = imagine(pair.theirs, move, steering)
        _compare(_seen_turn([ours]), _seen_turn([theirs]))
        return _Pair(ours.position, theirs.position)

    def _stop(self, pair: _Pair, work: Work) -> _Pair:
        with self._our_side():
            ours = _stopped(pair.ours)
        work.played(ours)
        self._note(ours.table)
        with self._their_side("the end of a round"):
            theirs = _stopped(pair.theirs)
        _compare(_seen_position(ours), _seen_position(theirs))
        return _Pair(ours, theirs)

    def _turn(self, pair: _Pair, steering: Steering, work: Work, probing: bool = False) -> _Pair:
        with self._our_side():
            ours = steering.play_turn(pair.ours, work, probing=probing)
        self.applied.update(ours[-1].applied)
        self._note(ours[-1].position.table)
        with self._their_side("the cards"):
            theirs = list(self._repeat(pair, ours, work))
        if not theirs:  # Ours was a choice that ends the turn.
            raise _DifferenceError("whose turn it is")
        _compare(_seen_turn(ours), _seen_turn(theirs))
        return self._same_choices(_Pair(ours[-1].position, theirs[-1].position))

    def _repeat(self, pair: _Pair, ours: list[Outcome], work: Work) -> Iterator[Outcome]:
        """The same moves and cards under the other rules, but for choices that they lack."""
        dealer, turns = Told(card for each in ours for card in each.shown), pair.ours.table.turns
        for outcome in ours:
            settled = pair.theirs.table.turns > turns
            if outcome.answer and (settled or not _offered_alike(pair, outcome.move)):
                if self.choices_count:
                    raise _DifferenceError("the choices")
                pair = pair._replace(ours=outcome.position)
                continue
            if outcome.move not in pair.theirs.moves or settled:
                raise _DifferenceError("the choices" if pair.theirs.offers else "the questions")
            yield (other := imagine(pair.theirs, outcome.move, dealer))
            work.played(other.position)
            pair = _Pair(outcome.position, other.position)
            if self.choices_count and all(each.table.turn.begun for each in pair):
                _compare(_seen_turn([outcome]), _seen_turn([other]))
                self._same_choices(pair)

    def _same_choices(self, pair: _Pair) -> _Pair:
        ours, theirs = map(_open_choices, pair)
        if theirs - ours or (self.choices_count and ours - theirs):
            raise _DifferenceError("the choices")
        return pair

    def _note(self, table: Table) -> None:
        for moment in (table.at_start, table.at_end):
            self.applied.update(moment.applied if moment else ())

    @contextmanager
    def _our_side(self) -> Iterator[None]:
        with trace() as rulings:
            self.rulings = rulings, []
            yield

    @contextmanager
    def _their_side(self, what: str) -> Iterator[None]:
        """If the other rules cannot follow, they differ in `what`."""
        try:
            with trace() as rulings:
                self.rulings = self.rulings[0], rulings
                yield
        except SquaresError:
            raise _DifferenceError(what) from None


def search(trials: Collection[Trial], goals: Iterable[int], rules: Rules, seconds: float) -> None:
    """Bring the trials up to each number of games in turn, within so many seconds of work."""
    if not trials:
        return
    work = Work(rules, seconds)
    with suppress(TooMuchWorkError):
        for goal in goals:
            for trial in trials:
                while not trial.done and trial.games < goal and trial.dealt < 2 * goal:
                    trial.play(work)


def _offered_alike(pair: _Pair, move: str) -> bool:
    return (move, pair.ours.offers[move].decision.prompt) in _open_choices(pair.theirs)


def _joined(position: Position, name: str) -> Position:
    rules, table = position.rules, position.table
    table = reseated(table, [*table.totals, name], [*table.players, name])
    rules.hooks.check_players.gather(table)
    return position_of(rules, table)


def _stopped(position: Position) -> Position:
    rules, table = position.rules, position.table
    return position_of(rules, ended(rules, table, table.turn.player, "stopped"))


def _compare(ours: _Observed, theirs: _Observed) -> None:
    if ours != theirs:
        raise _DifferenceError(next(what for what in ours if ours[what] != theirs[what]))


def _seen_opening(game: Game) -> _Observed:
    setup = game.table.setup
    return {
        "the board": (setup.board, setup.neighbours),
        "the deck": setup.values,
        "who may play": (setup.fewest_players, sorted(game.notices)),
        "the start of a round": _settlement(game.table.at_start),
        **_seen_position(game.position),
    }


def _seen_turn(outcomes: Sequence[Outcome]) -> _Observed:
    """What the moves of a turn came to."""
    guess, last = next((each.guess for each in outcomes if each.guess), None), outcomes[-1]
    return {
        "whether a guess is right": guess and (guess.correct, guess.tie),
        "what a turn costs": last.bill.sips,
        "the cards": [card for each in outcomes for card in each.shown],
        "what is said": sorted(last.says),
        **_seen_position(last.position),
    }


def _seen_position(position: Position) -> _Observed:
    table = position.table
    shown = [name for name, counter in table.setup.counters.items() if counter.show]
    counters = table.counters if shown else {}
    return {
        "when the game ends": table.ending,
        "the end of a round": _settlement(table.at_end),
        "the scores": table.scores,
        "the cards on the board": (table.face_up, table.face_down, len(table.unseen)),
        "who is out": table.out,
        "who are mates": table.mates,
        "the counters": {name: counters[name] for name in shown},
        "whose turn it is": (position.player, table.turns),
        "the questions": position.questions,
        "who wins": table.result and _result(position),
        "what the screen shows": (sorted(position.status), position.sober),
    }


def _open_choices(position: Position) -> set[tuple[str, str]]:
    """Each choice that is open, with its question, and each move that can be made at any time."""
    choices = {(name, offer.decision.prompt) for name, offer in position.offers.items()}
    return choices | {(move, "") for move in ability_moves(position)}


def _settlement(moment: Settlement | None) -> object:
    return (moment.bill.sips, sorted(moment.says)) if moment else ({}, [])


def _result(position: Position) -> object:
    result = result_of(position.rules, position.table)
    rows = {row.player: (row.place, row.score, row.team) for row in result.standings}
    return result.winners, rows
