"""Where games are kept."""

import os
import shlex
import shutil
import sys
from datetime import datetime
from pathlib import Path

from squares.cli.console import say, warn
from squares.cli.flags import refuse_both
from squares.core import SquaresError
from squares.evening import Evening, latest_unfinished, refuse_existing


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


def report_saving(evening: Evening, resume_command: str | None) -> None:
    """On leaving: what is not on disk, or else the command that goes on with the game."""
    if evening.writer and not evening.writer.saved:
        warn(f"Warning: the end of this game is not saved in {evening.writer.path}.")
    elif evening.writer and resume_command:
        # Under make, the program is not on the path.
        program = "squares" if shutil.which("squares") else sys.argv[0]
        plugins = [word for file in evening.rules.extras for word in ("--plugin", str(file))]
        words = [program, *resume_command.split(), str(evening.writer.path), *plugins]
        say(f"To go on later: {shlex.join(words)}", "dim")
