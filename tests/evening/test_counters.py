"""What variants keep on the table, and do at the start and the end of a round."""

from evening.sitting import dealt, play, resumed, said
from squares.core import (
    AddTo,
    Begin,
    Choice,
    Counter,
    Decision,
    Fired,
    GiveRole,
    Out,
    Role,
    Say,
    Sips,
    Variant,
    hookimpl,
    load_rules,
)
from squares.evening import ChangeRules, Fix, NextRound, Stop, Undo, UndoRound, log_line

THREE = ["North", "East", "South"]


class Pub(Variant):
    name, rule = "pub", "A miss fills the glass, and its maker is the barkeeper."

    @hookimpl
    def counters(self):
        tabs = Counter("tab", each=True, keep=True)
        return [Counter("glass"), tabs, Counter("notes", show=False), Role("barkeeper")]

    @hookimpl
    def on_start(self, table):
        for player in table.holders("barkeeper"):
            yield from (Begin(player), Sips(player, 1, "opening up"), Say("The bar is open."))

    @hookimpl
    def on_turn(self, turn):
        if turn.wrong:
            yield from (AddTo("glass", 3), AddTo("tab", 1), GiveRole("barkeeper", [turn.player]))
            yield Fired("Pour", "The glass fills.")

    @hookimpl
    def on_end(self, table):
        yield Sips(table.players[-1], table.counter("glass"), "the glass")


class Sudden(Variant):
    name, rule = "sudden", "Who misses is out."

    @hookimpl
    def on_turn(self, turn):
        return [Out(turn.player)] if turn.wrong else []


class Gift(Variant):
    name, rule = "gift", "A right guess gives a sip."

    @hookimpl
    def after_guess(self):
        gift = Choice("give East", sips=[Sips("East", 1, "a gift")], does="gives East 1 sip")
        return [Decision("Who drinks?", [gift])]


def test_a_rule_announces_itself_and_events_carry_what_screens_show():
    with dealt("pub", plugins=[Pub]) as evening:
        [turn] = play(evening, "B1 lower")
    assert turn["counters"] == {"glass": 3, "tab": {"North": 1, "East": 0}}
    assert (turn["roles"], turn["says"]) == ({"barkeeper": ["North"]}, [])
    assert said(evening, [turn])[1:3] == [
        "The glass fills.",
        "North drinks 2 sips for a group of 2 cards.",
    ]


def test_the_end_and_the_start_have_their_bills():
    with dealt("pub", plugins=[Pub]) as evening:
        play(evening, "B1 lower", "C1 lower")
        assert said(evening, evening.do(Stop())) == [
            "The round is stopped.",
            "East drinks 3.",
            "North wins with the fewest sips: 2.",
            "North leads the evening.",
        ]
        assert evening.do(Undo())[0]["totals"] == {"North": 2, "East": 0}
        evening.do(Stop())
        [start] = evening.do(NextRound())
        line = log_line(start, start["rules"], "North").text
        assert line.endswith("round 2. The bar is open. You drink 1.")
        play(evening, "B1 lower")
        assert evening.start_event()["at_start"] is None


def test_the_usual_starter_moves_on_whomever_a_rule_chose():
    with dealt("pub", plugins=[Pub], players=THREE) as evening:
        play(evening, "B1 lower")
        evening.do(Stop())
        assert evening.do(NextRound())[0]["next"] == "North"
        for action in (Stop(), ChangeRules(load_rules())):
            evening.do(action)
        assert evening.do(NextRound())[0]["next"] == "South"


def test_kept_counters_survive_a_round_taken_back_other_rules_and_a_resume():
    evening = dealt("pub", plugins=[Pub])
    play(evening, "B1 lower")
    other = load_rules({"variants": ["gas", "pub"]}, plugins=[Pub])
    for action in (Stop(), NextRound(), UndoRound(), ChangeRules(other), NextRound()):
        evening.do(action)
    counters = resumed(evening, Pub).start_event()["counters"]
    assert counters == {"glass": 0, "tab": {"North": 1, "East": 0}}


def test_a_fix_works_out_the_counters_and_the_end_again():
    evening = dealt("pub", plugins=[Pub], real_cards=True)
    play(evening, "B1 lower: 9S")
    evening.do(Stop())
    fix, end = evening.do(Fix("B1", "2S"))
    assert (fix["counters"]["glass"], fix["changed"]) == (0, {"North": -2, "East": -3})
    assert resumed(evening, Pub).standings() == end


def test_who_goes_out_is_named_once_and_marked_in_the_standings():
    with dealt("sudden", plugins=[Sudden], players=THREE) as evening:
        assert "You are out." in said(evening, play(evening, "B1 lower"), "North")
        turn, end = play(evening, "C1 higher")
    assert (turn["went_out"], turn["out"]) == (["East"], ["North", "East"])
    assert [(row["player"], "out" in row) for row in end["standings"]] == [
        ("South", False),
        ("East", True),
        ("North", True),
    ]


def test_a_choice_reads_as_a_sentence():
    with dealt("gift", plugins=[Gift]) as evening:
        events = play(evening, "B1 higher", "give East")
    assert said(evening, events, "North")[0] == "North gives East 1 sip."
