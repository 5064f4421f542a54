"""A table's own rules, kept by name as rule files in one folder."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from itertools import count
from pathlib import Path

from squares.configs.loader import (
    READY,
    decode_file,
    export_rules,
    read_text,
    rules_of,
    stored_rules,
)
from squares.core import Rules, SquaresError, name_key
from squares.core.plugins import Extra
from squares.evening import about_rules
from squares.evening.sentences import name_of
from squares.web.choosing.drafts import SOURCE
from squares.web.choosing.offer import PageCatalogue

KEPT = "your rules"
"""The source of a kept set starts with this. Every screen is told it, so it hides the folder."""

_WINDOWS_DEVICE = r"con|prn|aux|nul|(com|lpt)\d"


class RuleSets:
    """A set is known by the name of its file. Only `rename` and `delete` can lose one."""

    def __init__(self, folder: Path, plugins: Iterable[Extra] = ()) -> None:
        self._folder = folder
        # A link or an upload is a stranger's data, so it gets only what the chooser offers.
        self.catalogue = PageCatalogue(plugins)
        self._parsed = lru_cache(maxsize=256)(self._parse)

    def files(self) -> list[str]:
        with _disk_errors_told():
            return sorted(path.name for path in self._folder.glob("*.yaml") if path.is_file())

    def text(self, file: str) -> str:
        with _disk_errors_told():
            return decode_file(self._path(file).read_bytes(), file).text

    def rules(self, file: str) -> Rules:
        return self._parsed(self.text(file), file)

    def named(self, name: str) -> str | None:
        """The file of the set that has this name, or a name that looks the same."""
        for file in self.files():
            with suppress(SquaresError):
                if name_key(title_of(self.rules(file))) == name_key(name):
                    return file
        return None

    def add(self, rules: Rules) -> str:
        """Keep the rules, and return their file. If their name is taken, it gets a number."""
        for number in count(1):
            name = f"{title_of(rules)} {number}" if number > 1 else title_of(rules)
            renamed, file = self._with_name(rules, name), self.named(name)
            if file is None or self.rules(file).data == renamed.data:
                break
        return file or self._write(renamed, self._free_file(name))

    def rename(self, file: str, name: str) -> str:
        """Return the set's new file. It replaces any other set of that name."""
        renamed = self._with_name(self.rules(file), name)
        new_file = self._write(renamed, self.named(name) or self._free_file(name))
        if new_file != file:
            self.delete(file)
        return new_file

    def delete(self, file: str) -> None:
        with _disk_errors_told():
            self._path(file).unlink()

    def _path(self, file: str) -> Path:
        """A page names the file, so it must be one that the folder lists."""
        if file not in self.files():
            raise SquaresError("these rules are no longer kept.")
        return self._folder / file

    def _parse(self, text: str, file: str) -> Rules:
        return rules_of(read_text(text, f"{KEPT}/{file}", self.catalogue), self.catalogue)

    def _with_name(self, rules: Rules, name: str) -> Rules:
        return stored_rules({**rules.data, "name": name}, rules.source, self.catalogue)

    def _free_file(self, name: str) -> str:
        stem = re.sub(r"[\W_]+", "-", name.casefold())[:40].strip("-") or "rules"
        if re.fullmatch(_WINDOWS_DEVICE, stem):
            stem += "-rules"
        files = (f"{stem}-{number}.yaml" if number > 1 else f"{stem}.yaml" for number in count(1))
        with _disk_errors_told():
            return next(file for file in files if not (self._folder / file).exists())

    def _write(self, rules: Rules, file: str) -> str:
        """Write the whole file or nothing, and only a file that can be read again."""
        text, draft = export_rules(rules), self._folder / f"{file}-draft"
        self._parsed(text, file)
        with _disk_errors_told():
            self._folder.mkdir(parents=True, exist_ok=True)
            draft.write_text(text, encoding="utf-8")
            draft.replace(self._folder / file)
        return file


def is_the_hosts_file(rules: Rules) -> bool:
    """Whether the host wrote these rules in a file, and did not pick or make them on the page."""
    return not rules.source.startswith((READY, KEPT, SOURCE))


def title_of(rules: Rules) -> str:
    """What the screens call these rules, also if they have no name."""
    return rules.name if "name" in rules.data else name_of(about_rules(rules))


@contextmanager
def _disk_errors_told() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SquaresError(f"cannot use the folder of your rules: {error.strerror}.") from error
