"""A report in plain words, for a host."""

from math import ceil

from squares.core.words import Unit
from squares.lab.simulation.report import Report

UNFAIR, NOTICEABLE = 0.25, 1.5
"""Seats are unfair if the gap between them is this share of the higher score, and so large."""
FEWEST_FOR_A_TENTH = 10


def length_and_weight(report: Report, unit: Unit, rounds: int = 1) -> str:
    one, kind = ("A game", "game") if rounds == 1 else (f"An evening of {rounds} rounds", "evening")
    # Someone who never drinks would make the rules look lighter for the others.
    each = report.sips.mean / max(1, sum(sips.mean > 0 for sips in report.sips_by_seat.values()))
    about = f"about {unit.of(round(each))}" if each >= 1 else f"less than {unit.of(1)}"
    minutes, heaviest = report.minutes_spread, report.heaviest_spread
    if report.unfinished * 10 >= report.games:
        return (
            f"{one} can outlast {duration(minutes.most)}, and by then someone may have taken "
            f"{unit.of(round(heaviest.most))}."
        )
    length = f"{one} takes about {duration(report.minutes.mean)}"
    if not report.sips.mean:
        return f"{length}, and costs no {unit}."
    if report.games < FEWEST_FOR_A_TENTH:
        most = unit.of(round(report.heaviest.mean))
        return f"{length} and costs a player {about}, or about {most} for whoever takes most."
    if minutes.p90 > 1.25 * report.minutes.mean + 1:
        length += f" (at times {duration(minutes.p90)})"
    return (
        f"{length} and costs a player {about}, but in one {kind} of ten someone takes "
        f"{round(heaviest.p90)}{' or more' if heaviest.most > heaviest.p90 else ''}."
    )


def fairness(report: Report, unit: Unit, rounds: int = 1) -> str:
    """By score, so that someone whom a limit protects does not seem to have the better seat."""
    seats = sorted(report.score_by_seat.items(), key=lambda seat: seat[1].mean)
    (lowest, low), (highest, high) = seats[0], seats[-1]
    matters = max(NOTICEABLE, UNFAIR * max(abs(low.mean), abs(high.mean)))
    if low.low is None or low.high is None or high.low is None or high.high is None:
        return "It takes more games to tell whether a seat is unfair."
    gap = high.mean - low.mean
    if gap < matters and high.high - low.low < 2 * matters:
        return "No seat is much worse off than another."
    if gap < matters or high.low <= low.high:
        return "It takes more games to tell whether a seat is unfair."
    most, least = round(high.mean), round(low.mean)
    drunk = report.score_by_seat == report.sips_by_seat
    amount = f"takes about {unit.of(most)}" if drunk else f"scores about {most}"
    advice = ", so take turns to start" if rounds % len(seats) else ""
    return f"The seats are unfair: {highest} {amount} and {lowest} about {least}{advice}."


def duration(minutes: float) -> str:
    if minutes >= 120:
        return f"{round(minutes / 30) / 2:g} hours"
    whole = round(minutes) if minutes >= 1 else ceil(minutes)
    return "1 minute" if whole == 1 else f"{whole} minutes"
