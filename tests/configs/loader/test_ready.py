"""Ready files that packages ship."""

import sys
from pathlib import Path

import pytest
from rule_files import load, names, refusal

from squares.configs.loader import find_rules, load_ready, ready_names, ready_rules
from squares.core import FileError, load_rules
from squares.core.plugins import Catalogue
from squares.core.plugins.entry_points import installed


@pytest.fixture
def ship(monkeypatch):
    """Installs a package that claims a name, with these files in it."""
    site = Path("site").absolute()
    site.mkdir()
    monkeypatch.syspath_prepend(site)

    def install(name, files, package="pack"):
        (about := site / f"{package}-1.dist-info").mkdir()
        (about / "METADATA").write_text(f"Name: {package}\nVersion: 1\n")
        (about / "entry_points.txt").write_text(f"[squares.rules]\n{name} = {package}\n")
        (site / package).mkdir()
        for file, text in ({"__init__.py": ""} | files).items():
            (site / package / file).write_text(text)
        installed.cache_clear()

    yield install
    sys.modules.pop("pack", None)
    installed.cache_clear()


def test_it_is_a_ready_file_everywhere(ship, squares):
    ship("late", {"late.yaml": "extends: gas\nname: Late\ndescription: After midnight."})
    assert load_rules("late").source == "ready rules late.yaml"
    assert find_rules("late").notice is None
    assert load_ready("late", Catalogue()).name == "Late"
    assert names(load("extends: Late\nvariants: pole"))[-2:] == ["gas", "pole"]
    assert "After midnight." in squares("rules", "list").stdout
    assert squares("rules", "explain", "late").stdout.startswith("Late\n")


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"__init__.py": "1 / 0", "late.yaml": "name: Late"}, "cannot load: ZeroDivisionError"),
        ({}, "pack is no package with a late.yaml in it"),
        ({"late.yaml": "variants: poll"}, 'there is no variant "poll"'),
    ],
)
def test_a_broken_one_harms_nothing_else(ship, squares, files, cause):
    ship("late", files)
    with pytest.raises(FileError, match=cause):
        load_rules("late")
    assert cause in refusal("extends: late").cause
    assert "gas" in ready_rules()
    assert load("name: Mine", file="late").name == "Mine"
    listing = squares("rules", "list").stdout
    assert listing.count("Broken:") == 1
    assert all(name in listing for name in ready_names())


def test_two_packages_cannot_share_a_name(ship):
    ship("late", {"late.yaml": "name: One"})
    ship("late", {"late.yaml": "name: Two"}, package="rival")
    with pytest.raises(FileError, match="pack and rival each claim"):
        load_rules("late")


@pytest.mark.parametrize("name", ["kings", "party"])
def test_it_is_used_in_place_of_a_built_in_file_with_a_notice(ship, squares, name):
    ship(name, {f"{name}.yaml": "name: Theirs"})
    notice = f'The package pack replaces the ready rule file "{name}".'
    done = squares("rules", "explain", name)
    assert done.stdout.startswith("Theirs\n")
    assert notice in done.stderr
    assert [each.cause for each in load(f"extends: {name}").warnings] == [notice]
