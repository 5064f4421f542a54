import errno
import json
import os
import re
from pathlib import Path

import pytest
from samples import DECK

from squares.core import FileError, Penalty, Variant, hookimpl, load_rules
from squares.evening import (
    DealCards,
    Evening,
    Join,
    NextRound,
    Play,
    Quit,
    Reader,
    RecordFile,
    Undo,
    latest_unfinished,
    resume,
    rounds_of,
    stored_events,
)

PATH = Path("game.jsonl")


def dealt(rules=None, path=PATH, **arguments):
    evening = Evening(
        rules or load_rules(), ["North", "East"], storage=RecordFile(path), **arguments
    )
    evening.do(DealCards())
    return evening


def record(moves=3, rules=None, path=PATH, **arguments):
    with dealt(rules, path, **arguments) as evening:
        for _ in range(moves):
            evening.do(Play(evening.game.moves[0]))
    return evening


def resumed(*plugins):
    with resume(PATH, plugins) as evening:
        return evening


def test_a_record_names_no_hidden_card_and_no_seed():
    evening = record()
    assert set(re.findall(r'"(\w\d?[CDHS])"', PATH.read_text())) == {
        *evening.game.table.face_up.values()
    }
    assert "seed" not in PATH.read_text()
    assert resumed().game.table == evening.game.table


def test_a_record_holds_the_rules_and_not_their_path():
    Path("house.yaml").write_text("variants: gas")
    evening = record(rules=load_rules("house.yaml"))
    Path("house.yaml").unlink()
    assert resumed().rules.data == evening.rules.data


def test_a_record_that_is_cut_anywhere_resumes_with_its_whole_lines():
    record(moves=2)
    whole = PATH.read_bytes()
    for size in [*range(whole.index(b"\n"), len(whole), 97), len(whole) - 1]:
        PATH.write_bytes(whole[:size])
        moves = whole[: size + 1].count(b"\n") - 1
        with resume(PATH) as evening:
            assert evening.game.table.turns == moves
            assert bool(evening.notices) == (b"\n" not in whole[size - 1 : size + 1])
            evening.do(Play(evening.game.moves[0]))
        assert resumed().game.table == evening.game.table


def test_a_record_opens_after_a_trip_through_an_editor():
    evening = record()
    PATH.write_bytes(b"\xef\xbb\xbf" + PATH.read_bytes().replace(b"\n", b"\r\n\r\n"))
    assert resumed().game.table == evening.game.table


@pytest.mark.parametrize(
    ("damage", "line", "cause"),
    [
        (lambda lines: [lines[0], lines[1][:50], *lines[2:]], 2, "the line is not JSON"),
        (lambda lines: [*lines, "{"], 5, "the line is not JSON"),
        (lambda lines: [lines[0], *lines[2:]], 2, "lost or repeated"),
        (lambda lines: [*lines[:2], "[]", lines[3]], 3, "damaged"),
        (lambda lines: [lines[0], lines[1].replace('"card":', '"crd":')], 2, "damaged at events"),
        (lambda lines: [lines[0], lines[1].replace('"move":"B1', '"move":"A1')], 2, "now differs"),
        (lambda lines: [lines[0].replace('"format":1', '"format":2')], 1, "from a newer Squares"),
        (lambda lines: ["variants: [gas]"], 1, "not a game record"),
        (lambda lines: ["[" * 100_000], 1, "not a game record"),
        (lambda lines: [], None, "holds no game"),
    ],
)
def test_damage_names_the_line_and_leaves_the_file_untouched(damage, line, cause):
    record()
    content = "".join(f"{each}\n" for each in damage(PATH.read_text().splitlines()))
    PATH.write_text(content)
    with pytest.raises(FileError, match=cause) as raised:
        resume(PATH)
    assert raised.value.line == line
    assert PATH.read_text() == content


def test_a_record_is_never_written_over_or_by_two_at_once():
    record()
    with pytest.raises(FileError, match="exists already"):
        record()
    with resume(PATH), pytest.raises(FileError, match="another squares is playing"):
        resume(PATH)
    assert resumed().game.table.turns == 3


