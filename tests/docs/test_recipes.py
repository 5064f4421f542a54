"""Each recipe does what its title says, and the manual's page is made from the recipes."""

import json
from pathlib import Path

import pytest
import yaml
from docs.recipes_page import page
from samples import ROOT

from squares.configs.recipes import recipes
from squares.core import SquaresError, load_rules
from squares.lab.scenarios import ScenarioFailedError, read_scenarios, run_scenario

each_recipe = pytest.mark.parametrize("recipe", recipes(), ids=lambda recipe: recipe.title)


def run(recipe, text):
    Path("recipe.yaml").write_text(text)
    scenario = {"name": recipe.title, "rules": "recipe.yaml", **recipe.scenario}
    Path("test.yaml").write_text(json.dumps({"scenarios": [scenario]}))
    [scenario] = read_scenarios(Path("test.yaml"))
    run_scenario(scenario)


@each_recipe
def test_a_recipe_does_what_it_says(recipe):
    run(recipe, recipe.yaml)
    assert load_rules("recipe.yaml").warnings == ()


@each_recipe
def test_its_scenario_needs_each_of_its_rules(recipe):
    rules = recipe.options["rules"]
    *others, _ = yaml.safe_load(recipe.yaml)["variants"]
    for rule in rules:
        rest = recipe.options | {"rules": [other for other in rules if other != rule]}
        with pytest.raises((ScenarioFailedError, SquaresError)):
            run(recipe, json.dumps({"variants": [*others, {"house-rules": rest}]}))


def test_the_page_is_up_to_date():
    assert (ROOT / "docs/recipes.md").read_text() == page(), "Run: make recipes"
