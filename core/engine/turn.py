"""The steps of a turn. Nothing is changed in place, so a move happens whole or not at all."""

from collections.abc import Sequence
from types import MappingProxyType
from typing import NamedTuple

from squares.core.engine.card_mover import CardMover, turned
from squares.core.engine.dealers import Dealer
from squares.core.engine.planning import with_plans
from squares.core.engine.position import Author, Move, Position, open_decisions, position_of
from squares.core.engine.result import result_of
from squares.core.engine.rules import Rules
from squares.core.engine.scoring import cost_of_a_miss
from squares.core.engine.seats import next_player
from squares.core.engine.settling import added, settle_moment, settle_turn
from squares.core.errors import VariantError
from squares.core.plugins import BadResultError, Hooks
from squares.core.table.board import Cell
from squares.core.table.cards import Card
from squares.core.table.effects import Discard, Settlement, Step
from squares.core.table.questions import Verdict
from squares.core.table.sips import NOTHING, Bill, Penalty
from squares.core.table.table import Answer, Guess, Table, Turn

KNOCKOUT = "knockout"
_UNSETTLED = Settlement(NOTHING)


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
    announced: tuple[str, ...] = ()
    """What those rules did, in a sentence each."""

    @property
    def sips(self) -> dict[str, int]:
        """Who drinks how much."""
        return dict(self.bill.sips)

    @property
    def scored(self) -> dict[str, int]:
        """Who scores how much without drinking it."""
        return dict(added(MappingProxyType({}), self.bill.scored))

    @property
    def removed(self) -> list[Cell]:
        """The cells whose cards went to the discards, in reading order."""
        gone = {cell for step in self.steps if isinstance(step, Discard) for cell in step.cells}
        return [cell for cell in self.position.table.setup.board.cells if cell in gone]


def play(position: Position, move: Move, dealer: Dealer) -> Outcome:
    rules, mover, settled = position.rules, CardMover(dealer), _UNSETTLED
    table = moved(position, move, mover)
    hooks, turn = rules.hooks, table.turn
    if settles(hooks, table):
        table, settled = settle_turn(hooks, table)
        if hooks.change_board or turn.answers:
            table = _change_board(hooks, table, mover)
        if hooks.remember:
            table = _remember(hooks, table, settled.bill)
        ending = hooks.ending.build(table, KNOCKOUT if table.out and table.knocked_out else None)
        following = next_player(hooks, table)
        table = ended(rules, table, following, ending) if ending else _turn_of(following, table)
    after = position_of(rules, table)
    guess, answer = (turn.guess, None) if move.cell else (None, turn.answers[-1])
    player = answer.player if answer else turn.player
    bill, says, announced, applied = settled
    steps, shown = mover.steps, mover.shown
    return Outcome(
        move.text, player, guess, answer, bill, steps, shown, after, says, applied, announced
    )


def moved(position: Position, move: Move, mover: CardMover) -> Table:
    """The table once a guess is judged or a choice is noted, and before any scoring."""
    table, turn = position.table, position.table.turn
    if move.cell:
        return guessed(position, move, mover.name(table, move.cell))
    variant, decision, choice = position.offers[move.text]
    table = mover.draw(table._replace(when_turned=table.at_guess), choice.draws)
    player = decision.player or turn.player
    answer = Answer(variant, decision.name, player, mover.shown, choice, bool(turn.guess))
    table = table._replace(turn=turn._replace(answers=(*turn.answers, answer)))
    return with_plans(position.rules.hooks, table)


def settles(hooks: Hooks, table: Table) -> bool:
    """Whether the turn so far is all of it."""
    turn = table.turn
    if turn.passed:
        return True
    return turn.guess is not None and not (hooks.after_guess and open_decisions(hooks, table))


def judge(position: Position, move: Move, card: Card) -> Verdict:
    """How a guess is judged if it turns this card."""
    cell, said = move.cell, move.said
    table, question, hooks = position.table, position.questions[cell], position.rules.hooks
    values = table.setup.values
    beside = tuple([values[other] for other in table.beside(cell)])

    def miss() -> Penalty:
        return cost_of_a_miss(hooks, _turned(position, move, card, Verdict(False)))

    verdict = hooks.judge.build(table, cell, question, said, card, values[card], beside, miss, None)
    if verdict is None:
        asker = hooks.questions[-1]
        raise VariantError(
            f'no variant judges "{said}" on the question "{question.name}" at {cell}. The last to '
            f'set questions is "{asker.variant}" ({asker.package}), so it needs the hook judge.'
        )
    return verdict


def guessed(position: Position, move: Move, card: Card) -> Table:
    """The table once the card is turned and the guess is judged."""
    table = _turned(position, move, card, judge(position, move, card))
    return with_plans(position.rules.hooks, table)


def _turned(position: Position, move: Move, card: Card, verdict: Verdict) -> Table:
    turn, cell, question = position.table.turn, move.cell, position.questions[move.cell]
    guess = Guess(turn.player, cell, question, move.said, card, verdict.correct, verdict.tie)
    return turned(position.table, cell, card, Turn(turn.player, guess, turn.answers, turn.plans))


def _change_board(hooks: Hooks, table: Table, mover: CardMover) -> Table:
    """The steps of this turn's choices, then those that follow its guess."""
    try:
        for answer in table.turn.answers:
            put: Sequence[Author] = hooks.after_guess if answer.after_guess else hooks.before_guess
            author = next(each for each in put if each.variant == answer.variant)
            table = mover.do(table, answer.offered.steps)
        if guess := table.turn.guess:
            for author in hooks.change_board:
                if steps := author.ask(table, guess):
                    table = mover.do(table, steps)
    except BadResultError as error:
        raise author.fault(f"returned {error}") from error
    return table


def _remember(hooks: Hooks, table: Table, bill: Bill) -> Table:
    for each in hooks.remember:
        if (memory := each.ask(table, bill)) is not None:
            table = table._replace(memory=MappingProxyType({**table.memory, each.variant: memory}))
    return table


def _turn_of(player: str, table: Table, ending: str | None = None) -> Table:
    return table._replace(turn=Turn(player), ending=ending, compared=None, when_turned=None)


def ended(rules: Rules, table: Table, following: str, ending: str) -> Table:
    """The table when the round is over: variants act once more, and the result is settled."""
    table = _turn_of(table.turn.player, table, ending)
    table, at_end = settle_moment(rules.hooks, rules.hooks.on_end, table)
    table = table._replace(turn=Turn(following), at_end=at_end)
    return table._replace(result=result_of(rules, table))
