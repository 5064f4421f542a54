"""A variant for `check-variant` to play beside: no built-in one has a turn without a guess."""

from squares.core import Choice, Decision, Variant, hookimpl


class Passing(Variant):
    name = "free-pass"
    rule = "You may always pass."

    @hookimpl
    def before_guess(self) -> list[Decision]:
        return [Decision("Pass?", [Choice("take a free pass", ends_turn=True)], optional=True)]
