"""What simulated games add up to."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from copy import deepcopy
from typing import NamedTuple

from squares.lab.simulation.estimates import Estimate, Spread, Tally, spread
from squares.lab.simulation.results import Firing, GameSummary, NamedRule, WorstTurn, worse

MINUTE = 60
_NEVER = Firing(0, 0, 0)


class RuleShare(NamedTuple):
    """A variant's named rule: how often it fires in a game, and what it adds."""

    variant: str
    name: str
    fires: Estimate
    sips: Estimate
    score: Estimate


class Report(NamedTuple):
    """Figures per game or evening. One that is unfinished counts as far as it got."""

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
    minutes: Estimate
    minutes_spread: Spread
    heaviest: Estimate
    """The most that any one player drinks."""
    heaviest_spread: Spread
    score_by_seat: dict[str, Estimate]
    wins_by_seat: dict[str, Estimate]
    """The share of the games in which each is among the winners."""
    house_rules: list[RuleShare]
    never_fired: list[NamedRule]
    waived: Estimate
    """The share of the sips that limits take off the bills of those who drink."""
    limit_reached: Estimate
    """The share of the games in which someone who drinks reaches their limit."""
    minutes_to_limit: Estimate
    """When that first happens, in those games."""
    protected: list[str]
    """The players who are sober or have a personal limit."""
    left_out: list[NamedRule]
    """The rules that can be used at any time. Bots never use them, so no figure has them in it."""


class Totals:
    """A report in the making. It keeps no game, so its size does not grow with their number."""

    def __init__(self) -> None:
        self.games = 0
        self._endings: Counter[str] = Counter()
        self._correct, self._turns, self._sips = Tally(0, 1), Tally(0), Tally(0)
        self._minutes, self._heaviest, self._first_seat = Tally(0), Tally(0), Tally()
        self._seats, self._scores = _Tallies(lambda: Tally(0)), _Tallies(Tally)
        self._wins, self._rules = _Tallies(lambda: Tally(0, 1)), _Tallies(Tally)
        # A rule that fires for the first time did nothing in all the games before.
        self._never = Tally(0), Tally(), Tally()
        self._house_rules: dict[tuple[str, str], tuple[Tally, ...]] = {}
        self._never_fired: tuple[NamedRule, ...] = ()
        self._left_out: dict[NamedRule, None] = {}
        self._protected: tuple[str, ...] = ()
        self._waived, self._reached, self._to_limit = Tally(0, 1), Tally(0, 1), Tally(0)
        self._worst: WorstTurn | None = None
        self._by_turns: Counter[int] = Counter()
        self._by_sips: Counter[int] = Counter()
        self._by_minutes: Counter[float] = Counter()
        self._by_heaviest: Counter[float] = Counter()

    def add(self, result: GameSummary) -> None:
        self.games += 1
        if result.ending:
            self._endings[result.ending] += 1
        self._correct.add(result.correct, per=result.guesses)
        self._turns.add(result.turns)
        self._sips.add(result.sips)
        self._minutes.add(result.seconds, per=MINUTE)
        self._heaviest.add(result.heaviest)
        self._seats.add(result.sips_by_seat)
        self._scores.add(result.score_by_seat)
        self._wins.add({player: player in result.winners for player in result.sips_by_seat})
        self._rules.add(result.sips_by_rule)
        self._add_house_rules(result.house_rules)
        self._never_fired, self._protected = result.never_fired, result.protected
        self._left_out |= dict.fromkeys(result.left_out)
        self._waived.add(result.waived, per=result.waived + result.sips)
        self._reached.add(reached := result.seconds_to_limit is not None)
        self._to_limit.add(result.seconds_to_limit or 0, per=MINUTE * reached)
        first, *others = result.sips_by_seat.values()
        self._first_seat.add(first * len(others) - sum(others), per=len(others))
        self._worst = worse(self._worst, result.worst_turn)
        self._by_turns[result.turns] += 1
        self._by_sips[result.sips] += 1
        self._by_minutes[result.seconds / MINUTE] += 1
        self._by_heaviest[result.heaviest] += 1

    def report(self) -> Report:
        house_rules = [
            RuleShare(*rule, *(tally.estimate() for tally in tallies))
            for rule, tallies in self._house_rules.items()
        ]
        idle = [r for r in self._never_fired if r not in (*self._house_rules, *self._left_out)]
        return Report(
            games=self.games,
            unfinished=self.games - self._endings.total(),
            endings=dict(self._endings.most_common()),
            correct_rate=self._correct.estimate(),
            turns=self._turns.estimate(),
            sips=self._sips.estimate(),
            sips_by_seat=self._seats.estimates(),
            first_seat_extra=self._first_seat.estimate(),
            sips_by_rule={
                name: sips for name, sips in self._rules.estimates().items() if any(sips)
            },
            worst_turn=self._worst,
            games_by_turns=dict(sorted(self._by_turns.items())),
            games_by_sips=dict(sorted(self._by_sips.items())),
            minutes=self._minutes.estimate(),
            minutes_spread=spread(self._by_minutes),
            heaviest=self._heaviest.estimate(),
            heaviest_spread=spread(self._by_heaviest),
            score_by_seat=self._scores.estimates(),
            wins_by_seat=self._wins.estimates(),
            house_rules=sorted(house_rules, key=lambda rule: -rule.fires.mean),
            never_fired=idle,
            waived=self._waived.estimate(),
            limit_reached=self._reached.estimate(),
            minutes_to_limit=self._to_limit.estimate(),
            protected=list(self._protected),
            left_out=list(self._left_out),
        )

    def _add_house_rules(self, firings: Mapping[tuple[str, str], Firing]) -> None:
        for rule in firings:
            if rule not in self._house_rules:
                self._house_rules[rule] = deepcopy(self._never)
        counted = [(each, firings.get(rule, _NEVER)) for rule, each in self._house_rules.items()]
        for tallies, firing in (*counted, (self._never, _NEVER)):
            for tally, count in zip(tallies, firing, strict=True):
                tally.add(count)


