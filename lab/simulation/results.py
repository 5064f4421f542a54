"""What happened in one simulated game or evening."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from squares.core import Game, Outcome
from squares.evening import add_up


class WorstTurn(NamedTuple):
    """The most that one player took in one turn. Games and turns count from 1."""

    sips: int
    player: str
    game: int
    turn: int


class Firing(NamedTuple):
    """In how many turns a named rule fitted, and what it added, before any limit."""

    turns: int
    sips: int
    score: int
    """What nobody drinks."""


class Result(NamedTuple):
    """One simulated game or, with several rounds, one evening."""

    game: int
    ending: str | None
    """That of the last round, or None if it was stopped unfinished."""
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
    """By variant and name: the named rules that fitted any turn."""

    @property
    def sips(self) -> int:
        """All players together."""
        return sum(self.sips_by_seat.values())

    @property
    def heaviest(self) -> int:
        """The most that any one player drank."""
        return max(self.sips_by_seat.values())


class Round(NamedTuple):
    game: Game
    outcomes: list[Outcome]


def result_from(number: int, rounds: Sequence[Round], seconds_per_turn: int) -> Result:
    first, last = rounds[0].game, rounds[-1].game
    by_rule = {variant.name: 0 for variant in first.rules.variants}
    worst, turns = None, 0
    for game, outcomes in rounds:
        for outcome in outcomes:
            for charge in outcome.bill.charges:
                by_rule[charge.variant] += charge.amount
            for player, sips in outcome.bill.sips.items():
                turn = turns + outcome.position.table.turns
                worst = worse(worst, WorstTurn(sips, player, number, turn))
        turns += game.table.turns
    moves = [outcome for each in rounds for outcome in each.outcomes]
    verdicts = [outcome.guess.correct for outcome in moves if outcome.guess]
    result = first.result if last is first else add_up(each.game.result for each in rounds)
    rows = {row.player: row for row in result.standings}
    seats = [rows[player] for player in first.table.players]
    return Result(
        game=number,
        ending=last.table.ending,
        turns=turns,
        guesses=len(verdicts),
        correct=sum(verdicts),
        sips_by_seat={row.player: row.sips for row in seats},
        sips_by_rule=by_rule,
        worst_turn=worst,
        seconds=turns * seconds_per_turn,
        score_by_seat={row.player: row.score for row in seats},
        place_by_seat={row.player: row.place for row in seats},
        winners=result.winners if last.over else (),
        house_rules=_firings(moves),
    )


def worse(first: WorstTurn | None, second: WorstTurn | None) -> WorstTurn | None:
    """Of equals, the first."""
    return second if second and (not first or second.sips > first.sips) else first


def _firings(outcomes: list[Outcome]) -> dict[tuple[str, str], Firing]:
    """A named rule gives its name as the reason of its lines on the bill."""
    turns: Counter[tuple[str, str]] = Counter()
    sips, score = turns.copy(), turns.copy()
    for outcome in outcomes:
        if outcome.applied:
            turns.update(list(dict.fromkeys(outcome.applied)))
            for sums, lines in ((sips, outcome.bill.charges), (score, outcome.bill.scored)):
                for line in lines:
                    sums[line.variant, line.reason] += line.amount
    return {rule: Firing(count, sips[rule], score[rule]) for rule, count in turns.items()}
