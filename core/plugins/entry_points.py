"""What installed packages offer under an entry point group: variants, rule files or bots."""

import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from functools import cache
from importlib.metadata import EntryPoint, entry_points

from squares.core.errors import VariantError
from squares.core.plugins.blaming import describe
from squares.core.words import listed

VARIANTS = "squares.variants"


@cache
def installed(group: str) -> dict[str, list[EntryPoint]]:
    """Each name, in lower case with dashes, and the entry points that claim it."""
    claims: dict[str, list[EntryPoint]] = {}
    for point in entry_points(group=group):
        claims.setdefault(point.name.lower().replace("_", "-"), []).append(point)
    return claims


def package_of(point: EntryPoint) -> tuple[str, str]:
    """The name and the version."""
    return (point.dist.name, point.dist.version) if point.dist else (point.module, "")


def _is_built_in(point: EntryPoint) -> bool:
    return point.module.startswith("squares.")


def chosen(points: Sequence[EntryPoint], what: str = "one name") -> EntryPoint:
    """The claim that holds: a package's, if there is one, and else the built-in one.

    `what` names the thing in the error about two packages, as in 'the bot "lucky"'.
    """
    points = [point for point in points if not _is_built_in(point)] or points
    if len(points) > 1:
        packages = listed(sorted(package_of(point)[0] for point in points), "and")
        raise VariantError(f"the packages {packages} each claim {what}. Keep one.")
    return points[0]


def built_in(group: str = VARIANTS) -> list[str]:
    """The names that Squares itself claims in a group."""
    return [name for name, points in installed(group).items() if any(map(_is_built_in, points))]


def replaced(group: str = VARIANTS) -> dict[str, str]:
    """Each built-in name that a package claims too, with the name of that package."""
    claims = ((name, point) for name in built_in(group) for point in installed(group)[name])
    return {name: package_of(point)[0] for name, point in claims if not _is_built_in(point)}


def load_entry_point(points: Sequence[EntryPoint], what: str) -> object:
    """Import what the `chosen` entry point names."""
    point = chosen(points, what)
    try:
        # What a package prints must not get into JSON output.
        with redirect_stdout(sys.stderr):
            return point.load()
    except (Exception, SystemExit) as error:
        package, _ = package_of(point)
        raise VariantError(f"{what} ({package}) cannot load: {describe(error)}") from error
