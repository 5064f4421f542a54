"""A `then`: its effects, what they add to the plan, how they read, and how they are checked."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import chain, repeat
from typing import Annotated, Literal

from pydantic import Field

from squares.core import (
    AddTo,
    Begin,
    Counter,
    GiveRole,
    Mate,
    Out,
    Owes,
    Penalty,
    Reverse,
    Say,
    SetTo,
    Setup,
    Sips,
    Table,
    listed,
)
from squares.variants.house_rules import amounts, say
from squares.variants.house_rules.amounts import MOST, Amount, AnyAmount, SignedAmount
from squares.variants.house_rules.cards import (
    NO_QUESTION,
    QuestionOrNothing,
    RightOrWrong,
    question_in_words,
)
from squares.variants.house_rules.facts import ByRule, Factor, Known, MissCost, RulePlan
from squares.variants.house_rules.keys import WrittenPart
from squares.variants.house_rules.people import (
    PICKED,
    YOU,
    AnyPeople,
    NextPlayer,
    PeopleOrPicked,
    Subject,
    check_people,
    find_people,
)
from squares.variants.house_rules.picking import Picker
from squares.variants.house_rules.scope import Review, Scope
from squares.variants.house_rules.vocabulary import (
    AT_DRINK,
    AT_GUESS,
    EVERY_MOMENT,
    IN_A_TURN,
    START_OR_END,
    WITH_A_CHOICE,
    CounterName,
    RoleName,
    Stage,
    Stages,
    capital,
    counter_named,
    is_plural,
    stages_of,
    titled,
    word,
)

_TURNS = {
    "again": "you go again",
    "skip": "the next player is skipped",
    "reverse": "play changes direction",
    "pass": "you pass",
}
_PASSING: Stages = frozenset(["turn"])
_TurnWord = Annotated[
    Literal["again", "skip", "reverse", "pass"],
    titled(
        _TURNS | {"again": "the player goes again", "pass": "the player passes"}, {"pass": _PASSING}
    ),
]
_UNUSED_WHO = (
    'nothing in this "then" uses its "who". That takes "sips", "score", "role", "mate", "out", '
    'a counter that each player has, next: them, or {who} in a "say".'
)
_WHOSE_MISS = (
    "this changes the player's own sips, whoever is named here. To change what someone else "
    "drinks, let the rule act whenever they drink (at: drink), and name them in its condition."
)
_WHOSE_DRINK = (
    "this changes what the drinker owes, whoever is named here. To change what someone else "
    "drinks, name them in the rule's condition."
)

Reached = Mapping[str, Known]
"""Whom a `then` is for, each with the facts from which their amounts are read."""


def usual_who(moment: Stage) -> Literal["player", "everyone"]:
    return "everyone" if moment in START_OR_END else "player"


class Then(WrittenPart):
    part = "then"

    # A factory keeps the default out of the schema, since it holds only in a turn.
    who: PeopleOrPicked | None = Field(
        default_factory=partial(usual_who, "guess"),
        title="Who",
        description="Whom this is for: by default the player, or at the start or end everyone.",
        examples=["others"],
    )
    sips: Amount | None = word(
        "Sips to drink", 'Sips for "who", on top of what a miss costs.', 2, EVERY_MOMENT
    )
    score: SignedAmount | None = word(
        "Change the score",
        'Adds to the score of "who", or takes from it if negative. Nobody drinks it.',
        -2,
        EVERY_MOMENT - AT_DRINK,
    )
    counts_as: RightOrWrong | None = word(
        "The guess counts as",
        "Replaces the verdict. Every other effect sees the new one.",
        "right",
        AT_GUESS,
    )
    cost: Amount | None = word(
        "A miss costs",
        "What a miss costs in place of the usual, or at: drink what the player owes.",
        0,
        IN_A_TURN | AT_DRINK,
    )
    multiply: Amount | None = word(
        "Multiply a miss",
        "Multiplies what a miss costs, or at: drink what is owed.",
        2,
        IN_A_TURN | AT_DRINK,
    )
    divide: Annotated[int, Field(ge=2, le=MOST)] | None = word(
        "Divide a miss",
        "Divides what a miss costs, or at: drink what is owed, and rounds up.",
        2,
        IN_A_TURN | AT_DRINK,
    )
    set: dict[CounterName, Amount] | None = word(
        "Set a counter",
        'Gives counters a value: the table\'s once, or that of each of "who".',
        {"glass": 0},
        EVERY_MOMENT,
    )
    add: dict[CounterName, SignedAmount] | None = word(
        "Add to a counter",
        "Adds to counters, or takes from them if negative. A counter stops at 0 and at 1,000.",
        {"glass": 1},
        EVERY_MOMENT,
    )
    role: RoleName | None = word(
        "Take a role",
        'Gives this role to "who", and takes it from everyone else.',
        "dealer",
        EVERY_MOMENT - AT_DRINK,
    )
    mate: bool | None = word(
        "Become mates",
        'Makes the player and "who" mates for the rest of the round.',
        True,
        WITH_A_CHOICE,
    )
    out: bool | None = word(
        "Out of the round",
        'Puts "who" out: they have no more turns in this round.',
        True,
        IN_A_TURN,
    )
    redraw: bool | Literal["group"] | None = word(
        "Deal again",
        "The turned card is discarded and dealt again face-down, or its whole group is.",
        True,
        AT_GUESS,
    )
    turn: _TurnWord | None = word(
        "The turn",
        "again: the player goes on. skip: one is passed over. reverse: play turns. pass: no guess.",
        "reverse",
        IN_A_TURN,
    )
    next: NextPlayer | None = word(
        "Who goes next",
        'Who has the next turn, or at the start the first. them is the "who" of this then.',
        "loser",
        IN_A_TURN | {"start"},
    )
    end: bool | None = word(
        "End the round",
        "The round ends with this turn, and the rule's name is the reason.",
        True,
        IN_A_TURN,
    )
    ask: QuestionOrNothing | None = word(
        "Ask instead",
        "The question that an open cell asks in place of its usual one. nothing closes the cell.",
        "colour",
        AT_GUESS,
    )
    say: Annotated[str, Field(min_length=1, max_length=200)] | None = word(
        "Say",
        "A sentence for every screen. It fills in {player}, {who}, {card} and any counter.",
        "{player} makes up a rule.",
        EVERY_MOMENT,
    )
    split: bool | None = word(
        "Share the sips out", "With who: choice, the player shares the sips out.", True, IN_A_TURN
    )

    @property
    def people(self) -> AnyPeople:
        return self.who or "player"

    @property
    def effects(self) -> list[str]:
        """The keys of the effects that it has, in the order in which they apply."""
        given = (key for key, value in self if value is not None and value is not False)
        return [key for key in given if key not in ("who", "split")]

    @property
    def effects_on_a_miss(self) -> list[str]:
        effects = {"cost": self.cost, "multiply": self.multiply, "divide": self.divide}
        return [key for key, amount in effects.items() if amount is not None]

    def _counters(self) -> list[tuple[Literal["set", "add"], str, AnyAmount]]:
        return [
            *(("set", name, amount) for name, amount in (self.set or {}).items()),
            *(("add", name, amount) for name, amount in (self.add or {}).items()),
        ]

    # Running

    def reached(self, facts: Known, scope: Scope, picker: Picker) -> Sequence[str]:
        """The people of its `who`, whom the player may have to pick."""
        found = find_people(self.people, facts, scope)
        if not (found and self.who in PICKED):
            return found
        if picker.plan.target:
            return [picker.plan.target]
        gifts = [*self._gifts(facts, scope)]
        if {*gifts} == {None}:
            return ()
        sips = amounts.read(self.sips or 0, facts, scope)
        if self.split:
            return picker.shares(found, sips)
        who = "who becomes your mate?" if self.mate else "who is it?"
        return picker.one(found, sips, [*filter(None, gifts)], who)

    def _gifts(self, facts: Known, scope: Scope) -> Iterator[str | None]:
        """What it has for someone who is picked: None for an amount of 0, and else the words.

        What the question does not mention, such as a hidden counter, has an empty text.
        """
        if self.sips is not None:
            sips = amounts.read(self.sips, facts, scope)
            yield scope.unit.of(sips) if sips else None
        if self.score is not None:
            score = amounts.read(self.score, facts, scope, -MOST)
            yield f"a score of {score:+}" if score else None
        for key, name, amount in self._counters():
            if (counter := counter_named(name, facts.table.setup)).each:
                value = amounts.read(amount, facts, scope, 0 if key == "set" else -MOST)
                change = f"set to {value}" if key == "set" else f"{value:+}"
                words = f"{counter.name} {change}" if counter.show else ""
                yield words if value or key == "set" else None
        if self.role:
            role = counter_named(self.role, facts.table.setup)
            yield f"the role of {role.name}" if role.show else ""
        if self.mate:
            yield ""
        if self.out:
            yield "a knockout"
        if self.next == "them":
            yield "the next turn"

    def apply(self, people: Reached, facts: Known, scope: Scope, picker: Picker) -> None:
        """Add its effects to the plan. `facts` stay as they were, so all amounts are read first."""
        plan = picker.plan
        self._charge(people, facts, scope, plan)
        if self.effects_on_a_miss:
            self._change_the_miss(facts, scope, plan)
        if self.set or self.add:
            self._change_counters(people, facts, scope, plan)
        self._change_people(tuple(people), facts.player, scope, plan)
        if self.next:
            self._choose_next(self.next, people, facts, scope, picker)
        self._change_play(facts, scope, plan)
        if self.say:
            now = facts._replace(now=plan.facts.now)
            shown = plan.prompted.get(picker.name) == say.filled(self.say, say.SOMEONE, now, scope)
            text = say.filled(self.say, people, now, scope)
            plan.says.append(Say(text, self._drinkers(people, facts, scope), shown))

    def _drinkers(self, people: Reached, facts: Known, scope: Scope) -> tuple[str, ...]:
        """Those whom its sentence tells to drink."""
        takers = [name for name, own in people.items() if amounts.read(self.sips or 0, own, scope)]
        misses = facts.guess and not facts.guess.correct and 0 not in (self.cost, self.multiply)
        if scope.stage == "drink" and not (takers and say.mentions(self.say, "who", scope)):
            return (facts.player,)
        if self.effects_on_a_miss and misses:
            takers.append(facts.player)
        return tuple(dict.fromkeys(takers))

    def _charge(self, people: Reached, facts: Known, scope: Scope, plan: RulePlan) -> None:
        for player, own in people.items():
            # The sips of someone who is picked are on the choice, where screens and bots see them.
            if self.sips is not None and (plan.target or self.who not in PICKED):
                plan.sips.append(Sips(player, amounts.read(self.sips, own, scope), scope.rule))
            if self.score is not None:
                score = amounts.read(self.score, own, scope, -MOST)
                plan.scores.append(Sips(player, score, scope.rule))
        # The verdict was replaced when the card was judged, unless a later rule overruled this.
        if self.counts_as and facts.turned.correct == (self.counts_as == "right"):
            plan.note(f"the guess counts as {self.counts_as}", scope.rule)

    def _change_the_miss(self, facts: Known, scope: Scope, plan: RulePlan) -> None:
        cost, factors, divisors = plan.facts.miss
        if self.cost is not None:
            counted = facts.table.group(facts.cell) if self.cost == "group" else ()
            cost = Penalty(amounts.read(self.cost, facts, scope), scope.rule, counted)
        if self.multiply is not None:
            factors += (Factor(amounts.read(self.multiply, facts, scope), scope.rule),)
        if self.divide:
            divisors += (Factor(self.divide, scope.rule),)
        miss = MissCost(cost, factors, divisors)
        if scope.stage != "drink":
            plan.facts = plan.facts._replace(miss=miss)
        elif (owed := miss.applied_to(facts.owed)) != facts.owed:
            plan.facts = plan.facts._replace(owed=owed)
            plan.change(Owes(facts.player, owed, scope.rule))
            if not owed:
                plan.note(f"{facts.player} is let off", scope.rule)

    def _change_counters(self, people: Reached, facts: Known, scope: Scope, plan: RulePlan) -> None:
        for key, name, amount in self._counters():
            counter, before = counter_named(name, facts.table.setup), plan.facts.now
            change, low = (SetTo, 0) if key == "set" else (AddTo, -MOST)
            owners = people if counter.each else {facts.player: facts}
            for owner, own in owners.items():
                value = amounts.read(amount, own, scope, low)
                plan.change(change(counter.name, value, owner if counter.each else None))
            if counter.show:
                for clause in _differences(counter, [*owners], before, plan.facts.now):
                    plan.note(clause, scope.rule, spoken=False)

    def _change_people(
        self, people: tuple[str, ...], player: str, scope: Scope, plan: RulePlan
    ) -> None:
        table = plan.facts.now
        if self.role and people:
            role = counter_named(self.role, table.setup)
            if {*people} != {*table.holders(role.name)}:
                plan.note(f"{_are(people)} now the {role.name}", scope.rule, spoken=role.show)
            plan.change(GiveRole(role.name, people))
        if self.mate and (new := [p for p in people if p not in (player, *table.mates_of(player))]):
            plan.change(*(Mate(player, other) for other in new))
            plan.note(f"{_are([player, *plan.facts.now.mates_of(player)])} mates", scope.rule)
        if self.out and (leaving := [each for each in people if each not in table.out]):
            plan.change(*map(Out, leaving))
            plan.note(f"{_are(leaving)} out", scope.rule, spoken=False)

    def _choose_next(
        self, who: AnyPeople, them: Reached, facts: Known, scope: Scope, picker: Picker
    ) -> None:
        plan, table = picker.plan, picker.plan.facts.now
        named = them if who == "them" else find_people(who, facts._replace(now=table), scope)
        if not (people := [player for player in table.still_in if player in named]):
            return
        if scope.stage == "start":
            plan.change(Begin(people[0]))
            plan.note(f"{people[0]} begins", scope.rule)
        elif who == "choice":
            plan.next = ByRule(picker.next_player(people), scope.rule)
        else:
            seats = (table.after(facts.player, n + 1) for n in range(len(table.players)))
            plan.next = ByRule(next(player for player in seats if player in people), scope.rule)

    def _change_play(self, facts: Known, scope: Scope, plan: RulePlan) -> None:
        if self.redraw:
            plan.redraws.add(self._redrawn)
            plan.note(f"the {self._redrawn} is dealt again", scope.rule)
        if self.turn == "reverse":
            plan.change(Reverse())
            plan.note(_TURNS["reverse"], scope.rule)
        elif self.turn == "pass":
            plan.note(f"{facts.player} passes", scope.rule, spoken=False)
        elif self.turn:
            plan.turns.append(ByRule(self.turn, scope.rule))
        if self.end:
            plan.ending = plan.ending or " ".join(scope.rule.split()) or "a house rule"
            plan.note("the round ends", scope.rule, spoken=False)
        # The question was set before the card was turned.
        if self.ask and self.ask == facts.question.name:
            plan.note(f"the question was {question_in_words(self.ask)}", scope.rule, spoken=False)

    @property
    def _redrawn(self) -> str:
        return "group" if self.redraw == "group" else "card"

    # Reading out

    def clauses(self, scope: Scope, *, under_a_when: bool, hidden: bool) -> Iterator[str]:
        """What it does, but for its `say`. Hidden counters are left out without `hidden`."""
        first = again = Subject.of(self.people, scope)
        if self.who in PICKED:
            # Said twice, "someone you pick" would sound like two people.
            again = Subject("that person")
        elif scope.stage in START_OR_END and self.who == "everyone" and under_a_when:
            # The clauses of the `when` speak to each person as "you".
            first = again = YOU
        elif scope.stage in START_OR_END:
            scope = scope._replace(your="their")
        subjects = chain([first], repeat(again))
        yield from self._bill_in_words(subjects, scope)
        for key, name, amount in self._counters():
            # Of another variant's counter only the `who` tells that each player has one.
            each = counter.each if (counter := scope.declared(name)) else self.who != "player"
            if hidden or not counter or counter.show:
                yield _counter_in_words(key, name, amount, next(subjects) if each else None, scope)
        if self.role:
            yield f"{next(subjects).do('become')} the {scope.spelling(self.role)}"
        if self.mate:
            yield f"you become mates with {next(subjects).words}"
        if self.out:
            who = next(subjects)
            yield f"{who.words} {'are' if who.plural else 'is'} out"
        yield from self._play_in_words(subjects, scope)

    def _bill_in_words(self, subjects: Iterator[Subject], scope: Scope) -> Iterator[str]:
        if self.sips is not None:
            who, sips = next(subjects), amounts.in_unit(self.sips, scope)
            gives = "you share out" if self.split else "you give someone"
            yield f"{gives if self.who == 'choice' else who.do('take')} {sips}"
        if self.score is not None:
            down, by = amounts.as_change(self.score, scope)
            yield f"{next(subjects).own('score')} goes {'down' if down else 'up'} by {by}"
        if self.counts_as:
            yield f"the guess counts as {self.counts_as}"
        yield from (self._owed_in_words if scope.stage == "drink" else self._miss_in_words)(scope)

    def _owed_in_words(self, scope: Scope) -> Iterator[str]:
        if self.cost is not None:
            instead = f"you take {amounts.in_unit(self.cost, scope)} instead"
            yield instead if self.cost else "you are let off"
        if self.multiply is not None:
            times = f"it is multiplied by {amounts.noun_of(self.multiply, scope)}"
            yield "it is doubled" if self.multiply == 2 else times
        if self.divide:
            less = "halved" if self.divide == 2 else f"divided by {self.divide}"
            yield f"it is {less} (rounded up)"

    def _miss_in_words(self, scope: Scope) -> Iterator[str]:
        miss = "the miss" if scope.result == "wrong" else "a miss"
        if self.cost is not None:
            costs = f"costs {amounts.in_unit(self.cost, scope)}"
            yield f"{miss} {costs if self.cost else 'is free'}"
        if isinstance(self.multiply, int):
            usual = {0: "is free", 1: "costs as usual", 2: "costs double"}
            yield f"{miss} {usual.get(self.multiply, f'costs {self.multiply} times as much')}"
        elif self.multiply:
            yield f"{miss} is multiplied by {amounts.noun_of(self.multiply, scope)}"
        if self.divide:
            cheaper = "costs half" if self.divide == 2 else f"is divided by {self.divide}"
            yield f"{miss} {cheaper} (rounded up)"

    def _play_in_words(self, subjects: Iterator[Subject], scope: Scope) -> Iterator[str]:
        if self.redraw:
            yield f"the {self._redrawn} is dealt again"
        if self.turn:
            yield _TURNS[self.turn]
        if self.next:
            who = next(subjects) if self.next == "them" else Subject.of(self.next, scope)
            yield who.do("begin") if scope.stage == "start" else f"{who.do('get')} the next turn"
        if self.end:
            yield "the round ends"
        if self.ask == NO_QUESTION:
            yield "the card cannot be picked"
        elif self.ask:
            yield f"the question is {question_in_words(self.ask)}"

    # Checking

    def check_shape(self, scope: Scope) -> None:
        """Refuse what cannot work in any game."""
        if not self.effects:
            keys = [key for key in Then.model_fields if key not in ("who", "split")]
            raise scope.error(f'"then" needs {listed(keys)}.')
        for key in self.effects:
            scope.at(key).check_stage(key, stages_of(Then.model_fields[key]))
        if self.turn == "pass":
            scope.at("turn").check_stage("turn: pass", _PASSING)
        if self.split:
            scope.at("split").check_stage("split", IN_A_TURN)
        if self.mate and self.who == "player":
            raise scope.at("mate").error('"mate" needs a "who", such as who: choice.')
        if self.split and (self.who != "choice" or self.sips is None):
            raise scope.at("split").error('"split" needs who: choice, and the "sips" to share out.')

    def check(self, scope: Scope, review: Review) -> None:
        check_people(self.people, scope.at("who"), review, PICKED)
        for key in ("sips", "score", "cost", "multiply"):
            amounts.check_amount(getattr(self, key) or 0, scope.at(key), review)
        for key, name, amount in self._counters():
            review.counter(name, scope.at(key, name), changed=True)
            amounts.check_amount(amount, scope.at(key, name), review)
        if self.role:
            review.role(self.role, scope.at("role"), changed=True)
        if self.next and self.next != "them":
            check_people(self.next, scope.at("next"), review, ["choice"])
        if self.ask:
            names = [*(each.name for each in review.setup.questions), "colour", NO_QUESTION]
            scope.at("ask").check_among(
                [self.ask], dict.fromkeys(names), 'there is no question "{}".'
            )
        if self.say:
            say.check_sentence(self.say, scope.at("say"), review)
        self._check_who_is_used(scope, review)

    def _effects_for_who(self, setup: Setup) -> list[str]:
        """The effects that are for its `who`. A `say` can only name them."""
        own = [key for key, name, _ in self._counters() if counter_named(name, setup).each]
        keys = ["sips", "score", "role", "mate", "out", *own, *["next"] * (self.next == "them")]
        return [key for key in self.effects if key in keys]

    def _check_who_is_used(self, scope: Scope, review: Review) -> None:
        users = self._effects_for_who(review.setup)
        if self.split and (others := [key for key in users if key != "sips"]):
            cause = f'"split" shares out only sips. Put "{others[0]}" in another "then".'
            raise scope.at("split").error(cause)
        if users or self.who == usual_who(scope.stage):
            return
        # At the start and the end each of "who" counts as the player, except for "next".
        if scope.stage in START_OR_END and self.effects != ["next"]:
            return
        advice = _WHOSE_DRINK if scope.stage == "drink" else _WHOSE_MISS
        whose = advice if self.effects_on_a_miss else ""
        if not say.mentions(self.say, "who", scope):
            raise scope.at("who").error(f"{_UNUSED_WHO} {capital(whose)}".strip())
        if whose:
            review.warnings.append(scope.at("who").error(whose))


def _are(players: Sequence[str]) -> str:
    return f"{listed(players, 'and')} {'is' if len(players) == 1 else 'are'}"


def _differences(counter: Counter, owners: list[str], before: Table, after: Table) -> list[str]:
    """Such as "lives from 2 to 1 for North and East"."""
    changed = defaultdict(list)
    for owner in owners:
        old, new = before.counter(counter.name, owner), after.counter(counter.name, owner)
        if old != new:
            changed[f"{counter.name} from {old} to {new}"].append(owner)
    if not counter.each:
        return [*changed]
    return [f"{clause} for {listed(names, 'and')}" for clause, names in changed.items()]


def _counter_in_words(
    key: str, name: str, amount: AnyAmount, owner: Subject | None, scope: Scope
) -> str:
    """Such as "you lose 1 of your lives" or "the glass goes up by 2". The table is no owner."""
    name, (down, by) = scope.spelling(name), amounts.as_change(amount, scope)
    if owner and is_plural(name) and key == "set" and amount == 0:
        return f"{owner.do('lose')} all {owner.their} {name}"
    if owner and key == "add" and down and isinstance(amount, int) and is_plural(name):
        return f"{owner.do('lose')} {by} of {owner.their} {name}"
    if owner and key == "add" and not down and isinstance(amount, int):
        return f"{owner.do('add')} {by} to {owner.their} {name}"
    goes = f"{owner.own(name) if owner else f'the {name}'} {'go' if is_plural(name) else 'goes'}"
    if key == "set":
        return f"{goes} to {amounts.noun_of(amount, scope)}"
    return f"{goes} {'down' if down else 'up'} by {by}"
