import json
import os
import subprocess
from importlib.metadata import version
from pathlib import Path

import jsonschema
import pytest
import yaml

from squares.configs.loader import ready_rules, rules_in_link
from squares.core.plugins import Catalogue


def test_init_writes_a_file_that_checks_and_never_overwrites(squares):
    squares("rules", "init")
    assert "is fine" in squares("rules", "check", "house.yaml").stdout
    Path("house.yaml").write_text("variants:\n  - poll")
    assert "exists already" in squares("rules", "init", status=2).stderr
    refusal = squares("rules", "check", "house.yaml", status=2).stderr
    assert refusal == 'house.yaml:2: there is no variant "poll". Did you mean "pole"?\n'
    assert "No such file" in squares("rules", "init", "no/where.yaml", status=2).stderr


def test_a_ready_file_is_used_with_a_notice_and_only_when_there_is_no_file(squares):
    assert "the ready gas.yaml is used" in squares("rules", "explain", "gas.yaml").stderr
    Path("gas").write_text("name: Mine")
    done = squares("rules", "explain", "gas")
    assert (done.stdout.splitlines()[0], done.stderr) == ("Mine", "")


def test_the_lists(squares):
    listing = squares("rules", "list").stdout
    assert all(name in listing for name in ("house", "gassen", "squares", "gas", "all", "dry"))
    variants = squares("variants").stdout
    assert f"gassen  squares-engine {version('squares-engine')}" in variants
    assert "size (default 5)" in variants


def test_version_and_completion(squares):
    assert squares("--version").stdout == f"squares {version('squares-engine')}\n"
    words = {"COMP_WORDS": "squares play --rules ho", "COMP_CWORD": "3"}
    assert squares(_SQUARES_COMPLETE="complete_bash", **words).stdout.split() == ["house"]


def test_the_schema_takes_the_ready_files_and_refuses_mistakes(squares):
    schema = jsonschema.Draft202012Validator(json.loads(squares("rules", "schema").stdout))
    rule = {"when": {"rank": [7, "A"], "result": "wrong"}, "then": {"sips": "value"}}
    schema.validate({"variants": [{"house-rules": {"rules": [rule]}}]})
    for path in ready_rules().values():
        schema.validate(yaml.safe_load(path.read_text()))
    for wrong in ({"variants": ["poll"]}, {"variants": [{"gassen": {"size": 2}}]}, {"sip": 1}):
        with pytest.raises(jsonschema.ValidationError):
            schema.validate(wrong)


def test_a_warning_is_shown_once_and_the_file_still_loads(squares):
    Path("house.yaml").write_text("name: Table #2")
    done = squares("rules", "check", "house.yaml")
    assert done.stderr.count('Warning: house.yaml:1: a "#" starts a comment') == 1


def test_init_leaves_no_cut_file_on_a_full_disk():
    resource = pytest.importorskip("resource")
    done = subprocess.run(
        ["squares", "rules", "init"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (200, 200)),
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, Path("house.yaml").exists()) == (2, False)
    assert done.stderr.startswith("house.yaml: nothing was written")


def test_export_prints_a_file_or_a_link(squares):
    Path("mine.yaml").write_text("extends: gas\nname: Caf\xe9\nvariants: pole", encoding="utf-8")
    exported = squares("rules", "export", "mine.yaml", PYTHONIOENCODING="ascii").stdout
    assert exported == "name: Caf\xe9\nvariants: [gas, pole]\n"
    link = squares("rules", "export", "mine.yaml", "--link", "https://example.org/a/").stdout
    assert link.startswith("https://example.org/a/#rules=1.")
    assert rules_in_link(link, Catalogue()).name == "Caf\xe9"
    refused = squares("rules", "export", "gas", "--link", "example", status=2)
    assert "takes the site's address" in refused.stderr


def test_explain_gives_the_house_rules_a_heading_and_has_a_short_form(squares):
    game, house_rules = squares("rules", "explain", "party").stdout.split("\nHouse rules\n")
    assert ("1. The cards lie" in game, "Cheers" in game) == (True, False)
    assert "- Cheers: " in house_rules
    card = squares("rules", "explain", "party", "--short").stdout
    assert all(part in card for part in ("- A cross runs", "\nHouse rules:\n", "- Cheers: "))
    assert "The cards lie" not in card


def test_the_list_says_which_ready_files_set_no_limit(squares, monkeypatch):
    monkeypatch.setenv("COLUMNS", "300")
    rows = squares("rules", "list").stdout.splitlines()
    unlimited = {row.split()[0] for row in rows if "No limit on" in row}
    assert unlimited == {"dry", "gas", "gassen", "squares"}


def test_the_note_on_windows_1252_does_not_fail_a_strict_check(squares):
    Path("house.yaml").write_bytes("name: Caf\xe9 noir".encode("cp1252"))
    assert "read as Windows-1252" in squares("rules", "check", "house.yaml", "--strict").stderr
