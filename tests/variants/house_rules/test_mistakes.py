import re
from pathlib import Path

import pytest
from variants.house_rules.tables import DECLARES, house

from squares.configs.loader import stored_rules
from squares.core import FileError, Game, load_rules
from squares.core.plugins import Catalogue


def refusal(when, then):
    """The error for a second rule, each of whose parts has a line: from line 7 on."""
    lines = ["variants:", "- house-rules:", "    rules:", "    - then: {sips: 1}", "    - name: It"]
    for key, parts in (("when", when), ("then", then)):
        lines += [f"      {key}:", *(f"        {part}" for part in parts.split("; ") if part)]
    Path("r.yaml").write_text("\n".join(lines))
    with pytest.raises(FileError) as caught:
        load_rules("r.yaml")
    return lines[caught.value.line - 1].strip(), caught.value.cause


@pytest.mark.parametrize(
    ("when", "then", "line", "cause"),
    [
        ("tie: no; value: {min: 9, max: 3}", "sips: 1", "value", "at least 9 and at most 3"),
        ("streak: {min: 3, max: 2}", "sips: 1", "streak", "nothing is at least 3"),
        ("column: {min: D, max: B}", "sips: 1", "column", "at least D and at most B"),
        ("value: 1", "sips: 1", "value", "never 1 under these rules. It runs from 2 to 14"),
        ("value: {min: 15}", "sips: 1", "value", "never 15 or more"),
        ("row: [1, 6]", "sips: 1", "row", "never 6 .* 1 to 5"),
        ("column: F", "sips: 1", "column", "never F .* A to E"),
        ("left: 0", "sips: 1", "left", "never 0"),
        ("turn: 0", "sips: 1", "turn", "from 1 up"),
        ("neighbours: 3", "sips: 1", "neighbours", "0 to 2"),
        ("tie: no; cell: [B1, C3]", "sips: 1", "cell", "C3 is not on the board"),
        ("not:;   cell: C3", "sips: 1", "cell", "C3 is not on the board"),
        ("any:; - rank: K; - rank: 1", "sips: 1", "- rank: 1", 'rank "1", which is not in play'),
        ("beside: {rank: Z}", "sips: 1", "beside", 'rank "Z"'),
        ("said: higer", "sips: 1", "said", 'Did you mean "higher"'),
        ("said: red", "sips: 1", "said", "no answer to any question"),
        ("question: suit; said: lower", "sips: 1", "said", "no answer to suit"),
        ("question: suits", "sips: 1", "question", 'Did you mean "suit"'),
        ("suit: heart", "sips: 1", "suit", 'Did you mean "hearts"'),
        ("suit: spades; colour: red", "sips: 1", "colour", "no card of spades is red"),
        ("rnak: K", "sips: 1", "rnak", 'Did you mean "rank"'),
        ("result: right", "sips: 1; multiply: 2", "multiply", "needs result: wrong"),
        ("result: right", "cost: 2", "cost", "needs result: wrong"),
        ("streak: {min: 2}", "cost: 2", "cost", "needs result: wrong"),
        ("not: {result: wrong}", "cost: 2", "cost", "needs result: wrong"),
        ("tie: yes", "counts_as: right; cost: 2", "cost", "counts as right"),
        ("tie: yes; result: wrong", "counts_as: right", "result", 'cannot use "result"'),
        ("any:; - tie: yes; - misses: 1", "counts_as: right", "- misses", 'cannot use "misses"'),
        ("row: 1; rank: K", "ask: suit", "rank", '"rank" is not known yet'),
        ("not: {gap: 1}", "ask: suit", "not", '"gap" is not known yet'),
        ("row: 1", "ask: suit; sips: 1", "sips", "a rule of its own"),
        ("", "who: others; multiply: 2", "who", 'nothing in this "then" uses its "who"'),
        ("", "who: choice", "then", '"then" needs'),
        ("", "", "then", '"then" needs'),
        ("", "redraw: no", "then", '"then" needs'),
        ("", "sips: value * 2", "sips", 'no number or counter "value . 2". Choose from value,'),
        ("", "multiply: 1001", "multiply", "1000"),
        ("", "sips: -1", "sips", "greater than or equal to 0"),
        ("", "multiply: 0.5", "multiply", "must be a whole number"),
        ("", "score: -1001", "score", "-1000"),
        ("", f"say: {'x' * 201}", "say", "200"),
    ],
)
def test_a_rule_that_cannot_work_is_refused_at_its_line(when, then, line, cause):
    found, message = refusal(when, then)
    assert found.startswith(line)
    assert re.search(cause, message)


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ("then: {add: {glas: 1}}", 'no counter "glas". Did you mean "glass"?'),
        ("when: {count: {pot: 1}}, then: {sips: 1}", 'no counter "pot"'),
        ("when: {value: {min: pot}}, then: {sips: 1}", 'no number or counter "pot"'),
        ("when: {count: {glass: {min: 3, max: 1}}}, then: {sips: 1}", "nothing is at least 3"),
        ("then: {role: king}", 'no role "king"'),
        ("then: {role: lives}", '"lives" is a counter, and not a role.'),
        ("then: {who: lives, sips: 1}", "write {has: lives}"),
        ("then: {who: North, sips: 1}", "also be {players: [NAME]}"),
        ("then: {who: {seat: 1, of: king}, sips: 1}", 'no role "king"'),
        ("then: {who: {most: glass}, sips: 1}", "each: yes"),
        ("when: {fired: Shield}, then: {sips: 1}", 'no rule "Shield"'),
        ("then: {ask: parity}", 'no question "parity"'),
        ("then: {who: others, add: {glass: 1}}", 'uses its "who"'),
        ("then: [{sips: 1}, {who: others, say: Hi}]", 'uses its "who"'),
        ("at: start, then: {who: loser, next: dealer}", 'uses its "who"'),
        ("then: {sips: 2, split: yes}", '"split" needs who: choice'),
        ("then: {who: choice, sips: 2, score: 1, split: yes}", 'Put "score" in another'),
        ("when: {is: choice}, then: {sips: 1}", '"is" cannot be "choice"'),
        ("then: {next: anyone}", '"next" cannot be "anyone"'),
        ("then: {turn: pass}", '"turn: pass" does not belong to a guess'),
        ("then: []", "empty list"),
        ("then: [{ask: suit}, {sips: 1}]", "a rule of its own"),
        ("at: turn, when: {rank: K}, then: {sips: 1}", 'cannot have "rank"'),
        ("at: turn, when: {row: 1}, then: {sips: 1}", 'cannot have "row"'),
        ("at: turn, when: {last_guess: {touches: yes}}, then: {sips: 1}", 'have "touches"'),
        ("at: turn, when: {count: {glass: value}}, then: {sips: 1}", 'cannot have "value"'),
        ("at: turn, then: {sips: {of: penalty}}", 'cannot have "penalty"'),
        ("at: turn, then: {say: 'Oh, {Card}'}", 'cannot have "{card}"'),
        *((f"at: turn, then: {{{then}}}", "cannot have") for then in ("ask: suit", "redraw: yes")),
        ("at: turn, then: {counts_as: right}", 'cannot have "counts_as"'),
        ("when: {beside: {same: suit}}, then: {ask: suit}", '"same" is not known yet'),
        ("at: start, then: {who: choice, sips: 1}", 'cannot have "choice"'),
        ("at: start, then: {next: choice}", 'cannot have "choice"'),
        ("at: start, then: {role: dealer}", '"role" needs a "who"'),
        ("at: end, then: {next: loser}", 'cannot have "next"'),
        *((f"at: end, then: {{{then}}}", "cannot have") for then in ("out: yes", "end: yes")),
        *((f"at: start, then: {{{then}}}", "cannot have") for then in ("cost: 1", "turn: skip")),
        ("at: end, optional: yes, then: {sips: 1}", "nobody can be asked"),
        ("optional: yes, then: {counts_as: right}", "nobody can be asked"),
        ("at: turn, then: {sips: cost}", 'cannot have "cost"'),
        ("when: {cost: 2}, then: {counts_as: right}", 'cannot use "cost"'),
        ("when: {cost: 2}, then: {ask: suit}", '"cost" is not known yet'),
        ("then: {sips: owed}", '"owed" does not belong to a guess. Give the rule at: drink.'),
        ("then: {mate: yes}", '"mate" needs a "who"'),
        ("at: start, then: {who: loser, mate: yes}", 'cannot have "mate"'),
        *(
            (f"at: drink, then: {{{then}}}", "at: drink")
            for then in ("score: 1", "role: dealer", "who: choice, sips: 1", "turn: skip")
        ),
        ("at: drink, then: {who: choice, sips: 1}", "nobody can be picked at: drink"),
        ("at: drink, when: {sips: {min: 5}}, then: {divide: 2}", 'write "owed"'),
        ("at: drink, when: {rank: K}, then: {sips: 1}", 'cannot have "rank"'),
        ("at: drink, optional: yes, then: {sips: 1}", "nobody can be asked at: drink"),
        *(
            (f"at: any time, then: {{{then}}}", "at: any time cannot have")
            for then in ("cost: 1", "out: yes", "next: loser", "who: choice, sips: 2, split: yes")
        ),
        ("at: any time, then: [{who: choice, sips: 1}, {who: anyone, sips: 1}]", "both"),
        ("name: ' ', at: any time, then: {sips: 1}", "players type this name"),
        ("then: {who: random, sips: 1}", '"who" cannot be "random". Choose from dealer, player,'),
        ("then: {sips: {of: penalty, half: yes}}", "Choose from of, times, plus or divide."),
        ("then: {who: next, divide: 2}", "whenever they drink (at: drink)"),
        ("name: ' ', at: turn, then: {sips: 1}", "players type this name"),
    ],
)
def test_what_is_undeclared_or_out_of_its_moment_is_refused(rule, cause):
    with pytest.raises(FileError, match=f"r.yaml:5: .*{re.escape(cause)}"):
        house("then: {sips: 1}", rule, declares=DECLARES)


