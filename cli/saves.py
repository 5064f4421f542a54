"""Where games are kept."""

import os
from datetime import datetime
from pathlib import Path

from squares.cli.flags import refuse_both
from squares.core import SquaresError
from squares.core.history import latest_unfinished
from squares.core.record import refuse_existing


def games_folder() -> Path:
    from platformdirs import user_data_path

    return user_data_path("squares", appauthor=False)


def new_record(save: Path | None, no_save: bool, *, by_default: bool = True) -> Path | None:
    """The file for a new game, as the flags choose it."""
    refuse_both(save=save, no_save=no_save)
    if save:
        refuse_existing(save)
    if save or no_save or not by_default:
        return save
    return games_folder() / f"{datetime.now():%Y-%m-%d-%H%M%S}-{os.urandom(2).hex()}.jsonl"


def saved_games() -> list[Path]:
    """The records in the games folder, the last one played first."""
    try:
        paths = [path for path in games_folder().glob("*.jsonl") if path.is_file()]
        return sorted(paths, key=lambda path: (path.stat().st_mtime_ns, path), reverse=True)
    except OSError as error:
        raise SquaresError(f"cannot read {games_folder()}: {error.strerror}.") from error


def record_to_resume(path: Path | None) -> Path:
    if found := path or latest_unfinished(saved_games()):
        return found
    raise SquaresError(f"there is no unfinished game in {games_folder()}. Name a record to resume.")
