import pickle
from random import Random

import pytest
from variants.house_rules.tables import BOARD, PLAYERS, game_of, house, played

from squares.core import Game, Told, right_cards
from squares.core.engine import kept_verdicts


@pytest.mark.parametrize(
    ("then", "sips"),
    [
        ("sips: 2", {"North": 11}),
        ("who: others, sips: value", {"North": 9, "East": 9, "South": 9}),
        ("who: everyone, sips: 1", {"North": 10, "East": 1, "South": 1}),
        ("who: next, sips: group", {"North": 9, "East": 2}),
        ("who: previous, sips: '3'", {"North": 9, "South": 3}),
        ("who: leader, sips: total", {"North": 9, "East": 5, "South": 5}),
        ("multiply: 2, sips: 1", {"North": 19}),
        ("multiply: gap", {"North": 18}),
        ("divide: 2", {"North": 5}),
        ("divide: 4, multiply: 3, sips: 1", {"North": 8}),
        ("cost: left", {"North": 12}),
        ("cost: 0", {}),
        ("multiply: 3, cost: column", {"North": 6}),
    ],
)
def test_what_a_missed_nine_costs(then, sips):
    game = game_of(f"then: {{{then}}}", before=["gas"], totals={"North": 5})
    assert game.play("B1 lower").sips == sips


def test_the_last_cost_holds_and_each_line_of_the_bill_names_its_rule():
    game = game_of(
        "name: Twice, then: {multiply: 2}",
        "name: First, then: {cost: 7}",
        "name: Last, then: {cost: 5}",
        "name: Same, then: {multiply: 1}",
        "name: Less, then: {divide: 3}",
        "name: More, then: {sips: 1}",
    )
    lines = [(line.reason, line.amount) for line in game.play("B1 lower").bill.charges]
    assert lines == [
        ("a group of 2 cards", 2),
        ("Last", 3),
        ("Twice", 5),
        ("Less", -6),
        ("More", 1),
    ]


def test_the_bill_shows_what_a_free_miss_saves():
    bill = game_of("name: Free, then: {cost: 0}").play("B1 lower").bill
    assert [(line.reason, line.amount) for line in bill.charges][1:] == [("Free", -2)]
    assert (bill.sips, bill.counted) == ({}, ())


def test_a_streak_as_an_amount_counts_misses_in_a_rule_for_misses():
    game = game_of("when: {result: wrong}, then: {cost: streak, turn: again}")
    assert [o.sips["North"] for o in played(game, "B1 lower, B5 lower, E2 lower")] == [1, 2, 3]


@pytest.mark.parametrize(
    ("totals", "place"),
    [({}, 1), ({"East": 1}, 1), ({"North": 1, "East": 1}, 2), ({"North": 2, "East": 1}, 3)],
)
def test_equal_totals_share_a_place(totals, place):
    game = game_of("then: {cost: place}", totals=totals)
    assert game.play("B1 lower").sips == {"North": place}


@pytest.mark.parametrize(
    "when",
    [
        "rank: '8, 9'",
        "suit: 'clubs,spades'",
        "player: 'West, north'",
        "said: 'lower, outside'",
        "cell: 'C1, B1'",
        "question: 'suit, higher\u2013lower'",
        "beside: {rank: '7, K'}",
    ],
)
def test_a_list_can_be_typed_without_its_brackets(when):
    assert game_of(f"when: {{{when}}}, then: {{cost: 7}}").play("B1 lower").sips == {"North": 7}


def test_who_has_left_is_no_leader():
    game = game_of("then: {who: leader, sips: 1}", totals={"North": 3, "East": 2})
    game.leave("South")
    assert game.play("B1 higher").sips == {"East": 1}


def test_each_choice_is_asked_once_unless_its_amount_is_0():
    game = game_of(
        "name: gift, then: {who: choice, sips: 2, score: -1}",
        "name: None, then: {who: choice, sips: misses}",
        "name: Mark, then: {who: choice, score: value}",
    )
    game.play("B1 higher")
    assert game.moves == ("give East", "give South")
    prompt = game.position.offers["give East"].decision.prompt
    assert prompt == "Gift: who gets 2 sips and a score of -1?"
    last = played(game, "east, give South")[-1]
    assert (last.sips, last.scored, game.player) == ({"East": 2}, {"East": -1, "South": 9}, "East")


def test_a_sentence_is_text_but_for_the_players_name():
    game = game_of("then: {say: '{player}: {0} {player.x} %s {player}'}", players=["{a}", "East"])
    assert game.play("B1 higher").says == ("{a}: {0} {player.x} %s {a}",)


def test_a_sentence_stays_on_one_line():
    game = game_of('name: "A\\nB", then: {sips: 1, say: "One\\ntwo\\u202e\\e[2J"}')
    outcome = game.play("B1 higher")
    assert outcome.says == ("One two [2J",)
    assert outcome.bill.charges[0].reason == "A B"


@pytest.mark.parametrize(
    ("turns", "order"),
    [
        ("skip", "North South East North"),
        ("skip skip", "North South East North"),
        ("again skip", "North North North North"),
        ("reverse", "North South North South"),
        ("reverse reverse", "North East South North"),
        ("reverse skip", "North East North East"),
    ],
)
def test_whose_turn_it_is(turns, order):
    game = game_of(*(f"then: {{turn: {turn}}}" for turn in turns.split()))
    outcomes = played(game, "B1 higher, B5 higher, E2 higher, A4 higher")
    assert [outcome.player for outcome in outcomes] == order.split()


