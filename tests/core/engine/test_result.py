import pytest
from core.making import game, variant

from squares.core import IllegalMoveError, Sips, SquaresError, VariantError
from squares.evening import add_up

THREE = ("North", "East", "South")
ROW = {"custom-board": {"picture": "U D D D"}}
TEAMS = variant(
    standings=lambda self, standings: [
        row._replace(team="Red" if row.player != "East" else None) for row in standings
    ]
)
HIGHEST = variant(
    standings=lambda self, standings: [r._replace(sort_by=-r.score) for r in standings]
)


def played(*variants, moves=("B1 lower", "C1 lower", "D1 lower"), players=THREE, **more):
    """With all three moves, the first player takes 2, the second nothing and the third 4."""
    playing = game(ROW, *variants, players=players, board="7H (9S) (4D) (QC)", **more)
    for move in moves:
        playing.play(move)
    return playing


def places(result):
    return [(row.place, row.player, row.score) for row in result.standings]


def test_the_lowest_score_wins_and_equal_scores_share_a_place():
    result = played(totals={"East": 2}).result
    assert places(result) == [(1, "North", 2), (1, "East", 2), (3, "South", 4)]
    assert result.winners == ("North", "East")


def test_whoever_left_or_never_had_a_turn_is_listed_last():
    playing = played(moves=["B1 lower", "C1 lower"], players=(*THREE, "West"))
    playing.leave("East")
    playing.play("D1 lower")
    assert places(playing.result) == [
        (1, "North", 2),
        (2, "South", 4),
        (3, "East", 0),
        (3, "West", 0),
    ]
    assert playing.result.winners == ("North",)


def test_coming_and_going_after_the_end_changes_nothing_until_the_end_is_undone():
    playing = played()
    settled = playing.result
    playing.join("West")
    playing.leave("East")
    assert (playing.result, settled.winners) == (settled, ("East",))
    playing.undo()
    assert playing.result.winners == ("North",)


def test_an_extra_score_moves_the_places_and_not_the_totals():
    bonus = variant(extra_score=lambda self, turn: [Sips(turn.player, -3 * turn.wrong, "luck")])
    playing = played(bonus, moves=[])
    outcome = playing.play("B1 lower")
    assert (outcome.sips, outcome.scored) == ({"North": 2}, {"North": -3})
    assert playing.play("C1 lower").bill.scored == ()
    assert (playing.totals["North"], playing.table.scores["North"]) == (2, -1)
    assert playing.result.winners == ("North",)


def test_a_team_shares_the_place_of_its_sum_which_keeps_a_leavers_score():
    assert places(played(TEAMS).result) == [(1, "East", 0), (2, "North", 2), (2, "South", 4)]
    playing = played(TEAMS, moves=["B1 lower", "C1 lower"], totals={"East": 5})
    playing.leave("North")
    playing.play("D1 lower")
    assert places(playing.result) == [(1, "East", 5), (2, "South", 4), (3, "North", 2)]


def test_all_can_win_or_lose_together_but_for_those_who_cannot_win():
    everyone = variant(winners=lambda self, table: reversed(table.players))
    assert played(everyone, players=(*THREE, "West")).result.winners == THREE
    assert played(variant(winners=lambda self: [])).result.winners == ()


@pytest.mark.parametrize(
    ("hook", "method", "cause"),
    [
        ("standings", lambda self, standings: standings[1:], "one row for each player"),
        ("standings", lambda self, standings: [r._replace(place=1) for r in standings], "sort_by"),
        ("standings", lambda self, standings: [r._replace(sips=1) for r in standings], "sort_by"),
        ("standings", lambda self, standings: [r._replace(score="1") for r in standings], "int"),
        ("standings", lambda self, standings: [r._replace(team=1) for r in standings], "str"),
        ("winners", lambda self: ["West"], "never at the table"),
        ("winners", lambda self: "North", "where a list is expected"),
    ],
)
def test_a_result_that_makes_no_sense_refuses_the_last_move(hook, method, cause):
    playing = played(variant(**{hook: method}), moves=["B1 lower", "C1 lower"])
    with pytest.raises(VariantError, match=cause):
        playing.play("D1 lower")
    assert not playing.over


def test_a_game_can_be_ended_in_mid_turn_and_that_can_be_undone():
    playing = played("double-or-nothing", moves=["B1 higher", "C1 higher"])
    before = playing.position
    playing.end("bedtime")
    assert (playing.table.ending, playing.moves, playing.table.at_guess) == ("bedtime", (), None)
    assert (playing.result.winners, playing.totals["East"]) == (("North",), 0)
    with pytest.raises(IllegalMoveError):
        playing.end("again")
    assert playing.undo() == ["end"]
    assert playing.position == before


@pytest.mark.parametrize("totals", [{"West": 1}, {"North": -1}])
def test_starting_totals_must_make_sense(totals):
    with pytest.raises(SquaresError):
        game(totals=totals)


@pytest.mark.parametrize(
    ("variants", "winners"),
    [([], ("East",)), ([HIGHEST], ("North", "South")), ([TEAMS], ("East",))],
)
def test_an_evening_adds_up_its_rounds_as_each_was_ranked(variants, winners):
    evening = add_up([played(*variants).result, played(*variants, players=THREE[::-1]).result])
    assert {row.player: row.sips for row in evening.standings} == {
        "North": 6,
        "East": 0,
        "South": 6,
    }
    assert evening.winners == winners


def test_whoever_missed_a_round_is_last_in_the_evening_but_waiting_for_a_turn_is_no_miss():
    first = played(moves=["B1 lower", "C1 lower"])
    first.join("West")
    first.play("D1 lower")
    second = played(moves=["B1 lower"], players=("West", *THREE))
    evening = add_up([first.result, second.result])
    assert places(evening) == [(1, "East", 0), (2, "North", 2), (3, "South", 4), (4, "West", 2)]
