"""One house rule. It runs itself, reads itself out and checks itself."""

from collections.abc import Collection
from functools import partial
from typing import Annotated, Any

from pydantic import ConfigDict, Field, ValidationInfo, field_validator

from squares.core import Choice, Decision, listed
from squares.variants.house_rules import say
from squares.variants.house_rules.facts import RulePlan
from squares.variants.house_rules.keys import WrittenPart
from squares.variants.house_rules.people import PICKED
from squares.variants.house_rules.picking import Picker
from squares.variants.house_rules.scope import Review, Scope
from squares.variants.house_rules.then import Then, usual_who
from squares.variants.house_rules.vocabulary import (
    IN_A_TURN,
    START_OR_END,
    BuiltInWords,
    Moment,
    as_list,
    capital,
    titled,
)
from squares.variants.house_rules.when import When

MAX_NAME_IN_A_MOVE = 100

_MOMENTS = {
    "guess": "when a card has been turned",
    "turn": "when the player chooses to, before guessing",
    "start": "at the start of a round",
    "end": "at the end of a round",
    "drink": "whenever someone is about to drink",
    "any time": "when a player chooses to, on anyone's turn",
}
_OPENINGS = _MOMENTS | {
    "turn": "before you guess",
    "drink": "whenever you are about to drink",
    "any time": "between any two turns",
}


