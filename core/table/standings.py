"""Who won."""

from typing import NamedTuple


class Standing(NamedTuple):
    """One player's row in the standings. A variant may change all but the first three."""

    player: str
    place: int
    sips: int
    score: int
    team: str | None = None
    """The members of a team share the place that their sum gives."""
    sort_by: int | None = None
    """What the places go by, lowest first, if not the score."""
    competing: bool = True
    """False for whoever left or never had a turn: they are listed last, and cannot win."""


class Result(NamedTuple):
    """The standings, best first, and the winners in the order of their seats."""

    standings: tuple[Standing, ...]
    winners: tuple[str, ...]
    players: tuple[str, ...] = ()
    """Those who did not miss this game, in the order of their seats."""
