"""The words that can be typed at the table besides a move, and the actions that they stand for."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from squares.core import Card, Cell, MoveError, SquaresError, Unit, match_name
from squares.core.engine import read_move
from squares.evening import (
    Action,
    Drink,
    Evening,
    Fix,
    Join,
    Law,
    Leave,
    Limit,
    Repeal,
    Retype,
    Sober,
)

YES = ("yes", "y", "ja", "j")
NO = ("no", "n", "nee")

_HELP = """\
A move is an open cell and a guess, in either order: "{move}".
A guess can be cut short, and a cell alone gets its question asked.
The moves under "At any time" can be typed on anyone's turn.
  odds          the chance of each guess, and what it may cost
  why           the sums behind the latest bills
  undo          take back the last move
  board         show the table again
  score         the standings
  rules         the rules in force
{actions}
  stop          end this round, and see who won
  quit          stop for now, and show the totals"""
_REAL_CARDS_HELP = 'The card may follow the move on the same line: "{move} 9S".'


def _drink(line: str, evening: Evening) -> Drink:
    """`North 2`, `North 2 swearing`, `North 2 sips for swearing` or `North 2 law 1`."""
    words, names, unit = line.split(), evening.people, _unit(evening)
    numbers = [at for at, word in enumerate(words) if at and word.isdecimal()]
    if not numbers:
        raise SquaresError(
            f'Name one person and a number of {unit}, then a reason if you like: "drink North 2".'
        )
    # A name may end in a number, as in "Player 2 3".
    at = max((at for at in numbers if match_name(" ".join(words[:at]), names)), default=numbers[0])
    amount, reason = int(words[at]), words[at + 1 :]
    for filler in (unit.of(amount).split()[1:], ["for"]):
        if [word.lower() for word in reason[: len(filler)]] == filler:
            del reason[: len(filler)]
    laws = {f"law {number}": law for number, law in enumerate(evening.laws, 1)}
    why = " ".join(reason)
    if re.fullmatch(r"law \d+", why.lower()) and why.lower() not in laws:
        raise SquaresError(f"there is no {why.lower()}. Nothing is booked.")
    return Drink(" ".join(words[:at]), amount, laws.get(why.lower(), why))


def _sober(line: str, evening: Evening) -> Sober:
    """`North`, or `North no`."""
    if not line:
        raise SquaresError('Name one person: "sober North", or "sober North no" to end it.')
    *name, last = line.split()
    if name and last.lower() in (*YES, *NO) and not match_name(line, evening.people):
        return Sober(" ".join(name), last.lower() in YES)
    return Sober(line)


def _limit(line: str, evening: Evening) -> Limit:
    """`North 10`, `North 10 sips`, or `North no`."""
    words, unit = line.split(), _unit(evening)
    if words[2:] and words[-1].casefold() in (unit.casefold(), unit.of(1).split()[-1].casefold()):
        del words[-1]
    *name, last = words or [""]
    if not name or not (last.isdecimal() or last.lower() in NO):
        raise SquaresError(
            f'Name one person and the most {unit} for their evening: "limit North 10". '
            '"limit North no" lifts the limit.'
        )
    return Limit(" ".join(name), int(last) if last.isdecimal() else None)


def _law(line: str, _: Evening) -> Law:
    if not line:
        raise SquaresError('Write the law out: "law No first names". "repeal 1" removes law 1.')
    return Law(line)


def _repeal(line: str, _: Evening) -> Repeal:
    """A law's text, or its number."""
    if not line:
        raise SquaresError('Give the number of the law, as it stands by the board: "repeal 1".')
    number = line.lower().removeprefix("law").strip()
    return Repeal(int(number) if number.isdecimal() else line)


def _one_name(word: str, line: str) -> str:
    if not line or "," in line:
        raise SquaresError(f'Name one person: "{word} West".')
    return line


def _fix(line: str, _: Evening) -> Fix | Retype:
    """A cell, or the card as it was typed, and then the real card."""
    first, *rest = line.split() or [""]
    if not rest:
        raise SquaresError(
            'Name the cell and the card that really lies there: "fix A1 3H". '
            'Or name the card as it was typed, and the real one: "fix 3D 3H".'
        )
    was, cards = split_card(line)
    try:
        Cell.read(first)
    except SquaresError:
        if was and cards:
            return Retype(Card.read(was), cards[0])
    return Fix(first, " ".join(rest))


class ActionWord(NamedTuple):
    """`read` makes the action from the rest of the line. The other two are its line in the help."""

    read: Callable[[str, Evening], Action]
    usage: str
    does: str


_ACTIONS = {
    "drink": ActionWord(
        _drink, "NAME 2", "book {unit} for what only the table can see; a reason may follow"
    ),
    "sober": ActionWord(_sober, "NAME", 'let someone stop drinking; "sober NAME no" ends that'),
    "limit": ActionWord(
        _limit, "NAME 9", 'limit someone for the evening; "limit NAME no" lifts it'
    ),
    "law": ActionWord(_law, "TEXT", 'pin a law by the board; "drink NAME 1 law 1" books a breach'),
    "repeal": ActionWord(_repeal, "1", "remove that law"),
    "join": ActionWord(lambda line, _: Join(_one_name("join", line)), "NAME", "seat someone new"),
    "leave": ActionWord(lambda line, _: Leave(_one_name("leave", line)), "NAME", "let someone go"),
    "fix": ActionWord(_fix, "A1 3H", 'correct a mistyped card; "fix 3D 3H" names it as typed'),
}


def _actions(evening: Evening) -> dict[str, ActionWord]:
    return {word: each for word, each in _ACTIONS.items() if word != "fix" or evening.real_cards}


def read_action(word: str, rest: str, evening: Evening) -> Action | None:
    """The action that starts with this word, if there is one."""
    known = _actions(evening).get(word)
    return known.read(rest, evening) if known else None


def help_lines(evening: Evening) -> list[str]:
    guessing = evening.dealt and evening.game.position.questions
    move = evening.game.moves[0] if guessing else "B1 higher"
    actions = "\n".join(
        f"  {f'{word} {each.usage}':14}{each.does.format(unit=_unit(evening))}"
        for word, each in _actions(evening).items()
    )
    text = f"{_HELP}\n{_REAL_CARDS_HELP}" if evening.real_cards else _HELP
    return text.format(move=move, actions=actions).splitlines()


def means_a_move(line: str, evening: Evening) -> bool:
    """Whether a line that starts like a command is one of a variant's choices or guesses."""
    if evening.pending:
        return False
    position, spellings = evening.game.position, list[str]()
    for offer in position.offers.values():
        spellings += [offer.choice.name, *offer.choice.spellings]
    for question in position.questions.values():
        spellings += [*question.guesses, *question.spellings]
    if not any(each.casefold().startswith(line.split()[0].lower()) for each in spellings):
        return False
    move = split_card(line)[0] if evening.real_cards else line
    try:
        return len(move.split()) == 1 or bool(read_move(position, move))
    except MoveError:
        return False


def split_card(line: str) -> tuple[str, list[Card]]:
    """Split `B1 higher 10 hearts` into a move and its card. A line need not end in a card."""
    words = line.split()
    for length in (3, 2, 1):
        with suppress(SquaresError):
            return " ".join(words[:-length]), [Card.read(" ".join(words[-length:]))]
    return line, []


def _unit(evening: Evening) -> Unit:
    return evening.rules_in_force.unit
