import pytest
from core.making import game, variant

from squares.core import Cap, Choice, Decision, Fired, Penalty, Sips

SOBER = variant(
    "sober", cap_sips=lambda self, owed: [Cap(p, 3, "sober", scores=True) for p in owed]
)
AT_MOST_5 = variant(
    "five", cap_sips=lambda self, owed: [Cap(p, 5, "five") for p, n in owed.items() if n > 5]
)
MATES = variant(
    "mates", follow_sips=lambda self, bill: [Sips("East", bill.sips["North"], "a mate")]
)


@pytest.mark.parametrize(
    ("caps", "drunk", "scored"),
    [
        ([SOBER], 3, {"North": 6}),
        ([AT_MOST_5], 5, {}),
        ([SOBER, AT_MOST_5], 3, {"North": 2}),
        ([AT_MOST_5, SOBER], 3, {"North": 2}),
    ],
)
def test_a_spared_player_scores_what_the_other_caps_would_leave(caps, drunk, scored):
    outcome = game("gas", *caps).play("B1 lower")
    assert (outcome.sips, outcome.scored) == ({"North": drunk}, scored)
    assert sum(line.amount for line in outcome.bill.charges) == drunk


def test_reaching_the_evenings_limit_wins_no_later_round():
    playing = game({"limits": {"max_sips_per_player": 10}}, earlier={"North": 10})
    playing.play("B1 lower")
    playing.play("C1 lower")
    assert (playing.totals, playing.result.winners) == ({"North": 0, "East": 0}, ("East",))


def test_sips_follow_the_capped_bill_and_are_capped_in_turn():
    assert game("gas", MATES, AT_MOST_5).play("B1 lower").sips == {"North": 5, "East": 5}
    limits = {"limits": {"max_sips_per_player": {"North": 6, "East": 4}}}
    outcome = game("gas", limits, MATES).play("B1 lower")
    assert (outcome.sips, outcome.scored) == ({"North": 6, "East": 4}, {"North": 3, "East": 2})


def test_words_named_rules_and_memory_come_with_the_move_that_settles_the_turn():
    mine = variant(
        says=lambda self, bill: [f"That was {bill.sips['North']}."],
        on_turn=lambda self, turn: [Fired("a miss")] * turn.wrong,
        remember=lambda self, bill: bill.sips,
    )
    playing = game("double-or-nothing", "gas", AT_MOST_5, mine)
    waiting, settled = playing.play("B1 lower"), playing.play("accept")
    assert (waiting.says, waiting.applied) == ((), ())
    assert (settled.says, settled.applied) == (("That was 5.",), (("mine", "a miss"),))
    assert playing.table.memory["mine"] == {"North": 5}


def test_a_decision_shows_the_stake_without_asking_those_who_wait_for_an_answer():
    needs_its_answer = variant(
        after_guess=lambda self: [Decision("Add?", [Choice("1"), Choice("2")])],
        adjust_penalty=lambda self, turn, penalty: Penalty(
            penalty.amount + int(turn.answer("mine").choice), "added"
        ),
    )
    playing = game("double-or-nothing", needs_its_answer)
    assert playing.position.at_stake is None
    stake = playing.play("B1 lower").position.at_stake
    assert (stake.sips, stake.counted) == ({"North": 2}, ("A1", "B1"))
    assert playing.play("accept").position.at_stake is None

    playing = game(needs_its_answer, "double-or-nothing")
    playing.play("B1 lower")
    assert playing.play("2").position.at_stake.sips == {"North": 4}
