"""Scoring a turn in fixed phases: penalty, further sips, caps, what follows from those, score."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from operator import itemgetter
from types import MappingProxyType

from squares.core.plugins import Hooks, Implementation
from squares.core.table import (
    NOTHING,
    Bill,
    Cap,
    Cell,
    Charge,
    Effect,
    Guess,
    Penalty,
    Score,
    Sips,
    Table,
    Turn,
)

BY_HAND = "table"
"""The author of a line that people at the table caused, and no variant."""

Effects = Sequence[tuple[str, Effect]]
"""Each after the name of its variant."""

_FREE = Penalty(0, "")
_AMOUNT = itemgetter(1)


def effects_of(
    asked: Iterable[Implementation[tuple[Effect, ...], Table]], table: Table
) -> tuple[Table, Effects]:
    """Each variant sees the table as those before it left it. Returns how the last one does."""
    effects: list[tuple[str, Effect]] = []
    for each in asked:
        if own := each.ask(table):
            table = table.with_effects(own)
            effects += [(each.variant, effect) for effect in own]
    return table, effects


def score(hooks: Hooks, table: Table, effects: Effects | None = None) -> Bill:
    """The bill of a turn. A caller that has the turn's effects already can pass them."""
    if effects is None:
        _, effects = effects_of(hooks.on_turn, table)
    guess = table.turn.guess
    missed = guess and not guess.correct
    charges, counted = _penalty(hooks, table, guess, effects) if guess and missed else ([], ())
    for answer in table.turn.answers:
        charges += [Charge(*sips, answer.variant) for sips in answer.offered.sips]
    if guess and hooks.extra_sips:
        charges += _lines(hooks.extra_sips.with_authors(table, guess), Sips)
    if effects:
        charges += _lines(effects, Sips)
    bill = _with_followers(hooks, table, charges, counted)
    scored = _lines(hooks.extra_score.with_authors(table, bill), Sips) if hooks.extra_score else []
    if effects:
        scored += _lines(effects, Score)
    return bill._replace(scored=(*bill.scored, *scored)) if scored else bill


def bill_outside_a_turn(hooks: Hooks, table: Table, effects: Effects) -> Bill:
    """Only caps and followers are asked, and they are shown no turn."""
    table = table._replace(turn=Turn(table.turn.player), when_turned=None)
    charges = _lines(effects, Sips)
    bill = _with_followers(hooks, table, charges, ()) if charges else NOTHING
    return bill._replace(scored=(*bill.scored, *_lines(effects, Score)))


def _lines(effects: Effects, kind: type[Sips] | type[Score]) -> list[Charge]:
    return [
        Charge(each.player, each.amount, each.reason, author)
        for author, each in effects
        if isinstance(each, kind) and each.amount
    ]


def _with_followers(
    hooks: Hooks, table: Table, charges: list[Charge], counted: tuple[Cell, ...]
) -> Bill:
    bill = _bill(hooks, table, charges, counted) if charges else NOTHING
    if hooks.follow_sips and (
        following := _lines(hooks.follow_sips.with_authors(table, bill), Sips)
    ):
        return _bill(hooks, table, charges + following, counted)
    return bill


def _bill(hooks: Hooks, table: Table, charges: list[Charge], counted: tuple[Cell, ...]) -> Bill:
    owed = dict.fromkeys(table.players, 0)
    for charge in charges:
        owed[charge.player] += charge.amount
    if not (hooks.cap_sips or table.protections):
        return Bill(_drinkers(owed), tuple(filter(_AMOUNT, charges)), counted)
    unspared = dict(owed)
    waivers, sparing = _cap(hooks, table, owed, sparing=True)
    if sparing:
        # A spared player scores what they would have taken under the other caps alone.
        _cap(hooks, table, unspared, sparing=False)
    spared = {name: unspared[name] - owed[name] for name in sparing if unspared[name] > owed[name]}
    scored = tuple(sparing[name]._replace(amount=amount) for name, amount in spared.items())
    lines = tuple(filter(_AMOUNT, charges + waivers))
    return Bill(_drinkers(owed), lines, counted, scored, MappingProxyType(spared))


def _cap(
    hooks: Hooks, table: Table, owed: dict[str, int], sparing: bool
) -> tuple[list[Charge], dict[str, Charge]]:
    """Lower `owed`. Returns what was waived, and each player's last waiver that still scores."""
    waivers, spared = [], {}
    for author, (player, most, reason, scores) in _caps(hooks, table, owed):
        if owed[player] > most and (sparing or not scores):
            waivers.append(Charge(player, most - owed[player], reason, author))
            owed[player] = most
            if scores:
                spared[player] = waivers[-1]
    return waivers, spared


def _caps(hooks: Hooks, table: Table, owed: Mapping[str, int]) -> Iterator[tuple[str, Cap]]:
    """Each variant is asked only once the caps before it have lowered `owed`."""
    for each in hooks.cap_sips:
        for cap in each.ask(table, _drinkers(owed)) or ():
            yield each.variant, cap
    # These come last, so that variants see the same sums whoever is protected.
    for player, (sober, limit) in table.protections.items():
        if sober and player in owed:
            yield BY_HAND, Cap(player, 0, "staying sober", scores=True)
        elif limit is not None and player in owed:
            yield BY_HAND, table.evening_cap(player, limit)


def cost_of_a_miss(hooks: Hooks, table: Table) -> Penalty:
    """The base penalty of this turn's card, as if the guess were wrong."""
    if table.turn.guess is None:
        return _FREE
    miss = table.turn.guess._replace(correct=False)
    return _base_penalty(hooks, table._replace(turn=table.turn._replace(guess=miss)), miss)[1]


def _base_penalty(hooks: Hooks, table: Table, guess: Guess) -> tuple[str, Penalty]:
    """What a miss costs before any adjustment, after the variant that says so."""
    author, penalty = "", _FREE
    for each in hooks.base_penalty:
        if base := each.ask(table, guess, penalty):
            author, penalty = each.variant, base
    return author, penalty


def _penalty(
    hooks: Hooks, table: Table, guess: Guess, effects: Effects
) -> tuple[list[Charge], tuple[Cell, ...]]:
    author, penalty = _base_penalty(hooks, table, guess)
    charges = [Charge(guess.player, penalty.amount, penalty.reason, author)]
    for each in hooks.adjust_penalty:
        if new := each.ask(table, guess, penalty):
            penalty = _adjusted(penalty, new, each.variant, charges)
    for author, effect in effects:
        if isinstance(effect, Penalty):
            penalty = _adjusted(penalty, effect, author, charges)
    return charges, tuple(penalty.cells)


def _adjusted(old: Penalty, new: Penalty, author: str, charges: list[Charge]) -> Penalty:
    """Adds the difference to the lines of the penalty, the first of which names its player."""
    charges.append(Charge(charges[0].player, new.amount - old.amount, new.reason, author))
    return new._replace(cells=new.cells or old.cells)


def _drinkers(owed: Mapping[str, int]) -> Mapping[str, int]:
    return MappingProxyType(dict(filter(_AMOUNT, owed.items())))
