"""The requests by which the host picks a game, and keeps and shares the table's own rules.

The id of a game is `ready/NAME`, `kept/FILE`, or `given` for the file that `--rules` named.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from functools import cache, cached_property, lru_cache
from pathlib import PureWindowsPath
from typing import Annotated, Any

from pydantic import BaseModel, StringConstraints
from segno import DataOverflowError

from squares.configs.loader import (
    link_to,
    load_ready,
    no_limit_note,
    ready_names,
    rules_in_link,
    special_sentences,
    stored_rules,
)
from squares.core import Rules, SquaresError
from squares.core.plugins import Catalogue
from squares.lab.simulation import glance
from squares.web.actions import ForbiddenError, Visitor
from squares.web.choosing.endpoints import crashes_reported_to, put_in_force
from squares.web.endpoints import Body, Endpoint, Offload, Reply
from squares.web.room import Room
from squares.web.rule_sets import RuleSets, is_the_hosts_file, title_of
from squares.web.view import qr_code

MAX_BYTES = 2_000_000
"""Of a request. A link holds at most 1 MB of rules, which base64 makes a third longer."""
GIVEN = "given"


class _GameId(BaseModel, extra="forbid", strict=True):
    game: str


class _NewName(_GameId):
    name: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
    replace: bool = False


class _Keeping(BaseModel, extra="forbid", strict=True):
    link: str | None = None
    """Without it, the rules of the next deal are kept."""


class _Sharing(BaseModel, extra="forbid", strict=True):
    address: str
    game: str | None = None
    """Without it, the rules of the next deal are shared."""


class _PastedLink(BaseModel, extra="forbid", strict=True):
    link: str


class Games:
    """Each public method but `endpoints` answers the request of that name."""

    def __init__(self, room: Room, sets: RuleSets, offload: Offload) -> None:
        self._room, self._sets, self._offload = room, sets, offload
        self._catalogue = sets.catalogue
        self._ready = cache(lambda name: load_ready(name, self._catalogue))

    def endpoints(self) -> dict[str, Endpoint]:
        def body(model: type[BaseModel], what: str) -> Body:
            return Body(model, what, MAX_BYTES)

        game = body(_GameId, "a game")
        return {
            "games/ready": self._for_the_host(self.ready),
            "games/own": self._for_the_host(self.own),
            "games/pick": self._for_the_host(self.pick, game),
            "games/keep": self._for_the_host(self.keep, body(_Keeping, "a link")),
            "games/rename": self._for_the_host(self.rename, body(_NewName, "a name")),
            "games/delete": self._for_the_host(self.delete, game),
            "games/file": self._for_the_host(self.file, game),
            "games/share": self._for_the_host(self.share, body(_Sharing, "an address")),
            "games/read-link": self._for_the_host(self.read_link, body(_PastedLink, "a link")),
        }

    async def ready(self, body: None) -> Reply:
        """The games with a limit come first. `squares rules list` tells why one is left out."""
        cards = await self._cards(self._ready_ids())
        usable = [card for card in cards if "mistake" not in card]
        return {"games": sorted(usable, key=lambda card: bool(card["no_limit"]))}

    async def own(self, body: None) -> Reply:
        cards = await self._cards(self._own_ids())
        return {"games": cards, "picked": self._own_game_with(self._room.evening.rules)}

    async def pick(self, body: _GameId) -> Reply:
        put_in_force(self._room, self._rules(body.game))
        return {}

    async def keep(self, body: _Keeping) -> Reply:
        """Keep rules and play by them. If their name is `taken`, they are kept under another."""
        in_force = self._room.evening.rules
        rules = in_force if body.link is None else rules_in_link(body.link, self._catalogue)
        game = self._own_game_with(rules) or self._ready_game_with(rules)
        game = game or f"kept/{self._sets.add(rules)}"
        kept = self._rules(game)
        put_in_force(self._room, kept)
        taken = game.startswith("kept/") and self._sets.named(title_of(rules)) not in (
            None,
            _file(game),
        )
        return {"game": game, "name": title_of(kept), "taken": title_of(rules) if taken else None}

    async def rename(self, body: _NewName) -> Reply:
        """If the name is `taken`, nothing changes unless the host agrees to `replace` that set."""
        file = _file(body.game)
        if self._sets.named(body.name) not in (None, file) and not body.replace:
            return {"taken": body.name}
        in_force = self._sets.rules(file).data == self._room.evening.rules.data
        renamed = self._sets.rules(self._sets.rename(file, body.name))
        if in_force:
            put_in_force(self._room, renamed)
        else:
            self._room.tell()
        return {"taken": None}

    async def delete(self, body: _GameId) -> Reply:
        self._sets.delete(_file(body.game))
        self._room.tell()
        return {}

    async def file(self, body: _GameId) -> Reply:
        return {"name": _file(body.game), "text": self._sets.text(_file(body.game))}

    async def share(self, body: _Sharing) -> Reply:
        rules = self._room.evening.rules if body.game is None else self._rules(body.game)
        link, code = link_to(rules, body.address), None
        with suppress(DataOverflowError):
            code = qr_code(link) if body.address else None
        return {"name": title_of(rules), "link": link, "code": code}

    async def read_link(self, body: _PastedLink) -> Reply:
        rules = await self._offload(rules_in_link, body.link, self._catalogue)
        return {
            "name": title_of(rules),
            "explained": rules.explain(),
            "special": special_sentences(rules),
            "no_limit": no_limit_note(rules),
            "warnings": [warning.cause for warning in rules.warnings],
        }

    def _for_the_host(
        self, answer: Callable[[Any], Awaitable[Reply]], body: Body | None = None
    ) -> Endpoint:
        async def guarded(visitor: Visitor, sent: BaseModel | None) -> Reply:
            if not visitor.host:
                raise ForbiddenError("Only the host can pick a game.")
            with crashes_reported_to(self._room.warn, self._room.one_device):
                return await answer(sent)

        return Endpoint(guarded, body)

    def _ready_ids(self) -> list[str]:
        return [f"ready/{name}" for name in ready_names()]

    def _own_ids(self) -> list[str]:
        given = [GIVEN] if self._room.keys.own_file else []
        return given + [f"kept/{file}" for file in self._sets.files()]

    def _rules(self, game: str) -> Rules:
        if game == GIVEN and (given := self._room.keys.own_file):
            return stored_rules(given["rules"], given["name"], Catalogue(self._catalogue.extras))
        if game in self._ready_ids():
            return self._ready(game.removeprefix("ready/"))
        return self._sets.rules(_file(game))

    def _loadable(self, games: list[str]) -> Iterator[tuple[str, Rules]]:
        for game in games:
            with suppress(SquaresError):
                yield game, self._rules(game)

    def _own_game_with(self, rules: Rules) -> str | None:
        own = self._loadable(self._own_ids())
        return next((game for game, other in own if other.data == rules.data), None)

    def _ready_game_with(self, rules: Rules) -> str | None:
        """The chooser drops a ready file's description, since any change could make it untrue."""
        for game, ready in self._loadable(self._ready_ids()):
            if {"description": ready.data.get("description"), **rules.data} == ready.data:
                return game
        return None

    async def _cards(self, games: list[str]) -> list[Reply]:
        cards = []
        for game in games:
            cards.append({"id": game, **await self._offload(self._card, game)})
            # The site has one thread, so a tap can be answered only between two games.
            await asyncio.sleep(0)
        return cards

    def _card(self, game: str) -> Reply:
        try:
            with crashes_reported_to(self._room.warn, self._room.one_device):
                rules = self._rules(game)
        except SquaresError as error:
            return {"name": _file(game), "mistake": str(error)}
        about = rules.description or " ".join(self._telling(rules)[:2])
        facts = {"weight": _weight(rules), "no_limit": no_limit_note(rules)}
        return {"name": title_of(rules), "source": rules.source, "about": about, **facts}

    def _telling(self, rules: Rules) -> list[str]:
        """What is special about these rules. Whatever no ready game has tells most about them."""
        return sorted(special_sentences(rules), key=lambda line: line in self._ready_sentences)

    @cached_property
    def _ready_sentences(self) -> set[str]:
        return {line for _, game in self._loadable(self._ready_ids()) for line in game.explain()}


def given_file(rules: Rules) -> dict[str, Any] | None:
    """What a room's keys store to offer these rules again, if they are a file of the host's."""
    if not is_the_hosts_file(rules):
        return None
    # This kind of path is split at either slash.
    return {"name": PureWindowsPath(rules.source).name, "rules": dict(rules.data)}


def _file(game: str) -> str:
    return game.removeprefix("kept/")


@lru_cache(maxsize=256)
def _weight(rules: Rules) -> str:
    """Empty for rules that cannot be tried without their own players, such as teams."""
    try:
        return glance(rules)
    except SquaresError:
        return ""
