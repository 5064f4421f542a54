import pytest

from squares.core import Card, SquaresError


@pytest.mark.parametrize(
    ("text", "card"),
    [
        *(("7h", "7H"), ("queen of spades", "QS"), ("10 ♥\ufe0f", "10H"), ("td", "10D")),
        *(("harten 7", "7H"), ("Schoppen heer", "KS"), ("vrouw ruiten", "QD"), ("♠A", "AS")),
        *(("klaveren aas", "AC"), ("hartenboer", "JH"), ("joker", "JOKER1"), ("Joker 2", "JOKER2")),
    ],
)
def test_a_card_is_read_as_people_write_it(text, card):
    assert Card.read(text) == card


@pytest.mark.parametrize("text", ["", "boer", "aas", "harten", "C3", "joker 3", "7 7", "7x"])
def test_half_a_card_is_refused(text):
    with pytest.raises(SquaresError, match="is not a card"):
        Card.read(text)


def test_a_joker_has_no_suit_and_no_colour():
    joker = Card("JOKER2")
    assert (joker.rank, joker.suit, joker.colour) == ("JOKER", "", "")
