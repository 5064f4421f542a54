"""The commands `new-variant`, `test` and `check-variant`."""

import re
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from string import Template
from typing import Annotated, Any

import typer

from squares.cli.console import say, show_traceback, warn
from squares.cli.flags import PluginFlag, rules_from
from squares.cli.reports.checks import show_coverage, show_remarks, show_tally, show_warnings
from squares.configs.loader import BASIC_RULES, node_of, ready_rules, rules_of, slug, variant_named
from squares.core import FileError, SquaresError, listed
from squares.core.plugins import NAME, Catalogue
from squares.core.words import quoted
from squares.lab import conformance
from squares.lab.coverage import coverage_of, order_remarks
from squares.lab.rule_trees import RuleTree
from squares.lab.scenario_files import scenario_files
from squares.lab.scenarios import ScenarioFailedError, read_scenarios, run_scenario

_TEMPLATE = Path(__file__).parents[1] / "template"


def new_variant(name: Annotated[str, typer.Argument(metavar="NAME", hidden=True)]) -> None:
    """Write a package with a working variant, to make your own.

    NAME is a few words with dashes, such as lucky-seven.
    """
    name = slug(name)
    if not re.fullmatch(NAME, name) or len(name) > 40:
        raise SquaresError(f"{quoted(name)} cannot be a name. Use a few words from a to z.")
    # The package would replace squares-engine, and YAML reads null as nothing.
    if name in (*Catalogue().names, *ready_rules(), "engine", "null"):
        raise SquaresError(f'the name "{name}" is taken. Choose another.')
    folder = Path(f"squares-{name}")
    if folder.exists():
        raise FileError(str(folder), None, "this exists already. Choose another name.")
    words = {"name": name, "snake": name.replace("-", "_"), "camel": name.title().replace("-", "")}
    words["title"] = name.replace("-", " ").capitalize()
    major, minor = version("squares-engine").split(".")[:2]
    words |= {"version": f"{major}.{minor}", "next_version": str(int(major) + 1)}
    for source in _TEMPLATE.rglob("*.in"):
        pattern = str(source.relative_to(_TEMPLATE).with_suffix(""))
        target = folder / pattern.replace("NAME", words["snake"] if ".py" in pattern else name)
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(Template(source.read_text("utf-8")).substitute(words), "utf-8")
    plugin = f"--plugin squares_{words['snake']}.py"
    say(f"Wrote {folder}. Try it:\n  cd {folder}\n  squares test tests {plugin}")
    say(f"  squares play --rules rules/{name}.yaml {plugin}")


def test(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH", hidden=True)],
    coverage: Annotated[
        bool, typer.Option("--coverage", help="Name the rules that no scenario tests.")
    ] = False,
    strict: Annotated[
        bool, typer.Option("--strict", help="As --coverage, and exit with 1 if there are any.")
    ] = False,
    plugin: PluginFlag = None,
) -> None:
    """Run rule tests that are written in YAML.

    Each PATH is a scenario file, or a folder of them.
    """
    scenarios = []
    for path in paths:
        files = list(scenario_files(path)) if path.is_dir() else [path]
        if not files:
            raise FileError(str(path), None, "there is no scenario file in this folder.")
        scenarios += [scenario for file in files for scenario in read_scenarios(file, plugin or ())]
    passed, failed, broken = [], [], []
    for scenario in scenarios:
        try:
            run_scenario(scenario)
            passed.append(scenario)
        except ScenarioFailedError as failure:
            failed.append(scenario)
            show_traceback(failure)
            say(f"{failure}\n")
        except FileError as mistake:
            broken.append(scenario)
            show_traceback(mistake)
            warn(mistake, "red")
    show_tally(len(passed), len(failed), len(broken))
    untested: Sequence[FileError] = ()
    if coverage or strict:
        show_coverage(found := coverage_of(passed, [*failed, *broken]))
        untested = found.untested
    raise typer.Exit(2 if broken else 1 if failed or (strict and untested) else 0)


def check_variant(
    names: Annotated[list[str], typer.Argument(metavar="NAME", hidden=True)],
    others: Annotated[
        list[str] | None,
        typer.Option("--with", metavar="OTHER", help="Play each beside this one, in both orders."),
    ] = None,
    rules: Annotated[
        str | None, typer.Option(metavar="FILE", help="Take their options from this rule file.")
    ] = None,
    games: Annotated[
        int, typer.Option(metavar="N", min=1, help="Games for each set of rules.")
    ] = 10,
    seed: Annotated[int, typer.Option(metavar="N", help="The seed of the first game.")] = 0,
    plugin: PluginFlag = None,
) -> None:
    """Play random games to find faults in variants.

    Each NAME is a variant. They are checked one after another.
    """
    names, catalogue = list(dict.fromkeys(map(slug, names))), Catalogue(plugin or ())
    others = [slug(other) for other in others or ()]
    for name in (*names, *others):
        variant_named(name, catalogue)
    in_file = [] if rules is None else rules_from(rules, plugin).data["variants"]
    options = {variant: its_own for entry in in_file for variant, its_own in entry.items()}
    if rules is not None and options.keys().isdisjoint([*names, *others]):
        raise FileError(rules, None, f"this does not name {listed(map(quoted, names))}.")
    faulty = False
    for name in names:
        # Among several names, one may also be the company for the rest.
        beside = {other: options.get(other) for other in others if other != name or not names[1:]}
        try:
            _check_one(name, options.get(name), beside, catalogue, games, seed)
        except conformance.VariantFaultError as fault:
            show_traceback(fault)
            say(fault)
            faulty = True
        except FileError as error:
            hint = " Give its options with --rules FILE." if "is missing" in error.cause else ""
            raise SquaresError(f"{error}{hint}") from error
    raise typer.Exit(1 if faulty else 0)


def _check_one(
    name: str, options: Any, beside: dict[str, Any], catalogue: Catalogue, games: int, seed: int
) -> None:
    checked = conformance.check_variant(
        name, options=options, beside=beside, plugins=catalogue.extras, games=games, seed=seed
    )
    show_warnings(conformance.stale_sentences(_tree({name: options}, name, catalogue).rules, name))
    for other, theirs in beside.items():
        remarks = order_remarks(_tree({other: theirs, name: options}, name, catalogue))
        show_remarks([f'with "{other}" listed first, {remark.cause}' for remark in remarks])
    company = f" alone or beside {listed(map(quoted, beside))}" if beside else ""
    say(
        f'No fault found in "{name}"{company}: {checked.moves} moves in {checked.games} games, '
        f"under {checked.rule_sets} sets of rules, from seed {seed}.",
        "green",
    )


def _tree(variants: dict[str, Any], source: str, catalogue: Catalogue) -> RuleTree:
    """The rules that have these variants, each with its options."""
    listing = {name: options for name, options in variants.items() if name != BASIC_RULES}
    root = node_of({"variants": listing}, source)
    return RuleTree(root, catalogue, rules_of(root, catalogue))
