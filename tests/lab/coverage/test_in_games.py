"""Does each rule do something?"""

from pathlib import Path

import pytest

from squares.configs.loader import read_text, ready_rules, rules_of
from squares.core import Choice, Decision, FileError, RuleError, Sips, Variant, hookimpl
from squares.core.plugins import Catalogue
from squares.lab.coverage import check_rules, in_games, steering
from squares.lab.rule_trees import RuleTree


def findings(text, *plugins):
    catalogue = Catalogue(plugins)
    root = read_text(text, "r.yaml", catalogue)
    found = check_rules(RuleTree(root, catalogue, rules_of(root, catalogue)))
    return [list(map(str, each)) for each in found]


def house_rule(when, then="sips: 1", before=""):
    return f"variants: [{before}house-rules: [{{name: R, when: {{{when}}}, then: {{{then}}}}}]]"


@pytest.fixture
def few_games(monkeypatch):
    monkeypatch.setattr(in_games, "FEWEST_GAMES", 5)
    monkeypatch.setattr(in_games, "MOST_GAMES", 5)


IDLE = """\
variants:
  - gas
  - pole
  - house-rules:
      rules:
        - {name: Tie, when: {tie: yes}, then: {multiply: 2}}
        - {name: Suit, when: {question: suit}, then: {sips: 2}}
        - {name: Seven, when: {rank: 7}, then: {sips: 2}}
sips: adjacent
after_wrong: next
"""


def test_each_part_that_does_nothing_is_named_with_its_line_and_why():
    (tie, suit, adjacent), remarks = findings(IDLE)
    assert tie.startswith('r.yaml:6: the rule "Tie" made no difference in ')
    assert "It fitted, but" in tie
    assert suit.startswith('r.yaml:7: the rule "Suit"')
    assert "It never fitted" in suit
    assert adjacent.startswith('r.yaml:9: the option "sips: adjacent"')
    assert remarks == []


@pytest.mark.parametrize(
    "text",
    [
        house_rule("rank: K, suit: hearts, left: 1"),
        house_rule("cell: A2, rank: 2, left: 1"),
        house_rule("streak: 6"),
        house_rule("total: {min: 30}"),
        house_rule("round: 7"),
        house_rule("gap: 12"),
        house_rule("player: Zuid, streak: 4"),
        house_rule("turn: 100", before="removing-cards, "),
        house_rule("rank: J", "turn: reverse"),
        house_rule("rank: J", "say: Hello"),
        house_rule("rank: J", "score: -1"),
        house_rule("rank: J", before="double-or-nothing, "),
        "variants: [teams: {Red: [Noord, Zuid], Blue: [Oost, West]}]",
        "variants: [gassen: 5, limits: {max_turns: 900, max_sips_per_turn: 99, sober: [Zuid]}]",
        *(f"extends: {name}" for name in ready_rules()),
    ],
)
def test_what_is_rare_a_limit_or_a_default_raises_nothing(text):
    assert findings(text) == [[], []]


def test_the_files_own_players_are_the_ones_who_play():
    [warning], _ = findings("players: [North, East, South, West]\n" + house_rule("streak: 4"))
    assert 'the rule "R"' in warning


def test_a_name_that_is_not_among_the_files_players_is_a_remark():
    warnings, [remark] = findings("players: [North, East]\n" + house_rule("player: Nort"))
    assert warnings == []
    assert remark.startswith("r.yaml:1: ")
    assert '"Nort"' in remark


@pytest.mark.parametrize(
    ("order", "winner"), [("gas, RULE", "house-rules"), ("RULE, gas", "gas")], ids=["rule", "gas"]
)
def test_a_swap_that_matters_says_who_wins(order, winner, few_games):
    rule = "house-rules: [{when: {rank: K}, then: {cost: 1}}]"
    _, [remark] = findings(f"variants: [{order.replace(', ', ', pole, ').replace('RULE', rule)}]")
    assert remark.endswith(f'changes what a turn costs. As it is, "{winner}" wins.')


def asking(name):
    @hookimpl
    def before_guess(self):
        return [Decision("Well?", [Choice(f"{name} yes"), Choice(f"{name} no")])]

    return type(name, (Variant,), {"name": name, "rule": "Asks.", "before_guess": before_guess})


def test_where_both_count_a_swap_says_who_goes_first():
    _, [remark] = findings("variants: [tea, milk]", asking("tea"), asking("milk"))
    assert remark.endswith('changes the choices. As it is, "tea" goes first.')


