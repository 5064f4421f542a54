"""Reading a move as people type it."""

import re
from collections.abc import Collection, Iterable, Sequence

from squares.core.engine.position import Move, Position, open_abilities
from squares.core.errors import AmbiguousMoveError, IllegalMoveError, UnreadableMoveError
from squares.core.table import Cell, Question, Use
from squares.core.table.names import match_name, name_key
from squares.core.words import listed, quoted

MAX_LENGTH = 200
MOST_LISTED = 12
"""An error names at most so many moves."""

_CELL = re.compile(r"\b[a-z][0-9]{1,2}(?![0-9])")


class GuessNeededError(AmbiguousMoveError):
    """A cell alone was typed. The message asks its question."""

    cell: Cell


def read_move(position: Position, text: str) -> Move:
    """The one legal move that the text means."""
    if text in position.moves:
        return position.move(text)
    if position.player is None:
        raise IllegalMoveError("The game is over.")
    if len(text) > MAX_LENGTH:
        raise UnreadableMoveError(f"A move has at most {MAX_LENGTH} characters.")
    if choice := match_name(" ".join(text.split()), position.offers):
        return Move(choice)
    typed = _plain(text)
    about_an_ability = typed.partition(" ")[0] == "use" and position.rules.hooks.abilities
    if about_an_ability and (use := _use(position, text, typed)):
        return use
    amounts = [name for name, (_, _, it) in position.offers.items() if f"{it.amount}" == typed]
    if len(amounts) == 1 and typed.isdecimal():
        return Move(amounts[0])
    choices = _choices(position)
    cells = [Cell(name.upper()) for name in _CELL.findall(typed)]
    word = _plain(_CELL.sub(" ", typed)).strip(" -")
    fitting = _meant(typed, choices)
    if cells and position.questions and not fitting:
        return _guess(position, _target(position, cells), word)
    if not cells and typed not in dict(choices):
        fitting += [
            f"{cell} {guess}"
            for cell, question in position.questions.items()
            for guess in _meant(word, _words(question))
        ]
    if len(fitting) == 1:
        return position.move(fitting[0])
    if fitting:
        raise AmbiguousMoveError(f"{quoted(text)} is ambiguous: it fits {_some(fitting)}.")
    if cells or _is_guess(position, word):
        raise IllegalMoveError(f"{quoted(text)} is not allowed now. {_advice(position)}")
    raise UnreadableMoveError(f"Cannot read {quoted(text)} as a move. {_advice(position)}")


def _use(position: Position, text: str, typed: str) -> Move | None:
    """The use of an ability. The words "by NAME" can be left out if only one person has it."""
    moves, spellings = {}, []
    for author, ability in open_abilities(position.rules.hooks, position.table):
        targets: Sequence[str | None] = ability.targets or [None]
        for move, target in zip(ability.moves, targets, strict=True):
            moves[move] = Move(move, use=Use(author.variant, ability.name, ability.player, target))
            short = f"use {ability.name} on {target}" if target else f"use {ability.name}"
            spellings += [(_plain(move), move), (_plain(short), move)]
    if text in moves:
        return moves[text]
    if _meant(typed, _choices(position)):
        return None
    fitting = _meant(typed, spellings)
    if len(fitting) == 1:
        return moves[fitting[0]]
    if position.table.turn.begun:
        raise IllegalMoveError(f"{quoted(text)} is not allowed now. Wait until this turn is over.")
    if fitting:
        example = quoted(fitting[0])
        raise AmbiguousMoveError(
            f"{quoted(text)} is not complete. Say it in full, as in {example}."
        )
    raise IllegalMoveError(
        f"{quoted(text)} is not allowed now. {_about_abilities(position, typed)}"
    )


def _about_abilities(position: Position, typed: str) -> str:
    """Whom the named ability can be used on, or else who can use what."""
    for use in position.table.turn.used:
        if f"{typed} ".startswith(f"{_plain(f'use {use.name} by {use.player}')} "):
            return f"{use.player} has used {use.name} since the last turn."
    users: dict[str, list[str]] = {}
    for name, player, _, targets in position.abilities:
        if typed.startswith(_plain(f"use {name} by {player} on")):
            on_whom = f"on {_some(targets)}" if targets else "without naming anyone"
            return f"{player} can use {name} {on_whom}."
        users.setdefault(name, []).append(player)
    can = [f"{_some(players)} can use {name}." for name, players in users.items()]
    if not can:
        return "Nobody has anything to use until after the next turn."
    return f"{' '.join(can)} Type it as in {quoted(position.abilities[0].moves[0])}."


