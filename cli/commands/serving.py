"""The command `serve`. It imports the web table late: that is an extra, and slow to load."""

import shlex
import sys
from contextlib import suppress
from importlib.util import find_spec
from io import StringIO
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from squares.cli.console import console, has_unicode, say, warn
from squares.cli.flags import (
    DeckFlag,
    NoSaveFlag,
    PluginFlag,
    RulesFlag,
    SaveFlag,
    SeedFlag,
    refuse_both,
    rules_from,
    split_names,
)
from squares.cli.saves import new_record, record_to_resume, report_saving, saved_games
from squares.core import Game, RuleError, SquaresError, listed
from squares.core.table import read_cards
from squares.evening import DealCards, Evening, Quit, RecordFile
from squares.evening import resume as resume_record

if TYPE_CHECKING:
    from socket import socket

    from squares.web.keys import Keys
    from squares.web.room import Room


def serve(
    file: Annotated[
        Path | None,
        typer.Argument(help="With --resume, a record. Without it: the latest game."),
    ] = None,
    rules: RulesFlag = None,
    lan: Annotated[
        bool | None, typer.Option("--lan/--no-lan", help="Let phones on your network join.")
    ] = None,
    port: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, max=65535, help="Without it: 8000. 0 takes a free one."),
    ] = None,
    resume: Annotated[
        bool, typer.Option("--resume", help="Go on with a saved game, its links and its seats.")
    ] = False,
    players: Annotated[
        str | None, typer.Option(metavar="NAMES", help="Deal at once, to these names with commas.")
    ] = None,
    seed: SeedFlag = None,
    deck: DeckFlag = "",
    save: SaveFlag = None,
    no_save: NoSaveFlag = False,
    plugin: PluginFlag = None,
) -> None:
    """Play in a browser: on one shared screen, or from phones."""
    if not all(map(find_spec, ("starlette", "uvicorn", "segno", "ifaddr"))):
        raise SquaresError("squares serve needs the extra web: pip install 'squares-engine[web]'")
    from squares.web.keys import Keys
    from squares.web.network import listen
    from squares.web.room import Room

    record: RecordFile | None
    if resume:
        new = {"players": players, "seed": seed is not None, "deck": deck, "save": save}
        for flag, given in (new | {"no_save": no_save}).items():
            refuse_both(resume=resume, **{flag: given})
        # No error, because `make serve` always passes --rules.
        if rules is not None:
            warn("A resumed game keeps its own rules, so --rules is not used.")
        evening, record, keys = _resumed(file, plugin)
    elif file:
        raise SquaresError(f"write --resume before a record, or --rules before a rule file: {file}")
    else:
        in_force, top = rules_from(rules, plugin), read_cards(deck)
        # A card that is not in the deck is reported now. Rules about players wait for the names.
        with suppress(RuleError):
            Game(in_force, deck=top)
        record, names = new_record(save, no_save), () if players is None else split_names(players)
        evening = Evening(in_force, names, seed=seed, deck=top, storage=record)
        keys = Keys.new()

    keys.lan = keys.lan if lan is None else lan
    with listen(keys.port if port is None else port, keys.lan) as listener:
        keys.port = listener.getsockname()[1]
        if players is not None:
            evening.do(DealCards())
        _run(Room(evening, record, keys, warn), listener)


def _resumed(file: Path | None, plugins: list[Path] | None) -> tuple[Evening, RecordFile, "Keys"]:
    from squares.web.keys import Keys, keys_file

    # Phones may be waiting between two rounds, when the record counts as finished.
    served_last = (path for path in saved_games()[:1] if keys_file(path).exists())
    record = file or record_to_resume(next(served_last, None))
    evening = resume_record(held := RecordFile(record), plugins or ())
    if evening.real_cards:
        held.close()
        raise SquaresError(
            "this game is played with real cards, which only the terminal referees: "
            f"squares resume {shlex.quote(str(record))}"
        )
    table = evening.game.table
    warn(f"Resuming {record}: {listed(table.players, 'and')}, turn {table.turns + 1}.", "")
    return evening, held, Keys.of(record)


def _run(room: "Room", listener: "socket") -> None:
    from squares.web.network import LOOPBACK, lan_addresses
    from squares.web.server import Server

    addresses = lan_addresses() if room.keys.lan else [LOOPBACK]
    if not addresses:
        warn("This machine is on no network, so no phone can reach it.")
    address, *others = addresses or [LOOPBACK]
    server = Server(room, address)
    # While a bot thinks, each write to a screen waits this long for the interpreter.
    sys.setswitchinterval(0.0005)
    with suppress(KeyboardInterrupt):
        _announce(room.keys, address, others)
        server.run([listener])
    if room.evening.dealt:
        _close(room.evening, room.record)


def _announce(keys: "Keys", address: str, others: list[str]) -> None:
    import segno

    from squares.web.network import link

    invitation = link(address, keys.port, keys.room)
    say(f"Host:    {link(address, keys.port, keys.host)}", "bold")
    say(f"Players: {invitation}")
    if keys.lan and has_unicode(console()):
        code = StringIO()
        segno.make(invitation).terminal(code, compact=True, border=2)
        for line in code.getvalue().splitlines():
            say(line, "bright_white on black")
    if others:
        say(f"If phones cannot connect, open the host's link with {listed(others)} as its address.")
    reach = "Phones on your network can join." if keys.lan else "For phones, start with --lan."
    say("Open the host's link, and keep it to yourself.")
    say(f"{reach} Ctrl-C stops.", "dim")


def _close(evening: Evening, record: RecordFile | None) -> None:
    with evening:
        if not evening.game.over:
            evening.do(Quit())
    report_saving(evening, record, "serve --resume")
