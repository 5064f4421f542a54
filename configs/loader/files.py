"""Find the rule file that a name means, and read it with the files that it `extends`."""

import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from squares.configs.loader.advice import listable
from squares.configs.loader.merging import merge, replaced
from squares.configs.loader.nodes import MAX_BYTES, READY, Node, is_typo, slug
from squares.configs.loader.parsing import parse_yaml, read_yaml
from squares.configs.loader.ready import (
    BUILT_IN_FOLDER,
    DEFAULT_BOARD,
    ready_name,
    ready_names,
    ready_path,
    replacement_notice,
)
from squares.core.errors import FileError
from squares.core.plugins import Catalogue
from squares.core.words import quoted, suggestion

MAX_FILES = 10

# What editors, browsers and file managers put after the name of a file that they save or copy.
_ADDED = (
    r"(\.(ya?ml|te?xt|rtfd?|docx?|odt|pages|md|html?|bak|orig|save)|~|[ .]"
    r"|[ _-]?\(\d+\)|[ -]\d{1,2}|[ _-]+\(?(copy|kopie|copie|copia)\)?)"
)


class RuleFile(NamedTuple):
    path: Path
    ready: bool
    """Whether it comes with Squares, or with a package."""
    notice: str | None = None
    """What the host should know about this choice."""

    def read(self, catalogue: Catalogue | None = None) -> Node:
        """The file with all that it extends. `catalogue` knows the variants of `--plugin`."""
        folder = None if self.ready else self.path.parent
        return extended(_read(self), folder, catalogue, self.path)


def ready_file(name: str, notice: str | None = None) -> RuleFile:
    notices = filter(None, (notice, replacement_notice(name)))
    return RuleFile(ready_path(name), ready=True, notice=" ".join(notices) or None)


def find_rules(name: str | Path | None, folder: Path = Path()) -> RuleFile:
    """The file of that name, or else the ready one. With no name, plain Gassen."""
    if name is None:
        return ready_file(DEFAULT_BOARD)
    path = folder / os.path.expanduser(name)  # noqa: PTH111 (pathlib raises on an unknown user)
    ready = ready_name(str(name))
    bare = slug(name) == ready
    if os.path.lexists(path) and not (bare and path.is_dir()):
        return RuleFile(path, ready=False)
    near = _near(path)
    own = near and quoted(Path(name).with_name(near))
    if ready and bare:
        notice = near and f"The ready {ready}.yaml is used. For your own file, write {own} in full."
        return ready_file(ready, notice)
    if near:
        cause = f"there is no such file, but there is {own}. Write that name, or rename the file."
    elif ready:
        notice = f"There is no file {quoted(name)} here, so the ready {ready}.yaml is used."
        return ready_file(ready, notice)
    elif (stem := slug(name).removesuffix(".yaml")) in listable(Catalogue()):
        cause = f'this is a variant, not a file. Write a rule file with "variants: {stem}" in it.'
    else:
        own_files = [each for each in _files(path.parent) if each.endswith((".yaml", ".yml"))]
        near_own = is_typo(path.name, own_files)
        hint = suggestion(path.name, own_files) if near_own else suggestion(name, ready_names())
        cause = f"there is no such file, and no such ready rule file. {hint}"
    raise FileError(str(name), None, cause)


def folder_with(name: str, file: Path) -> Path:
    """The folder in which to find a name that is written in `file`.

    If the file is a symbolic link, that is the link's folder, or else the real file's. Either goes
    before a ready file, unless the name is a bare one such as `house`.
    """
    if not file.is_symlink() or ready_name(name) == slug(name):
        return file.parent
    folders = [file.parent, file.resolve().parent]
    exact = [(folder, folder / name) for folder in folders]
    renamed = [(folder, path.parent / near) for folder, path in exact if (near := _near(path))]
    found = [(folder, path) for folder, path in exact + renamed if os.path.lexists(path)]
    # Any other file goes before the file itself, which stands for the ready one of its name.
    return min(found, key=lambda each: _among(each[1], [file]), default=exact[0])[0]


