"""Mutation testing: `make mutants`. Words after it go to `mutmut run`, to choose mutants by name.

mutmut works on a copy in .mutants, so the checkout is never changed. In the copy the folders lie
as they are imported, under `squares`.
"""

import ast
import os
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
COPY = ROOT / ".mutants"
FIVE = ("gassen", "squares", "gas", "removing_cards", "pole")
MUTATED = [*ROOT.glob("core/engine/*.py"), *(ROOT / f"variants/{name}.py" for name in FIVE)]


class Undecorate(ast.NodeTransformer):
    """mutmut skips a decorated function, such as every hook. So `@d` becomes `f = d(f)`."""

    def visit_FunctionDef(self, function):
        written, name = [*map(ast.unparse, function.decorator_list)], function.name
        function.decorator_list = []
        return [function, *(ast.parse(f"{name} = {each}({name})") for each in reversed(written))]


def make_copy():
    shutil.rmtree(COPY, ignore_errors=True)
    skipped = shutil.ignore_patterns("__pycache__", ".*")
    for folder in ("core", "variants", "configs", "evening", "lab"):
        shutil.copytree(ROOT / folder, COPY / "squares" / folder, ignore=skipped)
    for folder in ("tests", "docs/examples"):
        shutil.copytree(ROOT / folder, COPY / folder, ignore=skipped)
    for path in MUTATED:
        tree = Undecorate().visit(ast.parse(path.read_text("utf-8")))
        (COPY / "squares" / path.relative_to(ROOT)).write_text(ast.unparse(tree), "utf-8")
    shutil.copy(HERE / "settings.toml", COPY / "pyproject.toml")


def mutmut(*words, **options):
    environment = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    command = [sys.executable, "-m", "mutmut", *words]
    return subprocess.run(command, cwd=COPY, env=environment, check=True, text=True, **options)


def report():
    lines = mutmut("results", "--all=true", stdout=subprocess.PIPE).stdout.splitlines()
    results = dict(line.strip().split(": ") for line in lines if ": " in line)
    for name, status in results.items():
        if status not in ("killed", "not checked"):
            print(f"{status}: {name}")
    counts = ", ".join(f"{count} {status}" for status, count in Counter(results.values()).items())
    print(f"{len(results)} mutants: {counts}.")
    print(f"To see one: cd {COPY.name} && ../.venv/bin/mutmut show NAME")


if __name__ == "__main__":
    make_copy()
    mutmut("run", "--max-children=1", *sys.argv[1:])
    report()
