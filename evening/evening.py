"""An evening: rounds with the same people, and their record. Every front end drives this."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from pathlib import Path
from random import Random
from typing import Any

from squares.core import Card, Dealer, Game, IllegalMoveError, Rules, Told
from squares.core.engine import evening_totals
from squares.core.table import player_named
from squares.evening.records import FORMAT, Line, Writer
from squares.evening.reporting import Event, end_event, move_event, start_event, table_event


class Evening:
    """Each action returns its events once they are on disk, or raises and changes nothing.

    `cards` are the cards that people turned, in order. With `real_cards` an action that needs
    one more raises `CardNeededError`, and is then done again with that card added.
    """

    def __init__(
        self,
        rules: Rules,
        players: Iterable[str],
        *,
        seed: int | None = None,
        deck: Sequence[Card] = (),
        bots: Mapping[str, str] | None = None,
        real_cards: bool = False,
        cards: Sequence[Card] = (),
        save: Path | None = None,
    ) -> None:
        self.rules, self.real_cards, self._seed = rules, real_cards, seed
        self.game = Game(rules, players, seed=seed, deck=deck, dealer=self._dealer(cards))
        self.bots = {player_named(n, self.players): b for n, b in (bots or {}).items()}
        """The kind of bot in each seat that has one."""
        self.round = 1
        self.number = 0
        """How many actions there have been. A move can name it, to be played only once."""
        self.notices = list(self.game.notices)
        """Warnings for the table. A front end shows them, and empties the list."""
        self._by_bot: list[bool] = []
        header = self._header(deck)
        self.writer = Writer(save, self.notices, new=True) if save else None
        if self.writer:
            self.writer.write(header)

    @property
    def players(self) -> tuple[str, ...]:
        return self.game.table.players

    def opening(self) -> list[Event]:
        """`start` for the table as it is now, and `end` if the game is over."""
        return self._with_end(start_event(self.game.position, self.round))

    def bot_chance(self) -> Random:
        """Chance for a bot's next move: apart from the cards', and the same after a resume."""
        depth = len(self._by_bot)
        return Random(None if self._seed is None else f"bot/{self._seed}/{self.round}/{depth}")

    def play(self, move: str, cards: Sequence[Card] = ()) -> list[Event]:
        outcome = self.game.play(move, dealer=self._dealer(cards))
        self._by_bot.append(outcome.player in self.bots)
        events = self._with_end(move_event(outcome))
        return self._write("move", events, move=outcome.move, cards=outcome.shown)

    @property
    def can_undo(self) -> bool:
        return False in self._by_bot

    def undo(self) -> list[Event]:
        """Go back to before the last move that a person made."""
        if not self.can_undo:
            raise IllegalMoveError("There is no move to take back.")
        moves = next(n for n, by_bot in enumerate(reversed(self._by_bot), 1) if not by_bot)
        undone = self.game.undo(moves)
        del self._by_bot[-len(undone) :]
        return self._write("undo", [table_event("undo", self.game.position, undone=undone)])

    def join(self, name: str) -> list[Event]:
        return self._reseated("join", self.game.join(name))

    def leave(self, name: str) -> list[Event]:
        name = self.game.leave(name)
        self.bots.pop(name, None)
        return self._reseated("leave", name)

    def seat_bot(self, name: str, bot: str | None) -> list[Event]:
        """Give a player's seat to a bot, or with None back to the person."""
        name = player_named(name, self.players)
        if bot is None:
            self.bots.pop(name, None)
        else:
            self.bots[name] = bot
        event = table_event("bot", self.game.position, player=name, bot=bot)
        return self._write("bot", [event], name=name, bot=bot)

    def next_round(self, cards: Sequence[Card] = ()) -> list[Event]:
        """Another game with the same people. The player after the last starter starts."""
        table = self.game.table
        starter, *others = table.totals
        players = [name for name in (*others, starter) if name in table.players]
        self._new_game(players, evening_totals(table), self.round + 1, cards)
        return self._write("round", self.opening(), cards=self.game.opening)

    def deal_again(self, cards: Sequence[Card] = ()) -> list[Event]:
        """Start this round afresh, to correct a real card that was mistyped in the opening."""
        table = self.game.table
        self._new_game(table.players, table.earlier, self.round, cards)
        return self._write("deal", self.opening(), cards=self.game.opening)

    def quit(self) -> list[Event]:
        """The totals so far. The game can still go on."""
        return self._write("quit", [end_event(self.game.table)])

    def close(self) -> None:
        if self.writer:
            self.writer.close()

    def redo(self, entry: Line) -> list[Event]:
        """Do what a line of a record says."""
        cards = [Card(card) for card in entry.get("cards", ())]
        match entry["do"]:
            case "move":
                return self.play(entry.get("move", ""), cards)
            case "undo":
                return self.undo()
            case "join":
                return self.join(entry.get("name", ""))
            case "leave":
                return self.leave(entry.get("name", ""))
            case "bot":
                return self.seat_bot(entry.get("name", ""), entry.get("bot"))
            case "round":
                return self.next_round(cards)
            case "deal":
                return self.deal_again(cards)
            case _:
                return self.quit()

    def _dealer(self, cards: Sequence[Card]) -> Dealer | None:
        return Told(cards) if cards or self.real_cards else None

    def _new_game(
        self, players: Iterable[str], earlier: Mapping[str, int], number: int, cards: Sequence[Card]
    ) -> None:
        seed = None if self._seed is None else f"{self._seed}/round {number}"
        self.game = Game(
            self.rules, players, seed=seed, earlier=earlier, dealer=self._dealer(cards)
        )
        self.round, self._by_bot = number, []

    def _reseated(self, action: str, name: str) -> list[Event]:
        self.notices += self.game.notices
        return self._write(
            action, [table_event(action, self.game.position, player=name)], name=name
        )

    def _with_end(self, event: Event) -> list[Event]:
        return [event, end_event(self.game.table)] if self.game.over else [event]

    def _write(self, action: str, events: list[Event], **facts: Any) -> list[Event]:
        self.number += 1
        if self.writer:
            self.writer.write({"n": self.number, "do": action, **facts, "events": events})
        return events

    def _header(self, deck: Sequence[Card]) -> Line:
        given = {"seed": self._seed, "deck": list(deck) or None}
        return {
            "format": FORMAT,
            "started": datetime.now().astimezone().isoformat(timespec="seconds"),
            "rules": self.rules.data,
            "source": self.rules.source,
            "variants": [
                {"name": name, "package": package, "version": version}
                for name, (package, version) in self.rules.packages.items()
            ],
            "players": self.players,
            "bots": self.bots,
            "real_cards": self.real_cards,
            **{key: value for key, value in given.items() if value is not None},
            "cards": self.game.opening,
            "events": self.opening(),
        }
