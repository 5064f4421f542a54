"""The program that `other_processes` starts: games come in, and the first to differ goes out."""

import pickle
import sys
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from itertools import groupby
from random import Random

from freezegun import freeze_time
from freezegun.api import FakeDate, FakeDatetime
from pydantic_core import core_schema

from squares.configs.loader import node_of, rules_of
from squares.core.plugins import Catalogue
from squares.lab.conformance.games import RandomGame, moves_until_different
from squares.lab.conformance.other_processes import NotImportableError

_DAY = 24 * 3600


class FakeClock:
    """Replaces the clock of `time` and `datetime` for good. It moves on by days at each reading."""

    def __init__(self, seed: str) -> None:
        self._chance, self._today = Random(seed), datetime.now(UTC)
        # A variant that is imported later gets these classes, and may type an option with them.
        for fake, schema in (
            (FakeDate, core_schema.date_schema()),
            (FakeDatetime, core_schema.datetime_schema()),
        ):
            fake.__get_pydantic_core_schema__ = lambda *_, schema=schema: schema  # type: ignore[attr-defined]
        step = self._chance.uniform(2 * _DAY, 5 * _DAY)
        self._time = freeze_time(self._today, auto_tick_seconds=step).start()
        self.jump()

    def jump(self) -> None:
        """To any moment of the next thirty years."""
        self._time.move_to(self._today + timedelta(days=self._chance.uniform(0, 30 * 365)))


def main() -> None:
    games, plugins, clock_seed = pickle.load(sys.stdin.buffer)
    answer, sys.stdout = sys.stdout.buffer, sys.stderr
    # It starts before any variant is imported, since a module may read the clock as it loads.
    clock = None if clock_seed is None else FakeClock(clock_seed)
    try:
        extras = pickle.loads(plugins)
    except (ImportError, AttributeError) as error:
        pickle.dump(NotImportableError(str(error).partition(" on <module")[0]), answer)
    else:
        differing = _differing(games, Catalogue(extras), clock)
        pickle.dump(min(differing, key=lambda game: game.complexity, default=None), answer)


def _differing(
    games: list[RandomGame], catalogue: Catalogue, clock: FakeClock | None
) -> Iterator[RandomGame]:
    for rule_set, its_games in groupby(games, key=lambda game: game.rule_set):
        rules = rules_of(node_of(rule_set, "rules"), catalogue)
        for game in its_games:
            if clock:
                clock.jump()
            if (moves := moves_until_different(game, rules)) is not None:
                yield game._replace(moves=game.moves[:moves], checksums=game.checksums[: moves + 1])


if __name__ == "__main__":
    main()
