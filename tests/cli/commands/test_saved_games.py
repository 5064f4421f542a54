import json
import os
import resource
import shlex
import shutil
import subprocess
from pathlib import Path

from samples import DECK

from squares.core import load_rules
from squares.core.table import read_cards
from squares.evening import DealCards, Drink, Evening, Play, TextRecord, resume

PLAY = ["play", "--players", "North,East", "--deck", DECK, "--seed", "2"]


def test_a_game_at_a_terminal_is_saved_resumed_replayed_and_listed(squares, events):
    assert "no unfinished game" in squares("resume", status=2).stderr
    squares(*PLAY, "--no-save", stdin="B1 lower\n")
    assert "no saved games" in squares("history").stdout
    squares(*PLAY, stdin="B1 lower\nquit\n")
    [record] = Path("data/squares").iterdir()
    start, turn, _ = events("resume", lines=["C1 higher"])
    assert (start["board"]["B1"], start["next"], turn["card"]) == ("9S", "East", "4D")
    assert [e["event"] for e in events("replay", record)] == ["start", "turn", "turn", "end"]
    assert "East drinks 3 sips" in squares("replay", record).stdout
    Path("data/squares/broken.jsonl").write_text("{}\n")
    history = squares("history")
    assert "Gassen: unfinished\n  North 2, East 3" in history.stdout
    assert "broken.jsonl:1" in history.stderr


def test_a_seeded_game_goes_on_the_same_with_or_without_a_resume(events):
    flags = [*PLAY, "--players", "North,East,South", "--bot", "South=random"]
    first, rest = ["E2 higher", "undo", "B5 higher", "B1 lower"], ["undo", "D5 lower", "A4 lower"]
    whole = events(*flags, lines=first + rest)
    before = events(*flags, "--save", "g.jsonl", lines=first)
    assert before[:-1] + events("resume", "g.jsonl", lines=rest)[1:] == whole
    assert events("replay", "g.jsonl") == whole


def test_after_a_kill_every_move_that_was_shown_is_there(squares, events):
    command = ["squares", "play", "--rules", "all", "--json", "--save", "g.jsonl"]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0
    ) as game:
        event = json.loads(game.stdout.readline())
        assert "another squares is playing" in squares("resume", "g.jsonl", status=2).stderr
        for _ in range(5):
            game.stdin.write(f"{event['moves'][0]}\n".encode())
            event = json.loads(game.stdout.readline())
        game.kill()
    with Path("g.jsonl").open("a") as record:
        record.write('{"n":6,"do":"mo')
    done = squares("resume", "g.jsonl", "--json")
    start = json.loads(done.stdout.splitlines()[0])
    assert (start["board"], start["totals"]) == (event["board"], event["totals"])
    assert "g.jsonl:7: dropped a last line" in done.stderr
    assert "exists already" in squares("play", "--json", "--save", "g.jsonl", status=2).stderr


def test_when_the_disk_takes_no_more_the_game_goes_on(events):
    events(*PLAY, "--save", "one move.jsonl", lines=["B1 lower"])
    room = len(b"".join(Path("one move.jsonl").read_bytes().splitlines(True)[:2])) + 100
    done = subprocess.run(
        ["squares", *PLAY, "--json", "--save", "g.jsonl"],
        input="B1 lower\nC1 lower\nA2 lower\n",
        capture_output=True,
        text=True,
        check=True,
        # Under this limit Python would leave torn bytecode files behind.
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
    )
    assert done.stdout.count('"event": "turn"') == 3
    assert done.stderr.count("cannot save") == 1
    assert events("resume", "g.jsonl")[0]["totals"] == {"North": 2, "East": 0}


def test_a_game_becomes_a_test_in_one_step(squares, events):
    events(*PLAY, "--save", "g.jsonl", lines=["B1 lower", "C1 lower"])
    Path("dispute.yaml").write_text(squares("replay", "g.jsonl", "--as-scenario").stdout)
    assert "1 passed" in squares("test", "dispute.yaml").stdout


def test_replay_takes_the_latest_game_or_a_bare_name_and_has_a_short_form(squares):
    squares(*PLAY, stdin="B1 lower\nC1 higher\nundo\nC1 lower\nstop\nyes\n")
    [record] = Path("data/squares").iterdir()
    Path("data/squares/other.jsonl").write_text('{"level": "info"}\n')
    assert squares("replay", "--short").stdout.splitlines()[:5] == [
        "Gassen",
        "North said lower at B1 and turned 9♠: wrong. North drinks 2.",
        "East said lower at C1 and turned 4♦: right!",
        "The round is stopped.",
        "East wins with the fewest sips: 0.",
    ]
    stepped = squares("replay", record.stem, "--step", stdin="\nq\n\n\n").stdout
    assert "North said" in stepped
    assert "East said" not in stepped
    history = squares("history", record.name).stdout
    assert "East 0, North 2. East wins with the fewest sips: 0." in history
    assert "round 2" not in history
    done = squares("resume")
    assert "round 2" in done.stdout
    assert "Skipped: " in done.stderr
    assert f"squares resume {record.stem}\n" in done.stdout


def test_history_does_not_deny_a_saved_game_that_has_no_move(squares):
    assert "squares resume" in squares("play", "--players", "North,East").stdout
    assert squares("history").stdout == "No move was played.\n"


def test_the_command_that_goes_on_works_for_a_name_that_starts_with_a_dash(squares):
    shown = squares(*PLAY, "--save=-x.jsonl", stdin="B1 lower\n").stdout
    _, *words = shlex.split(shown.partition("To go on later: ")[2])
    assert "East, your move" in squares(*words).stdout


def test_a_game_that_was_only_dealt_does_not_hide_one_that_is_under_way(squares, events):
    squares(*PLAY, "--players", "South,West")
    assert events("resume")[0]["players"] == ["South", "West"]
    squares(*PLAY, stdin="B1 lower\n")
    squares(*PLAY, "--players", "South,West")
    assert events("resume")[0]["totals"] == {"North": 2, "East": 0}


def test_every_command_names_the_winners_that_an_old_record_holds(squares):
    record = shutil.copy(Path(__file__).with_name("first-release.jsonl"), "g.jsonl")
    commands = (["history"], ["replay"], ["replay", "--short"], ["resume"])
    for words in commands:
        assert "Everyone wins." in squares(*words, record).stdout


def test_a_record_that_was_kept_in_memory_resumes_from_a_download_and_back(events):
    kept = TextRecord()
    with Evening(
        load_rules("party"), ["North", "Süd"], deck=read_cards(DECK), storage=kept
    ) as evening:
        for action in (DealCards(), Play("B1 lower"), Drink("Süd", 3)):
            evening.do(action)
    download = Path("squares evening (1).jsonl")
    download.write_text(kept.text, "utf-8")
    start, drink, _ = events("resume", download, lines=["drink North 1"])
    assert start["totals"] == {"North": 2, "Süd": 3}
    assert resume(TextRecord(download.read_bytes())).game.totals == drink["totals"]
