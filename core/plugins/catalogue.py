"""Finding variants. Each is imported only when it is needed."""

import inspect
import sys
from collections.abc import Iterable
from contextlib import redirect_stdout
from importlib.metadata import EntryPoint
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from squares.core.errors import VariantError
from squares.core.plugins.blaming import BadResultError, blame, describe
from squares.core.plugins.check_class import check_class
from squares.core.plugins.entry_points import (
    VARIANTS,
    chosen,
    installed,
    load_entry_point,
    package_of,
)
from squares.core.plugins.manager import VariantManager
from squares.core.plugins.variant import Options, Variant

Extra = str | Path | type[Variant]
"""A variant that is not installed: its class, or the Python file that defines it."""


class Found(NamedTuple):
    """A variant's class, the model of its options, and where it comes from."""

    kind: type[Variant]
    model: type[Options]
    package: str
    version: str


class Catalogue:
    """The installed variants, and `extras`, which replace installed ones of the same name."""

    def __init__(self, extras: Iterable[Extra] = ()) -> None:
        self.extras = tuple(e if isinstance(e, type) else Path(e).absolute() for e in extras)
        self.added = [found for extra in self.extras for found in _read_extra(extra)]
        self._found = {found.kind.name: found for found in self.added}
        self.names = sorted({*installed(VARIANTS), *self._found})

    def find(self, name: str) -> Found:
        """Load the variant with this name, which must be one of `names`."""
        if name not in self._found:
            self._found[name] = _load(name, installed(VARIANTS)[name])
        return self._found[name]


def _load(name: str, points: list[EntryPoint]) -> Found:
    point = chosen(points, what := f'the variant "{name}"')
    kind = load_entry_point([point], what)
    package, version = package_of(point)
    if not (isinstance(kind, type) and issubclass(kind, Variant)):
        raise blame(name, package, f"cannot load: {point.value} is no subclass of Variant.")
    if getattr(kind, "name", None) != name:
        raise blame(name, package, f'cannot load: its class needs the line name = "{name}".')
    return _inspect(kind, package, version)


def _read_extra(extra: Path | type[Variant]) -> list[Found]:
    if isinstance(extra, type):
        return [_inspect(extra, extra.__module__, "")]
    if not extra.is_file():
        why = "this is a folder" if extra.is_dir() else "there is no such file"
        raise VariantError(f"the plugin {extra} cannot load: {why}. Name the variant's .py file.")
    module = ModuleType(f"squares_plugin_{abs(hash(extra))}")
    module.__file__ = str(extra)
    sys.modules[module.__name__] = module
    try:
        with redirect_stdout(sys.stderr):
            exec(compile(extra.read_bytes(), extra, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        cause = describe(error) + _about_neighbours(error, extra)
        raise VariantError(f"the plugin {extra} cannot load: {cause}") from error
    classes = (kind for _, kind in inspect.getmembers(module, inspect.isclass))
    kinds = [k for k in classes if issubclass(k, Variant) and k.__module__ == module.__name__]
    if not kinds:
        raise VariantError(f"the plugin {extra} defines no subclass of Variant.")
    # A class with no name of its own may be only the parent of the others.
    meant = [kind for kind in kinds if hasattr(kind, "name") or not kind.__subclasses__()]
    return [_inspect(kind, extra.name, "") for kind in meant]


def _about_neighbours(error: BaseException, plugin: Path) -> str:
    """A hint if the plugin tried to import a file that lies beside it."""
    if not isinstance(error, ImportError):
        return ""
    wanted = plugin.parent / (error.name or "").partition(".")[0]
    # A relative import names no module, and so leads to the plugin's own folder.
    if not (wanted.is_dir() or wanted.with_suffix(".py").is_file()):
        return ""
    return (
        ". A plugin file is loaded by itself, and cannot import the files beside it. Put it all "
        "in one file, or make it a package and install that with pip install -e."
    )


def _inspect(kind: type[Variant], package: str, version: str) -> Found:
    try:
        model = check_class(kind)
        # Without options there is no variant yet, but pluggy can check the hooks of its class.
        unmade = object.__new__(kind)
    except Exception as error:
        name = getattr(kind, "name", kind.__name__)
        cause = error if isinstance(error, BadResultError) else describe(error)
        raise blame(name, package, f"cannot load: {cause}") from error
    VariantManager().add(unmade, package)
    return Found(kind, model, package, version)
