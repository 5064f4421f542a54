"""The steps of a turn. Nothing is changed in place, so a move happens whole or not at all."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from types import MappingProxyType
from typing import NamedTuple

from squares.core.answers import Discard, Step, Verdict
from squares.core.board import Cell
from squares.core.cards import Card
from squares.core.checks import NonsenseError
from squares.core.dealers import Dealer
from squares.core.errors import VariantError
from squares.core.handling import Hands, turned
from squares.core.hooks import Hooks, Voice
from squares.core.position import Offer, Position, open_decisions, survey
from squares.core.scoring import NOTHING, Bill, score
from squares.core.table import Answer, Guess, Table, Turn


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


def play(position: Position, move: str, dealer: Dealer) -> Outcome:
    """Play one of `position.moves`."""
    rules, hands, bill = position.rules, Hands(dealer), NOTHING
    guess = answer = None
    if offer := position.offers.get(move):
        table, answer = _choose(position.table, offer, hands)
        player = answer.player
        settled = offer.choice.ends_turn or (table.turn.guess and not open_decisions(rules, table))
    else:
        cell, said = split(move)
        table, guess = guessed(position, cell, said, hands.name(position.table, cell))
        player = guess.player
        settled = not open_decisions(rules, table)
    if settled:
        bill = score(rules.hooks, table)
        table = _settle(rules.hooks, table, bill.sips, hands)
    return Outcome(
        move, player, guess, answer, bill, hands.steps, hands.shown, survey(rules, table)
    )


@lru_cache(maxsize=4096)
def split(move: str) -> tuple[Cell, str]:
    """The cell and the guess of a legal guess."""
    cell, _, said = move.partition(" ")
    return Cell(cell), said


def judge(position: Position, cell: Cell, said: str, card: Card) -> Verdict:
    table, question = position.table, position.questions[cell]
    values = table.setup.values
    verdict: Verdict | None = position.rules.hooks.build(
        "judge",
        "verdict",
        table,
        cell=cell,
        question=question,
        said=said,
        card=card,
        value=values[card],
        beside=tuple(map(values.__getitem__, table.beside(cell))),
        verdict=None,
    )
    if verdict is None:
        asker = position.rules.hooks.voices["questions"][-1]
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


def _choose(table: Table, offer: Offer, hands: Hands) -> tuple[Table, Answer]:
    variant, decision, choice = offer
    table, drawn = hands.draw(table, choice.draws)
    player = decision.player or table.turn.player
    answer = Answer(variant, decision.name, player, drawn, choice, bool(table.turn.guess))
    return table._replace(turn=table.turn._replace(answers=(*table.turn.answers, answer))), answer


def _settle(hooks: Hooks, table: Table, sips: Mapping[str, int], hands: Hands) -> Table:
    totals = table.totals
    if sips:
        totals = MappingProxyType(totals | {name: totals[name] + sips[name] for name in sips})
    table = table._replace(totals=totals, turns=table.turns + 1)

    for answer in table.turn.answers:
        hook = "after_guess" if answer.after_guess else "before_guess"
        voice = next(voice for voice in hooks.voices[hook] if voice.variant == answer.variant)
        table = _change(table, voice, answer.offered.steps, hands)
    if guess := table.turn.guess:
        for voice in hooks.voices["change_board"]:
            table = _change(table, voice, voice.ask(table, {"guess": guess}) or (), hands)

    for voice in hooks.voices["remember"]:
        if (memory := voice.ask(table, {})) is not None:
            table = table._replace(memory=MappingProxyType({**table.memory, voice.variant: memory}))

    ending = hooks.build("ending", "ending", table, ending=None)
    player = hooks.build("next_player", "player", table, player=table.turn.player)
    return table._replace(turn=Turn(player), ending=ending)


def _change(table: Table, voice: Voice, steps: Iterable[Step], hands: Hands) -> Table:
    try:
        return hands.do(table, steps)
    except NonsenseError as error:
        raise voice.fault(f"returned {error}") from error
