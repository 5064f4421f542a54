"""The people of an evening: what protects each of them, their seats, and their names in rules."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from pydantic import BaseModel

from squares.configs.loader import stored_rules
from squares.core import PlayerName, Protection, Rules, SquaresError, match_name
from squares.core.engine import check_limit
from squares.core.plugins import MAX_AMOUNT, Catalogue
from squares.core.table import MAX_PLAYERS, AsRecorded, clean_names, names_in, player_named
from squares.evening.actions import Join, Leave, SeatChange

MAX_LIMIT = MAX_AMOUNT


@dataclass(frozen=True)
class Person:
    """Someone whom the evening knows. `bot` is the kind of bot that plays for them."""

    name: str
    bot: str | None = None
    sober: bool = False
    limit: int | None = None
    """The most that they drink this evening, in the unit in force."""

    def __post_init__(self) -> None:
        check_limit(self.limit)

    @property
    def protection(self) -> Protection:
        return Protection(self.sober, self.limit)

    def also(self, protection: Protection) -> "Person":
        """This person with a further protection. In each respect the stricter one holds."""
        both = self.protection.joined(protection)
        return replace(self, sober=both.sober, limit=both.limit)

    def under(self, rules: Rules, among: Iterable[str]) -> "Person":
        """This person once a rule file has come into force for them."""
        return self.also(rules.setup.protect(self.name, among=among))


def people_from(players: Iterable[str | Person]) -> Mapping[str, Person]:
    """The people at a new table, in the order of their seats."""
    if isinstance(players, str):
        clean_names(players)  # This explains that a list is needed.
    given = [Person(each) if isinstance(each, str) else each for each in players]
    names = seats_for(person.name for person in given)
    return {name: replace(person, name=name) for name, person in zip(names, given, strict=True)}


def all_under(rules: Rules, people: Mapping[str, Person]) -> Mapping[str, Person]:
    return {name: person.under(rules, people) for name, person in people.items()}


def seats_for(names: Iterable[str]) -> tuple[str, ...]:
    """The names as they are shown. Raises if these people cannot sit at one table."""
    names = list(names)
    # A record keeps the people that it has, however many they are.
    if any(not isinstance(name, AsRecorded) for name in islice(names, MAX_PLAYERS, None)):
        raise SquaresError(f"a table has at most {MAX_PLAYERS} players.")
    return clean_names(names) if names else ()


def seats_after(changes: Iterable[SeatChange], seats: tuple[str, ...]) -> tuple[str, ...]:
    """Who is seated after these changes. Raises if one of them cannot be made."""
    for change in changes:
        if isinstance(change, Join):
            seats = seats_for([*seats, change.name])
            continue
        name = player_named(change.name, seats)
        if isinstance(change, Leave):
            seats = tuple(seat for seat in seats if seat != name)
    return seats


def queued(
    waiting: Sequence[SeatChange], change: SeatChange, seats: tuple[str, ...]
) -> list[SeatChange]:
    """The changes that wait for the end of the turn, with one more. Its opposite calls one off."""
    if isinstance(change, Join | Leave) and change in waiting:
        raise SquaresError(f"{change.name} already {change.do}s when this turn ends.")
    clean_names(seats_after([*waiting, change], seats))  # This refuses an empty table.
    opposite = {Join: Leave, Leave: Join}.get(type(change))
    if opposite and opposite(change.name) in waiting:
        return [each for each in waiting if each.name != change.name]
    return [*waiting, change]


def renamed_in(rules: Rules, old: str, new: str) -> Rules:
    """The rules with a corrected name, as in a team. If they name `new` already, they stay."""
    named = [name for variant in rules.variants for name in names_in(variant.options)]
    if match_name(old, named) is None or match_name(new, named) is not None:
        return rules
    entries = list(rules.data["variants"])
    for variant in rules.variants[1:]:
        if (options := _renamed(variant.options, old, new)) is not variant.options:
            at = next(at for at, entry in enumerate(entries) if variant.name in entry)
            entries[at] = {variant.name: options.model_dump(mode="json", by_alias=True)}
    return stored_rules({**rules.data, "variants": entries}, rules.source, Catalogue(rules.extras))


def _renamed(value: Any, old: str, new: str) -> Any:
    """A part of a variant's options with the other name. One that lacks `old` is not copied."""
    if match_name(old, names_in(value)) is None:
        return value
    match value:
        case PlayerName():
            return PlayerName(new)
        case BaseModel():
            parts = {key: (part, _renamed(part, old, new)) for key, part in value}
            changed = {key: now for key, (was, now) in parts.items() if now is not was}
            return value.model_copy(update=changed)
        case Mapping():
            return dict(_renamed([*value.items()], old, new))
    return type(value)(_renamed(item, old, new) for item in value)