@pytest.mark.parametrize(
    ("declares", "cause"),
    [
        ("counters: {Streak: 0}", "already means something"),
        ("roles: [loser]", "already means something"),
        ("counters: {glass: 1001}", "1000"),
        ("counters: {'{x}': 1}", "the name of a counter"),
        ("counters: {my glass: 0, my-glass: 1}", "already"),
        (f"roles: [{'x' * 41}]", "1 to 40 characters"),
        ("questions: {suit: {answers: {a: {rank: A}}}}", "already means something"),
        ("questions: {q: {answers: {a: {rank: A}, A: {rank: K}}}}", "given twice"),
        ("questions: {q: {answers: {a: {tie: yes}}}}", 'cannot use "tie"'),
        ("questions: {q: {answers: {a: {streak: 1}}}}", 'cannot use "streak"'),
    ],
)
def test_a_declaration_that_cannot_work_is_refused(declares, cause):
    with pytest.raises(FileError, match=f"r.yaml:5: .*{re.escape(cause)}"):
        house("then: {sips: 1}", declares=declares)


def test_two_rules_may_share_a_name_unless_it_is_used():
    plain, offered = "name: It, then: {sips: 1}", "name: it, optional: yes, then: {sips: 1}"
    house(plain, plain, offered)
    for rules in ([offered, offered], [plain, plain, "when: {fired: It}, then: {sips: 1}"]):
        with pytest.raises(FileError, match=r"r\.yaml:5: two rules are called"):
            house(*rules)


