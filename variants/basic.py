"""The rules that every game starts from."""

from collections.abc import Sequence
from typing import Literal

from pydantic import Field

from squares.core import (
    Board,
    Card,
    Cell,
    Guess,
    Options,
    Penalty,
    Question,
    RuleError,
    Setup,
    Table,
    Turn,
    Variant,
    Verdict,
    hookimpl,
    listed,
)

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")

HIGHER_LOWER = Question(
    "higher-lower", "Higher or lower?", ("higher", "lower"), {"hoger": "higher", "lager": "lower"}
)
INSIDE_OUTSIDE = Question(
    "inside-outside",
    "Inside or outside?",
    ("inside", "outside"),
    {"binnen": "inside", "buiten": "outside"},
)
SUIT = Question(
    "suit",
    "Which suit?",
    ("clubs", "diamonds", "hearts", "spades"),
    dict.fromkeys(["klaveren", "♣", "♧"], "clubs")
    | dict.fromkeys(["ruiten", "♦", "♢"], "diamonds")
    | dict.fromkeys(["harten", "♥", "♡"], "hearts")
    | dict.fromkeys(["schoppen", "♠", "♤"], "spades"),
)
GUESSES = {question.name: question.guesses for question in (HIGHER_LOWER, INSIDE_OUTSIDE, SUIT)}
BY_NEIGHBOURS = {1: HIGHER_LOWER, 2: INSIDE_OUTSIDE}
RIGHT, WRONG, TIE = Verdict(True), Verdict(False), Verdict(False, tie=True)


def compare(said: str, value: int, beside: Sequence[int]) -> Verdict:
    """Judge "higher", "lower", "inside" or "outside", by the lowest and highest of `beside`."""
    if value in beside:
        return TIE
    if said == "higher":
        correct = value > max(beside)
    elif said == "lower":
        correct = value < min(beside)
    else:
        correct = (min(beside) < value < max(beside)) != (said == "outside")
    return RIGHT if correct else WRONG


class BasicOptions(Options):
    sips: Literal["connected", "adjacent"] = Field(
        default="connected",
        description="What a miss counts: the whole group, or the face-up neighbours.",
    )
    after_wrong: Literal["next", "again"] = Field(
        default="next",
        description="Who guesses after a miss: the next player, or the same one again.",
    )


class Basic(Variant):
    name = "basic"
    rule = "Guess a face-down card from the face-up cards next to it. A miss costs sips."
    asks = (HIGHER_LOWER, INSIDE_OUTSIDE, SUIT)
    options: BasicOptions

    @hookimpl
    def deck(self) -> list[Card]:
        return [Card(rank + suit) for suit in "CDHS" for rank in RANKS]

    @hookimpl
    def card_value(self, card: Card) -> int | None:
        return RANKS.index(card.rank) + 2 if card.rank in RANKS else None

    @hookimpl
    def neighbours(self, board: Board, cell: Cell) -> list[Cell]:
        row, column = cell.row, cell.column
        return [c for c in board.cells if abs(c.row - row) + abs(c.column - column) == 1]

    @hookimpl
    def check_setup(self, setup: Setup) -> None:
        reached = set(setup.board.face_up)
        hidden = [cell for cell in setup.board.cells if cell not in reached]
        if not hidden:
            raise RuleError("the board has no face-down card to guess.")
        while opened := [cell for cell in hidden if reached.intersection(setup.neighbours[cell])]:
            reached.update(opened)
            hidden = [cell for cell in hidden if cell not in reached]
        if hidden:
            raise RuleError(f"{listed(hidden, 'and')} can never be reached from a face-up card.")

    @hookimpl
    def fewest_players(self) -> int:
        return 2

    @hookimpl
    def check_players(self, table: Table) -> list[str] | None:
        if len(table.players) < (fewest := table.setup.fewest_players):
            raise RuleError(f"the game needs at least {'two' if fewest == 2 else fewest} players.")
        if len(table.players) > 12:
            return ["The game is meant for 2 to 12 players: each gets only a turn or two."]
        return None

    @hookimpl
    def questions(self, table: Table) -> dict[Cell, Question]:
        face_up, neighbours = set(table.face_up), table.setup.neighbours
        questions = {}
        for cell in table.face_down:
            count = 0
            for other in neighbours[cell]:
                if other in face_up:
                    count += 1
            if count:
                questions[cell] = BY_NEIGHBOURS.get(count, SUIT)
        if table.compared:
            for cell, counted in table.compared.items():
                if counted or cell in questions:
                    questions[cell] = BY_NEIGHBOURS.get(len(counted), SUIT)
        return questions

    @hookimpl
    def judge(
        self, question: Question, said: str, card: Card, value: int, beside: tuple[int, ...]
    ) -> Verdict | None:
        if said not in GUESSES.get(question.name, ()):
            return None
        if question.name == SUIT.name:
            return RIGHT if card.suit == said else WRONG
        return compare(said, value, beside) if beside else None

    @hookimpl
    def base_penalty(self, table: Table, guess: Guess) -> Penalty:
        if self.options.sips == "adjacent":
            cells = [cell for cell in table.setup.neighbours[guess.cell] if cell in table.face_up]
            return Penalty(len(cells), "the face-up neighbours", cells)
        group = table.group(guess.cell)
        return Penalty(len(group), f"a group of {len(group)} cards", group)

    @hookimpl
    def next_player(self, table: Table, turn: Turn) -> str:
        again = self.options.after_wrong == "again" and turn.wrong
        return turn.player if again else table.after(turn.player, table.direction)

    @hookimpl
    def ending(self, table: Table, ending: str | None) -> str | None:
        return None if ending or table.face_down else "complete"

    def explain(self) -> dict[str, str]:
        counted = {
            "connected": "each card of the group: the turned card and all that are joined to it",
            "adjacent": "each face-up card next to the turned card",
        }
        after = {
            "next": "Right or wrong, the turn passes to the next player.",
            "again": "Who misses guesses again, and a right guess passes the turn.",
        }
        return {
            "turn": "On your turn, pick a face-down card next to a face-up one, and guess it.",
            "questions": "Next to one face-up card, say higher or lower. Next to two, say inside "
            "or outside. Next to more, name the suit.",
            "values": "The ace is high.",
            "ties": "A tie, a card of the same value as its neighbour, is wrong.",
            "penalty": f"A miss costs {self.unit.of(1)} for {counted[self.options.sips]}.",
            "next": after[self.options.after_wrong],
            "ending": "The game ends when every card is face-up.",
            "winners": f"Whoever scores the fewest {self.unit} wins.",
        }
