"""Rule tests that are written in YAML."""

from squares.lab.scenarios.from_records import scenario_of
from squares.lab.scenarios.reading import Scenario, read_scenarios
from squares.lab.scenarios.running import ScenarioFailedError, run_scenario

__all__ = ["Scenario", "ScenarioFailedError", "read_scenarios", "run_scenario", "scenario_of"]
