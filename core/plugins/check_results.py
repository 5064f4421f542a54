"""Checks on what a hook returns. Each gives the answer in its plain form, or raises."""

import re
from collections.abc import Collection, Iterable, Mapping, Set
from types import GeneratorType, MappingProxyType
from typing import Any, TypeVar

from squares.core.errors import RuleError
from squares.core.plugins.blaming import BadResultError
from squares.core.table.board import CELL, MAX_SIDE, Board, Cell
from squares.core.table.cards import Card
from squares.core.table.effects import (
    Ability,
    AddTo,
    Begin,
    Effect,
    Fired,
    GiveRole,
    Mate,
    Out,
    Owes,
    Reverse,
    Say,
    Score,
    SetTo,
    Shuffle,
    Skip,
    Step,
)
from squares.core.table.questions import Choice, Decision, Question, Verdict
from squares.core.table.setup import MAX_COUNT, Counter, Protection
from squares.core.table.sips import Cap, Penalty, Sips, Standing
from squares.core.table.table import Table
from squares.core.words import listed, one_line

T = TypeVar("T")

MAX_AMOUNT = 1_000_000_000

_ON_A_BILL = (Sips, AddTo, SetTo, Say, Fired)
_AT_ANY_TIME = (*_ON_A_BILL, Score, GiveRole, Mate)


def checked(kind: type[T], answer: object) -> T:
    if not isinstance(answer, kind):
        raise BadResultError(f"{answer!r:.80} where a {kind.__name__} is expected")
    return answer


def as_line(answer: object) -> str:
    """Text for a screen. It may come from a rule file, in which it can span lines."""
    return one_line(checked(str, answer))


def as_list(answer: Any) -> tuple[Any, ...]:
    if type(answer) in (list, tuple, GeneratorType):
        return tuple(answer)
    # Each of these is a tuple too, and one alone must not be taken for a list of its fields.
    one = isinstance(answer, str | Cap | Decision | Choice | Counter | Ability | Effect)
    if one or not isinstance(answer, Iterable):
        raise BadResultError(f"{answer!r:.80} where a list is expected")
    return tuple(answer)


def as_amount(answer: object, _: object = None, signed: bool = False) -> int:
    if type(answer) is not int or (answer < 0 and not signed):
        wanted = "a whole number" if signed else "a whole number, 0 or more,"
        raise BadResultError(f"{answer!r:.80} where {wanted} is expected")
    if abs(answer) > MAX_AMOUNT:
        raise BadResultError(f"a number above {MAX_AMOUNT:,}")
    return answer


def _cells(answer: object, among: Collection[Cell], what: str) -> tuple[Cell, ...]:
    wanted = set(cells := as_list(answer))
    found = tuple(filter(wanted.__contains__, among))
    if len(found) < len(wanted):
        stray = next(cell for cell in cells if cell not in found)
        raise BadResultError(f"the cell {stray!r}, which is not {what}")
    return found


def as_player(answer: object, table: Table) -> str:
    if answer not in table.players:
        raise BadResultError(f"the player {answer!r:.80}, who is not playing")
    return str(answer)


def as_players(answer: object, table: Table) -> tuple[str, ...]:
    return tuple(as_player(player, table) for player in as_list(answer))


def as_board(answer: object, _: object) -> Board:
    board = checked(Board, answer)
    if not board.cells:
        raise BadResultError("a board with no cells")
    for cell in board.cells:
        if not re.fullmatch(CELL, cell):
            raise BadResultError(f"the cell {cell!r}, which is not from A1 to Z{MAX_SIDE}")
    as_cells(board.face_up, board)
    return board


def as_cells(answer: object, board: Board) -> tuple[Cell, ...]:
    return _cells(answer, board.cells, "on the board")


def as_face_up(answer: object, table: Table) -> tuple[Cell, ...]:
    cells = _cells(answer, table.face_up, "face-up")
    return tuple(sorted(cells, key=table.setup.board.cells.index))


def as_deck(answer: object, _: object) -> tuple[Card, ...]:
    cards = tuple(Card(checked(str, card)) for card in as_list(answer))
    for place, card in enumerate(cards):
        if not re.fullmatch(r"(\d{1,2}|[A-SU-Z])[CDHS]|JOKER[12]", card):
            raise BadResultError(f"{card!r}, which is not a rank and a suit such as '10H'")
        if card in cards[:place]:
            raise BadResultError(f"a deck that has the card {card} twice")
    return cards


def as_questions(answer: Any, table: Table) -> Mapping[Cell, Question]:
    if not isinstance(answer, (dict, MappingProxyType)):
        checked(dict, answer)
    questions = {}
    for cell in table.face_down:
        if cell in answer:
            question = answer[cell]
            questions[cell] = (
                question if type(question) is Question else checked(Question, question)
            )
    if len(questions) < len(answer):
        _cells(answer, table.face_down, "face-down")
    return MappingProxyType(questions)


