"""The rules in force: variants, and the board and deck that they give."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from squares.core.engine.explaining import Explanation, explain
from squares.core.engine.setup import setup_of
from squares.core.errors import FileError
from squares.core.plugins import Extra, Hooks, Variant
from squares.core.table import Setup
from squares.core.table.names import match_name
from squares.core.words import Unit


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

    def setup_in(self, round: int) -> Setup:
        """The setup of a round. `setup` is that of the first."""
        return self.setup if round == 1 else setup_of(self.hooks, self.variants, round)

    def absent(self, people: Iterable[str]) -> list[str]:
        """The names that these rules make sober or give a limit, and that match nobody here."""
        people = list(people)
        return [name for name in self.setup.protections if match_name(name, people) is None]

    def explain(self) -> list[str]:
        """The rules as sentences for a host to read out, the house rules last."""
        game, house_rules = self.explanation()
        return game + house_rules

    def explanation(self) -> Explanation:
        """The same sentences, with the house rules apart."""
        return explain(self.variants, self.hooks, self.packages)
