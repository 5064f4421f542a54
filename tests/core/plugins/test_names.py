"""The names of a variant's members, and a name that both Squares and a package claim."""

import pickle
from importlib.metadata import EntryPoint, entry_points

import pytest
from core.making import game, rules, variant

from squares.core import Counter, Role, VariantError
from squares.core.plugins import HOOKS, Catalogue, replaced
from squares.core.plugins import entry_points as reader


def with_members(**members):
    return type("Mine", (variant(fewest_players=lambda self: None),), members)


@pytest.mark.parametrize("hook", HOOKS)
def test_a_method_that_is_named_like_a_hook_needs_the_decorator(hook):
    with pytest.raises(VariantError, match=f"its method {hook} needs the decorator @hookimpl"):
        rules(with_members(**{hook: lambda self: None}))


@pytest.mark.parametrize(
    ("members", "error"),
    [
        ({"order": ("gas", "pole")}, "order is not an Order"),
        ({"heading": lambda self: "Ours"}, "heading is not a text"),
        ({"unused_hooks": lambda self: ["jugde"]}, '"jugde" in its unused_hooks'),
        ({"unused_hooks": lambda self: 1 / 0}, "unused_hooks raised ZeroDivisionError"),
    ],
)
def test_a_member_that_the_engine_reads_must_make_sense(members, error):
    with pytest.raises(VariantError, match=error):
        rules(with_members(**members))


def test_an_unused_hook_is_never_called():
    mine = variant(status=lambda self: 1 / 0, says=lambda self: ["Hello."])
    mine.unused_hooks = lambda self: ["status"]
    playing = game(mine)
    assert playing.play("B1 lower").says == ("Hello.",)
    assert playing.rules.hooks_of("mine") == {"says"}


def test_a_role_is_a_counter_that_can_be_pickled():
    king = Counter("king", each=True, keep=True, role=True)
    assert pickle.loads(pickle.dumps(Role("king"))) == king


@pytest.fixture
def claim(monkeypatch):
    """Lets so many packages claim the name of a built-in variant."""

    def claim(name, packages=1):
        theirs = variant(name, status=lambda self: ["Their own"])
        points = [EntryPoint(name, f"theirs{n}:It", "squares.variants") for n in range(packages)]
        monkeypatch.setattr(
            EntryPoint, "load", lambda p, load=EntryPoint.load: theirs if p in points else load(p)
        )
        monkeypatch.setattr(
            reader, "entry_points", lambda group: [*entry_points(group=group), *points]
        )
        reader.installed.cache_clear()

    yield claim
    reader.installed.cache_clear()


@pytest.mark.parametrize("name", ["stake", "pole", "limits"])
def test_a_package_replaces_any_built_in_variant(claim, name):
    assert replaced() == {}
    claim(name)
    assert game(name).position.status == ("Their own",)
    assert replaced() == {name: "theirs0"}


def test_two_packages_with_one_name_are_an_error(claim):
    claim("pole", packages=2)
    with pytest.raises(VariantError, match='theirs0 and theirs1 each claim the variant "pole"'):
        Catalogue().find("pole")
