"""Which file a name means: the host's own, or a ready one."""

from os.path import lexists
from pathlib import Path
from typing import NamedTuple

from squares import configs
from squares.core.errors import FileError
from squares.core.plugins import Catalogue
from squares.core.rulefile.nodes import Node, read_yaml
from squares.core.rulefile.variant_order import DEFAULT_BOARD
from squares.core.words import slug, suggestion


class RuleFile(NamedTuple):
    path: Path
    ready: bool
    """Whether it comes with Squares."""

    def read(self) -> Node:
        return read_yaml(self.path, f"ready rules {self.path.name}" if self.ready else None)


def ready_rules() -> dict[str, Path]:
    """The rule files that come with Squares, by name."""
    paths = Path(configs.__file__).parent.glob("*.yaml")
    return dict(sorted((path.stem, path) for path in paths))


def find_rules(name: str | Path | None, folder: Path = Path()) -> RuleFile:
    """The file of that name, or else the ready one. With no name, plain Gassen."""
    if name is None:
        return RuleFile(ready_rules()[DEFAULT_BOARD], ready=True)
    if lexists(folder / name):
        return RuleFile(folder / name, ready=False)
    ready, stem = ready_rules(), slug(name).removesuffix(".yaml")
    if stem in ready:
        return RuleFile(ready[stem], ready=True)
    if stem in Catalogue().names:
        cause = f'this is a variant, not a file. Write a rule file with "variants: {stem}" in it.'
        raise FileError(str(name), None, cause)
    near = [f"{name}{suffix}" for suffix in (".yaml", ".yml", ".txt")]
    hint = suggestion(name, [each for each in near if lexists(folder / each)] or ready)
    raise FileError(str(name), None, f"there is no such file, and no such ready rule file. {hint}")
