"""What simulated games add up to."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from squares.lab.simulation.estimates import Estimate, Tally


class WorstTurn(NamedTuple):
    """The most that one player took in one turn. Games and turns count from 1."""

    sips: int
    player: str
    game: int
    turn: int


class Result(NamedTuple):
    """One simulated game."""

    game: int
    ending: str | None
    """None if it was stopped unfinished."""
    turns: int
    guesses: int
    correct: int
    sips_by_seat: Mapping[str, int]
    sips_by_rule: Mapping[str, int]
    """For each variant. One that waives sips has a negative share."""
    worst_turn: WorstTurn | None

    @property
    def sips(self) -> int:
        """All players together."""
        return sum(self.sips_by_seat.values())


class Report(NamedTuple):
    """Figures per game. An unfinished game counts as far as it got."""

    games: int
    unfinished: int
    endings: dict[str, int]
    correct_rate: Estimate
    turns: Estimate
    sips: Estimate
    sips_by_seat: dict[str, Estimate]
    first_seat_extra: Estimate
    """What the first seat takes beyond the mean of the others."""
    sips_by_rule: dict[str, Estimate]
    worst_turn: WorstTurn | None
    games_by_turns: dict[int, int]
    games_by_sips: dict[int, int]


class Totals:
    """A report in the making. It keeps no game, so its size does not grow with their number."""

    def __init__(self) -> None:
        self.games = 0
        self._endings: Counter[str] = Counter()
        self._correct, self._turns, self._sips = Tally(0, 1), Tally(0), Tally(0)
        self._seats: defaultdict[str, Tally] = defaultdict(lambda: Tally(0))
        self._rules: defaultdict[str, Tally] = defaultdict(Tally)
        self._first_seat = Tally()
        self._worst: WorstTurn | None = None
        self._by_turns: Counter[int] = Counter()
        self._by_sips: Counter[int] = Counter()

    def add(self, result: Result) -> None:
        self.games += 1
        if result.ending:
            self._endings[result.ending] += 1
        self._correct.add(result.correct, per=result.guesses)
        self._turns.add(result.turns)
        self._sips.add(result.sips)
        for player, sips in result.sips_by_seat.items():
            self._seats[player].add(sips)
        for variant, sips in result.sips_by_rule.items():
            self._rules[variant].add(sips)
        first, *others = result.sips_by_seat.values()
        self._first_seat.add(first * len(others) - sum(others), per=len(others))
        self._worst = worse(self._worst, result.worst_turn)
        self._by_turns[result.turns] += 1
        self._by_sips[result.sips] += 1

    def report(self) -> Report:
        rules = {variant: tally.estimate() for variant, tally in self._rules.items()}
        return Report(
            games=self.games,
            unfinished=self.games - self._endings.total(),
            endings=dict(self._endings.most_common()),
            correct_rate=self._correct.estimate(),
            turns=self._turns.estimate(),
            sips=self._sips.estimate(),
            sips_by_seat={player: tally.estimate() for player, tally in self._seats.items()},
            first_seat_extra=self._first_seat.estimate(),
            sips_by_rule={variant: sips for variant, sips in rules.items() if any(sips)},
            worst_turn=self._worst,
            games_by_turns=dict(sorted(self._by_turns.items())),
            games_by_sips=dict(sorted(self._by_sips.items())),
        )


class Differences:
    """How games under other rules differ. Each is paired with the game of the same seed."""

    def __init__(self) -> None:
        self._correct, self._turns, self._sips = Tally(-1, 1), Tally(), Tally()

    def add(self, first: Result, other: Result) -> None:
        self._correct.add(other.correct, per=other.guesses, less=(first.correct, first.guesses))
        self._turns.add(other.turns - first.turns)
        self._sips.add(other.sips - first.sips)

    def estimates(self) -> dict[str, Estimate]:
        tallies = {"correct_rate": self._correct, "turns": self._turns, "sips": self._sips}
        return {name: tally.estimate() for name, tally in tallies.items()}


def worse(first: WorstTurn | None, second: WorstTurn | None) -> WorstTurn | None:
    """Of equals, the first."""
    return second if second and (not first or second.sips > first.sips) else first


def summarise(results: Iterable[Result]) -> Report:
    totals = Totals()
    for result in results:
        totals.add(result)
    return totals.report()
