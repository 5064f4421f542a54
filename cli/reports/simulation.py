"""What one simulation found, or several side by side, in the terminal."""

from collections import Counter
from itertools import count

from rich.table import Table

from squares.cli.console import console, has_unicode, say, text
from squares.cli.reports.running import Study
from squares.core import listed
from squares.core.words import quoted
from squares.lab.simulation import (
    Difference,
    Estimate,
    Report,
    Simulation,
    fairness,
    left_out,
    length_and_weight,
    limits,
)

BARS, BAR_LENGTH = 8, 40


def show_report(study: Study) -> None:
    (simulation,), (report,) = study.simulations, study.reports
    unit, game = simulation.rules.unit, study.noun
    _tell(_summary(study, simulation, report), "bold")
    say(f"\n{simulation.rules.name} ({simulation.rules.source})")
    _show_table(study)
    _show_endings(study, simulation, report)
    _show_spread(f"{game.capitalize()}s by {unit}, all players together", report.games_by_sips)
    _show_spread(f"{game.capitalize()}s by turns", report.games_by_turns)
    console().print("", _figures(report, unit, game), "", _seats(study, report, unit))
    if report.house_rules:
        console().print("", _house_rules(report, unit, game))
    _show_never_fired(study, report)
    if worst := report.worst_turn:
        where = f"turn {worst.turn:,} of {game} {worst.game:,}"
        _tell(f"\nThe worst turn cost {worst.player} {unit.of(worst.sips)}: {where}.")


def _summary(study: Study, simulation: Simulation, report: Report) -> str:
    unit, rounds = simulation.rules.unit, simulation.rounds
    seats = fairness(report, unit, rounds)
    if len(set(study.bots.values())) > 1:
        seats = "The bots differ, so this does not show whether a seat is unfair."
    lines = length_and_weight(report, unit, rounds), limits(report, unit, rounds), seats
    return "\n".join(filter(None, (*lines, left_out(report))))


def _show_table(study: Study) -> None:
    games, first = study.reports[0].games, study.simulations[0]
    bots = listed((f"{n} {kind}" for kind, n in Counter(study.bots.values()).items()), "and")
    counts = dict.fromkeys(str(each.rounds) for each in study.simulations)
    rounds = f" of {listed(counts)} rounds" if study.noun == "evening" else ""
    _tell(f"{study.so_many(games)}{rounds} between {bots} bots, with seed {first.seed}.")
    if games < study.asked:
        _tell(f"Interrupted: these are the first {games:,} of {study.asked:,}.", "yellow")


def _show_endings(study: Study, simulation: Simulation, report: Report, whose: str = "") -> None:
    if report.unfinished:
        _tell(
            f"{whose}{report.unfinished:,} of {study.so_many(report.games)} unfinished: stopped "
            f"after {simulation.max_turns:,} turns (--max-turns). They count as far as they got, "
            f"so whole {study.noun}s are longer and heavier than shown.",
            "yellow",
        )
    if set(report.endings) - {"complete"}:
        endings = ", ".join(f"{games:,} {ending}" for ending, games in report.endings.items())
        _tell(f"{whose}Endings: {endings}.")


def _show_never_fired(study: Study, report: Report, whose: str = "") -> None:
    if report.never_fired:
        names = listed((quoted(rule.name) for rule in report.never_fired), "and")
        _tell(f"{whose}Never fired in {study.so_many(report.games)}: {names}.", "yellow")


def _house_rules(report: Report, unit: str, game: str, whose: str = "") -> Table:
    scored = any(rule.score.mean for rule in report.house_rules)
    table = _table_of(f"{whose}House rules, each {game}", "fires", unit, *["score"] * scored)
    for rule in report.house_rules:
        figures = rule.fires, rule.sips, *[rule.score] * scored
        _add(
            table, f"  {rule.name}", *(_mean(each, "z.2f") if any(each) else "" for each in figures)
        )
    return table


def _figures(report: Report, unit: str, game: str) -> Table:
    table = _table_of(f"Each {game}", "mean", "95% interval", f"8 {game}s of 10")
    for label, figure, spread in (
        ("Minutes", report.minutes, report.minutes_spread),
        ("Heaviest player", report.heaviest, report.heaviest_spread),
    ):
        _add(
            table,
            f"  {label}",
            _mean(figure),
            _interval(figure),
            _span(spread.p10, spread.p90, ".0f"),
        )
    rate = report.correct_rate
    _add(table, "  Right guesses", _mean(rate, ".1%"), _interval(rate, ".1%"))
    if report.waived.mean:
        _add(
            table,
            "  Waived by limits",
            _mean(report.waived, ".1%"),
            _interval(report.waived, ".1%"),
        )
    rows = [("Turns", report.turns), (unit.capitalize(), report.sips)]
    rows += [(f"  from {variant}", sips) for variant, sips in report.sips_by_rule.items()]
    for label, figure in rows:
        _add(table, f"  {label}", _mean(figure), _interval(figure))
    return table


