import pytest

from evening.sitting import PATH, dealt, finish, play, resumed, said
from squares.core import IllegalMoveError, RuleError, SquaresError, Variant, hookimpl, load_rules
from squares.evening import (
    MAX_PLAYERS,
    MOST_BOT_TURNS,
    ChangeRules,
    DealCards,
    Evening,
    Join,
    Leave,
    NextRound,
    Play,
    Rename,
    SeatBot,
    Stop,
    Undo,
    UndoRound,
    resume,
    rounds_of,
)
from squares.lab.bots import bot_move


def test_people_gather_and_correct_their_names_before_the_deal():
    evening = Evening(load_rules(), ["Nort"])
    for action in (Join("East"), SeatBot("east", "random"), Rename("nort", "North"), Join("West")):
        assert evening.do(action) == []
    evening.do(Rename("East", "EAST"))
    evening.do(Leave("west"))
    for refused in (Rename("North", "east"), Join("NORTH"), Play("B1 higher"), Undo()):
        with pytest.raises(SquaresError):
            evening.do(refused)
    [start] = evening.do(DealCards())
    assert (start["players"], start["bots"]) == (["North", "EAST"], {"EAST": "random"})
    for refused in (DealCards(), Rename("North", "South")):
        with pytest.raises(IllegalMoveError):
            evening.do(refused)


def test_a_table_has_a_largest_number_of_players():
    names = [f"Player {n}" for n in range(MAX_PLAYERS)]
    with pytest.raises(SquaresError, match="at most 100 players"):
        Evening(load_rules(), [*names, "North"])
    with dealt(players=names) as evening, pytest.raises(SquaresError, match="at most 100 players"):
        evening.do(Join("North"))


def test_an_evening_keeps_its_lines_wherever_it_is_told_to():
    class InMemory(list):
        def write(self, line):
            self.append(line)
            return [f"{len(self)} kept"]

    evening = Evening(load_rules(), ["North", "East"], storage=(lines := InMemory()))
    evening.do(DealCards())
    evening.do(Play("b1 h"))
    assert [line.get("move") for line in lines] == [None, "B1 higher"]
    assert evening.notices == ["1 kept", "2 kept"]


def test_a_stopped_round_has_a_winner_and_can_be_taken_back():
    evening = dealt()
    play(evening, "B1 lower", "C1 lower")
    events = evening.do(Stop())
    assert said(evening, events) == [
        "The round is stopped.",
        "East wins with the fewest sips: 0.",
        "East leads the evening.",
    ]
    assert resumed(evening).game.over
    with resume(PATH) as evening:
        assert said(evening, evening.do(Undo())) == ["Taken back: the stop."]
        assert evening.game.table.turns == 2
    assert resumed(evening).game.player == "North"


def test_rules_change_between_rounds_and_the_totals_carry_on():
    evening = dealt()
    play(evening, "B1 lower", "C1 lower")
    evening.do(Stop())
    evening.do(ChangeRules(load_rules("gas")))
    assert evening.opening()[0]["rules"]["variants"] == ["gassen"]
    assert evening.do(NextRound(), ["2H", "3H", "4H", "5H"])[0]["rules"]["name"] == "Gas"
    play(evening, "B1 lower: QS", "D1 higher: KS")
    totals = {row["player"]: row["sips"] for row in resumed(evening).standings()["evening"]}
    assert totals == {"North": 2, "East": 12}
    assert [played.rules["rules"].get("name") for played in rounds_of(PATH)] == [None, "Gas"]


class Trio(Variant):
    name, rule = "trio", "Three must play."

    @hookimpl
    def check_players(self, table):
        if len(table.players) != 3:
            raise RuleError("three must play.")


def test_rules_that_refuse_the_players_change_nothing():
    evening = dealt()
    finish(evening)
    with pytest.raises(RuleError, match="three must play"):
        evening.do(ChangeRules(load_rules({"variants": "trio"}, plugins=[Trio])))
    assert resumed(evening).rules.name == evening.rules.name == "gassen"


@pytest.mark.parametrize("action", [Undo(), UndoRound()])
def test_a_new_round_is_taken_back_until_its_first_move(action):
    evening = dealt(players=["North", "East", "South"], bots={"East": "random"})
    _, end = finish(evening)
    evening.do(NextRound())
    evening.do(bot_move(evening))
    evening.do(Join("West"))
    evening.do(Leave("North"))
    back, again = evening.do(action)
    assert (back["round"], back["players"], again) == (
        1,
        ["East", "South", "West"],
        end | {"sips": again["sips"]},
    )
    assert "Round 2 is taken back." in said(evening, [back])
    evening.do(NextRound())
    evening.do(bot_move(evening))
    play(evening, evening.game.moves[0])
    with pytest.raises(IllegalMoveError, match="before its first move"):
        evening.do(UndoRound())
    assert len(rounds_of(PATH)) == resumed(evening).game.table.round == 2


def test_bots_stop_by_themselves_and_say_so():
    rules = load_rules({"variants": [{"gassen": {"size": 9}}, "removing-cards"]})
    evening = Evening(rules, ["North", "East"], seed=1, bots={"North": "random", "East": "random"})
    evening.do(DealCards())
    while not evening.game.over:
        events = evening.do(bot_move(evening))
    assert evening.game.table.turns == MOST_BOT_TURNS
    assert f"{MOST_BOT_TURNS:,} turns" in said(evening, events)[0]


def test_a_seeded_bot_gets_other_chance_for_each_move_and_the_same_after_an_undo():
    with dealt() as evening:
        draws = []
        for _ in range(3):
            draws.append(evening.bot_chance().random())
            play(evening, evening.game.moves[0])
        evening.do(Undo())
        assert len(set(draws)) == 3
        assert evening.bot_chance().random() == draws[2]


def test_who_joins_after_the_last_card_does_not_win():
    with dealt() as evening:
        _, end = finish(evening)
        evening.do(Join("West"))
        evening.do(Leave(end["winners"][0]))
        assert evening.standings()["winners"] == end["winners"]


def test_who_came_or_went_in_a_round_that_is_taken_back_is_in_the_history():
    with dealt() as evening:
        for action in (Stop(), NextRound(), Join("West"), Leave("East"), UndoRound(), Undo()):
            evening.do(action)
    told = [(event["event"], event["player"]) for event in rounds_of(PATH)[0].events]
    assert told == [("join", "West"), ("leave", "East")]


def test_a_card_too_many_changes_nothing():
    plain, refused = dealt(deck=()), dealt(deck=(), path="other.jsonl")
    with plain, refused:
        with pytest.raises(SquaresError, match="turns fewer cards"):
            refused.do(Play("B1 lower"), refused.game.table.unseen[:2])
        assert finish(refused) == finish(plain)
