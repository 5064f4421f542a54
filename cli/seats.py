"""Who sits at a simulated table: the flags --players and --bot."""

from squares.cli.flags import read_bots, split_names
from squares.core import Rules, SquaresError
from squares.core.table import clean_names, player_named
from squares.evening import MAX_PLAYERS
from squares.lab.simulation import players_at, seat_names


def names_from(players: str | None, rules: Rules) -> tuple[str, ...]:
    if players is None:
        return tuple(players_at(rules, None))
    try:
        count = int(players)
    except ValueError:
        return clean_names(players_at(rules, split_names(players)))
    if not 1 <= count <= MAX_PLAYERS:
        raise SquaresError(f"--players takes a number up to {MAX_PLAYERS}, such as 4, or names.")
    return tuple(seat_names(count))


def bots_from(names: tuple[str, ...], flags: list[str]) -> dict[str, str]:
    """Each player's kind of bot."""
    kinds = {name and player_named(name, names): kind for name, kind in read_bots(flags).items()}
    return {name: kinds.get(name) or kinds.get("", "counter") for name in names}
