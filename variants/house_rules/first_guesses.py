"""What a host writes before reading the manual, answered with the line to write.

None of it is accepted, so that there is one way to write a rule, which the schema knows.
"""

import re
from collections.abc import Collection, Mapping

from squares.core import RuleError
from squares.variants.house_rules.conditions.base import Path, each

_YES = "(yes|true)"
_RANK = r"(\d+|[jqka]|jack|queen|king|ace)"
_SUIT = "(?P<s>club|diamond|heart|spade)s?"
_TAKE = "(drinks?|sip|takes?|shots?|slok|slokken|extra|extra_sips|add|plus|amount|penalty)"
_SAY = "(says|message|text|print|show|announce|shout|tell|note|dare|action|rule|do)"
_MISS = "(miss|missed|incorrect|false|no|lose|lost|fail|bad|fout)"
_HIT = "(hit|correct|true|yes|win|won|good|goed)"
_WHO = "(to|target|drinker|players?)"

# Each entry is a pattern for "key: value", and what to write in its place.
WHEN = {
    f"(last|last_card|final_card|last_turn): {_YES}|(card|turn|cell): last": "left: 1",
    f"(first|first_card|first_turn|first_guess): {_YES}|(card|turn): first": "turn: 1",
    r"(cards_left|remaining|cards_remaining): (?P<n>\d+)": "left: {n}",
    f"(card|value): (?P<r>[jqka]|jack|queen|king|ace)|(?:card|number): (?P<n>{_RANK})": (
        "rank: {r}{n}"
    ),
    "(card|cards|ranks): (?P<r>\\[.*])": "rank: {r}",
    r"(rank|card): (?P<r>jack|queen|king|ace|\d+)'?s": "rank: {r}",
    f"(card|rank): (?P<r>{_RANK}) ?(of )?{_SUIT}": "rank: {r}, suit: {s}s",
    **{
        f"(card|rank): (?P<r>{_RANK}){suit[0]}": f"rank: {{r}}, suit: {suit}"
        for suit in ("clubs", "diamonds", "hearts", "spades")
    },
    f"(card|rank): (face|picture|court|royal).*|(face|face_card|picture): {_YES}": (
        "rank: [J, Q, K]"
    ),
    f"(card|rank|value): even|even: {_YES}": "rank: [2, 4, 6, 8, 10]",
    f"(card|rank|value): odd|odd: {_YES}": "rank: [3, 5, 7, 9]",
    "(card|suit|color): (?P<c>red|black)": "colour: {c}",
    f"(card|colou?r): {_SUIT}": "suit: {s}s",
    f"(result|guess|answer): {_MISS}|(guess|answer|outcome): wrong": "result: wrong",
    f"(result|guess|answer): {_HIT}|(guess|answer|outcome): right": "result: right",
    f"(wrong|miss|missed): {_YES}|(right|correct): (no|false)": "result: wrong",
    f"(right|correct): {_YES}|(wrong|miss): (no|false)": "result: right",
    f"(result|card): (tie|same|equal|pole)|(same|equal|pair|pole|same_value): {_YES}": "tie: yes",
    r"(guess|answer|says?|call|called|guessed): (?P<w>\w+)": "said: {w}",
    r"(in_a_row|run|right_in_a_row): (?P<n>\d+)": "streak: {n}",
    r"(wrong|misses)_in_a_row: (?P<n>\d+)": "result: wrong, streak: {n}",
    r"(position|place|square|at): (?P<c>[a-z]\d+)": "cell: {c}",
    "(who|name|players): (?P<p>.+)": "player: {p}",
    "(next_to|neighbou?rs?|adjacent|beside): (?P<r>[jqka]|jack|queen|king|ace)s?": (
        "beside: {{rank: {r}}}"
    ),
    r"(next_to|beside): (?P<r>\d+)": "beside: {{rank: {r}}}",
    f"(next_to|beside): {_SUIT}": "beside: {{suit: {s}s}}",
    "(next_to|beside): (?P<c>red|black)": "beside: {{colour: {c}}}",
    r"(difference|distance|off_by): (?P<n>\d+)": "gap: {n}",
    "(or|either|one_of): .*": "any: [{{rank: K}}, {{suit: hearts}}]",
    "(unless|except): .*": "not: {{player: North}}",
    r"rank: \{.*": "value: {{min: 11, max: 13}}",
}
THEN = {
    r"(give|gives|give_away|give_out|hand_out|give_sips): (?P<n>\w+)": "who: choice, sips: {n}",
    rf"{_TAKE}: (?P<n>\d+|value|group).*|sips: (?P<m>\d+) \w+": "sips: {n}{m}",
    r"(all|everyone|everybody)(_drinks?)?: (?P<n>\d+)": "who: everyone, sips: {n}",
    r"(?P<w>others|next|previous|leader)(_drinks?)?: (?P<n>\d+)": "who: {w}, sips: {n}",
    f"{_TAKE}: (?P<w>everyone|others|next|previous)": "who: {w}, sips: 1",
    f"({_TAKE}|sips|cost|multiply): (double|x2|2x)|double: {_YES}": "multiply: 2",
    f"({_TAKE}|sips|cost|multiply): (triple|x3|3x)|triple: {_YES}": "multiply: 3",
    r"(times|multiplier|factor): (?P<n>\d+)": "multiply: {n}",
    f"(free|safe|no_penalty|no_sips): {_YES}|cost: (free|nothing|none)": "cost: 0",
    f"({_TAKE}|sips|cost): (card|card.value|rank)": "sips: value",
    r"(points?|bonus): (?P<n>[-+]?\d+)|sips: (?P<m>-\d+)": "score: {n}{m}",
    f"(who|{_WHO}): (all|everybody|table|all players)|{_WHO}: everyone": "who: everyone",
    f"(who|{_WHO}): (everyone else|everybody else|rest|the rest|other)": "who: others",
    f"(who|{_WHO}): (me|you|self|guesser|current)": "who: player",
    f"(who|{_WHO}): (left|next player)": "who: next",
    f"(who|{_WHO}): (right|previous player|last)": "who: previous",
    f"(who|{_WHO}): (choose|chosen|pick|someone|anyone|any)": "who: choice",
    f"(who|{_WHO}): (winner|best|lowest|first)": "who: leader",
    rf"{_WHO}: (?P<w>\w+)": "who: {w}",
    f"(again|go_again|play_again|extra_turn): {_YES}|turn: (extra|repeat|keep|stay|same)": (
        "turn: again"
    ),
    "(skip|skip_next|skip_turn): .*": "turn: skip",
    "(reverse|direction): .*|turn: (back|backwards)": "turn: reverse",
    r"(result|verdict|count_as|counts): (?P<v>right|wrong)": "counts_as: {v}",
    f"correct: {_YES}|counts_as: {_HIT}": "counts_as: right",
    f"counts_as: {_MISS}": "counts_as: wrong",
    f"(new_card|replace|redeal|discard|draw_again): {_YES}": "redraw: yes",
    "(ask|question): (red.or.black|red.black|color)|question: colour": "ask: colour",
    "(ask|question): (higher.or.lower|high.low)": "ask: higher-lower",
    "(ask|question): inside.or.outside": "ask: inside-outside",
    "question: (?P<q>.+)": "ask: {q}",
    f"{_SAY}: (?P<t>.+)": 'say: "{t}"',
}
NUMBER = {
    r"(>=|at least) ?(?P<n>\d+)|(?P<m>\d+) ?(\+|or more|or higher)": "{{min: {n}{m}}}",
    r"(<=|at most) ?(?P<n>\d+)|(?P<m>\d+) or (less|fewer|lower)": "{{max: {n}{m}}}",
    r"(?P<n>\d+) ?(-|to|\.\.) ?(?P<m>\d+)": "{{min: {n}, max: {m}}}",
    r"(\d+,? )+(or )?\d+": "[2, 4, 6]",
}
RULE = {
    "(if|on|condition|conditions|trigger)": "when",
    "(do|effect|effects|action|actions)": "then",
    "(title|rule|description)": "name",
}

