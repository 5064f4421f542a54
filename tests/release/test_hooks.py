"""Every hook of the release is asked, with every argument that it had."""

from collections.abc import Mapping

import pytest

from squares.core import (
    Board,
    Card,
    Cell,
    Game,
    Guess,
    Penalty,
    Question,
    Setup,
    Table,
    Turn,
    Variant,
    Verdict,
    hookimpl,
    load_rules,
)

BEFORE_A_GAME = {
    "board": {},
    "adjust_board": {"board": Board},
    "deck": {"deck": tuple},
    "neighbours": {"board": Board, "cell": Cell, "neighbours": tuple},
    "card_value": {"card": Card, "value": int},
    "check_setup": {"setup": Setup},
}
DURING_A_GAME = {
    "check_players": {},
    "before_guess": {},
    "questions": {"questions": Mapping},
    "judge": {
        "cell": Cell,
        "question": Question,
        "said": str,
        "card": Card,
        "value": int,
        "beside": tuple,
        "verdict": Verdict,
    },
    "after_guess": {"guess": Guess},
    "base_penalty": {"guess": Guess, "penalty": Penalty},
    "adjust_penalty": {"guess": Guess, "penalty": Penalty},
    "extra_sips": {"guess": Guess},
    "cap_sips": {"owed": Mapping},
    "change_board": {"guess": Guess},
    "remember": {},
    "ending": {"ending": str | None},
    "next_player": {"player": str},
    "status": {},
}
HOOKS = BEFORE_A_GAME | {
    hook: {"table": Table, "turn": Turn, "memory": int} | arguments
    for hook, arguments in DURING_A_GAME.items()
}


@pytest.fixture(scope="module")
def asked():
    """The hooks that one miss asks, in the order of their first call, with their arguments."""
    calls = {}

    def note(hook, arguments):
        calls.setdefault(hook, {name: arguments[name] for name in HOOKS[hook]})
        if hook == "board":
            return Board([Cell("A1"), Cell("B1"), Cell("C1")], [Cell("A1")])
        return None

    members = {"name": "listener", "rule": "It only listens.", "initial_memory": 7}
    for hook, arguments in HOOKS.items():
        # A hook's arguments are found by their names, so each method needs its own source.
        names = {"note": note}
        exec(f"def {hook}(self, {', '.join(arguments)}): return note({hook!r}, locals())", names)
        members[hook] = hookimpl(names[hook])
    listener = type("Listener", (Variant,), members | {"__module__": __name__})
    Game(load_rules({"variants": ["listener"]}, plugins=[listener]), deck="7H 9S").play("B1 lower")
    return calls


@pytest.mark.parametrize("hook", HOOKS)
def test_it_is_asked_with_its_arguments(asked, hook):
    for name, kind in HOOKS[hook].items():
        assert isinstance(asked[hook][name], kind), name


def test_they_are_asked_in_the_same_order(asked):
    # The opening position has a status too, so its first call is not its place in a turn.
    assert [hook for hook in asked if hook != "status"] == list(HOOKS)[:-1]


def test_the_arguments_mean_the_same(asked):
    judge = asked["judge"]
    assert [judge[name] for name in ("cell", "said", "card")] == ["B1", "lower", "9S"]
    assert [judge[name] for name in ("value", "beside", "memory")] == [9, (7,), 7]
    assert "B1" in judge["table"].face_down
    assert (judge["verdict"].correct, judge["verdict"].tie) == (False, False)
    assert asked["adjust_penalty"]["penalty"].amount == 2
    assert asked["cap_sips"]["owed"] == {"North": 2}
    assert asked["next_player"]["player"] == "East"
