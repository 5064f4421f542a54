"""The hooks: everything that a variant can decide. The manual's reference is made from this file.

Variants are asked one at a time: first the basic rules, then the others in the rule file's order.
A method takes only the arguments that it needs, and None always means "no opinion".

A hook that *builds* gets the answer so far as its last argument, and returns a better one. A hook
that *adds* returns a list, and the lists of all variants are joined. For the other hooks, each
variant's answer stands *alone*.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal, NamedTuple, TypeVar

import pluggy

from squares.core.errors import RuleError
from squares.core.table.board import Board, Cell
from squares.core.table.cards import Card
from squares.core.table.effects import Ability, Effect, Say, Step
from squares.core.table.questions import Decision, Question, Verdict
from squares.core.table.setup import Counter, Protection, Setup
from squares.core.table.sips import Bill, Cap, Penalty, Sips, Standing
from squares.core.table.table import Guess, Table, Turn

_Spec = TypeVar("_Spec", bound=Callable[..., object])

Combining = Literal["builds", "adds", "alone"]
Topic = Literal[
    "board", "values", "turn", "questions", "ties", "next", "penalty", "limits", "ending", "winners"
]
"""What a rule can be about, in the order in which the rules are read out."""
Bearing = Literal["nothing", "limit", "sum", "play"]


class HookInfo(NamedTuple):
    """What the engine and its tools know of a hook, besides its signature."""

    kind: Combining
    """How the answers of several variants are combined."""
    topic: Topic | None
    """Where the sentence of a variant with this hook is read out."""
    bears_on: Bearing
    """What it can change in a game: nothing by itself, only a limit that may never be reached,
    only a sum in which the order of variants does not matter, or anything in play."""
    effects: bool
    """It returns effects, so it can name the rules that ran with `Fired`."""
    may_refuse: bool
    """A `RuleError` from it refuses the rules or the players, and is no fault of the variant."""


HOOKS: dict[str, HookInfo] = {}
"""Every hook by name, in the order of this file."""


def hook(
    kind: Combining,
    *,
    topic: Topic | None = None,
    bears_on: Bearing = "play",
    effects: bool = False,
    may_refuse: bool = False,
) -> Callable[[_Spec], _Spec]:
    """Mark a method as a pluggy hook specification, and note its `HookInfo`."""

    def mark(spec: _Spec) -> _Spec:
        HOOKS[spec.__name__] = HookInfo(kind, topic, bears_on, effects, may_refuse)
        return pluggy.HookspecMarker("squares")(spec)

    return mark


class Hookspecs:
    """Each hook's arguments and result, when it is called, and an example."""

    # Before the deal

    @hook("alone", topic="board", may_refuse=True)
    def board(self, round: int) -> Board:
        """Called first, for the cells of the board and those of them that start face-up.

        A variant with this hook takes the place of `gassen`, and two such variants conflict.

            @hookimpl
            def board(self):
                return Board(["A1", "B1", "C1", "D1"], face_up=["A1"])
        """

    @hook("builds", topic="board", may_refuse=True)
    def adjust_board(self, round: int, board: Board) -> Board | None:
        """Called once the board is known, to change it whichever variant gave it.

        This turns the middle of the top row face-up:

            @hookimpl
            def adjust_board(self, board):
                return Board(board.cells, [*board.face_up, "C1"])
        """

    @hook("builds", topic="values", may_refuse=True)
    def deck(self, round: int, deck: tuple[Card, ...]) -> Iterable[Card] | None:
        """Called once, for the cards in play. They must all be different.

        This takes out the twos:

            @hookimpl
            def deck(self, deck):
                return [card for card in deck if card.rank != "2"]
        """

    @hook("builds", topic="board", may_refuse=True)
    def neighbours(
        self, board: Board, cell: Cell, round: int, neighbours: tuple[Cell, ...]
    ) -> Iterable[Cell] | None:
        """Called once for each cell, for the cells that touch it. Groups follow from this too.

        This joins the top corners, as if the board were a cylinder:

            @hookimpl
            def neighbours(self, cell, neighbours):
                across = {"A1": ["E1"], "E1": ["A1"]}
                return [*neighbours, *across.get(cell, [])]
        """

    @hook("builds", topic="values", may_refuse=True)
    def card_value(self, card: Card, round: int, value: int) -> int | None:
        """Called once for each card, for what it is worth: a whole number, 0 or more.

        This makes the ace the lowest card:

            @hookimpl
            def card_value(self, card):
                return 1 if card.rank == "A" else None
        """

    @hook("builds", bears_on="nothing", may_refuse=True)
    def fewest_players(self, round: int, fewest: int) -> int | None:
        """Called once, for the number of people that it takes to play. The basic rules say 2.

        This allows a game of patience:

            @hookimpl
            def fewest_players(self):
                return 1
        """

    @hook("adds", bears_on="limit", may_refuse=True)
    def protections(self, round: int) -> Mapping[str, Protection] | None:
        """Called once, for the people whom these rules make sober or give a limit, by name.

        A protection then belongs to the person for the evening, and the engine enforces it and
        reads it out. The name `EVERYONE_ELSE` is different: it only tells screens of a limit for
        the other people, which the variant itself must explain, and enforce in `cap_sips`.

            @hookimpl
            def protections(self):
                return {"South": Protection(sober=True), "West": Protection(limit=10)}
        """

    @hook("adds", bears_on="nothing", may_refuse=True)
    def counters(self, round: int) -> Iterable[Counter] | None:
        """Called once, for the counters and roles that lie on the table.

        Variants that declare a counter alike share it. If they differ, that is an error.

            @hookimpl
            def counters(self):
                return [Counter("pot"), Counter("lives", start=3, each=True), Role("king")]
        """

    @hook("alone", bears_on="nothing", may_refuse=True)
    def check_setup(self, round: int, setup: Setup) -> None:
        """Called when the setup is complete. Raise `RuleError` to refuse it.

        The host sees the message with the line of the rule file.

            @hookimpl
            def check_setup(self, setup):
                if len(setup.board.cells) < 4:
                    raise RuleError("this rule needs a board of at least four cards.")
        """

    @hook("alone", bears_on="nothing", may_refuse=True)
    def lint(self, round: int, setup: Setup) -> Iterable[RuleError] | None:
        """Called when a rule file loads, for warnings about it. Raise one to refuse the file.

        It is never called for a saved game, so a check that you add here later does not lock
        anyone out of their records.

            @hookimpl
            def lint(self, setup):
                if "gas" in setup.variants:
                    yield RuleError("together with gas, this rule is very heavy.")
        """

    # The start of a round

    @hook("adds", bears_on="nothing", may_refuse=True)
    def check_players(self, table: Table, turn: Turn, memory: Any) -> Iterable[str] | None:
        """Called at the deal and when someone joins or leaves, for notices about the players.

        Raise `RuleError` to refuse these players.

            @hookimpl
            def check_players(self, table):
                return ["One player has no partner."] if len(table.players) % 2 else None
        """

    @hook("adds", effects=True)
    def on_start(self, table: Table, turn: Turn, memory: Any) -> Iterable[Effect] | None:
        """Called after the deal, for effects. `turn.player` begins, unless you yield a `Begin`.

        This opens each round with a sip for everyone:

            @hookimpl
            def on_start(self, table):
                return [Sips(player, 1, "the toast") for player in table.players]
        """

    # Up to the verdict

    @hook("builds", topic="questions")
    def counted_neighbours(
        self, table: Table, turn: Turn, memory: Any, cell: Cell, neighbours: tuple[Cell, ...]
    ) -> Iterable[Cell] | None:
        """Called before a guess for each face-down cell, for the face-up cells to compare it with.

        The question, every judge, `table.beside` and the odds follow the answer. If no neighbour
        counts, the suit is asked. Groups do not change. Here an ace is no help:

            @hookimpl
            def counted_neighbours(self, table, neighbours):
                return [cell for cell in neighbours if table.face_up[cell].rank != "A"]
        """

    @hook("adds", topic="turn")
    def before_guess(self, table: Table, turn: Turn, memory: Any) -> Iterable[Decision] | None:
        """Called before each move until the card is turned, for decisions such as a stake.

        Each decision is put once in a turn. The hook is called again after every answer, so one
        decision can follow from another: look at `turn.answer`, and give each its own `name`.

            @hookimpl
            def before_guess(self, turn):
                skip = Choice("pass", sips=[Sips(turn.player, 3, "passing")], ends_turn=True)
                return [Decision("Guess, or pay to pass?", [skip], optional=True)]
        """

    @hook("builds", topic="questions")
    def questions(
        self, table: Table, turn: Turn, memory: Any, questions: Mapping[Cell, Question]
    ) -> Mapping[Cell, Question] | None:
        """Called before each guess, for the open cells and the question that each of them asks.

        A new question or guess needs `judge` too. This leaves only the first open cell:

            @hookimpl
            def questions(self, questions):
                return dict(list(questions.items())[:1])
        """

    @hook("builds", topic="ties")
    def judge(
        self,
        table: Table,
        turn: Turn,
        memory: Any,
        cell: Cell,
        question: Question,
        said: str,
        card: Card,
        value: int,
        beside: tuple[int, ...],
        base_penalty: Callable[[], Penalty],
        verdict: Verdict | None,
    ) -> Verdict | None:
        """Called when a card is turned, for whether the guess is right and whether it is a tie.

        `value` is the card's value, and `beside` has the values of the neighbours that count. On
        `table` the card is still face-down. `base_penalty()` gives what a miss on this card would
        cost. The odds ask this hook about every unseen card. Here an ace is always right:

            @hookimpl
            def judge(self, card):
                return Verdict(correct=True) if card.rank == "A" else None
        """

    @hook("alone", bears_on="nothing")
    def plan(
        self,
        table: Table,
        turn: Turn,
        memory: Any,
        ahead: Table,
        base_penalty: Callable[[], Penalty],
    ) -> Any:
        """Called after each move, to work out once something that several of your hooks need.

        Most variants have no use for it. Whatever you return is kept in `turn.plans[self.name]`
        until the turn's next move, when this hook is called again and can still read it there.
        `ahead` is the table with this turn's effects of the variants before yours. `base_penalty()`
        gives what a miss would cost by the other variants.

            @hookimpl
            def plan(self, table, turn):
                return len(table.group(turn.guess.cell)) if turn.guess else 0

            @hookimpl
            def says(self, turn):
                return [f"That is a group of {turn.plans[self.name]}."]
        """

    @hook("adds", topic="penalty")
    def after_guess(
        self, table: Table, turn: Turn, memory: Any, guess: Guess
    ) -> Iterable[Decision] | None:
        """Called after the card is turned, for decisions that come before the turn is scored.

        As with `before_guess`, it is called again after every answer, so one decision can follow
        from another. The turn is scored when no decision is left open.

            @hookimpl
            def after_guess(self, table, guess):
                others = [name for name in table.players if name != guess.player]
                gifts = [Choice(n, sips=[Sips(n, 1, "a gift")], player=n) for n in others]
                return [Decision("Who gets a sip?", gifts)] if guess.correct else None
        """

    # Scoring

    @hook("adds", effects=True)
    def on_turn(self, table: Table, turn: Turn, memory: Any) -> Iterable[Effect] | None:
        """Called when a turn has had its last move, also a pass, for the turn's effects.

        `table` has the effects of the variants before yours, but not yet this turn's sips.

            @hookimpl
            def on_turn(self, turn):
                if turn.guess and turn.guess.card.rank == "K":
                    yield Say("A king!")
                    yield Sips(turn.player, 2, "the king")
        """

    @hook("builds", topic="penalty")
    def base_penalty(
        self, table: Table, turn: Turn, memory: Any, guess: Guess, penalty: Penalty
    ) -> Penalty | list[Penalty] | None:
        """Called after a miss, for what it costs the player, in place of the size of the group.

        The reason follows the word "for" on the screen. A variant with several named rules can
        return a list in place of one penalty: the bill then keeps the line of the cost so far,
        and gets a line with the difference that each of them makes.

            @hookimpl
            def base_penalty(self, guess):
                return Penalty(guess.cell.row, "the number of the row")
        """

    @hook("builds", topic="penalty")
    def adjust_penalty(
        self, table: Table, turn: Turn, memory: Any, guess: Guess, penalty: Penalty
    ) -> Penalty | list[Penalty] | None:
        """Called after every `base_penalty`, to change the cost of a miss whoever set it.

        It may return a list too, for a line on the bill for each step. This doubles the penalty of
        `gas` as well, wherever the two are listed:

            @hookimpl
            def adjust_penalty(self, guess, penalty):
                if guess.card.suit == "spades":
                    return Penalty(penalty.amount * 2, "a spade")
        """

    @hook("adds", topic="penalty", bears_on="sum")
    def extra_sips(
        self, table: Table, turn: Turn, memory: Any, guess: Guess
    ) -> Iterable[Sips] | None:
        """Called after any guess, right or wrong, for further sips for anyone.

        They come on top of the penalty, and `adjust_penalty` does not change them.

            @hookimpl
            def extra_sips(self, table, guess):
                if guess.correct:
                    yield Sips(table.after(guess.player), 1, "the neighbour's luck")
        """

    @hook("adds", topic="penalty", effects=True)
    def adjust_sips(
        self, table: Table, turn: Turn, memory: Any, owed: Mapping[str, int]
    ) -> Iterable[Effect] | None:
        """Called for every bill on which someone owes sips, to change them before any limit.

        That includes the start and the end of a round, booked sips and abilities, for which
        `turn` is empty. `owed` has all that was charged, as the variants before yours left it.
        `Owes` replaces what a player owes, and `Sips` come on top of that. Nobody has been spared
        yet, so this makes even a sober player's neighbour drink along:

            @hookimpl
            def adjust_sips(self, table, owed):
                for player, amount in owed.items():
                    yield Owes(player, (amount + 1) // 2, "sharing")
                    yield Sips(table.after(player), amount // 2, "sharing")
        """

    @hook("adds", topic="limits", bears_on="limit")
    def cap_sips(
        self, table: Table, turn: Turn, memory: Any, owed: Mapping[str, int]
    ) -> Iterable[Cap] | None:
        """Called for every bill on which someone owes sips, for the most that they take of it.

        The lowest cap holds. The engine applies people's own protections after all variants.

            @hookimpl
            def cap_sips(self, owed):
                return [Cap(player, 5, "the limit of five") for player in owed]
        """

    @hook("adds", topic="penalty")
    def follow_sips(
        self, table: Table, turn: Turn, memory: Any, bill: Bill
    ) -> Iterable[Sips] | None:
        """Called with the capped bill, for sips that follow from what people really drink.

        They are added and the whole is capped again, but nothing more follows from them. Someone
        who is sober is not on the capped bill. Here, nobody drinks a lot alone:

            @hookimpl
            def follow_sips(self, table, bill):
                heavy = [player for player, amount in bill.sips.items() if amount >= 10]
                return [Sips(table.after(player), 1, "company") for player in heavy]
        """

    @hook("adds", topic="winners", bears_on="sum")
    def extra_score(
        self, table: Table, turn: Turn, memory: Any, bill: Bill
    ) -> Iterable[Sips] | None:
        """Called with a turn's final bill, for amounts that go to a score and that nobody drinks.

        An amount may be below 0, which is good for the player.

            @hookimpl
            def extra_score(self, turn):
                return [Sips(turn.player, -1, "a right guess")] if turn.right else None
        """

    # The end of a turn

    @hook("adds", bears_on="nothing")
    def says(self, table: Table, turn: Turn, memory: Any, bill: Bill) -> Iterable[str | Say] | None:
        """Called when a turn has been scored, for sentences that every screen shows.

        From this hook on, the totals and counters on `table` include this turn.

            @hookimpl
            def says(self, bill):
                return ["What a disaster!"] if sum(bill.sips.values()) > 10 else None
        """

    @hook("adds", topic="penalty")
    def change_board(
        self, table: Table, turn: Turn, memory: Any, guess: Guess
    ) -> Iterable[Step] | None:
        """Called when a guess has been scored, for steps that move cards.

        They are done before the next variant is asked. This deals again after a tie:

            @hookimpl
            def change_board(self, guess):
                return [Discard([guess.cell]), Deal([guess.cell])] if guess.tie else None
        """

    @hook("alone", bears_on="nothing")
    def remember(self, table: Table, turn: Turn, memory: Any, bill: Bill) -> Any:
        """Called after the board has changed, for this variant's new `memory`.

        None keeps the old memory. Only the hooks from here on see the new one in this turn.

            initial_memory = 0

            @hookimpl
            def remember(self, turn, memory):
                return memory + 1 if turn.right else 0
        """

    @hook("builds", topic="ending", bears_on="limit")
    def ending(self, table: Table, turn: Turn, memory: Any, ending: str | None) -> str | None:
        """Called at the end of each turn, for the reason why the round is over, if it is.

        The usual reasons are `"knockout"` and `"complete"`. Yours follows "The game is over:".

            @hookimpl
            def ending(self, turn):
                return "the ace of spades" if turn.guess and turn.guess.card == "AS" else None
        """

    @hook("builds", topic="next")
    def next_player(self, table: Table, turn: Turn, memory: Any, player: str) -> str | None:
        """Called at the end of each turn, for whose turn is next.

        It is also called for a player who leaves or is out, as if they had passed.

            @hookimpl
            def next_player(self, turn):
                return turn.player if turn.guess and turn.guess.tie else None
        """

    # At any time

    @hook("adds", topic="turn", effects=True)
    def abilities(self, table: Table, turn: Turn, memory: Any) -> Iterable[Ability] | None:
        """Called between turns, for moves that players can make whoever has the turn.

        Such a move is `use Thumb by North on East`. It is settled at once with a bill of its own,
        and is not a turn. Each player can use each ability once between two turns. Bots never do.

            @hookimpl
            def abilities(self, table):
                def thumb(slowest):
                    return [Sips(slowest, 1, "the thumb")]

                master, *others = table.players
                return [Ability("Thumb", master, thumb, targets=others)]
        """

    @hook("adds", bears_on="nothing")
    def status(self, table: Table, turn: Turn, memory: Any) -> Iterable[str] | None:
        """Called after each move, for short lines that stay on every screen.

        Counters are shown without it.

            @hookimpl
            def status(self, table):
                return [f"{table.stock} cards in the stock"]
        """

    @hook("adds", bears_on="nothing")
    def sober(self, table: Table, turn: Turn, memory: Any) -> Iterable[str] | None:
        """Called when a screen is drawn, for the players whom your caps keep from drinking now.

        It only marks them on the screen. To make someone sober for the evening, use `protections`.

            @hookimpl
            def sober(self, table):
                return [player for player in table.players if table.totals[player] >= 20]

            @hookimpl
            def cap_sips(self, table):
                return [Cap(player, 0, "a rest", scores=True) for player in self.sober(table)]
        """

    # The end of a round

    @hook("adds", effects=True)
    def on_end(self, table: Table, turn: Turn, memory: Any) -> Iterable[Effect] | None:
        """Called when the round ends for any reason, before its result is settled, for effects.

        `turn.player` is whoever had the last turn.

            @hookimpl
            def on_end(self, turn):
                yield Sips(turn.player, 3, "the last word")
        """

    @hook("builds", topic="winners")
    def standings(
        self, table: Table, turn: Turn, memory: Any, standings: tuple[Standing, ...]
    ) -> Iterable[Standing] | None:
        """Called when the round ends and when a screen shows who is ahead, for the standings.

        There is a row for each player, also one who has left. The engine gives the places
        afterwards. While the round goes on, `table.ending` is None. Here the highest score wins:

            @hookimpl
            def standings(self, standings):
                return [row._replace(sort_by=-row.score) for row in standings]
        """

    @hook("builds", topic="winners")
    def winners(
        self,
        table: Table,
        turn: Turn,
        memory: Any,
        standings: tuple[Standing, ...],
        winners: tuple[str, ...],
    ) -> Iterable[str] | None:
        """Called once the places are given, for who wins. An empty list means that nobody does.

        Here a shared first place wins nothing:

            @hookimpl
            def winners(self, winners):
                return winners if len(winners) == 1 else []
        """
