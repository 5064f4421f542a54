"""What the table is told: announcements, questions, and choices as sentences."""

import pytest
from variants.house_rules.tables import DECLARES, game_of


@pytest.mark.parametrize(
    ("then", "told"),
    [
        ("turn: skip", "the next player is skipped"),
        ("turn: reverse", "play changes direction"),
        (
            "cost: 0, redraw: yes, turn: again",
            "the miss is free, the card is dealt again and North goes again",
        ),
        ("redraw: group", "the group is dealt again"),
        ("counts_as: right", "the guess counts as right"),
        ("add: {glass: 2}", "glass from 2 to 4"),
        ("who: others, add: {lives: -1}", "lives from 3 to 2 for East and South"),
        ("who: next, role: dealer", "East is now the dealer"),
        ("next: previous, turn: skip", "South goes next"),
        ("end: yes, turn: again", "the round ends"),
        ("sips: 2", None),
        ("set: {glass: 2}", None),
    ],
)
def test_a_rule_announces_what_no_bill_shows(then, told):
    outcome = game_of(f"name: it, then: {{{then}}}", declares=DECLARES).play("B1 lower")
    assert outcome.announced == ((f"It: {told}.",) if told else ())
    assert (outcome.applied, outcome.says) == ((("house-rules", "it"),), ())


def test_what_is_overruled_or_hidden_is_not_announced():
    game = game_of(
        "then: {cost: 0, turn: skip, add: {run: 1}}",
        "name: Last, then: {cost: run, turn: again}",
        declares="counters: {run: {show: no}}",
    )
    assert game.play("B1 lower").announced == ("Last: North goes again.",)


def test_the_start_and_the_end_of_a_round_are_announced():
    game = game_of(
        "name: Open, at: start, then: {next: previous}",
        "name: Hat, at: end, then: {who: player, role: dealer}",
        declares=DECLARES,
    )
    game.play("B1 higher")
    game.end("stopped")
    assert game.table.at_start.announced == ("Open: South begins.",)
    assert game.table.at_end.announced == ("Hat: South is now the dealer.",)


def test_a_rule_that_closes_cells_is_named_while_they_are_closed():
    game = game_of("name: No sides, when: {row: [2, 4], turn: 1}, then: {ask: nothing}")
    assert game.position.status == ("No sides closes A2, E2, A4 and E4",)
    assert game.play("B1 higher").applied == (("house-rules", "No sides"),)
    assert game.position.status == ()


@pytest.mark.parametrize(
    ("then", "prompt", "move", "does"),
    [
        ("{who: choice, sips: 4}", "It: who gets 4 sips?", "give East", "gives East 4 sips"),
        ("{who: anyone, sips: 1}", "It: who gets 1 sip?", "give North", "takes 1 sip"),
        (
            "{who: choice, sips: 3, split: yes}",
            "It: share out 3 sips.",
            "give East 2",
            "gives East 2 sips",
        ),
        ("{next: choice}", "It: who goes next?", "pick South", "picks South to go next"),
        (
            "{who: choice, say: '{who} sings.'}",
            "It: Someone sings. Who is it?",
            "give East",
            "picks East",
        ),
        (
            "[{say: Hands up!}, {who: anyone, sips: 2}]",
            "It: Hands up! Who gets 2 sips?",
            "give East",
            "gives East 2 sips",
        ),
    ],
)
def test_a_question_shows_the_say_and_its_choices_read_as_sentences(then, prompt, move, does):
    game = game_of(f"name: It, then: {then}")
    game.play("B1 higher")
    offer = game.position.offers[move]
    assert (offer.decision.prompt, offer.choice.does) == (prompt, does)


def test_an_offer_shows_what_the_miss_costs_under_the_rules_above_it():
    game = game_of(
        "then: {cost: 9}", "name: Shield, when: {result: wrong}, optional: yes, then: {cost: 0}"
    )
    game.play("B1 lower")
    assert game.position.offers["decline"].decision.prompt == "Shield: the miss is free. Use it?"
    assert game.position.at_stake.sips == {"North": 9}
    assert game.play("yes").answer.offered.does == "uses Shield"


def test_a_say_fills_in_names_and_counters_in_any_case():
    say = "{PLAYER} {Who} {card} {Glass} {lives} {dealer} {other}"
    then = f"who: others, role: dealer, add: {{glass: 1, lives: -1}}, say: '{say}'"
    says = game_of(f"then: {{{then}}}", declares=DECLARES).play("B1 higher").says
    assert says == ("North East and South 9S 3 3 East and South {other}",)


@pytest.mark.parametrize(
    ("then", "spoken"),
    [
        ("add: {glass: 1}", ()),
        ("add: {glass: 1}, redraw: yes", ("It: the card is dealt again.",)),
        ("redraw: yes, say: A nine!", ("The card is dealt again.",)),
        ("who: next, mate: yes", ("It: North and East are mates.",)),
        ("out: yes, end: yes", ()),
    ],
)
def test_screens_say_nothing_of_counters_or_of_what_they_tell_otherwise(then, spoken):
    game = game_of(f"name: It, then: {{{then}}}", declares=DECLARES)
    assert game.play("B1 higher").spoken == spoken


