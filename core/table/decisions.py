"""Moves that are not guesses."""

from collections.abc import Sequence
from typing import NamedTuple

from squares.core.table.sips import Sips
from squares.core.table.steps import Step


class Choice(NamedTuple):
    """A move that is not a guess. `name` is what a player types.

    It shows `draws` cards from the stock, which then go to the discards. Its `sips` and `steps`
    wait until the turn is settled, which `ends_turn` does at once.
    """

    name: str
    spellings: Sequence[str] = ()
    draws: int = 0
    sips: Sequence[Sips] = ()
    ends_turn: bool = False
    steps: Sequence[Step] = ()


class Decision(NamedTuple):
    """Choices for a player: by default the one whose turn it is.

    A decision is put once in a turn, so a variant that puts several gives each a `name`. An
    `optional` one before the guess is offered beside the guesses; any other must be answered.
    With `shows_penalty`, screens show beside it what the turn costs as it stands. With
    `for_guess`, only whoever guesses must answer: an optional pass is offered beside it.
    """

    prompt: str
    choices: Sequence[Choice]
    optional: bool = False
    player: str | None = None
    name: str = ""
    shows_penalty: bool = False
    for_guess: bool = False