def read_text(text: str, source: str, catalogue: Catalogue | None = None) -> Node:
    """A rule file that lies in no folder, so it can extend only a ready one."""
    return extended(parse_yaml(text, source), None, catalogue)


def extended(
    root: Node, folder: Path | None, catalogue: Catalogue | None, path: Path | None = None
) -> Node:
    """Merge `root` with the files that it extends, found in `folder`. It was read from `path`."""
    files, paths = [root], [path]
    while link := files[-1].get("extends"):
        if len(files) == MAX_FILES:
            raise link.error(f"more than {MAX_FILES} files extend one another.")
        other = _extended_file(link, folder, paths[-1])
        if _among(other.path, paths):
            raise link.error(f"{link.shown()} leads back to this file. Remove one of the extends.")
        warnings = files[-1].warnings + ((link.error(other.notice),) if other.notice else ())
        files[-1] = replaced(files[-1], link, None)._replace(warnings=warnings)
        if again := files[-1].get("extends"):
            raise again.error(f'"extends" is already set on line {link.line}.')
        files.append(_read(other))
        if sum(file.size() for file in files) > MAX_BYTES:
            raise link.error("with the files that it extends, the file is larger than 1 MB.")
        folder = None if other.ready else other.path.parent
        paths.append(other.path)
    root = files.pop()
    while files:
        root = merge(root, files.pop(), catalogue or Catalogue())
    return root


def _read(file: RuleFile) -> Node:
    source = READY + file.path.name
    if file.path.parent == BUILT_IN_FOLDER and file.ready:
        # Our own files are known to be UTF-8, and detecting that takes a tenth of a second.
        return parse_yaml(file.path.read_text(encoding="utf-8"), source)
    return read_yaml(file.path, source if file.ready else None)


def _extended_file(link: Node, folder: Path | None, own: Path | None) -> RuleFile:
    if not isinstance(link.value, str | int):
        raise link.error('"extends" must name one rule file, such as "extends: house".')
    name = str(link.value).replace("\\", "/")
    if folder is None and not ready_name(name):
        hint = suggestion(name, ready_names())
        raise link.error(f"only a ready rule file can be extended here, not {quoted(name)}. {hint}")
    if folder and own:
        folder = folder_with(name, own)
    try:
        ready = ready_name(Path(name).name)
        if ready and (folder is None or _names_itself(name, folder, own)):
            return ready_file(ready)
        other = find_rules(name, folder or Path())
    except FileError as error:
        raise link.error(f"cannot extend {quoted(name)}: {error.cause}") from error
    # Reading a pipe or a terminal would wait for ever.
    if not os.path.isfile(other.path):  # noqa: PTH113 (pathlib raises on a name that is too long)
        raise link.error(f"cannot extend {quoted(name)}: this is not a file.")
    return other


def _names_itself(name: str, folder: Path, own: Path | None) -> bool:
    return own is not None and (slug(name) == slug(own.stem) or _among(folder / name, [own]))


def _among(path: Path, others: Iterable[Path | None]) -> bool:
    try:
        return any(other and path.samefile(other) for other in others)
    except (OSError, ValueError):
        return False


def _near(path: Path) -> str | None:
    """The name under which a program may have saved the file that was meant."""
    stem = re.sub(r"(?i)\.ya?ml$", "", path.name)
    pattern = rf"(?i)(copy of |kopie van | )?{re.escape(stem)}{_ADDED}{{0,6}}"
    names = [name for name in _files(path.parent) if stem.casefold() in name.casefold()]
    near = [name for name in names if stem and re.fullmatch(pattern, name)]
    files = [name for name in near if not os.path.isdir(path.parent / name)]  # noqa: PTH112
    return min(files, key=lambda name: (name != f"{stem}.yaml", len(name), name), default=None)


def _files(folder: Path) -> list[str]:
    try:
        return [path.name for path in folder.iterdir()]
    except (OSError, ValueError):
        return []
