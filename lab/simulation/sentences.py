"""A report in plain words for a host, and a quick forecast in the same words."""

from collections.abc import Mapping, Sequence
from math import ceil
from random import Random

from squares.core import Game, Outcome, Rules
from squares.core.words import Unit, listed, quoted
from squares.lab.bots import Rollouts
from squares.lab.simulation.estimates import Estimate, joint_margins
from squares.lab.simulation.games import SECONDS_PER_TURN, players_at
from squares.lab.simulation.report import Report, summarise
from squares.lab.simulation.results import PlayedRound, summary_of
from squares.lab.work import TooMuchWorkError, Work

UNFAIR, NOTICEABLE = 0.25, 1.5
"""Seats are unfair if the gap between them is this share of the higher mean, and so large."""
FEWEST_GAMES = 10
"""Fewer games say nothing about one game in ten, or about the seats."""
MUCH_WAIVED = 0.25
FORECAST_SECONDS, FORECAST_GAMES = 0.8, 200
GLANCE_SECONDS, GLANCE_GAMES = 0.1, 30
FORECAST_TURNS = 360


def length_and_weight(report: Report, unit: Unit, rounds: int = 1) -> str:
    one, kind = ("A game", "game") if rounds == 1 else (f"An evening of {rounds} rounds", "evening")
    each = _sips_each(report)
    about = f"about {unit.of(round(each))}" if each >= 1 else f"less than {unit.of(1)}"
    minutes, heaviest = report.minutes_spread, report.heaviest_spread
    if _often_unfinished(report):
        return (
            f"{one} can outlast {duration(minutes.most)}, and by then someone may have taken "
            f"{unit.of(round(heaviest.most))}."
        )
    length = f"{one} takes about {duration(report.minutes.mean)}"
    if not report.sips.mean:
        return f"{length}, and costs no {unit}."
    if report.games < FEWEST_GAMES:
        most = unit.of(round(report.heaviest.mean))
        return f"{length} and costs a player {about}, or about {most} for whoever takes most."
    if minutes.p90 > 1.25 * report.minutes.mean + 1:
        length += f" (at times {duration(minutes.p90)})"
    if heaviest.p90 <= round(each):
        return f"{length} and costs a player {about}."
    return (
        f"{length} and costs a player {about}, but in one {kind} of ten someone takes "
        f"{round(heaviest.p90)}{' or more' if heaviest.most > heaviest.p90 else ''}."
    )


def limits(report: Report, unit: Unit, rounds: int = 1) -> str:
    """How early a limit is reached, and how much is waived. Empty if limits hardly matter."""
    reached, share = report.limit_reached.mean, report.waived.mean
    waived = f"Limits waive {share:.0%} of all {unit}."
    if reached < 0.05:
        return waived if share >= MUCH_WAIVED else ""
    kind, tenths = "game" if rounds == 1 else "evening", max(1, round(10 * reached))
    how_often = f"{tenths} {kind}{'s' * (tenths > 1)} of 10"
    if tenths == 10:
        how_often = f"every {kind}" if reached == 1 else f"nearly every {kind}"
    when = duration(report.minutes_to_limit.mean)
    return f"In {how_often} someone reaches their limit, after about {when}. {waived}"


def fairness(report: Report, unit: Unit, rounds: int = 1) -> str:
    """Seats are fair only if both their scores and what they drink are close."""
    unsure = "It takes more games to tell whether a seat is unfair."
    if report.games < FEWEST_GAMES:
        return unsure
    # That a protected player drinks less says nothing about their seat.
    scores, sips = report.score_by_seat, _unprotected(report)
    score_differs, sips_differ = (_differ(each, report.games) for each in (scores, sips))
    if score_differs:
        extremes = _extremes(sips, unit) if scores == sips else _extremes(scores)
        return f"The seats are unfair: {extremes}{', so take turns to start' * (rounds == 1)}."
    if sips_differ:
        return f"The {unit} fall unevenly: {_extremes(sips, unit)}."
    if score_differs is None or sips_differ is None:
        return unsure
    return "No seat is much worse off than another."


def left_out(report: Report) -> str:
    """Names the rules that can be used at any time. Empty if there are none."""
    if not report.left_out:
        return ""
    names = listed((quoted(rule.name) for rule in report.left_out), "and")
    return f"This leaves out {names}, which people can use at any time and bots never do."


