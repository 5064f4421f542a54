"""Prints docs/hooks.md from the hook specifications, for `make hooks`."""

import ast
import re
import textwrap
from pathlib import Path

from squares.core.plugins import HOOKS, hookspecs

INTRODUCTION = """\
# Hook reference

<!-- `make hooks` writes this page from core/plugins/hookspecs.py. -->

This page lists every hook, in the order in which a game calls them. If this is your first variant,
start with [Writing a variant](variants.md), which tells you which hook you need. The types in the
signatures are described in [Values](values.md), and are all imported from `squares.core`.

A method takes, by name, only the arguments that it needs, and returns `None` if it has no opinion.
A hook that **builds** gets the answer so far as its last argument, and returns a better one. A hook
that **adds** returns or yields items, and those of all variants are joined. Each example is part of
the body of a subclass of `Variant`.

The hooks before the deal are called when the rules load, and again for each later round. They can
take `round`, which counts from 1, and may raise `RuleError` to refuse the rules. All other hooks
can take `table`, `turn` (the turn so far) and `memory` (what your `remember` last returned). A turn
that is passed skips every hook that has `guess` among its arguments.
"""
KINDS = {
    "builds": "Each variant **builds** on the answer so far.",
    "adds": "Each variant **adds** to the others' answers.",
    "alone": "",
}
SOURCE = Path(hookspecs.__file__).read_text()
SPECS = [
    node
    for node in ast.walk(ast.parse(SOURCE))
    if isinstance(node, ast.FunctionDef) and node.name in HOOKS
]


def parts_of(spec):
    """The prose of a specification's docstring, and its example."""
    prose, example = re.split(r"\n\n(?=    )", ast.get_docstring(spec), maxsplit=1)
    return prose, textwrap.dedent(example)


def signature(spec):
    arguments, result = [ast.unparse(each) for each in spec.args.args], ast.unparse(spec.returns)
    line = f"def {spec.name}({', '.join(arguments)}) -> {result}"
    if len(line) <= 100:
        return line
    return "\n".join(
        [f"def {spec.name}(", *(f"    {each}," for each in arguments), f") -> {result}"]
    )


def entry(spec):
    prose, example = parts_of(spec)
    first, _, rest = prose.partition("\n\n")
    first = f"{first} {KINDS[HOOKS[spec.name].kind]}".strip()
    blocks = [f"### {spec.name}", f"```py\n{signature(spec)}\n```", first, rest]
    return "\n\n".join(filter(None, [*blocks, f"```py\n{example}\n```"])) + "\n"


def page():
    """The comments between the specifications are the page's sections."""
    sections = [
        (SOURCE.count("\n", 0, comment.start()), f"## {comment[1]}\n")
        for comment in re.finditer(r"^    # (.*)", SOURCE, re.M)
    ]
    entries = [(spec.lineno, entry(spec)) for spec in SPECS]
    return "\n".join([INTRODUCTION, *(text for _, text in sorted(sections + entries))])


if __name__ == "__main__":
    print(page(), end="")
