"""The secrets of a room. They lie beside the record and not in it, because records get shared."""

import os
from functools import partial
from pathlib import Path
from secrets import token_urlsafe
from typing import Annotated, Any, Self

from pydantic import BaseModel, Field, ValidationError

from squares.core import FileError
from squares.evening import Lobby

SECRET = r"^[A-Za-z0-9_-]{22}$"

new_secret = partial(token_urlsafe, 16)

Secret = Annotated[str, Field(pattern=SECRET)]


class Keys(BaseModel, extra="forbid", strict=True):
    """All that links and phones need to work again after a kill."""

    room: Secret
    host: Secret
    port: int = Field(ge=0, le=65535)
    lan: bool
    seats: dict[Secret, str]
    """The player that each phone moves for."""
    lobby: Lobby | None = None
    """Until the deal starts the record."""
    own_file: dict[str, Any] | None = None
    """The host's rule file, which the chooser still offers once other rules are in force."""

    @classmethod
    def new(cls) -> Self:
        return cls(room=new_secret(), host=new_secret(), port=8000, lan=False, seats={})

    @classmethod
    def of(cls, record: Path) -> Self:
        """The keys beside a record, or new ones if it has only been played in the terminal."""
        path = keys_file(record)
        try:
            return cls.model_validate_json(path.read_bytes())
        except FileNotFoundError:
            return cls.new()
        except ValidationError as error:
            cause = "this file of links and seats is damaged. Delete it to go on with new links."
            raise FileError(str(path), None, cause) from error

    def save(self, record: Path) -> None:
        """Whole or not at all, and for this user's eyes only."""
        path = keys_file(record)
        draft = path.with_name(f"{path.name}-draft")
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.unlink(missing_ok=True)
        with open(draft, "x", encoding="utf-8", opener=partial(os.open, mode=0o600)) as file:
            file.write(self.model_dump_json())
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)


def keys_file(record: Path) -> Path:
    return record.with_name(f"{record.name}.keys")


def lobbies(folder: Path) -> dict[Path, int]:
    """The records that a deal would have started, each with the time of its lobby."""
    found = {keys.with_suffix(""): keys.stat().st_mtime_ns for keys in folder.glob("*.jsonl.keys")}
    return {
        record: time
        for record, time in found.items()
        if not record.exists() and Keys.of(record).lobby
    }
