"""The commands `play` and `resume`."""

import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, redirect_stdout
from pathlib import Path
from typing import Annotated

import typer

from squares.cli.flags import (
    DeckFlag,
    JsonFlag,
    NoSaveFlag,
    PluginFlag,
    RulesFlag,
    SaveFlag,
    SeedFlag,
    refuse_both,
    rules_from,
    split_names,
)
from squares.cli.saves import new_record, record_to_resume, report_saving
from squares.cli.table.loop import Talk
from squares.cli.table.protocol import JsonLines
from squares.cli.table.real_cards import CalledOffError, Referee
from squares.cli.table.screen import Screen
from squares.core import Card, SquaresError
from squares.core.table import read_cards
from squares.core.words import quoted
from squares.evening import Evening, end_event

BOT_PAUSE = 1.5

HintsFlag = Annotated[bool, typer.Option("--hints", help="Show the odds at every turn.")]
TraceFlag = Annotated[bool, typer.Option("--trace", help="Show which variant decided what.")]


def play(
    stray: Annotated[list[str] | None, typer.Argument(hidden=True)] = None,
    rules: RulesFlag = None,
    players: Annotated[
        str | None, typer.Option(metavar="NAMES", help="Names with commas; the first starts.")
    ] = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=KIND", help="Seat a bot: random, table, counter or planner."),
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
    if stray:
        raise SquaresError(
            f"{quoted(stray[0])} belongs to no flag. Write a rule file as --rules house.yaml, "
            'and put quotes round words with spaces: --players "North, East".'
        )
    refuse_both(deck=deck, real_cards=real_cards)
    with _screen(as_json) as screen:
        in_force, top, bots = rules_from(rules, plugin), read_cards(deck), _bots(bot or [])
        record = new_record(save, no_save, by_default=not as_json)

        def start(names: str) -> Evening:
            def deal(cards: list[Card]) -> Evening:
                return Evening(
                    in_force,
                    split_names(names),
                    seed=seed,
                    deck=top,
                    bots=bots,
                    real_cards=real_cards,
                    cards=cards,
                    save=record,
                )

            return _dealt(screen, deal)

        if players is None and isinstance(screen, Screen):
            evening = _ask_for_players(screen, start)
        else:
            evening = start("North,East" if players is None else players)
        _talk(evening, screen, hints, trace)


def resume(
    file: Annotated[
        Path | None, typer.Argument(help="A record. Without it: the latest unfinished game.")
    ] = None,
    hints: HintsFlag = False,
    as_json: JsonFlag = False,
    trace: TraceFlag = False,
    plugin: PluginFlag = None,
) -> None:
    """Go on with a saved game."""
    from squares.evening import resume as resume_record

    with _screen(as_json) as screen:
        _talk(resume_record(record_to_resume(file), plugin or ()), screen, hints, trace)


@contextmanager
def _screen(as_json: bool) -> Iterator[Screen | JsonLines]:
    screen = JsonLines() if as_json else Screen()
    with redirect_stdout(sys.stderr if as_json else sys.stdout):
        yield screen


def _bots(flags: list[str]) -> dict[str, str]:
    bots: dict[str, str] = {}
    for flag in flags:
        from squares.lab.bots import bot_named

        name, _, kind = (part.strip() for part in flag.rpartition("="))
        if not name:
            raise SquaresError(f"--bot {quoted(flag)}: write NAME=KIND, such as South=planner.")
        if name.casefold() in map(str.casefold, bots):
            raise SquaresError(f"--bot names {quoted(name)} twice.")
        bot_named(kind.lower())
        bots[name] = kind.lower()
    return bots


def _ask_for_players(screen: Screen, start: Callable[[str], Evening]) -> Evening:
    while True:
        try:
            names = screen.ask("Who is playing? Type the names, with commas between them:")
        except EOFError:
            raise SquaresError("no names were given. Pass them as --players North,East.") from None
        try:
            return start(names)
        except SquaresError as error:
            if not sys.stdin.isatty():
                raise
            screen.show({"event": "error", "message": f"{error} For example: North, East, South"})


def _dealt(screen: Screen | JsonLines, deal: Callable[[list[Card]], Evening]) -> Evening:
    referee = Referee(screen)
    while True:
        try:
            return referee.with_cards(deal)
        except CalledOffError:
            screen.show({"event": "error", "message": "There is no card to take back."})
        except (EOFError, KeyboardInterrupt):
            if referee.table:
                screen.show(end_event(referee.table))
            raise typer.Exit from None


def _talk(evening: Evening, screen: Screen | JsonLines, hints: bool, trace: bool) -> None:
    at_a_terminal = isinstance(screen, Screen) and sys.stdout.isatty()
    with closing(evening):
        Talk(evening, screen, hints, trace, pause=BOT_PAUSE if at_a_terminal else 0).run()
    goes_on = isinstance(screen, Screen) and not evening.game.over
    report_saving(evening, "resume" if goes_on else None)
