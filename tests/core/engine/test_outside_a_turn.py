"""The start and the end of a round, booked sips, and who is sober."""

import pytest
from core.making import game, variant

from squares.core import Begin, Fired, Out, Say, Score, Sips, SquaresError, VariantError

ROW = {"custom-board": {"picture": "U D D"}}
LAST_DRINKS = variant(on_end=lambda self, turn, table: [Sips(turn.player, 5, table.ending)])


def short(*variants, **more):
    return game(ROW, *variants, board="7H (9S) (4D)", **more)


def test_the_start_charges_says_and_chooses_who_begins():
    effects = [Sips("North", 2, "a toast"), Score("East", 1, "luck"), Say("Skol!"), Begin("East")]
    playing = game(variant(on_start=lambda self: [*effects, Fired("Toast", "A toast.")]))
    assert (playing.player, playing.table.scores) == ("East", {"North": 2, "East": 1})
    start = playing.table.at_start
    assert (start.says, start.announced, start.applied) == (
        ("Skol!",),
        ("A toast.",),
        (("mine", "Toast"),),
    )
    assert (playing.table.turns, playing.table.at_end, game().table.at_start) == (0, None, None)


def test_the_end_comes_before_the_result_and_is_undone_with_the_last_move():
    playing = short(LAST_DRINKS)
    playing.play("B1 lower")
    assert playing.play("C1 lower").sips == {}
    assert playing.table.at_end.bill.charges == (("East", 5, "complete", "mine"),)
    assert playing.result.winners == ("North",)
    playing.undo()
    assert (playing.totals, playing.table.at_end) == ({"North": 2, "East": 0}, None)


def test_a_stop_is_an_end_whose_player_had_the_last_settled_turn():
    playing = short(LAST_DRINKS, "double-or-nothing")
    playing.play("B1 higher")
    playing.play("C1 higher")
    playing.end("stopped")
    assert playing.totals == {"North": 5, "East": 0}
    playing.undo()
    assert (playing.totals["North"], playing.moves) == (0, ("double", "accept"))


@pytest.mark.parametrize("hook", ["on_start", "on_end"])
def test_only_a_turn_puts_someone_out(hook):
    with pytest.raises(VariantError, match=f"{hook} returned Out"):
        game(variant(**{hook: lambda self: [Out("North")]})).end("stopped")


def test_outside_a_turn_only_caps_and_followers_are_asked_and_they_see_no_turn():
    asked = []
    names = [
        "extra_sips",
        "extra_score",
        "says",
        "remember",
        "on_turn",
        "cap_sips",
        "follow_sips",
    ]

    def noting(name):
        return lambda self, turn: asked.append((name, turn.begun))

    listener = variant("listener", **{name: noting(name) for name in names})
    starter = variant("starter", on_start=lambda self: [Sips("East", 1, "a toast")])
    playing = game(listener, starter, LAST_DRINKS, "stake")
    playing.play("stake 1")
    playing.book("North", 1)
    playing.end("stopped")
    assert asked == [("cap_sips", False), ("follow_sips", False)] * 3


def test_booked_sips_are_capped_and_undone_like_a_move():
    playing = game({"limits": {"max_sips_per_turn": 4, "max_sips_per_player": 3}})
    bill = playing.book("east", 9, "a\nspill")
    assert (bill.sips, bill.charges[0]) == ({"East": 3}, ("East", 9, "a spill", "table"))
    assert (playing.table.scores["East"], playing.player) == (4, "North")
    assert playing.undo() == ["drink East 9"]
    assert playing.table.scores["East"] == 0


def test_a_booking_changes_neither_the_next_card_nor_an_open_turn():
    plain, booked = game("double-or-nothing"), game("double-or-nothing")
    for playing in (plain, booked):
        playing.play("B1 lower")
    booked.book("East", 2)
    assert booked.table.at_guess == plain.table.at_guess
    assert booked.play("double").shown == plain.play("double").shown


def test_a_booking_after_the_end_leaves_the_result():
    playing = short()
    playing.play("B1 lower")
    playing.play("C1 lower")
    playing.book("East", 9)
    assert (playing.totals["East"], playing.result.winners) == (9, ("East",))


@pytest.mark.parametrize(
    ("booking", "cause"),
    [
        (("West", 1), "not playing"),
        (("East", 0), "from 1 to 1,000 sips"),
        (("East", 1001), "from 1 to 1,000 sips"),
        (("East", 1, "x" * 201), "at most 200"),
    ],
)
def test_a_booking_must_make_sense(booking, cause):
    with pytest.raises(SquaresError, match=cause):
        game().book(*booking)


def test_whoever_is_made_sober_scores_and_stays_so_through_undo_and_rounds():
    playing = game()
    playing.play("B1 lower")
    playing.make_sober("north")
    playing.undo()
    outcome = playing.play("B1 lower")
    assert (outcome.sips, outcome.scored) == ({}, {"North": 2})
    assert game(previous=playing.table).position.sober == ("North",)
    playing.make_sober("North", False)
    assert playing.book("North", 1).sips == {"North": 1}


def test_a_players_own_word_overrules_the_rule_file():
    playing = game({"limits": {"sober": ["north"]}}, sober=["East"])
    assert playing.position.sober == ("North", "East")
    playing.make_sober("North", False)
    assert (playing.position.sober, playing.play("B1 lower").sips) == (("East",), {"North": 2})


def test_any_variant_can_tell_screens_who_is_sober():
    assert game(variant(sober=lambda self: ["East"])).position.sober == ("East",)


def test_what_several_variants_do_at_the_start_adds_up():
    first = variant("first", on_start=lambda self: [Say("One."), Say("Two.")])
    second = variant("second", on_start=lambda self: [Say("Three.")])
    assert game(first, second).table.at_start.says == ("One.", "Two.", "Three.")


@pytest.mark.parametrize(("leavers", "drinker"), [([], "East"), (["East"], "South")])
def test_a_stop_finds_the_latest_turn_or_else_who_is_to_move(leavers, drinker):
    playing = game(LAST_DRINKS, players=("North", "East", "South"))
    for _ in range(2):
        playing.play(playing.moves[0])
    for name in leavers:
        playing.leave(name)
    playing.end("stopped")
    assert playing.table.at_end.bill.sips == {drinker: 5}


def test_a_leavers_turn_goes_to_the_next_seat_that_is_not_out():
    knockout = variant(on_turn=lambda self: [Out("South")])
    playing = game(knockout, players=("North", "East", "South", "West"))
    playing.play(playing.moves[0])
    playing.leave("East")
    assert playing.player == "West"
