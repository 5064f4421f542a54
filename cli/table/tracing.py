"""The flag --trace: the answers of the variants, in words."""

from collections.abc import Callable, Mapping

from squares.core import (
    AddTo,
    Cap,
    Deal,
    Decision,
    Discard,
    Fired,
    GiveRole,
    Mate,
    Out,
    Owes,
    Penalty,
    Question,
    Reveal,
    Reverse,
    Say,
    Score,
    SetTo,
    Shuffle,
    Sips,
    Skip,
    Verdict,
)
from squares.evening import Event
from squares.evening.sentences import is_a_move
from squares.lab.rulings import trace


def traced(act: Callable[[], list[Event]]) -> list[Event]:
    """The events of an action. The event of a move gains a trace of which variant decided what."""
    with trace() as rulings:
        events = act()
    if events and is_a_move(move := events[0]):
        move["trace"] = [
            {"variant": variant, "hook": hook, "answer": _in_words(answer)}
            for variant, hook, answer in rulings
            if hook not in ("plan", "sober", "status", "abilities") and answer != ()
        ]
    return events


def _in_words(answer: object) -> str:
    match answer:
        case Verdict(correct, tie):
            return ("right" if correct else "wrong") + (", a tie" if tie else "")
        case Penalty(amount, reason):
            return f"{amount} ({reason})"
        case (
            Sips(player, amount, reason)
            | Cap(player, amount, reason)
            | Owes(player, amount, reason)
        ):
            return f"{player} {amount} ({reason})"
        case Score(player, amount, reason):
            return f"{player} {amount:+} to the score ({reason})"
        case AddTo(counter, amount, player):
            return f"{counter} {amount:+}" + (f" for {player}" if player else "")
        case SetTo(counter, value, player):
            return f"{counter} = {value}" + (f" for {player}" if player else "")
        case GiveRole(role, players):
            return f"{role}: {', '.join(players) or 'nobody'}"
        case Out(player):
            return f"{player} is out"
        case Mate(player, other):
            return f"{player} and {other} are mates"
        case Say(words):
            return f'"{words}"'
        case Fired(name):
            return f"the rule {name}"
        case Decision(prompt, choices):
            return f"{prompt} {', '.join(choice.name for choice in choices)}"
        case Question(name):
            return name
        case Deal(cells) | Discard(cells) | Reveal(cells):
            return f"{type(answer).__name__.lower()} {' '.join(cells)}"
        case Shuffle() | Reverse() | Skip():
            return type(answer).__name__.lower()
        case Mapping():
            return ", ".join(f"{key} {_in_words(value)}" for key, value in answer.items())
        case tuple():
            return "; ".join(map(_in_words, answer))
    return str(answer)
