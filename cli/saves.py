"""Where games are kept."""

import os
import shutil
import sys
from datetime import datetime
from pathlib import Path

from platformdirs import user_data_path

from squares.cli.console import say, warn
from squares.cli.flags import refuse_both
from squares.core import SquaresError
from squares.evening import Evening, RecordFile, is_record, latest_unfinished
from squares.evening.sentences import command_line


def games_folder() -> Path:
    return user_data_path("squares", appauthor=False)


def new_record(save: Path | None, no_save: bool, *, by_default: bool = True) -> RecordFile | None:
    """The file for a new game, as the flags choose it."""
    refuse_both(save=save, no_save=no_save)
    if not save and (no_save or not by_default):
        return None
    name = f"{datetime.now():%Y-%m-%d-%H%M%S}-{os.urandom(2).hex()}.jsonl"
    record = RecordFile(save or games_folder() / name)
    record.refuse_existing()
    return record


def saved_games() -> list[Path]:
    """The records in the games folder, the last one played first."""
    try:
        paths = [path for path in games_folder().glob("*.jsonl") if path.is_file()]
        return sorted(paths, key=lambda path: (path.stat().st_mtime_ns, path), reverse=True)
    except OSError as error:
        raise SquaresError(f"cannot read {games_folder()}: {error.strerror}.") from error


def record_named(path: Path) -> Path:
    """A file here, or else a bare name from the games folder."""
    if path.exists() or len(path.parts) != 1:
        return path
    saved = (games_folder() / name for name in (path.name, f"{path.name}.jsonl"))
    return next(filter(Path.is_file, saved), path)


def record_to_resume(path: Path | None) -> Path:
    """The named record, or else the latest unfinished one, preferring games that have a move."""
    if path:
        return record_named(path)
    paths = saved_games()
    under_way = latest_unfinished(paths, warn, played=True)
    if found := under_way or latest_unfinished(paths, lambda _: None):
        return found
    raise SquaresError(f"there is no unfinished game in {games_folder()}. Name a record to resume.")


def record_to_replay(path: Path | None) -> Path:
    if found := record_named(path) if path else next(filter(is_record, saved_games()), None):
        return found
    raise SquaresError(f"there is no saved game in {games_folder()}. Name a record to replay.")


def report_saving(evening: Evening, record: RecordFile | None, resume_command: str | None) -> None:
    """On leaving, warn if the game is not all saved, or else give the command that resumes it."""
    if record and not record.saved:
        warn(f"Warning: the end of this game is not saved in {record.path}.")
    elif record and resume_command:
        name = Path(record.path.stem) if record.path.parent == games_folder() else record.path
        name = name if record_named(name) == record.path else record.path
        # Under make, the program is not on the path.
        program = "squares" if shutil.which("squares") else sys.argv[0]
        plugins = [word for file in evening.rules.extras for word in ("--plugin", Path(str(file)))]
        words = [program, *resume_command.split(), name, *plugins]
        say(f"To go on later: {command_line(words)}", "dim")
