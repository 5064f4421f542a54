"""The lines of a game record, format 1. A line may have further keys."""

from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from squares.core.table import CELL

Cell = Annotated[str, Field(pattern=f"^{CELL}$")]
Card = Annotated[str, Field(pattern=r"^([0-9]{1,2}|[A-Z])[CDHS]$")]


class _Part(BaseModel):
    model_config = ConfigDict(strict=True, defer_build=True)


class _Question(_Part):
    name: str
    prompt: str
    guesses: list[str]


class _Decision(_Part):
    prompt: str
    choices: list[str]


class _Table(_Part):
    board: dict[Cell, Card | None]
    next: str | None
    moves: list[str]
    players: list[str]
    totals: dict[str, int]
    questions: dict[Cell, _Question]
    decisions: list[_Decision]
    status: list[str]


class _Rules(_Part):
    name: str
    source: str
    variants: list[str]
    unit: str
    explained: list[str]


class _Start(_Table):
    event: Literal["start"]
    rules: _Rules
    round: int
    earlier: dict[str, int]


class _Charge(_Part):
    player: str
    amount: int
    reason: str
    variant: str


class _Move(_Table):
    player: str
    sips: dict[str, int]
    why: list[_Charge]
    counted: list[Cell]
    removed: list[Cell]
    shuffled: bool


class _Turn(_Move):
    event: Literal["turn"]
    cell: Cell
    question: str
    guess: str
    card: Card
    correct: bool
    tie: bool


class _Choice(_Move):
    event: Literal["decision"]
    choice: str
    drawn: list[Card]


class _Undo(_Table):
    event: Literal["undo"]
    undone: list[str]


class _Seat(_Table):
    event: Literal["join", "leave", "bot"]
    player: str


class _Place(_Part):
    place: int
    player: str
    sips: int


class _End(_Part):
    event: Literal["end"]
    reason: str
    sips: dict[str, int]
    standings: list[_Place]
    evening: list[_Place]


_Event = Annotated[_Start | _Turn | _Choice | _Undo | _Seat | _End, Field(discriminator="event")]


class _Package(_Part):
    name: str
    package: str
    version: str


class Header(_Part):
    format: Literal[1]
    started: Annotated[str, AfterValidator(lambda text: datetime.fromisoformat(text).isoformat())]
    rules: dict[str, Any]
    source: str
    variants: list[_Package]
    players: list[str]
    bots: dict[str, str]
    real_cards: bool
    seed: int | None = None
    deck: list[Card] = []
    cards: list[Card]
    events: list[_Start] = Field(min_length=1)


class Entry(_Part):
    n: int
    do: Literal["move", "undo", "join", "leave", "bot", "round", "deal", "quit"]
    move: str = ""
    name: str = ""
    bot: str | None = None
    cards: list[Card] = []
    events: list[_Event] = Field(min_length=1)
