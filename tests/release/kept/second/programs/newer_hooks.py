"""A variant with the hooks, arguments and values that the second release added."""

from typing import Annotated

from squares.core import (
    Bill, Cap, CardNeededError, Choice, Decision, Fired, Game, Joined, Options, Order, Sips, Told, Variant,
    hookimpl, load_rules, match_name, name_key, result_of,
)

asked = {}


def note(hook, arguments):
    asked.setdefault(hook, " ".join(name for name in arguments if name != "self"))


def has(value, names):
    for name in names.split():
        getattr(value, name)


class Guests(Options):
    names: Annotated[list[str], Joined] = []


class Newer(Variant):
    name, rule, topic = "newer", "It has the newer hooks.", "winners"
    order = Order(before=("pole",), after=("gas",))
    options: Guests

    @hookimpl
    def deck(self, deck, round):
        note("deck", locals())

    @hookimpl
    def fewest_players(self, fewest, round):
        note("fewest_players", locals())

    @hookimpl
    def counted_neighbours(self, table, turn, memory, cell, neighbours):
        note("counted_neighbours", locals())

    @hookimpl
    def after_guess(self, turn):
        choices = [Choice("take", sips=[Sips("East", 1, "a share")], steps=())]
        yield Decision("Take?", choices, player="East", name="share", shows_penalty=True)

    @hookimpl
    def cap_sips(self, owed):
        yield Cap("North", 1, "a cap", scores=True)

    @hookimpl
    def follow_sips(self, table, turn, memory, bill):
        note("follow_sips", locals())

    @hookimpl
    def extra_score(self, table, turn, memory, bill):
        note("extra_score", locals())
        yield Sips("East", -3, "a bonus")

    @hookimpl
    def says(self, table, turn, memory, bill):
        note("says", locals())
        yield "Said."

    @hookimpl
    def on_turn(self, table, turn, memory):
        note("on_turn", locals())
        yield Fired("A rule")

    @hookimpl
    def remember(self, table, turn, bill):
        note("remember", locals())
        assert isinstance(bill, Bill) and table.at_guess.face_up["B1"] == "9S"
        assert turn.answer("newer", "share").player == "East"

    @hookimpl
    def standings(self, table, turn, memory, standings):
        note("standings", locals())
        return [row._replace(sort_by=-row.score, team=None, competing=True) for row in standings]

    @hookimpl
    def winners(self, table, turn, memory, standings, winners):
        note("winners", locals())


rules = load_rules({"variants": ["pole", "newer"]}, plugins=[Newer])
assert [each.name for each in rules.variants][-2:] == ["newer", "pole"]
game = Game(rules, ["North", "East"], deck="7H 9S", round=2, totals={"East": 4})
game.play("B1 lower")
assert game.player == "East" and game.position.at_stake.sips == {"North": 2}
outcome = game.play("take")
assert outcome.sips == {"North": 1, "East": 1} and dict(game.table.scores) == {"North": 2, "East": 2}
assert list(outcome.says) == ["Said."] and [tuple(each) for each in outcome.applied] == [("newer", "A rule")]
assert outcome.scored["East"] == -3
has(outcome.bill.scored[0], "player amount reason variant")
has(outcome.bill, "sips counted charges scored")
has(game.table, "scores round at_guess")
has(game.table.setup, "fewest_players variants")
try:
    game.play("C1 lower", dealer=Told([]))
    raise AssertionError("No card was asked for.")
except CardNeededError as need:
    assert need.cell == "C1" and need.table.turns == 1
game.end("stopped")
assert list(game.result.winners) == list(result_of(rules, game.table).winners) == ["North", "East"]
has(game.result.standings[0], "player place sips score sort_by team competing")
assert match_name("north", game.totals) == "North" and name_key("NORTH") == name_key("North")
