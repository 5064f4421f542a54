"""What a host writes before reading the manual, answered with the line to write.

None of it is accepted, so that there is one way to write a rule, which the schema knows.
"""

import re
from collections.abc import Collection, Iterator, Mapping
from itertools import chain, islice

from pydantic import BaseModel

from squares.core import RuleError, suggestion
from squares.variants.house_rules.conditions.base import Path, each
from squares.variants.house_rules.first_guess_patterns import (
    NOTES,
    NOTES_ON,
    NUMBER,
    RULE,
    THEN,
    WHEN,
)

_SHAPE = 'A rule has three lines: "- name: Kings", "when: {rank: K}" and "then: {sips: 2}".'
_BOTH = {"when": "rank: K, result: wrong", "then": "sips: 2, turn: again"}
_LISTS = ("rank", "suit", "cell", "said", "question")
_MOST_TOLD = 10


class Vocabulary:
    """Refuses the first guesses in a rule. Any other mistake is left to the models."""

    def __init__(self, when: Collection[str], then: Collection[str], numbers: Collection[str]):
        self._keys = {"when": when, "then": then}
        self._numbers = numbers

    def check(self, rules: list[object]) -> None:
        """All are told at once, so that a long file need not be checked once for each."""
        found = (self._in_a_rule(rule, ("rules", place)) for place, rule in enumerate(rules))
        if told := list(islice(chain.from_iterable(found), _MOST_TOLD)):
            first, *others = told
            raise first from (ExceptionGroup("further mistakes", others) if others else None)

    def _in_a_rule(self, rule: object, at: Path) -> Iterator[RuleError]:
        if isinstance(rule, BaseModel):
            return
        if not isinstance(rule, dict):
            yield RuleError(f"this is not a rule. {_SHAPE}", at=at)
            return
        for key, value in rule.items():
            if key in self._keys:
                yield from self._in_a_part(key, value, (*at, key))
            elif key != "name" and (advice := self._for_a_rule(key, value)):
                yield RuleError(advice, at=(*at, key))

    def _for_a_rule(self, key: str, value: object) -> str | None:
        for pattern, meant in RULE.items():
            if re.fullmatch(pattern, key):
                return f'a rule has no "{key}". Write "{meant}:" in its place.'
        if key in ("else", "otherwise"):
            return f'a rule has no "{key}". Write a second rule, with "not:" in its "when".'
        for part, guesses in (("then", THEN), ("when", WHEN)):
            if (
                line := _line(key, value)
                if key in self._keys[part]
                else _meant(guesses, key, value)
            ):
                return f'"{key}" goes inside "{part}". Write {part}: {{{line}}}'
        return f'a rule has no "{key}". {_SHAPE}' if isinstance(value, dict) else None

    def _in_a_part(self, part: str, lines: object, at: Path) -> Iterator[RuleError]:
        if not isinstance(lines, dict):
            if lines is not None:
                yield RuleError(_for_text(part, lines), at=at)
            return
        # The whole part is given only where writing it would lose nothing.
        alone = len(lines) == 1 and at[-1] == part
        write = f"Write {part}: {{%s}}" if alone else "In its place write %s"
        before = ""
        for key, value in lines.items():
            if advice := self._for_a_line(part, key, value, before, write):
                yield RuleError(advice, at=(*at, key))
                if value is None:
                    return  # The words after a comma are one mistake.
            elif (part, key) == ("when", "not"):
                yield from self._in_a_part(part, value, (*at, key))
            elif (part, key) == ("when", "any"):
                for place, inner in enumerate(each(value)):
                    yield from self._in_a_part(part, inner, (*at, key, place))
            before = key

    def _for_a_line(
        self, part: str, key: str, value: object, before: str, write: str
    ) -> str | None:
        known, other = key in self._keys[part], "then" if part == "when" else "when"
        if known and value is None:
            return None
        fault = f'"{part}" has no {_shown(key.replace("_", " "))}.'
        if known:
            fault = f'"{key}" cannot be {_shown(value)}.'
        if line := _meant(WHEN if part == "when" else THEN, key, value):
            return f"{fault} {write % line}"
        if note := _meant(NOTES, key, value) or _meant(NOTES_ON[part], key, value):
            return f"{fault} {note}"
        if part == "when" and key in self._numbers and (bounds := _bounds(value)):
            return f"{fault} {write % f'{key}: {bounds}'}"
        if key == "say" and isinstance(value, dict):
            return 'put quotes round the sentence: say: "{player} makes up a rule."'
        if known:
            return None
        if key in self._keys[other]:
            return f'{fault} It goes inside "{other}".'
        if value is None and before == "say":
            return f'{fault} Put quotes round a sentence that has a comma: say: "Yes, you."'
        if value is None and before in (*_LISTS, *self._numbers, "player"):
            return f"{fault} Put several values in brackets, as in rank: [J, Q, K]"
        # A key with no value may lack the space after its colon, which the models point out.
        return None if value is None else f"{fault} {suggestion(key, self._keys[part])}"


def _shown(value: object) -> str:
    text = " ".join(_text(value).split())
    return f'"{text[:40]}..."' if len(text) > 40 else f'"{text}"'


def _for_text(part: str, text: object) -> str:
    """A `when` or a `then` that is a word, a sentence or a list."""
    if isinstance(text, list):
        return f"this is no list. Write all its parts together, as in {part}: {{{_BOTH[part]}}}"
    words = str(text).strip()
    head, _, rest = words.partition(" ")
    guesses, usual = (WHEN, "rank: K") if part == "when" else (THEN, f'say: "{words[:60]}"')
    if words.lower() in ("always", "every turn") and part == "when":
        return 'a rule with no "when" fits every guess. Remove this line.'
    tries = [(words.replace(" ", "_"), "yes"), ("card", words), ("guess", words), (head, rest)]
    if drinks := re.fullmatch(r"(.+) (?:drinks?|takes?) (\d+)( sips?)?", words.lower()):
        tries.insert(0, (drinks[1].removeprefix("the ").replace(" ", "_"), drinks[2]))
    line = next(filter(None, (_meant(guesses, *each) for each in tries)), usual)
    return f'"{part}" takes lines of "name: value". Write {part}: {{{line}}}'


def _bounds(value: object) -> str | None:
    text = _text(value)
    if above := re.fullmatch(r"(?:>|above|over|more than) ?(\d{1,9})", text):
        return f"{{min: {int(above[1]) + 1}}}"
    if below := re.fullmatch(r"(?:<|below|under|less than) ?([1-9]\d{0,8})", text):
        return f"{{max: {int(below[1]) - 1}}}"
    return _meant(NUMBER, "", value)


def _line(key: str, value: object) -> str:
    return f"{key}: {_text(value)}" if key else _text(value)


def _text(value: object) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_text, value))}]"
    if isinstance(value, dict):
        return f"{{{', '.join(_line(*item) for item in value.items())}}}"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else str(value)


def _meant(guesses: Mapping[str, str], key: str, value: object) -> str | None:
    line = " ".join(_line(key, value)[:200].split())
    for pattern, meant in guesses.items():
        if match := re.fullmatch(pattern, line, re.IGNORECASE):
            return meant.format_map(match.groupdict(""))
    return None