def test_a_reversal_lasts_and_leaves_the_seats_as_they_are():
    game = game_of(
        "when: {turn: 1}, then: {turn: reverse}",
        "then: {who: next, sips: 1}",
        players=[*PLAYERS, "West"],
    )
    assert game.play("B1 higher").sips == {"East": 1}
    assert game.table.direction == -1
    game.leave("West")
    assert game.play("B5 higher").player == "South"
    assert game.player == "East"


def test_a_reversal_counts_although_the_player_goes_on():
    game = game_of("when: {turn: 1}, then: {turn: reverse}", "when: {turn: 1}, then: {turn: again}")
    assert [o.position.player for o in played(game, "B1 higher, B5 higher")] == ["North", "South"]


@pytest.mark.parametrize("place", ["before", "after"])
def test_a_card_is_redrawn_once_whatever_else_removes_it(place):
    game = game_of(*["then: {redraw: yes}"] * 2, **{place: ["removing-cards"]})
    game.play("B1 lower")
    assert sorted(game.table.discards) == ["7H", "9S"]
    assert len(game.table.face_down) == 12


def test_a_redraw_from_an_empty_stock_shuffles_first():
    game = game_of("then: {redraw: yes}", before=["gassen: {size: 14}"], board=None)
    assert (game.play("B1 higher").removed, game.table.discards) == (["B1"], ())
    assert "B1" in game.table.face_down


def test_the_last_verdict_holds_for_every_effect_and_for_the_odds():
    game = game_of(
        "when: {streak: 1}, then: {say: Hot}",
        "when: {colour: black}, then: {counts_as: wrong}",
        "when: {rank: 9, group: 2, left: 12}, then: {counts_as: right}",
    )
    winning = {card for card in right_cards(game.position, "B1 lower") if card.colour == "black"}
    assert winning == {"9S", "9C"}
    outcome = game.play("B1 lower")
    assert (outcome.guess.correct, outcome.says) == (True, ("Hot",))


def test_a_colour_can_count_as_something_else():
    game = game_of("then: {ask: colour}", "when: {rank: 9}, then: {counts_as: wrong}")
    outcomes = played(game, "B1 black, C1 rood, A2 red")
    assert [outcome.guess.correct for outcome in outcomes] == [False, True, False]
    assert not outcomes[-1].guess.tie


def test_each_ask_sees_the_question_so_far_and_only_those_that_set_it_apply():
    game = game_of(
        "name: One, when: {row: 1}, then: {ask: suit}",
        "name: Two, when: {question: suit, column: B}, then: {ask: higher-lower}",
    )
    asked = {cell: game.position.questions[cell].name for cell in ("B1", "D1", "B5")}
    assert asked == {"B1": "higher-lower", "D1": "suit", "B5": "higher-lower"}
    outcomes = played(game, "B1 higher, D1 spades, B5 higher")
    assert [[name for _, name in o.applied] for o in outcomes] == [["One", "Two"], ["One"], []]


def test_a_question_keeps_the_guesses_that_another_variant_adds():
    game = game_of("then: {ask: inside-outside}", before=["call-same"])
    assert game.position.guesses_at("A2") == ("A2 inside", "A2 outside", "A2 same")


def test_higher_must_beat_every_neighbour():
    game = game_of("then: {ask: higher-lower}", board=BOARD.replace("(4D)", "10D"))
    assert {card.rank for card in right_cards(game.position, "B1 higher")} == {*"JQKA"}


@pytest.mark.parametrize(
    ("rule", "kept"),
    [("then: {sips: 1}", True), ("then: {ask: colour}", True), ("then: {counts_as: right}", False)],
)
def test_the_odds_keep_their_verdicts_unless_a_rule_judges_by_the_table(rule, kept):
    assert (kept_verdicts(house(rule)) is not None) == kept


def test_a_tie_that_counts_as_wrong_is_no_pole():
    game = game_of("when: {tie: yes}, then: {counts_as: wrong}", before=["pole"])
    assert game.play("A2 higher").sips == {"North": 2}


def test_no_amount_grows_past_what_the_engine_takes():
    rules = house(
        "then: {who: everyone, sips: total, score: total, cost: total, redraw: yes}",
        "then: {sips: 1000}",
        *["then: {multiply: total}"] * 5,
        after=["double-or-nothing", "stake"],
    )
    game, chance = Game(rules, seed=1), Random(1)
    for _ in range(200):
        game.play(chance.choice(game.moves))
    assert max(game.totals.values()) > 10**9


def test_every_effect_at_once_plays_alike_in_another_copy_and_after_undo():
    rules = house(
        "when: {neighbours: 2, row: 1}, then: {ask: colour}",
        "when: {gap: 1}, then: {counts_as: right}",
        "when: {result: wrong, streak: 2}, then: {cost: gap, multiply: 2, say: Again}",
        "when: {suit: hearts}, then: {who: choice, sips: 1, score: -1, turn: reverse}",
        "when: {tie: yes}, then: {who: leader, sips: group, redraw: yes, turn: skip}",
    )
    copy, chance = pickle.loads(pickle.dumps(rules)), Random(1)
    for seed in range(10):
        game, other = (Game(each, PLAYERS, seed=seed) for each in (rules, copy))
        while not game.over:
            outcome = game.play(move := chance.choice(game.moves))
            other.play(chance.choice(other.moves))
            other.undo()
            assert other.play(move, dealer=Told(outcome.shown)).bill == outcome.bill
            assert other.moves == game.moves
