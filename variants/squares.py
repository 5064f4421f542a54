from squares.core import Board, Cell, RuleError, Variant, hookimpl


class Squares(Variant):
    name = "squares"
    rule = "A cross runs through the middle of the ring, and its centre starts face-up."
    requires = ("gassen",)

    @hookimpl
    def adjust_board(self, board: Board) -> Board:
        columns, rows = _ring(board)
        if (size := len(rows)) % 2 == 0:
            raise RuleError(f'"squares" needs an odd size: a ring of size {size} has no middle.')
        column, row = columns[size // 2], rows[size // 2]
        cross = [Cell.at(each, row) for each in columns] + [Cell.at(column, each) for each in rows]
        return Board([*board.cells, *cross], face_up=[*board.face_up, Cell.at(column, row)])


def _ring(board: Board) -> tuple[range, range]:
    """The ring's columns and rows. Another variant may have moved it, built on it or cut it."""
    cells = {(cell.column, cell.row): cell in board.face_up for cell in board.cells}
    width, height = map(max, zip(*cells, strict=True))

    def likeness(square: tuple[range, range]) -> int:
        xs, ys = square
        corners = {(x, y) for x in (xs[0], xs[-1]) for y in (ys[0], ys[-1])}
        edge = {(x, y) for _, y in corners for x in xs} | {(x, y) for x, _ in corners for y in ys}
        return sum(1 if at in cells else -1 for at in edge) + sum(
            cells.get(at, 0) for at in corners
        )

    squares = [
        (range(left, left + size), range(top, top + size))
        for size in range(1, min(width, height) + 1)
        for left in range(1, width - size + 2)
        for top in range(1, height - size + 2)
    ]
    return max(squares, key=likeness)
