"""A table and the one list of legal moves on it."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from types import MappingProxyType
from typing import Any, NamedTuple

from squares.core.engine.card_mover import CardMover
from squares.core.engine.dealers import Chance
from squares.core.engine.rules import Rules
from squares.core.engine.scoring import score
from squares.core.errors import NoLegalMoveError
from squares.core.plugins import BadResultError, Hooks, Implementation, without
from squares.core.table import (
    UNPROTECTED,
    Ability,
    Bill,
    Cell,
    Choice,
    Decision,
    Question,
    Table,
    Use,
)
from squares.core.words import listed

_NO_QUESTIONS: Mapping[Cell, Question] = MappingProxyType({})

Author = Implementation[Any, *tuple[Any, ...]]
"""The implementation that gave an answer, kept so that an error can name its variant."""
Decisions = list[tuple[Author, Decision]]


class Offer(NamedTuple):
    """A choice that is open now, and whose decision it answers."""

    variant: str
    decision: Decision
    choice: Choice


class Move(NamedTuple):
    """A legal move that has been read. The cell of a choice is empty."""

    text: str
    cell: Cell = Cell("")
    said: str = ""
    use: Use | None = None


class Position(NamedTuple):
    """All that a player can know and do. A bot gets this, and so sees no hidden card."""

    rules: Rules
    table: Table
    player: str | None
    """Who must move, or None when the game is over."""
    moves: tuple[str, ...]
    """The legal moves as they are typed: guesses in reading order, then choices."""
    questions: Mapping[Cell, Question]
    offers: Mapping[str, Offer]
    status: tuple[str, ...]
    at_stake: Bill | None = None
    """What the turn costs as it stands, while a decision with `shows_penalty` is open."""

    @property
    def sober(self) -> tuple[str, ...]:
        """The players who drink nothing: they are sober, or a variant's caps keep them so."""
        named = {name for name, each in self.table.protections.items() if each.sober}
        named.update(self.rules.hooks.sober.gather(self.table))
        return tuple(player for player in self.table.players if player in named)

    @property
    def limits(self) -> dict[str, int]:
        """The personal limit of each player who has one."""
        own = ((name, self.table.protections.get(name, UNPROTECTED)) for name in self.table.players)
        return {name: each.limit for name, each in own if each.limit is not None}

    @property
    def abilities(self) -> tuple[Ability, ...]:
        """What anyone can do now besides the turn. Their moves are not among `moves`."""
        return tuple(ability for _, ability in open_abilities(self.rules.hooks, self.table))

    def guesses_at(self, cell: Cell) -> tuple[str, ...]:
        """The legal moves that turn an open cell."""
        return _guesses(cell, self.questions[cell].guesses)

    def move(self, text: str) -> Move:
        """The `Move` for one of the texts in `moves`."""
        return Move(text) if text in self.offers else _guess(text)


def position_of(rules: Rules, table: Table) -> Position:
    """Ask the variants what can be done next."""
    hooks, guess = rules.hooks, table.turn.guess
    if hooks.counted_neighbours and not (guess or table.ending):
        table = _with_counted_neighbours(hooks, table._replace(compared=None))
    status = hooks.status.gather(table) if hooks.status else ()
    if table.ending:
        return Position(rules, table, None, (), _NO_QUESTIONS, {}, status)
    decisions = open_decisions(hooks, table) if hooks.before_guess or guess else []
    for author, asked in decisions:
        if guess or not asked.optional:
            offers = _offers([(author, asked), *_passes(asked, decisions, table)], table)
            if not offers:
                raise author.fault("left no legal move: each choice draws more cards than are left")
            stake = _at_stake(hooks, table, decisions) if asked.shows_penalty else None
            player = asked.player
            return Position(rules, table, player, (*offers,), _NO_QUESTIONS, offers, status, stake)
    offers = _offers(decisions, table) if decisions else {}
    shows_penalty = decisions and any(each.shows_penalty for _, each in decisions)
    stake = _at_stake(hooks, table, decisions) if shows_penalty else None
    questions = hooks.questions.build(table, _NO_QUESTIONS)
    moves: list[str] = []
    for cell, question in questions.items():
        moves += _guesses(cell, question.guesses)
    if not (legal := (*moves, *offers)):
        raise _stuck(hooks)
    return Position(rules, table, table.turn.player, legal, questions, offers, status, stake)


