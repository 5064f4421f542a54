import unicodedata
from collections.abc import Iterator, Mapping

from pydantic import Field, NonNegativeInt, PositiveInt, field_validator

from squares.core import Options, RuleError, Sips, Table, Variant, hookimpl, suggestion


class LimitsOptions(Options):
    max_turns: PositiveInt | None = Field(
        default=None, description="The game ends after so many turns."
    )
    max_sips_per_turn: NonNegativeInt | None = Field(
        default=None, description="The most that anyone takes in one turn."
    )
    max_sips_per_player: NonNegativeInt | dict[str, NonNegativeInt] | None = Field(
        default=None,
        description="The most in a whole evening: one number, or a number for each name.",
    )

    @field_validator("max_sips_per_player")
    @classmethod
    def _each_name_once(cls, limit: object) -> object:
        if isinstance(limit, dict) and len(set(map(_key, limit))) < len(limit):
            raise ValueError("max_sips_per_player names someone twice.")
        return limit


class Limits(Variant):
    name = "limits"
    rule = "The game ends after a set number of turns, and sips beyond a limit are waived."
    options: LimitsOptions

    @hookimpl
    def check_players(self, table: Table) -> None:
        known = {**table.earlier, **table.totals}
        if isinstance(limits := self.options.max_sips_per_player, dict):
            for name in limits:
                if _key(name) not in map(_key, known):
                    raise RuleError(
                        f'max_sips_per_player names "{name}", who is not playing. '
                        + suggestion(name, known)
                    )

    @hookimpl
    def cap_sips(self, table: Table, owed: Mapping[str, int]) -> Iterator[Sips]:
        for player, amount in owed.items():
            if (most := self.options.max_sips_per_turn) is not None and amount > most:
                yield Sips(player, most, f"the limit of {most} a turn")
            if (most := self._limit_of(player)) is not None:
                left = max(0, most - table.earlier.get(player, 0) - table.totals[player])
                if amount > left:
                    yield Sips(player, left, f"the limit of {most} an evening")

    @hookimpl
    def ending(self, table: Table, ending: str | None) -> str | None:
        most = self.options.max_turns
        return "limit" if most and table.turns >= most and not ending else None

    @hookimpl
    def status(self, table: Table) -> list[str] | None:
        most = self.options.max_turns
        return [f"Turn {table.turns + 1} of {most}"] if most and not table.ending else None

    def _limit_of(self, player: str) -> int | None:
        limit = self.options.max_sips_per_player
        if isinstance(limit, dict):
            return next((most for name, most in limit.items() if _key(name) == _key(player)), None)
        return limit

    def explain(self) -> dict[str, str]:
        options, of = self.options, self.unit.of
        lines = [f"The game stops after turn {options.max_turns}."] if options.max_turns else []
        if options.max_sips_per_turn is not None:
            lines.append(f"Nobody takes more than {of(options.max_sips_per_turn)} in a turn.")
        if isinstance(limit := options.max_sips_per_player, dict):
            lines += [f"{name} takes at most {of(n)} all evening." for name, n in limit.items()]
        elif limit is not None:
            lines.append(f"Nobody takes more than {of(limit)} all evening.")
        return {self.name: " ".join(lines) or "No limits are set."}


def _key(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())
