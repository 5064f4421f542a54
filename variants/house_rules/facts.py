"""What a rule can know, and the plan in which the rules collect what they do."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from squares.core import (
    MAX_AMOUNT,
    Card,
    Cell,
    Choice,
    Decision,
    Effect,
    Fired,
    Guess,
    Penalty,
    Question,
    Say,
    Score,
    Sips,
    Table,
    listed,
)
from squares.variants.basic import SUIT
from squares.variants.house_rules.vocabulary import VARIANT, capital, counter_named, key_of


class GuessTally(NamedTuple):
    """How one player's guesses have gone in this round."""

    player: str
    streak: int = 0
    """Right guesses in a row, or less than 0 for misses in a row."""
    misses: int = 0

    def after(self, guess: Guess) -> "GuessTally":
        if guess.correct:
            return GuessTally(self.player, max(self.streak, 0) + 1, self.misses)
        return GuessTally(self.player, min(self.streak, 0) - 1, self.misses + 1)


class LastGuess(NamedTuple):
    player: str
    cell: Cell
    card: Card
    correct: bool


class PastGuesses(NamedTuple):
    """The variant's memory."""

    tallies: tuple[GuessTally, ...] = ()
    last: LastGuess | None = None

    def tally(self, player: str) -> GuessTally:
        for tally in self.tallies:
            if tally.player == player:
                return tally
        return GuessTally(player)

    def after(self, guess: Guess) -> "PastGuesses":
        others = [tally for tally in self.tallies if tally.player != guess.player]
        last = LastGuess(guess.player, guess.cell, guess.card, guess.correct)
        return PastGuesses((*others, self.tally(guess.player).after(guess)), last)


class Factor(NamedTuple):
    """What a rule multiplies or divides a miss by."""

    by: int
    rule: str


