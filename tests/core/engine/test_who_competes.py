import pytest
from core.making import game, variant

from squares.core import Out

THREE = ("North", "East", "South")
ROW = {"custom-board": {"picture": "U D D D D D"}}


def played(*variants, moves, players=THREE):
    """Each card is higher than the one before it."""
    playing = game(ROW, *variants, players=players, board="2H (3S) (4D) (5C) (6H) (7H)")
    for cell, move in zip("BCDEF", moves, strict=False):
        playing.play(f"{cell}1 {move}")
    return playing


def finish(playing):
    while not playing.over:
        playing.play(playing.moves[0])
    return playing.result


def places(result):
    return [(row.place, row.player) for row in result.standings]


def putting_out(*by_turn):
    return variant(on_turn=lambda self, table: map(Out, [*by_turn, *[()] * 5][table.turns]))


def test_whoever_was_kept_from_a_turn_competes():
    result = played("keep-guessing", moves=["lower"] * 5).result
    assert (result.winners, result.players) == (("East", "South"), THREE)


def test_whoever_only_waited_for_a_first_turn_does_not():
    playing = played(moves=["lower", "lower"])
    playing.end("stopped")
    assert (playing.result.winners, playing.result.players) == (("North",), THREE)


def test_leaving_misses_the_round_even_for_one_who_comes_back_and_through_undo():
    playing = played(moves=["lower", "higher", "lower"])
    playing.leave("East")
    playing.join("East")
    playing.undo()
    result = finish(playing)
    assert (places(result)[-1], result.players) == ((3, "East"), ("North", "South"))


@pytest.mark.parametrize(("turns", "competes"), [(1, True), (2, False)])
def test_joining_after_everyone_has_had_a_turn_misses_the_round(turns, competes):
    playing = played(moves=["lower"] * turns, players=THREE[:2])
    playing.join("West")
    result = finish(playing)
    assert "West" in playing.table.had_turn
    assert ("West" in result.winners, "West" in result.players) == (competes, competes)


def test_joining_too_late_for_a_turn_misses_the_round():
    playing = played("keep-guessing", moves=["lower"])
    playing.join("West")
    assert finish(playing).players == THREE


def test_turns_pass_by_whoever_is_out_whichever_way_play_runs():
    back = variant("back", next_player=lambda self, table, turn: table.after(turn.player, -1))
    four = (*THREE, "West")
    assert played(putting_out(["East"]), moves=["lower"], players=four).player == "South"
    assert played(back, putting_out(["West"]), moves=["lower"], players=four).player == "South"


def test_a_variant_cannot_give_the_turn_to_someone_who_is_out():
    stubborn = variant("stubborn", next_player=lambda self: "East")
    assert played(stubborn, putting_out(["East"]), moves=["lower"]).player == "South"


def test_the_last_one_in_wins_without_a_turn_and_whoever_went_out_later_is_next():
    playing = played(putting_out(["North"], ["East"]), moves=["higher", "lower"])
    assert (playing.table.ending, playing.table.still_in) == ("knockout", ("South",))
    assert places(playing.result) == [(1, "South"), (2, "East"), (3, "North")]
    playing.undo()
    assert (playing.table.out, playing.player) == ({"North": 1}, "East")


def test_those_who_go_out_together_rank_by_score():
    playing = played(putting_out([], THREE[:2]), moves=["lower", "higher"], players=THREE[:2])
    assert (playing.table.ending, playing.result.winners) == ("knockout", ("East",))


def test_a_knockout_with_the_last_card_is_a_knockout():
    playing = played(
        putting_out([], [], [], [], ["North"]), moves=["higher"] * 5, players=THREE[:2]
    )
    assert playing.table.ending == "knockout"
