"""Old lines gain the keys that they lack, and keep those that they have."""

import copy

import pytest
from release.pinned import KEPT, assert_holds, lines_of

from evening.sitting import PATH, dealt, finish
from squares.evening import Reader
from squares.evening.records.migrations import upgrade

RECORDS = sorted(KEPT.glob("**/records/*.jsonl"))


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: str(path.relative_to(KEPT)))
def test_a_record_is_read_with_all_that_it_holds(path):
    assert_holds(list(Reader(path)), lines_of(path))


def test_a_line_of_today_is_left_as_it_is():
    with dealt("stake") as evening:
        finish(evening)
    for line in lines_of(PATH):
        before = copy.deepcopy(line)
        upgrade(line)
        assert line == before


def test_what_was_spared_is_worked_out_from_an_old_bill():
    *_, line = Reader(KEPT / "third/records/names-replaced.jsonl")
    [booking] = line["events"]
    assert (booking["spared"], booking["dry"], booking["said"]) == ({"North": 3}, ["North"], [])
