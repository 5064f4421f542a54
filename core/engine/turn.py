"""The steps of a turn. Nothing is changed in place, so a move happens whole or not at all."""

from types import MappingProxyType
from typing import NamedTuple

from squares.core.engine.card_mover import CardMover, turned
from squares.core.engine.dealers import Dealer
from squares.core.engine.planning import with_plans
from squares.core.engine.position import Move, Position, open_abilities, open_decisions, position_of
from squares.core.engine.result import result_of
from squares.core.engine.rules import Rules
from squares.core.engine.scoring import cost_of_a_miss
from squares.core.engine.seats import next_player
from squares.core.engine.settling import added, settle_moment, settle_outside_a_turn, settle_turn
from squares.core.errors import VariantError
from squares.core.plugins import BadResultError, Hooks, as_effects
from squares.core.table.board import Cell
from squares.core.table.cards import Card
from squares.core.table.effects import Discard, Say, Settlement, Step, Use
from squares.core.table.questions import Verdict
from squares.core.table.sips import NOTHING, Bill, Penalty
from squares.core.table.table import Answer, Guess, Table, Turn

KNOCKOUT = "knockout"
_UNSETTLED = Settlement(NOTHING)


class Outcome(NamedTuple):
    """What a move did. It was a `guess`, an `answer` or a `use`, and the other two are None."""

    move: str
    player: str
    guess: Guess | None
    answer: Answer | None
    settlement: Settlement
    """Empty until the move that settles the turn."""
    steps: tuple[Step, ...]
    shown: tuple[Card, ...]
    """Every card that the move brought to light, in order."""
    position: Position
    use: Use | None = None

    @property
    def bill(self) -> Bill:
        return self.settlement.bill

    @property
    def says(self) -> tuple[str, ...]:
        return self.settlement.says

    @property
    def said(self) -> tuple[Say, ...]:
        return self.settlement.said

    @property
    def applied(self) -> tuple[tuple[str, str], ...]:
        return self.settlement.applied

    @property
    def announced(self) -> tuple[str, ...]:
        return self.settlement.announced

    @property
    def spoken(self) -> tuple[str, ...]:
        return self.settlement.spoken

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
    if move.use:
        return _use_ability(position, move.text, move.use)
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
    return Outcome(move.text, player, guess, answer, settled, mover.steps, mover.shown, after)


def _use_ability(position: Position, text: str, use: Use) -> Outcome:
    """Settle an ability at once. Whose turn it is stays the same."""
    rules, table = position.rules, position.table
    author, ability = next(
        (author, each)
        for author, each in open_abilities(rules.hooks, table)
        if (author.variant, each.name, each.player) == use[:3]
    )
    try:
        own = as_effects(ability.use(use.target) or (), table)
    except (Exception, SystemExit) as error:
        raise author.fault_from(error) from error
    # A counter without an owner is that of the ability's user.
    changed = table._replace(turn=table.turn.fresh(use.player)).with_effects(own)
    changed = changed._replace(turn=table.turn._replace(used=(*table.turn.used, use)))
    effects = [(use.variant, effect) for effect in own]
    table, settled = settle_outside_a_turn(rules.hooks, table, changed, effects)
    return Outcome(text, use.player, None, None, settled, (), (), position_of(rules, table), use)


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
    """Whether the turn is complete: the player passed, or guessed and answered every decision."""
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
    return turned(position.table, cell, card, Turn(turn.player, guess, *turn[2:]))


def _change_board(hooks: Hooks, table: Table, mover: CardMover) -> Table:
    """The steps of this turn's choices, then those that follow its guess."""
    table = mover.do_chosen(table)
    if guess := table.turn.guess:
        for author in hooks.change_board:
            try:
                table = mover.do(table, author.ask(table, guess) or ())
            except BadResultError as error:
                raise author.fault_from(error) from error
    return table


def _remember(hooks: Hooks, table: Table, bill: Bill) -> Table:
    for each in hooks.remember:
        if (memory := each.ask(table, bill)) is not None:
            table = table._replace(memory=MappingProxyType({**table.memory, each.variant: memory}))
    return table


def _turn_of(player: str, table: Table, ending: str | None = None) -> Table:
    return table._replace(
        turn=table.turn.fresh(player), ending=ending, compared=None, when_turned=None
    )


def ended(rules: Rules, table: Table, following: str, ending: str) -> Table:
    """The table when the round is over: variants act once more, and the result is settled."""
    table = _turn_of(table.turn.player, table, ending)
    table, at_end = settle_moment(rules.hooks, rules.hooks.on_end, table)
    table = table._replace(turn=table.turn.fresh(following), at_end=at_end)
    return table._replace(result=result_of(rules, table))
