"""Moves, undo, people, rounds and resumes in any order, against a twin that never stops."""

from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule
from samples import EXAMPLES

from squares.core import SquaresError, load_rules
from squares.evening import (
    DealCards,
    Evening,
    Join,
    Leave,
    NextRound,
    Play,
    Quit,
    RecordFile,
    Undo,
    resume,
    rounds_of,
)

NAMES = st.sampled_from(["North", "East", "South", "West"])
STREAK = {"rules": [{"when": {"streak": 2}, "then": {"who": "next", "sips": 1}}]}
VARIANTS = [
    *("squares", "gas", "removing-cards", "pole", *EXAMPLES),
    {"limits": {"max_turns": 15, "max_sips_per_player": 30}},
    {"house-rules": STREAK},
]


class Evenings(RuleBasedStateMachine):
    @initialize(
        variants=st.lists(st.sampled_from(VARIANTS), unique_by=str, min_size=2, max_size=8),
        seed=st.integers(),
        deck=st.sampled_from([(), ("7H", "7S", "JD", "AC")]),
    )
    def start(self, variants, seed, deck):
        rules = load_rules({"variants": variants}, plugins=EXAMPLES.values())
        self.folder = TemporaryDirectory()
        self.path = Path(self.folder.name, "game.jsonl")
        players = ["North", "East", "South"]
        self.evening = Evening(rules, players, seed=seed, deck=deck, storage=RecordFile(self.path))
        self.twin = Evening(rules, players, seed=seed, deck=deck)
        assert self.both(DealCards())
        self.tables = []
        self.limited = "limits" in rules.packages

    def both(self, action):
        before = self.evening.dealt and self.evening.game.position
        try:
            events = self.evening.do(action)
        except SquaresError:
            assert not isinstance(action, Play)
            assert self.evening.game.position is before
            return []
        assert events == self.twin.do(action)
        return events

    @rule(picks=st.lists(st.integers(0, 99), min_size=1, max_size=6))
    def move(self, picks):
        for pick in picks:
            if moves := self.evening.game.moves:
                self.tables.append(self.evening.game.table)
                self.both(Play(moves[pick % len(moves)]))

    @rule()
    def undo(self):
        players = self.evening.game.table.players
        for event in self.both(Undo()) if self.tables else ():
            then, now = [self.tables.pop() for _ in event["undone"]][-1], self.evening.game.table
            assert now.players == players
            assert now.totals == dict.fromkeys(now.totals, 0) | dict(then.totals)
            assert now._replace(players=then.players, totals=then.totals, turn=then.turn) == then

    @rule(action=st.sampled_from([Join, Leave]), name=NAMES)
    def come_or_go(self, action, name):
        before = self.evening.game.position
        for event in self.both(action(name)):
            assert event["next"] == before.player or before.player == name
            assert event["totals"].items() >= before.table.totals.items()

    @precondition(lambda self: self.evening.game.over)
    @rule()
    def another_round(self):
        assert self.both(NextRound())
        self.tables = []

    @rule(quit_first=st.booleans())
    def stop_and_resume(self, quit_first):
        if quit_first:
            self.evening.do(Quit())
        self.evening.storage.close()
        assert rounds_of(self.path)[-1].events == self.twin.log[1:]
        self.evening = resume(self.path, EXAMPLES.values())

    @invariant()
    def the_game_is_sound(self):
        game, table = self.evening.game, self.evening.game.table
        assert table == self.twin.game.table
        cards = [*table.face_up.values(), *table.discards, *table.unseen]
        assert sorted(cards) == sorted(table.setup.deck)
        assert game.over or (game.moves and game.player in table.players)
        for name, total in table.totals.items():
            assert not self.limited or total + table.earlier.get(name, 0) <= 30

    def teardown(self):
        if hasattr(self, "evening"):
            self.evening.storage.close()
            self.folder.cleanup()


TestEvenings = Evenings.TestCase
TestEvenings.settings = settings(max_examples=40, stateful_step_count=25)
