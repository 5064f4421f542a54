"""Players' names: which can be shown, and which are the same."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from pydantic import BaseModel
from pydantic_core import core_schema

from squares.core.errors import SquaresError
from squares.core.words import CONTROLS, quoted, suggestion

MAX_NAME = 40
MAX_PLAYERS = 100

_LOOK_ALIKES = {
    "'": "`\u00b4\u02b9\u02bb\u02bc\u02bd\u2018\u2019\u201a\u201b\u2032\ua78c\uff40",
    '"': "\u201c\u201d\u201e\u201f\u2033",
    "-": "\u2010\u2011\u2012\u2013\u2014\u2015\u2212",
}
_PUNCTUATION = {ord(mark): plain for plain, marks in _LOOK_ALIKES.items() for mark in marks}
# Cyrillic and Greek letters whose capitals cannot be told from Latin ones.
_LETTERS = str.maketrans("авекмнорстухіјѕαβεζηικμνορτυχ", "abekmhopctyxijsabezhikmnoptyx")
_UNSEEN = dict.fromkeys([0x34F, 0x115F, 0x1160, 0x2800, *range(0xFE00, 0xFE10)])


class AsRecorded(str):
    """A name from a record. It is taken exactly, since a record can have two that look alike."""


class PlayerName(str):
    """The type of an option that names a player, so that checks and screens know it for one."""

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> object:
        return core_schema.no_info_after_validator_function(cls, core_schema.str_schema())

    @classmethod
    def __get_pydantic_json_schema__(cls, *_: object) -> object:
        return {"type": "string", "format": "player-name"}


def names_in(options: object) -> Iterator[PlayerName]:
    """Every `PlayerName` in a variant's options, however deep it lies."""
    if isinstance(options, PlayerName):
        yield options
    elif isinstance(options, Mapping):
        yield from names_in([*options.items()])
    elif isinstance(options, BaseModel | list | tuple | set | frozenset):
        for each in options:
            yield from names_in(each)


@lru_cache(maxsize=1024)
def name_key(name: str) -> str:
    """The same for names that look the same, whatever their case, apostrophes or spaces."""
    plain = unicodedata.normalize("NFKC", name.translate(_PUNCTUATION)).casefold()
    seen = "".join(c for c in plain.translate(_UNSEEN) if unicodedata.category(c) != "Cf")
    return " ".join(unicodedata.normalize("NFC", seen).translate(_LETTERS).split())


def match_name(text: str, names: Iterable[str]) -> str | None:
    """The one of these names that a text means. The most exact match wins."""
    alike = [name for name in names if name_key(name) == name_key(text)]
    return max(alike, key=lambda n: (n == text, n.casefold() == text.casefold()), default=None)


@lru_cache(maxsize=256, typed=True)
def clean_name(text: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if isinstance(text, AsRecorded) and name:
        name = AsRecorded(name)
    elif not name_key(name):
        raise SquaresError("a player's name is empty.")
    if len(name) > MAX_NAME:
        raise SquaresError(f"the name {quoted(name)} is longer than {MAX_NAME} characters.")
    if not name.isprintable() and re.search(CONTROLS, name):
        raise SquaresError(f"the name {quoted(name)} has a character that cannot be shown.")
    return name


def clean_names(texts: Iterable[str]) -> tuple[str, ...]:
    if isinstance(texts, str):
        raise SquaresError('give the players as a list of names, such as ["North", "East"].')
    names: dict[str, None] = {}
    keys: set[str] = set()
    for name in map(clean_name, texts):
        if name in names or (name_key(name) in keys and not isinstance(name, AsRecorded)):
            raise SquaresError(f"the name {quoted(name)} is given twice.")
        names[name] = None
        keys.add(name_key(name))
    if not names:
        raise SquaresError("there are no players.")
    return tuple(names)


def spelt_as(text: str, names: Iterable[str]) -> str:
    """The known name that a typed text means, or the cleaned text if it means none of them."""
    name = clean_name(text)
    exact = isinstance(name, AsRecorded)
    return match_name(name, (n for n in names if n == name or not exact)) or name


def player_named(text: str, players: tuple[str, ...]) -> str:
    name = spelt_as(text, players)
    if name not in players:
        raise SquaresError(f"{quoted(name)} is not playing. {suggestion(name, players)}")
    return name
