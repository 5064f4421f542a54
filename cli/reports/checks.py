"""What `rules check` and `test` found."""

from collections.abc import Sequence

from squares.cli.console import say, warn
from squares.core import FileError, Rules, listed
from squares.lab.coverage import Coverage

MOST_SHOWN = 50


def show_rule_check(
    file: str, rules: Rules, warnings: Sequence[FileError], remarks: Sequence[FileError], count: int
) -> None:
    """`count` includes the warnings of loading, which have been shown already."""
    show_warnings(warnings)
    show_remarks(remarks)
    plays = f"It plays {listed([variant.name for variant in rules.variants[1:]], 'and')}."
    if count:
        say(f"{file} loads, with {_counted(count, 'warning')}. {plays}", "yellow")
    else:
        say(f"{file} is fine. {plays}", "green")


def show_warnings(warnings: Sequence[object]) -> None:
    for warning in warnings[:MOST_SHOWN]:
        warn(f"Warning: {warning}")
    if len(warnings) > MOST_SHOWN:
        warn(f"And {len(warnings) - MOST_SHOWN:,} more.")


def show_remarks(remarks: Sequence[object]) -> None:
    for remark in remarks:
        say(f"Note: {remark}")


def show_tally(passed: int, failed: int, broken: int) -> None:
    tally = f"{passed} passed, {failed} failed" + (f", {broken} broken." if broken else ".")
    say(tally, "red" if failed or broken else "green")


def show_coverage(coverage: Coverage) -> None:
    parts, untested, undecided = coverage
    for part in (*untested, *undecided):
        say(part, "yellow")
    count = parts - len(untested) - len(undecided)
    tested = f"Tested: {count} of {_counted(parts, 'part')} of the rules."
    tested += f" Not judged: {len(undecided)}." if undecided else ""
    colour = "green" if count == parts else ""
    say(tested if parts else "These rules have no part to take out.", colour)


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "s")