def duration(minutes: float) -> str:
    if minutes >= 120:
        return f"{round(minutes / 30) / 2:g} hours"
    whole = round(minutes) if minutes >= 1 else ceil(minutes)
    return "1 minute" if whole == 1 else f"{whole} minutes"


def _often_unfinished(report: Report) -> bool:
    return report.unfinished * 10 >= report.games


def _sips_each(report: Report) -> float:
    # Someone who is protected would make the rules look lighter for the others.
    seats = _unprotected(report) or _drinking(report)
    return sum(sips.mean for sips in seats.values()) / max(1, len(seats))


def _drinking(report: Report) -> dict[str, Estimate]:
    return {seat: sips for seat, sips in report.sips_by_seat.items() if sips.mean}


def _unprotected(report: Report) -> dict[str, Estimate]:
    return {seat: sips for seat, sips in _drinking(report).items() if seat not in report.protected}


def _differ(seats: Mapping[str, Estimate], games: int) -> bool | None:
    """Whether any two seats are far apart, or None if the games do not show it.

    The highest and the lowest of many seats are far apart by chance alone, so the margins are
    those that hold for all seats at once.
    """
    if len(seats) < 2:
        return False
    means, margins = [seat.mean for seat in seats.values()], joint_margins(seats.values(), games)
    lows = [mean - margin for mean, margin in zip(means, margins, strict=True)]
    highs = [mean + margin for mean, margin in zip(means, margins, strict=True)]
    matters = max(NOTICEABLE, UNFAIR * max(map(abs, means)))
    if max(means) - min(means) >= matters:
        return True if max(lows) > min(highs) else None
    return False if max(highs) - min(lows) < 2 * matters else None


def _extremes(seats: Mapping[str, Estimate], unit: Unit | None = None) -> str:
    lowest, *_, highest = sorted(seats, key=lambda seat: seats[seat].mean)
    most, least = round(seats[highest].mean), round(seats[lowest].mean)
    amount = f"takes about {unit.of(most)}" if unit else f"scores about {most}"
    return f"{highest} {amount} and {lowest} about {least}"


def forecast(rules: Rules, players: int | Sequence[str] | None = None) -> str:
    """How long and how heavy a round will be, in a sentence or so. It is the same each time.

    To be quick, the players take the likeliest guess, mostly pass if they may, and answer other
    decisions at random.
    """
    if not (report := _trial(rules, players, FORECAST_SECONDS, FORECAST_GAMES)):
        return "These rules take too long to try out here: squares simulate can tell more."
    lines = length_and_weight(report, rules.unit), limits(report, rules.unit), left_out(report)
    return " ".join(filter(None, lines))


def glance(rules: Rules) -> str:
    """A rougher forecast in a few words, for a list of games. Empty if it would take too long."""
    if not (report := _trial(rules, None, GLANCE_SECONDS, GLANCE_GAMES)):
        return ""
    if _often_unfinished(report):
        return f"Can outlast {duration(report.minutes_spread.most)}."
    length = f"About {duration(report.minutes.mean)}"
    if not report.sips.mean:
        return f"{length}, and no {rules.unit}."
    return f"{length} and {rules.unit.of(max(1, round(_sips_each(report))))} each."


def _trial(
    rules: Rules, players: int | Sequence[str] | None, seconds: float, games: int
) -> Report | None:
    """A report on as many quick games as the work allows. None if it does not allow one."""
    names, work = players_at(rules, players), Work(rules, seconds)
    rounds: list[PlayedRound] = []
    try:
        for number in range(games):
            rounds.append(PlayedRound(Game(rules, names, seed=f"forecast/{number}"), []))
            _play(*rounds[-1], Rollouts(Random(number), work))
    except TooMuchWorkError:
        if len(rounds) == 1 and not rounds[0].game.over:
            return None
        rounds = rounds[:-1] or rounds
    return summarise(summary_of(n, [each], SECONDS_PER_TURN) for n, each in enumerate(rounds, 1))


def _play(game: Game, outcomes: list[Outcome], players: Rollouts) -> None:
    # Dealing, and adding the game up, take about as long as a few moves.
    for _ in range(4):
        players.work.played(game.position)
    while not game.over and game.table.turns < FORECAST_TURNS:
        outcomes.append(game.play(players.move_or_pass(game.position)))
        players.work.played(game.position)
