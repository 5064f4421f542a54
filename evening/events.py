"""What happened, as plain data, for the protocol, records, scenarios and screens alike."""

from typing import Annotated, Literal, NotRequired, final

from pydantic import StringConstraints

# Before Python 3.12, pydantic can check only this TypedDict.
from typing_extensions import TypedDict

from squares.core.table import CELL

CellName = Annotated[str, StringConstraints(pattern=f"^{CELL}$")]
CardName = Annotated[
    str, StringConstraints(pattern=r"^(([0-9]{1,2}|[A-Z])[CDHS]|JOKER[0-9]{1,2})$")
]


class AboutRules(TypedDict):
    name: str
    source: str
    variants: list[str]
    unit: str
    one: str
    explained: list[str]
    limit: int | None
    """The rules' limit for the evening, for all or for everyone else."""


class OpenQuestion(TypedDict):
    name: str
    prompt: str
    guesses: list[str]


class OpenChoice(TypedDict):
    name: str
    player: str | None
    amount: int | None


class OpenDecision(TypedDict):
    prompt: str
    choices: list[str]
    offers: list[OpenChoice]


class OpenAbility(TypedDict):
    name: str
    player: str
    targets: list[str]
    moves: list[str]


class Saying(TypedDict):
    """A variant's sentence, those whom it tells to drink, and whether it was shown before."""

    text: str
    to: list[str]
    shown: bool


class CardStep(TypedDict):
    """Something to do with the real cards. "face up" pairs its cards with its cells."""

    do: Literal[
        "lay out",
        "deal",
        "discard",
        "shuffle",
        "face up",
        "to discards",
        "shuffle in",
        "cover",
        "play again",
    ]
    cells: list[CellName]
    cards: list[CardName]


class BillLine(TypedDict):
    player: str
    amount: int
    reason: str
    variant: str


class TraceLine(TypedDict):
    variant: str
    hook: str
    answer: str


WhyLast = Literal["no turn", "missed the round", "missed a round"]
WonBy = Literal["last one in", "lowest score", "team", "rules"]


class Place(TypedDict):
    place: int
    player: str
    sips: int
    score: int
    team: str | None
    why_last: NotRequired[WhyLast]
    out: NotRequired[bool]
    rounds_out: NotRequired[int]


class TeamPlace(TypedDict):
    place: int
    team: str
    players: list[str]
    sips: int
    score: int


class Unsettled(TypedDict):
    """A turn that was begun and does not count, and the sips that were at stake in it."""

    player: str
    sips: dict[str, int]


class AtStake(TypedDict):
    sips: dict[str, int]
    counted: list[CellName]


class TakenBack(TypedDict):
    player: str
    move: str
    sips: dict[str, int]
    booked: NotRequired[bool]
    used: NotRequired[bool]
    picked: NotRequired[str]
    """The player whom a choice named."""
    stop: NotRequired[bool]
    """Only in `NextUndo`. An `undo` event has a stop in `undone` alone."""


class NextUndo(TypedDict):
    """What an undo would take back now."""

    what: Literal["moves", "round", "card", "unfinished"]
    taken_back: list[TakenBack]
    card: CardName | None
    """The real card that would be asked for again."""
    id: str


class BillFacts(TypedDict):
    """Who drinks how much, why, and what is only scored."""

    players: list[str]
    sips: dict[str, int]
    why: list[BillLine]
    scored: list[BillLine]
    spared: dict[str, int]
    sober: list[str]


class Settled(BillFacts):
    """What a turn, a booking, an ability, or the start or the end of a round came to."""

    says: list[str]
    said: list[Saying]
    announced: list[str]
    spoken: list[str]
    """As much of `announced` as screens should say."""


class EarlyBill(Settled):
    """What a move with real cards came to, told before its cards are cleared."""

    player: str
    correct: bool | None


class TableFacts(TypedDict):
    """The table as it is after an event."""

    board: dict[CellName, CardName | None]
    next: str | None
    moves: list[str]
    players: list[str]
    bots: dict[str, str]
    totals: dict[str, int]
    scores: dict[str, int]
    questions: dict[CellName, OpenQuestion]
    decisions: list[OpenDecision]
    at_stake: AtStake | None
    status: list[str]
    counters: dict[str, int | dict[str, int]]
    """Those that screens show: the table's value, or each player's."""
    roles: dict[str, list[str]]
    out: list[str]
    missed: list[str]
    """The players who cannot win this round."""
    sober: list[str]
    limits: dict[str, int]
    dry: list[str]
    """The players who would drink nothing now, because they are sober or at a limit."""
    direction: int
    mates: list[list[str]]
    laws: list[str]
    abilities: list[OpenAbility]


