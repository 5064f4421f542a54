"""A variant and a game in one line each."""

from samples import RING

from squares.core import Game, Variant, hookimpl, load_rules


def variant(name="mine", /, **body):
    """A variant whose functions are all hooks."""
    body = {
        k: hookimpl(v) if callable(v) and not hasattr(v, "squares_impl") else v
        for k, v in body.items()
    }
    return type("Mine", (Variant,), {"name": name, "rule": "A rule.", "__module__": "pack", **body})


def rules(*variants):
    plugins = [each for each in variants if isinstance(each, type)]
    named = [getattr(each, "name", each) for each in variants]
    return load_rules({"variants": named}, plugins=plugins)


def game(*variants, players=("North", "East"), board=RING, **more):
    return Game(rules(*variants), players, board=board, seed=1, **more)
