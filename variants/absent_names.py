"""The notice for a name in a rule file that nobody at the table has. People come late."""

from collections.abc import Iterable
from difflib import get_close_matches

from squares.core import Table, match_name, name_key


def notices(names: Iterable[str], table: Table, where: str) -> list[str]:
    """One for each such name, with the nearest name that `names` does not have already."""
    known = {**table.earlier, **table.totals}
    meant = {name: match_name(name, known) for name in names}
    others = {name_key(player): player for player in known if player not in meant.values()}
    lines = []
    for name in (name for name, player in meant.items() if player is None):
        near = get_close_matches(name_key(name), others, n=1)
        hint = f' Did you mean "{others[near[0]]}"?' if near else ""
        lines.append(f'"{name}" is named in {where}, but is not at the table.{hint}')
    return lines
