"""Each recipe does what its heading says, with the YAML as it stands on the page."""

import re
from pathlib import Path

import pytest
from samples import ROOT

from squares.core import Game, MoveError, load_rules

PAGE = (ROOT / "docs/recipes.md").read_text()
RECIPES = dict(re.findall(r"^### ([^\n]+)\n\n```yaml\n(.*?)^```", PAGE, re.M | re.S))

BOARD = """
    7H   (9S) (4D) (QS) KD
    (7C) .    .    .    (AH)
    (JD) .    .    .    (8C)
    (3H) .    .    .    (5C)
    2C   (KS) (6D) (10S) AS
"""
# B1 lies between 7 and 10, A2 between two sevens, and all else is face-up.
NEARLY_DONE = """
    7H   (9S) 10D 3S KD
    (2D) .    .   .  AH
    7D   .    .   .  8C
    3H   .    .   .  5C
    2C   KS   6D  4S AS
"""
CROSS = """
    7H 9S (4H) QS KD
    ?? .  2S   .  ??
    ?? ?? 5D   ?? ??
    ?? .  ??   .  ??
    2C ?? ??   ?? AS
"""
ON_THE_CROSS = {"board": CROSS, "first": "squares"}

# For each recipe: how the game starts, the moves, and what the last of them shows.
SHOWN = {
    "Whoever turns a king makes up a rule": (
        {},
        "B5 higher",
        {"says": ("North makes up a rule.",)},
    ),
    "On an ace, everyone drinks": ({}, "E2 higher", {"sips": {"North": 1, "East": 1, "South": 1}}),
    "A jack reverses, and an eight skips": (
        {},
        "A2 higher, A3 higher, E2 higher, E3 lower",
        {"order": ["North", "East", "North", "South", "North"]},
    ),
    "The queen of spades is always wrong, and costs five": ({}, "D1 lower", {"sips": {"North": 5}}),
    "Miss next to a king, and the next player drinks along": (
        {},
        "D1 higher",
        {"sips": {"North": 2, "East": 2}},
    ),
    "Get the suit right, and hand out five": (
        ON_THE_CROSS,
        "C1 hearts, give South",
        {"sips": {"South": 5}},
    ),
    "Three right in a row, and the others drink": (
        {},
        "B1 higher, D1 lower, E2 higher, B5 higher, D5 lower, A4 higher, E4 lower",
        {"sips": {"East": 1, "South": 1}},
    ),
    "Dare to say inside on a narrow gap, and take three off your score": (
        {"board": NEARLY_DONE},
        "B1 inside",
        {"sips": {}, "scored": {"North": -3}},
    ),
    "A right guess on a picture card makes the leader drink": (
        {"totals": {"North": 4, "East": 3, "South": 1}},
        "D1 lower",
        {"sips": {"South": 2}},
    ),
    "Match a neighbour's suit, and hand out one": (
        {},
        "B1 higher, D5 lower, give North",
        {"sips": {"North": 1}},
    ),
    "The last card costs double": (
        {"board": NEARLY_DONE},
        "B1 inside, A2 inside",
        {"sips": {"East": 32}},
    ),
    "You drink what you were off by": ({}, "B5 lower", {"sips": {"North": 11}}),
    "Your first miss is free": (
        {},
        "B1 lower, D1 lower, E2 higher, B5 lower",
        {"totals": {"North": 2, "East": 0, "South": 0}},
    ),
    "After ten sips, a miss costs only one": (
        {"totals": {"North": 10, "East": 9}},
        "B1 lower, B5 lower",
        {"totals": {"North": 11, "East": 11, "South": 0}},
    ),
    "Every round is dearer than the last": ({"round": 3}, "B1 lower", {"sips": {"North": 6}}),
    "Red cards cost double, except on your birthday": (
        {},
        "A4 lower, E2 lower",
        {"totals": {"North": 4, "East": 2, "South": 0}},
    ),
    "A tie is free, and you guess a new card": (
        {},
        "A2 higher",
        {"sips": {}, "removed": ["A2"], "order": ["North", "North"]},
    ),
    "On the line is inside": (
        {"board": NEARLY_DONE.replace("9S", "7S")},
        "B1 inside",
        {"sips": {}},
    ),
    "Between two of a kind, say higher or lower": (
        {"board": NEARLY_DONE},
        "A2 lower",
        {"sips": {}},
    ),
    "No guessing suits: just red or black": (ON_THE_CROSS, "C1 red", {"sips": {}}),
    "Everyone opens with red or black": (
        {},
        "B1 black, D1 black, E2 red, B5 higher",
        {"totals": {"North": 0, "East": 0, "South": 0}},
    ),
    "The ace is low": ({}, "E2 lower", {"sips": {}}),
    "We have only a piquet deck": ({"board": None}, "B1 higher", {"ranks": {*"789JQKA", "10"}}),
    "You go on until you have three right": (
        {},
        "B1 lower, D1 lower, E2 higher, B5 higher, pass",
        {"order": [*["North"] * 5, "East"]},
    ),
    "You may call a tie": ({}, "A2 same", {"sips": {"East": 2, "South": 2}}),
    "Bet before you guess": ({}, "stake 3, B1 lower", {"sips": {"North": 5}}),
    "South is driving": (
        {},
        "B1 higher, D1 lower, B5 lower",
        {"sips": {}, "scored": {"South": 2}},
    ),
    "We play in teams": (
        {},
        "B1 lower, D1 lower, E2 higher, B5 higher",
        {"winners": ("East", "West")},
    ),
    "Like the ready file, but with gas and without the pole": (
        {"board": CROSS.replace("?? .  2S", "(7C) . 2S")},
        "A2 higher",
        {"sips": {"North": 7}},
    ),
}


def shown(text, start, moves):
    start = {"board": BOARD, **start}
    if first := start.pop("first", None):
        text = text.replace("variants:\n", f"variants:\n  - {first}\n")
    Path("recipe.yaml").write_text(text)
    rules = load_rules("recipe.yaml")
    assert rules.warnings == ()
    game = Game(rules, rules.players or ["North", "East", "South"], seed=1, **start)
    outcomes = [game.play(move) for move in moves.split(", ")]
    return {
        **{key: getattr(outcomes[-1], key) for key in ("sips", "scored", "says", "removed")},
        "order": [*(outcome.player for outcome in outcomes), game.player],
        "totals": game.totals,
        "ranks": {card.rank for card in game.table.setup.deck},
        "winners": game.result.winners,
    }


def test_every_recipe_is_shown():
    assert list(RECIPES) == list(SHOWN)
    assert len(RECIPES) == PAGE.count("```yaml")


@pytest.mark.parametrize("heading", SHOWN)
def test_a_recipe_does_what_it_says(heading):
    start, moves, expected = SHOWN[heading]
    assert expected.items() <= shown(RECIPES[heading], start, moves).items()


@pytest.mark.parametrize("heading", SHOWN)
def test_the_same_moves_go_otherwise_without_it(heading):
    start, moves, expected = SHOWN[heading]
    heading_lines = RECIPES[heading].partition("variants:")[0]
    try:
        plain = shown(f"{heading_lines}variants:\n  - gassen\n", start, moves)
    except MoveError:
        plain = {}
    assert not expected.items() <= plain.items()
