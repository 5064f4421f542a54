"""The direction of play, mates, changes to what people owe, and moves between turns."""

import pytest
from core.making import game, variant

from squares.core import (
    Ability,
    AddTo,
    AmbiguousMoveError,
    Cap,
    Choice,
    Counter,
    Decision,
    Fired,
    IllegalMoveError,
    Mate,
    MoveError,
    NotYourMoveError,
    Out,
    Owes,
    Penalty,
    Reveal,
    Reverse,
    Say,
    Sips,
    Skip,
    VariantError,
)
from squares.core.plugins import Catalogue

FOUR = ("North", "East", "South", "West")


def doing(*effects, name="mine"):
    """A variant that has these effects in the first turn."""
    return variant(name, on_turn=lambda self, table: [] if table.turns else list(effects))


@pytest.mark.parametrize(
    ("first", "second", "following"),
    [
        ([Reverse()], [], "West"),
        ([Reverse()], [Reverse()], "East"),
        ([Skip()], [], "South"),
        ([Skip()], [Skip()], "West"),
        ([Skip(), Out("West")], [Reverse()], "East"),
        ([Out("West")], [Reverse()], "South"),
    ],
)
def test_all_variants_share_one_direction(first, second, following):
    playing = game(doing(*first), doing(*second, name="other"), players=FOUR)
    playing.play("B1 lower")
    assert playing.player == following


def test_a_skip_lasts_one_turn_and_a_reverse_the_round():
    playing = game(doing(Reverse(), Skip()), players=FOUR)
    playing.play("B1 lower")
    assert (playing.player, playing.table.direction) == ("South", -1)
    playing.play(playing.moves[0])
    assert playing.player == "East"
    playing.leave("East")
    assert playing.player == "North"
    assert game(previous=playing.table).table.direction == 1


def test_a_skip_does_nothing_while_the_turn_stays_with_its_player():
    playing = game("keep-guessing", doing(Skip()), players=FOUR)
    playing.play("B1 lower")
    assert playing.player == "North"


def test_the_mates_of_a_mate_are_mates():
    pairs = [Mate("West", "East"), Mate("North", "North"), Mate("South", "East")]
    playing = game(doing(*pairs), players=FOUR)
    playing.play("B1 lower")
    assert playing.table.mates == (("East", "South", "West"),)
    playing.leave("South")
    assert (playing.table.mates_of("West"), playing.table.mates_of("North")) == (("East",), ())


HALVES = variant(
    "halves",
    counters=lambda self: [Counter("bills")],
    adjust_sips=lambda self, owed: [
        *(Sips(player, 1, "on top") for player in owed),
        *(Owes(player, amount // 2, "half") for player, amount in owed.items()),
        AddTo("bills", 1),
        Say("Halved."),
    ],
)


def test_what_is_owed_changes_on_every_bill_before_caps_and_sobriety():
    capped = variant("capped", cap_sips=lambda self: [Cap("North", 4, "a cap")])
    playing = game("gas", capped, HALVES, sober=["East"])
    outcome = playing.play("B1 lower")
    lines = [(line.amount, line.reason) for line in outcome.bill.charges]
    assert lines == [(9, "the value of the card"), (1, "on top"), (-5, "half"), (-1, "a cap")]
    assert outcome.says == ("Halved.",)
    assert playing.book("East", 6).spared == {"East": 4}
    assert (playing.booked.says, playing.table.counter("bills")) == (("Halved.",), 2)


def test_sips_that_follow_are_changed_too_and_the_effects_count_once():
    follower = variant("follower", follow_sips=lambda self: [Sips("East", 6, "company")])
    playing = game(follower, HALVES)
    assert playing.play("B1 lower").sips == {"North": 2, "East": 4}
    assert playing.table.counter("bills") == 1


def test_a_change_to_a_bill_sees_the_counters_of_this_turn_and_the_totals_before_it():
    seen = []
    mine = variant(
        counters=lambda self: [Counter("pot")],
        on_turn=lambda self: [AddTo("pot", 3)],
        adjust_sips=lambda self, table: seen.append((table.counter("pot"), table.totals["North"])),
    )
    game(mine).play("B1 lower")
    assert seen == [(3, 0)]


def test_a_list_of_penalties_gives_a_line_for_each_step():
    mine = variant(
        base_penalty=lambda self: [Penalty(5, "five")],
        adjust_penalty=lambda self: [
            Penalty(10, "double"),
            Penalty(10, "same"),
            Penalty(0, "free"),
        ],
    )
    lines = [(line.amount, line.reason) for line in game(mine).play("B1 lower").bill.charges]
    assert lines == [(2, "a group of 2 cards"), (3, "five"), (5, "double"), (-10, "free")]


def thumb(target):
    return [Sips(target, 1, "the thumb"), AddTo("uses", 1), Fired("Thumb", "It fell.", "")]


THUMB = variant(
    "thumb",
    counters=lambda self: [Counter("uses", each=True)],
    abilities=lambda self: [Ability("Thumb", "South", thumb, ["North", "East"])],
)


def test_an_ability_is_settled_at_once_and_is_no_turn():
    playing = game(THUMB, players=FOUR)
    [ability] = playing.position.abilities
    assert ability.moves == ("use Thumb by South on North", "use Thumb by South on East")
    assert set(ability.moves).isdisjoint(playing.moves)
    outcome = playing.play("Use thumb on east")
    assert (outcome.move, outcome.player, outcome.sips) == (ability.moves[1], "South", {"East": 1})
    assert (outcome.announced, outcome.spoken) == (("It fell.",), ())
    table = playing.table
    assert (playing.player, table.turns, table.counter("uses", "South")) == ("North", 0, 1)
    assert playing.undo() == [ability.moves[1]]
    assert (playing.totals["East"], len(playing.position.abilities)) == (0, 1)


def test_an_ability_is_used_once_between_two_turns_whoever_comes_or_goes():
    playing = game(THUMB, players=FOUR)
    playing.play("use Thumb by South on East")
    playing.leave("North")
    playing.join("North")
    with pytest.raises(IllegalMoveError, match="not allowed now"):
        playing.play("use Thumb by South on North")
    playing.play("B1 lower")
    assert playing.play("use Thumb by South on North").sips == {"North": 1}


def test_no_ability_is_open_during_a_turn_or_after_the_end():
    playing = game(THUMB, "stake", players=FOUR)
    with pytest.raises(AmbiguousMoveError):
        playing.play("use Thumb")
    playing.play("stake 1")
    with pytest.raises(IllegalMoveError, match="Wait until this turn is over"):
        playing.play("use Thumb by South on East")
    playing.end("stopped")
    assert playing.position.abilities == ()


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("use", 'Say it in full, as in "use Thumb by South on North".'),
        ("use Thumb by South on South", "South can use Thumb on North or East."),
        (
            "use Thumb by West on East",
            'South can use Thumb. Type it as in "use Thumb by South on North".',
        ),
    ],
)
def test_a_use_that_is_refused_says_what_would_work(typed, advice):
    with pytest.raises(MoveError) as refused:
        game(THUMB, players=FOUR).play(typed)
    assert str(refused.value).endswith(advice)


