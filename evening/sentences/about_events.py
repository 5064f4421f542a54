"""What every screen says about an event, in parts that a screen can style.

A turn is told in one order: the card and the verdict, what the rules say, and who drinks.
"""

from collections.abc import Iterator
from functools import partial
from pathlib import PureWindowsPath
from typing import TypeGuard

from squares.evening.events import (
    AboutRules,
    DecisionEvent,
    Event,
    FixEvent,
    MoveEvent,
    NextRulesEvent,
    NextUndo,
    PersonEvent,
    StartEvent,
    TableEvent,
    TableFacts,
    TakenBack,
    UndoEvent,
)
from squares.evening.sentences.bills import bill_in, charges, is_plain, says, settlement, sums
from squares.evening.sentences.endings import dropped, ending
from squares.evening.sentences.parts import (
    Part,
    Sentence,
    Words,
    amount,
    in_one_line,
    joined,
    owed,
    people,
    player,
    sentence,
    verb,
    verdict,
)
from squares.evening.sentences.real_cards import early_bill, instructions


def sentences_of(event: Event, rules: AboutRules, you: str | None = None) -> list[Sentence]:
    """`rules` are from the round's `start` event. The player `you` is spoken to."""
    said = list(told(event, rules, you, reason=True))
    if has_a_table(event) and event["event"] not in ("join", "leave", "stop"):
        said += at_stake(event, rules, you)
    return said


def has_a_table(event: Event) -> TypeGuard[TableEvent]:
    return "board" in event


def told(
    event: Event, rules: AboutRules, you: str | None, *, reason: bool = False
) -> Iterator[Sentence]:
    """With `reason`, the bill of a plain miss or a booking says what it is for."""
    match event["event"]:
        case "start":
            yield title(event)
            yield from settlement(event["at_start"], rules, you)
        case "back":
            yield title(event)
            yield sentence("news", f"Round {event['round'] + 1} is taken back.")
        case "turn" | "decision":
            yield from _move(event, rules, you, reason)
        case "drink":
            if not (reason and is_plain(event)):
                cause = f": {event['reason'].rstrip('.')}" if event["reason"] else ""
                yield sentence("move", "Booked for ", player(event["player"], you), cause, ".")
            yield from says(event)
            yield from charges(event, rules, you, reason=reason)
        case "use":
            who, target = event["player"], event["target"]
            on: Words = [" on ", _whom(target, who, you)] if target else ""
            uses = verb([who], you, "uses", "use")
            yield sentence("move", player(who, you), uses, event["name"], on, ".")
            yield from settlement(event, rules, you)
        case "undo":
            yield from _undo(event, rules, you)
        case "fix":
            yield from _fix(event, rules, you)
        case "next_rules":
            yield sentence("news", f"The rules of the next round: {name_of(event['rules'])}.")
            yield from before_the_deal(event)
        case "end":
            yield from ending(event, rules, you)
        case "stop" if event["unsettled"]:
            yield dropped(event["unsettled"], rules, you)
        case "card":
            if outcome := event["outcome"]:
                yield from early_bill(outcome, rules, you, reason=reason)
            yield from instructions(event["steps"])
        case "note":
            yield from (sentence("news", line) for line in event["lines"])
        case "join" | "leave" | "sober" | "limit":
            yield sentence(
                "news", player(event["player"], you), _about_a_person(event, rules, you), "."
            )
        case "bot":
            plays = f"From here on {'a bot' if event['bot'] else 'a person'} plays for "
            yield sentence("news", plays, player(event["player"], you), ".")
        case "law":
            yield sentence("news", f"A new law: {event['text']}")
        case "repeal":
            yield sentence("news", f"This law no longer holds: {event['text']}")


def _about_a_person(event: PersonEvent, rules: AboutRules, you: str | None) -> Words:
    """The words after their name."""
    does = partial(verb, [event["player"]], you)
    match event["event"]:
        case "join":
            return [does("joins", "join"), "the game", _how_late(event)]
        case "leave":
            return [does("leaves", "leave"), "the game"]
        case "sober" if event["on"]:
            scores = "score" if event["player"] == you else "scores"
            return [does("stays", "stay"), "sober from here on, and still ", scores]
        case "sober":
            return [does("is", "are"), "no longer staying sober"]
        case "limit":
            if (limit := event["limit"]) is None:
                return [does("has", "have"), "no personal limit"]
            return [does("has", "have"), "a limit of ", amount(limit, rules), " for the evening"]


