from collections.abc import Iterator

from squares.core import Deal, Discard, Guess, Reveal, Shuffle, Step, Table, Variant, hookimpl


class RemovingCards(Variant):
    name = "removing-cards"
    rule = "After a miss the whole group is discarded, and its cells are dealt again."

    @hookimpl
    def change_board(self, table: Table, guess: Guess) -> Iterator[Step]:
        if guess.correct:
            return
        group = [cell for cell in table.group(guess.cell) if cell in table.face_up]
        yield Discard(group)
        if table.stock < len(group):
            yield Shuffle()
        yield Deal(group)
        yield Reveal([cell for cell in group if cell in table.setup.board.face_up])