def as_verdict(answer: object, _: Table) -> Verdict | None:
    verdict = checked(Verdict, answer)
    if type(verdict.correct) is not bool or type(verdict.tie) is not bool:
        raise BadResultError(f"{verdict!r:.80} where True or False is expected")
    return verdict


def as_penalty(answer: object, table: Table) -> Penalty:
    penalty = checked(Penalty, answer)
    cells = as_cells(penalty.cells, table.setup.board) if penalty.cells else ()
    return Penalty(as_amount(penalty.amount), as_line(penalty.reason), cells)


def as_penalties(answer: object, table: Table) -> Penalty | list[Penalty]:
    if isinstance(answer, list):
        return [as_penalty(each, table) for each in answer]
    return as_penalty(answer, table)


def as_sips(answer: object, table: Table, signed: bool = False) -> tuple[Sips, ...]:
    return tuple(
        Sips(as_player(player, table), as_amount(amount, signed=signed), as_line(reason))
        for player, amount, reason in (checked(Sips, sips) for sips in as_list(answer))
    )


def as_scores(answer: object, table: Table) -> tuple[Sips, ...]:
    return as_sips(answer, table, signed=True)


def as_caps(answer: object, table: Table) -> tuple[Cap, ...]:
    caps = (checked(Cap, cap) for cap in as_list(answer))
    return tuple(
        Cap(as_player(player, table), as_amount(amount), as_line(reason), bool(scores))
        for player, amount, reason, scores in caps
    )


def as_protections(answer: Any, _: object) -> dict[str, Protection]:
    if not isinstance(answer, Mapping):
        raise BadResultError(f"{answer!r:.80} where a mapping from names is expected")
    protections = {}
    for name, each in answer.items():
        sober, limit = checked(Protection, each)
        limit = None if limit is None else as_amount(limit)
        protections[checked(str, name)] = Protection(checked(bool, sober), limit)
    return protections


def as_standings(answer: object, table: Table) -> tuple[Standing, ...]:
    rows = [checked(Standing, row) for row in as_list(answer)]
    by_player = {row.player: row for row in rows}
    if len(rows) != len(table.totals) or by_player.keys() != table.totals.keys():
        raise BadResultError("standings without exactly one row for each player")
    for row in rows:
        if row.place or row.sips != table.totals[row.player]:
            raise BadResultError("a row with another place or other sips: change score or sort_by")
        checked(int, row.sort_by or 0)
        checked(int, row.score)
        checked(str, row.team or "")
    return tuple(by_player[player] for player in table.totals)


def as_winners(answer: object, table: Table) -> tuple[str, ...]:
    names = _texts(answer)
    if strays := [name for name in names if name not in table.totals]:
        raise BadResultError(f"the winner {strays[0]!r:.80}, who was never at the table")
    return tuple(name for name in table.totals if name in names)


def as_lines(answer: object, _: object) -> tuple[str, ...]:
    return tuple(map(as_line, as_list(answer)))


def as_says(answer: object, table: Table) -> tuple[Say, ...]:
    return tuple(_say(each, table) for each in as_list(answer))


def _say(answer: object, table: Table) -> Say:
    if isinstance(answer, Say):
        return Say(as_line(answer.text), as_players(answer.to, table), bool(answer.shown))
    return Say(as_line(answer))


def _texts(answer: object) -> tuple[str, ...]:
    return tuple(checked(str, text) for text in as_list(answer))


def _choice(answer: object, table: Table) -> Choice:
    name, spellings, draws, sips, ends_turn, steps, does, player, amount, says = checked(
        Choice, answer
    )
    if not checked(str, name).strip():
        raise BadResultError("a choice with no name")
    spellings, sips, steps = _texts(spellings), as_sips(sips, table), as_steps(steps, table)
    player = None if player is None else as_player(player, table)
    amount = None if amount is None else as_amount(amount)
    does, draws, says = as_line(does), as_amount(draws), as_says(says, table)
    return Choice(name, spellings, draws, sips, ends_turn, steps, does, player, amount, says)


def as_decisions(answer: object, table: Table) -> tuple[Decision, ...]:
    decisions: list[Decision] = []
    for each in as_list(answer):
        prompt, choices, optional, player, name, *flags = checked(Decision, each)
        choices = tuple(_choice(choice, table) for choice in as_list(choices))
        if not choices or len({choice.name for choice in choices}) < len(choices):
            raise BadResultError("a decision without a list of different choices")
        if any(name == other.name for other in decisions):
            raise BadResultError("two decisions that have no names of their own")
        player = table.turn.player if player is None else as_player(player, table)
        if optional and player != table.turn.player:
            raise BadResultError("an optional decision for a player whose turn it is not")
        decisions.append(Decision(as_line(prompt), choices, optional, player, name, *flags))
    return tuple(decisions)


def as_steps(answer: object, table: Table) -> tuple[Step, ...]:
    steps: list[Step] = []
    for step in as_list(answer):
        if not isinstance(step, Step):
            raise BadResultError(f"{step!r:.80} where Discard, Deal, Reveal or Shuffle is expected")
        if not isinstance(step, Shuffle):
            step = type(step)(as_cells(step.cells, table.setup.board))
        steps.append(step)
    return tuple(steps)


