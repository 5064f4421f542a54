"""Bots in the entry points `squares.bots`, installed as pip would write them."""

import json
import pickle
import sys
from pathlib import Path
from random import Random

import pytest

from squares.core import Game, SquaresError, load_rules
from squares.core.plugins import installed
from squares.evening import DealCards, Evening, Play
from squares.lab.bots import BOTS, bot_move, bot_named, bot_names, replaced_bots

SOURCE = """
print("noise")
number = 7

def last(position, chance):
    print("noise")
    return position.moves[-1]

def failing(position, chance):
    return 1 / 0

def lost(position, chance):
    return "Z9 higher"
"""
POSITION = Game(load_rules(), seed=1).position


@pytest.fixture
def install(tmp_path, monkeypatch):
    def write(package, **bots):
        (info := Path(f"{package}-0.dist-info")).mkdir()
        (info / "METADATA").write_text(f"Name: {package}\nVersion: 0\n")
        lines = [f"{name} = {package}:{function}" for name, function in bots.items()]
        (info / "entry_points.txt").write_text("\n".join(["[squares.bots]", *lines]))
        Path(f"{package}.py").write_text(SOURCE)
        monkeypatch.delitem(sys.modules, package, raising=False)
        monkeypatch.syspath_prepend(tmp_path)
        installed.cache_clear()

    yield write
    installed.cache_clear()


def test_a_packages_bot_is_listed_and_plays_an_evening(install):
    install("pack", Last="last")
    assert bot_names() == [*BOTS, "last"]
    evening = Evening(load_rules(), ["North", "East"], bots={"North": "last"}, seed=1)
    evening.do(DealCards())
    assert bot_move(evening) == Play(evening.game.moves[-1])


def test_a_packages_bot_can_be_sent_to_a_worker(install):
    install("pack", last="last")
    assert pickle.loads(pickle.dumps(bot_named("last")))(POSITION, Random()) == POSITION.moves[-1]


def test_the_flag_takes_it_and_what_it_prints_stays_out_of_the_json(install, squares):
    install("pack", last="last")
    done = squares("play", "--players=North,East", "--bot=North=last", "--json")
    start, turn, *_ = map(json.loads, done.stdout.splitlines())
    assert f"{turn['cell']} {turn['guess']}" == start["moves"][-1]


@pytest.mark.parametrize("name", BOTS)
def test_it_replaces_a_built_in_bot_and_a_simulation_says_so(install, squares, name):
    install("pack", **{name: "last"})
    assert {bot_named(name)(POSITION, Random(n)) for n in range(9)} == {POSITION.moves[-1]}
    assert replaced_bots() == {name: "pack"}
    told = squares("simulate", "--bot", name, "--games=1").stderr
    assert f'The bot "{name}" is the one from pack' in told
    assert bot_names() == [*BOTS]


@pytest.mark.parametrize(
    ("function", "fault"),
    [
        ("missing", "cannot load: AttributeError"),
        ("number", "cannot load: pack:number is no function"),
        ("failing", r"failed: ZeroDivisionError.*pack.py:10"),
        ("lost", 'returned "Z9 higher", which is no legal move'),
    ],
)
def test_a_broken_bot_is_named_and_harms_no_other(install, function, fault):
    install("pack", broken=function, last="last")
    with pytest.raises(SquaresError, match=rf'the bot "broken" \(pack\) {fault}'):
        bot_named("broken")(POSITION, Random())
    assert bot_named("last")(POSITION, Random()) == POSITION.moves[-1]


def test_two_packages_cannot_share_a_name(install):
    install("one", last="last")
    install("two", last="last")
    with pytest.raises(SquaresError, match='one and two each claim the bot "last"'):
        bot_named("last")
