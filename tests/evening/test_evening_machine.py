"""Every action of an evening in any order, and resumes, against a twin that never stops."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule
from samples import EXAMPLES

from squares.core import SquaresError, load_rules
from squares.evening import (
    AfterTurn,
    ChangeRules,
    DealCards,
    Drink,
    Evening,
    Fix,
    Join,
    Law,
    Leave,
    Limit,
    NextRound,
    Play,
    Quit,
    RecordFile,
    Repeal,
    Retype,
    SeatBot,
    ShowCard,
    Sober,
    Stop,
    Undo,
    UndoRound,
    resume,
    rounds_of,
    sentences_of,
)

NAMES = st.sampled_from(["North", "East", "South", "West"])
PICKS = st.integers(0, 99)
STREAK = {"rules": [{"when": {"streak": 2}, "then": {"who": "next", "sips": 1}}]}
VARIANTS = [
    *("squares", "gas", "removing-cards", "pole", *EXAMPLES),
    {"limits": {"max_turns": 6, "max_sips_per_player": 30}},
    {"house-rules": STREAK},
]
RULES = st.lists(st.sampled_from(VARIANTS), unique_by=str, min_size=2, max_size=8).map(
    lambda variants: load_rules({"variants": variants}, plugins=EXAMPLES.values())
)


@pytest.fixture(autouse=True)
def _without_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: None)


def one_of(items, pick):
    return list(items)[pick % len(items)]


class Evenings(RuleBasedStateMachine):
    real_cards = False

    @initialize(
        rules=RULES, seed=st.integers(), deck=st.sampled_from([(), ("7H", "7S", "JD", "AC")])
    )
    def start(self, rules, seed, deck):
        self.folder = TemporaryDirectory()
        self.path = Path(self.folder.name, "game.jsonl")
        players = ["North", "East", "South"]
        how = {"real_cards": True} if self.real_cards else {"seed": seed, "deck": deck}
        self.evening = Evening(rules, players, storage=RecordFile(self.path), **how)
        self.twin = Evening(rules, players, **how)
        self.tables = []
        """For each round, the table before each move that stands. None once a fix changed it."""
        assert self.both(DealCards())
        self.turn_cards(seed)

    def state(self):
        evening = self.evening
        return evening.dealt and (evening.game.table, evening.pending, self.path.stat().st_size)

    def both(self, action):
        before, waited = self.state(), bool(self.evening.waiting)
        try:
            events = self.evening.do(action)
        except SquaresError:
            assert not isinstance(action, Play | ShowCard)
            assert self.state() == before
            return []
        assert events == self.twin.do(action)
        for event in events:
            sentences_of(event, self.evening.log[0]["rules"] if self.evening.dealt else {})
            self.follow(event, before and before[0], waited)
        return events

    def follow(self, event, before, waited):
        match event["event"]:
            case "start":
                self.tables[event["round"] - 1 :] = [[]]
            case "back":
                self.tables.pop()
                assert set(event["players"]) == set(before.players)
            case "turn" | "decision" | "stop" | "drink":
                self.tables[-1].append(before)
            case "fix":
                self.tables[-1] = [None] * len(self.tables[-1])
            case "undo" if event["undone"]:
                then, now = (
                    [self.tables[-1].pop() for _ in event["undone"]][-1],
                    self.twin.game.table,
                )
                assert waited or now.players == before.players
                if then and not waited:
                    assert now.totals == dict.fromkeys(now.totals, 0) | dict(then.totals)
                    lasting = ("players", "totals", "turn", "missed", "protections")
                    assert now._replace(**{key: getattr(then, key) for key in lasting}) == then

    def turn_cards(self, pick):
        while pending := self.evening.pending:
            self.both(ShowCard(one_of(pending.need.table.unseen, pick := pick * 7 + 3)))

    @rule(picks=st.lists(PICKS, min_size=1, max_size=6), wait=st.booleans())
    def move(self, picks, wait):
        for pick in picks:
            self.turn_cards(pick)
            if moves := self.evening.game.moves:
                self.both(Play(one_of(moves, pick)))
        if not wait:
            self.turn_cards(pick)

    @rule(action=st.sampled_from([Undo(), Undo(), Stop(), UndoRound()]))
    def go_back_or_stop(self, action):
        self.both(action)

    @rule(action=st.sampled_from([Join, Leave]), name=NAMES)
    def come_or_go(self, action, name):
        before = self.evening.game.position
        for event in self.both(action(name))[:1]:
            knocked_out = self.evening.game.table.ending == "knockout"
            assert event["next"] == before.player or before.player == name or knocked_out
            assert event["totals"].items() >= before.table.totals.items()

    @rule(
        action=st.builds(Drink, NAMES, st.integers(1, 9))
        | st.builds(Sober, NAMES, st.booleans())
        | st.builds(Limit, NAMES, st.none() | st.integers(0, 40))
        | st.sampled_from([Law("No names"), Repeal(1)])
    )
    def by_hand(self, action):
        self.both(action)

    @rule(change=st.builds(Join, NAMES) | st.builds(Leave, NAMES))
    def come_or_go_after_the_turn(self, change):
        self.both(AfterTurn(change))

    @rule(name=NAMES, bot=st.sampled_from(["random", None]))
    def seat_a_bot(self, name, bot):
        self.both(SeatBot(name, bot))

    @precondition(lambda self: self.evening.game.over and not self.evening.pending)
    @rule(rules=st.none() | RULES, pick=st.none() | PICKS)
    def another_round(self, rules, pick):
        for action in [ChangeRules(rules), NextRound()] if rules else [NextRound()]:
            assert self.both(action) or len(self.evening.players) == 1
        if pick is not None:
            self.turn_cards(pick)

    @rule(quit_first=st.booleans())
    def stop_and_resume(self, quit_first):
        if quit_first:
            self.both(Quit())
        self.evening.storage.close()
        *earlier, played = rounds_of(self.path)
        assert len(earlier) + 1 == len(self.tables)
        assert played.events == self.twin.log[1:]
        assert played.rules["rules"] == self.twin.game.rules.data
        assert bool(played.end) == self.twin.game.over
        assert played.totals.items() <= self.twin.game.totals.items()
        self.evening = resume(self.path, EXAMPLES.values())
        assert self.evening.opening() == self.twin.opening()
        assert self.evening.people == self.twin.people
        assert self.evening.waiting == self.twin.waiting
        assert self.evening.next_undo == self.twin.next_undo
        assert self.evening.rules.data == self.twin.rules.data

    @invariant()
    def the_game_is_sound(self):
        game, table = self.evening.game, self.evening.game.table
        assert table == self.twin.game.table
        cards = [*table.face_up.values(), *table.discards, *table.unseen]
        assert sorted(cards) == sorted(table.setup.deck)
        assert game.over or (game.moves and game.player in table.players)
        assert self.evening.bots.keys() <= set(table.players)
        assert all(table.protections[p.name] == p.protection for p in self.evening.seated)
        if "limits" in game.rules.packages:
            for name, total in table.totals.items():
                assert total <= max(0, 30 - table.earlier.get(name, 0))

    def teardown(self):
        if hasattr(self, "evening"):
            self.evening.storage.close()
            self.folder.cleanup()


class RealEvenings(Evenings):
    real_cards = True

    @rule(place=PICKS, pick=PICKS, and_back=st.booleans())
    def fix(self, place, pick, and_back):
        pending, before = self.evening.pending, self.evening.game.table
        table = pending.need.table if pending else before
        if not table.face_up:
            return
        cell, card = one_of(table.face_up, place), one_of(table.unseen, pick)
        if self.both(Fix(cell, card)) and and_back and not pending:
            assert self.both(Fix(cell, before.face_up[cell]))
            assert self.evening.game.table == before

    @rule(first=PICKS, second=PICKS)
    def retype(self, first, second):
        pending = self.evening.pending
        table = pending.need.table if pending else self.evening.game.table
        if seen := [*table.face_up.values(), *table.discards]:
            self.both(Retype(one_of(seen, first), one_of([*seen, *table.unseen], second)))


TestEvenings, TestRealEvenings = Evenings.TestCase, RealEvenings.TestCase
TestEvenings.settings = TestRealEvenings.settings = settings(
    max_examples=20, stateful_step_count=30
)
