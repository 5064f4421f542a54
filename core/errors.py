"""Everything that Squares refuses, each with a message that a person can act on."""


class SquaresError(Exception):
    """Bad input of any kind. The message names the cause."""


class SpellingError(SquaresError, ValueError):
    """Text that is no card or cell. As a `ValueError`, it lets pydantic say which field it is."""


class FileError(SquaresError):
    """A mistake in a rule file, a scenario file or a record."""

    def __init__(self, source: str, line: int | None, cause: str) -> None:
        super().__init__(source, line, cause)
        self.source, self.line, self.cause = source, line, cause

    def __str__(self) -> str:
        place = self.source if self.line is None else f"{self.source}:{self.line}"
        return f"{place}: {self.cause}"


class VariantError(SquaresError):
    """A variant cannot load, raised an exception, or gave an answer that makes no sense."""


class NoLegalMoveError(VariantError):
    """The game is not over, and the variants leave no move."""


class RuleError(SquaresError):
    """Raised by a variant to refuse a board, a deck or a list of players.

    `at` is the path to the option at fault, such as `("rules", 2, "when")`. It gives the line.
    """

    variant = ""
    """The variant that refused. The engine fills it in."""
    at: tuple[str | int, ...] = ()

    def __init__(self, *args: object, at: tuple[str | int, ...] = ()) -> None:
        super().__init__(*args)
        self.at = at


class MoveError(SquaresError):
    """A refused move. The game is as it was."""


class UnreadableMoveError(MoveError):
    """The text is not a move."""


class AmbiguousMoveError(MoveError):
    """The text fits more than one legal move."""


class IllegalMoveError(MoveError):
    """The text is a move, but the rules do not allow it now."""


class NotYourMoveError(IllegalMoveError):
    """The move is legal, but it is someone else's."""