def _plain(text: str) -> str:
    return " ".join(re.sub("[,:;]", " ", name_key(text)).split()).rstrip(".!")


def _choices(position: Position) -> list[tuple[str, str]]:
    """Each spelling of each open choice, with the name of that choice."""
    return [
        (_plain(spelling), name)
        for name, offer in position.offers.items()
        for spelling in (*offer.choice.spellings, name)
    ]


def _words(question: Question) -> Collection[tuple[str, str]]:
    spellings = {**question.spellings, **{guess: guess for guess in question.guesses}}
    return {_plain(word): guess for word, guess in spellings.items()}.items()


def _meant(word: str, meanings: Collection[tuple[str, str]]) -> list[str]:
    """The meanings of a typed word. If it has none, it is taken as the start of a longer word."""
    exact = [meaning for full, meaning in meanings if full == word]
    begun = [meaning for full, meaning in meanings if word and full.startswith(word)]
    return list(dict.fromkeys(exact or begun))


def _is_guess(position: Position, word: str) -> bool:
    questions = (*position.table.setup.questions, *position.questions.values())
    return any(_meant(word, _words(question)) for question in questions)


def _target(position: Position, cells: list[Cell]) -> Cell:
    """The cell to guess, which is typed last. Cells before it must be its face-up neighbours."""
    table, (*known, cell) = position.table, cells
    if cell not in position.questions:
        if known and known[0] in position.questions and cell in table.face_up:
            raise IllegalMoveError(f"Not allowed: name the face-up card first, {cell} {known[0]}.")
        if cell in table.face_up:
            cause = "is already face-up"
        else:
            cause = "is not open yet" if cell in table.face_down else "is not on the board"
        open_cells = listed(position.questions, "and")
        raise IllegalMoveError(f"Not allowed: {cell} {cause}. Open: {open_cells}.")
    for other in known:
        if other not in table.face_up or other not in table.setup.neighbours[cell]:
            cause = f"{other} is no face-up card next to {cell}"
            raise IllegalMoveError(f"Not allowed: {cause}. {_type(position.guesses_at(cell))}")
    return cell


def _guess(position: Position, cell: Cell, word: str) -> Move:
    question = position.questions[cell]
    fitting = _meant(word, _words(question))
    if len(fitting) == 1:
        return Move(f"{cell} {fitting[0]}", cell, fitting[0])
    if fitting:
        raise AmbiguousMoveError(f"{quoted(word)} is ambiguous: it fits {listed(fitting)}.")
    advice = _type(position.guesses_at(cell))
    if not word:
        beside = position.table.beside(cell)
        place = f"{cell}, next to {listed(beside, 'and')}" if beside else cell
        error = GuessNeededError(f"{place}: {question.prompt} {advice}")
        error.cell = cell
        raise error
    if _is_guess(position, word):
        raise IllegalMoveError(f"{quoted(word)} is not allowed at {cell}. {advice}")
    raise UnreadableMoveError(f"Cannot read {quoted(word)} as a guess. {advice}")


def _advice(position: Position) -> str:
    if not position.questions:
        offers = position.offers.values()
        amounts = {it.amount for _, _, it in offers if it.amount is not None and not it.player}
        prompt = next(iter(offers)).decision.prompt
        if len(offers) > MOST_LISTED and amounts:
            others = [it.name for _, _, it in offers if it.amount is None or it.player]
            number = f"a number from {min(amounts)} to {max(amounts)}"
            return f"{prompt} Type {_some([number, *map(quoted, others)])}."
        shares = [it for _, _, it in offers if it.amount is not None and it.player]
        if len(shares) == len(offers) > MOST_LISTED:
            least, most = (each(it.amount or 0 for it in shares) for each in (min, max))
            example = quoted(shares[0].name)
            return f"{prompt} Type a name and a number from {least} to {most}, as in {example}."
        return f"{prompt} {_type(position.moves)}"
    choices = f" Or type {_some(position.offers)}." if position.offers else ""
    cells = listed(position.questions)
    return f'Type a cell ({cells}) and a guess, such as "{position.moves[0]}".{choices}'


def _type(moves: Iterable[str]) -> str:
    return f"Type {_some(map(quoted, moves))}."


def _some(moves: Iterable[str]) -> str:
    """A list of moves that stays short enough to read."""
    moves = list(moves)
    if len(moves) > MOST_LISTED:
        moves = [*moves[:3], f"one of {len(moves) - 3} more"]
    return listed(moves)
