"""The variants that the page can put in play."""

from collections.abc import Iterable
from typing import Any

from squares.configs.loader import BASIC_RULES, Heading, variant_named
from squares.core import SquaresError
from squares.core.plugins import Catalogue, Extra, Found
from squares.web.choosing.shapes import Shapes


class PageCatalogue(Catalogue):
    """A catalogue that refuses a variant if its options, or its failure, could name a file."""

    def __init__(self, extras: Iterable[Extra]) -> None:
        super().__init__(extras)
        self._shapes: dict[str, Shapes] = {}

    def find(self, name: str) -> Found:
        try:
            found = super().find(name)
            if name not in self._shapes:
                heading = [Heading] if name == BASIC_RULES else []
                self._shapes[name] = Shapes(*heading, found.model)
        except Exception:
            raise SquaresError(f'"{name}" cannot load. "squares variants" tells why.') from None
        if self._shapes[name].takes_a_path:
            raise SquaresError(f'"{name}" takes the name of a file, so only --rules can give it.')
        return found

    def shapes(self, name: str) -> Shapes:
        """The options of the basic rules stand for all the keys at the top level of a rule file."""
        variant_named(name, self)
        return self._shapes[name]

    def listing(self) -> list[dict[str, Any]]:
        """Variants without options come first, and those that cannot be played come last."""
        entries = [self._entry(name) for name in self.names]

        def place(entry: dict[str, Any]) -> tuple[bool, ...]:
            options = entry["options"].values()
            return "fault" in entry, any(each["required"] for each in options), bool(options)

        return sorted(entries, key=place)

    def _entry(self, name: str) -> dict[str, Any]:
        try:
            kind, shapes = self.find(name).kind, self.shapes(name)
        except SquaresError as error:
            return {"name": name, "fault": str(error), "options": {}}
        return {
            "name": name,
            "rule": kind.rule,
            "board": hasattr(kind, "board"),
            "requires": [each for each in kind.requires if each != BASIC_RULES],
            "conflicts": kind.conflicts,
            "options": shapes.options,
            "models": shapes.models,
        }
