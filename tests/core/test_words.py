import pickle

import pytest

from squares.configs.loader import unit_of
from squares.core.words import Unit, one_line

UNITS = """
    sips sip, points point, shots shot, glasses glass, pennies penny, cookies cookie, pies pie,
    punches punch, push-ups push-up, tokens token, bonuses bonus, euro's euro, Shots Shot,
    SIPS SIP, slokken slok, slokjes slokje, punten punt, strafpunten strafpunt, glazen glas,
    teugen teug, bieren bier, flessen fles, noten noot, druiven druif, strepen streep,
    seconden seconde, fiches fiche, beer beer, pils pils, ml ml, s s, \U0001f37a \U0001f37a
"""


@pytest.mark.parametrize(
    ("many", "one"),
    [
        *(pair.split() for pair in UNITS.split(",")),
        ("big sips of beers", "big sip of beers"),
        ("slokken bier", "slok bier"),
        ("houten munten", "houten munt"),
    ],
)
def test_one_of_a_unit(many, one):
    assert [unit_of(many).of(n) for n in (0, 1, 2)] == [f"0 {many}", f"1 {one}", f"2 {many}"]


def test_a_usual_unit_may_be_given_in_the_singular():
    assert [unit_of(word).of(2) for word in ("shot", "slok")] == ["2 shots", "2 slokken"]


def test_a_unit_keeps_both_forms_in_another_process():
    assert pickle.loads(pickle.dumps(Unit("feet", "foot"))).of(1) == "1 foot"


def test_one_line_keeps_what_emoji_need():
    assert one_line("a\r\n b\u2029c\u2067\U0001f468\u200d\U0001f373\n") == (
        "a b c\U0001f468\u200d\U0001f373"
    )