def _how_late(event: PersonEvent) -> str:
    """Whether a newcomer can still win. Rules that deal again may yet give them a turn."""
    players, name, to_move = event["players"], event["player"], event["next"]
    if to_move is None:
        return ""
    if name in event["missed"]:
        return ", too late to win this round"
    still_in = [each for each in players[:: event["direction"]] if each not in event["out"]]
    if name not in still_in or to_move not in still_in:
        return ""
    turns_before = (still_in.index(name) - still_in.index(to_move)) % len(still_in)
    face_down = sum(card is None for card in event["board"].values())
    return ", probably too late to have a turn and win" if face_down <= turns_before else ""


def log_line(
    event: Event, rules: AboutRules, you: str | None = None, *, full: bool = False
) -> Sentence | None:
    """An event in one line, or None if it is nothing to look back on.

    Only a `full` line has the sum behind a bill, the cells that it counted, and a stop.
    """
    if event["event"] == "turn" or event["event"] == "decision":
        said = [*_played(event, rules, you), *_outcome(event, rules, you, full)]
    else:
        said = [*told(event, rules, you, reason=full)]
    said = [each for each in said if each.role not in ("instruction", "layout")]
    if event["event"] == "start" or event["event"] == "back":
        said[0] = sentence("title", title(event).parts, "." if said[1:] else "")
    if full and event["event"] == "stop":
        said.insert(0, sentence("ending", "The round is stopped."))
    if full and (bill := bill_in(event)):
        said += why(event, you, with_sums=not (_gives_its_reason(event) and is_plain(bill)))
    return in_one_line(said[0].role, said) if said else None


def why(event: Event, you: str | None = None, *, with_sums: bool = True) -> Iterator[Sentence]:
    """The sum behind an event's bill, and the cells that its move counted and removed."""
    if with_sums:
        yield from sums(bill_in(event), you)
    if event["event"] == "turn" or event["event"] == "decision":
        for label, cells in (("Counted", event["counted"]), ("Removed", event["removed"])):
            if cells:
                yield sentence("cards", f"{label}: {' '.join(cells)}.")


def title(event: StartEvent) -> Sentence:
    number = f", round {event['round']}" if event["round"] > 1 else ""
    return sentence("title", name_of(event["rules"]), number)


def name_of(rules: AboutRules) -> str:
    """Rules with no name of their own are named after their variants, which is no heading."""
    if rules["name"] != ", ".join(rules["variants"]):
        return rules["name"]
    file = PureWindowsPath(rules["source"])  # It takes either kind of slash.
    return file.stem if file.suffix else "House rules"


def at_stake(table: TableFacts, rules: AboutRules, you: str | None) -> list[Sentence]:
    if (stake := table["at_stake"]) and stake["sips"]:
        return [sentence("stake", "At stake: ", owed(stake["sips"], rules, you), ".")]
    return []


# Moves


def _move(event: MoveEvent, rules: AboutRules, you: str | None, reason: bool) -> Iterator[Sentence]:
    if not (event["event"] == "decision" and event["settled"] and _the_bill_tells(event)):
        yield from _played(event, rules, you)
    if not event.get("told"):
        yield from _outcome(event, rules, you, reason)
    elif event["sips"]:
        # With real cards it was read out before the cards were cleared, and nobody drinks twice.
        yield sentence("aside", "As was said: ", next(charges(event, rules, you)).parts)
    # A rule that deals cards again says so itself.
    if (count := len(event["removed"])) and not event["spoken"]:
        cards = "The card is" if count == 1 else f"The {count} cards are"
        yield sentence("cards", f"{cards} cleared away.")
    if event["shuffled"]:
        yield sentence("cards", "The deck is reshuffled.")


def _the_bill_tells(event: DecisionEvent) -> bool:
    """Whether the choice only picked someone for sips, and the bill leaves no doubt about whom."""
    billed, target = {*event["sips"], *event["spared"]}, event["target"]
    is_share = event["amount"] is not None
    clear = target in billed and (is_share or billed <= {target, event["player"]})
    return bool(event["gives"]) and clear and not event["drawn"]


def _played(event: MoveEvent, rules: AboutRules, you: str | None) -> Iterator[Sentence]:
    if event["event"] == "turn":
        who, card = player(event["player"], you), Part("card", event["card"])
        said = f" said {event['guess']} at {event['cell']} and turned "
        tie = ", a tie: " if event["tie"] else ": "
        yield sentence("move", who, said, card, tie, verdict(event["correct"]))
    else:
        yield sentence("move", _chosen(event, rules, you), ".")