def test_a_full_disk_warns_once_and_the_record_catches_up(monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with dealt() as evening:
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", full)
            evening.do(Play("B1 higher"))
            evening.do(Play("D1 higher"))
        assert len(evening.notices) == 1
        assert "No space left" in evening.notices[0]
        evening.do(Play("A2 higher"))
    assert resumed().game.table == evening.game.table


def test_a_folder_that_cannot_be_written_warns_and_the_game_goes_on():
    Path("blocked").touch()
    evening = record(path=Path("blocked/game.jsonl"))
    assert "cannot save" in evening.notices[0]
    assert evening.game.table.turns == 3


def costing(amount):
    class Flat(Variant):
        name, rule = "flat", "A miss has a fixed price."

        @hookimpl
        def base_penalty(self):
            return Penalty(amount, "a miss")

    return Flat


def test_a_changed_or_missing_variant_stops_a_resume_but_not_a_replay():
    record(2, load_rules({"variants": "flat"}, plugins=[costing(1)]), deck=DECK.split())
    with pytest.raises(FileError, match=r':1: this game needs the variant "flat"'):
        resumed()
    differs = r':3: move 2, C1 higher, now differs: sips was {"East": 1}, and is now {"East": 5}'
    with pytest.raises(FileError, match=differs):
        resumed(costing(5))
    assert [event.get("sips") for event in stored_events(Reader(PATH))] == [None, {}, {"East": 1}]


def test_undo_goes_back_to_the_last_move_of_a_person_also_after_a_resume():
    record(4, bots={"East": "random"})
    evening = resumed()
    assert len(evening.do(Undo())[0]["undone"]) == 2
    assert (evening.game.table.turns, evening.game.player) == (2, "North")


def test_the_next_player_starts_the_next_round_and_a_limit_holds_all_evening():
    rules = load_rules(
        {"variants": ["gas", {"limits": {"max_turns": 1, "max_sips_per_player": 9}}]}
    )
    evening = Evening(rules, ["North", "East"], deck=DECK.split())
    evening.do(DealCards())
    evening.do(Play("B1 lower"))
    assert evening.do(NextRound())[0]["next"] == "East"
    evening.do(Play("B1 lower"))
    assert evening.do(NextRound(), ["2H", "3H", "4H", "5H"])[0]["next"] == "North"
    turn, end = evening.do(Play("B1 lower"), ["AS"])
    assert (turn["correct"], turn["sips"]) == (False, {})
    assert {place["player"]: place["sips"] for place in end["evening"]}["North"] == 9


def test_who_joins_between_rounds_has_no_part_in_the_last_one():
    record(12)
    with resume(PATH) as evening:
        evening.do(Join("West"))
        evening.do(NextRound())
    assert [[*game.totals] for game in rounds_of(PATH)] == [
        ["North", "East"],
        ["East", "West", "North"],
    ]


def test_the_latest_unfinished_game_skips_finished_and_empty_records():
    record(12, path=Path("done.jsonl"))
    record(3)
    Path("empty.jsonl").touch()
    Path("other.jsonl").write_text('\n{"level": "info"}\n')
    Path("torn.jsonl").write_text(PATH.read_text()[:200])
    skipped, warnings = [Path(f"{name}.jsonl") for name in ("empty", "other", "torn")], []
    assert latest_unfinished([*skipped, Path("done.jsonl"), PATH], warnings.append) == PATH
    assert [warning.split()[1].partition(":")[0] for warning in warnings] == list(map(str, skipped))
    assert latest_unfinished([Path("done.jsonl")], warnings.append) is None


def edit(number, change):
    lines = [json.loads(line) for line in PATH.read_text().splitlines()]
    change(lines[number])
    PATH.write_text("".join(f"{json.dumps(line)}\n" for line in lines))


@pytest.mark.parametrize(
    ("place", "key", "value"),
    [
        (0, "board", {"A1": "2C"}),
        (0, "removed", ["A1"]),
        (0, "next", "North"),
        (0, "correct", True),
        (0, "player", "East"),
        (1, "reason", "complete"),
    ],
)
def test_a_resume_stops_where_any_part_of_an_outcome_differs(place, key, value):
    record(1, load_rules({"variants": {"limits": {"max_turns": 1}}}), deck=["7H", "2S"])
    edit(1, lambda line: line["events"][place].update({key: value}))
    with pytest.raises(FileError, match=f":2: move 1, B1 higher, now differs: {key} was"):
        resumed()


@pytest.mark.parametrize(
    ("number", "change", "where"),
    [
        (0, lambda line: line.update(started="0001-01-01T00:00:00+14:00"), "started"),
        (0, lambda line: line.update(started="9999-12-31T23:59:59-14:00"), "started"),
        (1, lambda line: line["events"][0].update(trace=["x"]), "events.0.turn.trace.0"),
        (1, lambda line: line["events"][0].update(says=[3]), "events.0.turn.says.0"),
        (1, lambda line: line.update(do="rules"), "rules"),
        (1, lambda line: line.update(events=[[]]), "events.0"),
    ],
)
def test_a_value_that_no_game_gives_is_damage(number, change, where):
    record(1)
    edit(number, change)
    with pytest.raises(FileError, match=f":{number + 1}: the record is damaged at {where}:"):
        rounds_of(PATH)


def test_a_first_line_of_more_than_4_mb_opens():
    record(1)
    edit(0, lambda line: line.update(note="x" * 4_100_000))
    assert resumed().game.table.turns == 1


def test_a_record_goes_on_after_a_number_that_ctrl_c_used_up():
    with dealt() as evening:
        evening.do(Quit())
    edit(1, lambda line: line.update(n=2))
    with resume(PATH) as evening:
        evening.do(Play("B1 higher"))
    assert resumed().game.table.turns == 1


def test_a_game_in_which_nobody_has_moved_can_be_passed_over():
    record(0, path=(fresh := Path("fresh.jsonl")))
    record(3)
    assert latest_unfinished([fresh, PATH], print) == fresh
    assert latest_unfinished([fresh, PATH], print, played=True) == PATH


def test_where_a_lock_bars_reading_it_lies_beside_the_record(monkeypatch):
    monkeypatch.setattr("squares.evening.records.writing.LOCK_BESIDE", True)
    with dealt(), pytest.raises(FileError, match="another squares is playing"):
        resume(PATH)
    assert Path(f"{PATH}.lock").exists()
    assert resumed().game.table.turns == 0
