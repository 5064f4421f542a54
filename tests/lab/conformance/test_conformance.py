"""A deliberately faulty variant of each kind."""

import gc
import os
import random
import re
from functools import cached_property
from pathlib import Path

import pytest
from lab.remembering import Lives

from squares.core import (
    Ability,
    Counter,
    Fired,
    GiveRole,
    Owes,
    Penalty,
    Role,
    Say,
    SetTo,
    Sips,
    Variant,
    hookimpl,
    load_rules,
)
from squares.evening import DealCards, Evening
from squares.lab.conformance import VariantFaultError, check_variant, checking, stale_sentences
from squares.lab.conformance.games import NEXT_ROUND, _checksum, play


@pytest.fixture
def _little_company(monkeypatch):
    """For tests that are not about the usual variants, of which one is then enough."""
    monkeypatch.setattr(checking, "USUAL", ("squares",))


little_company = pytest.mark.usefixtures("_little_company")


class Faulty(Variant):
    name, rule = "faulty", "A rule with a fault."


class StateOnItself(Faulty):
    misses = 0

    @hookimpl
    def adjust_penalty(self):
        self.misses += 1


class StateOnItsClass(Faulty):
    seen = []  # noqa: RUF012

    @hookimpl
    def extra_sips(self, guess):
        self.seen.append(guess.card)


class StateInACache(Faulty):
    @cached_property
    def seen(self):
        return []

    @hookimpl
    def extra_sips(self, guess):
        self.seen.append(guess.card)


class GlobalChance(Faulty):
    @hookimpl
    def adjust_penalty(self):
        return Penalty(0, "luck") if random.random() < 0.001 else None


class SystemChance(Faulty):
    @hookimpl
    def extra_sips(self, guess):
        return [Sips(guess.player, os.urandom(1)[0], "luck")]


class ShuffledDeck(Faulty):
    @hookimpl
    def deck(self, deck):
        return random.SystemRandom().sample(deck, len(deck))


class DoubledCard(Faulty):
    @hookimpl
    def deck(self, deck):
        return [*deck, deck[0]]


class LostCard(Faulty):
    @hookimpl
    def change_board(self, table, guess):
        del gc.get_referents(table.face_up)[0][guess.cell]


class NoLegalMove(Faulty):
    @hookimpl
    def questions(self, questions):
        return {cell: question for cell, question in questions.items() if cell != "B1"}


class Tally:
    count = 0


class JudgeThatCounts(Faulty):
    initial_memory = Tally()

    @hookimpl
    def judge(self, memory):
        memory.count += 1


class FailsOnTheSuitQuestion(Faulty):
    @hookimpl
    def judge(self, beside):
        if len(beside) > 2:
            raise KeyError(beside)


class FailsForALatecomer(Faulty):
    @hookimpl
    def remember(self, table, turn, memory):
        counts = memory or dict.fromkeys(table.players, 0)
        return {**counts, turn.player: counts[turn.player] + 1}


class FailsOnAPass(Faulty):
    @hookimpl
    def remember(self, turn):
        return turn.guess.card


class StandingsThatCount(Faulty):
    initial_memory = Tally()

    @hookimpl
    def standings(self, memory):
        memory.count += 1


class WinnerByChance(Faulty):
    @hookimpl
    def winners(self, table):
        return [random.SystemRandom().choice(table.players)]


class FailsWithNoWinnerYet(Faulty):
    @hookimpl
    def winners(self, winners):
        return [winners[0]]


class SaysByChance(Faulty):
    @hookimpl
    def says(self):
        return [os.urandom(4).hex()]


class ScoresByChance(Faulty):
    @hookimpl
    def extra_score(self, turn):
        return [Sips(turn.player, os.urandom(1)[0], "luck")]


class FailsInALaterRound(Faulty):
    @hookimpl
    def card_value(self, round, value):
        return value // (2 - round)


class StartsByChance(Faulty):
    @hookimpl
    def on_start(self):
        return [Say(os.urandom(4).hex())]


class EndsByChance(Faulty):
    @hookimpl
    def on_end(self, table):
        return [Say(os.urandom(4).hex())] if table.face_down else []


class CountsByChance(Faulty):
    @hookimpl
    def counters(self):
        return [Counter("luck", show=False)]

    @hookimpl
    def on_turn(self):
        return [SetTo("luck", os.urandom(1)[0])]


class EndThatCounts(Faulty):
    @hookimpl
    def remember(self):
        return Tally()

    @hookimpl
    def on_end(self, table, memory):
        if memory and table.face_down:
            memory.count += 1