@final
class StartEvent(TableFacts):
    """The table as it is, at a deal or on request; `back` after a round was taken back."""

    event: Literal["start", "back"]
    rules: AboutRules
    round: int
    earlier: dict[str, int]
    at_start: Settled | None


class MoveFacts(TableFacts, Settled):
    player: str
    move: str
    settled: bool
    """This move settled the turn."""
    went_out: list[str]
    counted: list[CellName]
    removed: list[CellName]
    shuffled: bool
    told: NotRequired[bool]
    """With real cards, the bill was read out before the cards were cleared."""
    trace: NotRequired[list[TraceLine]]


@final
class TurnEvent(MoveFacts):
    event: Literal["turn"]
    cell: CellName
    question: str
    guess: str
    card: CardName
    correct: bool
    tie: bool


@final
class DecisionEvent(MoveFacts):
    event: Literal["decision"]
    choice: str
    does: str
    """The choice as words after the player's name, if its variant gives them."""
    drawn: list[CardName]
    target: str | None
    amount: int | None
    gives: dict[str, int]
    choice_said: list[Saying]


@final
class UseEvent(TableFacts, Settled):
    event: Literal["use"]
    player: str
    move: str
    name: str
    target: str | None
    trace: NotRequired[list[TraceLine]]


@final
class DrinkEvent(TableFacts, Settled):
    event: Literal["drink"]
    player: str
    amount: int
    """What was booked, before any cap."""
    reason: str


@final
class SoberEvent(TableFacts):
    event: Literal["sober"]
    player: str
    on: bool


@final
class LimitEvent(TableFacts):
    event: Literal["limit"]
    player: str
    limit: int | None


@final
class LawEvent(TableFacts):
    event: Literal["law", "repeal"]
    text: str


@final
class UndoEvent(TableFacts):
    event: Literal["undo"]
    undone: list[str]
    taken_back: list[TakenBack]
    steps: list[CardStep]
    """With real cards, how to put them back."""
    lines: list[str]


@final
class SeatEvent(TableFacts):
    event: Literal["join", "leave"]
    player: str


@final
class BotEvent(TableFacts):
    event: Literal["bot"]
    player: str
    bot: str | None


@final
class StopEvent(TableFacts):
    event: Literal["stop"]
    unsettled: Unsettled | None


MoveEvent = TurnEvent | DecisionEvent
PersonEvent = SeatEvent | SoberEvent | LimitEvent
RoundEvent = StartEvent | MoveEvent | UseEvent | DrinkEvent | PersonEvent | StopEvent


@final
class FixEvent(TableFacts):
    event: Literal["fix"]
    cell: CellName | None
    """None for a card in the discards."""
    card: CardName
    was: CardName
    swapped: bool
    """Both cards had been seen, and have changed places."""
    changed: dict[str, int]
    """By how much each total went up or down."""
    replayed: list[RoundEvent]
    """The round as it has now been played."""


@final
class NextRulesEvent(TypedDict):
    event: Literal["next_rules"]
    rules: AboutRules
    dropped_limit: int | None
    """The limit for the evening that held until now, if the new rules have none."""
    old_unit: str | None
    """The unit until now, if the new rules count in another."""


@final
class EndEvent(TypedDict):
    event: Literal["end", "score"]
    reason: str | None
    sips: dict[str, int]
    standings: list[Place]
    winners: list[str]
    won_by: WonBy | None
    teams: list[TeamPlace]
    evening: list[Place]
    """Of the rounds in this round's unit."""
    leaders: list[str]
    rounds: int
    """How many rounds count in this unit."""
    evening_teams: list[TeamPlace]
    other_units: dict[str, list[Place]]
    at_end: Settled | None
    unsettled: Unsettled | None


@final
class CardEvent(TypedDict):
    """A real card must be turned: at a cell, or else the top of the stock."""

    event: Literal["card"]
    cell: CellName | None
    outcome: EarlyBill | None
    """What the move came to, if its cards are about to be cleared."""
    steps: list[CardStep]
    told: list[str]
    lines: list[str]


@final
class LinesEvent(TypedDict):
    event: Literal["help", "rules", "note"]
    lines: list[str]


@final
class ErrorEvent(TypedDict):
    event: Literal["error"]
    message: str


TableEvent = RoundEvent | UndoEvent | BotEvent | LawEvent | FixEvent
StoredEvent = TableEvent | NextRulesEvent | EndEvent
Event = StoredEvent | CardEvent | LinesEvent | ErrorEvent


def note(line: str) -> LinesEvent:
    return {"event": "note", "lines": [line]}
