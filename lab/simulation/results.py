"""What happened in one simulated game or evening."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from squares.core import Bill, Game, Outcome, Rules
from squares.core.engine.position import open_abilities
from squares.core.engine.scoring import BY_HAND
from squares.evening import add_up
from squares.lab.rulings import names_its_rules


class WorstTurn(NamedTuple):
    """The most that one player took in one turn. Games and turns count from 1."""

    sips: int
    player: str
    game: int
    turn: int


class NamedRule(NamedTuple):
    variant: str
    name: str


class Firing(NamedTuple):
    """How often a named rule ran, and what it added, before any limit."""

    turns: int
    sips: int
    score: int
    """What nobody drinks."""


class GameSummary(NamedTuple):
    """One simulated game or, with several rounds, one evening."""

    game: int
    ending: str | None
    """Why the last round ended, or None if it was stopped unfinished."""
    turns: int
    guesses: int
    correct: int
    sips_by_seat: Mapping[str, int]
    sips_by_rule: Mapping[str, int]
    """For each variant. One that waives sips has a negative share."""
    worst_turn: WorstTurn | None
    seconds: int
    score_by_seat: Mapping[str, int]
    place_by_seat: Mapping[str, int]
    winners: tuple[str, ...]
    house_rules: Mapping[tuple[str, str], Firing]
    """By variant and name: the named rules that ran."""
    never_fired: tuple[NamedRule, ...] = ()
    waived: int = 0
    """What limits took off the bills of those who drink."""
    seconds_to_limit: int | None = None
    """When someone who drinks first reached their limit, if anyone did."""
    protected: tuple[str, ...] = ()
    """The players who are sober or have a personal limit."""
    left_out: tuple[NamedRule, ...] = ()
    """The rules that someone could have used at any time. Bots never do."""

    @property
    def sips(self) -> int:
        """All players together."""
        return sum(self.sips_by_seat.values())

    @property
    def heaviest(self) -> int:
        """The most that any one player drank."""
        return max(self.sips_by_seat.values())


class PlayedRound(NamedTuple):
    game: Game
    outcomes: list[Outcome]


class _Billed(NamedTuple):
    """A bill, the evening's turns up to it, and the named rules that ran for it."""

    turn: int
    bill: Bill
    applied: tuple[tuple[str, str], ...]


def summary_of(number: int, rounds: Sequence[PlayedRound], seconds_per_turn: int) -> GameSummary:
    first, last = rounds[0].game, rounds[-1].game
    bills, turns = list(_bills(rounds)), sum(each.game.table.turns for each in rounds)
    worst = None
    for turn, bill, _ in bills:
        for player, sips in bill.sips.items():
            worst = worse(worst, WorstTurn(sips, player, number, turn))
    verdicts = [move.guess.correct for each in rounds for move in each.outcomes if move.guess]
    result = first.result if last is first else add_up(each.game.result for each in rounds)
    rows = {row.player: row for row in result.standings}
    seats = [rows[player] for player in first.table.players]
    firings = _firings(bills)
    waived, limit_turn = _limits(first.rules, bills, {row.player for row in seats if row.sips})
    protected = {*first.position.sober, *first.position.limits}
    named = _named_rules(first.rules)
    # An any-time rule can wait for another one, and so never come on offer among bots.
    any_time = (name for name, rule in named.items() if getattr(rule, "at", "") == "any time")
    left_out = tuple(dict.fromkeys([*any_time, *_abilities(rounds)]))
    idle = (rule for rule in named if rule not in (*firings, *left_out))
    return GameSummary(
        game=number,
        ending=last.table.ending,
        turns=turns,
        guesses=len(verdicts),
        correct=sum(verdicts),
        sips_by_seat={row.player: row.sips for row in seats},
        sips_by_rule=_sips_by_variant(first.rules, bills),
        worst_turn=worst,
        seconds=turns * seconds_per_turn,
        score_by_seat={row.player: row.score for row in seats},
        place_by_seat={row.player: row.place for row in seats},
        winners=result.winners if last.over else (),
        house_rules=firings,
        never_fired=tuple(idle),
        waived=waived,
        seconds_to_limit=None if limit_turn is None else limit_turn * seconds_per_turn,
        protected=tuple(name for name in first.table.players if name in protected),
        left_out=left_out,
    )


def worse(first: WorstTurn | None, second: WorstTurn | None) -> WorstTurn | None:
    """The turn that cost more, or the first if they cost the same."""
    return second if second and (not first or second.sips > first.sips) else first


def _bills(rounds: Sequence[PlayedRound]) -> Iterator[_Billed]:
    """Every bill in order. A round's start counts as its first turn, and its end as its last."""
    earlier = 0
    for game, outcomes in rounds:
        if start := game.table.at_start:
            yield _Billed(earlier + 1, start.bill, start.applied)
        for outcome in outcomes:
            yield _Billed(earlier + outcome.position.table.turns, outcome.bill, outcome.applied)
        earlier += game.table.turns
        if end := game.table.at_end:
            yield _Billed(earlier, end.bill, end.applied)


def _sips_by_variant(rules: Rules, bills: list[_Billed]) -> dict[str, int]:
    sips = Counter({variant.name: 0 for variant in rules.variants})
    # Bots book nothing, so the table's own lines are those of people whom a variant protects.
    protector = next((each.variant for each in rules.hooks.protections), BY_HAND)
    for _, bill, _ in bills:
        for line in bill.charges:
            sips[protector if line.variant == BY_HAND else line.variant] += line.amount
    return dict(sips)


def _firings(bills: list[_Billed]) -> dict[tuple[str, str], Firing]:
    """A named rule gives its name as the reason of its lines on the bill."""
    turns: Counter[tuple[str, str]] = Counter()
    sips, score = turns.copy(), turns.copy()
    for _, bill, applied in bills:
        if applied:
            turns.update(list(dict.fromkeys(applied)))
            for sums, lines in ((sips, bill.charges), (score, bill.scored)):
                for line in lines:
                    sums[line.variant, line.reason] += line.amount
    return {rule: Firing(count, sips[rule], score[rule]) for rule, count in turns.items()}


def _named_rules(rules: Rules) -> dict[NamedRule, object]:
    """The items of the option `rules`, of each variant that can say which of them ran."""
    return {
        NamedRule(variant.name, rule.name): rule
        for variant in rules.variants
        if names_its_rules(variant.name, rules)
        for rule in getattr(variant.options, "rules", None) or ()
        if hasattr(rule, "name")
    }


def _abilities(rounds: Sequence[PlayedRound]) -> Iterator[NamedRule]:
    """The abilities that were on offer after any turn."""
    for game, outcomes in rounds:
        for outcome in outcomes:
            for author, ability in open_abilities(game.rules.hooks, outcome.position.table):
                yield NamedRule(author.variant, ability.name)


def _limits(rules: Rules, bills: list[_Billed], drinkers: set[str]) -> tuple[int, int | None]:
    """What limits waived for these players, and the first turn in which one of them was spared."""
    capping = {BY_HAND, *(each.variant for each in rules.hooks.cap_sips)}
    waived = -sum(
        line.amount
        for _, bill, _ in bills
        for line in bill.charges
        if line.amount < 0 and line.variant in capping and line.player in drinkers
    )
    spared = (turn for turn, bill, _ in bills if not drinkers.isdisjoint(bill.spared))
    return waived, next(spared, None)
