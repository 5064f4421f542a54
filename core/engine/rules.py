"""The rules in force: variants, and the board and deck that they give."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Any, NamedTuple, get_args

from squares.core.errors import FileError, RuleError
from squares.core.plugins import HOOKS, Extra, Hooks, Topic, Variant, blame, describe
from squares.core.table import EVERYONE_ELSE, UNPROTECTED, Counter, Protection, Setup
from squares.core.table.names import match_name
from squares.core.words import Unit, listed, one_line

_TOPICS: tuple[str, ...] = get_args(Topic)


class Explained(NamedTuple):
    """A sentence to read out, its variant, and the heading that it stands under if it has one."""

    text: str
    variant: str
    heading: str = ""


@dataclass(frozen=True, eq=False)
class Rules:
    """The rules in force. One value serves any number of games; `load_rules` makes it."""

    name: str
    description: str
    unit: Unit
    source: str
    """Where the rules came from, in words for the table."""
    variants: tuple[Variant, ...] = field(repr=False)
    """In the order in which they apply, the basic rules first."""
    packages: Mapping[str, tuple[str, str]] = field(repr=False)
    """The package and version of each variant."""
    setup: Setup = field(repr=False)
    hooks: Hooks = field(repr=False)
    extras: tuple[Extra, ...] = field(repr=False)
    data: Mapping[str, Any] = field(repr=False)
    """A rule file that gives these rules, with every option written out."""
    players: tuple[str, ...] = ()
    """Who plays unless the host says otherwise."""
    warnings: tuple[FileError, ...] = field(default=(), repr=False)
    """What may be a mistake in the rule file, though it loads."""
    variant_names: frozenset[str] = field(default=frozenset(), repr=False)
    """The names of all the variants that the rule file could have chosen from."""

    def setup_in(self, round: int) -> Setup:
        """The setup of a round. `setup` is that of the first."""
        asked = (each for hook in HOOKS for each in getattr(self.hooks, hook))
        if round == 1 or not any("round" in each.arguments for each in asked):
            return self.setup
        return setup_of(self.hooks, self.variants, round)

    def absent(self, people: Iterable[str]) -> list[str]:
        """The names that these rules make sober or give a limit, and that match nobody here."""
        people = list(people)
        return [name for name in self.setup.protections if match_name(name, people) is None]

    def hooks_of(self, variant: str) -> set[str]:
        """The hooks through which a variant takes part in these rules."""
        return {h for h in HOOKS if any(one.variant == variant for one in getattr(self.hooks, h))}

    def explain(self, protections: Mapping[str, Protection] | None = None) -> list[str]:
        """The rules as sentences for a host to read out, in the order of a game.

        With `protections`, those are read out in place of the ones that the rules give people.
        """
        return [line.text for line in self.explanation(protections)]

    def explanation(self, protections: Mapping[str, Protection] | None = None) -> list[Explained]:
        """The same sentences with their authors. A later one replaces an earlier one of its key."""
        lines: dict[str, tuple[int, Explained]] = {}
        for variant in self.variants:
            try:
                lines |= self._sentences_of(variant)
            except Exception as error:
                fault = f"failed: its explain raised {describe(error)}."
                raise blame(variant.name, self.packages[variant.name][0], fault) from error
        people = self.setup.protections if protections is None else protections
        protected = _TOPICS.index("limits"), Explained(_in_words(people, self.unit), variant="")
        in_order = sorted([*lines.values(), protected], key=lambda placed: placed[0])
        return [line for _, line in in_order if line.text]

    def _sentences_of(self, variant: Variant) -> dict[str, tuple[int, Explained]]:
        """Each with its place: at the topic that its key starts with, or at that of the hooks."""
        own = {HOOKS[hook].topic for hook in self.hooks_of(variant.name)}
        usual = next((topic for topic in _TOPICS if topic in own), "next")
        placed = {}
        for key, told in variant.explain().items():
            line = Explained(one_line(str(told or "")).strip(), variant.name)
            if (topic := str(key).partition(" ")[0]) in _TOPICS:
                placed[key] = _TOPICS.index(topic), line
            elif variant.heading:
                placed[key] = len(_TOPICS), line._replace(heading=variant.heading)
            else:
                placed[key] = _TOPICS.index(usual), line
        return placed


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


def _in_words(protections: Mapping[str, Protection], unit: Unit) -> str:
    lines = [
        f"{name} takes at most {unit.of(each.limit)} all evening, and still scores the rest."
        for name, each in protections.items()
        if each.limit is not None and not each.sober
    ]
    if sober := [name for name, each in protections.items() if each.sober]:
        verbs = "scores, and does" if len(sober) == 1 else "score, and do"
        lines.append(f"{listed(sober, 'and')} {verbs} not drink.")
    return one_line(" ".join(lines))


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
