"""What people have not had time to read: bots move at once, and push a bill off the screen."""

from collections import Counter
from collections.abc import Sequence
from typing import TypeGuard, TypeVar

from squares.evening.events import AboutRules, Event, MoveEvent, TableFacts
from squares.evening.sentences.bills import bill_in, says, who_drinks
from squares.evening.sentences.parts import Part, Sentence, in_one_line, sentence

MOST_RECAPPED = 2
"""How many of the things that rules said are told again."""

_Event = TypeVar("_Event", bound=Event)


def is_a_move(event: Event) -> TypeGuard[MoveEvent]:
    return event["event"] in ("turn", "decision")


def unread(events: Sequence[_Event]) -> Sequence[_Event]:
    """The events from a person's last move on. Among bots it is one round of the table at most."""
    turns: list[str] = []
    for at in reversed(range(len(events))):
        if is_a_move(move := events[at]):
            if turns[-1:] != [move["player"]]:
                turns.append(move["player"])
            if len(turns) > len(move["players"]):
                return events[at + 1 :]
            if move["player"] not in move["bots"]:
                return events[at:]
    return events


def recap(events: Sequence[Event], rules: AboutRules, you: str | None = None) -> list[Sentence]:
    """The sips of events that have left the screen, and the last things that the rules said."""
    bills = [bill for event in events if (bill := bill_in(event))]
    sips: Counter[str] = Counter()
    for bill in bills:
        sips.update(bill["sips"])
    said = [*dict.fromkeys(each for bill in bills for each in says(bill))][-MOST_RECAPPED:]
    if sips:
        said.append(sentence("bill", who_drinks(sips, bills[-1]["players"], rules, you), "."))
    before = Sentence("aside", (Part("text", "Before that:"),))
    return [in_one_line("aside", [before, *said])] if said else []


def changed(before: TableFacts, after: TableFacts) -> list[tuple[str, str | None]]:
    """The counters and roles that changed, each with its player or None."""
    old = _badges(before)
    # A newcomer's counters are new, and have not changed.
    return [key for key, value in _badges(after).items() if old.get(key, value) != value]


def _badges(table: TableFacts) -> dict[tuple[str, str | None], int]:
    badges: dict[tuple[str, str | None], int] = {}
    for name, value in table["counters"].items():
        if isinstance(value, int):
            badges[name, None] = value
        else:
            badges |= {(name, player): n for player, n in value.items()}
    for role, holders in table["roles"].items():
        badges |= {(role, name): name in holders for name in table["players"]}
    return badges