class Crowd(Variant):
    name, rule = "crowd", "Needs a big table."

    @hookimpl
    def check_players(self, table):
        if len(table.players) < 50:
            raise RuleError("too few.")

    @hookimpl
    def extra_sips(self, guess):
        return [Sips(guess.player, 0 // (guess.card.rank != "A"), "no ace")]


class FailsOnAnAce(Crowd):
    @hookimpl
    def check_players(self):
        pass


def test_a_part_that_could_not_be_played_is_not_called_idle():
    assert findings("variants: crowd", Crowd) == [
        [],
        ["r.yaml: too few games could be played to judge 1 of its 1 parts."],
    ]


def test_a_game_that_breaks_down_is_an_error():
    with pytest.raises(FileError, match=r"r.yaml: a trial game broke down: .*ZeroDivisionError"):
        findings("variants: crowd", FailsOnAnAce)


class FailsAtTheEnd(Variant):
    """It can only cap sips, so no game is played to judge it."""

    name, rule = "late", "Fails late."

    @hookimpl
    def ending(self, table):
        return None if table.face_down else 1 / 0


def test_a_breakdown_is_found_even_where_no_part_is_tried():
    with pytest.raises(FileError, match="a trial game broke down"):
        findings("variants: late", FailsAtTheEnd)


ENDLESS = """\
variants:
  - house-rules:
      rules:
        - {name: Redo, when: {left: 1}, then: {redraw: yes}}
        - {name: Again, when: {result: right}, then: {turn: again}}
"""


def test_a_game_that_cannot_end_is_a_warning_at_the_rule_that_keeps_it_going():
    [warning], _ = findings(ENDLESS)
    assert warning.startswith("r.yaml:4: the game cannot end")
    assert 'Change the rule "Redo"' in warning


@pytest.mark.parametrize(
    "text",
    [
        ENDLESS + "  - limits: {max_turns: 20}",
        ENDLESS + "  - limits: {max_turns: 5000}",
        ENDLESS.replace("left: 1", "left: 1, not: {rank: A, suit: spades}"),
        ENDLESS.replace("left: 1", "result: right"),
        "variants: [gassen: 9, squares, removing-cards]",
    ],
)
def test_a_limit_or_a_narrow_way_out_is_an_end(text):
    assert [each for each in findings(text)[0] if "cannot end" in each] == []


def test_players_whom_the_rules_refuse_are_a_warning():
    [warning], _ = findings("players: [North, East]\nvariants: crowd", Crowd)
    assert warning == "r.yaml:1: too few."


def test_the_work_is_bounded_and_the_same_on_every_run(monkeypatch):
    moves, imagine = [], steering.imagine
    monkeypatch.setattr(steering, "imagine", lambda *a: moves.append(a[1]) or imagine(*a))
    monkeypatch.setattr(in_games, "SECONDS_FOR_THE_FEWEST", 0.1)
    monkeypatch.setattr(in_games, "SECONDS_FOR_MORE", 0.1)
    monkeypatch.setattr(in_games, "MOST_CHARACTERS_LOADED", 10_000)
    rules = ["{when: {question: suit}, then: {sips: 1}}"] * 60
    text = f"variants: [gassen, house-rules: [{', '.join(rules)}]]"
    assert findings(text) == [
        [],
        ["r.yaml: too few games could be played to judge 60 of its 61 parts."],
    ]
    first, moves[:] = moves[:], []
    findings(text)
    assert moves == first
    assert 0 < len(first) < 500


def test_warnings_fail_the_command_only_if_it_is_strict(invoke, few_games):
    Path("base.yaml").write_text("variants: gas\nsips: adjacent")
    Path("r.yaml").write_text("extends: base.yaml")
    done = invoke("rules", "check", "r.yaml")
    assert 'Warning: base.yaml:2: the option "sips: adjacent"' in done.stderr
    assert "r.yaml loads, with 1 warning." in done.stdout
    invoke("rules", "check", "r.yaml", "--strict", status=1)
    assert "is fine" in invoke("rules", "check", "gas", "--strict").stdout


def test_a_warning_of_the_loader_counts_too(invoke):
    Path("r.yaml").write_text("name: Table #1\nvariants: gas")
    assert "r.yaml:1" in invoke("rules", "check", "r.yaml", "--strict", status=1).stderr


def test_a_game_that_breaks_down_fails_the_command(squares):
    Path("late.py").write_text(
        "from squares.core import Variant, hookimpl\n"
        "class Late(Variant):\n"
        "    name, rule = 'late', 'Fails late.'\n"
        "    on_end = hookimpl(lambda self: 1 / 0)\n"
    )
    Path("r.yaml").write_text("variants: late")
    done = squares("rules", "check", "r.yaml", "--plugin", "late.py", status=2)
    assert 'r.yaml: a trial game broke down: the variant "late"' in done.stderr
