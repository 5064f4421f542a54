"""The examples in the manual run, and its references are complete.

A page's blocks are taken in order. One with a title is saved as that file. Other Python is run,
and other YAML must load as rules. In a console block each `$` line is run: it must exit with 0, or
with the `[status N]` below it, and print the lines shown, in which `...` stands for anything.
"""

import ast
import os
import re
import subprocess
from pathlib import Path
from typing import get_args

import pytest
import typer
from samples import ROOT

import squares.core
import squares.evening
from squares.cli.app import app
from squares.core import Variant, load_rules
from squares.core.plugins import HOOKS
from squares.evening import Action

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("C*.md")), *sorted(ROOT.glob("docs/*.md"))]
BLOCK = re.compile(r'^```(python|yaml|console)(?: title="(.+?)")?\n(.*?)^```', re.M | re.S)


def page(name):
    return (ROOT / "docs" / name).read_text()


def run_console(block):
    for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.M):
        if command.startswith("cd "):
            os.chdir(command[3:])
            continue
        done = subprocess.run(command, shell=True, input="", capture_output=True, text=True)
        shown, _, status = shown.partition("[status ")
        assert done.returncode == int(status[:1] or 0), done.stdout + done.stderr
        for line in shown.splitlines():
            pattern = ".*".join(re.escape(part.strip()) for part in line.split("..."))
            assert re.search(pattern, done.stdout + done.stderr), f"{line}\nnot in\n{done.stdout}"


@pytest.mark.parametrize(
    "path", [p for p in PAGES if BLOCK.search(p.read_text())], ids=lambda p: p.name
)
def test_the_examples_run(path):
    names = {"__name__": "manual"}
    for language, title, block in BLOCK.findall(path.read_text()):
        if title:
            Path(title).write_text(block)
        elif language == "python":
            exec(block, names)
        elif language == "yaml":
            Path("example.yaml").write_text(block)
            assert load_rules("example.yaml").explain()
        else:
            run_console(block)
    if path.name == "tutorial.md":
        install_here_and_run_pytest()


def install_here_and_run_pytest():
    """The entry point as pip would write it. `.ci/run` installs a new variant with pip itself."""
    info = Path("squares_mercy-0.dist-info")
    info.mkdir()
    (info / "METADATA").write_text("Name: squares-mercy\nVersion: 0\n")
    (info / "entry_points.txt").write_text("[squares.variants]\nmercy = squares_mercy:MercyVariant")
    run_console("$ PYTHONPATH=. pytest -q\n3 passed\n")


def prose(path):
    return re.sub(r"^```.*?^```", "", path.read_text(), flags=re.M | re.S)


def anchors(path):
    headings = re.findall(r"^#+ (.*)", prose(path), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose(path)):
        target = path.parent / file if file else path
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), f"{file}#{anchor}"
    assert path == PAGES[0] or f"({path.relative_to(ROOT)}" in PAGES[0].read_text()


def hooks_in(source):
    """Methods with @hookimpl, and functions that are handed to the tests' `variant`."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.FunctionDef(name=name, decorator_list=[ast.Name("hookimpl")]):
                yield name
            case ast.Call(func=ast.Name("variant"), keywords=keywords):
                yield from (each.arg for each in keywords if isinstance(each.value, ast.Lambda))


def test_every_hook_is_implemented_in_a_test_of_the_core():
    assert not list(hooks_in("Game(rules, board=RING)"))
    sources = [path.read_text() for path in ROOT.glob("tests/core/**/*.py")]
    assert HOOKS.keys() - {name for source in sources for name in hooks_in(source)} == set()


def test_every_public_name_is_in_the_manual():
    manual = page("variants.md") + page("values.md") + page("api.md")
    names = [*squares.core.__all__, *Variant.__annotations__]
    assert [name for name in names if not re.search(rf"[`@]{name}\b", manual)] == []


def test_every_action_of_an_evening_is_in_the_manual():
    actions = {kind.__name__ for kind in get_args(Action)} & set(squares.evening.__all__)
    assert len(actions) > 10
    assert [name for name in actions if f"`{name}(" not in page("api.md")] == []


def commands(command, *words):
    if below := getattr(command, "commands", None):
        for name, each in below.items():
            yield from commands(each, *words, name)
    else:
        yield " ".join(words), command


def flags_of(command):
    spellings = (flag for each in command.params for flag in (*each.opts, *each.secondary_opts))
    return {flag for flag in spellings if flag.startswith("--")}


def test_the_manual_has_every_command_and_flag_and_no_others():
    root = typer.main.get_command(app)
    own, _, shared = page("commands.md").partition("## Everywhere")
    everywhere = set(re.findall(r"`(--[a-z-]+)", shared))
    assert flags_of(root) == everywhere
    offered = {name: flags_of(command) - everywhere for name, command in commands(root)}
    documented = {name: set() for name in re.findall(r"^\| `squares ([a-z -]*[a-z])", own, re.M)}
    for flags, names in re.findall(r"^\| (`--.*?) \| (.*?) \|", own, re.M):
        for name in names.split(", "):
            documented[name] |= set(re.findall(r"--[a-z-]+", flags))
    assert documented == offered


@pytest.mark.parametrize("package", ["cookbook", "vierkanten"])
def test_the_example_packages_depend_on_squares_as_a_new_one_does(package, invoke):
    invoke("new-variant", "mine")
    advised = re.search(r"#.*\ndependencies.*", Path("squares-mine/pyproject.toml").read_text())
    assert advised[0] in page(f"examples/{package}/pyproject.toml")
