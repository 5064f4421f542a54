"""Which of the evening's sentences stand where on the page, and for how long."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from squares.evening import Evening, Event, MoveEvent, Pending, Play, RoundEvent, about_rules
from squares.evening.sentences import (
    Sentence,
    about_undo,
    announced_move,
    at_stake,
    bill_in,
    changed,
    evening_winners,
    is_a_move,
    log_line,
    own_bill,
    recap,
    sums,
    told,
    unread,
    without,
)

RECENT = 3
"""How many earlier moves a large screen shows."""
MOST_BOOKINGS = 2
"""How many bookings and any-time moves stand beside the last move."""

_WITH_A_BILL = ("start", "turn", "decision", "drink", "use")
_WIPE_THE_NEWS = ("undo", "fix", "back")
"""Anything else stands beside the last bill, since people may not have drunk yet."""
_ENDING = ("ending", "winners", "leader")
_SHOWN_OTHERWISE = ("layout", "warning")
"""The page draws the board itself, and keeps warnings about new rules beside the deal button."""


class News:
    """The events are picked once for a view, and then worded for each seat."""

    def __init__(self, evening: Evening, events: list[Event]) -> None:
        """`events` are those of the last action that changed the table."""
        self._evening = evening
        self._rules = (
            evening.rounds[-1].log.start["rules"] if evening.dealt else about_rules(evening.rules)
        )
        self._table = evening.table_facts() if evening.dealt else None
        over = evening.dealt and evening.game.over and not evening.pending
        self._standings = evening.standings() if evening.dealt else None
        self._end = self._standings if over else None
        self._undo = evening.next_undo
        self._log = [e for e in evening.log if e["event"] in _WITH_A_BILL] if evening.dealt else []
        self._missed, self._shown = _missed_and_shown(evening, self._log, events)
        self._protected_since = self._let_off()
        self._earlier = self._recent()

    def said(self, you: str | None = None) -> dict[str, Sequence[Sentence] | Sentence | None]:
        evening, rules, end = self._evening, self._rules, self._end
        let_off, standings = self._protected_since, self._standings
        missed = [without(event, let_off) for event in self._missed]
        recent = [without(event, let_off) for event in self._earlier]
        shown = [without(event, let_off) for event in (*self._shown, *([end] if end else []))]
        said = [each for event in shown for each in told(event, rules, you)]
        table, undo = None if evening.pending else self._table, self._undo
        return {
            "news": [
                *recap(missed, rules, you),
                *(each for each in said if each.role not in (*_ENDING, *_SHOWN_OTHERWISE)),
            ],
            "why": [each for event in shown for each in sums(bill_in(event), you)],
            "stake": at_stake(table, rules, you) if table else [],
            "recent": [line for event in recent if (line := log_line(event, rules, you))],
            "ending": [each for each in said if each.role in _ENDING],
            "evening": evening_winners(standings, rules, you) if standings else None,
            "undo": about_undo(undo, rules, you) if undo else None,
        }

    @property
    def marks(self) -> dict[str, Any]:
        """The last turn's cards, and the cards and badges that changed since a person moved."""
        news = [*self._missed, *self._shown]
        fresh: set[str] = set()
        for move in filter(is_a_move, news):
            fresh = (fresh - {move.get("cell"), *move["counted"]}) | {*move["removed"]}
        turn = list(filter(is_a_move, self._shown))
        turned = {key: turn[0].get(key) for key in ("cell", "correct")} if turn else {}
        first = next((at for at, event in enumerate(self._log) if _among(event, news)), 0)
        lit = changed(self._log[first - 1], self._log[-1]) if first else []
        return {
            **turned,
            **({"counted": turn[-1]["counted"]} if turn else {}),
            "fresh": sorted(fresh),
            "moves": sum(map(is_a_move, self._log)),
            "lit": [{"name": name, "player": player} for name, player in lit],
        }

    def last_bill(self, you: str) -> Sentence | None:
        """A player's latest sips in this round or the one before, once they have left the news."""
        news = [*self._missed, *self._shown, *([self._end] if self._end else [])]
        if not self._table or you in self._table["dry"] or own_bill(news, self._rules, you):
            return None
        for log in (each.log for each in reversed(self._evening.rounds[-2:])):
            end: list[Event] = [log.end, *log.booked_after_the_end] if log.end else []
            if bill := own_bill([log.start, *log.events, *end], log.start["rules"], you):
                return bill
        return None

    def _recent(self) -> list[RoundEvent]:
        earlier = self._log[1:][-(RECENT + len(self._shown)) :]
        return [event for event in reversed(earlier) if not _among(event, self._shown)][:RECENT]

    def _let_off(self) -> set[str]:
        """Whoever was protected after a bill was made must not go on reading it."""
        if not self._table:
            return set()
        limited: set[str] = set()
        for event in reversed(self._evening.log):
            if is_a_move(event):
                break
            if event["event"] == "limit" and event["player"] in self._table["dry"]:
                limited.add(event["player"])
        return {*self._table["sober"], *limited}


def _among(event: Event, events: Iterable[Event]) -> bool:
    return any(event is each for each in events)


def _missed_and_shown(
    evening: Evening, log: list[RoundEvent], events: list[Event]
) -> tuple[list[Event], list[Event]]:
    """What bots have pushed out of the news, and the news itself."""
    if pending := evening.pending:
        now = _card_request(evening, pending, events)
        if not (isinstance(pending.action, Play) and evening.game.player in evening.bots):
            return [], now
        if pending.outcome:
            return [*unread(log)], now
    else:
        now = [event for event in events if event["event"] != "end"]
        if any(event["event"] in _WIPE_THE_NEWS for event in now):
            return [], now
    last = max((at for at, event in enumerate(log) if is_a_move(event)), default=0)
    turn = [*_guess_before(log, last), log[last]]
    others = [event for event in now if event["event"] not in _WITH_A_BILL]
    missed: list[Event] = [event for event in unread(log[: last + 1]) if not _among(event, turn)]
    return missed, [*turn, *log[last + 1 :][-MOST_BOOKINGS:], *others]


def _guess_before(log: list[RoundEvent], last: int) -> list[MoveEvent]:
    """The guess that led to a decision, so that the card stays in the news with its bill."""
    for event in reversed(log[:last]):
        if is_a_move(event) and event["settled"]:
            break
        if event["event"] == "turn":
            return [event]
    return []


def _card_request(evening: Evening, pending: Pending, events: list[Event]) -> list[Event]:
    """What to do with the real cards. The bill stays up while they are cleared."""
    steps = [step for event in events if event["event"] == "card" for step in event["steps"]]
    news = [event for event in events if event["event"] != "card"]
    if isinstance(pending.action, Play) and not pending.outcome:
        news.append(announced_move(str(evening.game.player), pending.action.move))
    return [*news, pending.event(steps, pending.outcome)]


def round_log(evening: Evening, you: str | None) -> list[Sentence]:
    """The log of the round, with the oldest line first."""
    if not evening.dealt:
        return []
    rules = evening.rounds[-1].log.start["rules"]
    # The end says that the round is stopped, so the stop gives only the turn that it dropped.
    lines = (log_line(e, rules, you, full=e["event"] != "stop") for e in _logged(evening))
    return [line for line in lines if line]


def _logged(evening: Evening) -> Iterator[Event]:
    """The start counts if a rule did something there. Sips can still be booked after the end."""
    over = False
    for event in evening.log:
        if event["event"] != "start" or event["at_start"]:
            yield event
        if event["next"] is None and not over:
            over = True
            yield evening.standings()
