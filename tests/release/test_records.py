"""Records that the release wrote open, and go on from where they stopped."""

import re
import shutil
from pathlib import Path

import pytest
from release.pinned import KEPT, facts, kept, lines_of, plugin_flags

RESUMED = kept("records/resumed.json")
EVENINGS = ["format-1", "people", "bots", "rounds", "real-cards", "finished"]
DAMAGED = "ctrl-c"


def copy_of(name):
    return Path(shutil.copyfile(KEPT / "records" / f"{name}.jsonl", f"{name}.jsonl"))


def events_in(lines):
    return [event for line in lines if line.get("do") != "quit" for event in line["events"]]


def without_quits(events):
    return [event for event in facts(events) if event.get("reason") != "quit"]


@pytest.mark.parametrize("name", [*EVENINGS, DAMAGED])
def test_it_replays(events, name):
    record = copy_of(name)
    assert without_quits(events("replay", record)) == facts(events_in(lines_of(record)))


def test_it_replays_for_people(squares):
    shown = squares("replay", copy_of("people")).stdout
    assert all(player in shown for player in ("North", "East", "South", "West"))


def test_history_shows_them_all(squares):
    records = [copy_of(name) for name in sorted({*EVENINGS, *RESUMED})]
    shown = squares("history", *records, COLUMNS="200").stdout
    played = [record for record in records if '"do":"move"' in record.read_text()]
    assert [record for record in records if record.name in re.split(r"[\s/\\]", shown)] == played


@pytest.mark.parametrize("name", RESUMED)
def test_it_resumes_and_takes_a_move(events, name):
    record, then = copy_of(name), RESUMED[name]
    before = len(events_in(lines_of(record)))
    shown = events("resume", record, *plugin_flags(then["plugins"]), lines=then["typed"])
    assert facts(shown) == then["events"]
    done = [event for event in without_quits(shown) if event["event"] not in ("start", "card")]
    assert facts(events_in(lines_of(record))[before:]) == done


def test_a_finished_round_resumes_and_another_follows(squares):
    record, then = copy_of("finished"), kept("records/another-round.json")
    before = len(lines_of(record))
    squares("resume", record, stdin="\n".join(then["typed"]))
    assert facts(events_in(lines_of(record)[before:])) == then["events"]
