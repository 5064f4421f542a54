"""Checks on what a hook returns. Each gives the answer in its plain form, or raises."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Set
from types import MappingProxyType
from typing import Any, TypeVar

from squares.core.answers import Choice, Decision, Penalty, Question, Shuffle, Sips, Step, Verdict
from squares.core.board import CELL, MAX_SIDE, Board, Cell
from squares.core.cards import Card
from squares.core.table import Table

T = TypeVar("T")

MAX_AMOUNT = 1_000_000_000


class NonsenseError(Exception):
    """An answer that the game cannot use. The message goes on from "it returned"."""


def _a(kind: type[T], answer: object) -> T:
    if not isinstance(answer, kind):
        raise NonsenseError(f"{answer!r:.80} where a {kind.__name__} is expected")
    return answer


def _many(answer: Any) -> tuple[Any, ...]:
    if type(answer) in (list, tuple):
        return tuple(answer)
    if isinstance(answer, str | Sips | Decision | Choice) or not isinstance(answer, Iterable):
        raise NonsenseError(f"{answer!r:.80} where a list is expected")
    return tuple(answer)


def _amount(answer: object) -> int:
    if type(answer) is not int or answer < 0:
        raise NonsenseError(f"{answer!r:.80} where a whole number, 0 or more, is expected")
    if answer > MAX_AMOUNT:
        raise NonsenseError(f"a number above {MAX_AMOUNT:,}")
    return answer


def _cells(answer: object, among: Collection[Cell], what: str) -> tuple[Cell, ...]:
    cells = _many(answer)
    wanted = set(cells)
    found = tuple(filter(wanted.__contains__, among))
    if len(found) < len(wanted):
        stray = next(cell for cell in cells if cell not in found)
        raise NonsenseError(f"the cell {stray!r}, which is not {what}")
    return found


def _player(answer: object, table: Table) -> str:
    if answer not in table.players:
        raise NonsenseError(f"the player {answer!r:.80}, who is not playing")
    return str(answer)


def _board(answer: object, _: object) -> Board:
    board = _a(Board, answer)
    if not board.cells:
        raise NonsenseError("a board with no cells")
    for cell in board.cells:
        if not re.fullmatch(CELL, cell):
            raise NonsenseError(f"the cell {cell!r}, which is not from A1 to Z{MAX_SIDE}")
    _cells(board.face_up, board.cells, "on the board")
    return board


def _deck(answer: object, _: object) -> tuple[Card, ...]:
    cards = tuple(Card(_a(str, card)) for card in _many(answer))
    for place, card in enumerate(cards):
        if not re.fullmatch(r"(\d{1,2}|[A-SU-Z])[CDHS]", card):
            raise NonsenseError(f"{card!r}, which is not a rank and a suit such as '10H'")
        if card in cards[:place]:
            raise NonsenseError(f"a deck that has the card {card} twice")
    return cards


def _questions(answer: Any, table: Table) -> Mapping[Cell, Question]:
    if type(answer) is not MappingProxyType:
        _a(dict, answer)
    questions = {cell: answer[cell] for cell in table.face_down if cell in answer}
    if len(questions) < len(answer):
        _cells(answer, table.face_down, "face-down")
    for question in questions.values():
        if not isinstance(question, Question):
            _a(Question, question)
    return MappingProxyType(questions)


def _verdict(answer: object, _: Table) -> Verdict:
    verdict = _a(Verdict, answer)
    if type(verdict.correct) is not bool or type(verdict.tie) is not bool:
        raise NonsenseError(f"{verdict!r:.80} where True or False is expected")
    return verdict


def _penalty(answer: object, table: Table) -> Penalty:
    amount, reason, cells = _a(Penalty, answer)
    cells = _cells(cells, table.setup.board.cells, "on the board") if cells else ()
    return Penalty(_amount(amount), _a(str, reason), cells)


def _sips(answer: object, table: Table) -> tuple[Sips, ...]:
    return tuple(
        Sips(_player(player, table), _amount(amount), _a(str, reason))
        for player, amount, reason in (_a(Sips, sips) for sips in _many(answer))
    )


def _lines(answer: object, _: object) -> tuple[str, ...]:
    return tuple(_a(str, line) for line in _many(answer))


def _choice(answer: object, table: Table) -> Choice:
    name, spellings, draws, sips, ends_turn, steps = _a(Choice, answer)
    if not _a(str, name).strip():
        raise NonsenseError("a choice with no name")
    spellings, sips, steps = _lines(spellings, table), _sips(sips, table), _steps(steps, table)
    return Choice(name, spellings, _amount(draws), sips, ends_turn, steps)


def _decisions(answer: object, table: Table) -> tuple[Decision, ...]:
    decisions: list[Decision] = []
    for each in _many(answer):
        prompt, choices, optional, player, name = _a(Decision, each)
        choices = tuple(_choice(choice, table) for choice in _many(choices))
        if not choices or len({choice.name for choice in choices}) < len(choices):
            raise NonsenseError("a decision without a list of different choices")
        if any(name == other.name for other in decisions):
            raise NonsenseError("two decisions that have no names of their own")
        player = table.turn.player if player is None else _player(player, table)
        if optional and player != table.turn.player:
            raise NonsenseError("an optional decision for a player whose turn it is not")
        decisions.append(Decision(_a(str, prompt), choices, optional, player, name))
    return tuple(decisions)


def _steps(answer: object, table: Table) -> tuple[Step, ...]:
    steps: list[Step] = []
    for step in _many(answer):
        if not isinstance(step, Step):
            raise NonsenseError(f"{step!r:.80} where Discard, Deal, Reveal or Shuffle is expected")
        if not isinstance(step, Shuffle):
            step = type(step)(_cells(step.cells, table.setup.board.cells, "on the board"))
        steps.append(step)
    return tuple(steps)


def frozen(memory: object) -> object:
    """Memory in a form that cannot change, so that undo and look-ahead can share it."""
    if memory is None:
        return None
    if isinstance(memory, dict | MappingProxyType):
        return MappingProxyType({key: frozen(value) for key, value in memory.items()})
    if type(memory) in (list, tuple):
        return tuple(frozen(value) for value in _many(memory))
    if isinstance(memory, Set):
        return frozenset(memory)
    try:
        hash(memory)
    except TypeError:
        raise NonsenseError(f"the memory {memory!r:.80}, which is not immutable") from None
    return memory


def _nothing(answer: object, _: object) -> None:
    raise NonsenseError(f"{answer!r:.80} where None is expected; raise RuleError to refuse")


# The second argument is the table; before a game it is the board, if the hook has one.
CHECKS: Mapping[str, Callable[[Any, Any], Any]] = {
    "board": _board,
    "adjust_board": _board,
    "neighbours": lambda answer, board: _cells(answer, board.cells, "on the board"),
    "deck": _deck,
    "card_value": lambda answer, _: _amount(answer),
    "check_setup": _nothing,
    "change_board": _steps,
    "check_players": _lines,
    "before_guess": _decisions,
    "questions": _questions,
    "judge": _verdict,
    "after_guess": _decisions,
    "remember": lambda answer, _: frozen(answer),
    "ending": lambda answer, _: _a(str, answer) or None,
    "next_player": _player,
    "status": _lines,
    "base_penalty": _penalty,
    "adjust_penalty": _penalty,
    "extra_sips": _sips,
    "cap_sips": _sips,
}
