"""Being sober and having a limit belong to a person, and change nothing but the drinking."""

import pytest
from core.making import RING, game, variant

from squares.core import Game, Out, Protection, SquaresError, VariantError, load_rules

THREE = ("North", "East", "South")


def limited(players=("North", "East"), game_options=(), **options):
    rules = load_rules({"variants": [{"limits": options}]})
    return Game(rules, players, board=RING, seed=1, **dict(game_options))


def test_a_personal_limit_counts_earlier_rounds_and_the_rest_still_scores():
    playing = game(earlier={"North": 3}, protections={"North": Protection(limit=5)})
    bill = playing.book("North", 7)
    assert (bill.sips, bill.spared) == ({"North": 2}, {"North": 5})
    assert (playing.table.scores["North"], playing.table.spared) == (7, {"North": 5})
    assert playing.position.limits == {"North": 5}


def test_a_limit_outlasts_undo_and_only_its_owner_lifts_it():
    playing = game()
    playing.book("North", 1)
    playing.set_limit("north", 1)
    playing.undo()
    assert playing.book("North", 4).sips == {"North": 1}
    playing.set_limit("North", None)
    assert playing.book("North", 4).sips == {"North": 4}


@pytest.mark.parametrize("limit", [-1, 1.5, True, 10**10])
def test_a_limit_is_a_whole_number(limit):
    with pytest.raises(SquaresError, match="a limit is a whole number"):
        game().set_limit("North", limit)


def test_everyone_else_covers_a_latecomer_and_gives_way_to_a_personal_limit():
    playing = limited(max_sips_per_player={"North": 5, "Everyone Else": 8})
    playing.join("South")
    playing.set_limit("East", 10)
    drunk = [playing.book(name, 20).sips for name in THREE]
    assert drunk == [{"North": 5}, {"East": 10}, {"South": 8}]
    assert (playing.table.setup.evening_limit, playing.notices) == (8, [])
    told = " ".join(playing.rules.explain())
    assert "Nobody without a limit of their own takes more than 8 sips all evening." in told


def test_the_lower_of_a_personal_limit_and_one_for_all_holds():
    playing = limited(max_sips_per_player=8)
    playing.set_limit("North", 5)
    playing.set_limit("East", 10)
    assert [playing.book(name, 20).sips for name in THREE[:2]] == [{"North": 5}, {"East": 8}]


def test_the_rules_protect_a_person_when_they_first_sit_down_and_then_their_word_holds():
    playing = limited(sober=["south"])
    assert playing.rules.absent(playing.table.players) == ["south"]
    playing.join("South")
    assert playing.position.sober == ("South",)
    playing.make_sober("South", False)
    playing.leave("South")
    playing.join("South")
    assert playing.position.sober == ()


def test_protections_last_through_new_rules_which_never_raise_a_limit():
    first = limited(sober=["East"], max_sips_per_player={"North": 5})
    second = limited(game_options={"previous": first.table}, max_sips_per_player={"North": 9})
    assert (second.position.sober, second.position.limits) == (("East",), {"North": 5})
    third = limited(game_options={"previous": second.table}, max_sips_per_player={"North": 2})
    assert third.position.limits == {"North": 2}


def test_any_variant_can_protect_people_and_a_wrong_answer_is_its_fault():
    driver = variant(protections=lambda self: {"East": Protection(sober=True)})
    assert game(driver).position.sober == ("East",)
    with pytest.raises(VariantError, match="where a Protection is expected"):
        game(variant(protections=lambda self: {"East": 5}))


def one_is_out():
    playing = game(variant(on_turn=lambda self, turn: [Out("North")]), players=THREE)
    playing.play("B1 lower")
    return playing


def test_a_leaver_who_leaves_one_player_in_ends_the_round_and_that_player_wins():
    playing = one_is_out()
    playing.leave("East")
    assert (playing.table.ending, playing.result.winners) == ("knockout", ("South",))


def test_an_undo_cannot_leave_the_last_one_in_to_play_alone():
    playing = one_is_out()
    playing.book("South", 1)
    playing.leave("East")
    playing.undo()
    assert playing.table.ending == "knockout"
    playing.undo()
    assert not playing.over


def test_someone_who_missed_the_round_does_not_keep_it_going():
    out = variant(on_turn=lambda self, turn: [Out("North")])
    playing = game(out, players=THREE)
    playing.leave("East")
    playing.join("East")
    playing.play("B1 lower")
    assert (playing.table.ending, playing.result.winners) == ("knockout", ("South",))
