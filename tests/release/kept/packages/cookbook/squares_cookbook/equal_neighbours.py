from collections.abc import Mapping

from squares.core import Cell, Question, Table, Variant, hookimpl
from squares.variants.basic import HIGHER_LOWER, INSIDE_OUTSIDE


class EqualNeighbours(Variant):
    name = "equal-neighbours"
    rule = "Between two cards of the same value, say higher or lower."

    @hookimpl
    def questions(self, table: Table, questions: Mapping[Cell, Question]) -> dict[Cell, Question]:
        asked = dict(questions)
        for cell, question in questions.items():
            if question == INSIDE_OUTSIDE and len(set(map(table.value, table.beside(cell)))) == 1:
                asked[cell] = HIGHER_LOWER
        return asked