def test_an_ability_uses_up_no_chance():
    used, unused = (game(THUMB, players=FOUR, board=None) for _ in range(2))
    used.play("use Thumb by South on East")
    assert used.play("B1 lower").shown == unused.play("B1 lower").shown


@pytest.mark.parametrize(
    ("use", "fault"),
    [(lambda _: 1 / 0, "raised ZeroDivisionError"), (lambda _: [Skip()], "returned Skip")],
)
def test_a_fault_in_an_ability_names_its_variant(use, fault):
    playing = game(variant(abilities=lambda self: [Ability("It", "East", use)]))
    with pytest.raises(VariantError, match=f'"mine".*abilities {fault}'):
        playing.play("use It by East")


@pytest.mark.parametrize(("move", "mover"), [("B1 lower", "north"), ("use thumb on east", "South")])
def test_a_move_by_the_wrong_person_is_refused(move, mover):
    playing = game(THUMB, players=FOUR)
    with pytest.raises(NotYourMoveError):
        playing.play(move, by="West")
    assert playing.play(move, by=mover).player == mover.title()


def test_a_guess_at_a_cell_that_a_choice_will_reveal_is_played():
    peek = Decision("Peek?", [Choice("peek", steps=[Reveal(["B1", "A2"])])], optional=True)
    playing = game(variant(before_guess=lambda self, table: [] if table.turns else [peek]))
    playing.play("peek")
    playing.play("B1 lower")
    assert {"B1", "A2"} <= playing.table.face_up.keys()


def test_an_amount_is_typed_as_a_number_and_an_error_gives_the_range():
    bets = [Choice(f"bet {n}", amount=n) for n in range(1, 101)]
    playing = game(variant(before_guess=lambda self: [Decision("How many?", bets)]))
    with pytest.raises(MoveError, match=r"How many\? Type a number from 1 to 100\.$"):
        playing.play("500")
    with pytest.raises(MoveError, match=r"bet 1, bet 2, bet 3 or one of 97 more\.$"):
        playing.play("bet")
    assert playing.play("7").move == "bet 7"


def test_asking_for_the_answer_of_a_variant_that_does_not_exist_is_an_error():
    def asking(name):
        return game(variant(says=lambda self, turn: [str(turn.answer(name))]))

    assert asking("stake").play("B1 lower").says == ("None",)
    with pytest.raises(VariantError, match='Did you mean "double-or-nothing"'):
        asking("double_or_nothing").play("B1 lower")


@pytest.mark.parametrize("line", ["import helpers", "from . import helpers"])
def test_a_plugin_file_that_imports_its_neighbour_gets_a_hint(tmp_path, line):
    (tmp_path / "helpers.py").write_text("")
    (tmp_path / "mine.py").write_text(line)
    with pytest.raises(VariantError, match="cannot import the files beside it"):
        Catalogue([tmp_path / "mine.py"])
