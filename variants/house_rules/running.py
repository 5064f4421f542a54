"""Running the rules, from top to bottom. A run changes nothing: it gives a plan."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial

from squares.core import (
    Ability,
    Answer,
    Card,
    Cell,
    Choice,
    Decision,
    Effect,
    Guess,
    Penalty,
    Question,
    Say,
    Table,
    Verdict,
)
from squares.variants.basic import BY_NEIGHBOURS, HIGHER_LOWER, INSIDE_OUTSIDE, SUIT
from squares.variants.house_rules.cards import NO_QUESTION
from squares.variants.house_rules.facts import AnswerNeededError, Known, RulePlan
from squares.variants.house_rules.people import find_people
from squares.variants.house_rules.rule import HouseRule
from squares.variants.house_rules.scope import Scope
from squares.variants.house_rules.vocabulary import VARIANT, Moment
from squares.variants.house_rules.when import When

COLOUR = Question("colour", "Red or black?", ("red", "black"), {"rood": "red", "zwart": "black"})
_COMPARING = (HIGHER_LOWER.name, INSIDE_OUTSIDE.name)

Scoped = list[tuple[HouseRule, Scope]]
OwnAnswers = tuple[Mapping[str, When], Scope]
_Asked = tuple[Question, Sequence[str], Sequence[str]]
"""What a cell asks, and the labels of the rules that set that and that close the cell."""


def judge_colour(question: Question, said: str, card: Card) -> Verdict | None:
    asked = question.name == COLOUR.name and said in COLOUR.guesses
    return Verdict(card.colour == said) if asked else None


class Runner:
    def __init__(self, rules: Scoped, answers: Mapping[str, OwnAnswers]) -> None:
        """`answers` are those of the file's own questions, by the name of the question."""
        self.at: dict[Moment, Scoped] = defaultdict(list)
        """The rules of each moment, without those that have `ask`."""
        self.asking: Scoped = []
        for rule, scope in rules:
            (self.asking if rule.question else self.at[rule.at]).append((rule, scope))
        self.judging = [(rule, scope) for rule, scope in self.at["guess"] if rule.verdict]
        self._judges = {scope.label for _, scope in self.judging}
        self._holds = {scope.label: rule.when.test(scope) for rule, scope in rules}
        self._is_right = {
            (question, said): when.test(scope)
            for question, (whens, scope) in answers.items()
            for said, when in whens.items()
        }
        self._offers = {s.label: lru_cache(partial(rule.offer, s)) for rule, s in rules}
        """Each gives the decision whether to use its rule, and is worded once for a player."""
        self._usable = {self._offers[s.label]().name: (rule, s) for rule, s in self.at["turn"]}

    # Before the card is turned

    def before_the_guess(self, table: Table) -> list[Decision]:
        """The question of the `turn` rule that is running, or else those that can be used."""
        plan: RulePlan | None = table.turn.plans.get(VARIANT)
        if plan and plan.question:
            running, _ = [self._usable[name] for name in plan.answers if name in self._usable][-1]
            return [self._foreseen(plan.question, running, table)]
        facts, used = Known.before_the_card(table), plan.answers if plan else ()
        return [
            self._foreseen(self._offers[scope.label](), rule, table)
            for name, (rule, scope) in self._usable.items()
            if name not in used and self._holds[scope.label](facts)
        ]

    def _foreseen(self, decision: Decision, rule: HouseRule, table: Table) -> Decision:
        """A trial run finds what a choice says at once, and whether it passes the turn."""
        so_far: RulePlan | None = table.turn.plans.get(VARIANT)
        passes = any(then.turn == "pass" for then in rule.thens)

        def tried(choice: Choice) -> Choice:
            answer = Answer(VARIANT, decision.name, table.turn.player, (), choice, False)
            plan = self._turn_rules(table, (*table.turn.answers, answer))
            says = [say for say in plan.says[len(so_far.says) if so_far else 0 :] if not say.shown]
            return choice._replace(ends_turn=passes and plan.question is None, says=says)

        if not (passes or any(then.say for then in rule.thens)):
            return decision
        return decision._replace(choices=[*map(tried, decision.choices)])

    def questions(
        self, table: Table, usual: Mapping[Cell, Question]
    ) -> dict[Cell, Question] | None:
        """What each open cell asks. Each question names the rules that set it or closed cells."""
        asked = self._asked(table, usual)
        if not asked:
            return None
        closed = [cell for cell, (_, _, closing) in asked.items() if closing]
        if len(closed) == len(usual):
            closed = []  # The rules may not close every cell.
        closers = [label for cell in closed for label in asked[cell][2]]
        questions = {}
        for cell in (cell for cell in usual if cell not in closed):
            question, setting, _ = asked.get(cell, (usual[cell], (), ()))
            labels = (*setting, *closers)
            questions[cell] = (
                replace(question, set_by=question.set_by + labels) if labels else question
            )
        return questions

    def closed(self, table: Table) -> list[tuple[str, list[Cell]]]:
        """The name of each rule that closes cells in this turn, and those cells."""
        cells = filter(table.beside, table.face_down)
        usual = {cell: BY_NEIGHBOURS.get(len(table.beside(cell)), SUIT) for cell in cells}
        closing = {
            cell: labels for cell, (*_, labels) in self._asked(table, usual).items() if labels
        }
        return [
            (rule.name, closed)
            for rule, scope in ([] if len(closing) == len(usual) else self.asking)
            if (closed := [cell for cell, labels in closing.items() if scope.label in labels])
        ]

    def _asked(self, table: Table, usual: Mapping[Cell, Question]) -> dict[Cell, _Asked]:
        """The open cells that some rule with `ask` fits, and what the rules make of each."""
        table, now, player, fired, miss, *_ = Known.before_the_card(table)
        asked = {}
        for cell, question in usual.items():
            facts = Known(table, now, player, fired, miss, 0, cell, question)
            for _, scope in self.asking:
                if self._holds[scope.label](facts):
                    asked[cell] = self._ask(facts)
                    break
        return asked

    def _ask(self, facts: Known) -> _Asked:
        table, cell, question = facts.table, facts.cell, facts.question
        setting: list[str] = []
        closing: list[str] = []
        for rule, scope in self.asking:
            if not self._holds[scope.label](facts):
                continue
            # Another variant may open a cell that has no neighbour to compare with.
            if (wanted := rule.question) in _COMPARING and not table.beside(cell):
                continue
            (closing if wanted == NO_QUESTION else setting).append(scope.label)
            if wanted not in (NO_QUESTION, question.name):
                # The last of that name has any guesses that other variants have added.
                *_, question = (each for each in table.setup.questions if each.name == wanted)
            facts = facts.with_fired(rule.name)._replace(question=question)
        return question, setting, closing

    def _asked_by(self, question: Question) -> Scoped:
        return [(rule, scope) for rule, scope in self.asking if scope.label in question.set_by]

    # The verdict

    def judge(
        self, table: Table, guess: Guess, verdict: Verdict | None, miss: Callable[[], Penalty]
    ) -> Verdict | None:
        """The verdict under the file's own questions and `counts_as`."""
        facts = Known.before_the_card(table).with_guess(guess, miss)
        for rule, _ in self._asked_by(guess.question):
            facts = facts.with_fired(rule.name)
        if is_right := self._is_right.get((guess.question.name, guess.said)):
            verdict = Verdict(is_right(facts))
        if (verdict := verdict or judge_colour(guess.question, guess.said, guess.card)) is None:
            return None
        fitting = self._judged_by(facts._replace(guess=guess._replace(tie=verdict.tie)))
        return Verdict(fitting[-1][0].verdict == "right", verdict.tie) if fitting else verdict

    def _judged_by(self, facts: Known) -> Scoped:
        """The rules with `counts_as` that fit a guess."""
        fitting = []
        for rule, scope in self.judging:
            if self._holds[scope.label](facts):
                fitting.append((rule, scope))
                facts = facts.with_fired(rule.name)
        return fitting

    # The plan of a turn

    def turn(self, table: Table, ahead: Table, base_penalty: Callable[[], Penalty]) -> RulePlan:
        """The plan of the turn so far, which ends at the first question that has no answer."""
        if table.turn.answers:
            plan = self._turn_rules(table, table.turn.answers)
            plan.show_says()  # Those of `turn` rules came with the choices that used them.
            plan.go_on_from(table.at_guess or table)
        else:
            plan = RulePlan(Known(table, table, table.turn.player))
        if guess := table.turn.guess:
            plan.facts = plan.facts.with_guess(guess, base_penalty)
            try:
                self._guess_rules(plan, None if ahead is table else ahead)
            except AnswerNeededError as needed:
                plan.question = needed.decision
        return plan

    def _turn_rules(self, table: Table, answers: Sequence[Answer]) -> RulePlan:
        own = {answer.decision: answer.offered for answer in answers if answer.variant == VARIANT}
        plan = RulePlan(Known(table, table, table.turn.player), own)
        previous: RulePlan | None = table.turn.plans.get(VARIANT)
        try:
            for rule, scope in filter(None, map(self._usable.get, own)):
                # Sips may have been booked since, which must not change what the rule did.
                used_at = previous.used_at.get(scope.label, table) if previous else table
                plan.used_at[scope.label] = used_at
                plan.go_on_from(used_at)
                rule.run(scope, plan)
        except AnswerNeededError as needed:
            plan.question = needed.decision
        return plan

    def _guess_rules(self, plan: RulePlan, ahead: Table | None) -> None:
        """`ahead` is the table as earlier variants leave it, if they change it."""
        for rule, scope in self._asked_by(plan.facts.question):
            rule.run(scope, plan)
        # The verdict was settled on these facts, before any variant acted.
        judged = []
        for rule, scope in self._judged_by(plan.facts):
            judged.append(scope.label)
            plan.facts = plan.facts.with_fired(rule.name)
        if ahead:
            plan.facts = plan.facts._replace(now=ahead.with_effects(plan.changes))
        for rule, scope in self.at["guess"]:
            if scope.label in self._judges:
                fits = scope.label in judged
            else:
                fits = self._holds[scope.label](plan.facts)
            if fits and rule.optional:
                fits = rule.is_accepted(self._offers[scope.label](plan.facts.player), scope, plan)
            if fits:
                rule.run(scope, plan)

    # Outside a turn

    def start_or_end(self, moment: Moment, table: Table) -> list[Effect]:
        plan = RulePlan(Known(table, table, table.turn.player))
        for rule, scope in self.at[moment]:
            now = plan.facts.now
            fitting = [p for p in table.players if self._holds[scope.label](Known(table, now, p))]
            rule.run(scope, plan, fitting)
        return plan.effects()

    def drinks(self, table: Table, owed: Mapping[str, int]) -> list[Effect]:
        """The `drink` rules, for each player in turn for as long as they owe something."""
        plan = RulePlan(Known(table, table, table.turn.player))
        for player in filter(owed.get, table.players):
            plan.facts = Known(table, plan.facts.now, player, owed=owed[player])
            for rule, scope in self.at["drink"]:
                if plan.facts.owed and self._holds[scope.label](plan.facts):
                    rule.run(scope, plan)
        # A sentence that is the same for several drinkers is said once.
        drinkers: dict[str, list[str]] = {}
        for say in plan.says:
            drinkers.setdefault(say.text, []).extend(say.to)
        plan.says = [Say(text, to) for text, to in drinkers.items()]
        return plan.effects()

    def abilities(self, table: Table) -> list[Ability]:
        """Each `any time` rule, for each player who can use it now."""
        abilities = []
        for rule, scope in self.at["any time"]:
            for facts in (Known(table, table, player) for player in table.players):
                if self._holds[scope.label](facts):
                    targets = [p for who in rule.picked for p in find_people(who, facts, scope)]
                    use = partial(_use, rule, scope, facts)
                    abilities.append(Ability(rule.spelling, facts.player, use, targets))
        return abilities


def _use(rule: HouseRule, scope: Scope, facts: Known, target: str | None) -> list[Effect]:
    plan = RulePlan(facts, target=target)
    rule.run(scope, plan)
    return plan.effects()
