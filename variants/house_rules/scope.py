"""Where a part of a rule stands in its file, and how the names that it uses are checked."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from squares.core import Counter, Options, RuleError, Setup, Unit, listed, suggestion
from squares.variants.house_rules.vocabulary import (
    YIELDING,
    HouseRuleError,
    Stage,
    Stages,
    counter_named,
    key_of,
    spelt_among,
    stages_of,
)

_OUT_OF_PLACE: dict[Stage, str] = {
    "guess": '"{}" does not belong to a guess.',
    "turn": 'at: turn comes before the guess, so it cannot have "{}".',
    "start": 'nobody is guessing at: start, so it cannot have "{}".',
    "end": 'nobody is guessing at: end, so it cannot have "{}".',
    "drink": 'a rule at: drink cannot have "{}".',
    "any time": 'a rule at: any time cannot have "{}".',
    "ask": '"ask" comes before the card is turned, so "{}" is not known yet.',
    "answer": 'the answers of a question set the verdict, so they cannot use "{}".',
    "counts_as": '"counts_as" sets the verdict, so its "when" cannot use "{}".',
}


class Scope(NamedTuple):
    """What surrounds a part of a rule. The part needs it to run, to be read out and checked."""

    unit: Unit
    counters: Mapping[str, Counter]
    """The counters and roles that the file declares, by `key_of` their names."""
    path: tuple[str | int, ...] = ()
    """The part's place in the variant's options, so that an error can give the line."""
    stage: Stage = "guess"
    rule: str = ""
    """The name of the rule."""
    label: str = ""
    """Such as "rule 3": unlike its name, no other rule has it."""
    result: str | None = None
    """The `result` of the `when` that the part stands in or under."""
    your: str = "your"
    """How a sentence refers to whoever counts as the player."""
    built_in: Collection[str] = ()
    """The words that an inherited rule goes on using, though the file has declared their names."""

    def at(self, *steps: str | int) -> "Scope":
        return self._replace(path=(*self.path, *steps))

    def under(self, result: str | None) -> "Scope":
        return self._replace(result=result) if result and result != self.result else self

    def is_built_in(self, word: str, setup: Setup | None = None) -> bool:
        """Whether a word of the language has its own meaning here, and does not name a counter.

        With `setup`, a word that yields also gives way to the counter of another variant.
        """
        if word in self.built_in:
            return True
        if setup and word in YIELDING:
            return spelt_among(word, setup.counters) is None
        return word not in self.counters

    def declared(self, name: str) -> Counter | None:
        return self.counters.get(key_of(name))

    def spelling(self, name: str) -> str:
        """The name of a counter or role as it was declared."""
        return counter.name if (counter := self.declared(name)) else name

    def error(self, cause: str) -> RuleError:
        return HouseRuleError(cause, at=self.path)

    def check_stage(self, word: str, stages: Stages) -> None:
        if self.stage not in stages:
            hint = f" Give the rule at: {listed(sorted(stages))}." if self.stage == "guess" else ""
            raise self.error(_OUT_OF_PLACE[self.stage].format(word) + hint)

    def check_keys(self, part: Options) -> None:
        """Refuse a key that has no place at this stage."""
        for name, info in type(part).model_fields.items():
            if getattr(part, name) is not None:
                self.at(key := info.alias or name).check_stage(key, stages_of(info))

    def check_among(self, names: Iterable[str], known: Collection[str], cause: str) -> None:
        """Refuse an unknown name. `cause` has `{}` in its place."""
        for name in names:
            if name not in known:
                raise self.error(f"{cause.replace('{}', name, 1)} {suggestion(name, known)}")


@dataclass
class Review:
    """Checks the names in a file against the game, and notes how the file uses them."""

    setup: Setup
    read: set[str] = field(default_factory=set)
    changed: set[str] = field(default_factory=set)
    fired: list[tuple[str, Scope]] = field(default_factory=list)
    """The rules that a `fired` names."""
    factors: list[tuple[str, int, Scope]] = field(default_factory=list)
    """Each fixed `multiply`, after its rule's conditions as text, which may be empty."""
    warnings: list[RuleError] = field(default_factory=list)

    def has(self, name: str) -> bool:
        return spelt_among(name, self.setup.counters) is not None

    def counter(
        self, name: str, scope: Scope, words: Collection[str] = (), *, changed: bool = False
    ) -> Counter:
        """`words` are those of the language that could also stand here."""
        if not self.has(name):
            known = [*self.setup.counters, *words]
            hint = f"{suggestion(name, known)} " if known else ""
            raise scope.error(
                f'there is no {"number or counter" if words else "counter"} "{name}". {hint}'
                'A new counter goes under "counters:", beside "rules:".'
            )
        (self.changed if changed else self.read).add(key_of(name))
        return counter_named(name, self.setup)

    def role(
        self, name: str, scope: Scope, words: Collection[str] = (), *, changed: bool = False
    ) -> None:
        """`words` are the other ways to name people here."""
        if not self.has(name):
            roles = [each.name for each in self.setup.counters.values() if each.role]
            known = [*roles, *words]
            hint = f"{suggestion(name, known)} " if known else ""
            cause = f'there is no role "{name}". {hint}'
            if words:
                cause = f'"{scope.path[-1]}" cannot be "{name}". {hint}'
                cause += f"It can also be {listed(_FORMS)}. "
            raise scope.error(f'{cause}A new role goes under "roles:", beside "rules:".')
        if not (counter := self.counter(name, scope, changed=changed)).role:
            hint = f" For those who have some, write {{has: {counter.name}}}." if words else ""
            raise scope.error(f'"{counter.name}" is a counter, and not a role.{hint}')


_FORMS = ("{players: [NAME]}", "{seat: N}", "{has: X}", "{most: X}", "{least: X}")
