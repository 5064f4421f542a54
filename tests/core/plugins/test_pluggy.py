"""What someone who knows pluggy expects of `@hookimpl`, however the class is written."""

import sys
from dataclasses import dataclass
from functools import cache, cached_property, partial
from pathlib import Path

import pluggy
import pytest
from core.making import game, variant

from squares.core import (
    Board,
    FileError,
    Fired,
    Game,
    Options,
    Penalty,
    Variant,
    VariantError,
    hookimpl,
    load_rules,
)
from squares.core.plugins import HOOKS, Hooks
from squares.core.plugins.hookspecs import Hookspecs


class Mine(Variant):
    name, rule = "mine", "A rule."


def refusal(*variants):
    with pytest.raises((VariantError, FileError)) as raised:
        game(*variants)
    assert '"mine"' in str(raised.value)
    return str(raised.value)


def test_any_plugin_manager_takes_the_specifications_and_the_engine_calls_them_all():
    manager = pluggy.PluginManager("squares")
    manager.add_hookspecs(Hookspecs)
    assert vars(manager.hook).keys() == HOOKS.keys()
    assert all(getattr(Hooks, name).spec is getattr(Hookspecs, name) for name in HOOKS)


def test_specname_gives_a_method_any_name_and_a_hook_several_methods():
    first = hookimpl(specname="status")(lambda self: ["first"])
    second = hookimpl(specname="status")(lambda self: ["second"])
    assert game(variant(a=first, b=second)).position.status == ("first", "second")


def test_a_board_by_specname_replaces_the_ring():
    strip = hookimpl(specname="board")(lambda self: Board(["A1", "B1"], ["A1"]))
    assert game(variant(strip=strip), board=None).table.face_down == ("B1",)
    assert "one method" in refusal(variant(strip=strip, again=strip))


def test_only_an_optional_hook_may_be_unknown():
    def later(**options):
        return hookimpl(**options)(lambda self, anything=None: 1 / 0)

    known = hookimpl(optionalhook=True)(lambda self: ["here"])
    playing = game(variant(on_dawn=later(optionalhook=True), status=known))
    assert playing.position.status == ("here",)
    assert 'no hook "on_dawn"' in refusal(variant(on_dawn=later()))
    assert 'Did you mean "judge"' in refusal(variant(rule_on=later(specname="jugde")))


def saying(name, **options):
    status = hookimpl(**options)(lambda self: [name])
    return variant(name, status=status, says=lambda self: [name])


def test_tryfirst_and_trylast_move_that_one_hook_and_keep_the_order_among_equals():
    first, last = {"tryfirst": True}, {"trylast": True}
    listed = [saying("a", **last), saying("b"), saying("c", **first)]
    listed += [saying("d", **last), saying("e"), saying("f", **first)]
    outcome = game(*listed).play("B1 higher")
    assert "".join(outcome.position.status) == "cfbead"
    assert "".join(outcome.says) == "abcdef"


def test_tryfirst_still_builds_on_the_basic_rules():
    double = hookimpl(tryfirst=True)(lambda self, penalty: Penalty(penalty.amount * 2, "x2"))
    assert game(variant(base_penalty=double)).play("B1 lower").sips == {"North": 4}
    assert game("gas", variant(base_penalty=double)).play("B1 lower").sips == {"North": 9}


@pytest.mark.parametrize("option", ["wrapper", "hookwrapper"])
@pytest.mark.parametrize("function", [lambda self: (yield), lambda self: None])
def test_a_wrapper_is_refused_with_the_reason(option, function):
    assert "one author" in refusal(variant(judge=hookimpl(**{option: True})(function)))


def test_the_marker_may_stand_above_or_below_staticmethod_and_classmethod():
    class Static(Mine):
        @hookimpl
        @staticmethod
        def status(turn):
            return [turn.player]

        @staticmethod
        @hookimpl
        def says(bill):
            return [str(bill.sips["North"])]

        @hookimpl
        @classmethod
        def on_turn(cls):
            return [Fired(cls.rule)]

    outcome = game(Static).play("B1 lower")
    assert (outcome.position.status, outcome.says) == (("East",), ("2",))
    assert outcome.applied == (("mine", "A rule."),)


def test_loading_runs_no_property():
    class Lazy(Mine):
        cached = cached_property(lambda self: 1 / 0)
        plain = property(lambda self: 1 / 0)

        @hookimpl
        def says(self):
            return [self.cached]

    playing = game(Lazy)
    with pytest.raises(VariantError, match="its hook says raised ZeroDivisionError"):
        playing.play("B1 lower")


def test_a_variant_may_be_a_dataclass():
    @dataclass
    class Data(Mine):
        options: Options
        unit: str

        @hookimpl
        def status(self):
            return [self.unit]

    @dataclass
    class Misspelt(Data):
        staus = Data.status

    assert game(Data).position.status == ("sips",)
    assert 'Did you mean "status"' in refusal(Misspelt)


def test_a_hook_may_be_cached():
    class Cached(Mine):
        status = hookimpl(cache(lambda self: ("cached",)))

    assert game(Cached).position.status == ("cached",)


def made_with(name, function):
    class Late(Mine):
        def __init__(self, *arguments):
            super().__init__(*arguments)
            setattr(self, name, hookimpl(function))

    return Late


def test_a_hook_may_be_set_when_the_variant_is_made():
    assert game(made_with("status", lambda turn: [turn.player])).position.status == ("North",)


@pytest.mark.parametrize(
    ("name", "function", "cause"),
    [
        ("staus", lambda: [], 'Did you mean "status"'),
        ("status", lambda tabel: [], 'no argument "tabel"'),
        ("status", lambda self: [], '"self"'),
        ("status", partial(list), "neither a method nor a function"),
        ("board", lambda: Board(["A1", "B1"], ["A1"]), "not set in __init__"),
    ],
)
def test_such_a_hook_is_checked_like_any(name, function, cause):
    assert cause in refusal(made_with(name, function))


TYPED = """\
{future}
from typing import TYPE_CHECKING
from squares.core import Options, Variant, hookimpl
if TYPE_CHECKING:
    from squares.core import Table

class Words(Options):
    word: str = "typed"

class Mine(Variant):
    name, rule = "mine", "A rule."
    options: Words
    last: {table}

    @hookimpl
    def status(self, table: {table}) -> list[str]:
        return [self.options.word]
"""


def typed(**words):
    Path("mine.py").write_text(TYPED.format(**words))
    return Game(load_rules({"variants": ["mine"]}, plugins=["mine.py"])).position.status


def test_annotations_may_name_what_only_a_type_checker_imports():
    assert typed(future="from __future__ import annotations", table="Table") == ("typed",)
    assert typed(future="", table='"Table"') == ("typed",)


def test_such_a_name_without_quotes_loads_where_python_and_pluggy_allow_it():
    if sys.version_info >= (3, 14) and not pluggy.__version__.startswith("1.6."):
        assert typed(future="", table="Table") == ("typed",)
    else:
        with pytest.raises(VariantError, match=r"cannot load: .*Table"):
            typed(future="", table="Table")


@pytest.mark.parametrize(("path", "cause"), [(".", "is a folder"), ("lost.py", "no such file")])
def test_a_plugin_must_be_a_file(path, cause):
    with pytest.raises(VariantError, match=f"{cause}. Name the variant's .py file"):
        load_rules(plugins=[path])
