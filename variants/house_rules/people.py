"""A `who`: the ways to name people. Each gives those who are playing, in the order of seats."""

from collections.abc import Callable, Mapping, Sequence
from typing import Annotated, Any, ClassVar, Literal, NamedTuple

from pydantic import ConfigDict, Field

from squares.core import Options, PlayerName, listed, name_key
from squares.variants.house_rules.facts import Known
from squares.variants.house_rules.scope import Review, Scope
from squares.variants.house_rules.vocabulary import (
    ALWAYS,
    START_OR_END,
    WITH_A_CHOICE,
    CounterName,
    OneOrMore,
    RoleName,
    Stages,
    as_list,
    counter_named,
    is_plural,
    key_of,
    titled,
)

_THE_PLAYER = {"start": "whoever begins", "end": "whoever had the last turn"}
_SYNONYMS = {
    "everybody": "everyone",
    "all": "everyone",
    "everyone-else": "others",
    "everybody-else": "others",
}


def _the_player(facts: Known, scope: Scope) -> str:
    """At the start and the end a `when` is tested for everyone, but a `who` has one player."""
    return facts.now.turn.player if scope.stage in START_OR_END else facts.player


def _extreme(values: Mapping[str, int], best: Callable[..., int]) -> list[str]:
    wanted = best(values.values())
    return [player for player, value in values.items() if value == wanted]


def _others(facts: Known, player: str) -> list[str]:
    return [other for other in facts.table.players if other != player]


def _last_guesser(facts: Known, _: str) -> list[str]:
    last = facts.past.last
    return [last.player] if last and last.player in facts.table.players else []


def _next_guesser(facts: Known, player: str) -> list[str]:
    following = facts.now.next_in(player)
    return [] if following == player else [following]


class WhoWord(NamedTuple):
    find: Callable[[Known, str], Sequence[str]]
    """Takes the facts and the player. Where the player picks someone, it gives the candidates."""
    words: str
    title: str = ""
    """For a list, if not its words."""
    stages: Stages = ALWAYS


WHO_WORDS = {
    "player": WhoWord(lambda _, player: [player], "you", "the player"),
    "others": WhoWord(_others, "everyone else"),
    "everyone": WhoWord(lambda facts, _: facts.table.players, "everyone"),
    "next": WhoWord(lambda facts, player: [facts.table.after(player)], "the next seat"),
    "previous": WhoWord(lambda facts, player: [facts.table.after(player, -1)], "the previous seat"),
    "leader": WhoWord(lambda facts, _: _extreme(facts.had, min), "whoever has had least"),
    "loser": WhoWord(lambda facts, _: _extreme(facts.had, max), "whoever has had most"),
    "last-guesser": WhoWord(_last_guesser, "whoever guessed last"),
    "next-guesser": WhoWord(_next_guesser, "whoever is up next"),
    "mates": WhoWord(
        lambda facts, player: facts.now.mates_of(player), "each of your mates", "the player's mates"
    ),
    "choice": WhoWord(
        _others, "someone you pick", "someone else, whom the player picks", WITH_A_CHOICE
    ),
    "anyone": WhoWord(
        lambda facts, _: facts.table.players,
        "whoever you pick",
        "anyone, whom the player picks",
        WITH_A_CHOICE,
    ),
}
PICKED = ("choice", "anyone")


class Named(Options):
    model_config = ConfigDict(title="By name")

    players: OneOrMore[PlayerName] = Field(
        title="Players", description="Those of them who are playing."
    )

    def find(self, facts: Known, scope: Scope) -> list[str]:
        keys = [name_key(name) for name in as_list(self.players)]
        return [player for player in facts.table.players if name_key(player) in keys]

    def words(self, scope: Scope) -> str:
        return listed(as_list(self.players) or ["nobody"], "and")

    def check(self, scope: Scope, review: Review) -> None:
        """Any name will do, since people come late."""


_MEASURES: Mapping[str, Callable[[Known, str], int]] = {
    "total": lambda facts, player: facts.table.totals[player],
    "score": lambda facts, player: facts.table.scores[player],
    "misses": lambda facts, player: facts.past.tally(player).misses,
    "streak": lambda facts, player: max(facts.past.tally(player).streak, 0),
}
_Measure = (
    Annotated[Literal["total", "score", "misses", "streak"], titled({m: m for m in _MEASURES})]
    | CounterName
)


def _measure(title: str) -> Any:
    about = "A counter that each player has, or total, score, misses or streak."
    return Field(title=title, description=about, examples=["total"])


class _ByMeasure(Options):
    key: ClassVar[str]
    """The name of its one field."""

    @property
    def measure(self) -> str:
        return str(getattr(self, self.key))

    def _is_a_counter(self, scope: Scope) -> bool:
        return not (self.measure in _MEASURES and scope.is_built_in(self.measure))

    def find(self, facts: Known, scope: Scope) -> list[str]:
        players = facts.table.players
        if self._is_a_counter(scope):
            name = counter_named(self.measure, facts.table.setup).name
            values = {player: facts.now.counter(name, player) for player in players}
        else:
            values = {player: _MEASURES[self.measure](facts, player) for player in players}
        if self.key == "has":
            return [player for player, value in values.items() if value > 0]
        return _extreme(values, max if self.key == "most" else min)

    def words(self, scope: Scope) -> str:
        noun = scope.spelling(self.measure)
        if self.key == "has":
            return f"anyone with {noun}" if is_plural(noun) else f"anyone whose {noun} is above 0"
        most, least = ("most", "fewest") if is_plural(noun) else ("highest", "lowest")
        return f"whoever has the {most if self.key == 'most' else least} {noun}"

    def check(self, scope: Scope, review: Review) -> None:
        scope = scope.at(self.key)
        if self._is_a_counter(scope) and not review.counter(self.measure, scope, _MEASURES).each:
            raise scope.error(
                f'"{self.key}" compares players, but the table has only one '
                f'"{self.measure}". Declare it with each: yes.'
            )


