"""What the table is told about a turn, a bill and an ending."""

import pytest

from evening.sitting import dealt, finish, play, said
from squares.core import load_rules
from squares.evening import (
    ChangeRules,
    Drink,
    Join,
    Law,
    Limit,
    NextRound,
    Quit,
    Repeal,
    Sober,
    Stop,
    Undo,
    about_rules,
)
from squares.evening.sentences import (
    about_undo,
    changed,
    evening_winners,
    log_line,
    own_bill,
    recap,
    unread,
    why,
)

FOUR = ["North", "East", "South", "West"]
MISS = "North said lower at B1 and turned 9S: wrong."
HIT = "North said higher at B1 and turned 9S: right!"


def house(*rules, **declared):
    return {"house-rules": {"rules": list(rules), **declared}}


def rule(**then):
    return house({"name": "the nine", "when": {"rank": 9}, "then": then})


@pytest.mark.parametrize(
    ("variant", "bill"),
    [
        ("pole", ["North drinks 2 sips for a group of 2 cards."]),
        ({"limits": {"sober": ["North"]}}, ["North stays sober."]),
        ({"limits": {"max_sips_per_player": 0}}, ["North has reached their limit."]),
        (
            {"limits": {"max_sips_per_player": 1}},
            ["North drinks 1.", "North has reached their limit."],
        ),
        ({"limits": {"max_sips_per_turn": 0}}, ["It costs nothing."]),
        (rule(multiply=5), ["North drinks 10."]),
        (rule(score=-3, who="next"), ["North drinks 2.", "East gets 3 off the score."]),
        (rule(sips=1, who="everyone"), ["North drinks 3, and everyone else drinks 1."]),
        (rule(sips=2, who="others"), ["Everyone drinks 2."]),
        (rule(sips=2, who="next"), ["North and East drink 2."]),
        (rule(sips=1, who="next"), ["North drinks 2, and East drinks 1."]),
        ("double-or-nothing", ["At stake: 2 sips for North."]),
    ],
)
def test_a_bill_is_one_loud_line_after_the_card(variant, bill):
    with dealt(variant, players=FOUR) as evening:
        assert said(evening, play(evening, "B1 lower")) == [MISS, *bill]


def test_everyone_does_not_include_those_who_are_spared():
    players = [*FOUR, "Seat 5", "Seat 6"]
    with dealt(rule(sips=1, who="everyone"), players=players) as evening:
        for action in (Limit("East", 0), Limit("South", 0)):
            evening.do(action)
        assert said(evening, play(evening, "B1 higher"))[1:] == [
            "North, West, Seat 5 and Seat 6 drink 1.",
            "East and South have reached their limit.",
        ]
        for action in (Undo(), Limit("South", None)):
            evening.do(action)
        assert said(evening, play(evening, "B1 higher"), "East")[1:] == [
            "Everyone drinks 1, except you.",
            "You have reached your limit.",
        ]


def test_the_sum_adds_up_the_lines_of_one_rule():
    twice = {"name": "Twice", "then": [{"sips": 3}, {"sips": 4}]}
    limits = {"limits": {"max_sips_per_turn": 6, "max_sips_per_player": 5}}
    with dealt(house(twice), limits) as evening:
        [turn] = play(evening, "B1 lower")
    assert [each.text for each in why(turn)] == [
        "North: 2 for a group of 2 cards, 7 for Twice, 3 off for the limit of 6 a turn, "
        "1 off for the limit of 5 an evening, 1 on the score instead.",
        "Counted: A1 B1.",
    ]


def test_what_a_rule_says_comes_before_the_bill_and_counters_get_no_sentence():
    king = {
        "name": "Kings are counted",
        "then": {"add": {"cup": 2, "secret": 1}, "redraw": True, "say": "{player} pours."},
    }
    with dealt(house(king, counters={"cup": {}, "secret": {"show": False}})) as evening:
        start, [turn] = evening.start_event(), play(evening, "B1 lower")
        assert said(evening, [turn]) == [
            MISS,
            "North pours.",
            "The card is dealt again.",
            "North drinks 2 sips for a group of 2 cards.",
        ]
    assert changed(start, turn) == [("cup", None)]
    assert "cup from 0 to 2" in turn["announced"][0]


def test_a_rule_that_asks_speaks_with_its_question_and_not_again():
    with dealt(rule(who="anyone", sips=1, say="Find a rhyme."), players=FOUR) as evening:
        [turn] = play(evening, "B1 higher")
        [answer] = play(evening, "give South")
        assert said(evening, [turn, answer]) == [HIT, "South drinks 1."]
    assert "Find a rhyme." in turn["decisions"][0]["prompt"]
    assert answer["says"] == ["Find a rhyme."]


