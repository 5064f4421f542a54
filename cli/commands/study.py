"""The commands `odds`, `simulate` and `compare`."""

import json
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated

import typer

from squares.cli.console import warn
from squares.cli.flags import (
    JsonFlag,
    PluginFlag,
    RulesFlag,
    complete_rules,
    read_bots,
    refuse_both,
    refuse_stray,
    rules_from,
    split_names,
)
from squares.cli.reports.exports import comparison_data, rows_in, simulation_data, spot_data
from squares.cli.reports.odds import show_spot, show_tables
from squares.cli.reports.running import run
from squares.cli.reports.simulation import show_comparison, show_report
from squares.core import Rules, SquaresError, listed
from squares.core.table import clean_names, player_named
from squares.evening import MAX_PLAYERS
from squares.lab.bots import replaced_bots
from squares.lab.odds_tables import cards_named, spot, spots
from squares.lab.simulation import Simulation, players_at, seat_names

MAX_ROUNDS = 100


PlayersFlag = Annotated[
    str | None,
    typer.Option(
        metavar="NUMBER|NAMES",
        help="How many play, or their names with commas. Without it: the rule file's, or four.",
    ),
]
BotFlag = Annotated[
    list[str] | None,
    typer.Option(
        metavar="[NAME=]KIND",
        help="random, tipsy, table, counter (the default), planner or an installed one: "
        "for all seats, or for one.",
    ),
]
GamesFlag = Annotated[
    int, typer.Option(min=1, max=10**9, metavar="N", help="How many games, or evenings.")
]
RoundsFlag = Annotated[
    int | None,
    typer.Option(min=1, max=MAX_ROUNDS, metavar="N", help="Play evenings of so many rounds."),
]
MinutesFlag = Annotated[
    int | None,
    typer.Option(min=1, max=24 * 60, metavar="N", help="Play as many rounds as fill this time."),
]
SecondsFlag = Annotated[
    int, typer.Option(min=1, max=3600, metavar="N", help="How long a turn takes at your table.")
]
StudySeedFlag = Annotated[
    int | None, typer.Option(metavar="N", help="The same seed gives the same numbers.")
]
MaxTurnsFlag = Annotated[
    int, typer.Option(min=1, metavar="N", help="Stop a round there, and count it as unfinished.")
]
JobsFlag = Annotated[
    int | None,
    typer.Option(
        min=1,
        max=256,
        metavar="N",
        help="How many processes. Without it, a long run uses every core.",
    ),
]


def odds(
    cards: Annotated[
        list[str] | None,
        typer.Argument(metavar="CARDS", hidden=True),
    ] = None,
    rules: RulesFlag = None,
    players: PlayersFlag = None,
    as_json: JsonFlag = False,
    plugin: PluginFlag = None,
) -> None:
    """Show the chance of each guess.

    CARDS are its face-up neighbours, such as 7, or 5S JD. Without them: a table of all.
    """
    with redirect_stdout(sys.stderr):
        in_force = rules_from(rules, plugin)
        names = _names_from(players, in_force)
        words = " ".join(cards or ()).replace(",", " ").split()
        if not (beside := cards_named(words, in_force.setup.deck)):
            found = [each for count in (1, 2, 3) for each in spots(in_force, names, count)]
        elif one := spot(in_force, names, beside):
            found = [one]
        else:
            raise SquaresError(
                f"this board has no card to guess next to {listed(beside, 'and')}. "
                "Name more or fewer cards, or choose another board with --rules."
            )
    if as_json:
        data = spot_data(found[0]) if beside else {"positions": [*map(spot_data, found)]}
        print(json.dumps({"rules": in_force.name} | data))
    elif beside:
        show_spot(in_force, found[0])
    else:
        show_tables(in_force, found)


