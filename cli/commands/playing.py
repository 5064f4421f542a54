"""The commands `play` and `resume`."""

import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import Annotated

import typer

from squares.cli.flags import (
    DeckFlag,
    JsonFlag,
    NoSaveFlag,
    PluginFlag,
    RecordArgument,
    RulesFlag,
    SaveFlag,
    SeedFlag,
    read_bots,
    refuse_both,
    refuse_stray,
    rules_from,
    split_names,
)
from squares.cli.saves import new_record, record_to_resume, report_saving
from squares.cli.table.loop import Loop, may_deal
from squares.cli.table.screens import JsonLines, Screen, Terminal
from squares.core import FileError, Rules, SquaresError, match_name
from squares.core.table import read_cards
from squares.core.words import quoted
from squares.evening import DealCards, Evening, Event, Play, RecordFile, about_rules, note
from squares.evening import resume as resume_record
from squares.evening.sentences import about_replacements, about_waiting, announced_move
from squares.lab.bots import BOTS, replaced_bots

BOT_PAUSE = 1.5

_AND = re.compile(r"\s(?:and|en)\s")

Dealt = tuple[Evening, list[Event]]

HintsFlag = Annotated[bool, typer.Option("--hints", help="Show the odds at every turn.")]
TraceFlag = Annotated[bool, typer.Option("--trace", help="Show which variant decided what.")]


def play(
    context: typer.Context,
    rules: RulesFlag = None,
    players: Annotated[
        str | None, typer.Option(metavar="NAMES", help="Names with commas; the first starts.")
    ] = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME=KIND",
            help=f"Seat a bot: {', '.join(BOTS)}, or one that is installed.",
        ),
    ] = None,
    real_cards: Annotated[
        bool, typer.Option("--real-cards", help="Use your own deck, with Squares as referee.")
    ] = False,
    hints: HintsFlag = False,
    seed: SeedFlag = None,
    deck: DeckFlag = "",
    save: SaveFlag = None,
    no_save: NoSaveFlag = False,
    as_json: JsonFlag = False,
    trace: TraceFlag = False,
    plugin: PluginFlag = None,
) -> None:
    """Play a game."""
    refuse_stray(context.args)
    refuse_both(deck=deck, real_cards=real_cards)
    with _stdout_for(as_json) as json_lines:
        in_force, top, bots = rules_from(rules, plugin), read_cards(deck), read_bots(bot or [])
        if "" in bots:
            raise SquaresError(f"--bot {quoted(bots[''])}: write NAME=KIND, such as South=planner.")
        record = new_record(save, no_save, by_default=not as_json)
        screen = json_lines or Terminal(about_rules(in_force))

        def deal(names: Sequence[str]) -> Dealt | None:
            _refuse_bots_without_a_seat(bots, names)
            evening = Evening(
                in_force,
                names,
                seed=seed,
                deck=top,
                bots=bots,
                real_cards=real_cards,
                storage=record,
            )
            return (evening, evening.do(DealCards())) if may_deal(evening, screen) else None

        usual = in_force.players or (("North", "East") if as_json else ())
        names = usual if players is None else split_names(players)
        try:
            evening, first = (names and deal(names)) or _ask_for_players(screen, deal)
        except EOFError:
            raise SquaresError("no names were given. Pass them as --players North,East.") from None
        _run(Loop(evening, screen, _loader(plugin), hints, trace), first, record)


def resume(
    file: RecordArgument = None,
    hints: HintsFlag = False,
    as_json: JsonFlag = False,
    trace: TraceFlag = False,
    plugin: PluginFlag = None,
) -> None:
    """Go on with a saved game.

    FILE is a record, or its name in the data folder. Without it: the latest unfinished game.
    """
    with _stdout_for(as_json) as json_lines:
        record = RecordFile(record_to_resume(file))
        evening = resume_record(record, plugin or ())
        screen = json_lines or Terminal(about_rules(evening.rules))
        # A deal of real cards that was called off leaves a record of people and no round.
        first = evening.opening() or evening.do(DealCards())
        if screen.for_people:
            first[1:1] = _what_waits(evening)
        _run(Loop(evening, screen, _loader(plugin), hints, trace), first, record)


def _what_waits(evening: Evening) -> Iterator[Event]:
    """A reminder of what was said before the game was interrupted, and has yet to happen."""
    for change in evening.waiting:
        yield note(about_waiting(change))
    if evening.pending and isinstance(action := evening.pending.action, Play):
        yield announced_move(str(evening.game.player), action.move)


@contextmanager
def _stdout_for(as_json: bool) -> Iterator[Screen | None]:
    """With --json, gives the screen for programs, and sends all other output to stderr."""
    screen = JsonLines() if as_json else None
    with redirect_stdout(sys.stderr if as_json else sys.stdout):
        yield screen


def _loader(plugins: list[Path] | None) -> Callable[[str], Rules]:
    return lambda name: rules_from(name, plugins, all_used=False)


def _refuse_bots_without_a_seat(bots: Iterable[str], names: Sequence[str]) -> None:
    for bot in bots:
        if match_name(bot, names) is None:
            raise SquaresError(
                f"{quoted(bot)} is not playing. A bot takes a player's seat, so name it among the "
                "players too."
            )


def _names_in_a_sentence(line: str) -> list[str]:
    """`North, East and South` are three players, but `North and East, South` are two."""
    *first, last = split_names(line)
    if any(_AND.search(name.strip()) for name in first):
        return [*first, last]
    return [*first, *filter(str.strip, _AND.split(last))]


def _ask_for_players(screen: Screen, deal: Callable[[Sequence[str]], Dealt | None]) -> Dealt:
    while True:
        names = screen.ask("Who is playing? Type the names, with commas between them:")
        try:
            if dealt := deal(_names_in_a_sentence(names)):
                return dealt
        except SquaresError as error:
            if isinstance(error, FileError) or not sys.stdin.isatty():
                raise
            screen.refuse(error, " For example: North, East, South")


def _run(loop: Loop, first: list[Event], record: RecordFile | None) -> None:
    evening, for_people = loop.evening, loop.screen.for_people
    loop.pause = BOT_PAUSE if for_people and sys.stdout.isatty() else 0
    evening.notices += about_replacements("bot", replaced_bots(), evening.bots.values())
    with evening:
        loop.run(first)
    unfinished = evening.pending or (evening.dealt and not evening.game.over)
    report_saving(evening, record, "resume" if for_people and unfinished else None)
