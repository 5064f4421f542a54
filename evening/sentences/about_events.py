"""What every screen says about an event, in parts that a screen can style."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from squares.evening.events import (
    AboutRules,
    DrinkEvent,
    Event,
    FixEvent,
    MoveEvent,
    Settled,
    StartEvent,
    TableFacts,
    TakenBack,
    UndoEvent,
)
from squares.evening.sentences.bills import bills, settlement
from squares.evening.sentences.endings import dropped, ending
from squares.evening.sentences.parts import (
    Part,
    Sentence,
    Words,
    amount,
    joined,
    owed,
    player,
    sentence,
    with_cards,
)

if TYPE_CHECKING:
    from squares.evening.events import EarlyBill


def sentences_of(event: Event, rules: AboutRules, you: str | None = None) -> list[Sentence]:
    """`rules` are from the round's `start` event. The player `you` is spoken to."""
    said = list(_about(event, rules, you))
    match event["event"]:
        case "start" | "turn" | "decision" | "undo" | "fix" | "bot" | "drink" | "sober":
            said += _at_stake(event, rules, you)
    return said


def _about(event: Event, rules: AboutRules, you: str | None) -> Iterator[Sentence]:
    match event["event"]:
        case "start":
            yield sentence("title", _title(event))
            yield from settlement(event["at_start"], rules, you)
        case "back":
            yield sentence("title", _title(event))
            yield sentence("news", f"Round {event['round'] + 1} is taken back.")
        case "turn" | "decision":
            yield from _move_and_bill(event, rules, you)
        case "drink":
            yield from bills(event, rules, you)
        case "sober":
            s = "" if event["player"] == you else "s"
            words = (
                f" stop{s} drinking, and still score{s}."
                if event["on"]
                else f" drink{s} from here on."
            )
            yield sentence("news", player(event["player"], you), words)
        case "undo":
            yield from _undo(event, rules, you)
        case "fix":
            yield from _fix(event, rules, you)
        case "join" | "leave":
            verb = event["event"] + ("" if event["player"] == you else "s")
            yield sentence("news", player(event["player"], you), f" {verb} the game.")
        case "bot":
            who = "a bot" if event["bot"] else "a person"
            yield sentence(
                "news", f"From here on {who} plays for ", player(event["player"], you), "."
            )
        case "next_rules":
            yield sentence("news", f"The rules of the next round: {event['rules']['name']}.")
        case "end":
            yield from ending(event, rules, you)
        case "stop" if event["unsettled"]:
            yield dropped(event["unsettled"], rules, you)
        case "card":
            yield from (sentence("bill", line) for line in event["told"])
            yield from (sentence("instruction", with_cards(line)) for line in event["lines"])
        case "note":
            yield from (sentence("news", line) for line in event["lines"])


def log_line(
    event: Event, rules: AboutRules, you: str | None = None, *, full: bool = False
) -> Sentence | None:
    """An event in one line, or None if it is nothing to look back on.

    Only a `full` line has the reasons of a bill, the cards that were removed, and a stop.
    """
    if event["event"] == "turn" or event["event"] == "decision":
        move = event.copy()
        move["told"], move["counted"] = False, []
        said = [*_move_and_bill(move, rules, you, short=not full)]
    else:
        said = [each for each in _about(event, rules, you) if each.role != "instruction"]
    if said[1:] and said[0].role == "title":
        said[0] = sentence("title", said[0].parts, ".")
    if full and event["event"] == "stop":
        said.insert(0, sentence("ending", "The round is stopped."))
    words = [part for each in said for part in (Part("text", " "), *each.parts)]
    return Sentence(said[0].role, tuple(words[1:])) if said else None


def early_bill(outcome: "EarlyBill", rules: AboutRules, you: str | None = None) -> list[Sentence]:
    """With real cards, what a move came to before its cards are cleared away."""
    said = list(settlement(outcome, rules, you))
    if outcome["correct"] is None:
        return said
    verdict = Part("right", "right!") if outcome["correct"] else Part("wrong", "wrong.")
    return [sentence("move", player(outcome["player"], you), " guessed ", verdict), *said]