def simulate(
    context: typer.Context,
    rules: RulesFlag = None,
    players: PlayersFlag = None,
    bot: BotFlag = None,
    games: GamesFlag = 1000,
    seed: StudySeedFlag = None,
    rounds: RoundsFlag = None,
    minutes: MinutesFlag = None,
    seconds_per_turn: SecondsFlag = 30,
    max_turns: MaxTurnsFlag = 1000,
    jobs: JobsFlag = None,
    csv: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a row per game in this new file.")
    ] = None,
    as_json: JsonFlag = False,
    plugin: PluginFlag = None,
) -> None:
    """See how long and how heavy an evening will be, with bots."""
    refuse_stray(context.args)
    refuse_both(rounds=rounds, minutes=minutes)
    with redirect_stdout(sys.stderr):
        in_force = rules_from(rules, plugin)
        bots = _bots_from(_names_from(players, in_force), bot or [])
        [simulation] = _simulations([in_force], bots, seed, rounds, seconds_per_turn, max_turns)
        with rows_in(csv) as write:
            _fill(minutes, [simulation], games)
            study = run([simulation], bots, games, jobs, write)
    if as_json:
        print(json.dumps(simulation_data(study)))
    else:
        show_report(study)


def compare(
    files: Annotated[
        list[str],
        typer.Argument(
            metavar="FILES",
            hidden=True,
            autocompletion=complete_rules,
        ),
    ],
    players: PlayersFlag = None,
    bot: BotFlag = None,
    games: GamesFlag = 1000,
    seed: StudySeedFlag = None,
    rounds: RoundsFlag = None,
    minutes: MinutesFlag = None,
    seconds_per_turn: SecondsFlag = 30,
    max_turns: MaxTurnsFlag = 1000,
    jobs: JobsFlag = None,
    as_json: JsonFlag = False,
    plugin: PluginFlag = None,
) -> None:
    """Set rule files side by side, each against the first.

    FILES are two or more rule files, or the names of ready ones.
    """
    if len(files) < 2:
        raise SquaresError("name two rule files, such as: squares compare gassen house.yaml")
    refuse_both(rounds=rounds, minutes=minutes)
    with redirect_stdout(sys.stderr):
        compared = [rules_from(file, plugin, all_used=False) for file in files]
        # Games are paired, so all rules get the same table.
        seating = next((rules for rules in compared if rules.players), compared[0])
        bots = _bots_from(_names_from(players, seating), bot or [])
        simulations = _simulations(compared, bots, seed, rounds, seconds_per_turn, max_turns)
        _fill(minutes, simulations, games)
        study = run(simulations, bots, games, jobs)
    if as_json:
        print(json.dumps(comparison_data(study)))
    else:
        show_comparison(study)


def _simulations(
    compared: list[Rules],
    bots: dict[str, str],
    seed: int | None,
    rounds: int | None,
    seconds_per_turn: int,
    max_turns: int,
) -> list[Simulation]:
    """One for each of the rules, all with the same seed."""
    simulations: list[Simulation] = []
    for rules in compared:
        simulation = Simulation(
            rules,
            [*bots],
            [*bots.values()],
            seed=simulations[0].seed if simulations else seed,
            max_turns=max_turns,
            rounds=rounds or 1,
            seconds_per_turn=seconds_per_turn,
        )
        simulations.append(simulation)
    for notice in dict.fromkeys(notice for each in simulations for notice in each.notices):
        warn(notice)
    for kind, package in replaced_bots().items():
        if kind in bots.values():
            warn(f'The bot "{kind}" is the one from {package}, in place of the built-in one.')
    return simulations


def _fill(minutes: int | None, simulations: list[Simulation], games: int) -> None:
    """Give each simulation the number of rounds that --minutes asks for."""
    if not minutes:
        return
    for each in simulations:
        if (rounds := each.rounds_for(minutes, games)) > MAX_ROUNDS:
            raise SquaresError(
                f"{minutes} minutes of {each.rules.name} are {rounds} rounds, "
                f"and an evening has at most {MAX_ROUNDS} here. Give fewer --minutes."
            )
        each.rounds = rounds


def _names_from(players: str | None, rules: Rules) -> tuple[str, ...]:
    if players is None:
        return tuple(players_at(rules, None))
    try:
        count = int(players)
    except ValueError:
        return clean_names(players_at(rules, split_names(players)))
    if not 1 <= count <= MAX_PLAYERS:
        raise SquaresError(f"--players takes a number up to {MAX_PLAYERS}, such as 4, or names.")
    return tuple(seat_names(count))


def _bots_from(names: tuple[str, ...], flags: list[str]) -> dict[str, str]:
    """Each player's kind of bot."""
    kinds = {name and player_named(name, names): kind for name, kind in read_bots(flags).items()}
    return {name: kinds.get(name) or kinds.get("", "counter") for name in names}
