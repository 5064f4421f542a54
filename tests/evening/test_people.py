"""Being sober and having a personal limit belong to the person, for the whole evening."""

import pytest

from evening.sitting import PATH, dealt, resumed
from squares.core import SquaresError, load_rules
from squares.evening import (
    ChangeRules,
    DealCards,
    Drink,
    Evening,
    Join,
    Leave,
    Limit,
    Lobby,
    NextRound,
    Person,
    RecordFile,
    Rename,
    SeatBot,
    Sober,
    Stop,
    Undo,
    UndoRound,
)

THREE = ("North", "East", "South")


def limits(**options):
    return load_rules({"extends": "house", "variants": [{"limits": options}]})


DRIVER = limits(sober=["South"])
FIVE_FOR_SOUTH = limits(max_sips_per_player={"South": 5})
PLAIN = load_rules("gassen")


def sitting(rules, *actions):
    evening = Evening(rules, THREE, seed=1, storage=RecordFile(PATH))
    return after(evening, DealCards(), *actions)


def after(evening, *actions):
    for action in actions:
        evening.do(action)
    return evening


def new_rules(rules):
    return Stop(), ChangeRules(rules), NextRound()


def drunk(evening, name, sips=9):
    """How much of a booking they drink."""
    return evening.do(Drink(name, sips))[0]["sips"].get(name, 0)


@pytest.mark.parametrize(("rules", "sips"), [(DRIVER, 0), (FIVE_FOR_SOUTH, 5)])
def test_what_a_file_gave_lasts_through_new_rules_and_a_resume(rules, sips):
    evening = resumed(sitting(rules, *new_rules(load_rules("kings"))))
    assert drunk(evening, "South") == sips


def test_the_others_and_a_latecomer_keep_the_limit_for_all():
    with sitting(FIVE_FOR_SOUTH, Join("West")) as evening:
        for name in ("North", "West"):
            assert sum(drunk(evening, name) for _ in range(5)) == 40


def test_a_file_protects_someone_when_they_first_sit_down_and_not_again():
    with sitting(limits(sober=["West"]), Join("west")) as evening:
        assert drunk(evening, "west") == 0
        after(evening, Sober("West", False), Leave("West"), Join("West"), Stop(), NextRound())
        assert drunk(evening, "west") == 9


def test_the_later_word_holds():
    evening = sitting(PLAIN, Sober("South"), Sober("South", False), *new_rules(DRIVER))
    assert drunk(evening, "South") == 0
    evening.do(Sober("South", False))
    assert drunk(resumed(evening), "South") == 9


@pytest.mark.parametrize(("own", "then"), [(3, 3), (8, 5), (None, 5)])
def test_a_file_lowers_a_personal_limit_and_never_raises_it(own, then):
    with sitting(PLAIN, Limit("South", own), *new_rules(FIVE_FOR_SOUTH)) as evening:
        assert evening.people["South"].limit == then


def test_the_table_is_told_whose_protection_new_rules_change():
    rules = limits(sober=["North", "South"], max_sips_per_player={"North": 5, "East": 5})
    with sitting(PLAIN, Sober("North"), Limit("North", 2), *new_rules(rules)) as evening:
        assert after(evening, Stop(), NextRound()).notices == [
            "By these rules East has a limit of 5 sips for the evening.",
            "By these rules South does not drink.",
        ]


def test_new_rules_reach_someone_who_joined_while_their_round_was_taken_back():
    actions = (*new_rules(limits(sober=["West"])), UndoRound(), Join("West"), NextRound())
    assert drunk(resumed(sitting(PLAIN, *actions)), "West") == 0


@pytest.mark.parametrize(("action", "sips"), [(Sober("South"), 0), (Limit("South", 2), 2)])
def test_a_protection_lasts_through_leaving_and_a_round_that_is_taken_back(action, sips):
    evening = sitting(PLAIN, Stop(), NextRound(), action, Leave("South"), Undo(), Join("South"))
    assert drunk(resumed(evening), "South") == sips


def test_a_limit_is_an_event_that_an_undo_leaves_and_that_no_lifts():
    evening = sitting(PLAIN, Drink("East", 1))
    [event] = evening.do(Limit("east", 4))
    assert (event["event"], event["player"], event["limit"]) == ("limit", "East", 4)
    assert evening.do(Undo())[0]["limits"] == {"East": 4}
    [booking] = evening.do(Drink("East", 9))
    assert (booking["sips"], booking["spared"]) == ({"East": 4}, {"East": 5})
    assert booking["dry"] == ["East"]
    evening.do(Limit("East", None))
    assert drunk(resumed(evening), "East") == 9


