from collections.abc import Iterator

from squares.core import Cell, Deal, Discard, Guess, Reveal, Step, Table, Variant, hookimpl


class RemovingCards(Variant):
    name = "removing-cards"
    rule = "After a miss the whole group is discarded, and its cells are dealt again."

    @hookimpl
    def change_board(self, table: Table, guess: Guess) -> Iterator[Step]:
        if not guess.correct:
            yield from dealt_again(table, guess.cell)


def dealt_again(table: Table, cell: Cell) -> Iterator[Step]:
    """Discard the group of a cell, and lay its cells as they were at the start."""
    group = [each for each in table.group(cell) if each in table.face_up]
    yield Discard(group)
    yield Deal(group)
    yield Reveal([each for each in group if each in table.setup.board.face_up])