class Difference(NamedTuple):
    """The figures under other rules, minus those under the first rules."""

    correct_rate: Estimate
    turns: Estimate
    sips: Estimate
    minutes: Estimate
    heaviest: Estimate
    sips_by_seat: dict[str, Estimate]


class Differences:
    """How games under other rules differ. Each is paired with the game of the same seed."""

    def __init__(self) -> None:
        self._correct, self._minutes = Tally(-1, 1), Tally()
        self._counts, self._seats = _Tallies(Tally), _Tallies(Tally)

    def add(self, first: GameSummary, other: GameSummary) -> None:
        self._correct.add(other.correct, per=other.guesses, less=(first.correct, first.guesses))
        self._minutes.add(other.seconds - first.seconds, per=MINUTE)
        self._counts["turns"].add(other.turns - first.turns)
        self._counts["sips"].add(other.sips - first.sips)
        self._counts["heaviest"].add(other.heaviest - first.heaviest)
        self._seats.add({p: n - first.sips_by_seat[p] for p, n in other.sips_by_seat.items()})

    def estimates(self) -> Difference:
        return Difference(
            correct_rate=self._correct.estimate(),
            minutes=self._minutes.estimate(),
            sips_by_seat=self._seats.estimates(),
            **self._counts.estimates(),
        )


class _Tallies(defaultdict[str, Tally]):
    def add(self, counts: Mapping[str, int]) -> None:
        for name, count in counts.items():
            self[name].add(count)

    def estimates(self) -> dict[str, Estimate]:
        return {name: tally.estimate() for name, tally in self.items()}


def summarise(results: Iterable[GameSummary]) -> Report:
    totals = Totals()
    for result in results:
        totals.add(result)
    return totals.report()