class FailsOnAStopBeforeAnyTurn(Faulty):
    @hookimpl
    def on_end(self, table):
        return [Say(f"{sum(table.totals.values()) / table.turns} sips a turn")]


class FailsWhenTheHatHasLeft(Faulty):
    @hookimpl
    def counters(self):
        return [Role("hat")]

    @hookimpl
    def on_start(self, table):
        [wearer] = table.holders("hat") if table.round > 1 else table.players[:1]
        return [GiveRole("hat", [wearer])]


class FailsForWhoIsOut(Faulty):
    @hookimpl
    def says(self, table, turn):
        return [f"Seat {table.still_in.index(turn.player)}"]


class FailsOnABooking(Faulty):
    @hookimpl
    def follow_sips(self, turn):
        return [] if turn.passed or turn.guess.correct else [Sips(turn.player, 1, "again")]


class FailsAlone(Faulty):
    @hookimpl
    def fewest_players(self):
        return 1

    @hookimpl
    def check_players(self, table):
        assert table.turns or len(table.totals) > 1


class FailsForALeaverAtALargeTable(Faulty):
    @hookimpl
    def fewest_players(self):
        return 6

    @hookimpl
    def standings(self, table, standings):
        return [row._replace(team=str(table.players.index(row.player) % 2)) for row in standings]


class AbilityThatFails(Faulty):
    @hookimpl
    def abilities(self, table):
        return [Ability("Jinx", table.players[0], lambda _: 1 / 0)]


class AbilityByChance(Faulty):
    @hookimpl
    def abilities(self, table):
        return [Ability("Jinx", table.players[0], lambda _: [Say(os.urandom(4).hex())])]


class OwesByChance(Faulty):
    @hookimpl
    def adjust_sips(self, owed):
        return [Owes(player, os.urandom(1)[0], "luck") for player in owed]


class FiresByChance(Faulty):
    @hookimpl
    def on_turn(self):
        return [Fired(os.urandom(4).hex())]


class FailsBackwards(Faulty):
    @hookimpl
    def says(self, table, turn):
        assert table.next_in(turn.player) == table.after(turn.player) or table.out


@pytest.mark.parametrize(
    ("plugin", "fault"),
    [
        (StateOnItself, "hidden state on the plugin: self.misses"),
        (StateOnItsClass, "hidden state on the plugin: StateOnItsClass.seen"),
        (StateInACache, "hidden state on the plugin: self.seen"),
        (GlobalChance, "chance that does not come from the game"),
        (SystemChance, "chance that does not come from the game"),
        (ShuffledDeck, "chance that does not come from the game"),
        (DoubledCard, "the card 2C twice"),
        (LostCard, "a lost card"),
        (NoLegalMove, "no legal move"),
        (JudgeThatCounts, "a judgement changes the game"),
        (FailsOnTheSuitQuestion, r"(?s)raised KeyError.*squares"),
        (StandingsThatCount, "the result changes the game"),
        (WinnerByChance, "two results|two ways"),
        (FailsWithNoWinnerYet, r"(?s)raised IndexError.*at the start"),
        (SaysByChance, "went two ways"),
        (ScoresByChance, "went two ways"),
        (FailsInALaterRound, r"(?s)raised ZeroDivisionError.*next round"),
        (StartsByChance, "the same deal began in two ways"),
        (EndsByChance, "went two ways|ended in two ways"),
        (CountsByChance, "went two ways"),
        (EndThatCounts, "changes the game in place"),
        (FailsOnAStopBeforeAnyTurn, r"(?s)raised ZeroDivisionError.*stop$"),
        (FailsWhenTheHatHasLeft, r"(?s)raised ValueError.*leave.*next round$"),
        (FailsForWhoIsOut, r"(?s)raised ValueError.*miss-and-out.*companions.py"),
        (FailsOnABooking, r"(?s)raised AttributeError.*drink"),
        (FailsOnAPass, r"(?s)raised AttributeError.*free pass"),
        (FailsAlone, r"(?s)raised AssertionError.*(--players North |\['North'\])"),
        (FailsForALeaverAtALargeTable, r"(?s)raised ValueError.*leave"),
        (AbilityThatFails, r"(?s)raised ZeroDivisionError.*use Jinx by \w+$"),
        (AbilityByChance, "went two ways"),
        (OwesByChance, "went two ways"),
        (FiresByChance, "went two ways"),
        (FailsBackwards, r"(?s)raised AssertionError.*roundabout"),
        (FailsForALatecomer, r"(?s)raised KeyError.*join"),
    ],
)
@little_company
def test_each_kind_of_fault_is_found(plugin, fault, monkeypatch):
    monkeypatch.setattr(checking, "SHORTER_TRIES", 5)
    with pytest.raises(VariantFaultError, match=fault):
        check_variant("faulty", plugins=[plugin], games=4)


