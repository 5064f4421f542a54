"""Notices for names in a rule file that match nobody. That is no error: people come late."""

from collections.abc import Iterable

from squares.core import Table, match_name, name_key, nearest


def notices(names: Iterable[str], table: Table, where: str) -> list[str]:
    """A notice for each such name, which suggests a similar one at the table."""
    known = {**table.earlier, **table.totals}
    meant = {name: match_name(name, known) for name in names}
    others = [player for player in known if player not in meant.values()]
    lines = []
    for name in (name for name, player in meant.items() if player is None):
        near = nearest(name, others, name_key)
        hint = f' Did you mean "{near}"?' if near else ""
        lines.append(f'"{name}" is named in {where}, but is not at the table.{hint}')
    return lines