def test_a_turn_rule_speaks_when_it_is_used():
    toast = {"name": "Toast", "at": "turn", "then": {"say": "Raise your glass!"}}
    with dealt(house(toast)) as evening:
        assert said(evening, play(evening, "use Toast"))[1:] == ["Raise your glass!"]
        assert said(evening, play(evening, "B1 higher")) == [HIT]


def test_a_share_is_told_without_two_numbers_in_a_row():
    with dealt(
        rule(who="choice", sips=3, split=True), players=["North", "Bot 1", "Bot 2"]
    ) as evening:
        play(evening, "B1 higher")
        assert said(evening, play(evening, "give Bot 1 2")) == ["North picks Bot 1 for 2 sips."]
        assert said(evening, play(evening, "give Bot 2 1")) == [
            "Bot 1 drinks 2, and Bot 2 drinks 1."
        ]


@pytest.mark.parametrize("protect", [Sober("North"), Limit("North", 0), Limit("North", 1)])
@pytest.mark.parametrize(("who", "told"), [("player", False), ("everyone", True)])
def test_a_say_is_left_out_if_its_sips_reach_only_spared_people(protect, who, told):
    with dealt(rule(who=who, sips=3, say="Bottoms up!")) as evening:
        evening.do(protect)
        [turn] = play(evening, "B1 higher")
        assert ("Bottoms up!" in said(evening, [turn])) == told
    assert turn["says"] == ["Bottoms up!"]


def test_a_turn_rule_does_not_urge_a_sober_player_before_the_bill_is_made():
    down = {"name": "Down it", "at": "turn", "then": {"sips": 3, "say": "Bottoms up!"}}
    with dealt(house(down)) as evening:
        evening.do(Sober("North"))
        assert "Bottoms up!" not in said(evening, play(evening, "use Down it"))


def test_an_any_time_move_is_told_with_its_bill_and_can_be_taken_back():
    thumb = {"name": "Thumb", "at": "any time", "then": {"who": "choice", "sips": 1}}
    with dealt(house(thumb)) as evening:
        used = play(evening, "use Thumb by East on North")
        assert said(evening, used) == ["East uses Thumb on North.", "North drinks 1."]
        move = "use Thumb by East on North (1 sip for North)"
        rules = about_rules(evening.rules)
        assert about_undo(evening.next_undo, rules, None).text == f"Take back {move}"
        assert said(evening, evening.do(Undo())) == [f"Taken back: {move}."]


@pytest.mark.parametrize(
    ("action", "line"),
    [
        (Limit("East", 10), "East has a limit of 10 sips for the evening."),
        (Limit("East", None), "East has no personal limit."),
        (Sober("East"), "East stays sober from here on, and still scores."),
        (Sober("North"), "You stay sober from here on, and still score."),
        (Law("No [b]names"), "A new law: No [b]names"),
        (Repeal(1), "This law no longer holds: Left hand"),
        (Drink("East", 2, "Left hand"), "East drinks 2 sips for Left hand."),
        (Join("South"), "South joins the game."),
    ],
)
def test_each_change_by_hand_has_its_sentence(action, line):
    with dealt() as evening:
        evening.do(Law("Left hand"))
        assert said(evening, evening.do(action), "North") == [line]


@pytest.mark.parametrize(
    ("picture", "late"), [("U D D", ", probably too late to have a turn and win"), ("U D D D", "")]
)
def test_a_newcomer_is_told_if_the_cards_run_out_before_their_turn(picture, late):
    with dealt({"custom-board": {"picture": picture}}) as evening:
        assert said(evening, evening.do(Join("South"))) == [f"South joins the game{late}."]


def test_a_latecomer_is_told_that_they_cannot_win_the_round():
    with dealt() as evening:
        play(evening, "B1 lower", "C1 lower")
        assert said(evening, evening.do(Join("South"))) == [
            "South joins the game, too late to win this round."
        ]


def test_the_table_hears_when_new_rules_drop_the_limit_or_change_the_unit():
    with dealt({"limits": {"max_sips_per_player": 40}}) as evening:
        assert said(evening, evening.do(ChangeRules(load_rules("gassen"))))[1:] == [
            "The new rules drop the limit of 40 for the evening."
        ]
        assert said(evening, evening.do(ChangeRules(load_rules("dry"))))[1] == (
            "The new rules count in points, which are added up apart from the sips."
        )


def test_a_player_is_spoken_to():
    with dealt(rule(sips=1, who="next", say="{player} sings."), players=FOUR) as evening:
        rules, [turn] = about_rules(evening.rules), play(evening, "B1 lower")
        assert said(evening, [turn], "North")[0] == "You said lower at B1 and turned 9S: wrong."
        assert log_line(turn, rules, "East").text == (
            f"{MISS} North sings. You drink 1, and North drinks 2."
        )
        [quiet] = play(evening, "C1 lower")
        assert own_bill([turn, quiet], rules, "East").text == "You drink 1 sip for the nine."
        assert own_bill([quiet], rules, "East") is None
        assert said(evening, evening.do(Stop()), "East")[1] == (
            "You win with the fewest sips of those who had a turn: 1."
        )
        evening.do(Undo())
        assert said(evening, evening.do(Undo()), "East") == ["Taken back: C1 lower by you."]
    [before] = recap([turn, turn], rules)
    assert before.text == "Before that: North sings. North drinks 4, and East drinks 2."