def _seats(study: Study, report: Report, unit: str) -> Table:
    mixed, scored = len(set(study.bots.values())) > 1, report.score_by_seat != report.sips_by_seat
    table = _table_of("Seats", unit, "95% interval", *["score"] * scored, "wins")
    for player, sips in report.sips_by_seat.items():
        notes = [study.bots[player]] * mixed + _protection(study.simulations[0], player)
        name = f"  {player} ({', '.join(notes)})" if notes else f"  {player}"
        score, wins = _mean(report.score_by_seat[player]), _mean(report.wins_by_seat[player], ".0%")
        _add(table, name, _mean(sips), _interval(sips), *[score] * scored, wins)
    return table


def _protection(simulation: Simulation, player: str) -> list[str]:
    sober, limit = simulation.rules.setup.protect(player, among=simulation.players)
    return ["sober"] if sober else [] if limit is None else [f"limit {limit}"]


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
    table = _table_of("", "", "")
    table.show_header, table.columns[0].justify, table.columns[2].justify = False, "right", "left"
    for place, number in bars.items():
        values = f"{place * step}-{place * step + step - 1}" if step > 1 else str(place)
        length = -(-BAR_LENGTH * number // max(bars.values()))
        _add(table, values, f"{number:,}", block * length)
    say(f"\n{title}", "bold")
    console().print(table)


def show_comparison(study: Study) -> None:
    numbered = list(enumerate(zip(study.simulations, study.reports, strict=True), 1))
    for number, (simulation, report) in numbered:
        say(f"{number}: {simulation.rules.name} ({simulation.rules.source})", "bold")
        _tell(f"{_summary(study, simulation, report)}\n")
    _show_table(study)
    for number, (simulation, report) in numbered:
        _show_endings(study, simulation, report, f"Rules {number}: ")
    for number in range(2, len(numbered) + 1):
        console().print("", _against_the_first(study, number))
    for number, (simulation, report) in numbered:
        if report.house_rules:
            console().print(
                "", _house_rules(report, simulation.rules.unit, study.noun, f"{number}: ")
            )
        _show_never_fired(study, report, f"Rules {number}: ")
    _tell("\nWhere an interval holds 0, the difference may be chance.", "dim")


def _against_the_first(study: Study, number: int) -> Table:
    rules = study.simulations[0].rules, study.simulations[number - 1].rules
    reports = study.reports[0], study.reports[number - 1]
    unit = listed(dict.fromkeys(each.unit for each in rules))
    heads = (f"{n}: {each.name[:14]}" for n, each in zip((1, number), rules, strict=True))
    table = _table_of(f"Each {study.noun}", *heads, "difference", "95% interval")
    columns = (_compared_rows(each, unit) for each in (*reports, study.differences[number - 2]))
    for (label, first, form), (_, other, _), (_, more, _) in zip(*columns, strict=True):
        change = _mean(more, f"+{form}") if _mean(more, form).strip("0.%") else "none"
        _add(
            table,
            label,
            _mean(first, form),
            _mean(other, form),
            change,
            _interval(more, f"+{form}"),
        )
    _add(table, "  Worst turn", *(str(r.worst_turn.sips if r.worst_turn else 0) for r in reports))
    return table


def _compared_rows(figures: Report | Difference, unit: str) -> list[tuple[str, Estimate, str]]:
    return [
        ("  Minutes", figures.minutes, "z.1f"),
        ("  Heaviest player", figures.heaviest, "z.1f"),
        ("  Right guesses", figures.correct_rate, "z.1%"),
        ("  Turns", figures.turns, "z.1f"),
        (f"  {unit.capitalize()}", figures.sips, "z.1f"),
        *((f"    {player}", sips, "z.1f") for player, sips in figures.sips_by_seat.items()),
    ]


def _mean(figure: Estimate, form: str = "z.1f") -> str:
    return format(figure.mean, form)


def _interval(figure: Estimate, form: str = "z.1f") -> str:
    if figure.low is None or figure.high is None:
        return ""
    return _span(figure.low, figure.high, form)


def _span(low: float, high: float, form: str) -> str:
    """A range in words. It is empty where both ends read the same."""
    ends = format(low, form), format(high, form)
    return "" if ends[0] == ends[1] else " to ".join(ends)


def _table_of(first: str, *headings: str) -> Table:
    table = Table(box=None, pad_edge=False)
    table.add_column(text(first), overflow="fold")
    for heading in headings:
        table.add_column(text(heading), justify="right", overflow="fold")
    return table


def _add(table: Table, *cells: str) -> None:
    table.add_row(*map(text, cells))


def _tell(sentence: str, style: str = "") -> None:
    console().print(text(sentence, style))
