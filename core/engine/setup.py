"""What the variants fix before the first card is dealt."""

from collections.abc import Sequence
from types import MappingProxyType

from squares.core.errors import RuleError
from squares.core.plugins import Hooks, Variant
from squares.core.table import EVERYONE_ELSE, UNPROTECTED, Counter, Protection, Setup
from squares.core.words import listed


def setup_of(hooks: Hooks, variants: Sequence[Variant], round: int = 1) -> Setup:
    """Ask the hooks that come before a game. Any of them may raise `RuleError`."""
    [maker] = hooks.board
    if (board := maker.ask(round)) is None:
        raise maker.fault("returned no board")
    board = hooks.adjust_board.build(round, board)
    deck = hooks.deck.build(round, ())
    if len(board.cells) > len(deck):
        raise RuleError(f"the board has {len(board.cells)} cells, the deck {len(deck)} cards.")
    neighbours = {cell: hooks.neighbours.build(board, cell, round, ()) for cell in board.cells}
    protections = _protections(hooks, round)
    evening_limit = protections.pop(EVERYONE_ELSE, UNPROTECTED).limit
    setup = Setup(
        board,
        MappingProxyType(neighbours),
        deck,
        MappingProxyType({card: hooks.card_value.build(card, round, 0) for card in deck}),
        tuple(question for variant in variants for question in variant.asks),
        hooks.fewest_players.build(round, 1),
        tuple(variant.name for variant in variants),
        MappingProxyType(_counters(hooks, round)),
        MappingProxyType(protections),
        evening_limit,
    )
    hooks.check_setup.build(round, setup)
    return setup


def _protections(hooks: Hooks, round: int) -> dict[str, Protection]:
    protections: dict[str, Protection] = {}
    for each in hooks.protections:
        for name, protection in (each.ask(round) or {}).items():
            protections[name] = protections.get(name, UNPROTECTED).joined(protection)
    return protections


def _counters(hooks: Hooks, round: int) -> dict[str, Counter]:
    first: dict[str, tuple[str, Counter]] = {}
    for each in hooks.counters:
        for counter in each.ask(round) or ():
            author, shared = first.setdefault(counter.name, (each.variant, counter))
            if counter != shared:
                unlike = [key for at, key in enumerate(shared._fields) if counter[at] != shared[at]]
                error = RuleError(
                    f'"{author}" and "{each.variant}" both have the counter "{counter.name}", but '
                    f"differ in {listed(unlike, 'and')}. Declare it alike, or only once."
                )
                error.variant = each.variant
                raise error
    return {name: counter for name, (_, counter) in first.items()}
