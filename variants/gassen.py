from pydantic import Field

from squares.core import Board, Cell, Options, Variant, hookimpl


class GassenOptions(Options):
    size: int = Field(default=5, ge=3, description="The number of cards along a side.")


class Gassen(Variant):
    name = "gassen"
    rule = "The cards lie in a ring, with the four corners face-up."
    options: GassenOptions

    @hookimpl
    def board(self) -> Board:
        side, ends = range(1, self.options.size + 1), (1, self.options.size)
        rows = [Cell.at(step, end) for step in side for end in ends]
        columns = [Cell.at(end, step) for step in side for end in ends]
        return Board(rows + columns, face_up=[cell for cell in rows if cell in columns])

    def explain(self) -> dict[str, str]:
        return {"board": f"{self.rule} A side has {self.options.size} cards."}
