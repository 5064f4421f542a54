"""A board, and the example variants, for any test."""

from pathlib import Path

from squares.core.plugins.catalogue import Catalogue

ROOT = Path(__file__).parents[1]
EXAMPLE_FILES = [
    ROOT / "docs/examples/vierkanten/squares_vierkanten.py",
    *sorted(ROOT.glob("docs/examples/cookbook/squares_cookbook/[a-z]*.py")),
]
EXAMPLES = {found.kind.name: found.kind for found in Catalogue(EXAMPLE_FILES).added}

RING = """
    7H   (9S) (4D) ??  KD
    (7C) .    .    .   ??
    ??   .    .    .   ??
    ??   .    .    .   ??
    2C   ??   ??   ??  AS
"""
# The same first row for --deck: A1 7H, B1 9S, C1 4D, D1 QC, E1 KD, A2 7C.
DECK = "7H 9S 4D QC KD 7C"
