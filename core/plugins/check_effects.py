"""Checks on the counters that a variant declares, and on its effects."""

from squares.core.plugins.blaming import BadResultError
from squares.core.plugins.check_results import (
    as_amount,
    as_line,
    as_list,
    as_penalty,
    as_player,
    as_players,
    as_sips,
    checked,
)
from squares.core.table.effects import AddTo, Begin, Effect, Fired, GiveRole, Out, Say, Score, SetTo
from squares.core.table.setup import MAX_COUNT, Counter
from squares.core.table.sips import Penalty, Sips
from squares.core.table.table import Table
from squares.core.words import listed

_AT_ANY_TIME = (Sips, Score, AddTo, SetTo, GiveRole, Say, Fired)


def as_counters(answer: object, _: object) -> tuple[Counter, ...]:
    counters = tuple(checked(Counter, each) for each in as_list(answer))
    for name, start, each, _keep, _show, role in counters:
        if not as_line(name).strip() or as_line(name) != name:
            raise BadResultError(f"the counter {name!r:.80}, whose name cannot be shown")
        if as_amount(start) > MAX_COUNT:
            raise BadResultError(f'the counter "{name}" with a start above {MAX_COUNT:,}')
        if role and (start or not each):
            raise BadResultError(f'the role "{name}", which is not made with Role')
    return counters


def as_start_effects(answer: object, table: Table) -> tuple[Effect, ...]:
    return _effects(answer, table, (*_AT_ANY_TIME, Begin))


def as_turn_effects(answer: object, table: Table) -> tuple[Effect, ...]:
    return _effects(answer, table, (*_AT_ANY_TIME, Penalty, Out))


def as_end_effects(answer: object, table: Table) -> tuple[Effect, ...]:
    return _effects(answer, table, _AT_ANY_TIME)


def _effects(answer: object, table: Table, kinds: tuple[type[Effect], ...]) -> tuple[Effect, ...]:
    effects = as_list(answer)
    for effect in effects:
        if not isinstance(effect, kinds):
            expected = listed(kind.__name__ for kind in kinds)
            raise BadResultError(f"{effect!r:.80} where {expected} is expected")
    return tuple(_effect(effect, table) for effect in effects)


def _effect(effect: Effect, table: Table) -> Effect:
    match effect:
        case Fired(name, told):
            return Fired(as_line(name), as_line(told))
        case Say(text):
            return Say(as_line(text))
        case Sips():
            return as_sips([effect], table)[0]
        case Score(player, amount, reason):
            return Score(as_player(player, table), as_amount(amount, signed=True), as_line(reason))
        case Penalty():
            return as_penalty(effect, table)
        case AddTo(name, amount, owner) | SetTo(name, amount, owner):
            if not _declared(name, table).each and owner is not None:
                raise BadResultError(f'a player for the counter "{name}", which is the table\'s')
            owner = None if owner is None else as_player(owner, table)
            return type(effect)(name, as_amount(amount, signed=True), owner)
        case GiveRole(name, players):
            if not _declared(name, table).role:
                raise BadResultError(f'a GiveRole of "{name}", which is a counter and no role')
            return GiveRole(name, as_players(players, table))
        case Out(player) | Begin(player):
            return type(effect)(as_player(player, table))


def _declared(name: str, table: Table) -> Counter:
    if name not in table.setup.counters:
        raise BadResultError(f"the counter {name!r:.80}, which no variant in play declares")
    return table.setup.counters[name]
