"""The sentence of a `say`, and what it fills in."""

import re
from collections.abc import Iterable

from squares.core import listed
from squares.variants.house_rules.facts import Known
from squares.variants.house_rules.scope import Review, Scope
from squares.variants.house_rules.vocabulary import AT_GUESS, capital, key_of, spelt_among

_PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
_BUILT_IN = ("player", "who", "card")
SOMEONE = ("someone",)
"""Stands for `{who}` until the player has picked them."""


def mentions(sentence: str | None, word: str, scope: Scope) -> bool:
    """Whether a sentence fills in "player", "who" or "card"."""
    return word in map(key_of, _PLACEHOLDER.findall(sentence or "")) and scope.is_built_in(word)


def opens_with_the_player(sentence: str, scope: Scope) -> bool:
    return sentence.casefold().startswith("{player} ") and scope.is_built_in("player")


def is_plain(sentence: str) -> bool:
    """Whether it fills in nothing but the player, so that reading it out says all of it."""
    return {*map(key_of, _PLACEHOLDER.findall(sentence))} <= {"player"}


def filled(sentence: str, who: Iterable[str], facts: Known, scope: Scope) -> str:
    def text(match: re.Match[str]) -> str:
        key, table = key_of(match[1]), facts.now
        if key in _BUILT_IN and scope.is_built_in(key):
            names = _names(who) if key == "who" else facts.player
            return facts.turned.card if key == "card" else names
        if (name := spelt_among(key, table.setup.counters)) is None:
            return match[0]
        if table.setup.counters[name].role:
            return _names(table.holders(name))
        return str(table.counter(name, facts.player))

    return _PLACEHOLDER.sub(text, sentence)


def _names(people: Iterable[str]) -> str:
    return listed([*people] or ["nobody"], "and")


def described(sentence: str, scope: Scope, player: str | None, *, for_the_player: bool) -> str:
    """The sentence before its rule has run, with a description for what is not known yet."""

    def text(match: re.Match[str]) -> str:
        key = key_of(match[1])
        before = sentence[: match.start()]
        if counter := scope.declared(key):
            words = f"the {counter.name}" if counter.role else f"[{counter.name}]"
        elif key not in _BUILT_IN:
            return match[0]
        elif key == "card":
            words = "the card"
        elif key == "who" and not for_the_player:
            words = "someone"
        elif player:
            return player
        else:
            words = "the player"
        return capital(words) if re.search(r"(^|[.!?] )$", before) else words

    return _PLACEHOLDER.sub(text, sentence)


def check_sentence(sentence: str, scope: Scope, review: Review) -> None:
    if mentions(sentence, "card", scope):
        scope.check_stage("{card}", AT_GUESS)
    review.read.update(map(key_of, _PLACEHOLDER.findall(sentence)))
    names = [*_BUILT_IN, *review.setup.counters]
    for match in re.finditer(rf"{_PLACEHOLDER.pattern}|[{{}}]", sentence):
        if spelt_among(match[1] or "", names) is None:
            known = listed((f"{{{name}}}" for name in names), "and")
            cause = f'"{match[0]}" will be shown as it stands. A sentence can fill in {known}.'
            review.warnings.append(scope.error(cause))
            return