@pytest.mark.parametrize(
    ("rule", "advice"),
    [
        ("if: {rank: K}, then: {sips: 1}", 'Write "when".'),
        ("when: {unless: {rank: K}}, then: {sips: 1}", 'has no "unless". Write "not".'),
        ("when: {not: {color: red}}, then: {sips: 1}", 'Write "colour".'),
        ("when: {result: miss}, then: {sips: 1}", 'Write "wrong".'),
        ("then: [{sips: 1}, {give: 5}]", 'Write "sips", with who: choice.'),
        ("then: {who: Everybody, sips: 1}", 'Write "everyone".'),
        ("then: {mutliply: 2}", 'Did you mean "multiply"?'),
        ("rank: K, then: {sips: 1}", 'It goes inside "when".'),
        ("when: {sips: 1}, then: {sips: 1}", 'It goes inside "then".'),
        ("then: {sips: 1, optional: yes}", 'It goes beside "then"'),
        ("when: {rank: J, Q, K}, then: {sips: 1}", "brackets round a list"),
        ("then: {say: Well, sing}", "quotes"),
        ("then: {say: {player}}", "quotes"),
        ("name: Idle", '"then" is missing'),
    ],
)
def test_a_synonym_or_a_slip_is_told_what_to_write(rule, advice):
    with pytest.raises(FileError, match=f"r.yaml:4: .*{re.escape(advice)}"):
        house(rule)


