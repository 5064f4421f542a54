"""What an evening needs of the place where it is kept, and the data that it keeps there."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol

from pydantic import BaseModel, ConfigDict
from typing_extensions import TypedDict

from squares.configs.loader import stored_rules
from squares.core import FileError, Rules, SquaresError
from squares.core.plugins import Catalogue
from squares.evening.actions import Action, ChangeRules, action_data
from squares.evening.events import CardName

FORMAT = 1
WAIT = "wait"
"""The `do` of a line that only says what is waiting."""

Line = Mapping[str, Any]


class Storage(Protocol):
    def write(self, line: Line) -> Sequence[str]:
        """Keep a line of plain data, and return any warnings for the table."""

    def close(self) -> None:
        """No more lines follow."""


class NoStorage:
    def write(self, line: Line) -> Sequence[str]:
        return ()

    def close(self) -> None:
        pass


class _Package(TypedDict):
    name: str
    package: str
    version: str


class _Protection(TypedDict):
    sober: bool
    limit: int | None


class RulesInFull(BaseModel):
    model_config = ConfigDict(strict=True, defer_build=True)

    rules: dict[str, Any]
    source: str
    variants: list[_Package]


class Lobby(RulesInFull):
    """An evening before its first deal, as data. The first line of a record holds one."""

    players: list[str]
    bots: dict[str, str]
    real_cards: bool
    seed: int | None = None
    deck: list[CardName] = []
    protections: dict[str, _Protection] = {}
    """Whoever is not named here has what the rules give them."""
    laws: list[str] = []


def line_of(action: Action) -> Line:
    if isinstance(action, ChangeRules):
        return {"do": action.do, **rules_in_full(action.rules)}
    return action_data(action)


def rules_in_full(rules: Rules) -> Line:
    return {
        "rules": rules.data,
        "source": rules.source,
        "variants": [
            {"name": name, "package": package, "version": version}
            for name, (package, version) in rules.packages.items()
        ],
    }


def recorded_rules(line: Line, catalogue: Catalogue) -> Rules:
    """The rules that `rules_in_full` wrote."""
    for variant in line["variants"]:
        if variant["name"] not in catalogue.names:
            package = f"{variant['package']} {variant['version']}".strip()
            remedy = "Pass it with --plugin" if package.endswith(".py") else "Install it"
            raise SquaresError(
                f'this game needs the variant "{variant["name"]}" from {package}, which is not '
                f"installed. {remedy} to go on; squares replay shows the game without it."
            )
    try:
        return stored_rules(line["rules"], line["source"], catalogue)
    except FileError as error:
        raise SquaresError(f"the rules of this game no longer load: {error.cause}") from error
