"""Which of the evening's sentences stand where on the page."""

from collections.abc import Iterator, Sequence
from typing import cast

from squares.evening import (
    DrinkEvent,
    Evening,
    Event,
    MoveEvent,
    Part,
    Sentence,
    Settled,
    about_rules,
    log_line,
    own_bill,
    recap,
    sentences_of,
    table_facts,
)
from squares.web.log import round_log as round_log
from squares.web.story import story_of

RECENT = 3
"""How many earlier moves a large screen shows."""
MOST_WINNERS_NAMED = 3


class News:
    """The events are picked once for a view, and then worded for each seat."""

    def __init__(self, evening: Evening, events: list[Event]) -> None:
        self.story = story_of(evening, events)
        self._rounds = evening.rounds[-2:]
        self._rules = about_rules(evening.game.rules if evening.dealt else evening.rules)
        self._now: list[Event] = []
        """The end of the round, or else the table for what is at stake on it."""
        if evening.dealt and not evening.pending:
            table = cast(Event, {**evening.log[0], **table_facts(evening.game.position)})
            self._now = [evening.standings() if evening.game.over else table]

    @property
    def marks(self) -> dict[str, object]:
        return self.story.marks

    def said(self, you: str | None = None) -> dict[str, Sequence[Sentence]]:
        told, now = self._sentences(self.story.shown, you), self._sentences(self._now, you)
        ending = now if now and now[0].role == "ending" else []
        recent = self.story.earlier[-RECENT:][::-1]
        return {
            "news": [
                *(each for each in told if each.role != "stake"),
                *ending[1:-1],
                *recap([*_bills(self.story.missed)], self._rules),
            ],
            "stake": [each for each in now if each.role == "stake"],
            "recent": [line for event in recent if (line := log_line(event, self._rules, you))],
            "ending": ending and [ending[0], _with_few_names(ending[-1])],
        }

    def last_bill(self, you: str) -> Sentence | None:
        """Of this round or the one before, once it has left the news."""
        ends = [event for event in self._now if event["event"] == "end"]
        if own_bill([*self.story.shown, *ends], self._rules, you):
            return None
        for log in (each.log for each in reversed(self._rounds)):
            end: list[Event] = [log.end, *log.booked_after_the_end] if log.end else []
            if bill := own_bill([log.start, *log.events, *end], log.start["rules"], you):
                return bill
        return None

    def _sentences(self, events: Sequence[Event], you: str | None) -> list[Sentence]:
        return [s for e in events for s in sentences_of(_without_counted(e), self._rules, you)]


def _without_counted(event: Event) -> Event:
    """The board lights the counted cards, so they need no sentence."""
    stake = cast(MoveEvent, event).get("at_stake")
    return cast(Event, {**event, "counted": [], "at_stake": stake and {**stake, "counted": []}})


def _bills(events: Sequence[Event]) -> Iterator[Settled | DrinkEvent]:
    for event in events:
        if event["event"] == "start" and event["at_start"]:
            yield event["at_start"]
        elif event["event"] == "turn" or event["event"] == "decision" or event["event"] == "drink":
            yield event


def _with_few_names(winners: Sentence) -> Sentence:
    """A crowd of winners is counted. The standings name them."""
    parts = winners.parts
    names = [at for at, part in enumerate(parts) if part.kind in ("player", "you")]
    if len(names) <= MOST_WINNERS_NAMED:
        return winners
    you = "you" if names[0] else "You"
    among = any(part.kind == "you" for part in parts)
    crowd = f"{you} and {len(names) - 1} others" if among else f"{len(names)} players"
    return winners._replace(
        parts=(*parts[: names[0]], Part("text", crowd), *parts[names[-1] + 1 :])
    )
