"""The step of the build that runs in Pyodide: it starts the engine once, and packs it."""

import asyncio
import json
import marshal
import sys
import tarfile
from collections.abc import Iterator, Mapping
from importlib.metadata import entry_points
from importlib.util import MAGIC_NUMBER
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from squares.web.site.device import Device

_UNCHECKED = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
"""The header of bytecode that is never compared with its source (PEP 552)."""


class PackageError(Exception):
    pass


async def pack(packages: str, engine: str) -> str:
    """Write the two archives. Return, as JSON, what the page shows until the engine is there."""
    _load_entry_points()
    answers = await _first_answers()

    [stdlib] = [path for path in sys.path if path.endswith(".zip")]
    with ZipFile(stdlib) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    # Neither archive has dates, so the same files give the same version of the site.
    with ZipFile(Path(engine, "python_stdlib.zip"), "w") as archive:
        for name, data in _compiled(files, stdlib):
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED, 9)

    paths = [path for path in Path(packages).rglob("*") if path.is_file()]
    files = {str(path.relative_to(packages)): path.read_bytes() for path in paths}
    with tarfile.open(Path(engine, "packages.tar.xz"), "w:xz") as tar:
        for name, data in _compiled(files, packages):
            member = tarfile.TarInfo(name)
            member.size = len(data)
            tar.addfile(member, BytesIO(data))
    return json.dumps(answers)


def _load_entry_points() -> None:
    for group in ("squares.variants", "squares.rules", "squares.bots"):
        for entry in entry_points(group=group):
            try:
                entry.load()
            except ModuleNotFoundError as error:
                raise PackageError(
                    f'"{entry.name}" imports {error.name}, which the site lacks. '
                    "If that is a pure Python package, add it to PACKAGES."
                ) from None


async def _first_answers() -> dict[str, object]:
    updates: asyncio.Queue[str] = asyncio.Queue()
    device = Device(updates.put_nowait)
    started = json.loads(await device.request("site/start", "{}"))
    if "error" in started:
        raise PackageError(started["error"])
    return {
        "EMPTY_LOBBY": json.loads(await updates.get())["message"],
        "READY_GAMES": json.loads(await device.request("games/ready", ""))["answer"],
    }


def _compiled(files: Mapping[str, bytes], root: str) -> Iterator[tuple[str, bytes]]:
    """Compile the modules that a start imports, so that no phone has to at every visit."""
    imported = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    for name, data in sorted(files.items()):
        if name.endswith(".py") and f"{root}/{name}" in imported:
            code = compile(data, name, "exec", dont_inherit=True)
            yield f"{name}c", _UNCHECKED + marshal.dumps(code)
        else:
            yield name, data