@pytest.mark.parametrize("then", ["skip: no", "bonus: 3", "cover: 2"])
def test_another_word_is_not_guessed_at(then):
    with pytest.raises(
        FileError, match=r'has no "\w+"\. Choose from who, sips, score, .* or split'
    ):
        house(f"then: {{{then}}}")


def test_bounds_on_a_rank_are_not_turned_into_other_bounds():
    with pytest.raises(FileError, match='"rank"') as caught:
        house("when: {rank: {min: 2, max: 5}}, then: {sips: 1}")
    assert "11" not in caught.value.cause


@pytest.mark.parametrize("then", ["drink: 1", "add: {pot: 1}"])
def test_the_mistakes_of_a_file_are_told_together_up_to_a_screenful(then):
    with pytest.raises(FileError) as caught:
        house(*[f"then: {{{then}}}"] * 50)
    assert re.findall(r"^r.yaml:(\d+):", str(caught.value), re.M) == [*map(str, range(4, 14))]


@pytest.mark.parametrize(
    ("then", "declares", "warning"),
    [
        ("say: '{Player} sings to {next}.'", "", '"{next}" will be shown as it stands'),
        ("say: 'Oh {player'", "", '"{" will be shown as it stands'),
        ("sips: glass", "counters: {glass: 1}", '"glass" is never changed'),
        ("add: {glass: 1}", "counters: {glass: 1}", '"glass" is never read'),
        ("who: dealer, sips: 1", "roles: [dealer]", 'no rule gives anyone the role "dealer"'),
        ("add: {glass: 1}, say: '{Glass} {WHO}'", "counters: {glass: 1}", None),
        ("who: next, divide: 2, say: '{who} drinks half.'", "", "(at: drink)"),
        ("who: next, divide: 2, sips: 1, say: '{who} helps.'", "", None),
        ("role: dealer", "roles: [dealer]", None),
    ],
)
def test_what_is_probably_a_mistake_is_a_warning(then, declares, warning):
    found = house(f"then: {{{then}}}", declares=declares).warnings
    assert [each.line for each in found] == ([5 if declares else 4] if warning else [])
    assert all(warning in each.cause for each in found)


def test_mistakes_of_different_kinds_are_told_together():
    with pytest.raises(FileError) as caught:
        house("then: {give: 5}", "when: {result: right}, then: {cost: 2}", "then: {sips: 1001}")
    lines = str(caught.value).splitlines()
    assert [line.split(":")[1] for line in lines] == ["4", "5", "6"]
    assert "needs result: wrong" in lines[1]


def test_a_rule_that_stands_in_no_list_is_told_so():
    with pytest.raises(FileError, match='write "rules:" above'):
        load_rules({"variants": [{"house-rules": {"name": "It", "then": {"sips": 1}}}]})


@pytest.mark.parametrize("when", ["{result: wrong}", "{rank: K}"])
def test_rules_that_multiply_past_all_sense_are_refused_but_for_a_record(when):
    rules = ["then: {multiply: 1000}", *[f"when: {when}, then: {{multiply: 1000}}"] * 2]
    with pytest.raises(FileError, match=r"r\.yaml:6: .* by 1,000,000,000\. The most is 1,000,000"):
        house(*rules)
    data = {"variants": [{"house-rules": {"rules": [{"then": {"multiply": 1000}}] * 3}}]}
    game = Game(stored_rules(data, "record", Catalogue()), deck="7H 4S")
    assert game.play("B1 higher").sips == {"North": 10**9}


def test_many_rules_may_multiply_if_few_fit_together():
    rules = house(*(f"when: {{value: {n}}}, then: {{multiply: 1000}}" for n in range(2, 15)))
    assert Game(rules, deck="7H 4S").play("B1 higher").sips == {"North": 2000}


@pytest.mark.parametrize("when", ["rank: ", "rank: []", "any: []", "value: []", "beside: {rank: }"])
def test_a_blank_is_a_warning_and_the_rules_still_play(when):
    rules = house(f"when: {{{when}}}, then: {{sips: 1}}")
    assert [warning.line for warning in rules.warnings] == [4]
    assert rules.explain()
    Game(rules).play("B1 higher")
