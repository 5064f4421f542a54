"""Records of earlier releases open with what they recorded, also where that has been corrected."""

import json
import shutil
from pathlib import Path

import pytest
from release.pinned import KEPT

from squares.core import FileError, IllegalMoveError, Penalty, Variant, hookimpl, load_rules
from squares.evening import (
    DealCards,
    Drink,
    Evening,
    NextRound,
    Play,
    Reader,
    RecordFile,
    Undo,
    resume,
    rounds_of,
    stored_events,
)

OLDER = Path(__file__).parent / "older"
THIRD = KEPT / "third" / "records"


def copy_of(name, folder=THIRD):
    return Path(shutil.copy(folder / f"{name}.jsonl", "."))


@pytest.mark.parametrize(
    ("name", "winners"),
    [
        ("first-release", ["North", "East"]),
        ("joined-for-the-last-card", ["West"]),
        ("points-used-up-a-limit", ["East"]),
    ],
)
def test_every_reader_gives_the_recorded_result(name, winners):
    path = copy_of(name, OLDER)
    before = path.read_bytes()
    with resume(path) as evening:
        end = evening.standings()
    assert end["winners"] == list(evening.game.result.winners) == winners
    assert rounds_of(path)[-1].end == [*stored_events(Reader(path))][-1] == end
    assert path.read_bytes() == before


def test_what_was_drunk_under_a_limit_that_points_used_up_stays_and_the_next_round_counts_right():
    with resume(path := copy_of("points-used-up-a-limit", OLDER)) as evening:
        assert evening.game.totals == {"East": 0, "North": 1}
        assert evening.do(NextRound())[0]["earlier"] == {"East": 0, "North": 1}
    with resume(path) as evening:
        assert evening.game.table.round == 3


def test_a_round_with_other_amounts_goes_on_and_the_driver_is_protected_from_now_on():
    with resume(path := copy_of("driver-under-new-rules")) as evening:
        assert (evening.game.over, evening.notices) == (False, [])
        assert evening.log[-1]["sips"] == {"South": 5}
        assert evening.do(Drink("South", 2))[0]["totals"]["South"] == 5
    with resume(path) as evening:
        evening.do(Undo())
        assert evening.do(Undo())[0]["scores"] == {"East": 3, "South": 0, "North": 0}


@pytest.mark.parametrize("name", ["last-one-alone", "loser-goes-out"])
def test_a_round_that_cannot_go_on_ends_with_the_record_and_the_evening_carries_on(name):
    board = rounds_of(path := copy_of(name))[-1].table["board"]
    with resume(path) as evening:
        start, end = evening.opening()
        assert (start["board"], end["reason"]) == (board, "corrected")
        assert "ends where the record does" in evening.notices[0]
        with pytest.raises(IllegalMoveError, match="no move to take back"):
            evening.do(Undo())
    assert rounds_of(path)[-1].end == end
    with resume(path) as evening:
        assert evening.notices == []
        assert evening.do(NextRound())[0]["earlier"] == end["sips"]
        evening.do(Play(evening.game.moves[0]))
    with resume(path) as again:
        assert again.standings() == evening.standings()


def test_without_its_variant_a_record_still_tells_its_result():
    path = copy_of("first-release", OLDER)
    path.write_text(path.read_text().replace('"name":"limits"', '"name":"gone"'))
    assert rounds_of(path)[0].end["winners"] == ["North", "East"]
    with pytest.raises(FileError, match='needs the variant "gone"'):
        resume(path)


def costing(amount):
    class Flat(Variant):
        name, rule = "flat", "A miss has a fixed price."

        @hookimpl
        def base_penalty(self):
            return Penalty(amount, "a miss")

    return Flat


def older_record_with_a_plugin(total, version=None):
    """North's miss costs 1 by the plugin, and the record gives North this total."""
    path = Path("game.jsonl")
    rules = load_rules({"variants": "flat"}, plugins=[costing(1)])
    with Evening(rules, ["North", "East"], deck=["7H", "9S"], storage=RecordFile(path)) as evening:
        evening.do(DealCards())
        evening.do(Play("B1 lower"))
    header, move = map(json.loads, path.read_text().splitlines())
    for variant in header["variants"]:
        variant["version"] = (version or variant["version"]) if variant["name"] == "flat" else "0.1"
    move["events"][0]["totals"]["North"] = move["events"][0]["scores"]["North"] = total
    path.write_text(f"{json.dumps(header)}\n{json.dumps(move)}\n")
    return path


def test_a_correction_beside_an_unchanged_plugin_is_no_obstacle():
    with resume(older_record_with_a_plugin(total=4), [costing(1)]) as evening:
        assert evening.game.totals["North"] == 4


@pytest.mark.parametrize(("price", "total", "version"), [(5, 1, None), (1, 4, "0.0.1")])
def test_a_changed_plugin_is_refused_by_name(price, total, version):
    with pytest.raises(FileError, match=r'now differs: .*"flat"'):
        resume(older_record_with_a_plugin(total, version), [costing(price)])
