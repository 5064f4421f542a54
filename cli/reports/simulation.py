"""What simulations found, in the terminal."""

from collections import Counter
from itertools import count

from rich.table import Table

from squares.cli.console import console, has_unicode, say, text
from squares.cli.reports.running import Study
from squares.core import listed
from squares.lab.simulation import Estimate, Report, Simulation

BARS, BAR_LENGTH = 12, 40


def show_report(study: Study) -> None:
    (simulation,), (report,) = study.simulations, study.reports
    unit = simulation.rules.unit
    # The figures come last, so that they are still on a small screen at the end.
    _show_spread(f"Games by {unit}, all players together", report.games_by_sips)
    _show_spread("Games by turns", report.games_by_turns)
    say(f"{simulation.rules.name} ({simulation.rules.source})", "bold")
    _show_table(study)
    _show_endings(simulation, report)
    mixed = len(set(study.bots.values())) > 1
    table = _table("", "mean", "95% interval")
    for label, figure, form in _headline(report, unit):
        _add(table, label, *_words(figure, form))
    _add(table, f"{unit.capitalize()} by seat")
    for player, sips in report.sips_by_seat.items():
        _add(table, f"  {player} ({study.bots[player]})" if mixed else f"  {player}", *_words(sips))
    if report.sips_by_rule:
        _add(table, f"{unit.capitalize()} by rule")
    for variant, sips in report.sips_by_rule.items():
        _add(table, f"  {variant}", *_words(sips))
    console().print("", table, "")
    _tell(_first_seat(report.first_seat_extra, unit))
    if worst := report.worst_turn:
        where = f"turn {worst.turn:,} of game {worst.game:,}"
        _tell(f"The worst turn cost {worst.player} {unit.of(worst.sips)}: {where}.")


def show_comparison(study: Study) -> None:
    simulations, reports = study.simulations, study.reports
    for number, simulation in enumerate(simulations, 1):
        say(f"{number}: {simulation.rules.name} ({simulation.rules.source})", "bold")
    _show_table(study)
    for number, (simulation, report) in enumerate(zip(simulations, reports, strict=True), 1):
        _show_endings(simulation, report, f"Rules {number}: ")
    for number, differences in enumerate(study.differences, 2):
        pair = reports[0], reports[number - 1]
        unit = listed({simulations[n].rules.unit: 0 for n in (0, number - 1)})
        heads = (f"{n}: {simulations[n - 1].rules.name[:14]}" for n in (1, number))
        table = _table("", *heads, "difference", "95% interval")
        for (label, first, form), (_, other, _), difference in zip(
            *(_headline(report, unit) for report in pair), differences.values(), strict=True
        ):
            means = format(first.mean, form), format(other.mean, form)
            _add(table, label, *means, *_words(difference, f"+{form}"))
        _add(table, "Worst turn", *(str(r.worst_turn.sips if r.worst_turn else 0) for r in pair))
        console().print("", table)
    _tell("\nWhere an interval holds 0, the difference may be chance.", "dim")


def _show_table(study: Study) -> None:
    games = study.reports[0].games
    bots = listed((f"{n} {kind}" for kind, n in Counter(study.bots.values()).items()), "and")
    _tell(f"{_games(games)} between {bots} bots, with seed {study.simulations[0].seed}.")
    if games < study.asked:
        _tell(f"Interrupted: these are the first {games:,} of {study.asked:,}.", "yellow")


def _show_endings(simulation: Simulation, report: Report, whose: str = "") -> None:
    if report.unfinished:
        _tell(
            f"{whose}{report.unfinished:,} of {_games(report.games)} unfinished: stopped after "
            f"{simulation.max_turns:,} turns (--max-turns). They count as far as they got, so "
            "whole games are longer and heavier than shown.",
            "yellow",
        )
    if set(report.endings) - {"complete"}:
        endings = ", ".join(f"{games:,} {ending}" for ending, games in report.endings.items())
        _tell(f"{whose}Endings: {endings}.")


def _headline(report: Report, unit: str) -> list[tuple[str, Estimate, str]]:
    return [
        ("Right guesses", report.correct_rate, ".1%"),
        ("Turns a game", report.turns, ".1f"),
        (f"{unit.capitalize()} a game", report.sips, ".1f"),
    ]


def _first_seat(extra: Estimate, unit: str) -> str:
    if extra.low is None or extra.high is None:
        return "One game cannot tell whether the first seat is fair."
    interval = f"({extra.low:+.1f} to {extra.high:+.1f})"
    if extra.low <= 0 <= extra.high:
        return f"The first seat does not differ clearly from the others {interval}."
    amount = f"{abs(extra.mean):.1f} {unit} {'more' if extra.mean > 0 else 'less'}"
    return f"The first seat takes {amount} than the others {interval}."


def _show_spread(title: str, games: dict[int, int]) -> None:
    least, most = min(games), max(games)
    if least == most:
        return
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if most // step - least // step < BARS)
    bars = dict.fromkeys(range(least // step, most // step + 1), 0)
    for value, number in games.items():
        bars[value // step] += number
    block = "█" if has_unicode(console()) else "#"
    table = _table("", "", "")
    table.show_header, table.columns[0].justify, table.columns[2].justify = False, "right", "left"
    for place, number in bars.items():
        span = f"{place * step}-{place * step + step - 1}" if step > 1 else str(place)
        length = -(-BAR_LENGTH * number // max(bars.values()))
        _add(table, span, f"{number:,}", block * length)
    say(title, "bold")
    console().print(table, "")


def _games(number: int) -> str:
    return "1 game" if number == 1 else f"{number:,} games"


def _words(figure: Estimate, form: str = ".1f") -> tuple[str, str]:
    interval = "" if figure.low is None else f"{figure.low:{form}} to {figure.high:{form}}"
    return format(figure.mean, form), interval


def _table(first: str, *headings: str) -> Table:
    table = Table(box=None, pad_edge=False)
    table.add_column(first, overflow="fold")
    for heading in headings:
        table.add_column(text(heading), justify="right", overflow="fold")
    return table


def _add(table: Table, *cells: str) -> None:
    table.add_row(*map(text, cells))


def _tell(sentence: str, style: str = "") -> None:
    console().print(text(sentence, style))
