"""Checking each step of a game for the faults that a variant can have."""

import random
import sys
from collections import Counter
from collections.abc import Collection, Mapping, Set
from contextlib import suppress
from functools import cache, cached_property
from types import ModuleType

from squares.core import Game, Rules, Table, Told, Variant, imagine, listed
from squares.core.engine import ended, judge
from squares.evening import Evening, Play, move_event

_NOT_REPEATABLE = "chance that does not come from the game, the clock, or hidden state"


class Invariants:
    """Notes the state of the named variants, and checks after each step that it is unchanged."""

    def __init__(self, rules: Rules, names: Collection[str]) -> None:
        self._variants = [variant for variant in rules.variants if variant.name in names]
        self._states = [_state(variant) for variant in self._variants]
        self._random = random.getstate()

    def fault_in_move(self, evening: Evening, play: Play) -> str | None:
        """Play a legal move, and then again with the same cards, which must go the same way."""
        game, move = evening.game, play.move
        position, before = game.position, _fingerprint(game.table[1:])
        event = evening.do(play)[0]
        cards = evening.rounds[-1].done[-1].cards
        if (after := _fingerprint(position.table[1:])) != before:
            if event["event"] == "turn":
                judge(position, position.move(move), cards[0])
            if _fingerprint(position.table[1:]) != after:
                return "a judgement changes the game: judge must only return a Verdict."
            return "a hook changes the game in place: remember must return a new memory."
        if fault := self.fault_on(game):
            return fault
        again = imagine(position, move, Told(cards))
        # No event names the rules that ran, so it takes a third time to compare those.
        named = imagine(position, move, Told(cards)).applied if again.applied else ()
        first = event, _facts(game.table), named
        if first != (move_event(again), _facts(again.position.table), again.applied):
            return f"{_NOT_REPEATABLE}: the same move with the same cards went two ways."
        return None

    def fault_in_deal(self, evening: Evening) -> str | None:
        """The round that has just been dealt is dealt again, and must begin the same way."""
        game, again = evening.game, evening.rounds[-1].opening.game(())
        if fault := self.fault_on(game):
            return fault
        if _facts(game.table) != _facts(again.table):
            return f"{_NOT_REPEATABLE}: the same deal began in two ways."
        return None

    def fault_in_stop(self, game: Game, before: Table) -> str | None:
        """The game has been stopped at `before`, which is now stopped twice more."""
        if fault := self.fault_on(game):
            return fault
        memory = _fingerprint(before.memory)
        one, other = (ended(game.rules, before, before.turn.player, "stopped") for _ in range(2))
        if _fingerprint(before.memory) != memory:
            return "the end changes the game in place: on_end must only return effects."
        if _facts(one) != _facts(other):
            return f"{_NOT_REPEATABLE}: the same round ended in two ways."
        return None

    def fault_on(self, game: Game) -> str | None:
        """Check the game as it stands. That includes the result, since people can always stop."""
        table = game.table
        memory, result = _fingerprint(table.memory), game.result
        if _fingerprint(table.memory) != memory:
            return "the result changes the game: standings and winners must only return an answer."
        for variant, then in zip(self._variants, self._states, strict=True):
            now = _state(variant)
            if changed := [key for key in then | now if then.get(key) != now.get(key)]:
                return (
                    f"hidden state on the plugin: {listed(changed, 'and')} changed. Use remember."
                )
        if game.result != result:
            return f"{_NOT_REPEATABLE}: the same table gave two results."
        if random.getstate() != self._random:
            return "chance that does not come from the game: it uses the module random."
        found = Counter([*table.face_up.values(), *table.discards, *table.unseen])
        if doubled := found - Counter(table.setup.deck):
            return f"a doubled card: {listed(doubled, 'and')}."
        if lost := Counter(table.setup.deck) - found:
            return f"a lost card: {listed(lost, 'and')}."
        return None


def _facts(table: Table) -> object:
    settled = table.at_start, table.at_end, table.result
    people = table.turn.player, table.out, table.direction, table.mates
    return people, table.counters, settled, _fingerprint(table.memory)


def _state(variant: Variant) -> dict[str, object]:
    """The data on a variant, on its class and in its module."""
    kind = type(variant)
    module = sys.modules.get(kind.__module__)
    places = {
        "": vars(module) if module else {},
        f"{kind.__name__}.": vars(kind),
        "self.": _attributes(variant),
    }
    return {
        prefix + name: _fingerprint(value)
        for prefix, names in places.items()
        for name, value in names.items()
        if not (name.startswith(("__", "@")) or callable(value) or isinstance(value, ModuleType))
    }


def _attributes(owner: object) -> dict[str, object]:
    """An object's data. Its cached properties are read first, since filling one is no change."""
    kind: type = type(owner)
    for name in _cached_properties(kind):
        # A property may make sense only for some objects of its class.
        with suppress(Exception):
            getattr(owner, name)
    return vars(owner)


@cache
def _cached_properties(kind: type) -> list[str]:
    members = (member for base in kind.__mro__ for member in vars(base).items())
    return [name for name, member in members if isinstance(member, cached_property)]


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
    if hasattr(value, "__dict__"):
        return _fingerprint(_attributes(value), depth - 1)
    return repr(value)
