"""What the page is told about rules. All of it is slow, so none of it touches the evening."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Protocol, runtime_checkable

from squares.configs.loader import (
    decode_file,
    fields_of,
    load_ready,
    mistakes_in,
    no_limit_note,
    ready_names,
)
from squares.configs.recipes import recipes
from squares.core import FileError, Game, RuleError, Rules, SquaresError, match_name
from squares.core.table import names_in
from squares.evening.sentences import about_not_seated
from squares.lab.simulation import forecast
from squares.web.choosing.drafts import FILE, MAX_BYTES, SOURCE, data_of, form_of, rule_file
from squares.web.choosing.offer import PageCatalogue
from squares.web.endpoints import Reply

MAX_REMARKS = 10

_HOUSE_RULES = "house-rules"


@runtime_checkable
class _ListsRules(Protocol):
    def sentences(self) -> list[str]: ...


class Answers:
    def __init__(self, offer: PageCatalogue) -> None:
        self._offer = offer

    def menu(self, in_force: Rules) -> Reply:
        current = {"form": None, "rules": None}
        # The page may not offer one of their variants.
        with suppress(SquaresError):
            current = self._to_change(in_force)
        return self._choices | {
            "in_force": current["form"],
            "in_force_name": in_force.name,
            "in_force_rules": current["rules"],
        }

    def opened(self, rules: Rules) -> Reply:
        return {**self._to_change(rules), "warnings": _warnings(rules)}

    def read_back(self, rules: Rules, seated: Sequence[str]) -> Reply:
        data = data_of(rules)
        return {
            "name": rules.name,
            "rules": data,
            "file": rule_file(data, self._offer),
            "explained": rules.explain(),
            "no_limit": no_limit_note(rules),
            "house_rules": _house_rules(rules),
            "names": _names(rules),
            "warnings": _warnings(rules),
            "absent": [*_absent(rules, seated or rules.players)][:MAX_REMARKS],
        }

    @cached_property
    def _choices(self) -> Reply:
        files = []
        for name in ready_names():
            # A package's broken file is left out, and "squares rules list" tells why.
            with suppress(SquaresError):
                rules = load_ready(name, self._offer)
                about = {"about": rules.description, "no_limit": no_limit_note(rules)}
                files.append(self._to_change(rules) | about)
        keys = ("section", "title", "about", "person", "options", "sober")
        return {
            "files": files,
            "variants": self._offer.listing(),
            "recipes": [{key: getattr(recipe, key) for key in keys} for recipe in recipes()],
            "most_bytes": MAX_BYTES,
        }

    def _to_change(self, rules: Rules) -> Reply:
        return {"name": rules.name, "rules": data_of(rules), "form": form_of(rules, self._offer)}


def decoded(data: bytes) -> Reply:
    text, note = decode_file(data, FILE)
    return {"text": text, "note": note and note.cause}


def outlook(rules: Rules, players: Sequence[str]) -> Reply:
    """The forecast, for the people who are seated once there are enough of them."""
    enough = len(players) >= rules.setup.fewest_players
    try:
        notices = Game(rules, players).notices if enough else []
        sentence = forecast(rules, players if enough else None)
    except RuleError as error:
        return {"forecast": "", "notices": [str(error)]}
    return {"forecast": sentence, "notices": notices[:MAX_REMARKS]}


def refusal(error: SquaresError) -> Reply:
    """The answer to rules that do not load."""
    errors = mistakes_in(error) if isinstance(error, FileError) else [error]
    remarks = [_remark(each) for each in errors[:MAX_REMARKS]]
    return {"mistake": remarks[0], "mistakes": remarks}


def _remark(error: SquaresError) -> Reply:
    if isinstance(error, FileError):
        return {"source": error.source, "line": error.line, "cause": error.cause}
    return {"source": SOURCE, "line": None, "cause": str(error)}


def _warnings(rules: Rules) -> list[Reply]:
    return [_remark(warning) for warning in rules.warnings[:MAX_REMARKS]]


def _house_rules(rules: Rules) -> list[str]:
    """The sentence that is read out for each house rule, without its name."""
    variants = [each for each in rules.variants if isinstance(each, _ListsRules)]
    return [text for each in variants if each.name == _HOUSE_RULES for text in each.sentences()]


def _names(rules: Rules) -> dict[str, Sequence[str]]:
    """The names that these rules have, by the format that a schema gives them."""
    counters = rules.setup.counters.values()
    return {
        "player-name": rules.players,
        "cell": rules.setup.board.cells,
        "counter-name": [counter.name for counter in counters if not counter.role],
        "role-name": [counter.name for counter in counters if counter.role],
        "for-each": [counter.name for counter in counters if counter.each],
    }


def _absent(rules: Rules, players: Sequence[str]) -> Iterator[Reply]:
    """A remark for each name that none of the players has, at its option or its house rule."""
    for variant in rules.variants:
        keys = fields_of(type(variant.options))
        for key, (_, value) in zip(keys, variant.options, strict=False):
            parts = {f"{variant.name}.{key}": value}
            if (variant.name, key) == (_HOUSE_RULES, "rules"):
                parts = {f"{_HOUSE_RULES}.rules.{place}": rule for place, rule in enumerate(value)}
            for source, part in parts.items():
                for name in dict.fromkeys(names_in(part)):
                    if not match_name(name, players):
                        cause = about_not_seated(name, players)
                        yield {"source": source, "line": None, "name": name, "cause": cause}