_SHAPE = 'A rule has three lines: "- name: Kings", "when: {rank: K}" and "then: {sips: 2}".'
_BOTH = {"when": "rank: K, result: wrong", "then": "sips: 2, turn: again"}
_LISTS = ("rank", "suit", "cell", "said", "question")


class Vocabulary:
    """Refuses the first guesses in a rule. Any other mistake is left to the models."""

    def __init__(self, when: Collection[str], then: Collection[str], numbers: Collection[str]):
        self._keys = {"when": when, "then": then}
        self._numbers = numbers

    def check(self, rule: object, at: Path) -> None:
        if not isinstance(rule, dict):
            raise RuleError(f"this is not a rule. {_SHAPE}", at=at)
        for key, value in rule.items():
            if key in self._keys:
                self._check_part(key, value, (*at, key))
            elif key != "name" and (advice := self._for_a_rule(key, value)):
                raise RuleError(advice, at=(*at, key))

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

    def _check_part(self, part: str, lines: object, at: Path) -> None:
        if lines is not None and not isinstance(lines, dict):
            raise RuleError(_for_text(part, lines), at=at)
        before = ""
        for key, value in (lines or {}).items():
            if advice := self._for_a_line(part, key, value, before):
                raise RuleError(advice, at=(*at, key))
            if (part, key) == ("when", "not"):
                self._check_part(part, value, (*at, key))
            for place, inner in enumerate(each(value) if (part, key) == ("when", "any") else ()):
                self._check_part(part, inner, (*at, key, place))
            before = key

    def _for_a_line(self, part: str, key: str, value: object, before: str) -> str | None:
        known, other = key in self._keys[part], "then" if part == "when" else "when"
        fault = f'"{key}" cannot be this.' if known else f'"{part}" has no "{key}".'
        if line := _meant(WHEN if part == "when" else THEN, key, value):
            return f"{fault} Write {part}: {{{line}}}"
        if part == "when" and key in self._numbers and (bounds := _bounds(value)):
            return f"{fault} Write when: {{{key}: {bounds}}}"
        if key == "say" and isinstance(value, dict):
            return f'{fault} Put quotes round the sentence: say: "{{player}} makes up a rule."'
        if known:
            return None
        if key in self._keys[other]:
            return f'{fault} It goes inside "{other}".'
        if value is None and before == "say":
            return f'{fault} Put quotes round a sentence that has a comma: say: "Yes, you."'
        if value is None and before in (*_LISTS, *self._numbers, "player"):
            return f"{fault} Put several values in brackets, as in rank: [J, Q, K]"
        return None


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
