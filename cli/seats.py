"""Who sits at a simulated table: the flags --players and --bot."""

from squares.cli.flags import split_names
from squares.core import Rules, SquaresError
from squares.core.table import clean_names, player_named
from squares.core.words import quoted
from squares.lab.bots import bot_named
from squares.lab.simulation import players_at, seat_names

MOST_SEATS = 1000


def names_from(players: str | None, rules: Rules) -> tuple[str, ...]:
    if players is None:
        return tuple(players_at(rules, None))
    try:
        count = int(players)
    except ValueError:
        return clean_names(split_names(players))
    if not 1 <= count <= MOST_SEATS:
        raise SquaresError(f"--players takes a number up to {MOST_SEATS}, such as 4, or names.")
    return tuple(seat_names(count))


def bots_from(names: tuple[str, ...], flags: list[str]) -> dict[str, str]:
    """Each player's kind of bot."""
    kinds: dict[str | None, str] = {}
    for flag in flags:
        name, _, kind = flag.rpartition("=")
        seat = player_named(name, names) if name else None
        if seat in kinds:
            raise SquaresError(
                f"--bot is given twice for {quoted(seat) if seat else 'all seats'}. "
                f"Name each seat once, as in --bot {names[0]}=planner."
            )
        kinds[seat] = kind.strip().lower()
        bot_named(kinds[seat])
    return {name: kinds.get(name) or kinds.get(None, "counter") for name in names}
