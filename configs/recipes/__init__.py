"""House rules as a table would say them. The manual's page and the chooser both come from these."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from yaml import safe_load


class Recipe(NamedTuple):
    section: str
    title: str
    yaml: str
    """A whole rule file."""
    scenario: Mapping[str, Any]
    """Shows that it does what its title says. It lacks only `name` and `rules`."""
    about: str = ""
    person: Mapping[str, str] | None = None
    """The sample `name` that a host must replace, and who that person `is`."""

    @property
    def options(self) -> dict[str, Any]:
        """Its options of `house-rules`: the rules, and any counters, roles or questions."""
        return self._options_of("house-rules")

    @property
    def sober(self) -> list[str]:
        """The people whom it relies on to be sober."""
        return list(self._options_of("limits").get("sober", ()))

    def _options_of(self, variant: str) -> dict[str, Any]:
        entries = (each for each in safe_load(self.yaml)["variants"] if isinstance(each, dict))
        return next((dict(each[variant]) for each in entries if variant in each), {})


@cache
def recipes() -> tuple[Recipe, ...]:
    sections = safe_load(files(__name__).joinpath("recipes.yaml").read_bytes())
    return tuple(Recipe(section, **each) for section, listed in sections.items() for each in listed)