def recap(moves: Sequence[Settled | DrinkEvent], rules: AboutRules) -> list[Sentence]:
    """The sips of moves that have left the screen, and the last things that they said."""
    sips: Counter[str] = Counter()
    for event in moves:
        sips.update(event["sips"])
    drunk = [[player(name), " ", amount(n, rules)] for name, n in sips.items()]
    turns = (event for event in moves if "says" in event)
    said = [f" {line}" for event in turns for line in (*event["announced"], *event["says"])][-2:]
    words: list[Words] = [[" ", joined(drunk), "."] if drunk else "", said]
    return [sentence("aside", "Before that:", words)] if drunk or said else []


def _title(event: StartEvent) -> str:
    return event["rules"]["name"] + (f", round {event['round']}" if event["round"] > 1 else "")


def _move_and_bill(
    event: MoveEvent, rules: AboutRules, you: str | None, *, short: bool = False
) -> Iterator[Sentence]:
    yield sentence("move", _move(event, you))
    yield from settlement(event, rules, you, short=short)
    yield from () if short else _cards_moved(event)
    if out := event["went_out"]:
        verb = "is" if len(out) == 1 and out != [you] else "are"
        news = sentence("says", joined([player(name, you) for name in out]), f" {verb} out.")
        if not any(line.endswith(f" {news.text}") for line in event["announced"]):
            yield news


def _move(event: MoveEvent, you: str | None) -> Words:
    who = player(event["player"], you)
    if event["event"] == "decision":
        drawn = joined([Part("card", card) for card in event["drawn"]])
        if does := event["does"]:
            # A variant words this in the third person, so nobody is spoken to.
            return [
                player(event["player"]),
                f" {does}",
                [" and draws ", drawn] if drawn else "",
                ".",
            ]
        return [who, f" chose {event['choice']}", [" and drew ", drawn] if drawn else "", "."]
    return [
        who,
        f" said {event['guess']} at {event['cell']} and turned ",
        Part("card", event["card"]),
        ", a tie: " if event["tie"] else ": ",
        Part("right", "right!") if event["correct"] else Part("wrong", "wrong."),
    ]


def _at_stake(event: TableFacts, rules: AboutRules, you: str | None) -> Iterator[Sentence]:
    if (stake := event["at_stake"]) and stake["sips"]:
        yield sentence("stake", "At stake: ", owed(stake["sips"], rules, you), ".")
        if stake["counted"]:
            yield sentence("cards", f"Counted: {' '.join(stake['counted'])}.")


def _cards_moved(event: MoveEvent) -> Iterator[Sentence]:
    counted, removed = " ".join(event["counted"]), " ".join(event["removed"])
    if counted and counted == removed:
        news = [f"Counted and removed: {counted}."]
    else:
        news = [counted and f"Counted: {counted}.", removed and f"Removed: {removed}."]
    if event["shuffled"]:
        news.append("Reshuffled.")
    if any(news):
        yield sentence("cards", " ".join(filter(None, news)))


def _undo(event: UndoEvent, rules: AboutRules, you: str | None) -> Iterator[Sentence]:
    def taken(move: TakenBack) -> Words:
        sips = owed(move["sips"], rules, you)
        if move.get("booked"):
            return (
                ["the booking of ", sips]
                if sips
                else ["the booking for ", player(move["player"], you)]
            )
        return [
            f"{move['move']} by ",
            player(move["player"], you),
            [" (", sips, ")"] if sips else "",
        ]

    moves: Sequence[Words] = [taken(move) for move in event["taken_back"]] or [
        "the stop" if move == "end" else move for move in event["undone"]
    ]
    yield sentence("news", "Taken back: ", joined(moves) or "what was not finished", ".")
    yield from (sentence("instruction", with_cards(line)) for line in event["lines"])


def _fix(event: FixEvent, rules: AboutRules, you: str | None) -> Iterator[Sentence]:
    card, was = Part("card", event["card"]), Part("card", event["was"])
    if event["swapped"]:
        yield sentence("news", was, " and ", card, " change places.")
    else:
        which = event["cell"] or "The discarded card"
        yield sentence("news", f"{which} is ", card, ", and not ", was, ".")
    for name, change in event["changed"].items():
        verb, more = "have" if name == you else "has", "more" if change > 0 else "fewer"
        now = f" {more}: {event['totals'][name]} in all."
        yield sentence("bill", player(name, you), f" {verb} ", amount(abs(change), rules), now)
    if not event["changed"]:
        yield sentence("aside", f"Nobody's {rules['unit']} change.")
