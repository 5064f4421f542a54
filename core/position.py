"""A table and the one list of legal moves on it."""

from collections.abc import Mapping
from functools import lru_cache
from types import MappingProxyType
from typing import NamedTuple

from squares.core.answers import Choice, Decision, Question
from squares.core.board import Cell
from squares.core.errors import VariantError, listed
from squares.core.hooks import Voice
from squares.core.rules import Rules
from squares.core.table import Table

_NO_QUESTIONS: Mapping[Cell, Question] = MappingProxyType({})


class Offer(NamedTuple):
    """A choice that is open now, and whose decision it answers."""

    variant: str
    decision: Decision
    choice: Choice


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

    def guesses_at(self, cell: Cell) -> tuple[str, ...]:
        """The legal moves that turn an open cell."""
        return _guesses(cell, self.questions[cell].guesses)


def survey(rules: Rules, table: Table) -> Position:
    """Ask the variants what can be done next."""
    hooks = rules.hooks
    status: tuple[str, ...] = ()
    for voice in hooks.voices["status"]:
        status += voice.ask(table, {}) or ()
    if table.ending:
        return Position(rules, table, None, (), _NO_QUESTIONS, {}, status)
    decisions = open_decisions(rules, table)
    for voice, decision in decisions:
        if table.turn.guess or not decision.optional:
            offers = _offers([(voice, decision)], table)
            if not offers:
                raise voice.fault("left no legal move: each choice draws more cards than are left")
            return Position(
                rules, table, decision.player, (*offers,), _NO_QUESTIONS, offers, status
            )
    offers = _offers(decisions, table) if decisions else {}
    questions = hooks.build("questions", "questions", table, questions=_NO_QUESTIONS)
    moves: list[str] = []
    for cell, question in questions.items():
        moves += _guesses(cell, question.guesses)
    moves += offers
    if not moves:
        raise _stuck(rules)
    return Position(rules, table, table.turn.player, tuple(moves), questions, offers, status)


def open_decisions(rules: Rules, table: Table) -> list[tuple[Voice, Decision]]:
    """The decisions at this point of the turn that have no answer yet."""
    guess, answers = table.turn.guess, table.turn.answers
    decisions = []
    for voice in rules.hooks.voices["after_guess" if guess else "before_guess"]:
        answered = [
            a.decision
            for a in answers
            if (a.variant, a.after_guess) == (voice.variant, bool(guess))
        ]
        put = voice.ask(table, {"guess": guess}) or ()
        decisions += [(voice, decision) for decision in put if decision.name not in answered]
    return decisions


@lru_cache(maxsize=4096)
def _guesses(cell: Cell, guesses: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(f"{cell} {guess}" for guess in guesses)


def _offers(decisions: list[tuple[Voice, Decision]], table: Table) -> dict[str, Offer]:
    offers: dict[str, Offer] = {}
    for voice, decision in decisions:
        for choice in decision.choices:
            if choice.name in offers:
                other = offers[choice.name].variant
                raise voice.fault(
                    f'returned the choice "{choice.name}", which "{other}" offers too'
                )
            if choice.draws <= table.stock + len(table.discards):
                offers[choice.name] = Offer(voice.variant, decision, choice)
    return offers


def _stuck(rules: Rules) -> VariantError:
    voices = rules.hooks.voices
    suspects = {
        f'"{voice.variant}" ({voice.package})': None
        for hook in ("questions", "change_board", "ending")
        for voice in voices[hook]
    }
    return VariantError(
        "the game is not over, yet there is no legal move. "
        f"The open cells and the ending come from {listed(suspects, 'and')}."
    )
