import re
from functools import cache
from random import Random

import jsonschema
import pytest
import yaml
from pydantic import ValidationError
from samples import ROOT
from variants.house_rules.random_rules import RandomRules
from variants.house_rules.tables import DECLARES, house

from squares.configs.loader import rule_file_schema
from squares.core import RuleError, Unit
from squares.core.plugins import Catalogue
from squares.variants.house_rules import HouseRulesOptions
from squares.variants.house_rules.numbers import NUMBERS
from squares.variants.house_rules.options import Rulebook
from squares.variants.house_rules.people import WHO_WORDS
from squares.variants.house_rules.then import Then
from squares.variants.house_rules.vocabulary import RESERVED, YIELDING

PAGE = (ROOT / "docs/house-rules.md").read_text()
SCHEMA = HouseRulesOptions.model_json_schema()["$defs"]
OTHER_RULE = "name: Shield, then: {add: {glass: 1}}"


def sentence(rule):
    found = house(f"name: It, {rule}", declares=DECLARES).variants[-1].explain()["house-rules 0"]
    return found.removeprefix("It: ")


@pytest.mark.parametrize(
    ("when", "words"),
    [
        ("", "on every guess"),
        ("rank: 8, result: wrong", "if you miss on an 8"),
        ("rank: [Q, K], colour: red", "on a red queen or king"),
        ("rank: A, suit: spades", "on an ace of spades"),
        ("suit: [hearts, clubs]", "on a heart or club"),
        ("beside: {colour: black}", "next to a black card"),
        (
            "beside: {same: suit}, result: right",
            "if you guess right next to a card of the same suit",
        ),
        ("said: inside, player: North", "if you say inside and you are North"),
        ("question: inside-outside", "when the question is inside or outside"),
        ("value: {min: 11}, colour: red", "on a red card, if the card is worth 11 or more"),
        ("value: {min: 2, max: 5}", "if the card is worth 2 to 5"),
        ("neighbours: 1", "if the card has 1 neighbour"),
        ("neighbours: 2, spread: 0", "between two equal cards"),
        ("streak: 3", "if you have 3 or more right in a row"),
        ("streak: [3]", "if you have exactly 3 right in a row"),
        ("streak: 2, result: wrong", "if you have 2 or more wrong in a row"),
        ("left: 1", "on the last card"),
        ("turn: {max: 4}", "if it is turn 4 or earlier"),
        ("turn: {max: seats}", "if the number of the turn is at most the number of players"),
        ("column: [1, E]", "if the card is in column A or E"),
        ("total: {min: 10}", "if you have had 10 or more sips this round"),
        ("not: {tie: yes}", "on every guess, unless it is a tie"),
        ("any: [{rank: 7}, {tie: yes}]", "on a 7 or on a tie"),
        ("any: [{rank: 7}, {turn: 2}]", "if either the card is a 7 or it is turn 2"),
        (
            "colour: red, any: [{rank: 7}, {tie: yes}]",
            "on a red card, if either the card is a 7 or it is a tie",
        ),
        ("count: {glass: {min: 5}}", "if the glass stands at 5 or more"),
        ("count: {lives: 0}, is: dealer", "if you have no lives and you are the dealer"),
        ("last_guess: {result: wrong, rank: K}", "if the previous guess was wrong and on a king"),
    ],
)
def test_a_when_in_words(when, words):
    assert sentence(f"when: {{{when}}}, then: {{sips: 1}}") == f"{words}, you take 1 sip."


@pytest.mark.parametrize(
    ("then", "words"),
    [
        ("{who: others, sips: value}", "everyone else takes as many sips as the card's value."),
        ("{who: choice, sips: 5}", "you give someone 5 sips."),
        ("{who: choice, sips: 5, split: yes}", "you share out 5 sips."),
        (
            "{who: anyone, sips: 1, out: yes}",
            "whoever you pick takes 1 sip and that person is out.",
        ),
        ("{score: -2}", "your score goes down by 2."),
        ("{cost: 0, turn: again}", "a miss is free and you go again."),
        (
            "{cost: {of: row, times: -1, plus: 6}}",
            "a miss costs as many sips as 6 minus the card's row.",
        ),
        ("{add: {lives: -1}}", "you lose 1 of your lives."),
        ("{who: loser, add: {lives: 2}}", "whoever has had most adds 2 to their lives."),
        ("{set: {lives: 0}}", "you lose all your lives."),
        ("{sips: glass}", "you take as many sips as the glass holds."),
        ("{who: {least: lives}, sips: 1}", "whoever has the fewest lives takes 1 sip."),
        ("{multiply: 2}", "a miss costs double."),
        ("{ask: colour}", "the question is red or black."),
        ("{say: '{player} sings!'}", "the player sings!"),
        ("{say: 'Three strikes for {player}!'}", 'say "Three strikes for the player!"'),
        ("{turn: reverse, say: 'A jack!'}", 'play changes direction. "A jack!"'),
        (
            "{who: next, add: {lives: lives}}",
            "the lives of the next seat go up by your lives.",
        ),
        (
            "[{set: {glass: 0}}, {role: dealer}]",
            "the glass goes to 0, then you become the dealer.",
        ),
    ],
)
def test_a_then_in_words(then, words):
    assert sentence(f"then: {then}") == f"on every guess, {words}"


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ("at: start, then: {next: dealer}", "at the start of a round, the dealer begins."),
        (
            "at: end, then: {sips: misses}",
            "at the end of a round, everyone takes as many sips as their misses this round.",
        ),
        (
            "at: end, when: {misses: 0}, then: {score: -1}",
            "at the end of a round, if you have not missed this round, your score goes down by 1.",
        ),
        (
            "at: drink, then: {who: mates, sips: owed}",
            "whenever you are about to drink, each of your mates takes what is owed.",
        ),
        (
            "at: drink, when: {player: East}, then: {divide: 2}",
            "whenever you are about to drink, if you are East, it is halved (rounded up).",
        ),
        (
            "at: any time, when: {is: dealer}, then: {who: choice, mate: yes}",
            "between any two turns, if you are the dealer, you may use this: "
            "you become mates with someone you pick.",
        ),
        (
            "then: {who: next-guesser, sips: {of: cost, divide: 2}}",
            "on every guess, whoever is up next takes half of what the miss costs (rounded down).",
        ),
        ("at: turn, then: {turn: pass}", "before you guess, you may use this: you pass."),
    ],
)
def test_a_moment_in_words(rule, words):
    assert sentence(rule) == words