class MissCost(NamedTuple):
    """What the rules so far have made of a miss."""

    cost: Penalty | None = None
    factors: tuple[Factor, ...] = ()
    divisors: tuple[Factor, ...] = ()

    def steps(self, amount: int) -> list[Penalty]:
        """What a miss of this amount costs after each factor, and then after each divisor."""
        steps = []
        for factor, rule in self.factors:
            steps.append(Penalty(amount := min(amount * factor, MAX_AMOUNT), rule))
        for divisor, rule in self.divisors:
            steps.append(Penalty(amount := -(-amount // divisor), rule))
        return steps

    def applied_to(self, usual: int) -> int:
        amount = self.cost.amount if self.cost else usual
        return steps[-1].amount if (steps := self.steps(amount)) else amount


class Known(NamedTuple):
    """The facts that a rule sees.

    A cell, a question and a guess are there only at the stages that have them. A rule that would
    read one too early is refused when it loads.
    """

    table: Table
    """The table before any of these rules ran."""
    now: Table
    """As the rules so far have left it: counters, roles, mates, direction and who is out."""
    player: str
    fired: frozenset[str] = frozenset()
    """`key_of` the name of each rule that has run."""
    miss: MissCost = MissCost()
    owed: int = 0
    """What the player is about to drink, for a `drink` rule."""
    cell: Cell = Cell("")
    question: Question = SUIT
    guess: Guess | None = None
    base_penalty: Callable[[], Penalty] | None = None

    @classmethod
    def before_the_card(cls, table: Table) -> "Known":
        """The facts once the player has used any `turn` rules."""
        plan: RulePlan | None = table.turn.plans.get(VARIANT)
        if plan:
            return cls(table, table.with_effects(plan.changes), table.turn.player, plan.facts.fired)
        return cls(table, table, table.turn.player)

    def with_guess(self, guess: Guess, base_penalty: Callable[[], Penalty]) -> "Known":
        cell, question = guess.cell, guess.question
        return self._replace(cell=cell, question=question, guess=guess, base_penalty=base_penalty)

    def with_fired(self, rule: str) -> "Known":
        return self._replace(fired=self.fired | {key_of(rule)})

    def counter(self, name: str) -> int:
        """The table's counter, or the player's own."""
        return self.now.counter(counter_named(name, self.table.setup).name, self.player)

    @property
    def turned(self) -> Guess:
        assert self.guess
        return self.guess

    @property
    def penalty(self) -> int:
        assert self.base_penalty
        return self.base_penalty().amount

    @property
    def cost(self) -> int:
        return 0 if self.turned.correct else self.miss.applied_to(self.penalty)

    @property
    def past(self) -> PastGuesses:
        past: PastGuesses = self.table.memory[VARIANT]
        return past

    @property
    def tally(self) -> GuessTally:
        """The player's tally, with the guess counted if there is one."""
        tally = self.past.tally(self.player)
        return tally.after(self.guess) if self.guess else tally

    @property
    def had(self) -> dict[str, int]:
        """What each player has had in this round, counting what they were spared."""
        table = self.table
        return {each: table.totals[each] + table.spared.get(each, 0) for each in table.players}

    @property
    def beside(self) -> list[int]:
        """The values of the face-up neighbours."""
        return [self.table.value(card) for card in self.table.beside(self.cell)]


class ByRule(NamedTuple):
    """A value, and the name of the rule that gave it."""

    value: str
    rule: str


class RuleNote(NamedTuple):
    """A clause that tells what a rule did, where no bill shows it."""

    clause: str
    rule: str
    spoken: bool = True
    """False if screens show it in another way, as they do a counter."""


class AnswerNeededError(Exception):
    """Stops a run at a question that the player has not answered yet."""

    def __init__(self, decision: Decision) -> None:
        self.decision = decision


@dataclass(slots=True)
class RulePlan:
    """All that the rules do at one moment. A run fills it in, and after that it is only read."""

    facts: Known
    """As the rules so far have left them."""
    answers: Mapping[str, Choice] = field(default_factory=dict)
    """What the player has answered in this turn, by the name of the decision."""
    target: str | None = None
    """On whom an `any time` rule is used."""
    question: Decision | None = None
    """If there is one, the run stopped there, and the rest is what it had done by then."""
    used_at: dict[str, Table] = field(default_factory=dict)
    """The table on which each `turn` rule was used, by the rule's label."""
    ran: list[str] = field(default_factory=list)
    asked: set[str] = field(default_factory=set)
    """The names of the rules that had the player pick someone."""
    notes: list[RuleNote] = field(default_factory=list)
    changes: list[Effect] = field(default_factory=list)
    sips: list[Sips] = field(default_factory=list)
    scores: list[Sips] = field(default_factory=list)
    says: list[Say] = field(default_factory=list)
    prompted: dict[str, str] = field(default_factory=dict)
    """The sentences that came with a question before they were due, by the name of their `then`."""
    turns: list[ByRule] = field(default_factory=list)
    """Each `turn` that is "again" or "skip"."""
    next: ByRule | None = None
    redraws: set[str] = field(default_factory=set)
    """"card", "group" or both."""
    ending: str | None = None

    def go_on_from(self, table: Table) -> None:
        """Let the next rules see this table, with what the rules so far have done."""
        self.facts = self.facts._replace(table=table, now=table.with_effects(self.changes))

    def start(self, rule: str) -> None:
        self.ran.append(rule)
        self.facts = self.facts.with_fired(rule)

    def note(self, clause: str, rule: str, *, spoken: bool = True) -> None:
        self.notes.append(RuleNote(clause, rule, spoken))

    def show_says(self, start: int = 0) -> list[str]:
        """Mark the sentences from this one on as shown. Returns those that were not yet."""
        new = [say.text for say in self.says[start:] if not say.shown]
        self.says[start:] = [say._replace(shown=True) for say in self.says[start:]]
        return new

    def change(self, *changes: Effect) -> None:
        self.changes += changes
        self.facts = self.facts._replace(now=self.facts.now.with_effects(changes))

    def answer(self, name: str, decision: Callable[[], Decision]) -> Choice:
        """The player's answer to the decision of this name. If there is none, the run stops."""
        if name not in self.answers:
            raise AnswerNeededError(decision()._replace(name=name))
        return self.answers[name]

    def wants(self, turn: str) -> bool:
        return any(each.value == turn for each in self.turns)

    @property
    def next_player(self) -> str | None:
        """Whom a `next` chose, unless they were then put out."""
        return self.next.value if self.next and self.next.value not in self.facts.now.out else None

    def effects(self) -> list[Effect]:
        """All of it, for a moment at which one hook gives everything."""
        scores = [Score(*line) for line in self.scores]
        return [*self.changes, *self.sips, *scores, *self.says, *self.announcements()]

    def announcements(self) -> Iterator[Fired]:
        """Each rule that ran, with a sentence if it did something that no bill shows."""
        notes: dict[str, dict[str, bool]] = {}
        for clause, rule, spoken in (*self._free_miss(), *self.notes, *self._whose_turn()):
            notes.setdefault(rule, {})[clause] = spoken
        heard: list[str] = []
        for rule in self.ran:
            told = notes.pop(rule, {})
            new = [clause for clause, spoken in told.items() if spoken and clause not in heard]
            heard += new
            # After a sentence or a question of the rule, its name would only be in the way.
            name = "" if self.says or rule in self.asked else rule
            yield Fired(rule, _sentence(rule, told), _sentence(name, new))

    # A later rule can overrule these two, so they are worded only when all have run.

    def _free_miss(self) -> list[RuleNote]:
        cost = self.facts.miss.cost
        if cost and not cost.amount and self.facts.now.turn.wrong:
            # It is no news that a miss is free, if the same rule hands its player other sips.
            charged = {(each.player, each.reason) for each in self.sips if each.amount}
            spoken = (self.facts.player, cost.reason) not in charged
            return [RuleNote("the miss is free", cost.reason, spoken)]
        return []

    def _whose_turn(self) -> list[RuleNote]:
        player = self.facts.player
        if self.ending or not (self.next or self.turns):
            return []
        if self.next and self.next_player:
            rule = self.next.rule
            return [RuleNote(f"{self.next_player} goes next", rule, rule not in self.asked)]
        if self.wants("again") and player not in self.facts.now.out:
            turn, clause = "again", f"{player} goes again"
        else:
            turn, clause = "skip", "the next player is skipped"
        return [RuleNote(clause, each.rule) for each in self.turns if each.value == turn]


def _sentence(rule: str, clauses: Collection[str]) -> str:
    if not clauses:
        return ""
    words = listed(clauses, "and")
    return capital(f"{rule}: {words}." if rule else f"{words}.")
