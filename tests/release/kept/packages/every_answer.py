"""A variant that gives the answers which no example gives."""

from squares.core import (
    Board,
    Cell,
    Cap,
    Choice,
    Deal,
    Decision,
    Discard,
    Penalty,
    Reveal,
    RuleError,
    Shuffle,
    Sips,
    Variant,
    hookimpl,
)


class EveryAnswer(Variant):
    name = "every-answer"
    rule = "Two rows whose ends touch, and a little of everything."
    requires = ("pole",)
    conflicts = ("gas",)
    initial_memory = 0

    @hookimpl
    def board(self):
        cells = [Cell.at(column, row) for row in (1, 2) for column in (1, 2, 3, 4, 5)]
        return Board(cells, [Cell("A1")])

    @hookimpl
    def adjust_board(self, board):
        return Board(board.cells, [*board.face_up, Cell("C2")])

    @hookimpl
    def neighbours(self, cell, neighbours):
        ends = {"A1": "E1", "E1": "A1"}
        return [*neighbours, Cell(ends[cell])] if cell in ends else None

    @hookimpl
    def check_players(self, table):
        if len(table.players) > 3:
            raise RuleError("three at most.")
        return ["Welcome."]

    @hookimpl
    def before_guess(self, table, turn):
        fee = [Sips(turn.player, 1, "a pass")]
        skip = Choice("skip", ["overslaan"], sips=fee, ends_turn=True, steps=[Shuffle()])
        return [Decision("Skip?", [skip], optional=True, name="skip")]

    @hookimpl
    def after_guess(self, table, guess):
        if not guess.correct:
            choices = [Choice("share", draws=2), Choice("decline")]
            return [Decision("Share it?", choices, player=table.after(guess.player), name="share")]

    @hookimpl
    def adjust_penalty(self, penalty):
        return Penalty(penalty.amount + 1, "one more", penalty.cells)

    @hookimpl
    def extra_sips(self, turn):
        answer = turn.answer(self.name, "share")
        if answer and answer.choice == "share":
            return [Sips(answer.player, len(answer.drawn), "sharing")]

    @hookimpl
    def cap_sips(self, owed):
        return [Cap(player, 4, "the cap") for player in owed]

    @hookimpl
    def change_board(self, guess):
        if not guess.correct:
            return [Discard([guess.cell]), Deal([guess.cell]), Reveal([guess.cell])]

    @hookimpl
    def remember(self, turn, memory):
        return memory + turn.wrong

    @hookimpl
    def ending(self, memory):
        return "enough" if memory >= 4 else None
