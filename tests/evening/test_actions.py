"""Actions as plain data."""

import pytest

from squares.evening import (
    ACTIONS,
    DealCards,
    Drink,
    Limit,
    Repeal,
    UnreadableActionError,
    action_data,
    action_from,
)


@pytest.mark.parametrize(
    ("data", "action"),
    [
        ({"do": "deal"}, DealCards()),
        ({"do": "drink", "name": "East", "sips": 2}, Drink("East", 2)),
        ({"do": "limit", "name": "East", "limit": None}, Limit("East", None)),
        ({"do": "repeal", "law": 2}, Repeal(2)),
        ({"do": "repeal", "law": "2"}, Repeal("2")),
    ],
)
def test_data_gives_an_action_and_back(data, action):
    assert action_from(data) == action == action_from(action_data(action))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({}, "there is no action"),
        ({"do": "drnk"}, 'Did you mean "drink"'),
        ({"do": "rules", "rules": {}}, "there is no action"),
        ({"do": "drink", "name": "East"}, '"sips" of "drink": Field required'),
        ({"do": "drink", "name": "East", "sips": True}, '"sips" of "drink"'),
        ({"do": "limit", "name": "East"}, '"limit" of "limit"'),
        ({"do": "sober", "name": "East", "sobr": False}, '"sobr" of "sober"'),
    ],
)
def test_other_data_is_refused_with_its_cause(data, cause):
    with pytest.raises(UnreadableActionError, match=cause):
        action_from(data)


def test_an_action_about_a_person_names_them():
    about_people = [kind for kind in ACTIONS.values() if kind.about == "person"]
    assert Limit in about_people
    assert all(kind.__match_args__[0] == "name" for kind in about_people)
