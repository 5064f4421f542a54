from importlib.metadata import distribution

import pytest

from squares.lab.conformance import check_variant


@pytest.mark.parametrize("name", sorted(distribution("squares-cookbook").entry_points.names))
def test_it_conforms(name):
    assert check_variant(name).moves > 0


def test_the_short_deck_has_36_cards(squares_game):
    deck = squares_game({"variants": ["short-deck"]}).table.setup.deck
    assert len(deck) == 36
    assert {card.rank for card in deck} == {"6", "7", "8", "9", "10", "J", "Q", "K", "A"}