@pytest.mark.parametrize("limit", [-1, 1.5, True, "3", 10**12])
def test_a_limit_is_a_whole_number_in_range(limit):
    with dealt() as evening, pytest.raises(SquaresError, match="a limit is a whole number"):
        evening.do(Limit("East", limit))


def test_a_personal_limit_counts_in_the_unit_in_force():
    with sitting(PLAIN, Limit("South", 5), Drink("South", 4)) as evening:
        assert drunk(after(evening, *new_rules(load_rules({"unit": "shots"}))), "South", 3) == 3
        assert drunk(after(evening, *new_rules(PLAIN)), "South") == 1


def test_units_that_differ_in_case_are_one():
    with sitting(load_rules("house"), *[Drink("North", 10)] * 4, Stop()) as evening:
        [change] = evening.do(ChangeRules(load_rules({"extends": "house", "unit": "Sips"})))
        assert (change["old_unit"], change["dropped_limit"]) == (None, None)
        assert drunk(after(evening, NextRound()), "North") == 0
        end = evening.standings()
        assert (end["other_units"], end["evening"][-1]["score"]) == ({}, 49)


def test_the_table_hears_before_the_deal_that_the_limit_goes_or_the_unit_changes():
    with sitting(load_rules("house"), Stop()) as evening:
        [change] = evening.do(ChangeRules(load_rules({"unit": "shots"})))
        assert (change["dropped_limit"], change["old_unit"]) == (40, "sips")
        assert evening.rule_change == change
        assert after(evening, NextRound()).rule_change is None


def test_names_that_match_nobody_are_known_before_each_deal_under_new_rules():
    evening = Evening(DRIVER, ["North", "Sout"])
    assert evening.absent == ["South"]
    evening.do(Rename("Sout", "South"))
    assert (evening.absent, evening.people["South"].sober) == ([], True)
    after(evening, DealCards(), Stop(), ChangeRules(limits(sober=["West", "north"])))
    assert evening.absent == ["West"]
    assert after(evening, NextRound()).absent == []


def test_in_the_lobby_everything_follows_a_corrected_name():
    teams = {"teams": {"teams": {"South": ["North", "South"], "Blue": ["East"]}}}
    birthday = {"house-rules": [{"when": {"player": "South"}, "then": {"sips": 1}}]}
    rules = load_rules({"variants": [teams, birthday, {"limits": {"sober": ["South"]}}]})
    evening = Evening(rules, THREE, storage=RecordFile(PATH))
    after(evening, Limit("South", 7), SeatBot("South", "random"), Rename("south", "West"))
    assert evening.seated[-1] == Person("West", "random", sober=True, limit=7)
    assert evening.absent == []
    assert "South" not in " ".join(evening.rules.explain()).replace("South has", "")
    again = resumed(after(evening, DealCards()))
    assert again.seated == evening.seated
    assert {row["player"]: row["team"] for row in again.standings()["standings"]}["West"] == "South"


def test_in_the_lobby_a_protection_lasts_through_other_rules_and_leaving():
    evening = Evening(DRIVER, THREE)
    after(evening, ChangeRules(PLAIN), Leave("South"), Join("South"), DealCards())
    assert drunk(evening, "South") == 0


def test_a_lobby_as_data_gives_the_same_people_even_against_the_file():
    evening = after(Evening(DRIVER, THREE), Sober("South", False), Limit("East", 3))
    again = Evening.from_lobby(Lobby.model_validate_json(evening.lobby().model_dump_json()))
    assert again.seated == evening.seated
    assert not again.people["South"].sober


def test_a_stored_lobby_without_protections_gets_those_of_its_rules():
    data = Evening(DRIVER, THREE).lobby().model_dump(exclude={"protections", "laws"})
    assert Evening.from_lobby(Lobby(**data)).people["South"].sober


def test_people_are_handed_on_to_a_new_evening():
    with sitting(DRIVER, Limit("East", 3), SeatBot("North", "random"), Drink("East", 3)) as old:
        new = after(Evening(PLAIN, old.seated), DealCards())
    assert new.seated == old.seated
    assert (drunk(new, "South"), drunk(new, "East")) == (0, 3)