@pytest.mark.parametrize("name", ["basic", "gassen", "squares", "gas", "removing-cards", "pole"])
def test_the_built_in_variants_conform(name):
    assert check_variant(name, games=1).moves > 100


def test_a_sound_variant_with_counters_and_knockouts_conforms():
    assert check_variant("lives", plugins=[Lives], games=2).moves > 100


def test_a_game_of_several_rounds_is_dealt_as_an_evening_with_its_seed():
    rule_set = {"variants": ["lives"]}
    rules = load_rules(rule_set, plugins=[Lives])
    games = (play(rule_set, rules, [], seed, max_moves=12) for seed in range(3, 500, 5))
    game = next(game for game in games if NEXT_ROUND in game.moves[1:8])
    evening = Evening(rules, game.players, seed=game.seed)
    evening.do(DealCards())
    for move in game.moves:
        evening.do(move.action)
    assert _checksum(evening.game) == game.checksums[-1]


@little_company
def test_the_command_checks_each_of_several_variants_though_one_has_a_fault(invoke):
    plugin_file("1 / 0")
    words = ["check-variant", "mine", "gas", "--plugin", "mine.py", "--games", 1]
    report = invoke(*words, status=1).stdout
    assert re.search(r'(?s)"mine" has a fault.*No fault found in "gas"', report)


@little_company
def test_options_come_from_a_rule_file(squares):
    assert "--rules FILE" in squares("check-variant", "teams", status=2).stderr
    Path("r.yaml").write_text(
        "variants: [house-rules: {rules: [{when: {streak: 2}, then: {sips: 1}}]}]"
    )
    assert (
        "No fault"
        in squares("check-variant", "house-rules", "--rules", "r.yaml", "--games", 1).stdout
    )


def test_the_command_prints_a_short_game_that_reproduces_the_fault(squares, events):
    Path("aces.py").write_text(
        "from squares.core import Variant, hookimpl\n"
        "class Aces(Variant):\n"
        "    name, rule = 'aces', 'Aces fail.'\n"
        "    @hookimpl\n"
        "    def extra_sips(self, guess):\n"
        "        assert guess.card.rank != 'A'\n"
    )
    report = squares("check-variant", "aces", "--plugin", "aces.py", status=1).stdout
    told = dict(re.findall(r"(?m)^  (\w+): +(.*)", report))
    Path("fault.yaml").write_text(told["rules"])
    moves = told["moves"].split(", ")
    played = events(*told["command"].split()[1:], lines=moves)
    assert len(moves) == 1
    assert "raised AssertionError" in played[-2]["message"]


def test_the_command_is_written_for_the_shell_in_use(monkeypatch):
    monkeypatch.setattr(checking, "SHORTER_TRIES", 1)
    monkeypatch.setattr("squares.evening.sentences.shell_commands._shell_in_use", lambda: "pwsh")
    with pytest.raises(VariantFaultError, match=r"--players 'North,East[\w,]*' --seed"):
        check_variant("faulty", plugins=[NoLegalMove])


def plugin_file(body):
    Path("mine.py").write_text(
        "import logging\nfrom datetime import date, datetime\nfrom time import monotonic\n"
        "from squares.core import Sips, Variant, hookimpl\n"
        "class Mine(Variant):\n"
        "    name, rule = 'mine', 'Mine.'\n"
        "    @hookimpl\n"
        "    def extra_sips(self, table, guess):\n"
        f"        return [Sips(name, 1, 'mine') for name in {body}]\n"
    )
    return ["mine.py"]


@pytest.mark.parametrize(
    ("drinkers", "fault"),
    [
        ("[min(table.players, key=lambda name: hash(name + guess.cell))]", "the order of a set"),
        ("table.players[: datetime.now().day == 13]", "the clock"),
        ("table.players[: date.today().month == 6]", "the clock"),
    ],
)
@little_company
def test_a_rule_that_would_not_resume_is_found(drinkers, fault):
    with pytest.raises(VariantFaultError, match=f"it depends on {fault}"):
        check_variant("mine", plugins=plugin_file(drinkers), games=1)


@little_company
def test_a_set_and_the_clock_are_no_fault_where_they_change_nothing():
    drinkers = "logging.debug(monotonic()) or set(table.players)"
    assert check_variant("mine", plugins=plugin_file(drinkers), games=1).moves > 100


