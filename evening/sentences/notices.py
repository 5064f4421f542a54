"""What the table is told besides events."""

from collections.abc import Collection, Iterable, Mapping

from squares.core import Protection, Unit, name_key, nearest
from squares.evening.actions import SeatBot, SeatChange
from squares.evening.events import LinesEvent, note

DEAL_TAKEN_BACK = "The deal is taken back."
ROUND_CUT_OFF = (
    "A rule has been corrected since this round was played, so it ends where the record does. "
    "Its totals stand, and the evening goes on."
)


def about_waiting(change: SeatChange, called_off: bool = False) -> str:
    """A change of seats that waits for the end of the turn."""
    name = change.name
    if called_off:
        return f"{name} {'stays' if change.do == 'join' else 'does not join'} after all."
    if isinstance(change, SeatBot):
        return f"{'A bot' if change.bot else 'A person'} plays for {name} when this turn ends."
    return f"{name} {change.do}s when this turn ends."


def about_replacements(
    kind: str, packages: Mapping[str, str], in_use: Collection[str]
) -> list[str]:
    """`packages` has each built-in variant or bot that a package replaces, with that package."""
    return [
        f'The package {package} replaces the built-in {kind} "{name}".'
        for name, package in packages.items()
        if name in in_use
    ]


def about_protected(name: str, before: Protection, now: Protection, unit: Unit) -> list[str]:
    """What new rules have changed for a person."""
    lines = [f"By these rules {name} does not drink."] if now.sober != before.sober else []
    if now.limit is not None and now.limit != before.limit:
        lines.append(f"By these rules {name} has a limit of {unit.of(now.limit)} for the evening.")
    return lines


def about_called_off(cause: str) -> str:
    return f"The move that waited for a card is called off. {cause}"


def about_seat_refused(name: str, cause: str) -> str:
    return f"The seat of {name} stays as it was: {cause}"


def about_absent(name: str, players: Iterable[str]) -> str:
    """The rules protect a name that matches nobody, perhaps through a slip in spelling."""
    return f"{about_not_seated(name, players)} The rules have that name down as sober or limited."


def about_not_seated(name: str, players: Iterable[str]) -> str:
    """A name in the rules that nobody at the table has, with a similar one if there is any."""
    near = nearest(name, players, name_key)
    hint = f', but "{near}" is' if near else ""
    return f'"{name}" is not at the table{hint}.'


def announced_move(player: str, move: str) -> LinesEvent:
    """With real cards, a move that waits for someone to turn its card."""
    return note(f"{player} says {move}.")