class Has(_ByMeasure):
    model_config = ConfigDict(title="Whoever has some")
    key = "has"
    has: _Measure = _measure("Has some")


class Most(_ByMeasure):
    model_config = ConfigDict(title="Whoever has most")
    key = "most"
    most: _Measure = _measure("Has most")


class Least(_ByMeasure):
    model_config = ConfigDict(title="Whoever has least")
    key = "least"
    least: _Measure = _measure("Has least")


class BySeat(Options):
    model_config = ConfigDict(title="By seat")

    seat: Annotated[int, Field(ge=-100, le=100)] | Literal["opposite"] = Field(
        title="Seats on", description="So many seats on, or back if negative.", examples=[2]
    )
    of: RoleName | None = Field(
        default=None, title="From", description="A role to count from, in place of the player."
    )

    def find(self, facts: Known, scope: Scope) -> list[str]:
        table = facts.table
        seats = len(table.players) // 2 if self.seat == "opposite" else self.seat
        starts = _holders(self.of, facts) if self.of else [_the_player(facts, scope)]
        found = {table.after(start, seats) for start in starts}
        return [player for player in table.players if player in found]

    def words(self, scope: Scope) -> str:
        start = f"the {scope.spelling(self.of)}" if self.of else people_in_words("player", scope)
        if self.seat == "opposite":
            return f"the seat opposite {start}"
        side, seats = "before" if self.seat < 0 else "after", abs(self.seat)
        return f"the seat {side} {start}" if seats == 1 else f"the seat {seats} {side} {start}"

    def check(self, scope: Scope, review: Review) -> None:
        if self.of:
            review.role(self.of, scope.at("of"))


def _titled(*without: str, **more: str) -> Any:
    words = {name: each for name, each in WHO_WORDS.items() if name not in without}
    titles = {name: each.title or each.words for name, each in words.items()}
    return titled(titles | more, {name: each.stages for name, each in words.items()})


_Word = Literal[
    "player", "others", "everyone", "next", "previous", "leader", "loser", "last-guesser",
    "next-guesser", "mates",
]  # fmt: skip
_Described = Named | Has | Most | Least | BySeat

AnyPeople = str | _Described
People = Annotated[_Word, _titled(*PICKED)] | RoleName | _Described
PeopleOrPicked = Annotated[Literal[_Word, "choice", "anyone"], _titled()] | RoleName | _Described
NextPlayer = (
    Annotated[Literal[_Word, "choice", "them"], _titled("anyone", them="the same people")]
    | RoleName
    | _Described
)


def _holders(role: str, facts: Known) -> Sequence[str]:
    return facts.now.holders(counter_named(role, facts.table.setup).name)


def find_people(who: AnyPeople, facts: Known, scope: Scope) -> Sequence[str]:
    if not isinstance(who, str):
        return who.find(facts, scope)
    if who in WHO_WORDS and scope.is_built_in(who, facts.table.setup):
        return WHO_WORDS[who].find(facts, _the_player(facts, scope))
    return _holders(who, facts)


def people_in_words(who: AnyPeople, scope: Scope) -> str:
    if not isinstance(who, str):
        return who.words(scope)
    if who == "player":
        return _THE_PLAYER.get(scope.stage, "you")
    if who == "mates" and scope.is_built_in(who) and scope.stage in START_OR_END:
        return f"each mate of {_THE_PLAYER[scope.stage]}"
    if who in WHO_WORDS and scope.is_built_in(who):
        return WHO_WORDS[who].words
    return f"the {scope.spelling(who)}"


def check_people(who: AnyPeople, scope: Scope, review: Review, picked: Sequence[str] = ()) -> None:
    """`picked` are the words for asking the player that are allowed here."""
    if not isinstance(who, str):
        who.check(scope, review)
    elif who in PICKED and who not in picked:
        raise scope.error(f'"{scope.path[-1]}" cannot be "{who}".')
    elif who in PICKED and scope.stage not in WITH_A_CHOICE:
        raise scope.error(f'nobody can be picked at: {scope.stage}, so it cannot have "{who}".')
    elif who in WHO_WORDS and scope.is_built_in(who, review.setup):
        scope.check_stage(who, WHO_WORDS[who].stages)
    elif key_of(who) in _SYNONYMS and not review.has(who):
        raise scope.error(f'nobody is called "{who}" in a rule. Write "{_SYNONYMS[key_of(who)]}".')
    else:
        words = [name for name, each in WHO_WORDS.items() if scope.stage in each.stages]
        review.role(who, scope, [name for name in words if name in picked or name not in PICKED])


class Subject(NamedTuple):
    """People as the subject of a clause."""

    words: str
    plural: bool = False
    """Whether they take a plural verb, as "you" does."""
    their: str = "their"

    @classmethod
    def of(cls, who: AnyPeople, scope: Scope) -> "Subject":
        if who == "player" and scope.stage not in START_OR_END:
            return YOU
        several = isinstance(who, Named) and len(as_list(who.players)) > 1
        return cls(people_in_words(who, scope), several)

    def do(self, verb: str) -> str:
        """Such as "you take" or "everyone takes"."""
        return f"{self.words} {verb}{'' if self.plural else 's'}"

    def own(self, noun: str) -> str:
        """Such as "your score" or "the score of everyone else"."""
        return f"your {noun}" if self == YOU else f"the {noun} of {self.words}"


YOU = Subject("you", plural=True, their="your")
