"""Watching one move for the faults that a variant can have."""

import random
import sys
from collections import Counter
from collections.abc import Mapping, Set
from types import ModuleType

from squares.core import Game, Outcome, Rules, Table, Told, Variant, imagine, listed
from squares.core.engine import judge
from squares.evening import move_event


class Watch:
    """Notes what must not change, for the variant of that name."""

    def __init__(self, rules: Rules, name: str) -> None:
        self._variant = next(variant for variant in rules.variants if variant.name == name)
        self._state = _state(self._variant)
        self._random = random.getstate()

    def fault_in(self, game: Game, move: str) -> str | None:
        """Play a legal move, and then again with the same cards, which must go the same way."""
        position, before = game.position, _fingerprint(game.table[1:])
        outcome = game.play(move)
        if (after := _fingerprint(position.table[1:])) != before:
            if guess := outcome.guess:
                judge(position, guess.cell, guess.said, guess.card)
            if _fingerprint(position.table[1:]) != after:
                return "a judgement changes the game: judge must only return a Verdict."
            return "a hook changes the game in place: remember must return a new memory."
        if fault := self.fault_on(game.table):
            return fault
        if _result(outcome) != _result(imagine(position, move, Told(outcome.shown))):
            return (
                "chance that does not come from the game, or hidden state: "
                "the same move with the same cards went two ways."
            )
        return None

    def fault_on(self, table: Table) -> str | None:
        now = _state(self._variant)
        if changed := [key for key in self._state | now if self._state.get(key) != now.get(key)]:
            return f"hidden state on the plugin: {listed(changed, 'and')} changed. Use remember."
        if random.getstate() != self._random:
            return "chance that does not come from the game: it uses the module random."
        found = Counter([*table.face_up.values(), *table.discards, *table.unseen])
        if doubled := found - Counter(table.setup.deck):
            return f"a doubled card: {listed(doubled, 'and')}."
        if lost := Counter(table.setup.deck) - found:
            return f"a lost card: {listed(lost, 'and')}."
        return None


def _result(outcome: Outcome) -> object:
    return move_event(outcome), _fingerprint(outcome.position.table.memory)


def _state(variant: Variant) -> dict[str, object]:
    """The data on a variant, on its class and in its module."""
    kind = type(variant)
    module = sys.modules.get(kind.__module__)
    places = {
        "": vars(module) if module else {},
        f"{kind.__name__}.": vars(kind),
        "self.": vars(variant),
    }
    return {
        prefix + name: _fingerprint(value)
        for prefix, names in places.items()
        for name, value in names.items()
        if not (name.startswith(("__", "@")) or callable(value) or isinstance(value, ModuleType))
    }


def _fingerprint(value: object, depth: int = 8) -> object:
    """A copy that compares equal for as long as nothing inside the value changes."""
    if isinstance(value, str | int | float | None):
        return value
    if depth == 0 or callable(value) or type(value).__module__ in ("logging", "_io"):
        return None
    if isinstance(value, Mapping):
        return {key: _fingerprint(item, depth - 1) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_fingerprint(item, depth - 1) for item in value]
    if isinstance(value, Set):
        return frozenset(value)
    if isinstance(value, random.Random) and not isinstance(value, random.SystemRandom):
        return value.getstate()
    return _fingerprint(vars(value), depth - 1) if hasattr(value, "__dict__") else repr(value)
