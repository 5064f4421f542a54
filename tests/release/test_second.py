"""What the second release added: its records, rule files, cookbook, programs and names."""

import inspect
import json
import re
import runpy
import shutil
from importlib import import_module
from io import StringIO
from pathlib import Path
from pkgutil import resolve_name

import pytest
from release.pinned import KEPT, assert_holds, kept, lines_of, missing_flags, second_facts

from squares.core import Game, load_rules

SECOND = KEPT / "second"
NAMES = kept("second/names.json")
RESUMED = kept("second/records/resumed.json")
MEANINGS = kept("second/rules/meanings.json")
SCORES_BY_PLACE = ("vocabulary.yaml",)
"""Places now count what someone was spared, so these scores hold only until someone is."""
COOKBOOK = sorted(SECOND.glob("cookbook/squares_cookbook/[a-z]*.py"))
PLUGINS = [word for file in COOKBOOK for word in ("--plugin", file)]


def copy_of(name):
    return Path(shutil.copyfile(SECOND / "records" / f"{name}.jsonl", f"{name}.jsonl"))


@pytest.mark.parametrize("name", RESUMED)
def test_a_record_replays(events, name):
    record = copy_of(name)
    stored = [event for line in lines_of(record) for event in line["events"]]
    assert second_facts(events("replay", record)) == second_facts(stored)


@pytest.mark.parametrize("name", RESUMED)
def test_a_record_resumes_and_takes_a_move(events, name):
    record, then = copy_of(name), RESUMED[name]
    flags = PLUGINS if name == "cookbook" else []
    shown = second_facts(events("resume", record, *flags, lines=then["typed"]))
    assert_holds(shown, then["events"])
    assert second_facts(events("resume", record, *flags))[0]["totals"] == shown[-1]["totals"]


def test_history_shows_every_record(squares):
    records = [copy_of(name) for name in RESUMED]
    shown = squares("history", *records).stdout
    assert [record for record in records if record.name not in shown] == []


@pytest.mark.parametrize("file", MEANINGS)
def test_a_rule_file_gives_the_same_rules_and_games(file):
    rules, then = load_rules(SECOND / "rules" / file), MEANINGS[file]
    assert_holds(rules.data, then["data"])
    for seed, moves in enumerate(then["games"]):
        game = Game(rules, ["North", "East", "South"], seed=seed, round=seed + 1)
        for played in moves:
            outcome = game.play(played[0])
            scores = list(game.table.scores.values())
            now = [outcome.move, outcome.player, " ".join(outcome.shown), outcome.sips, scores]
            if file in SCORES_BY_PLACE and game.table.spared:
                now[4] = played[4]
            assert [*now, list(outcome.says), len(game.moves)] == played


def test_a_seeded_simulation_of_evenings(squares):
    then = kept("second/simulated.json")
    done = squares("simulate", "--rules", SECOND / "rules/party.yaml", *then["flags"], "--json")
    assert_holds(json.loads(done.stdout), then["report"])


def test_the_scenarios_of_the_cookbook_pass(squares):
    done = squares("test", SECOND / "cookbook/tests", *PLUGINS)
    assert re.search(rf"\b{NAMES['scenarios']} passed", done.stdout)


def test_a_program_that_does_every_action_sees_the_same(capsys):
    runpy.run_path(SECOND / "programs/every_action.py")
    seen = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert seen == kept("second/programs/every_action.jsonl")


def test_the_front_end_of_the_manual_plays_and_resumes(monkeypatch):
    for typed in ("b1 l\nZ9\nquit\n", "undo\nquit\n"):
        monkeypatch.setattr("sys.stdin", StringIO(typed))
        runpy.run_path(SECOND / "programs/plain.py")
    done = [line["do"] for line in lines_of(Path("evening.jsonl"))[1:]]
    assert done == ["move", "move", "quit", "undo", "quit"]


@pytest.mark.parametrize("module", NAMES["exports"])
def test_a_module_has_its_names(module):
    found = import_module(module)
    names = NAMES["exports"][module].split()
    assert [name for name in names if not hasattr(found, name)] == []
    assert set(names) <= set(getattr(found, "__all__", names))


@pytest.mark.parametrize("name", NAMES["parameters"])
def test_it_takes_the_same_parameters(name):
    now, (positional, required, keywords) = (
        inspect.signature(resolve_name(name)),
        NAMES["parameters"][name],
    )
    positional = positional.split()
    assert list(now.parameters)[: len(positional)] == positional
    now.bind(*positional, **dict.fromkeys(keywords.split()))
    now.bind(*positional[:required])


def test_the_newer_hooks_get_their_arguments_and_the_values_have_their_fields():
    listener = runpy.run_path(SECOND / "programs/newer_hooks.py")
    assert listener["asked"] == NAMES["hooks"]


def test_each_command_has_its_flags(squares):
    assert missing_flags(squares, NAMES["flags"]) == []


def test_a_program_can_use_each_route_of_the_server():
    assert runpy.run_path(SECOND / "programs/routes.py")["host"].startswith("http://")
