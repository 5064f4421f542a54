"""The variant. The hook `plan` runs the rules, and each other hook reads its part of the plan."""

from collections.abc import Callable, Mapping

from squares.core import (
    Ability,
    Card,
    Cell,
    Counter,
    Deal,
    Decision,
    Discard,
    Effect,
    Guess,
    Penalty,
    Question,
    RuleError,
    Say,
    Setup,
    Sips,
    Skip,
    Step,
    Table,
    Turn,
    Unit,
    Variant,
    Verdict,
    hookimpl,
    listed,
    names_in,
)
from squares.variants.absent_names import notices
from squares.variants.house_rules.cards import NO_QUESTION
from squares.variants.house_rules.facts import PastGuesses, RulePlan
from squares.variants.house_rules.options import HouseRulesOptions, Rulebook
from squares.variants.house_rules.running import COLOUR, Runner, judge_colour
from squares.variants.house_rules.vocabulary import VARIANT, capital
from squares.variants.removing_cards import RemovingCards, dealt_again

_KNOCKOUT = {"winners out": "Whoever is out ranks below those still in, and the last one in wins."}


class HouseRules(Variant):
    name = VARIANT
    rule = "Rules of the host's own: when a guess fits, then something happens."
    heading = "House rules"
    initial_memory = PastGuesses()
    options: HouseRulesOptions

    def __init__(self, options: HouseRulesOptions, unit: Unit) -> None:
        super().__init__(options, unit)
        self._book = Rulebook(options, unit)
        answers = {scope.label: (each.answers, scope) for each, scope in self._book.questions}
        self._runner = Runner(self._book.rules, answers)
        self._thens = [then for rule in options.rules for then in rule.thens]
        self._players = [*dict.fromkeys(names_in(options))]
        colour = any(then.ask == COLOUR.name for then in self._thens)
        own = (each.question(scope) for each, scope in self._book.questions)
        self.asks = (*[COLOUR] * colour, *own)

    def unused_hooks(self) -> list[str]:
        runner = self._runner
        by_the_table = self._book.questions or runner.judging
        effects = {key for then in self._thens for key in then.effects}
        needed = {
            "check_players": self._players,
            "on_start": runner.at["start"],
            "on_end": runner.at["end"],
            "adjust_sips": runner.at["drink"],
            "abilities": runner.at["any time"],
            "before_guess": runner.at["turn"],
            "questions": runner.asking,
            # The odds keep their verdicts only as long as no judge reads the table.
            "judge": self.asks and not by_the_table,
            "judge_by_the_table": by_the_table,
            "status": any(then.ask == NO_QUESTION for then in self._thens),
            "base_penalty": "cost" in effects,
            "adjust_penalty": effects & {"multiply", "divide"},
            "extra_sips": "sips" in effects,
            "extra_score": "score" in effects,
            "says": "say" in effects,
            "change_board": "redraw" in effects,
            "ending": "end" in effects,
            "next_player": effects & {"turn", "next"},
        }
        return [hook for hook, need in needed.items() if not need]

    # Before the deal

    @hookimpl
    def counters(self) -> list[Counter]:
        return [*self._book.counters.values()]

    @hookimpl
    def check_setup(self, setup: Setup) -> None:
        self._book.check(setup)

    @hookimpl
    def lint(self, setup: Setup) -> list[RuleError]:
        return self._book.warnings(setup)

    @hookimpl
    def check_players(self, table: Table) -> list[str]:
        return notices(self._players, table, "a house rule")

    # Outside a turn

    @hookimpl
    def on_start(self, table: Table) -> list[Effect]:
        return self._runner.start_or_end("start", table)

    @hookimpl
    def on_end(self, table: Table) -> list[Effect]:
        return self._runner.start_or_end("end", table)

    @hookimpl
    def abilities(self, table: Table) -> list[Ability]:
        return self._runner.abilities(table)

    # On every bill, after whatever other variants have charged

    @hookimpl(trylast=True)
    def adjust_sips(self, table: Table, owed: Mapping[str, int]) -> list[Effect]:
        return self._runner.drinks(table, owed)

    # Up to the verdict

    @hookimpl
    def before_guess(self, table: Table) -> list[Decision]:
        return self._runner.before_the_guess(table)

    @hookimpl
    def questions(
        self, table: Table, questions: Mapping[Cell, Question]
    ) -> dict[Cell, Question] | None:
        return self._runner.questions(table, questions)

    @hookimpl
    def status(self, table: Table) -> list[str] | None:
        if table.ending or table.turn.guess:
            return None
        closed = self._runner.closed(table)
        return [f"{capital(rule)} closes {listed(cells, 'and')}" for rule, cells in closed]

    @hookimpl
    def judge(self, question: Question, said: str, card: Card) -> Verdict | None:
        return judge_colour(question, said, card)

    @hookimpl(specname="judge")
    def judge_by_the_table(
        self,
        table: Table,
        cell: Cell,
        question: Question,
        said: str,
        card: Card,
        verdict: Verdict | None,
        base_penalty: Callable[[], Penalty],
    ) -> Verdict | None:
        guess = Guess(table.turn.player, cell, question, said, card, correct=False, tie=False)
        return self._runner.judge(table, guess, verdict, base_penalty)

    # The plan, and its parts

    @hookimpl
    def plan(self, table: Table, ahead: Table, base_penalty: Callable[[], Penalty]) -> RulePlan:
        return self._runner.turn(table, ahead, base_penalty)

    @hookimpl
    def after_guess(self, turn: Turn) -> list[Decision] | None:
        return [question] if (question := _plan(turn).question) else None

    @hookimpl
    def on_turn(self, turn: Turn) -> list[Effect] | None:
        # Before the first move, a decision may already show what the turn costs.
        if not (turn.begun and (plan := _plan(turn)).ran):
            return None
        skips = [Skip()] if plan.wants("skip") and not plan.next_player else []
        # A turn that is passed has no extra_sips.
        return [*plan.changes, *skips, *([] if turn.guess else plan.sips), *plan.announcements()]

    @hookimpl
    def base_penalty(self, turn: Turn) -> list[Penalty] | None:
        # A judge that tests `penalty` asks before there is a plan of the guess.
        plan: RulePlan | None = turn.plans.get(VARIANT)
        cost = plan.facts.miss.cost if plan and plan.facts.guess else None
        return [cost] if cost else None

    @hookimpl
    def adjust_penalty(self, turn: Turn, penalty: Penalty) -> list[Penalty] | None:
        return _plan(turn).facts.miss.steps(penalty.amount) or None

    @hookimpl
    def extra_sips(self, turn: Turn) -> list[Sips] | None:
        return _plan(turn).sips or None

    @hookimpl
    def extra_score(self, turn: Turn) -> list[Sips] | None:
        return (turn.begun and _plan(turn).scores) or None

    @hookimpl
    def says(self, turn: Turn) -> list[Say] | None:
        return _plan(turn).says or None

    @hookimpl
    def change_board(self, table: Table, turn: Turn, guess: Guess) -> list[Step] | None:
        redraws = _plan(turn).redraws
        # Another variant may have removed the card already.
        if not redraws or table.face_up.get(guess.cell) != guess.card:
            return None
        if "group" in redraws:
            goes_anyway = RemovingCards.name in table.setup.variants and not guess.correct
            return None if goes_anyway else [*dealt_again(table, guess.cell)]
        return [Discard([guess.cell]), Deal([guess.cell])]

    @hookimpl
    def remember(self, turn: Turn, memory: PastGuesses) -> PastGuesses:
        return memory.after(turn.guess) if turn.guess else memory

    @hookimpl
    def ending(self, turn: Turn) -> str | None:
        return _plan(turn).ending if turn.begun else None

    @hookimpl
    def next_player(self, table: Table, turn: Turn) -> str | None:
        # The engine asks again, with no plan, for whoever is out and so passes at once.
        if not turn.begun:
            return None
        plan = _plan(turn)
        wanted = [plan.next_player, turn.player if plan.wants("again") else None]
        return next((player for player in wanted if player and player not in table.out), None)

    def sentences(self) -> list[str]:
        """Each rule as it is read out, without its name."""
        return [capital(rule.words(scope)) for rule, scope in self._book.rules]

    def explain(self) -> dict[str, str]:
        book = self._book
        sentences = {f"question {s.label}": question.sentence(s) for question, s in book.questions}
        for place, (rule, scope) in enumerate(book.rules):
            sentences[str(place)] = f"{capital(rule.name)}: {rule.words(scope)}"
        shown = [counter for counter in book.counters.values() if counter.show]
        sentences |= {f"{'role' if c.role else 'counter'} {c.name}": _introduced(c) for c in shown}
        knockout = _KNOCKOUT if any(then.out for then in self._thens) else {}
        return knockout | {f"{VARIANT} {key}": sentence for key, sentence in sentences.items()}


def _plan(turn: Turn) -> RulePlan:
    plan: RulePlan = turn.plans[VARIANT]
    return plan


def _introduced(counter: Counter) -> str:
    if counter.role:
        return f"{capital(counter.name)}: a role, which lasts until someone else takes it."
    whose = "each player" if counter.each else "the table"
    starts = "the evening" if counter.keep else "each round"
    return f"{capital(counter.name)}: {whose} starts {starts} with {counter.start}."
