"""The variant: it reads the rules, and takes on the hooks of the effects that they use."""

from squares.core import (
    RuleError,
    Setup,
    Table,
    Turn,
    Unit,
    Variant,
    hookimpl,
    listed,
)
from squares.variants.absent_names import notices
from squares.variants.house_rules.conditions.guesses import ByPlayer
from squares.variants.house_rules.effects.base import capital
from squares.variants.house_rules.effects.play import COLOUR, Ask
from squares.variants.house_rules.effects.then import EFFECTS
from squares.variants.house_rules.facts import NAME, Facts, Memory
from squares.variants.house_rules.options import HouseRulesOptions
from squares.variants.house_rules.rule import Rule


class HouseRules(Variant):
    name = NAME
    rule = "Rules of the host's own: when a guess fits, then something happens."
    initial_memory = Memory()
    options: HouseRulesOptions

    def __init__(self, options: HouseRulesOptions, unit: Unit) -> None:
        super().__init__(options, unit)
        written = options.model_dump(exclude_none=True)["rules"]
        self._rules = [Rule(place, rule) for place, rule in enumerate(written)]
        self._effects = [effect for kind in EFFECTS if (effect := kind(self._rules, unit)).rules]
        self._ask = Ask(self._rules, unit)
        self._on_the_guess = [rule for rule in self._rules if not Ask.is_in(rule)]
        parts = [part for rule in self._rules for part in rule.when.parts()]
        self._players = [n for part in parts if isinstance(part, ByPlayer) for n in part.choices]
        # A file pays only for the hooks that it needs, and keeps the odds' cache of verdicts.
        if any(rule.remembered for rule in self._rules):
            vars(self)["remember"] = _remember
        for effect in self._effects:
            vars(self).update(effect.hooks())
        if any(rule.then[Ask.key] == COLOUR.name for rule in self._ask.rules):
            vars(self)["asks"] = (COLOUR,)

    @hookimpl
    def check_setup(self, setup: Setup) -> None:
        for rule in self._rules:
            rule.when.check(setup)
            effects = [effect for effect in self._effects if effect.is_in(rule)]
            for effect in effects:
                effect.check(rule)
            if rule.then["who"] != "player" and not {"sips", "score"} & {*rule.then}:
                cause = '"who" needs "sips" or "score": all else is about the player who guessed.'
                raise rule.error("who", cause)
            if not effects:
                keys = listed(f'"{kind.key}"' for kind in EFFECTS if kind.default is None)
                raise RuleError(f'"then" needs {keys}.', at=("rules", rule.place, "then"))

    @hookimpl
    def check_players(self, table: Table) -> list[str] | None:
        return notices(self._players, table, "a house rule") if self._players else None

    @hookimpl
    def applied(self, table: Table, turn: Turn) -> list[str] | None:
        if not turn.guess:
            return None
        facts = Facts.of(table, turn.guess)
        asking = [rule.name for rule, _ in self._ask.fitting(table)] if self._ask.rules else []
        return asking + [rule.name for rule in self._on_the_guess if facts[rule.fits]]

    def explain(self) -> dict[str, str]:
        sentences = {}
        for rule in self._rules:
            effects = [effect for effect in self._effects if effect.is_in(rule)]
            then = listed(filter(None, (effect.words(rule) for effect in effects)), "and")
            sentence = f"{capital(rule.name)}: {rule.when.opening(self.unit)}, {then}"
            stop = "" if sentence.endswith(('."', '!"', '?"')) else "."
            sentences[f"{effects[0].topic} {NAME} {rule.place}"] = sentence + stop
        return sentences


@hookimpl
def _remember(table: Table, turn: Turn) -> Memory | None:
    return Facts.of(table, turn.guess).remembered() if turn.guess else None