def as_memory(memory: object, _: object = None) -> object:
    """Memory in a form that cannot change, so that undo and look-ahead can share it."""
    if isinstance(memory, dict | MappingProxyType):
        return MappingProxyType({key: as_memory(value) for key, value in memory.items()})
    if type(memory) in (list, tuple):
        return tuple(map(as_memory, as_list(memory)))
    if isinstance(memory, Set):
        return frozenset(memory)
    try:
        hash(memory)
    except TypeError:
        raise BadResultError(f"the memory {memory!r:.80}, which is not immutable") from None
    return memory


def as_ending(answer: object, _: Table) -> str | None:
    return checked(str, answer) or None


def as_nothing(answer: object, _: object) -> None:
    raise BadResultError(f"{answer!r:.80} where None is expected; raise RuleError to refuse")


def as_warnings(answer: object, _: object) -> tuple[RuleError, ...]:
    return tuple(checked(RuleError, warning) for warning in as_list(answer))


def as_it_is(answer: object, _: object) -> object:
    return answer


def as_counters(answer: object, _: object) -> tuple[Counter, ...]:
    counters = tuple(checked(Counter, each) for each in as_list(answer))
    for name, start, each, _keep, _show, role in counters:
        if not as_line(name).strip() or as_line(name) != name:
            raise BadResultError(f"the counter {name!r:.80}, whose name cannot be shown")
        if as_amount(start) > MAX_COUNT:
            raise BadResultError(f'the counter "{name}" with a start above {MAX_COUNT:,}')
        if role and (start or not each):
            raise BadResultError(f'the role "{name}", which is not made with Role')
    return counters


def as_start_effects(answer: object, table: Table) -> tuple[Effect, ...]:
    return _effects(answer, table, (*_AT_ANY_TIME, Begin, Reverse))


def as_turn_effects(answer: object, table: Table) -> tuple[Effect, ...]:
    return _effects(answer, table, (*_AT_ANY_TIME, Penalty, Out, Reverse, Skip))


def as_bill_effects(answer: object, table: Table) -> tuple[Effect, ...]:
    return _effects(answer, table, (*_ON_A_BILL, Owes))


def as_abilities(answer: object, table: Table) -> tuple[Ability, ...]:
    abilities: dict[tuple[str, str], Ability] = {}
    for each in as_list(answer):
        name, player, use, targets = checked(Ability, each)
        if not (name := as_line(name).strip()) or not callable(use):
            raise BadResultError("an ability without a name, or whose use is not a function")
        if (name, player := as_player(player, table)) in abilities:
            raise BadResultError(f'the ability "{name}" twice for {player}')
        abilities[name, player] = Ability(name, player, use, as_players(targets, table))
    return tuple(abilities.values())


def as_effects(answer: object, table: Table) -> tuple[Effect, ...]:
    """The effects that are allowed at any moment."""
    return _effects(answer, table, _AT_ANY_TIME)


def _effects(answer: object, table: Table, kinds: tuple[type[Effect], ...]) -> tuple[Effect, ...]:
    effects = as_list(answer)
    for effect in effects:
        if not isinstance(effect, kinds):
            expected = listed(kind.__name__ for kind in kinds)
            raise BadResultError(f"{effect!r:.80} where {expected} is expected")
    return tuple(_effect(effect, table) for effect in effects)


def _effect(effect: Effect, table: Table) -> Effect:
    match effect:
        case Fired(name, told, spoken):
            return Fired(as_line(name), as_line(told), None if spoken is None else as_line(spoken))
        case Say():
            return _say(effect, table)
        case Reverse() | Skip():
            return effect
        case Mate(player, other):
            return Mate(as_player(player, table), as_player(other, table))
        case Owes(player, amount, reason):
            return Owes(as_player(player, table), as_amount(amount), as_line(reason))
        case Sips():
            return as_sips([effect], table)[0]
        case Score(player, amount, reason):
            return Score(as_player(player, table), as_amount(amount, signed=True), as_line(reason))
        case Penalty():
            return as_penalty(effect, table)
        case AddTo(name, amount, owner) | SetTo(name, amount, owner):
            if not _declared(name, table).each and owner is not None:
                raise BadResultError(f'a player for the counter "{name}", which is the table\'s')
            owner = None if owner is None else as_player(owner, table)
            return type(effect)(name, as_amount(amount, signed=True), owner)
        case GiveRole(name, players):
            if not _declared(name, table).role:
                raise BadResultError(f'a GiveRole of "{name}", which is a counter and no role')
            return GiveRole(name, as_players(players, table))
        case Out(player) | Begin(player):
            return type(effect)(as_player(player, table))


def _declared(name: str, table: Table) -> Counter:
    if name not in table.setup.counters:
        raise BadResultError(f"the counter {name!r:.80}, which no variant in play declares")
    return table.setup.counters[name]