def _passes(asked: Decision, decisions: Decisions, table: Table) -> Decisions:
    """The passes to offer beside a decision: allowed if only a guess needs the open decisions."""
    others_wait = any(not (each.optional or each.for_guess) for _, each in decisions)
    if others_wait or table.turn.guess or asked.player != table.turn.player:
        return []
    return [
        (author, each._replace(choices=[choice for choice in each.choices if choice.ends_turn]))
        for author, each in decisions
        if each.optional
    ]


def _with_counted_neighbours(hooks: Hooks, table: Table) -> Table:
    compared = {}
    for cell in table.face_down:
        face_up = tuple([other for other in table.setup.neighbours[cell] if other in table.face_up])
        compared[cell] = hooks.counted_neighbours.build(table, cell, face_up)
    return table._replace(compared=MappingProxyType(compared))


def _at_stake(hooks: Hooks, table: Table, decisions: Decisions) -> Bill:
    # A variant's scoring may need the answer to its decision, so those that still wait for one are
    # left out. A variant with a plan is asked, since it can score what it has planned so far.
    waiting = frozenset(author.variant for author, _ in decisions).difference(table.turn.plans)
    return score(without(hooks, waiting), table)


def open_decisions(hooks: Hooks, table: Table) -> Decisions:
    """The decisions at this point of the turn that have no answer yet."""
    guess, decisions = table.turn.guess, []
    asked: Sequence[Author] = hooks.after_guess if guess else hooks.before_guess
    for author in asked:
        for decision in (author.ask(table, guess) if guess else author.ask(table)) or ():
            this = author.variant, decision.name, bool(guess)
            if all((a.variant, a.decision, a.after_guess) != this for a in table.turn.answers):
                decisions.append((author, decision))
    return decisions


def open_abilities(hooks: Hooks, table: Table) -> list[tuple[Author, Ability]]:
    """The abilities that have not been used since the last turn. There are none during a turn."""
    if table.ending or table.turn.begun:
        return []
    used = {(use.name, use.player) for use in table.turn.used}
    found: dict[tuple[str, str], tuple[Author, Ability]] = {}
    for author in hooks.abilities:
        for ability in author.ask(table) or ():
            first, _ = found.setdefault((ability.name, ability.player), (author, ability))
            if first is not author:
                fault = f'returned the ability "{ability.name}", which "{first.variant}" offers too'
                raise author.fault(fault)
    return [offer for key, offer in found.items() if key not in used]


@lru_cache(maxsize=4096)
def _guess(text: str) -> Move:
    cell, _, said = text.partition(" ")
    return Move(text, Cell(cell), said)


@lru_cache(maxsize=4096)
def _guesses(cell: Cell, guesses: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(f"{cell} {guess}" for guess in guesses)


def _offers(decisions: Decisions, table: Table) -> dict[str, Offer]:
    offers: dict[str, Offer] = {}
    for author, decision in decisions:
        for choice in decision.choices:
            if twin := offers.get(choice.name):
                fault = f'returned the choice "{choice.name}", which "{twin.variant}" offers too'
                raise author.fault(fault)
            if choice.steps:
                _try_steps(author, choice, table)
            if choice.draws <= table.stock + len(table.discards):
                offers[choice.name] = Offer(author.variant, decision, choice)
    return offers


def _try_steps(author: Author, choice: Choice, table: Table) -> None:
    """Steps that cannot be done are the variant's fault now, and not when a player picks them."""
    mover = CardMover(Chance("a trial"))
    try:
        mover.do(mover.do_chosen(table), choice.steps)
    except BadResultError as error:
        raise author.fault_from(error) from error


def _stuck(hooks: Hooks) -> NoLegalMoveError:
    authors: list[Author] = [*hooks.questions, *hooks.change_board, *hooks.ending]
    suspects = {f'"{author.variant}" ({author.package})': None for author in authors}
    return NoLegalMoveError(
        "the game is not over, yet there is no legal move. "
        f"The open cells and the ending come from {listed(suspects, 'and')}."
    )
