"""The table before the first move."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType

from squares.core.engine.dealers import Stack
from squares.core.engine.rules import Rules
from squares.core.engine.seats import protected_by_the_rules
from squares.core.errors import SquaresError
from squares.core.plugins import initial_memory_of
from squares.core.table import MAX_COUNT, Card, Deal, Reveal, SetTo, Step, Table, Turn, player_named
from squares.core.table.pictures import read_picture
from squares.core.words import quoted, suggestion

Counts = Mapping[str, int | Mapping[str, int]]
"""Counters by name: the table's value, or each player's."""
_Sums = Mapping[str, int]


def empty_table(
    rules: Rules, players: tuple[str, ...], totals: _Sums, earlier: _Sums, round: int
) -> Table:
    if round < 1:
        raise SquaresError("rounds are counted from 1.")
    totals = {player_named(name, players): sips for name, sips in totals.items()}
    if any(sips < 0 for sips in totals.values()):
        raise SquaresError("a total is 0 or more.")
    setup = rules.setup_in(round)
    return Table(
        setup=setup,
        face_up=MappingProxyType({}),
        face_down=(),
        discards=(),
        unseen=setup.deck,
        players=players,
        totals=MappingProxyType(dict.fromkeys(players, 0) | totals),
        earlier=MappingProxyType(dict(earlier)),
        turn=Turn(players[0], variant_names=rules.variant_names),
        turns=0,
        memory=MappingProxyType({v.name: initial_memory_of(type(v)) for v in rules.variants}),
        ending=None,
        round=round,
        starters=players,
        had_turn=frozenset(totals),  # Whoever is given a total has had a turn.
    )


def opening(
    table: Table, top: tuple[Card, ...], picture: str | None
) -> tuple[Table, list[Step], Stack]:
    """The table before the first card is turned, the steps that open it, and the fixed cards."""
    board = table.setup.board
    steps: list[Step] = [Deal(board.cells), Reveal(board.face_up)]
    stack = Stack({}, top)
    if picture is not None:
        face_up, lying = read_picture(picture, board.cells)
        table = table._replace(face_down=board.cells)
        steps, stack = [Reveal(face_up)], Stack(lying, top)
    fixed = [*stack.lying.values(), *top]
    for place, card in enumerate(fixed):
        if card not in table.setup.deck:
            raise SquaresError(f"the card {card} is not in this deck.")
        if card in fixed[:place]:
            raise SquaresError(f"the card {card} is named twice.")
    if len(top) > table.stock:
        raise SquaresError(f"{len(top)} cards are named for a stock of {table.stock}.")
    return table, steps, stack


def carried_over(table: Table, previous: Table) -> Table:
    """With people's protections, and the counters that both rounds keep."""
    counts = dict(table.counts)
    for name, old in previous.setup.counters.items():
        new = table.setup.counters.get(name)
        if new and old.keep and new.keep and old.each == new.each:
            owners: Iterable[str | None] = previous.totals if old.each else [None]
            counts |= {(name, owner): old.start for owner in owners}
            counts |= {key: n for key, n in previous.counts.items() if key[0] == name}
    table = table._replace(counts=MappingProxyType(counts), protections=previous.protections)
    same_rules = table.setup.protections == previous.setup.protections
    return table if same_rules else protected_by_the_rules(table, previous.protections)


def with_counts(table: Table, counts: Counts) -> Table:
    """With counters at the values that someone gave."""
    effects = []
    for name, given in counts.items():
        if (counter := table.setup.counters.get(name)) is None:
            known = suggestion(name, table.setup.counters)
            raise SquaresError(f"these rules have no counter {quoted(name)}. {known}")
        if not isinstance(given, Mapping):
            owners = table.players if counter.each else [None]
            effects += [SetTo(name, given, owner) for owner in owners]
        elif counter.each:
            effects += [SetTo(name, given[who], player_named(who, table.players)) for who in given]
        else:
            raise SquaresError(f"the counter {quoted(name)} is the table's: give it one number.")
    if any(not 0 <= effect.value <= MAX_COUNT for effect in effects):
        raise SquaresError(f"a counter is from 0 to {MAX_COUNT:,}.")
    return table.with_effects(effects)
