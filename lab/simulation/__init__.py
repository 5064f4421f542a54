"""Many games between bots."""

from squares.lab.simulation.estimates import Estimate
from squares.lab.simulation.games import Simulation, seat_names
from squares.lab.simulation.report import Differences, Report, Result, Totals, WorstTurn

__all__ = [
    "Differences",
    "Estimate",
    "Report",
    "Result",
    "Simulation",
    "Totals",
    "WorstTurn",
    "seat_names",
]
