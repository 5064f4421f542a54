"""Many games between bots."""

from squares.lab.simulation.estimates import Estimate, Spread
from squares.lab.simulation.games import Simulation, players_at, seat_names
from squares.lab.simulation.report import Difference, Differences, Report, RuleShare, Totals
from squares.lab.simulation.results import GameSummary, WorstTurn
from squares.lab.simulation.sentences import (
    fairness,
    forecast,
    glance,
    left_out,
    length_and_weight,
    limits,
)

__all__ = [
    "Difference",
    "Differences",
    "Estimate",
    "GameSummary",
    "Report",
    "RuleShare",
    "Simulation",
    "Spread",
    "Totals",
    "WorstTurn",
    "fairness",
    "forecast",
    "glance",
    "left_out",
    "length_and_weight",
    "limits",
    "players_at",
    "seat_names",
]
