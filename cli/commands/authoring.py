"""The commands `new-variant`, `test` and `check-variant`."""

import re
from pathlib import Path
from string import Template
from typing import Annotated

import typer

from squares.cli.console import say, show_traceback
from squares.cli.flags import PluginFlag, rules_from
from squares.core import FileError, SquaresError
from squares.core.plugins import NAME, Catalogue
from squares.core.words import quoted, slug

_TEMPLATE = Path(__file__).parents[1] / "template"


def new_variant(name: Annotated[str, typer.Argument(help="Such as lucky-seven.")]) -> None:
    """Write a package with a working variant, to make your own."""
    name = slug(name)
    if not re.fullmatch(NAME, name) or len(name) > 40:
        raise SquaresError(f"{quoted(name)} cannot be a name. Use a few words from a to z.")
    # The package would replace squares-engine, and YAML reads null as nothing.
    if name in (*Catalogue().names, "engine", "null"):
        raise SquaresError(f'the name "{name}" is taken. Choose another.')
    folder = Path(f"squares-{name}")
    if folder.exists():
        raise FileError(str(folder), None, "this exists already. Choose another name.")
    words = {"name": name, "snake": name.replace("-", "_"), "camel": name.title().replace("-", "")}
    for source in _TEMPLATE.rglob("*.in"):
        target = folder / str(source.relative_to(_TEMPLATE).with_suffix("")).replace(
            "NAME", words["snake"]
        )
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(Template(source.read_text("utf-8")).substitute(words), "utf-8")
    plugin = f"--plugin squares_{words['snake']}.py"
    say(f"Wrote {folder}. Try it:\n  cd {folder}\n  squares test tests {plugin}")
    say(f"  squares play --rules rules.yaml {plugin}")


def test(
    paths: Annotated[list[Path], typer.Argument(help="Scenario files, or folders of them.")],
    plugin: PluginFlag = None,  # noqa: PT028 (a command, not a pytest test)
) -> None:
    """Run rule tests that are written in YAML."""
    from squares.lab.scenario_files import scenario_files
    from squares.lab.scenarios import ScenarioFailedError, read_scenarios, run_scenario

    scenarios = []
    for path in paths:
        files = list(scenario_files(path)) if path.is_dir() else [path]
        if not files:
            raise FileError(str(path), None, "there is no scenario file in this folder.")
        scenarios += [scenario for file in files for scenario in read_scenarios(file, plugin or ())]
    failed = 0
    for scenario in scenarios:
        try:
            run_scenario(scenario)
        except ScenarioFailedError as failure:
            failed += 1
            show_traceback(failure)
            say(f"{failure}\n")
    say(f"{len(scenarios) - failed} passed, {failed} failed.", "red" if failed else "green")
    raise typer.Exit(1 if failed else 0)


def check_variant(
    name: Annotated[str, typer.Argument(help="The variant to check.")],
    rules: Annotated[
        str | None, typer.Option(metavar="FILE", help="Take its options from this rule file.")
    ] = None,
    games: Annotated[int, typer.Option(min=1, help="Games for each set of rules.")] = 10,
    seed: Annotated[int, typer.Option(help="The seed of the first game.")] = 0,
    plugin: PluginFlag = None,
) -> None:
    """Play random games to find faults in a variant."""
    from squares.lab import conformance

    name, options = slug(name), None
    if rules is not None:
        in_file = [
            each[name] for each in rules_from(rules, plugin).data["variants"] if name in each
        ]
        if not in_file:
            raise FileError(rules, None, f"this does not name the variant {quoted(name)}.")
        options = in_file[0]
    try:
        checked = conformance.check_variant(
            name, options=options, plugins=plugin or (), games=games, seed=seed
        )
    except conformance.VariantFaultError as fault:
        show_traceback(fault)
        say(fault)
        raise typer.Exit(1) from None
    except FileError as error:
        hint = " Give its options with --rules FILE." if "is missing" in error.cause else ""
        raise SquaresError(f"{error}{hint}") from error
    say(
        f'No fault found in "{name}": {checked.moves} moves in {checked.games} games, '
        f"under {checked.rule_sets} sets of rules, from seed {seed}.",
        "green",
    )
