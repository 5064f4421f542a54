"""The steps of a turn. Nothing is changed in place, so a move happens whole or not at all."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from types import MappingProxyType
from typing import NamedTuple

from squares.core.engine.card_mover import CardMover, turned
from squares.core.engine.dealers import Dealer
from squares.core.engine.position import Author, Move, Offer, Position, open_decisions, position_of
from squares.core.engine.result import result_of
from squares.core.engine.rules import Rules
from squares.core.engine.scoring import score
from squares.core.errors import VariantError
from squares.core.plugins import BadResultError, Hooks
from squares.core.table.board import Cell
from squares.core.table.cards import Card
from squares.core.table.questions import Verdict
from squares.core.table.sips import NOTHING, Bill, Charge
from squares.core.table.steps import Discard, Step
from squares.core.table.table import Answer, Guess, Table, Turn

_new_turn = lru_cache(maxsize=256, typed=True)(Turn)


class Outcome(NamedTuple):
    """What a move did. It was a `guess` or an `answer` to a decision; the other is None."""

    move: str
    player: str
    guess: Guess | None
    answer: Answer | None
    bill: Bill
    """Empty until the move that settles the turn."""
    steps: tuple[Step, ...]
    shown: tuple[Card, ...]
    """Every card that the move brought to light, in order."""
    position: Position
    says: tuple[str, ...] = ()
    """What variants say about the turn, on the move that settles it."""
    applied: tuple[tuple[str, str], ...] = ()
    """The named rules that fitted the turn, each after its variant."""

    @property
    def sips(self) -> dict[str, int]:
        """Who drinks how much."""
        return dict(self.bill.sips)

    @property
    def scored(self) -> dict[str, int]:
        """Who scores how much without drinking it."""
        return dict(_added(MappingProxyType({}), self.bill.scored))

    @property
    def removed(self) -> list[Cell]:
        """The cells whose cards went to the discards, in reading order."""
        gone = {cell for step in self.steps if isinstance(step, Discard) for cell in step.cells}
        return [cell for cell in self.position.table.setup.board.cells if cell in gone]


def play(position: Position, move: Move, dealer: Dealer) -> Outcome:
    hooks, mover, bill = position.rules.hooks, CardMover(dealer), NOTHING
    guess = answer = None
    says: tuple[str, ...] = ()
    applied: tuple[tuple[str, str], ...] = ()
    if move.cell:
        table, guess = guessed(
            position, move.cell, move.said, mover.name(position.table, move.cell)
        )
        player = guess.player
    else:
        table, answer = chosen(position.table, position.offers[move.text], mover)
        player = answer.player
    if settles(hooks, table):
        bill = score(hooks, table)
        table = _count(table, bill)
        says = hooks.says.gather(table, bill) if hooks.says else ()
        applied = _applied(hooks, table) if hooks.applied else ()
        if hooks.change_board or table.turn.answers:
            table = _change_board(hooks, table, mover)
        table = _remember(hooks, table, bill) if hooks.remember else table
        table = _pass_on(position.rules, table)
    after = position_of(position.rules, table)
    return Outcome(
        move.text, player, guess, answer, bill, mover.steps, mover.shown, after, says, applied
    )


def settles(hooks: Hooks, table: Table) -> bool:
    """Whether the turn so far is all of it."""
    turn = table.turn
    if turn.answers and turn.answers[-1].offered.ends_turn:
        return True
    return turn.guess is not None and not (hooks.after_guess and open_decisions(hooks, table))


def judge(position: Position, cell: Cell, said: str, card: Card) -> Verdict:
    table, question, hooks = position.table, position.questions[cell], position.rules.hooks
    values = table.setup.values
    beside = tuple([values[other] for other in table.beside(cell)])
    verdict = hooks.judge.build(table, cell, question, said, card, values[card], beside, None)
    if verdict is None:
        asker = hooks.questions[-1]
        raise VariantError(
            f'no variant judges "{said}" on the question "{question.name}" at {cell}. The last to '
            f'set questions is "{asker.variant}" ({asker.package}), so it needs the hook judge.'
        )
    return verdict


def guessed(position: Position, cell: Cell, said: str, card: Card) -> tuple[Table, Guess]:
    """The table once the card is turned and the guess is judged."""
    turn, question = position.table.turn, position.questions[cell]
    verdict = judge(position, cell, said, card)
    guess = Guess(turn.player, cell, question, said, card, verdict.correct, verdict.tie)
    return turned(position.table, cell, card, Turn(turn.player, guess, turn.answers)), guess


def chosen(table: Table, offer: Offer, mover: CardMover) -> tuple[Table, Answer]:
    variant, decision, choice = offer
    table, drawn = mover.draw(table.changed(when_turned=table.at_guess), choice.draws)
    player = decision.player or table.turn.player
    answer = Answer(variant, decision.name, player, drawn, choice, bool(table.turn.guess))
    return table.changed(turn=table.turn._replace(answers=(*table.turn.answers, answer))), answer


def _count(table: Table, bill: Bill) -> Table:
    totals, scored, had_turn = table.totals, table.scored, table.had_turn
    if bill.sips:
        totals = _added(totals, bill.charges)
    if bill.scored:
        scored = _added(scored, bill.scored)
    if table.turn.player not in had_turn:
        had_turn |= {table.turn.player}
    return table.changed(
        totals=totals,
        scored=scored,
        had_turn=had_turn,
        turns=table.turns + 1,
        when_turned=table.at_guess,
    )


def _added(
    amounts: MappingProxyType[str, int], lines: Iterable[Charge]
) -> MappingProxyType[str, int]:
    sums = amounts.copy()
    for line in lines:
        sums[line.player] = sums.get(line.player, 0) + line.amount
    return MappingProxyType(sums)


def _applied(hooks: Hooks, table: Table) -> tuple[tuple[str, str], ...]:
    return tuple((each.variant, name) for each in hooks.applied for name in each.ask(table) or ())


def _change_board(hooks: Hooks, table: Table, mover: CardMover) -> Table:
    for answer in table.turn.answers:
        asked: Sequence[Author] = hooks.after_guess if answer.after_guess else hooks.before_guess
        author = next(each for each in asked if each.variant == answer.variant)
        table = _do(table, author, answer.offered.steps, mover)
    if guess := table.turn.guess:
        for each in hooks.change_board:
            if steps := each.ask(table, guess):
                table = _do(table, each, steps, mover)
    return table


def _do(table: Table, author: Author, steps: Iterable[Step], mover: CardMover) -> Table:
    try:
        return mover.do(table, steps)
    except BadResultError as error:
        raise author.fault(f"returned {error}") from error


def _remember(hooks: Hooks, table: Table, bill: Bill) -> Table:
    for each in hooks.remember:
        if (memory := each.ask(table, bill)) is not None:
            table = table.changed(memory=MappingProxyType({**table.memory, each.variant: memory}))
    return table


def _pass_on(rules: Rules, table: Table) -> Table:
    ending = rules.hooks.ending.build(table, None)
    player = rules.hooks.next_player.build(table, table.turn.player)
    return closed(rules, table, player, ending)


def closed(rules: Rules, table: Table, player: str, ending: str | None) -> Table:
    """The table once a turn is over. If the game is over too, its result is settled."""
    table = table.changed(turn=_new_turn(player), ending=ending, compared=None, when_turned=None)
    return table.changed(result=result_of(rules, table)) if ending else table
