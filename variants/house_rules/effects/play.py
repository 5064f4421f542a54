"""Effects on play: the question, the verdict, what is said, whose turn it is, and the card."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import Field

from squares.core import (
    Card,
    Cell,
    Deal,
    Discard,
    Guess,
    Question,
    Shuffle,
    Step,
    Table,
    Turn,
    Verdict,
    hookimpl,
)
from squares.variants.basic import BY_NEIGHBOURS, HIGHER_LOWER, INSIDE_OUTSIDE, SUIT
from squares.variants.house_rules.conditions.guesses import question_in_words
from squares.variants.house_rules.effects.base import Effect, one_of
from squares.variants.house_rules.facts import Facts, Memory
from squares.variants.house_rules.numbers import NUMBERS
from squares.variants.house_rules.rule import Rule

COLOUR = Question("colour", "Red or black?", ("red", "black"), {"rood": "red", "zwart": "black"})

_neighbours = NUMBERS["neighbours"].read


class Ask(Effect):
    """The question that an open cell asks, in place of its usual one."""

    key, topic = "ask", "questions"
    option = one_of(each.name for each in (HIGHER_LOWER, INSIDE_OUTSIDE, SUIT, COLOUR)) | None

    @hookimpl
    def questions(
        self, table: Table, questions: Mapping[Cell, Question]
    ) -> dict[Cell, Question] | None:
        asked = {cell: self._asked(table, cell, usual)[0] for cell, usual in questions.items()}
        return None if asked == questions else asked

    @hookimpl
    def judge(self, question: Question, said: str, card: Card) -> Verdict | None:
        return _judge_colour(question, said, card)

    def _asked(self, table: Table, cell: Cell, usual: Question) -> tuple[Question, list[Rule]]:
        facts, fitted = Facts(table, cell, usual), []
        for rule in self.rules:
            if rule.when.holds(facts):
                name = rule.then[self.key]
                # Another variant may open a cell that has no neighbour to compare with.
                if name in (SUIT.name, COLOUR.name) or facts[_neighbours]:
                    fitted.append(rule)
                    if name != facts.question.name:
                        facts.question = _in_play(name, table)
        return facts.question, fitted

    def fitting(self, table: Table) -> list[tuple[Rule, Facts]]:
        """The rules that set the guess's question, found again from what the cell asked before."""
        if guess := table.turn.guess:
            facts = Facts.of(table, guess)
            for usual in (BY_NEIGHBOURS.get(facts[_neighbours], SUIT), *table.setup.questions):
                asked, fitted = self._asked(facts.table, guess.cell, usual)
                if guess.question.is_a(asked):
                    return [(rule, facts) for rule in fitted]
        return []

    def words(self, rule: Rule) -> str:
        return f"the question becomes {question_in_words(rule.then[self.key])}"

    def check(self, rule: Rule) -> None:
        for part in rule.when.parts():
            if not part.before_card:
                raise part.error(
                    f'"ask" comes before the card is turned, so "{part.key}" is not known yet.'
                )
        for key in rule.then:
            if key not in (self.key, "who"):
                raise rule.error(key, f'"ask" stands alone. Give "{key}" a rule of its own.')


class CountsAs(Effect):
    """Replaces the verdict. Every other effect sees the new one."""

    key, topic = "counts_as", "ties"
    option = Literal["right", "wrong"] | None

    @hookimpl
    def judge(
        self,
        table: Table,
        cell: Cell,
        question: Question,
        said: str,
        card: Card,
        verdict: Verdict | None,
    ) -> Verdict | None:
        # A variant has one judge, so this one does the work of `Ask.judge` too.
        judged = verdict or _judge_colour(question, said, card)
        if judged is None:
            return None
        guess = Guess(table.turn.player, cell, question, said, card, *judged)
        facts = Facts.supposing(table, guess)
        for rule in reversed(self.rules):
            if rule.when.holds(facts):
                return Verdict(rule.then[self.key] == "right", judged.tie)
        return None if verdict else judged

    def words(self, rule: Rule) -> str:
        return f"the guess counts as {rule.then[self.key]}"

    def check(self, rule: Rule) -> None:
        for part in rule.when.parts():
            if part.needs_verdict:
                raise part.error(
                    f'"counts_as" sets the verdict, so its "when" cannot use "{part.key}". '
                    f'Leave "{part.key}" out or, to let a miss go unpaid, write then: {{cost: 0}}'
                )


class Say(Effect):
    """A sentence for every screen. {player} becomes the name of who guessed."""

    key, topic = "say", "next"
    option = Annotated[str, Field(min_length=1, max_length=200)] | None

    @hookimpl
    def says(self, table: Table) -> list[str]:
        return [
            rule.then[self.key].replace("{player}", facts.player)
            for rule, facts in self.fitting(table)
        ]

    def words(self, rule: Rule) -> str:
        sentence = rule.then[self.key].replace("{player}", "So-and-so")
        return f'the table hears "{sentence}"'


class PassTurn(Effect):
    """again: the player goes on. skip: one player is passed over. reverse: play turns round."""

    key, topic = "turn", "next"
    WORDS: Mapping[str, str] = {
        "again": "the player goes again",
        "skip": "the next player is skipped",
        "reverse": "play changes direction",
    }
    option = one_of(WORDS) | None

    @hookimpl
    def remember(self, table: Table, turn: Turn, memory: Memory) -> Memory | None:
        if not turn.guess:
            return None
        direction = memory.direction * (-1) ** self._wanted(table).count("reverse")
        return Facts.of(table, turn.guess).remembered(direction)

    @hookimpl
    def next_player(self, table: Table, turn: Turn, memory: Memory, player: str) -> str | None:
        wanted, direction = self._wanted(table), memory.direction
        if "again" in wanted or player == turn.player:
            return turn.player
        if player == table.after(turn.player):
            player = table.after(turn.player, direction)
        return table.after(player, direction) if "skip" in wanted else player

    @hookimpl
    def status(self, table: Table, memory: Memory) -> list[str] | None:
        return ["Play runs backwards"] if memory.direction < 0 and not table.ending else None

    def _wanted(self, table: Table) -> list[str]:
        return [rule.then[self.key] for rule, _ in self.fitting(table)]

    def words(self, rule: Rule) -> str:
        return self.WORDS[rule.then[self.key]]


class Redraw(Effect):
    """The turned card is discarded, and its cell is dealt again face-down."""

    key, option, topic = "redraw", bool | None, "next"

    @classmethod
    def is_in(cls, rule: Rule) -> bool:
        return bool(rule.then.get(cls.key))

    @hookimpl
    def change_board(self, table: Table, guess: Guess) -> list[Step] | None:
        if not self.fitting(table) or table.face_up.get(guess.cell) != guess.card:
            return None
        shuffle = [] if table.stock else [Shuffle()]
        return [Discard([guess.cell]), *shuffle, Deal([guess.cell])]

    def words(self, rule: Rule) -> str:
        return "the card is replaced by a new one face-down"


def _in_play(name: str, table: Table) -> Question:
    """A question with any guesses that other variants have added to it."""
    return [question for question in table.setup.questions if question.name == name][-1]


def _judge_colour(question: Question, said: str, card: Card) -> Verdict | None:
    asked = question.is_a(COLOUR) and said in COLOUR.guesses
    return Verdict(card.colour == said) if asked else None
