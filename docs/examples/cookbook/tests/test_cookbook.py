from importlib.metadata import distribution

import pytest

from squares.lab.conformance import check_variant


@pytest.mark.parametrize("name", sorted(distribution("squares-cookbook").entry_points.names))
def test_it_conforms(name):
    assert check_variant(name).moves > 0