@pytest.mark.parametrize(
    ("then", "spoken"),
    [("next: choice", ()), ("who: choice, mate: yes", ("North and East are mates.",))],
)
def test_what_a_question_has_said_is_not_spoken_again(then, spoken):
    game = game_of(f"name: It, then: {{{then}}}")
    game.play("B1 higher")
    assert game.play("East").spoken == spoken


def test_rules_are_the_same_data_after_they_have_been_played():
    game = game_of("when: {any: {rank: 9, turn: 1}, not: {left: 1}}, then: {sips: 1}")
    game.play("B1 higher")
    options = game.rules.variants[-1].options
    assert type(options).model_validate(options.model_dump(warnings="error")) == options


def test_what_two_rules_do_alike_is_spoken_once():
    outcome = game_of("name: A, then: {redraw: yes}", "then: {redraw: yes}").play("B1 higher")
    assert (len(outcome.announced), outcome.spoken) == (2, ("A: the card is dealt again.",))


def test_no_question_names_a_hidden_counter():
    game = game_of(
        "name: It, optional: yes, then: {who: choice, sips: 1, add: {secret: 1}}",
        declares="counters: {secret: {each: yes, show: no}}",
    )
    game.play("B1 higher")
    assert prompt_of(game) == "It: you give someone 1 sip. Use it?"
    game.play("use It")
    assert prompt_of(game) == "It: who gets 1 sip?"
    assert game.play("give East").answer.offered.does == "gives East 1 sip"


def prompt_of(game):
    return next(iter(game.position.offers.values())).decision.prompt


def test_each_sentence_comes_with_one_question_and_not_again():
    thens = (
        "[{say: One.}, {who: choice, sips: 2, split: yes, say: Two.}, {next: choice, say: Three.}]"
    )
    game = game_of("then: {say: Before.}", f"name: It, then: {thens}")
    prompts = []
    for move in ("B1 higher", "give East 1", "give South 1"):
        game.play(move)
        prompts.append(prompt_of(game))
    assert prompts == [
        "It: One. Two. Share out 2 sips.",
        "It: 1 to go.",
        "It: Three. Who goes next?",
    ]
    outcome = game.play("pick South")
    assert outcome.says == ("Before.", "One.", "Two.", "Three.")
    assert [say.text for say in outcome.said if not say.shown] == ["Before."]


def test_a_sentence_that_has_changed_since_its_question_is_shown():
    game = game_of(
        "then: {who: choice, sips: 1, add: {glass: 1}, say: '{glass}'}", declares=DECLARES
    )
    game.play("B1 higher")
    assert [(say.text, say.shown) for say in game.play("give East").said] == [("3", False)]


def test_the_sentence_of_an_optional_rule_comes_with_its_offer():
    game = game_of("name: Dare, optional: yes, then: {say: '{player} sings.'}")
    game.play("B1 higher")
    assert prompt_of(game) == "Dare: North sings. Use it?"
    assert [say.shown for say in game.play("yes").said] == [True]


def test_a_turn_rule_speaks_when_it_is_used():
    game = game_of("name: Toast, at: turn, then: {say: 'To {player}!'}")
    assert prompt_of(game) == "Toast: use it?"
    assert [say.text for say in game.play("use Toast").answer.offered.says] == ["To North!"]
    assert [(say.text, say.shown) for say in game.play("B1 higher").said] == [("To North!", True)]


@pytest.mark.parametrize(
    ("rule", "to"),
    [
        ("then: {say: Hi}", ()),
        ("then: {who: others, sips: 1, say: Hi}", ("East", "South")),
        ("then: {who: others, sips: streak, say: Hi}", ()),
        ("then: [{sips: 1}, {say: Hi}]", ()),
        ("then: {cost: 5, say: Hi}", ("North",)),
        ("then: {multiply: 0, say: Hi}", ()),
        ("at: drink, then: {divide: 2, say: Hi}", ("North",)),
        ("at: drink, then: {who: next, sips: 1, say: '{player} is not alone.'}", ("North",)),
        ("at: drink, then: {who: next, sips: 1, say: '{who} joins in.'}", ("East",)),
    ],
)
def test_a_sentence_knows_whom_it_tells_to_drink(rule, to):
    [say] = game_of(rule).play("B1 lower").said
    assert tuple(say.to) == to


def test_a_choice_carries_its_player_and_amount():
    game = game_of("then: [{who: choice, sips: 2, split: yes}, {next: choice}]")
    game.play("B1 higher")
    share = game.play("give East 2").answer.offered
    picked = game.play("pick South").answer.offered
    assert (share.player, share.amount, picked.player, picked.amount) == ("East", 2, "South", None)
