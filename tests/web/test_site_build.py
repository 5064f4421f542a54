"""What `make site` hands to pip. The browser tests build the whole site."""

import subprocess
from pathlib import Path

from squares.web.site.build import requirements_in

PROJECT = Path(__file__).parents[2]


def test_make_hands_a_version_bound_to_the_build_and_writes_no_file():
    python = Path("python")
    python.write_text('#!/bin/sh\nprintf "%s\\n" "$@"\n')
    python.chmod(0o700)
    made = ["--assume-old", ".venv/created", "--assume-old", "node_modules"]
    settings = ["BIN=.", "PACKAGES=ours>=0.2 theirs<3"]
    command = ["make", "--silent", "--file", PROJECT / "web/site/site.mk", *made, "site", *settings]
    before = set(Path().iterdir())
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert printed.splitlines()[1:] == ["--packages", "ours>=0.2 theirs<3"]
    assert set(Path().iterdir()) == before


def test_packages_are_requirements_folders_and_patterns():
    for name in ("ours", "our rules", "dist/a.whl", "dist/b.whl"):
        Path(name).mkdir(parents=True)
    found = requirements_in("theirs>=0.2 ours 'our rules' dist/*.whl other==1.*")
    paths = [
        str(Path(name).resolve()) for name in ("ours", "our rules", "dist/a.whl", "dist/b.whl")
    ]
    assert list(found) == ["theirs>=0.2", *paths, "other==1.*"]
