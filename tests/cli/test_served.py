"""Which game `serve --resume` opens."""

import os
from itertools import count

import pytest

from squares.cli.commands.serving import latest_served
from squares.cli.saves import games_folder
from squares.core import load_rules
from squares.evening import DealCards, Evening, Play, RecordFile, Stop
from squares.web.keys import Keys, keys_file, new_secret

TWO = ["North", "East"]
UNDER_WAY = {"players": TWO, "actions": [DealCards(), Play("B1 lower")]}
_times = count(1)


def left_behind(name, players=(), actions=(), rules=None, phone=False):
    """The files of a server that was killed, each later than those before."""
    path, keys = games_folder() / f"{name}.jsonl", Keys.new()
    with Evening(load_rules(rules), players, storage=RecordFile(path)) as evening:
        for action in actions:
            evening.do(action)
    keys.lobby = None if actions else evening.lobby()
    keys.seats = {new_secret(): players[0]} if phone else {}
    keys.save(path)
    os.utime(path if actions else keys_file(path), (next(_times),) * 2)
    return path


@pytest.mark.parametrize(
    "unused",
    [{}, {"players": TWO, "rules": {"players": TWO}}, {"players": TWO, "actions": [DealCards()]}],
    ids=["empty", "seated by the rule file", "dealt by --players"],
)
def test_a_server_that_nobody_used_hides_no_game_and_is_opened_if_there_is_none(unused):
    first = left_behind("first", **unused)
    assert latest_served() == first
    game = left_behind("game", **UNDER_WAY)
    left_behind("again", **unused)
    assert latest_served() == game


@pytest.mark.parametrize(
    "used",
    [
        {"players": TWO},
        {"players": TWO, "actions": [DealCards()], "phone": True},
        {"players": TWO, "actions": [*UNDER_WAY["actions"], Stop()]},
    ],
    ids=["names were typed", "a phone has a seat", "between two rounds"],
)
def test_one_that_people_used_goes_before_an_older_game(used):
    left_behind("game", **UNDER_WAY)
    later = left_behind("later", **used)
    left_behind("empty")
    assert latest_served() == later
