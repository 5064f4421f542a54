from collections.abc import Iterator, Mapping
from typing import Annotated

from pydantic import Field, NonNegativeInt, PositiveInt, field_validator

from squares.core import (
    EVERYONE_ELSE,
    MAX_AMOUNT,
    Cap,
    Joined,
    Options,
    PlayerName,
    Protection,
    Table,
    Variant,
    hookimpl,
    name_key,
)
from squares.variants.absent_names import notices

EveningLimit = NonNegativeInt | dict[PlayerName, NonNegativeInt] | None


class LimitsOptions(Options):
    max_turns: PositiveInt | None = Field(
        default=None, description="The game ends after so many turns."
    )
    max_sips_per_turn: NonNegativeInt | None = Field(
        default=None, description="The most that anyone takes in one turn."
    )
    max_sips_per_player: Annotated[EveningLimit, Joined] = Field(
        default=None,
        description="The most in a whole evening: one number, or a number for each name and for "
        f'"{EVERYONE_ELSE}".',
    )
    sober: Annotated[list[PlayerName] | None, Joined] = Field(
        default=None, description="Who drinks nothing, and still scores.", examples=[["South"]]
    )

    @field_validator("max_sips_per_player")
    @classmethod
    def _each_name_once(cls, limit: object) -> object:
        if isinstance(limit, dict) and len({name.casefold() for name in limit}) < len(limit):
            raise ValueError("max_sips_per_player names someone twice.")
        return limit

    @field_validator("max_sips_per_player")
    @classmethod
    def _everyone_else_is_no_player(cls, limit: object) -> object:
        if not isinstance(limit, dict):
            return limit
        return {EVERYONE_ELSE if name_key(k) == EVERYONE_ELSE else k: n for k, n in limit.items()}

    @property
    def evening_limits(self) -> dict[str, int]:
        """Each named person's limit, and that of everyone else if there is one."""
        limit = self.max_sips_per_player
        if isinstance(limit, int):
            return {EVERYONE_ELSE: limit}
        return {str(name): most for name, most in (limit or {}).items()}


class Limits(Variant):
    name = "limits"
    rule = "The game ends after a set number of turns, and sips beyond a limit are waived."
    options: LimitsOptions

    @hookimpl
    def protections(self) -> dict[str, Protection]:
        limits = {name: min(n, MAX_AMOUNT) for name, n in self.options.evening_limits.items()}
        sober = self.options.sober or ()
        return {name: Protection(name in sober, limits.get(name)) for name in (*limits, *sober)}

    @hookimpl
    def check_players(self, table: Table) -> list[str]:
        limited = notices(self._personal_limits(), table, "max_sips_per_player")
        return limited + notices(self.options.sober or (), table, "sober")

    @hookimpl
    def cap_sips(self, table: Table, owed: Mapping[str, int]) -> Iterator[Cap]:
        for player, amount in owed.items():
            if (most := self.options.max_sips_per_turn) is not None and amount > most:
                yield Cap(player, most, f"the limit of {most} a turn")
            if (most := self._shared_limit(table.protections.get(player))) is not None:
                cap = table.evening_cap(player, most)
                if amount > cap.amount:
                    yield cap

    @hookimpl
    def ending(self, table: Table, ending: str | None) -> str | None:
        most = self.options.max_turns
        return "limit" if most and table.turns >= most and not ending else None

    @hookimpl
    def status(self, table: Table) -> list[str] | None:
        if not (most := self.options.max_turns) or table.ending:
            return None
        endless = "removing-cards" in table.setup.variants
        if endless or table.turns + len(table.face_down) >= most:
            return [f"Turn {table.turns + 1} of {most}"]
        return None

    def _shared_limit(self, own: Protection | None) -> int | None:
        """One number holds for all. That for everyone else gives way to a personal limit."""
        limit = self.options.max_sips_per_player
        if own and own.sober:
            return None
        if isinstance(limit, dict):
            has_own = own and own.limit is not None
            return None if has_own else self.options.evening_limits.get(EVERYONE_ELSE)
        return limit

    def _personal_limits(self) -> dict[str, int]:
        return {name: n for name, n in self.options.evening_limits.items() if name != EVERYONE_ELSE}

    def explain(self) -> dict[str, str]:
        options, of = self.options, self.unit.of
        lines = []
        if options.max_sips_per_turn is not None:
            lines.append(f"Nobody takes more than {of(options.max_sips_per_turn)} in a turn.")
        if (most := options.evening_limits.get(EVERYONE_ELSE)) is not None:
            for_all = isinstance(options.max_sips_per_player, int)
            nobody = "Nobody" if for_all else "Nobody without a limit of their own"
            lines.append(f"{nobody} takes more than {of(most)} all evening.")
            lines.append("What the evening's limit waives still counts in the score.")
        told = {self.name: " ".join(lines)} if lines else {}
        if options.max_turns:
            told["ending at a limit"] = f"The game stops after turn {options.max_turns}."
        # The engine reads out who is sober or has a personal limit.
        return told if told or self.protections() else {self.name: "These rules set no limits."}
