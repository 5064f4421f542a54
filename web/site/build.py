"""Builds the site from a clone. `make site` runs this; it needs pip and Node.js, and no Squares.

The page, the notices, the service worker, the manifest and the icon keep their names. Every other
file lies in one folder that is named after its contents, so no cache can mix two versions.
"""

import argparse
import hashlib
import json
import shlex
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterator, Mapping
from glob import glob
from html import escape
from importlib.metadata import Distribution
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import ZipFile

HERE = Path(__file__).resolve().parent
PROJECT = HERE.parents[1]
PYODIDE = PROJECT / "node_modules" / "pyodide"

COPIED = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
DOWNLOADS = ("pyodide.asm.wasm", "python_stdlib.zip", "packages.tar.xz")
"""The large files. The progress bar counts their bytes."""
AT_THE_TOP = ("manifest.json", "icon.png", "notices.html", "service-worker.js")


def build(site: Path, packages: list[str]) -> None:
    if site.exists() and any(site.iterdir()) and not (site / "service-worker.js").exists():
        sys.exit(f"{site} holds something other than a site of Squares. Move it away first.")
    with TemporaryDirectory() as temporary:
        work = Path(temporary)
        files = work / "site" / "files"
        shutil.copytree(PROJECT / "web" / "static", files / "static")
        shutil.copytree(HERE / "page", files / "site")
        (files / "static/common/server.js").write_text('export * from "../../site/transport.js";\n')
        for name in AT_THE_TOP:
            (files / "site" / name).rename(files.parent / name)

        for wheel in _libraries(work) + _own_wheels(work, packages):
            with ZipFile(wheel) as archive:
                needed = [name for name in archive.namelist() if _is_needed(name)]
                archive.extractall(work / "packages", needed)
        _write_notices(work / "packages", files.parent / "notices.html")
        _pack_engine(work, files)
        _write_page(files)

        shutil.rmtree(site, ignore_errors=True)
        shutil.copytree(files.parent, site)


def _libraries(work: Path) -> list[Path]:
    info = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    lines = (HERE / "requirements.txt").read_text().splitlines()
    pins = [line for line in lines if not line.startswith("#")]
    download = ("download", "--no-deps", "--only-binary", ":all:", "--dest", work / "libraries")
    platform = f"pyemscripten_{info['abi_version']}_wasm32"
    # PyYAML has no wheel for Pyodide. Any of its wheels holds the pure Python package.
    [pyyaml] = [pin for pin in pins if pin.startswith("PyYAML")]
    pins.remove(pyyaml)
    _pip(*download, "--python-version", info["python"], "--platform", platform, *pins)
    _pip(*download, pyyaml)
    return sorted((work / "libraries").iterdir())


def _own_wheels(work: Path, packages: list[str]) -> list[Path]:
    # From a copy, because setuptools packs whatever earlier builds have left in build/.
    settings = tomllib.loads((PROJECT / "pyproject.toml").read_text(encoding="utf-8"))
    for folder in settings["tool"]["setuptools"]["package-dir"].values():
        shutil.copytree(PROJECT / folder, work / "source" / folder)
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(PROJECT / name, work / "source")
    # Their dependencies name squares-engine, which must never be looked for on an index.
    _pip("wheel", "--no-deps", "--wheel-dir", work / "wheels", work / "source", *packages)
    wheels = sorted((work / "wheels").iterdir())
    for wheel in wheels:
        if not wheel.name.endswith("-none-any.whl"):
            sys.exit(f"{wheel.name} holds compiled code. The site takes only pure Python packages.")
    return wheels


def requirements_in(text: str) -> Iterator[str]:
    """Split PACKAGES as a shell would, except that the < and > of a version bound stay text."""
    for word in shlex.split(text):
        paths = sorted(glob(str(Path(word).expanduser())))  # noqa: PTH207 (it may be absolute)
        # pip would take a bare folder name for the name of a package on its index.
        yield from [str(Path(path).resolve()) for path in paths] or [word]


def _is_needed(name: str) -> bool:
    unused = ("pydantic/v1/", "yaml/_yaml", "_yaml/", "squares/cli/", "squares/web/static/")
    return not name.startswith(unused) and not name.endswith((".pyi", "/RECORD"))


