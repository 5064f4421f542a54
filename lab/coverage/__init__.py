"""Taking each part out of a rule file, to see whether a game or a scenario misses it."""

from squares.lab.coverage.in_games import Findings, check_rules
from squares.lab.coverage.in_scenarios import Coverage, coverage_of
from squares.lab.coverage.swaps import order_remarks

__all__ = ["Coverage", "Findings", "check_rules", "coverage_of", "order_remarks"]
