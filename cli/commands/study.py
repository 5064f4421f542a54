"""The commands `odds`, `simulate` and `compare`.

`squares --help` reads this file, so each command imports what it needs itself.
"""

import json
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated

import typer

from squares.cli.flags import JsonFlag, PluginFlag, RulesFlag, complete_rules, rules_from
from squares.core import SquaresError, listed

PlayersFlag = Annotated[
    str, typer.Option(metavar="NUMBER|NAMES", help="How many play, or their names with commas.")
]
BotFlag = Annotated[
    list[str] | None,
    typer.Option(
        metavar="[NAME=]KIND",
        help="random, table, counter (the default) or planner: for all seats, or for one.",
    ),
]
GamesFlag = Annotated[int, typer.Option(min=1, max=10**9, metavar="N", help="How many games.")]
SeedFlag = Annotated[
    int | None, typer.Option(metavar="N", help="The same seed gives the same numbers.")
]
MaxTurnsFlag = Annotated[
    int, typer.Option(min=1, metavar="N", help="Stop a game there, and count it as unfinished.")
]
JobsFlag = Annotated[int, typer.Option(min=1, max=256, metavar="N", help="How many processes.")]


def odds(
    cards: Annotated[
        list[str] | None,
        typer.Argument(metavar="[CARDS]", help="Face-up neighbours, such as 7, or 5S JD."),
    ] = None,
    rules: RulesFlag = None,
    players: PlayersFlag = "4",
    as_json: JsonFlag = False,
    plugin: PluginFlag = None,
) -> None:
    """Show the chance of each guess."""
    from squares.cli.reports.json_data import spot_data
    from squares.cli.reports.odds import show_spot, show_tables
    from squares.cli.seats import names_from
    from squares.lab.odds_tables import cards_named, spot, spots

    with redirect_stdout(sys.stderr):
        in_force, names = rules_from(rules, plugin), names_from(players)
        words = " ".join(cards or ()).replace(",", " ").split()
        if not (beside := cards_named(words, in_force.setup.deck)):
            found = [each for count in (1, 2, 3) for each in spots(in_force, names, count)]
        elif one := spot(in_force, names, beside):
            found = [one]
        else:
            raise SquaresError(
                f"this board has no card to guess next to {listed(beside, 'and')}. "
                "Name fewer cards, or choose another board with --rules."
            )
    if as_json:
        data = spot_data(found[0]) if beside else {"positions": [*map(spot_data, found)]}
        print(json.dumps({"rules": in_force.name} | data))
    elif beside:
        show_spot(in_force, found[0])
    else:
        show_tables(in_force, found)


def simulate(
    rules: RulesFlag = None,
    players: PlayersFlag = "4",
    bot: BotFlag = None,
    games: GamesFlag = 1000,
    seed: SeedFlag = None,
    max_turns: MaxTurnsFlag = 1000,
    jobs: JobsFlag = 1,
    csv: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a row per game in this new file.")
    ] = None,
    as_json: JsonFlag = False,
    plugin: PluginFlag = None,
) -> None:
    """Let bots play, to see how long and how heavy the rules make a game."""
    from squares.cli.reports.csv_rows import rows_in
    from squares.cli.reports.json_data import simulation_data
    from squares.cli.reports.running import run
    from squares.cli.reports.simulation import show_report
    from squares.cli.seats import bots_from
    from squares.lab.simulation import Simulation

    with redirect_stdout(sys.stderr):
        in_force, bots = rules_from(rules, plugin), bots_from(players, bot or [])
        simulation = Simulation(in_force, [*bots], [*bots.values()], seed=seed, max_turns=max_turns)
        with rows_in(csv) as write:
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
            help="Two or more rule files, or the names of ready ones.",
            autocompletion=complete_rules,
        ),
    ],
    players: PlayersFlag = "4",
    bot: BotFlag = None,
    games: GamesFlag = 1000,
    seed: SeedFlag = None,
    max_turns: MaxTurnsFlag = 1000,
    jobs: JobsFlag = 1,
    as_json: JsonFlag = False,
    plugin: PluginFlag = None,
) -> None:
    """Set rule files side by side, each against the first."""
    from squares.cli.reports.json_data import comparison_data
    from squares.cli.reports.running import run
    from squares.cli.reports.simulation import show_comparison
    from squares.cli.seats import bots_from
    from squares.lab.simulation import Simulation

    if len(files) < 2:
        raise SquaresError("name two rule files, such as: squares compare gassen house.yaml")
    with redirect_stdout(sys.stderr):
        bots, simulations = bots_from(players, bot or []), []
        for rules in [rules_from(file, plugin, all_used=False) for file in files]:
            simulation = Simulation(
                rules, [*bots], [*bots.values()], seed=seed, max_turns=max_turns
            )
            simulations.append(simulation)
            seed = simulation.seed
        study = run(simulations, bots, games, jobs)
    if as_json:
        print(json.dumps(comparison_data(study)))
    else:
        show_comparison(study)
