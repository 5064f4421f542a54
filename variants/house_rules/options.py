"""What a rule file says under `house-rules`, and the checks that span several rules."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Annotated

from pydantic import (
    AfterValidator,
    ConfigDict,
    Field,
    TypeAdapter,
    ValidationError,
    ValidatorFunctionWrapHandler,
    field_validator,
    model_validator,
)

from squares.core import (
    MAX_COUNT,
    Counter,
    Declares,
    Drops,
    Joined,
    Options,
    Question,
    Role,
    RuleError,
    Setup,
    Unit,
    listed,
    suggestion,
)
from squares.variants.house_rules.cards import NO_QUESTION, QUESTION_WORDS, question_name
from squares.variants.house_rules.rule import HouseRule
from squares.variants.house_rules.scope import Review, Scope
from squares.variants.house_rules.vocabulary import (
    MAX_NAME,
    RESERVED,
    BuiltInWords,
    CounterName,
    RoleName,
    RuleName,
    capital,
    key_of,
    raise_together,
)
from squares.variants.house_rules.when import When

MAX_FACTOR = 1_000_000

_Count = Annotated[int, Field(ge=0, le=MAX_COUNT)]
_DECLARES = Declares(("rules", "questions"), "built_in")


class CounterOptions(Options):
    model_config = ConfigDict(title="A counter")

    start: _Count = Field(default=0, title="Starts at", description="Its value at first.")
    each: bool = Field(
        default=False, title="One for each player", description="Otherwise the table has one."
    )
    keep: bool = Field(
        default=False,
        title="Lasts the evening",
        description="Otherwise it starts afresh in each round.",
    )
    show: bool = Field(
        default=True, title="Shown", description="Screens leave out one that is not."
    )

    def counter(self, name: str) -> Counter:
        return Counter(name, start=self.start, each=self.each, keep=self.keep, show=self.show)


_Counters = dict[CounterName, _Count | CounterOptions | None]


class QuestionOptions(Options):
    model_config = ConfigDict(title="A question")

    prompt: Annotated[str, Field(max_length=200)] | None = Field(
        default=None, title="Prompt", description="What is asked.", examples=["Odd or even?"]
    )
    answers: dict[str, When] = Field(
        title="Answers",
        description="Each word that can be guessed, with the when under which it is right.",
        min_length=1,
        examples=[{"picture": {"value": {"min": 11}}, "number": {"value": {"max": 10}}}],
    )
    built_in: BuiltInWords = None

    def scope_in(self, file: Scope, name: str) -> Scope:
        """The scope of its answers. Raises if it cannot have this name or these answers."""
        scope = file.at("questions", name)
        name = question_name(_checked_name(name, scope))
        if name in (*QUESTION_WORDS, NO_QUESTION):
            raise scope.error(f'"{name}" already means something as a question. Rename it.')
        keys = [key_of(_checked_name(word, scope.at("answers", word))) for word in self.answers]
        for place, word in enumerate(self.answers):
            if keys[place] in keys[:place]:
                raise scope.at("answers", word).error(f'the answer "{word}" is given twice.')
        return scope._replace(stage="answer", label=name, built_in=self.built_in or ())

    def question(self, scope: Scope) -> Question:
        prompt = self.prompt or f"{capital(listed(self.answers))}?"
        return Question(scope.label, " ".join(prompt.split()), tuple(self.answers))

    def sentence(self, scope: Scope) -> str:
        answers = [f"{word} is right if {when.words(scope)}" for word, when in self.answers.items()]
        return f'{capital(scope.label)}: to "{self.question(scope).prompt}", {"; ".join(answers)}.'

    def check(self, scope: Scope, review: Review) -> None:
        for word, when in self.answers.items():
            when.check(scope.at("answers", word), review)
        if sum(question.name == scope.label for question in review.setup.questions) > 1:
            raise scope.error(f'there is a question "{scope.label}" already. Give it another name.')


def _checked_name(name: str, scope: Scope) -> str:
    if not (key_of(name) and name.isprintable() and len(name) <= MAX_NAME):
        raise scope.error(f"a name needs 1 to {MAX_NAME} characters that can be shown.")
    return name


def _of_sound_shape(rule: HouseRule) -> HouseRule:
    rule.check_shape(Scope(Unit("sips"), {}, stage=rule.at))
    return rule


class HouseRulesOptions(Options):
    rules: Annotated[list[HouseRule], Joined] = Field(
        default=[],
        title="Rules",
        description="Each has a name, a when and a then.",
        examples=[
            [{"name": "Cheers", "when": {"rank": "A"}, "then": {"who": "everyone", "sips": 1}}]
        ],
    )
    counters: Annotated[_Counters, Joined, _DECLARES] = Field(
        default={},
        title="Counters",
        description="Numbers that rules can read and change. A bare number is where one starts.",
        examples=[{"glass": 0}],
    )
    roles: Annotated[list[RoleName], Joined, _DECLARES] = Field(
        default=[],
        title="Roles",
        description="What a player can become, until someone else does.",
        examples=[["dealer"]],
    )
    questions: Annotated[dict[str, QuestionOptions], Joined] = Field(
        default={}, title="Questions", description='Questions of your own, for "ask".'
    )
    drop: Annotated[list[RuleName], Drops("rules")] = Field(
        default=[], title="Drop", description="Rules of the extended file that do not play."
    )

    @model_validator(mode="before")
    @classmethod
    def _not_one_rule(cls, options: object) -> object:
        if isinstance(options, dict) and options.keys() & {"when", "then"}:
            raise RuleError('write "rules:" above a rule, and start the rule with "- name:".')
        return options

    @field_validator("rules", mode="wrap")
    @classmethod
    def _with_further_mistakes(cls, rules: object, read: ValidatorFunctionWrapHandler) -> object:
        """A file that cannot be read never reaches `check_setup`, so check here what can be."""
        try:
            return read(rules)
        except ValidationError:
            checked = TypeAdapter(list[Annotated[HouseRule, AfterValidator(_of_sound_shape)]])
            return checked.validate_python(rules)


class Rulebook:
    """A file's rules and questions, each with its scope, and its counters and roles."""

    def __init__(self, options: HouseRulesOptions, unit: Unit) -> None:
        self.counters: dict[str, Counter] = {}
        """By `key_of` their names."""
        self._declared_at: dict[str, Scope] = {}
        file = Scope(unit, self.counters)
        for name, given in options.counters.items():
            full = given if isinstance(given, CounterOptions) else CounterOptions(start=given or 0)
            self._declare(full.counter(name), file.at("counters", name))
        for place, role in enumerate(options.roles):
            # A file may repeat a role of the file that it extends.
            if not ((known := file.declared(role)) and known.role):
                self._declare(Role(role), file.at("roles", place))
        self.questions = [(q, q.scope_in(file, name)) for name, q in options.questions.items()]
        self.rules = [(rule, rule.scope_in(file, n)) for n, rule in enumerate(options.rules)]

    def _declare(self, counter: Counter, scope: Scope) -> None:
        name, key = counter.name, key_of(_checked_name(counter.name, scope))
        if key in RESERVED:
            raise scope.error(f'"{name}" already means something in a rule. Choose another name.')
        if key in self.counters:
            raise scope.error(f'there is a counter or role "{name}" already.')
        self.counters[key], self._declared_at[key] = counter, scope

    def check(self, setup: Setup) -> Review:
        """Raise the first mistake of each question and rule, and those in the names of rules."""
        review = Review(setup)
        raise_together(self._mistakes(review))
        return review

    def _mistakes(self, review: Review) -> Iterator[RuleError]:
        wholes: list[tuple[QuestionOptions | HouseRule, Scope]] = [*self.questions, *self.rules]
        for whole, scope in wholes:
            try:
                whole.check(scope, review)
            except RuleError as error:
                yield error
        names = {key_of(rule.name): rule.name for rule, _ in self.rules}
        for name, scope in review.fired:
            if key_of(name) not in names:
                yield scope.error(f'there is no rule "{name}". {suggestion(name, names.values())}')
        tested, seen = {key_of(name) for name, _ in review.fired}, set()
        for rule, scope in self.rules:
            if (key := key_of(rule.name)) in tested or rule.is_used_by_name:
                if key in seen:
                    cause = f'two rules are called "{rule.name}", and are used by name. Rename one.'
                    yield scope.at("name").error(cause)
                seen.add(key)

    def warnings(self, setup: Setup) -> list[RuleError]:
        """What is probably a mistake. Raises what only a record may still hold."""
        review = self.check(setup)
        _check_factors(review)
        return [*review.warnings, *self._unused_counters(review)]

    def _unused_counters(self, review: Review) -> Iterator[RuleError]:
        for key, counter in self.counters.items():
            name, scope = counter.name, self._declared_at[key]
            if key not in review.changed and counter.role:
                yield scope.error(f'no rule gives anyone the role "{name}".')
            elif key not in review.changed:
                yield scope.error(f'the counter "{name}" is never changed by any rule.')
            # Holding a role is the point of one, so a role need not be read.
            elif key not in review.read and not counter.role:
                yield scope.error(f'the counter "{name}" is never read, so it decides nothing.')


def _check_factors(review: Review) -> None:
    """Rules with the same conditions multiply together, and with those that fit every miss."""
    always, most, by_conditions = 1, 1, defaultdict[str, int](lambda: 1)
    for conditions, times, scope in review.factors:
        if conditions:
            by_conditions[conditions] *= times
            most = max(most, by_conditions[conditions])
        else:
            always *= times
        if always * most > MAX_FACTOR:
            raise scope.error(
                f"with the rules above it, this multiplies a miss by {always * most:,}. "
                f"The most is {MAX_FACTOR:,}, so lower one of them."
            )
