"""The command `serve`. It imports the server late, since that is optional and slow to load."""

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
    RecordArgument,
    RulesFlag,
    SaveFlag,
    SeedFlag,
    refuse_both,
    rules_from,
    split_names,
)
from squares.cli.saves import games_folder, new_record, record_to_resume, report_saving, saved_games
from squares.cli.table.standings import standings
from squares.core import FileError, Game, RuleError, SquaresError, listed
from squares.core.table import read_cards
from squares.evening import Evening, Quit, RecordFile, about_rules, latest_unfinished, rounds_of
from squares.evening import resume as resume_record
from squares.evening.sentences import evening_winners
from squares.web.keys import Keys, keys_file, lobbies

if TYPE_CHECKING:
    from socket import socket

    from squares.web.room import Room


def serve(
    file: RecordArgument = None,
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
    real_cards: Annotated[
        bool, typer.Option("--real-cards", help="Use your own deck, with the page as referee.")
    ] = False,
) -> None:
    """Play in a browser: on one shared screen, or from phones.

    With --resume, FILE is a record. Without it, the latest game goes on.
    """
    if not all(map(find_spec, ("starlette", "uvicorn", "segno", "ifaddr"))):
        raise SquaresError(
            "squares serve needs the extra web. In the folder that you installed Squares from, "
            "run: pip install '.[web]'"
        )
    from squares.web.games import given_file
    from squares.web.http.network import listen
    from squares.web.room import Room

    record: RecordFile | None
    if resume:
        new = {"players": players, "seed": seed is not None, "deck": deck, "save": save}
        for flag, given in (new | {"no_save": no_save, "real_cards": real_cards}).items():
            refuse_both(resume=resume, **{flag: given})
        # This is no error, because `make serve` always passes --rules.
        if rules is not None:
            warn("A resumed game keeps its own rules, so --rules is not used.")
        evening, record, keys = _resumed(file, plugin or [])
    elif file:
        raise SquaresError(f"write --resume before a record, or --rules before a rule file: {file}")
    else:
        refuse_both(deck=deck, real_cards=real_cards)
        in_force, top = rules_from(rules, plugin), read_cards(deck)
        # A card that is not in the deck is reported now. Rules about players wait for the names.
        with suppress(RuleError):
            Game(in_force, deck=top)
        names = in_force.players if players is None else split_names(players)
        record = new_record(save, no_save)
        evening = Evening(
            in_force, names, seed=seed, deck=top, real_cards=real_cards, storage=record
        )
        keys = Keys.new()

    keys.own_file = keys.own_file or given_file(evening.rules)
    keys.lan = keys.lan if lan is None else lan
    with listen(keys.port if port is None else port, keys.lan) as listener:
        keys.port = listener.getsockname()[1]
        _run(Room(evening, record, keys, warn, deal=players is not None), listener)


def _resumed(file: Path | None, plugins: list[Path]) -> tuple[Evening, RecordFile, Keys]:
    record = RecordFile(record_to_resume(file or latest_served()))
    keys = Keys.of(record.path)
    if keys.lobby and not record.path.exists():
        evening = Evening.from_lobby(keys.lobby, record, plugins)
    else:
        evening = resume_record(record, plugins)
    where = f"turn {evening.game.table.turns + 1}" if evening.dealt else "before the deal"
    who = listed(evening.players, "and") if evening.players else "nobody yet"
    warn(f"Resuming {record.path}: {who}, {where}.", "")
    return evening, record, keys


def latest_served() -> Path | None:
    """The game that `serve --resume` opens when none is named.

    That is the lobby or game that was last in use, if it was served, and otherwise the latest
    unfinished game. A server that was started after a crash, and never used, is passed over.
    """
    games = saved_games()
    times = {path: path.stat().st_mtime_ns for path in games} | lobbies(games_folder())
    newest_first = sorted(times, key=times.__getitem__, reverse=True)
    last = next(filter(_was_used, newest_first), None)
    # Phones may be waiting between two rounds, when the record counts as finished.
    if last and keys_file(last).exists():
        return last
    for played in (True, False):
        if unfinished := latest_unfinished(games, lambda _: None, played=played):
            return unfinished
    return next((path for path in newest_first[:1] if keys_file(path).exists()), None)


def _was_used(path: Path) -> bool:
    """A damaged game counts as used, so that the damage is reported."""
    with suppress(FileError):
        keys = Keys.of(path)
        if keys.seats:
            return True
        if keys.lobby and not path.exists():
            return keys.lobby.players != list(keys.lobby.rules.get("players") or ())
        return any(played.moves for played in rounds_of(path))
    return True


def _run(room: "Room", listener: "socket") -> None:
    import asyncio

    from squares.web.games import Games
    from squares.web.http.network import LOOPBACK, lan_addresses
    from squares.web.http.server import Server
    from squares.web.rule_sets import RuleSets

    addresses = lan_addresses() if room.keys.lan else [LOOPBACK]
    if not addresses:
        warn("This machine is on no network, so no phone can reach it.")
    address, *others = addresses or [LOOPBACK]
    sets = RuleSets(games_folder() / "rules", room.evening.rules.extras)
    server = Server(room, address, more=Games(room, sets, asyncio.to_thread).endpoints())
    # While a bot thinks, each write to a screen waits this long for the interpreter.
    sys.setswitchinterval(0.0005)
    with suppress(KeyboardInterrupt):
        _announce(room.keys, address, others)
        server.run([listener])
    _close(room.evening, room.record)


def _announce(keys: Keys, address: str, others: list[str]) -> None:
    import segno

    from squares.web.http.network import link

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
        if evening.dealt and not evening.game.over:
            evening.do(Quit())
    if evening.dealt:
        say("")
        end, rules = evening.standings(), evening.game.rules
        console().print(standings(end, evening.players, rules.unit))
        if end["evening"] and (winners := evening_winners(end, about_rules(rules))):
            say(winners.text, "bold")
    if evening.players:
        report_saving(evening, record, "serve --resume")
    elif record:
        # An empty lobby is not worth keeping.
        with suppress(OSError):
            keys_file(record.path).unlink()