def test_a_rule_can_be_read_out_without_its_name():
    rules = house("name: It, when: {rank: K}, then: {sips: 1}")
    assert rules.variants[-1].sentences() == ["On a king, you take 1 sip."]


def test_counters_say_whose_they_are_and_a_knockout_says_who_wins():
    def explained(rules, heading):
        return [each.text for each in rules.explanation() if each.heading == heading]

    rules = house("then: {out: yes}", declares=DECLARES)
    game, own = explained(rules, ""), explained(rules, "House rules")
    assert own[1:3] == [
        "Glass: the table starts each round with 2.",
        "Lives: each player starts each round with 3.",
    ]
    assert game[-1].endswith("the last one in wins.")
    assert explained(house("then: {sips: 1}"), "") == game[:-1]


def test_the_manual_has_every_word():
    words = [
        *SCHEMA["When"]["properties"],
        *Then.model_fields,
        *WHO_WORDS,
        *HouseRulesOptions.model_fields,
    ]
    first_cells = " ".join(re.findall(r"^\| (.*?) \|", PAGE, re.M))
    assert [word for word in words if f"`{word}`" not in first_cells] == []


def test_each_number_and_who_is_reserved_or_gives_way_to_a_counter():
    assert {*NUMBERS, *WHO_WORDS, "them"} == {*RESERVED, *YIELDING}


@pytest.mark.parametrize("part", ["When", "Then"])
def test_each_word_of_the_schema_has_an_example_that_loads_at_just_its_moments(part):
    for key, word in SCHEMA[part]["properties"].items():
        assert word["title"] != key.title().replace("_", " ") or key in ("who", "say")
        assert word["description"]
        line = (
            f"{key}: {yaml.safe_dump(word['examples'][:1], default_flow_style=True).strip()[1:-1]}"
        )
        needs = {"who": ", sips: 1", "split": ", who: choice, sips: 2", "role": ", who: loser"}
        needs["mate"] = needs["role"]
        body = (
            f"when: {{{line}}}, then: {{sips: 1}}"
            if part == "When"
            else f"then: {{{line}{needs.get(key, '')}}}"
        )
        moments = ["guess", "turn", "start", "end", "drink", "any time"]
        assert [at for at in moments if loads(f"at: {at}, {body}")] == [
            at for at in moments if at in word.get("x-moments", moments)
        ], key


def loads(rule):
    rules = [yaml.safe_load(f"{{{each}}}") for each in (rule, OTHER_RULE)]
    options = {"rules": rules, "counters": {"glass": 0}, "roles": ["dealer"]}
    try:
        book = Rulebook(HouseRulesOptions.model_validate(options), Unit("sips"))
        book.check(plain_setup())
    except (RuleError, ValidationError):
        return False
    return all(rule.words(scope) for rule, scope in book.rules)


@cache
def plain_setup():
    return house(OTHER_RULE, declares=DECLARES).setup


def test_the_schema_takes_the_cases_and_refuses_mistakes():
    catalogue = Catalogue()
    schema = rule_file_schema([catalogue.find("basic"), catalogue.find("house-rules")])
    validator = jsonschema.Draft202012Validator(schema)

    def fits(options):
        return validator.is_valid({"variants": [{"house-rules": options}]})

    cases = yaml.safe_load((ROOT / "tests/variants/cases/counters.yaml").read_text())
    written = [each["rules"]["variants"][-1]["house-rules"] for each in cases["scenarios"]]
    written += [RandomRules(Random(seed)).options() for seed in range(5)]
    assert [options for options in written if not fits(options)] == []
    wrong = ["then: {give: 5}", "then: {turn: back}", "when: {not: {left: {least: 1}}}, then: {}"]
    assert [rule for rule in wrong if fits({"rules": [yaml.safe_load(f"{{{rule}}}")]})] == []