def _chosen(event: DecisionEvent, rules: AboutRules, you: str | None) -> Words:
    name, target, gives = event["player"], event["target"], event["gives"]
    drawn = joined([Part("card", card) for card in event["drawn"]])
    if target and gives and not drawn:
        part = None if event["settled"] else event["amount"]
        share: Words = [" for ", amount(part, rules)] if part else ""
        picks = verb([name], you, "picks", "pick")
        return [player(name, you), picks, _whom(target, name, you), share]
    if event["does"] and not (gives and {*event["dry"]}.issuperset(gives)):
        # A variant words this in the third person, so nobody is spoken to.
        return [player(name), f" {event['does']}", [" and draws ", drawn] if drawn else ""]
    return [player(name, you), f" chose {event['choice']}", [" and drew ", drawn] if drawn else ""]


def _whom(target: str, by: str, you: str | None) -> Words:
    if target != by:
        return player(target, you)
    return "yourself" if target == you else "themselves"


def _outcome(
    event: MoveEvent, rules: AboutRules, you: str | None, reason: bool
) -> Iterator[Sentence]:
    at_once = event["choice_said"] if event["event"] == "decision" else []
    yield from says(event, event["dry"], at_once)
    if out := event["went_out"]:
        yield sentence("says", people(out, you), verb(out, you, "is", "are"), "out.")
    yield from charges(event, rules, you, reason=reason and _gives_its_reason(event))


def _gives_its_reason(event: Event) -> bool:
    """A miss and a booking do, if their bill has one line."""
    return event["event"] == "drink" or (event["event"] == "turn" and not event["correct"])


# Corrections, and other rules


def _undo(event: UndoEvent, rules: AboutRules, you: str | None) -> Iterator[Sentence]:
    moves = [_taken_back(move, rules, you) for move in event["taken_back"]] or [
        "the stop" if move == "end" else move for move in event["undone"]
    ]
    yield sentence("news", "Taken back: ", joined(moves) or "what was not finished", ".")
    yield from instructions(event["steps"])


def about_undo(undo: NextUndo, rules: AboutRules, you: str | None) -> Sentence:
    """What an undo would take back."""
    what: dict[str, Words] = {
        "moves": joined([_taken_back(move, rules, you) for move in undo["taken_back"]]),
        "round": "the new round",
        "card": Part("card", undo["card"] or ""),
        "unfinished": "what is not finished",
    }
    return sentence("news", "Take back ", what[undo["what"]])


def _taken_back(move: TakenBack, rules: AboutRules, you: str | None) -> Words:
    who, sips = player(move["player"], you), owed(move["sips"], rules, you)
    if move.get("stop"):
        return "the stop"
    if move.get("booked"):
        return ["the booking of ", sips] if sips else ["the booking for ", who]
    picked = move.get("picked")
    return [
        ["the pick of ", player(picked, you)] if picked else move["move"],
        "" if move.get("used") else [" by ", who],
        [" (", sips, ")"] if sips else "",
    ]


def _fix(event: FixEvent, rules: AboutRules, you: str | None) -> Iterator[Sentence]:
    card, was = Part("card", event["card"]), Part("card", event["was"])
    if event["swapped"]:
        yield sentence("news", was, " and ", card, " change places.")
    else:
        which = event["cell"] or "The discarded card"
        yield sentence("news", f"{which} is ", card, ", and not ", was, ".")
    for name, change in event["changed"].items():
        now = f" {'more' if change > 0 else 'fewer'}: {event['totals'][name]} in all."
        has = verb([name], you, "has", "have")
        yield sentence("news", player(name, you), has, amount(abs(change), rules), now)
    if not event["changed"]:
        yield sentence("aside", f"Nobody's {rules['unit']} change.")


def before_the_deal(event: NextRulesEvent) -> list[Sentence]:
    """What the table must know about new rules before they are dealt."""
    unit, old, limit = event["rules"]["unit"], event["old_unit"], event["dropped_limit"]
    lines = []
    if old:
        lines.append(f"The new rules count in {unit}, which are added up apart from the {old}.")
    if limit is not None:
        lines.append(f"The new rules drop the limit of {limit} for the evening.")
    return [sentence("warning", line) for line in lines]