@little_company
def test_it_says_so_where_another_process_cannot_import_a_class(monkeypatch):
    class InAFunction(Free):
        pass

    in_a_script = type("InAScript", (Free,), {"__module__": "__main__"})
    monkeypatch.setattr("__main__.InAScript", in_a_script, raising=False)
    for kind in (InAFunction, in_a_script):
        with pytest.warns(UserWarning, match=f"clock.*not checked.*{kind.__name__}") as told:
            assert check_variant("free", plugins=[kind], games=1).moves > 100
        assert [each.filename for each in told] == [__file__]


class Free(Variant):
    name, rule = "free", "A miss is free."

    @hookimpl
    def base_penalty(self):
        return Penalty(0, "free")


class Divides(Faulty):
    @hookimpl
    def base_penalty(self, penalty):
        return Penalty(60 // penalty.amount, "a share")


@pytest.mark.parametrize("names", [("faulty", "free"), ("free", "faulty")])
def test_a_fault_beside_another_variant_is_found_in_either_order(names):
    name, other = names
    shown = f'(?s)"{name}" beside "{other}" has a fault.*"free", "faulty"'
    with pytest.raises(VariantFaultError, match=shown):
        check_variant(name, beside={other: None}, plugins=[Free, Divides], games=1)


@little_company
def test_the_command_warns_of_a_stale_sentence_and_says_where_order_matters(invoke):
    Path("flat.py").write_text(
        "from squares.core import Penalty, Variant, hookimpl\n"
        "class Flat(Variant):\n"
        "    name, rule = 'flat', 'A miss costs 1.'\n"
        "    @hookimpl\n"
        "    def base_penalty(self): return Penalty(1, 'flat')\n"
    )
    done = invoke("check-variant", "flat", "--with", "gas", "--plugin", "flat.py", "--games", 1)
    assert '"flat" changes what a miss costs, but the rules that are read out' in done.stderr
    assert 'As it is, "flat" wins.' in done.stdout
    assert 'No fault found in "flat" alone or beside "gas"' in done.stdout


def test_the_last_player_is_never_made_to_leave():
    class Solo(Variant):
        name, rule = "solo", "One can play."

        @hookimpl
        def fewest_players(self):
            return 1

    rule_set = {"variants": ["solo"]}
    rules = load_rules(rule_set, plugins=[Solo])
    games = [play(rule_set, rules, ["solo"], seed) for seed in range(0, 240, 4)]
    assert any(len(game.players) == 1 for game in games)
    assert [game.fault for game in games if game.fault] == []


@pytest.mark.parametrize("words", [["poll"], ["gas", "poll"], ["gas", "--with", "poll"]])
def test_a_misspelt_variant_gets_the_nearest_name(squares, words):
    assert 'Did you mean "pole"?' in squares("check-variant", *words, status=2).stderr


def test_the_checker_does_not_offer_its_own_helper_as_a_variant(squares):
    refusal = squares("check-variant", "gas", "--with", "zzz", status=2).stderr
    assert "--plugin FILE.py" in refusal
    assert "free-pass" not in refusal


@pytest.mark.parametrize(
    ("hook", "topic", "stale"),
    [
        ("base_penalty", "", "A miss costs 1 sip for each card"),
        ("base_penalty", "next", "A miss costs 1 sip for each card"),
        ("base_penalty", "penalty", None),
        ("base_penalty", "penalty mine", None),
        ("next_player", "", "the turn passes to the next player"),
        ("next_player", "next", None),
        ("adjust_penalty", "", None),
    ],
)
def test_a_basic_rule_that_is_overruled_and_still_read_out_gets_a_warning(hook, topic, stale):
    members = {"name": "mine", "rule": "Mine.", "topic": topic, hook: hookimpl(lambda self: None)}
    rules = load_rules({"variants": ["mine"]}, plugins=[type("Mine", (Variant,), members)])
    assert [stale in each for each in stale_sentences(rules, "mine")] == [True] * bool(stale)


def test_filling_a_cached_property_is_no_hidden_state():
    class Lazy(Faulty):
        @cached_property
        def free(self):
            return Penalty(0, "free")

        @hookimpl
        def base_penalty(self):
            return self.free

    rule_set = {"variants": ["faulty"]}
    game = play(rule_set, load_rules(rule_set, plugins=[Lazy]), ["faulty"], seed=0)
    assert (game.fault, len(game.moves) > 10) == (None, True)
