from pydantic import Field

from squares.core import Board, Options, RuleError, Variant, hookimpl, read_grid


class CustomBoardOptions(Options):
    picture: str = Field(
        description="Rows of U (starts face-up), D (face-down) and . (no cell).",
        examples=["UDDU\nD..D\nUDDU"],
    )


class CustomBoard(Variant):
    name = "custom-board"
    rule = "The cards lie in a shape of the host's own."
    topic = "board"
    options: CustomBoardOptions

    @hookimpl
    def board(self) -> Board:
        rows = self.options.picture.upper().splitlines()
        marks = read_grid("\n".join(" ".join(row) for row in rows))
        for cell, mark in marks.items():
            if mark not in "UD":
                raise RuleError(f'the picture has "{mark}" at {cell}. Write U, D or a dot.')
        if "U" not in marks.values():
            raise RuleError("the picture needs a U, a card that starts face-up.")
        return Board(marks, face_up=[cell for cell, mark in marks.items() if mark == "U"])
