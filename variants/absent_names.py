"""Notices for names in a rule file that match nobody. That is no error: people come late."""

from collections.abc import Iterable
from difflib import get_close_matches

from squares.core import Table, match_name, name_key


def notices(names: Iterable[str], table: Table, where: str) -> list[str]:
    """A notice for each such name, which suggests a similar one at the table."""
    known = {**table.earlier, **table.totals}
    meant = {name: match_name(name, known) for name in names}
    others = {name_key(player): player for player in known if player not in meant.values()}
    lines = []
    for name in (name for name, player in meant.items() if player is None):
        near = get_close_matches(name_key(name), others, n=1, cutoff=0.75)
        hint = f' Did you mean "{others[near[0]]}"?' if near else ""
        lines.append(f'"{name}" is named in {where}, but is not at the table.{hint}')
    return lines
