"""Going on from a record: every line is done again, and must give what it gave then."""

import json
from collections.abc import Iterable
from pathlib import Path

from squares.core import Card, FileError, Rules, SquaresError
from squares.core.errors import located
from squares.core.plugins import Catalogue, Extra
from squares.core.rulefile import node_of, rules_of
from squares.core.table import AsRecorded
from squares.evening.evening import Evening
from squares.evening.records import Line, Reader, Writer
from squares.evening.reporting import Event

# What a move came to. Prompts and reasons are left out: a variant may reword them.
_OUTCOME = (
    *("event", "player", "cell", "question", "guess", "card", "correct", "choice", "drawn"),
    *("sips", "removed", "board", "next", "reason"),
)


def resume(path: Path, plugins: Iterable[Extra] = ()) -> Evening:
    """The evening as it was when its record stopped. It goes on writing to the same file."""
    warnings: list[str] = []
    writer = Writer(path, warnings, new=False)
    try:
        reader = Reader(path)
        evening = _redo(reader, Catalogue(plugins))
    except BaseException:
        writer.close()
        raise
    warnings += reader.notices
    writer.size = reader.size
    evening.writer, evening.notices = writer, warnings
    return evening


def recorded_rules(header: Line, catalogue: Catalogue) -> Rules:
    for variant in header["variants"]:
        if variant["name"] not in catalogue.names:
            package = f"{variant['package']} {variant['version']}".strip()
            remedy = "Pass it with --plugin" if package.endswith(".py") else "Install it"
            raise SquaresError(
                f'this game needs the variant "{variant["name"]}" from {package}, which is not '
                f"installed. {remedy} to go on; squares replay shows the game without it."
            )
    try:
        return rules_of(node_of(header["rules"], header["source"]), catalogue)
    except FileError as error:
        raise SquaresError(f"the rules of this game no longer load: {error.cause}") from error


def _redo(reader: Reader, catalogue: Catalogue) -> Evening:
    lines = iter(reader)
    header = next(lines)
    with located(str(reader.path), reader.line):
        evening = Evening(
            recorded_rules(header, catalogue),
            map(AsRecorded, header["players"]),
            seed=header.get("seed"),
            deck=[Card(card) for card in header.get("deck", ())],
            bots=header["bots"],
            real_cards=header["real_cards"],
            cards=[Card(card) for card in header["cards"]],
        )
    changed = "".join(
        f' "{name}" was {then["package"]} {then["version"]}, and is now {" ".join(now)}.'
        for then in header["variants"]
        if (now := evening.rules.packages.get(name := then["name"]))
        and now != (then["package"], then["version"])
    )
    if difference := _difference(header["events"], evening.opening()):
        raise reader.error(f"the opening now differs: {difference}{changed}")
    moves = 0
    for entry in lines:
        moves += entry["do"] == "move"
        try:
            events = evening.redo(entry)
            difference = "" if entry["do"] == "quit" else _difference(entry["events"], events)
        except SquaresError as error:
            difference = str(error)
        if difference:
            what = f"move {moves}, {entry.get('move')}," if entry["do"] == "move" else entry["do"]
            raise reader.error(f"{what} now differs: {difference}{changed}")
    return evening


def _difference(recorded: list[Event], now: list[Event]) -> str:
    for then, event in zip(recorded, now, strict=False):
        for key in _OUTCOME:
            if then.get(key) != event.get(key):
                was, is_now = (json.dumps(e.get(key), ensure_ascii=False) for e in (then, event))
                return f"{key} was {was}, and is now {is_now}."
    return "" if len(recorded) == len(now) else "the game now ends at another moment."