def _write_notices(packages: Path, page: Path) -> None:
    """Add the licence of every package, and of all that is compiled into Pyodide, to the page."""
    # Each of these files starts with a line for its title and a line for its source.
    files = sorted((HERE / "licences").iterdir())
    notices = [path.read_text(encoding="utf-8").split("\n", 1) for path in files]
    notices += map(_notice_of, sorted(packages.glob("*.dist-info")))
    listing = "".join(
        f"<details><summary>{escape(title)}</summary><pre>{escape(text)}</pre></details>\n"
        for title, text in sorted(notices, key=lambda notice: notice[0].casefold())
    )
    frame = page.read_text(encoding="utf-8")
    page.write_text(frame.replace("</main>", f"{listing}</main>"), encoding="utf-8")


def _notice_of(dist_info: Path) -> list[str]:
    package = Distribution.at(dist_info)
    keys = ("License-Expression", "License")
    texts = [text for key in keys for text in package.metadata.get_all(key, [])]
    for path in sorted(path for path in dist_info.rglob("*") if path.is_file()):
        if "licenses" in path.parts or path.name.startswith(("LICEN", "COPYING", "NOTICE")):
            texts.append(path.read_text(encoding="utf-8", errors="replace"))
        elif path.name.endswith(".cyclonedx.json"):
            parts = json.loads(path.read_bytes())["components"]
            texts.append("\n".join(["It contains:", *map(_compiled_in, parts)]))
    return [f"{package.name} {package.version}", "\n\n".join(texts) or "It names no licence."]


def _compiled_in(part: Mapping[str, Any]) -> str:
    licences = ", ".join(each.get("expression", "") for each in part.get("licenses", ()))
    author = f", by {part['author']}" if "author" in part else ""
    return f"{part['name']} {part['version']}{author}: {licences}"


def _pack_engine(work: Path, files: Path) -> None:
    engine = files / "engine"
    engine.mkdir()
    for name in COPIED:
        # A browser runs no module of an unknown type, and not every server knows .mjs.
        shutil.copy(PYODIDE / name, engine / name.replace(".mjs", ".js"))
    _run("node", HERE / "pack.mjs", work / "packages", engine, work / "answers.json")
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    facts = {
        "LOCK": {"info": lock["info"], "packages": {}},
        "SIZES": {name: (engine / name).stat().st_size for name in DOWNLOADS},
        **json.loads((work / "answers.json").read_bytes()),
    }
    (files / "site/built.js").write_text(_constants(facts, "export const"))


def _write_page(files: Path) -> None:
    site, digest = files.parent, hashlib.sha256()
    for path in sorted(path for path in site.rglob("*") if path.is_file()):
        digest.update(path.relative_to(site).as_posix().encode() + path.read_bytes())
    version = digest.hexdigest()[:12]

    page = (files / "static/index.html").read_text(encoding="utf-8")
    for part, place in (("head.html", '<meta name="viewport"'), ("body.html", "</body>")):
        before, after = page.split(place)
        page = before + (files / "site" / part).read_text(encoding="utf-8") + place + after
        (files / "site" / part).unlink()
    (files / "static/index.html").unlink()
    for folder in ("static", "site"):
        page = page.replace(f'="{folder}/', f'="{version}/{folder}/')
    files.rename(site / version)

    worker = site / "service-worker.js"
    kept = [path for path in sorted(site.rglob("*")) if path.is_file() and path != worker]
    names = [path.relative_to(site).as_posix() for path in kept]
    facts = {"VERSION": version, "PAGE": page, "FILES": names}
    worker.write_text(_constants(facts, "const") + worker.read_text(encoding="utf-8"), "utf-8")
    (site / "index.html").write_text(page, encoding="utf-8")


def _constants(values: Mapping[str, object], keyword: str) -> str:
    return "".join(f"{keyword} {name} = {json.dumps(value)};\n" for name, value in values.items())


def _pip(*arguments: str | Path) -> None:
    _run(sys.executable, "-m", "pip", "--disable-pip-version-check", *arguments)


def _run(*command: str | Path) -> None:
    """Run a command, and show its output only if it fails."""
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    if done.returncode:
        sys.exit(f"{done.stdout}The site was not built.")


def main() -> None:
    parser = argparse.ArgumentParser(description="Builds the static site.")
    parser.add_argument("--packages", default="", help="packages of variants, as pip takes them")
    parser.add_argument("--out", type=Path, default=Path("site"), help="the folder to replace")
    arguments = parser.parse_args()
    if not (PYODIDE.exists() and shutil.which("node")):
        sys.exit("The site needs Node.js, and Pyodide from npm. Install Node.js, then: make site")
    build(arguments.out, list(requirements_in(arguments.packages)))
    print(f"The site is in {arguments.out}. Try it: python3 -m http.server -d {arguments.out}")


if __name__ == "__main__":
    main()
