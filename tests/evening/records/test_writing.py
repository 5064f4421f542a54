import itertools
import os
import sys
from pathlib import Path

import pytest

from evening.sitting import PATH, dealt, play
from squares.core import FileError, load_rules
from squares.evening import ChangeRules, DealCards, Evening, Play, Quit, RecordFile, resume


def turns_on_disk():
    with resume(PATH) as evening:
        assert not evening.notices
        return evening.game.table.turns


def replace_with(content):
    Path("draft").write_bytes(content)
    Path("draft").replace(PATH)


MEDDLING = {
    "deleted": lambda was: PATH.unlink(),
    "moved": lambda was: PATH.rename("elsewhere.jsonl"),
    "saved as a new file": replace_with,
    "an older copy": lambda was: replace_with(was[: was.index(b"\n") + 1]),
    "half a copy": lambda was: replace_with(was[:-20]),
    "emptied in place": lambda was: PATH.write_bytes(b""),
}
FOREIGN = {
    "other line endings": lambda was: was.replace(b"\n", b"\r\n"),
    "a note": lambda was: was + b"North owes a round\n",
    "another file": lambda was: b"shopping",
}


@pytest.mark.parametrize("resumed", [False, True])
@pytest.mark.parametrize("how", MEDDLING)
def test_a_record_that_is_replaced_is_whole_again_after_the_next_move(how, resumed):
    evening = dealt()
    play(evening, "B1 lower")
    if resumed:
        evening.storage.close()
        evening = resume(PATH)
    with evening:
        MEDDLING[how](PATH.read_bytes())
        play(evening, "C1 lower")
        with pytest.raises(FileError, match="another squares"):
            resume(PATH)
        play(evening, "A2 lower")
    assert (turns_on_disk(), evening.notices) == (3, [])


@pytest.mark.parametrize("save", [replace_with, PATH.write_bytes])
@pytest.mark.parametrize("how", FOREIGN)
def test_what_something_else_wrote_is_set_aside_and_not_lost(how, save):
    with dealt() as evening:
        save(theirs := FOREIGN[how](PATH.read_bytes()))
        play(evening, "B1 lower")
    assert turns_on_disk() == 1
    assert Path(evening.notices[0].split()[-1].rstrip(".")).read_bytes() == theirs


def test_a_folder_that_is_deleted_is_made_again():
    with dealt(path="games/game.jsonl") as evening:
        Path("games/game.jsonl").unlink()
        Path("games").rmdir()
        play(evening, "B1 lower")
    assert Path("games/game.jsonl").read_text().count("\n") == 2


def test_a_copy_that_another_game_goes_on_with_is_left_alone():
    with dealt() as first:
        replace_with(PATH.read_bytes())
        with resume(PATH) as second:
            play(first, "B1 lower", "C1 lower")
            play(second, "D1 lower")
    assert "another squares has it" in first.notices[0]
    assert turns_on_disk() == 1


def interrupted(act, at):
    """Raises KeyboardInterrupt at a line of Squares, as a signal would. False if it got through."""
    lines = iter(range(at))

    def trace(frame, event, _):
        if not frame.f_globals["__name__"].startswith(
            ("squares.evening", "squares.core.engine.game")
        ):
            return None
        if event == "line" and next(lines, None) is None:
            raise KeyboardInterrupt
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        act()
    except KeyboardInterrupt:
        return True
    finally:
        sys.settrace(before)
    return False


def test_ctrl_c_at_any_line_of_a_move_leaves_a_record_that_resumes(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: None)
    rules, found = load_rules({"variants": {"gassen": {"size": 3}}}), []
    for at in itertools.count():
        PATH.unlink(missing_ok=True)
        with Evening(rules, ["North", "East"], storage=RecordFile(PATH)) as evening:
            evening.do(DealCards())
            if not interrupted(lambda: evening.do(Play("B1 inside")), at):
                break
            evening.do(Quit())
        found.append(turns_on_disk())
    assert set(found) == {0, 1}


def too_large_for_a_record():
    rules = load_rules()
    vars(rules)["data"] = {**rules.data, "description": "x" * 4_000_000}
    return rules


def test_rules_too_large_for_a_record_are_not_taken_for_the_next_round():
    with Evening(load_rules(), ["North", "East"], storage=RecordFile(PATH)) as evening:
        evening.do(DealCards())
        with pytest.raises(FileError, match="more than 4 MB"):
            evening.do(ChangeRules(too_large_for_a_record()))
        assert evening.rules is evening.game.rules
        assert evening.rule_change is None


def test_rules_too_large_for_a_record_are_refused_before_the_deal():
    evening = Evening(too_large_for_a_record(), ["North", "East"], storage=RecordFile(PATH))
    with pytest.raises(FileError, match="more than 4 MB"):
        evening.do(DealCards())
    assert not evening.dealt
    assert not PATH.exists()