class HouseRule(WrittenPart):
    model_config = ConfigDict(title="A house rule")
    part = "rule"

    name: str = Field(
        default="a house rule", title="Name", description="What screens call this rule."
    )
    at: Annotated[Moment, titled(_MOMENTS)] = Field(
        default="guess", title="Acts", description="The moment at which it acts."
    )
    when: When = Field(
        default_factory=When, title="When", description="All of its parts must hold."
    )
    optional: bool = Field(
        default=False,
        title="Ask first",
        description="The player may use the rule or decline it.",
        json_schema_extra={"x-moments": ["guess"]},
    )
    then: Then | list[Then] = Field(title="Then", description="What happens: one, or a list.")
    built_in: BuiltInWords = None

    @field_validator("then", mode="before")
    @classmethod
    def _blank_is_empty(cls, then: object) -> object:
        return {} if then is None else then

    @field_validator("then")
    @classmethod
    def _with_usual_who(cls, then: Then | list[Then], info: ValidationInfo) -> Any:
        """Fill in the default of `who`, which depends on the moment."""
        moment = info.data.get("at", "guess")

        def filled(one: Then) -> Then:
            if one.who and "who" in one.model_fields_set:
                return one
            if one.role and moment in START_OR_END:
                raise ValueError(f'"role" needs a "who" at: {moment}.')
            return one.model_copy(update={"who": usual_who(moment)})

        return [*map(filled, then)] if isinstance(then, list) else filled(then)

    @property
    def thens(self) -> list[Then]:
        return as_list(self.then)

    @property
    def question(self) -> str | None:
        """What it makes a cell ask."""
        return next((then.ask for then in reversed(self.thens) if then.ask), None)

    @property
    def verdict(self) -> str | None:
        """What it makes a guess count as."""
        return next((then.counts_as for then in reversed(self.thens) if then.counts_as), None)

    @property
    def is_used_by_name(self) -> bool:
        return self.optional or self.at in ("turn", "any time")

    @property
    def picked(self) -> list[str]:
        """Which of "choice" and "anyone" it has as a `who`."""
        return [word for word in PICKED if any(then.who == word for then in self.thens)]

    @property
    def spelling(self) -> str:
        """Its name as players type it."""
        return " ".join(self.name.split())

    @property
    def use(self) -> str:
        """The move that uses it, if it is the player's to use."""
        return f"use {self.spelling}"

    def scope_in(self, file: Scope, place: int) -> Scope:
        """The scope of its parts, when it has this place among the file's rules."""
        return file.at("rules", place)._replace(
            stage=self.at,
            rule=self.name,
            label=f"rule {place + 1}",
            result=self.when.result,
            built_in=self.built_in or (),
        )

    # Running

    def run(self, scope: Scope, plan: RulePlan, fitting: Collection[str] | None = None) -> None:
        """Add what it does to the plan.

        At the start and the end, `fitting` are the players for whom its `when` holds.
        """
        said, started = len(plan.says), False
        for step, then in enumerate(self.thens):
            introduction = partial(self._introduce, step, said, scope, plan)
            picker = Picker(plan, scope, _name_of_step(step, scope), introduction)
            facts = plan.facts
            reached = then.reached(facts, scope, picker)
            if fitting is None:
                people = dict.fromkeys(reached, facts)
            elif people := {p: facts._replace(player=p) for p in reached if p in fitting}:
                facts = next(iter(people.values()))
            else:
                continue
            if not started:
                started = True
                plan.start(self.name)
            then.apply(people, facts, scope, picker)

    def _introduce(self, asking: int, said: int, scope: Scope, plan: RulePlan) -> list[str]:
        """The sentences for a step's question: the rule's, up to the next step that asks."""
        sentences = plan.show_says(said)
        for step, then in enumerate(self.thens[asking:], asking):
            if step > asking and (then.who in PICKED or then.next == "choice"):
                break
            if then.say and (name := _name_of_step(step, scope)) not in plan.prompted:
                plan.prompted[name] = say.filled(then.say, say.SOMEONE, plan.facts, scope)
                sentences.append(capital(plan.prompted[name]))
        return sentences

    def is_accepted(self, offer: Decision, scope: Scope, plan: RulePlan) -> bool:
        """Whether the player uses this optional rule. Its `offer` quotes its sentences."""
        for step, then in enumerate(self.thens):
            if then.say and say.is_plain(then.say):
                sentence = say.filled(then.say, say.SOMEONE, plan.facts, scope)
                plan.prompted[_name_of_step(step, scope)] = sentence
        offer = offer._replace(shows_penalty=not plan.facts.turned.correct)
        return plan.answer(offer.name, lambda: offer).name == self.use

    def offer(self, scope: Scope, player: str | None = None) -> Decision:
        """The decision whether to use it. Its sentences name the `player`, if there is one."""
        # A `turn` rule keeps its sentences until it is used.
        does = self._does(scope, player, hidden=False, says=self.at != "turn")
        prompt = f"{capital(self.name)}: {f'{does} Use it?' if does else 'use it?'}"
        name, use = f"{scope.label} offered", Choice(self.use, does=f"uses {self.name}")
        if self.at == "turn":
            return Decision(prompt, [use], optional=True, name=name)
        decline = Choice("decline", ["no"], does=f"declines {self.name}")
        return Decision(prompt, [use._replace(spellings=["yes"]), decline], name=name)

    # Reading out

    def words(self, scope: Scope) -> str:
        """The whole rule without its name, such as "on a king, you take 1 sip"."""
        if self.at == "guess":
            opening = self.when.opening(scope, otherwise="on every guess")
        else:
            opening = [_OPENINGS[self.at], *self.when.opening(scope)]
        may = "you may use this: " if self.is_used_by_name else ""
        return f"{', '.join(opening)}, {may}{self._does(scope)}"

    def _does(
        self, scope: Scope, player: str | None = None, *, hidden: bool = True, says: bool = True
    ) -> str:
        """What it does, with or without its hidden counters and its sentences."""
        under = bool(self.when.given)
        steps = ([*then.clauses(scope, under_a_when=under, hidden=hidden)] for then in self.thens)
        does = ", then ".join(listed(clauses, "and") for clauses in steps if clauses)
        said = " ".join(
            say.described(then.say, scope, player, for_the_player=then.who == "player")
            for then in self.thens
            if then.say and says
        )
        if not said:
            return f"{does}." if does else ""
        if does:
            return f'{does}. "{said}"'
        if say.opens_with_the_player(self.thens[0].say or "", scope):
            return (said if player else said[0].lower() + said[1:]) + "." * (said[-1] not in ".!?")
        return f'say "{said}"'

    # Checking

    def _scoped_thens(self, scope: Scope) -> list[tuple[Then, Scope]]:
        if isinstance(self.then, list):
            return [(then, scope.at("then", place)) for place, then in enumerate(self.then)]
        return [(self.then, scope.at("then"))]

    def _scope_of_when(self, scope: Scope) -> Scope:
        if self.at == "guess" and (self.question or self.verdict):
            scope = scope._replace(stage="ask" if self.question else "counts_as")
        return scope.at("when")

    def check_shape(self, scope: Scope) -> None:
        """Refuse what cannot work in any game, whatever else the file declares."""
        if not self.thens:
            raise scope.at("then").error('"then" is an empty list.')
        for then, inner in self._scoped_thens(scope):
            then.check_shape(inner)
            if self.question and (others := [key for key in then.effects if key != "ask"]):
                cause = f'"ask" stands alone. Give "{others[0]}" a rule of its own.'
                raise inner.at(others[0]).error(cause)
        self._scope_of_when(scope).check_keys(self.when)
        self._check_offer(scope)
        for then, inner in self._scoped_thens(scope):
            for key in then.effects_on_a_miss if self.at == "guess" else ():
                self._check_it_can_miss(key, inner.at(key))

    def _check_offer(self, scope: Scope) -> None:
        if self.at == "any time" and len(self.picked) > 1:
            raise scope.at("then").error(
                'at: any time picks one person, so a rule cannot have both "choice" and "anyone".'
            )
        if self.optional and (self.at not in IN_A_TURN or self.question or self.verdict):
            early = '"ask"' if self.question else '"counts_as"'
            cause = f"before {early} acts" if self.at in IN_A_TURN else f"at: {self.at}"
            raise scope.at("optional").error(f"nobody can be asked {cause}.")
        if self.is_used_by_name and not 0 < len(self.name.strip()) <= MAX_NAME_IN_A_MOVE:
            raise scope.at("name").error(
                f"players type this name, so it needs 1 to {MAX_NAME_IN_A_MOVE} characters."
            )
        if self.is_used_by_name and not self.use.isprintable():
            raise scope.at("name").error("this name has a character that cannot be typed.")

    def _check_it_can_miss(self, key: str, scope: Scope) -> None:
        if not self.when.can_be_a_miss:
            raise scope.error(
                f'"{key}" changes what a miss costs, so it needs result: wrong. '
                'For a right guess, write "sips".'
            )
        if self.verdict == "right":
            raise scope.error(f'"{key}" does nothing once a guess counts as right.')

    def check(self, scope: Scope, review: Review) -> None:
        """Raise the first mistake that it has in this game."""
        self.check_shape(scope)
        self.when.check(self._scope_of_when(scope), review)
        for then, inner in self._scoped_thens(scope):
            then.check(inner, review)
            if isinstance(then.multiply, int) and self.at in IN_A_TURN:
                conditions = [each for each in self.when.given.items() if each[0] != "result"]
                review.factors.append(
                    (repr(conditions) if conditions else "", then.multiply, inner.at("multiply"))
                )


def _name_of_step(step: int, scope: Scope) -> str:
    """Such as "rule 3.2". Records hold these, as the names of decisions."""
    return f"{scope.label}.{step + 1}" if step else scope.label
