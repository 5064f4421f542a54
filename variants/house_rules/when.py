"""A `when`: its conditions, how they are tested, how they read, and how they are checked."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Annotated, Any, NamedTuple

from squares.core import Cell, PlayerName, Setup, listed, name_key
from squares.variants.basic import GUESSES
from squares.variants.house_rules import amounts
from squares.variants.house_rules.amounts import ColumnTest, NumberTest, Spans, StreakTest
from squares.variants.house_rules.cards import (
    KindOfCard,
    OtherCard,
    OtherGuess,
    QuestionName,
    Ranks,
    RedOrBlack,
    RightOrWrong,
    Suits,
    question_in_words,
)
from squares.variants.house_rules.facts import Known
from squares.variants.house_rules.keys import WrittenPart
from squares.variants.house_rules.numbers import ENDLESS, NUMBERS, number
from squares.variants.house_rules.people import People, check_people, find_people, people_in_words
from squares.variants.house_rules.scope import Review, Scope
from squares.variants.house_rules.vocabulary import (
    AT_GUESS,
    WITH_A_CARD,
    WITH_A_CELL,
    WITH_A_WORD,
    CounterName,
    OneOrMore,
    RuleName,
    as_list,
    capital,
    is_plural,
    key_of,
    noted,
    word,
)

_Said = Annotated[str, noted(x_choices=[each for words in GUESSES.values() for each in words])]

Test = Callable[[Known], bool]


class Clause(NamedTuple):
    """A condition in words."""

    words: str
    """Words that can follow "if"."""
    phrase: str = ""
    """Shorter words that can open a sentence or follow "if you miss", such as "on a king"."""
    unless: str = ""
    """For a condition that must not hold, words that can follow "unless"."""


def _number(name: str, how: str = "An amount, a list, or min and max.") -> Any:
    found = NUMBERS[name]
    return word(capital(found.title), f"Tests {found.title}. {how}", found.example, found.stages)


class When(WrittenPart):
    part = "when"

    result: RightOrWrong | None = word(
        "Right or wrong", "Whether the guess was right or wrong.", "wrong", AT_GUESS
    )
    rank: Ranks = word(
        "The card's rank",
        "The turned card's rank: 2 to 10, J, Q, K or A, or a list of them.",
        "K",
        WITH_A_CARD,
    )
    suit: Suits = word(
        "The card's suit", "The turned card's suit, or a list of suits.", "hearts", WITH_A_CARD
    )
    colour: RedOrBlack | None = word(
        "The card's colour", "The turned card's colour.", "red", WITH_A_CARD
    )
    tie: bool | None = word(
        "A tie",
        "Whether the card has the value of a neighbour that it was compared with.",
        True,
        WITH_A_WORD,
    )
    said: OneOrMore[_Said] = word(
        "What was guessed",
        "The word that was guessed, such as higher or hearts, or a list of words.",
        "higher",
        WITH_A_WORD,
    )
    question: OneOrMore[QuestionName] = word(
        "The question",
        "The cell's question: higher-lower, inside-outside, suit or another, or a list of them.",
        "higher-lower",
        WITH_A_CELL,
    )
    player: OneOrMore[PlayerName] = word(
        "The player's name", "Who the player is: a name, or a list of names.", "North"
    )
    count: dict[CounterName, NumberTest] | None = word(
        "A counter",
        "Each of these counters has that value. It is the table's, or the player's own.",
        {"glass": {"min": 5}},
    )
    is_: People | None = word(
        "The player is", "The player is among these people.", "loser", key="is"
    )
    nobody: People | None = word("Nobody is", "There are no such people.", "last-guesser")
    cell: OneOrMore[Annotated[Cell, noted(format="cell")]] = word(
        "The cell", "The guessed cell, such as C3, or a list of cells.", "C1", WITH_A_CELL
    )
    beside: OtherCard | None = word(
        "A neighbour", "Some face-up neighbour is like this.", {"rank": "K"}, WITH_A_CELL
    )
    last_guess: OtherGuess | None = word(
        "The previous guess",
        "The round's previous guess, by anyone, was like this. It never holds for the first.",
        {"result": "wrong"},
    )
    value: NumberTest | None = _number("value")
    group: NumberTest | None = _number("group")
    gap: NumberTest | None = _number("gap")
    alike: NumberTest | None = _number("alike")
    penalty: NumberTest | None = _number("penalty")
    cost: NumberTest | None = _number("cost")
    owed: NumberTest | None = _number("owed")
    streak: Annotated[StreakTest | None, noted(x_bare="min")] = _number(
        "streak", "A bare amount means at least so many. With result: wrong, it counts misses."
    )
    misses: NumberTest | None = _number("misses")
    neighbours: NumberTest | None = _number("neighbours")
    spread: NumberTest | None = _number("spread")
    row: NumberTest | None = _number("row")
    column: ColumnTest | None = _number("column", "A letter or an amount, a list, or min and max.")
    left: NumberTest | None = _number("left")
    turn: NumberTest | None = _number("turn")
    round: NumberTest | None = _number("round")
    total: NumberTest | None = _number("total")
    place: NumberTest | None = _number("place")
    seats: NumberTest | None = _number("seats")
    fired: RuleName | None = word(
        "A rule has run",
        "The rule of this name has run in this turn, and was not declined.",
        "Shield",
    )
    any: "list[When] | When | None" = word(
        "One of", "A list of whens, of which one must hold.", [{"turn": 1}, {"left": 1}]
    )
    not_: "When | None" = word("Unless", "A when that must not hold.", {"place": 1}, key="not")

    @property
    def given(self) -> dict[str, Any]:
        """The conditions that it has."""
        return {name: value for name, value in self if value is not None}

    @cached_property
    def _card(self) -> KindOfCard:
        return KindOfCard.of(self.rank, self.suit, self.colour)

    @cached_property
    def _numbers(self) -> dict[str, Spans]:
        given = ((name, test) for name, test in self.given.items() if name in NUMBERS)
        return {name: amounts.spans_of(test, or_more=name == "streak") for name, test in given}

    @cached_property
    def _counts(self) -> dict[str, Spans]:
        return {name: amounts.spans_of(test) for name, test in (self.count or {}).items()}

    @cached_property
    def _alternatives(self) -> list["When"]:
        """The whens of `any`. Without dashes, each line is one of them."""
        if not isinstance(self.any, When):
            return self.any or []
        lines = self.any.given.items()
        return [When().model_copy(update={name: value}) for name, value in lines] or [self.any]

    @property
    def can_be_a_miss(self) -> bool:
        """False if it plainly holds only for a right guess."""
        if self.result == "right" or (self.not_ and self.not_.given == {"result": "wrong"}):
            return False
        streaks = self._numbers.get("streak")
        if self.result or streaks is None or not amounts.is_fixed(streaks):
            return True
        return any(low == 0 for low, _ in streaks)

    # Testing

    def test(self, scope: Scope) -> Test:
        """A function that tells whether it holds. It is made once, and called on every move."""
        scope = scope.under(self.result)
        tests = [self._test_of(key, scope) for key in self.given]

        def all_hold(facts: Known) -> bool:
            for test in tests:  # noqa: SIM110 (all() takes twice as long)
                if not test(facts):
                    return False
            return True

        return tests[0] if len(tests) == 1 else all_hold

    def _test_of(self, key: str, scope: Scope) -> Test:
        wanted = getattr(self, key)
        match key:
            case "rank" | "suit" | "colour":
                fits = self._card.fits
                return lambda facts: fits(facts.turned.card)
            case "result":
                return lambda facts: facts.turned.correct is (wanted == "right")
            case "tie":
                return lambda facts: facts.turned.tie is wanted
            case "count":
                counts = self._counts.items()
                return lambda facts: all(
                    amounts.passes(facts.counter(name), spans, facts, scope)
                    for name, spans in counts
                )
            case "said":
                return lambda facts: facts.turned.said.casefold() in self._said()
            case "question":
                return lambda facts: facts.question.name in as_list(wanted)
            case "cell":
                return lambda facts: facts.cell in as_list(wanted)
            case "player":
                return lambda facts: name_key(facts.player) in map(name_key, as_list(wanted))
            case "is_":
                return lambda facts: facts.player in find_people(wanted, facts, scope)
            case "nobody":
                return lambda facts: not find_people(wanted, facts, scope)
            case "beside":
                return lambda facts: any(
                    wanted.fits(card, facts) for card in facts.table.beside(facts.cell)
                )
            case "last_guess":
                return lambda facts: wanted.was_the_last(facts)
            case "fired":
                return lambda facts: key_of(wanted) in facts.fired
            case "not_":
                holds = wanted.test(scope)
                return lambda facts: not holds(facts)
            case "any":
                tests = [when.test(scope) for when in self._alternatives]
                return lambda facts: any(test(facts) for test in tests)
        read, spans = number(key, scope).read, self._numbers[key]
        if len(spans) == 1 and amounts.is_fixed(spans):
            [(low, high)] = amounts.fixed_spans(spans)
            return lambda facts: low <= read(facts) <= high
        return lambda facts: amounts.passes(read(facts), spans, facts, scope)

    def _said(self) -> list[str]:
        return [each.casefold() for each in as_list(self.said)]

    # Reading out

    def words(self, scope: Scope) -> str:
        """All of it as one clause."""
        clauses = [self._result(), *(clause.words for clause in self._clauses(scope))]
        return listed([*filter(None, clauses)] or ["anything goes"], "and")

    def opening(self, scope: Scope, otherwise: str = "") -> list[str]:
        """The start of a sentence, such as "if you miss on a king" and "unless it is a tie".

        `otherwise` opens it if there is nothing but an "unless".
        """
        clauses, result = [*self._clauses(scope)], self._result()
        place = " ".join(dict.fromkeys(each.phrase for each in clauses if each.phrase))
        ifs = [f"{result} {place}".strip()] if result else []
        ifs += [each.words for each in clauses if not (each.phrase or each.unless)]
        start = ["" if result else place, f"if {listed(ifs, 'and')}" if ifs else ""]
        unless = [f"unless {each.unless}" for each in clauses if each.unless]
        return [*filter(None, [*(start if any(start) else [otherwise]), *unless])]

    def _result(self) -> str:
        if self.result is None or isinstance(self.streak, int):
            return ""  # "2 wrong in a row" says it already.
        return "you guess right" if self.result == "right" else "you miss"

    def _clauses(self, scope: Scope) -> list[Clause]:
        """All conditions but `result`."""
        scope = scope.under(self.result)
        clauses = [*self._simple_clauses(scope)]
        if self.any is not None:
            # After another phrase, it would not be clear where an "or" begins.
            either, placed = self._either(scope), any(each.phrase for each in clauses)
            clauses.append(Clause(either.words) if placed else either)
        if self.not_:
            words = self.not_.words(scope)
            clauses.append(Clause(f"it is not so that {words}", unless=words))
        return clauses

    def _simple_clauses(self, scope: Scope) -> Iterator[Clause]:
        if self._card.is_given:
            yield Clause(f"the card is {self._card.words()}", f"on {self._card.words()}")
        if self.tie:
            yield Clause("it is a tie", "on a tie")
        elif self.tie is not None:
            yield Clause("it is not a tie", unless="it is a tie")
        if self.said is not None:
            yield Clause(f"you say {listed(self._said())}")
        if self.question is not None:
            asked = listed(map(question_in_words, as_list(self.question)))
            yield Clause(f"the question is {asked}", f"when the question is {asked}")
        if self.player is not None:
            yield Clause(f"you are {listed(as_list(self.player))}")
        yield from (_count_in_words(name, spans, scope) for name, spans in self._counts.items())
        if self.is_:
            yield Clause(f"you are {people_in_words(self.is_, scope)}")
        if self.nobody == "mates" and scope.is_built_in("mates"):
            yield Clause("you have no mates")
        elif self.nobody:
            yield Clause(f"nobody is {people_in_words(self.nobody, scope)}")
        if self.cell is not None:
            cells = listed(as_list(self.cell))
            yield Clause(f"the card is at {cells}", f"at {cells}")
        if self.beside:
            card = self.beside.a_card() or "any card"
            yield Clause(f"a neighbour is {card}", f"next to {card}")
        if self.last_guess:
            yield Clause(self.last_guess.words())
        yield from (self._number_in_words(name, scope) for name in self._numbers)
        if self.fired is not None:
            yield Clause(f'"{self.fired}" has applied')

    def _either(self, scope: Scope) -> Clause:
        whens = self._alternatives
        clauses = [when._clauses(scope) for when in whens]
        words = [when.words(scope) for when in whens] or ["one of an empty list holds"]
        joint = ", or " if any(len(when.given) > 1 for when in whens) else " or "
        either = f"either {joint.join(words)}" if words[1:] else words[0]
        if any(when.result for when in whens) or not all(
            each and all(clause.phrase for clause in each) for each in clauses
        ):
            return Clause(either)
        phrases = (" ".join(dict.fromkeys(clause.phrase for clause in each)) for each in clauses)
        return Clause(either, " or ".join(phrases))

    def _number_in_words(self, name: str, scope: Scope) -> Clause:
        found, spans = number(name, scope), self._numbers[name]
        only = amounts.only_value(spans)
        values = amounts.spans_in_words(spans, scope, found.beyond, _spelling(name))
        if name == "streak" and isinstance(self.streak, list):
            values = f"exactly {values}"
        if only is not None and only in found.exactly:
            words = found.exactly[only]
        elif amounts.is_fixed(spans):
            plural, sips = ("", scope.unit.one) if only == 1 else ("s", scope.unit)
            words = found.clause.format(n=values, s=plural, sips=sips)
        else:
            words = f"{found.noun.format(your='your')} is {values}"
        if (self.neighbours, self.spread) == (2, 0) and name in ("neighbours", "spread"):
            return Clause(words, "between two equal cards")
        return Clause(words, "" if only is None else found.phrases.get(only, ""))

    # Checking

    def check(self, scope: Scope, review: Review) -> None:
        scope, setup = scope.under(self.result), review.setup
        scope.check_keys(self)
        self._card.check(scope, setup)
        self._check_the_guess(scope, setup)
        for name, spans in self._counts.items():
            review.counter(name, scope.at("count", name))
            amounts.check_spans(spans, scope.at("count", name), review)
        for key, who in (("is", self.is_), ("nobody", self.nobody)):
            if who:
                check_people(who, scope.at(key), review)
        for key, card in (("beside", self.beside), ("last_guess", self.last_guess)):
            if card:
                card.check(scope.at(key), setup)
        for name in self._numbers:
            self._check_number(name, scope.at(name), review)
        if self.fired is not None:
            review.fired.append((self.fired, scope.at("fired")))
        for place, when in enumerate(self._alternatives):
            when.check(scope.at("any", *[place] * isinstance(self.any, list)), review)
        if self.not_:
            self.not_.check(scope.at("not"), review)

    def _check_the_guess(self, scope: Scope, setup: Setup) -> None:
        asked = as_list(self.question)
        questions = [each for each in setup.questions if each.name in asked or not asked]
        names = dict.fromkeys(each.name for each in setup.questions)
        cause = 'this names the question "{}", which is not in play.'
        scope.at("question").check_among(asked, names, cause)
        words = dict.fromkeys(guess.casefold() for each in questions for guess in each.guesses)
        to = listed(asked or ["any question"])
        cause = f'this names the guess "{{}}", which is no answer to {to}.'
        scope.at("said").check_among(self._said(), words, cause)
        for cell in as_list(self.cell):
            if cell not in setup.board.cells:
                cells = listed(setup.board.cells, "and")
                raise scope.at("cell").error(
                    f"the cell {cell} is not on the board, which has {cells}."
                )

    def _check_number(self, name: str, scope: Scope, review: Review) -> None:
        found, spans, spelt = number(name, scope), self._numbers[name], _spelling(name)
        amounts.check_spans(spans, scope, review, spelt)
        possible = found.possible(review.setup)
        for low, high in amounts.fixed_spans(spans):
            place = bisect_left(possible, low)
            if place == len(possible) or possible[place] > high:
                end = "up" if possible[-1] >= ENDLESS - 1 else f"to {spelt(possible[-1])}"
                wanted = amounts.spans_in_words([(low, high)], scope, found.beyond, spelt)
                raise scope.error(
                    f"{found.title} is never {wanted} under these rules. "
                    f"It runs from {spelt(possible[0])} {end}."
                )


def _spelling(name: str) -> Callable[[int], str]:
    return amounts.column_letter if name == "column" else str


def _count_in_words(name: str, spans: Spans, scope: Scope) -> Clause:
    """Such as "you have no lives" or "the glass stands at 5 or more"."""
    counter, only = scope.declared(name), amounts.only_value(spans)
    values, name = amounts.spans_in_words(spans, scope), scope.spelling(name)
    if counter and counter.role and only in (0, 1):
        return Clause(f"you are {'' if only else 'not '}the {name}")
    if counter and counter.each and is_plural(name) and amounts.is_fixed(spans) and only != 1:
        return Clause(f"you have {'no' if only == 0 else values} {name}")
    verb = "stand" if is_plural(name) else "stands"
    return Clause(f"{amounts.counter_noun(name, scope)} {verb} at {values}")
