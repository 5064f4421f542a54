"""Reading scenario files. Every mistake in one is found before any move is played."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BeforeValidator

from squares.core import Card, Cell, Game, Options, Rules, SquaresError
from squares.core.errors import located
from squares.core.plugins import Catalogue, Extra
from squares.core.rulefile import Node, entries, find_rules, fit, read_yaml, rules_of


def _split(words: object) -> object:
    return words.replace(",", " ").split() if isinstance(words, str) else words


_Cards = Annotated[list[Card], BeforeValidator(_split)]
_Cells = Annotated[list[Cell], BeforeValidator(_split)]
_Names = Annotated[list[str], BeforeValidator(lambda n: n.split(",") if isinstance(n, str) else n)]


class Expect(Options):
    """The keys of an event, and a few more. Only those that a file sets are compared."""

    illegal: bool = False
    over: bool = False
    reason: str | None = None
    event: Literal["turn", "decision"] = "turn"
    player: str = ""
    cell: Cell | None = None
    question: str = ""
    guess: str = ""
    card: Card | None = None
    correct: bool = False
    tie: bool = False
    choice: str = ""
    drawn: _Cards = []
    sips: dict[str, int] = {}
    why: list[dict[str, Any]] = []
    counted: _Cells = []
    removed: _Cells = []
    shuffled: bool = False
    board: dict[Cell, Card | Literal["."] | None] = {}
    next: str | None = None
    moves: list[str] = []
    players: list[str] = []
    totals: dict[str, int] = {}
    questions: dict[Cell, Any] = {}
    decisions: list[Any] = []
    status: list[str] = []


class _Move(Options):
    play: str
    expect: Expect | None = None


class _Start(Options):
    name: str = ""
    players: _Names = ["North", "East"]
    board: str | None = None
    stock: _Cards = []


class Move(NamedTuple):
    line: int | None
    play: str
    expect: dict[str, Any]


class Scenario(NamedTuple):
    source: str
    line: int | None
    name: str
    start: Callable[[], Game]
    moves: list[Move]


def read_scenarios(path: Path, plugins: Iterable[Extra] = ()) -> list[Scenario]:
    return scenarios_of(read_yaml(path), path.parent, Catalogue(plugins))


def scenarios_of(root: Node, folder: Path, catalogue: Catalogue) -> list[Scenario]:
    defaults = entries(root, ("scenarios", "rules", "players"))
    listing = defaults.pop("scenarios", root._replace(value=None))
    if not listing.value or not isinstance(listing.value, list):
        raise listing.error('there is no scenario: "scenarios" must be a list of them.')
    shared = _rules(defaults.pop("rules", root._replace(value=None)), folder, catalogue)
    scenarios = []
    for number, node in enumerate(listing.value, 1):
        keys = defaults | entries(node, ("rules", "moves", *_Start.model_fields))
        rules = _rules(keys.pop("rules"), folder, catalogue) if "rules" in keys else shared
        moves = _moves(keys.pop("moves", node._replace(value=None)))
        if not any(move.expect for move in moves):
            raise node.error('this scenario expects nothing. Give a move an "expect".')
        start = fit(node._replace(value=keys), _Start)
        game = partial(Game, rules, start.players, seed=0, deck=start.stock, board=start.board)
        with located(node.source, node.line):
            game()
        name = start.name or f"scenario {number}"
        scenarios.append(Scenario(node.source, node.line, name, game, moves))
    return scenarios


def _rules(node: Node, folder: Path, catalogue: Catalogue) -> Rules:
    with located(node.source, node.line):
        if node.value is None or isinstance(node.value, str):
            try:
                node = find_rules(node.value, folder).read(catalogue)
            except SquaresError as error:
                raise node.error(str(error)) from error
        return rules_of(node, catalogue, folder=folder)


def _moves(listing: Node) -> list[Move]:
    if not isinstance(listing.value, list):
        raise listing.error('"moves" must be a list, each with "play" and perhaps "expect".')
    moves = []
    for node in listing.value:
        move = fit(node, _Move)
        expect = move.expect.model_dump(exclude_unset=True) if move.expect else {}
        # These two compare only the entries that are listed, so empty they could never fail.
        telling = {k: v for k, v in expect.items() if v or k not in ("board", "totals")}
        moves.append(Move(node.line, move.play, telling))
    return moves
