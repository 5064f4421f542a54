from squares.core import Board, Cell, RuleError, Variant, hookimpl


class Squares(Variant):
    name = "squares"
    rule = "A cross runs through the middle of the ring, and its centre starts face-up."
    requires = ("gassen",)

    @hookimpl
    def adjust_board(self, board: Board) -> Board:
        size = board.cells[-1].row
        if size % 2 == 0:
            raise RuleError(f'"squares" needs an odd size: a ring of size {size} has no middle.')
        side, middle = range(1, size + 1), size // 2 + 1
        cross = [Cell.at(step, middle) for step in side] + [Cell.at(middle, step) for step in side]
        return Board([*board.cells, *cross], face_up=[*board.face_up, Cell.at(middle, middle)])