def test_what_is_unread_goes_back_to_a_persons_move_or_once_round_the_table():
    with dealt(players=FOUR[:3], bots={"East": "random", "South": "random"}) as evening:
        play(evening, "B1 lower", "C1 lower", "D1 inside", "A2 lower", "A3 lower")
        log = evening.log
    assert unread(log[:1]) == log[:1]
    assert unread(log[:4]) == log[1:4]
    assert unread(log) == log[4:]
    only_bots = [{**event, "bots": dict.fromkeys(FOUR)} for event in log]
    assert unread(only_bots) == only_bots[-3:]


@pytest.mark.parametrize(
    ("variants", "line"),
    [
        ([], "East wins with the fewest sips: 0."),
        ([{"limits": {"sober": ["North", "East"]}}], "East wins with the lowest score: 0."),
        ([rule(score=-5)], "North wins with the lowest score: -3."),
        ([rule(sips=2, who="next")], "Everyone wins."),
    ],
)
def test_the_winners_are_named_with_the_reason(variants, line):
    with dealt(*variants) as evening:
        play(evening, "B1 lower", "C1 lower")
        assert said(evening, evening.do(Stop()))[1] == line


def test_the_last_one_in_wins_with_more_sips_and_is_told_why():
    with dealt(rule(out=True, who="next")) as evening:
        assert said(evening, play(evening, "B1 lower"))[-3:] == [
            "That is a knockout.",
            "North wins as the last one in.",
            "North leads the evening.",
        ]


def test_a_crowd_of_winners_is_counted():
    with dealt(rule(sips=9, who="previous"), players=[*FOUR, "Seat 5"]) as evening:
        play(evening, "B1 higher", "C1 lower", "D1 inside", "A2 lower", "A3 lower")
        *_, end = evening.do(Stop())
    end["winners"] = FOUR
    assert said(evening, [end])[1].startswith("4 players win with")
    assert said(evening, [end], "East")[1].startswith("You and 3 others win with")


def test_each_round_ends_with_the_leader_and_the_evening_with_its_winner():
    with dealt() as evening:
        play(evening, "B1 lower", "C1 lower")
        for action in (Stop(), NextRound(), Drink("East", 1), Drink("North", 1)):
            evening.do(action)
        *_, end = evening.do(Stop())
        assert said(evening, [end])[-1] == "East leads the evening with 1 sip."
        won = "East wins the evening with 1 sip."
        assert evening_winners(end, about_rules(evening.rules)).text == won
        evening.do(NextRound())
        assert said(evening, evening.do(Quit())) == ["The game stops here.", won]


def test_a_team_wins_by_its_name():
    teams = {"teams": {"teams": {"Red": ["North", "South"], "Blue": ["East", "West"]}}}
    with dealt(teams, players=FOUR) as evening:
        assert said(evening, finish(evening))[-2:] in (
            ["Red wins: North and South.", "Red leads the evening."],
            ["Blue wins: East and West.", "Blue leads the evening."],
        )


def test_text_from_a_record_stays_on_its_line():
    with dealt() as evening:
        [turn] = play(evening, "B1 lower")
    turn["why"][0]["reason"] = "a\nfolded \u202ereason"
    assert said(evening, [turn])[1] == "North drinks 2 sips for a folded reason."


def test_a_full_log_gives_sums_cells_and_a_stop():
    with dealt("removing-cards", rule(multiply=2)) as evening:
        play(evening, "B1 lower")
        evening.do(Stop())
    rules = evening.log[0]["rules"]
    assert [log_line(each, rules, full=True).text for each in evening.log[1:]] == [
        f"{MISS} North drinks 4. North: 2 for a group of 2 cards, 2 for the nine. "
        "Counted: A1 B1. Removed: A1 B1.",
        "The round is stopped.",
    ]


def test_a_pick_is_told_if_others_drink_along_and_is_taken_back_as_a_pick():
    along = {"name": "Along", "at": "drink", "then": {"who": "next", "sips": 1}}
    race = {"name": "Race", "then": {"who": "anyone", "sips": 1}}
    with dealt(house(race, along), players=FOUR) as evening:
        told = said(evening, play(evening, "B1 higher", "give South"))
        assert told == ["North picks South.", "South and West drink 1."]
        [undone] = said(evening, evening.do(Undo()))[:1]
    assert undone.startswith("Taken back: the pick of South by North (")
