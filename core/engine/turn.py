"""The steps of a turn. Nothing is changed in place, so a move happens whole or not at all."""

from collections.abc import Iterable, Sequence
from types import MappingProxyType
from typing import NamedTuple

from squares.core.engine.card_mover import CardMover, turned
from squares.core.engine.dealers import Dealer
from squares.core.engine.position import Author, Move, Offer, Position, open_decisions, position_of
from squares.core.engine.scoring import score
from squares.core.errors import VariantError
from squares.core.plugins import BadResultError, Hooks
from squares.core.table import (
    NOTHING,
    Answer,
    Bill,
    Card,
    Cell,
    Discard,
    Guess,
    Step,
    Table,
    Turn,
    Verdict,
)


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

    @property
    def sips(self) -> dict[str, int]:
        """Who drinks how much."""
        return dict(self.bill.sips)

    @property
    def removed(self) -> list[Cell]:
        """The cells whose cards went to the discards, in reading order."""
        gone = {cell for step in self.steps if isinstance(step, Discard) for cell in step.cells}
        return [cell for cell in self.position.table.setup.board.cells if cell in gone]


def play(position: Position, move: Move, dealer: Dealer) -> Outcome:
    hooks, mover, bill = position.rules.hooks, CardMover(dealer), NOTHING
    guess = answer = None
    if move.cell:
        table, guess = guessed(
            position, move.cell, move.said, mover.name(position.table, move.cell)
        )
        player, settled = guess.player, not (hooks.after_guess and open_decisions(hooks, table))
    else:
        table, answer = _choose(position.table, position.offers[move.text], mover)
        done = answer.after_guess and not open_decisions(hooks, table)
        player, settled = answer.player, answer.offered.ends_turn or done
    if settled:
        bill = score(hooks, table)
        table = _count(table, bill)
        table = _change_board(hooks, table, mover)
        table = _remember(hooks, table)
        table = _pass_on(hooks, table)
    after = position_of(position.rules, table)
    return Outcome(move.text, player, guess, answer, bill, mover.steps, mover.shown, after)


def judge(position: Position, cell: Cell, said: str, card: Card) -> Verdict:
    table, question, hooks = position.table, position.questions[cell], position.rules.hooks
    values = table.setup.values
    beside = tuple(map(values.__getitem__, table.beside(cell)))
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
    turn = position.table.turn
    correct, tie = judge(position, cell, said, card)
    guess = Guess(turn.player, cell, position.questions[cell], said, card, correct, tie)
    return turned(position.table, cell, card, Turn(turn.player, guess, turn.answers)), guess


def _choose(table: Table, offer: Offer, mover: CardMover) -> tuple[Table, Answer]:
    variant, decision, choice = offer
    table, drawn = mover.draw(table, choice.draws)
    player = decision.player or table.turn.player
    answer = Answer(variant, decision.name, player, drawn, choice, bool(table.turn.guess))
    return table._replace(turn=table.turn._replace(answers=(*table.turn.answers, answer))), answer


def _count(table: Table, bill: Bill) -> Table:
    totals = table.totals
    if bill.sips:
        totals = MappingProxyType(
            totals | {name: totals[name] + n for name, n in bill.sips.items()}
        )
    return table._replace(totals=totals, turns=table.turns + 1)


def _change_board(hooks: Hooks, table: Table, mover: CardMover) -> Table:
    for answer in table.turn.answers:
        asked: Sequence[Author] = hooks.after_guess if answer.after_guess else hooks.before_guess
        author = next(each for each in asked if each.variant == answer.variant)
        table = _do(table, author, answer.offered.steps, mover)
    if guess := table.turn.guess:
        for each in hooks.change_board:
            table = _do(table, each, each.ask(table, guess) or (), mover)
    return table


def _do(table: Table, author: Author, steps: Iterable[Step], mover: CardMover) -> Table:
    try:
        return mover.do(table, steps)
    except BadResultError as error:
        raise author.fault(f"returned {error}") from error


def _remember(hooks: Hooks, table: Table) -> Table:
    for each in hooks.remember:
        if (memory := each.ask(table)) is not None:
            table = table._replace(memory=MappingProxyType({**table.memory, each.variant: memory}))
    return table


def _pass_on(hooks: Hooks, table: Table) -> Table:
    ending = hooks.ending.build(table, None)
    player = hooks.next_player.build(table, table.turn.player)
    return table._replace(turn=Turn(player), ending=ending)
