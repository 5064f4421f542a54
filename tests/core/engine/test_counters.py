import pytest
from core.making import game, rules, variant

from squares.core import (
    AddTo,
    Begin,
    Counter,
    FileError,
    Fired,
    GiveRole,
    Out,
    Penalty,
    Role,
    Say,
    Score,
    SetTo,
    Sips,
    SquaresError,
    VariantError,
)

POT, LIVES = Counter("pot"), Counter("lives", start=3, each=True)
SHIELDS = Counter("shields", start=1, each=True, keep=True)


def declaring(*counters, name="mine", **hooks):
    return variant(name, counters=lambda self: counters, **hooks)


def doing(*effects):
    return declaring(POT, LIVES, SHIELDS, Role("dealer"), on_turn=lambda self: effects)


def after_a_miss(*variants, **more):
    playing = game(*variants, **more)
    playing.play("B1 lower")
    return playing


def test_a_counter_is_the_tables_or_by_default_the_players_own():
    playing = after_a_miss(doing(AddTo("pot", 2), AddTo("lives", -1), SetTo("shields", 5, "East")))
    assert playing.table.counters == {
        "pot": 2,
        "lives": {"North": 2, "East": 3},
        "shields": {"North": 1, "East": 5},
        "dealer": {"North": 0, "East": 0},
    }
    playing.undo()
    assert (playing.table.counter("pot"), playing.table.counter("lives")) == (0, 3)


def test_a_counter_stops_at_nought_and_at_a_thousand_at_each_step():
    effects = AddTo("lives", -9), AddTo("lives", 1), SetTo("pot", 5000), AddTo("pot", -1)
    table = after_a_miss(doing(*effects)).table
    assert (table.counter("lives", "North"), table.counter("pot")) == (1, 999)


def test_a_role_is_taken_from_whoever_held_it_even_if_they_are_away():
    queen = declaring(
        Role("dealer"), on_turn=lambda self, turn: [GiveRole("dealer", [turn.player])]
    )
    playing = after_a_miss(queen, players=["North", "East", "South"])
    assert playing.table.holders("dealer") == ("North",)
    playing.leave("North")
    assert playing.table.holders("dealer") == ()
    playing.play("C1 lower")
    playing.join("North")
    assert playing.table.holders("dealer") == ("East",)


def test_a_newcomer_gets_the_starting_value():
    playing = after_a_miss(doing(AddTo("lives", -1)))
    playing.join("West")
    assert playing.table.counters["lives"] == {"North": 2, "East": 3, "West": 3}


def test_each_variant_sees_a_shared_counter_as_those_before_it_left_it():
    pour = declaring(POT, name="pour", on_turn=lambda self: [AddTo("pot", 3)])

    def drink(self, table):
        return [Sips("East", table.counter("pot"), "the pot"), SetTo("pot", 0)]

    drinks = declaring(POT, name="drink", on_turn=drink)
    first, second = after_a_miss(pour, drinks), after_a_miss(drinks, pour)
    assert (first.totals["East"], first.table.counter("pot")) == (3, 0)
    assert (second.totals["East"], second.table.counter("pot")) == (0, 3)


def test_a_counter_that_is_declared_unlike_is_refused():
    with pytest.raises(FileError, match=r'"one" and "two" both have .*"pot".* start and keep'):
        rules(declaring(POT, name="one"), declaring(Counter("pot", 1, keep=True), name="two"))


def test_effects_reach_the_bill_and_the_screens():
    effects = (
        Penalty(1, "a shield"),
        Score("East", -2, "luck"),
        Say("Skol!"),
        Fired("Shield", "Up!"),
    )
    outcome = game(doing(*effects, Fired("Quiet"))).play("B1 lower")
    assert [(line.amount, line.variant) for line in outcome.bill.charges] == [
        (2, "basic"),
        (-1, "mine"),
    ]
    assert (outcome.scored, outcome.says, outcome.announced) == ({"East": -2}, ("Skol!",), ("Up!",))
    assert outcome.applied == (("mine", "Shield"), ("mine", "Quiet"))


def test_a_penalty_costs_nothing_after_a_right_guess():
    assert game(doing(Penalty(9, "a miss"))).play("B1 higher").sips == {}


def test_the_next_round_keeps_only_the_counters_that_both_rules_keep():
    spent = after_a_miss(doing(AddTo("pot", 2), AddTo("shields", -1), GiveRole("dealer", ["East"])))
    table = game(doing(), previous=spent.table).table
    assert (table.counter("pot"), table.holders("dealer")) == (0, ("East",))
    assert table.counters["shields"] == {"North": 0, "East": 1}
    richer = declaring(SHIELDS._replace(start=4))
    table = game(richer, previous=spent.table, players=["North", "East", "West"]).table
    assert table.counters == {"shields": {"North": 0, "East": 1, "West": 4}}
    afresh = declaring(SHIELDS._replace(keep=False))
    assert game(afresh, previous=spent.table).table.counter("shields", "North") == 1


def test_counters_can_be_given_and_start_effects_see_them():
    double = declaring(
        POT, LIVES, on_start=lambda self, table: [AddTo("pot", table.counter("pot"))]
    )
    table = game(double, counters={"pot": 2, "lives": {"east": 1}}).table
    assert table.counters == {"pot": 4, "lives": {"North": 3, "East": 1}}


@pytest.mark.parametrize(
    ("counters", "cause"),
    [
        ({"pots": 1}, 'no counter "pots". Did you mean "pot"'),
        ({"pot": {"North": 1}}, "give it one number"),
        ({"pot": 1001}, "from 0 to 1,000"),
        ({"lives": {"West": 1}}, "is not playing"),
    ],
)
def test_given_counters_must_make_sense(counters, cause):
    with pytest.raises(SquaresError, match=cause):
        game(doing(), counters=counters)


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (AddTo("pot", 1), "where a list is expected"),
        ([AddTo("jar", 1)], "no variant in play declares"),
        ([AddTo("pot", 1, "North")], "which is the table's"),
        ([AddTo("lives", 0.5)], "a whole number"),
        ([SetTo("lives", 1, "West")], "not playing"),
        ([GiveRole("lives", ["North"])], "no role"),
        ([GiveRole("dealer", "North")], "where a list is expected"),
        ([Out("West")], "not playing"),
        ([Begin("East")], "Out, Reverse or Skip is expected"),
    ],
)
def test_an_effect_that_makes_no_sense_refuses_the_move(answer, cause):
    playing = game(declaring(POT, LIVES, Role("dealer"), on_turn=lambda self: answer))
    with pytest.raises(VariantError, match=f"on_turn returned .*{cause}"):
        playing.play("B1 lower")
    assert playing.table.turns == 0


@pytest.mark.parametrize("counter", [Counter(" "), Counter("pot", 1001), Counter("x", role=True)])
def test_a_counter_that_makes_no_sense_is_refused(counter):
    with pytest.raises(SquaresError, match="its hook counters returned"):
        rules(declaring(counter))
