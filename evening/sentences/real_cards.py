"""What to do with real cards."""

from collections.abc import Iterable, Iterator

from squares.core import Cell, listed
from squares.evening.events import AboutRules, CardStep, EarlyBill
from squares.evening.sentences.bills import charges, says
from squares.evening.sentences.parts import Part, Sentence, Words, joined, player, sentence, verdict

_RESHUFFLE = (
    "Reshuffle: shuffle the stock, all discards and the face-down cards together, "
    "and lay new ones on the cells that were face-down."
)


def card_prompt(cell: str | None) -> str:
    turn = f"Turn {cell}" if cell else "Turn the top card of the stock, and discard it"
    return f"{turn}. Which card is it?"


def early_bill(
    outcome: EarlyBill, rules: AboutRules, you: str | None = None, *, reason: bool = True
) -> Iterator[Sentence]:
    """What a move came to, told before its cards are cleared away."""
    if (correct := outcome["correct"]) is not None:
        yield sentence("move", player(outcome["player"], you), " guessed ", verdict(correct))
    yield from says(outcome)
    yield from charges(outcome, rules, you, reason=reason and correct is False)


def instructions(steps: Iterable[CardStep]) -> Iterator[Sentence]:
    for step in steps:
        yield sentence("instruction", _instruction(step))
        if step["do"] == "lay out":
            yield from _layout([Cell(name) for name in step["cells"]])
            yield sentence("instruction", "The rest is the stock.")


def _instruction(step: CardStep) -> Words:
    cells, cards = step["cells"], [Part("card", card) for card in step["cards"]]
    match step["do"]:
        case "lay out":
            return f"Shuffle the {len(cards)} cards, and lay some face-down as shown."
        case "deal":
            return f"Lay cards from the stock face-down at {' '.join(cells)}."
        case "discard":
            return f"Put the cards at {' '.join(cells)} on the discards."
        case "shuffle":
            return _RESHUFFLE
        case "face up":
            places: list[Words] = [
                [c, f" at {cell}"] for c, cell in zip(cards, cells, strict=False)
            ]
            return ["Put back face-up ", joined(places), "."]
        case "to discards":
            return ["Put ", joined(cards), " back on the discards."]
        case "shuffle in":
            return ["Shuffle ", joined(cards), " in with the stock and the face-down cards."]
        case "cover":
            return f"Lay a card face-down at {listed(cells, 'and')}."
        case "play again":
            return ["Play the move again, or shuffle ", cards, " back in."]


def _layout(cells: list[Cell]) -> Iterator[Sentence]:
    """A picture of the board, for a screen that does not draw one."""
    for row in range(1, cells[-1].row + 1):
        names = {cell.column: cell for cell in cells if cell.row == row}
        columns = range(1, max(names, default=0) + 1)
        picture = "  " + "".join(f"{names.get(column, ''):4}" for column in columns)
        yield Sentence("layout", (Part("text", picture),))
