import pytest

from squares.core import (
    AmbiguousMoveError,
    Choice,
    Decision,
    Game,
    SquaresError,
    Variant,
    hookimpl,
    load_rules,
    match_name,
    name_key,
)

ALIKE = [
    ("D'Arc", "D\u2019Arc"),
    ("D'Arc", "d\u00b4arc"),
    ("D'Arc", "D`Arc"),
    ("North-East", "North\u2013East"),
    ("North East", "North\u00a0 East"),
    ("North", "Nor\u200bth"),
    ("North", "Nor\u00adth\u200e"),
    ("North", "\uff2e\uff4f\uff52\uff54\uff48"),
    ("East", "\u0415ast"),
    ("North", "\u039dorth"),
    ("S\u00fcd", "SU\u0308D"),
    ("West \u2665", "West \u2665\ufe0f"),
]


@pytest.mark.parametrize(("one", "other"), ALIKE)
def test_names_that_look_the_same_are_one_person(one, other):
    assert name_key(one) == name_key(other)
    with pytest.raises(SquaresError, match="given twice"):
        Game(load_rules(), [one, other])
    game = Game(load_rules(), [one, "South", "Dealer"])
    with pytest.raises(SquaresError, match="already playing"):
        game.join(other)
    assert game.leave(other) == one
    assert game.join(other) == one


@pytest.mark.parametrize(("one", "other"), [("Sud", "Süd"), ("West", "West!"), ("Юг", "Яг")])
def test_names_that_look_different_are_two_people(one, other):
    assert Game(load_rules(), [one, other]).table.players == (one, other)


@pytest.mark.parametrize("name", ["\u200b", "\u3164", "\u2800 \ufe0f"])
def test_a_name_that_shows_nothing_is_empty(name):
    with pytest.raises(SquaresError, match="empty"):
        Game(load_rules(), [name, "East"])


def test_the_most_exact_match_wins():
    names = ["D'Arc", "D\u2019Arc"]
    assert [match_name(name.lower(), names) for name in names] == names
    assert match_name("Arc", names) is None


class Gift(Variant):
    name, rule = "gift", "Give first."

    @hookimpl
    def before_guess(self, table):
        return [Decision("To whom?", [Choice(f"give {name}") for name in table.players])]


@pytest.mark.parametrize("players", [["West", "West!", "D'Arc"], ["West!", "D'Arc", "West"]])
@pytest.mark.parametrize(
    ("typed", "meant"),
    [("give west", "West"), ("GIVE  west!", "West!"), ("give d\u2019arc.", "D'Arc")],
)
def test_a_gift_goes_to_the_name_that_was_typed(players, typed, meant):
    game = Game(load_rules({"variants": ["gift"]}, plugins=[Gift]), players)
    with pytest.raises(AmbiguousMoveError):
        game.play("give west.")
    assert game.play(typed).move == f"give {meant}"
