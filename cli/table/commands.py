"""What can be typed at the table besides a move."""

from collections.abc import Callable

from squares.cli.flags import at_home
from squares.cli.table.by_hand import NO, YES, read_drink, read_fix, read_sober
from squares.cli.table.protocol import Screen
from squares.cli.table.typed import split_card
from squares.core import IllegalMoveError, MoveError, Rules, SquaresError
from squares.core.engine import read_move
from squares.evening import (
    AfterTurn,
    ChangeRules,
    Evening,
    Event,
    Join,
    Leave,
    NextRound,
    Stop,
    Undo,
)
from squares.lab.odds import hints

_HELP = """\
A move is an open cell and a guess, in either order: "{move}".
A guess can be cut short, and a cell alone gets its question asked.
  odds          the chance of each guess, and what it may cost
  undo          take back the last move
  board         show the table again
  score         the standings
  rules         the rules in force
  drink NAME 2  book {unit} for what only the table can see; a reason may follow
  sober NAME    let someone stop drinking; "sober NAME no" ends that
  join NAME     seat someone new
  leave NAME    let someone go
  stop          end this round, and see who won
  quit          stop for now, and show the totals"""
_REAL_CARDS_HELP = """\
  fix A1 3H     correct a card that was mistyped; "fix 3D 3H" names it as typed
The card may follow the move on the same line: "{move} 9S"."""


def run_command(
    line: str, evening: Evening, screen: Screen, load_rules: Callable[[str], Rules]
) -> list[Event] | None:
    """The events of a command, or None if the line is none. `quit` raises `EOFError`."""
    word, rest = [*line.split(maxsplit=1), ""][:2]
    over = not evening.pending and evening.game.over
    match word.lower(), rest:
        case "quit" | "exit", "":
            raise EOFError
        case "help" | "?", "":
            return [_help(evening)]
        case "undo", "":
            # A program gets one game, so it is not taken back into the round before.
            if evening.can_undo_round and not (screen.for_people or evening.real_cards):
                raise IllegalMoveError("There is no move to take back.")
            return evening.do(Undo())
        case "stop", "" if not _offered("stop", evening):
            return _stop(evening, screen)
        case "fix", _ if evening.real_cards and not _offered("fix", evening):
            return evening.do(read_fix(rest))
        case "drink", _ if not _means_a_move(line, evening):
            game = evening.game
            return evening.do(read_drink(rest, game.totals, game.rules.unit))
        case "sober", _ if not _means_a_move(line, evening):
            return evening.do(read_sober(rest, evening.game.totals))
        case _ if evening.pending:
            return None
        case answer, "" if over and answer in NO:
            raise EOFError
        case answer, "" if over and answer in YES:
            return evening.do(NextRound())
        case "rules", "":
            return [{"event": "rules", "lines": evening.game.rules.explain()}]
        case "rules", name if over:
            rules = load_rules(at_home(name.strip("'\"")))
            return [*evening.do(ChangeRules(rules)), *evening.do(NextRound())]
        case "rules", _ if not _offered("rules", evening):
            raise IllegalMoveError("Rules change between rounds. Type stop to end this one.")
        case "board", "":
            return evening.opening()
        case "score", "":
            score = evening.standings()
            score["event"], score["reason"] = "score", None
            return [score]
        case "odds", "":
            screen.show_odds(hints(evening.game.position))
            return []
        case "join" | "leave" as word, name:
            if not name or "," in name:
                raise SquaresError(f'Name one person: "{word} West".')
            change = Join(name) if word == "join" else Leave(name)
            # A program is refused in mid-turn, so that it gets no event at a later line.
            return evening.do(AfterTurn(change) if screen.for_people else change)
    return None


def _stop(evening: Evening, screen: Screen) -> list[Event]:
    """People are asked before a turn is lost. A program finds it in the event's `unsettled`."""
    if screen.for_people and (warning := evening.stop_warning()):
        screen.show({"event": "note", "lines": [warning.text]})
        if screen.ask("Stop all the same? (yes or no)").lower() not in YES:
            return [{"event": "note", "lines": ["The round goes on."]}]
    return evening.do(Stop())


def _offered(word: str, evening: Evening) -> bool:
    """Whether a variant has a choice or a guess that this word can mean."""
    if evening.pending:
        return False
    position, spellings = evening.game.position, list[str]()
    for offer in position.offers.values():
        spellings += [offer.choice.name, *offer.choice.spellings]
    for question in position.questions.values():
        spellings += [*question.guesses, *question.spellings]
    return any(each.casefold().startswith(word) for each in spellings)


def _means_a_move(line: str, evening: Evening) -> bool:
    """Whether a line that starts as a command does is one of a variant's choices or guesses."""
    move = split_card(line)[0] if evening.real_cards else line
    if not _offered(line.split()[0].lower(), evening):
        return False
    if len(move.split()) == 1:
        return True
    try:
        read_move(evening.game.position, move)
    except MoveError:
        return False
    return True


def _help(evening: Evening) -> Event:
    guessing = evening.dealt and evening.game.position.questions
    text = f"{_HELP}\n{_REAL_CARDS_HELP}" if evening.real_cards else _HELP
    example = evening.game.moves[0] if guessing else "B1 higher"
    unit = (evening.game.rules if evening.dealt else evening.rules).unit
    return {"event": "help", "lines": text.format(move=example, unit=unit).splitlines()}
