"""Reading out a bill: what the rules say, who drinks, who is spared, and the sum behind it."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import cast

from squares.evening.events import AboutRules, BillLine, Event, Saying, Settled
from squares.evening.sentences.parts import (
    Part,
    Sentence,
    Words,
    amount,
    joined,
    people,
    sentence,
    verb,
)

_MOST_EXCEPTED = 2
"""A line says "everyone, except" for so many people, if that saves naming twice as many."""


def bill_in(event: Event) -> Settled | None:
    match event["event"]:
        case "turn" | "decision" | "drink" | "use":
            return event
        case "start":
            return event["at_start"]
        case "end":
            return event["at_end"]
        case "card":
            return event["outcome"]
    return None


def settlement(bill: Settled | None, rules: AboutRules, you: str | None) -> Iterator[Sentence]:
    if bill:
        yield from says(bill)
        yield from charges(bill, rules, you)


def says(
    bill: Settled, dry: Collection[str] = (), first: Sequence[Saying] = ()
) -> Iterator[Sentence]:
    """What the rules say, except what was said before and what tells only spared people to drink.

    `dry` are those who would be spared, which matters while the bill is still to come.
    `first` is what a choice says as soon as it is made.
    """
    spared = {*bill["spared"], *(name for name in dry if name not in bill["sips"])}
    lines = [
        each["text"]
        for each in (*first, *bill["said"])
        if not each["shown"] and not _only_for(spared, each["to"])
    ]
    return (sentence("says", line) for line in dict.fromkeys([*lines, *bill["spoken"]]))


def charges(
    bill: Settled, rules: AboutRules, you: str | None, *, reason: bool = False
) -> Iterator[Sentence]:
    """The loud line, and then who is spared and whose score changes.

    With `reason`, a bill that has only one line gives that line's reason.
    """
    if reason and is_plain(bill):
        [line] = bill["why"]
        names, sips = [line["player"]], amount(line["amount"], rules)
        why = Part("reason", f" for {line['reason']}")
        yield sentence("bill", people(names, you), _drinks(names, rules, you), sips, why, ".")
    elif bill["sips"]:
        yield sentence("bill", who_drinks(bill["sips"], bill["players"], rules, you), ".")
    elif bill["why"] and not (bill["spared"] or bill["said"] or bill["spoken"]):
        yield sentence("spared", "It costs nothing.")
    yield from _spared(bill, you)
    yield from _scores(bill, you)


def is_plain(bill: Settled) -> bool:
    return len(bill["why"]) == 1 and not bill["scored"]


def who_drinks(
    sips: Mapping[str, int], players: Sequence[str], rules: AboutRules, you: str | None
) -> Words:
    """As in "North drinks 3, and everyone else drinks 1". It starts a sentence."""
    groups = sorted(_by_amount(sips).items(), key=lambda each: (len(each[1]), -each[0]))
    most, crowd = groups[-1]
    dry = [name for name in players if name not in sips]
    everyone = len(crowd) > max(1, 2 * len(dry)) and len(dry) <= _MOST_EXCEPTED
    named = sorted(groups[:-1] if everyone else groups, key=lambda each: you not in each[1])
    clauses: list[Words] = [
        [people(names, you), _drinks(names, rules, you), _figure(n, rules)] for n, names in named
    ]
    if everyone:
        who = "everyone else" if clauses else "Everyone"
        excepted: Words = [", except ", people(dry, you)] if dry else ""
        clauses.append([who, _drinks([""], rules, you), _figure(most, rules), excepted])
    return joined(clauses, last=", and ")


def own_bill(events: Sequence[Event], rules: AboutRules, you: str) -> Sentence | None:
    """The latest sips of one player, for their own screen."""
    for event in reversed(events):
        if (bill := bill_in(event)) and you in bill["sips"]:
            own = _without(bill, {line["player"] for line in bill["why"]} - {you})
            return next(charges(own, rules, you, reason=True))
    return None


def without(event: Event, names: Collection[str]) -> Event:
    """The event as if its bill had not told these people to drink."""
    if not (bill := bill_in(event)) or not (billed := bill["sips"].keys() & names):
        return event
    less = _without(bill, billed)
    key = {"start": "at_start", "end": "at_end", "card": "outcome"}.get(event["event"])
    return cast(Event, {**event, key: less} if key else less)


def _without(bill: Settled, names: set[str]) -> Settled:
    return {
        **bill,
        "sips": {name: n for name, n in bill["sips"].items() if name not in names},
        "why": [line for line in bill["why"] if line["player"] not in names],
        "said": [each for each in bill["said"] if not _only_for(names, each["to"])],
    }


def _only_for(names: set[str], to: Sequence[str]) -> bool:
    return bool(to) and names.issuperset(to)


def sums(bill: Settled | None, you: str | None) -> Iterator[Sentence]:
    """How each person's amount came about. People with the same sum share a sentence."""
    alike: dict[str, list[str]] = {}
    if bill:
        for name in dict.fromkeys(line["player"] for line in (*bill["why"], *bill["scored"])):
            alike.setdefault(_sum_of(name, bill), []).append(name)
    return (sentence("why", people(names, you), f": {words}.") for words, names in alike.items())


def _sum_of(name: str, bill: Settled) -> str:
    charged, scored = _by_reason(bill["why"], name), _by_reason(bill["scored"], name)
    terms = [f"{n} for {why}" if n > 0 else f"{-n} off for {why}" for why, n in charged.items()]
    for why, n in scored.items():
        waived = name in bill["spared"] and charged.get(why, 0) < 0
        terms.append(f"{n} on the score instead" if waived else f"{n:+} on the score for {why}")
    return ", ".join(terms) or "nothing"


def _by_reason(lines: Iterable[BillLine], name: str) -> dict[str, int]:
    added: Counter[str] = Counter()
    for line in lines:
        if line["player"] == name:
            added[line["reason"]] += line["amount"]
    return {reason: n for reason, n in added.items() if n}


def _spared(bill: Settled, you: str | None) -> Iterator[Sentence]:
    if sober := [name for name in bill["spared"] if name in bill["sober"]]:
        yield sentence("spared", people(sober, you), verb(sober, you, "stays", "stay"), "sober.")
    if limited := [name for name in bill["spared"] if name not in sober]:
        have, whose = verb(limited, you, "has", "have"), "your" if you in limited else "their"
        yield sentence("spared", people(limited, you), have, f"reached {whose} limit.")


def _scores(bill: Settled, you: str | None) -> Iterator[Sentence]:
    """What someone is spared goes to their score too, and needs no second mention."""
    scored = Counter({name: -n for name, n in bill["spared"].items()})
    for line in bill["scored"]:
        scored[line["player"]] += line["amount"]
    for n, names in _by_amount(scored).items():
        words = [Part("amount", str(abs(n))), " on the score." if n > 0 else " off the score."]
        yield sentence("score", people(names, you), verb(names, you, "gets", "get"), words)


def _by_amount(amounts: Mapping[str, int]) -> dict[int, list[str]]:
    groups: dict[int, list[str]] = {}
    for name, n in amounts.items():
        if n:
            groups.setdefault(n, []).append(name)
    return groups


def _drinks(names: Sequence[str], rules: AboutRules, you: str | None) -> str:
    word = "drink" if _in_sips(rules) else "take"
    return verb(names, you, f"{word}s", word)


def _figure(count: int, rules: AboutRules) -> Part:
    """Whoever drinks takes sips, so that unit goes without saying."""
    return Part("amount", str(count)) if _in_sips(rules) else amount(count, rules)


def _in_sips(rules: AboutRules) -> bool:
    return rules["unit"].casefold() == "sips"
