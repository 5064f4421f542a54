"""Which card is named: by chance, by a stack, or by people with real cards."""

import pytest
from core.making import game, rules, variant
from samples import RING

from squares.core import (
    Card,
    CardNeededError,
    Chance,
    Choice,
    Deal,
    Decision,
    Discard,
    Game,
    IllegalMoveError,
    Reveal,
    Shuffle,
    SquaresError,
    Told,
)

DRAW = variant("draw", before_guess=lambda self: [Decision("?", [Choice("draw", draws=2)], True)])
SHUFFLE = variant("shuffle", change_board=lambda self: [Shuffle()])


def told(cards):
    return Told(map(Card, cards.split()))


def test_a_key_gives_these_cards_on_every_machine():
    chance, table = Chance("key"), game().table
    assert [chance.name(table, None) for _ in range(3)] == ["4H", "8D", "3D"]


def test_a_seed_gives_the_cards_that_the_release_gave_also_after_an_undo():
    playing = Game(rules(), seed=7)
    cards = [playing.play(playing.moves[0]).guess.card for _ in range(3)]
    playing.undo()
    cards += [playing.play(playing.moves[0]).guess.card for _ in range(2)]
    assert cards == ["JD", "AD", "QS", "6C", "2C"]


def test_games_without_a_seed_differ():
    gassen = rules()
    assert len({Game(gassen).opening for _ in range(3)}) > 1


def test_a_reshuffle_frees_the_stacked_cards_on_the_board_and_in_the_stock():
    shuffling, on_the_board, drawn = rules(DRAW, SHUFFLE), set(), set()
    for seed in range(5):
        playing = Game(shuffling, board=RING, deck="3S 4S 5S", seed=seed)
        playing.play("A2 lower")
        drawn.add(playing.play("draw").shown)
        playing.undo()
        on_the_board.add(playing.play("B1 lower").guess.card)
    assert len(on_the_board) > 1
    assert len(drawn) > 1


def test_cards_are_drawn_from_the_top_of_a_stack_and_then_by_chance():
    playing = game(DRAW, deck="3S 4S 5S")
    outcome = playing.play("draw")
    assert outcome.shown == outcome.answer.drawn == playing.table.discards == ("3S", "4S")
    assert not {"3S", "4S"} & set(playing.table.unseen)
    playing.play("B1 higher")
    first, second = playing.play("draw").answer.drawn
    assert (first, playing.table.discards) == ("5S", ("3S", "4S", "5S", second))


def test_a_cell_that_is_dealt_again_forgets_its_stacked_card():
    playing = game("removing-cards", deck="3S")
    playing.play("B1 lower")
    assert playing.table.face_up["A1"] == "3S"
    assert playing.play("B1 lower").guess.card not in ("9S", "4D", "7C")
    assert playing.play("A2 lower", dealer=told("7C 2S 4S 5S")).guess.card == "7C"


@pytest.mark.parametrize(("draws", "steps"), [(36, ()), (37, (Shuffle(),))])
def test_a_draw_shuffles_only_when_the_stock_is_short(draws, steps):
    choices = [Choice("one", draws=1), Choice("many", draws=draws - 1)]
    playing = game(variant(before_guess=lambda self: [Decision("?", choices, optional=True)]))
    playing.play("one")
    playing.play("B1 higher")
    outcome = playing.play("many")
    assert (outcome.steps, len(outcome.answer.drawn)) == (steps, draws - 1)
    assert len(playing.table.discards) == 36


def test_a_deal_may_take_the_last_card_of_the_stock_and_reshuffles_for_more():
    def again(cells):
        steps = [Discard(cells), Deal(cells)]
        deck = "7H 9S 4D KD 3C"
        short = variant(deck=lambda self: deck.split(), change_board=lambda self: steps)
        return game({"custom-board": {"picture": "U D D U"}}, short, board="7H ?? ?? KD")

    assert again(["A1"]).play("B1 lower").position.table.face_down == ("A1", "C1")
    assert Shuffle() not in again(["A1"]).play("B1 lower").steps
    outcome = again(["A1", "B1"]).play("B1 lower")
    assert outcome.steps[1:] == (Shuffle(), Deal(("A1", "B1")))
    assert (outcome.position.table.stock, outcome.position.table.discards) == (1, ())


def test_a_deal_cannot_cover_a_face_down_card():
    with pytest.raises(SquaresError, match="a Deal to C1, which is not empty"):
        game(variant(change_board=lambda self: [Deal(["C1"])])).play("B1 lower")


def test_people_name_the_opening_cards():
    playing = Game(rules(), dealer=told("2C 3C 4C 5C"))
    assert playing.opening == ("2C", "3C", "4C", "5C")
    assert playing.table.face_up == {"A1": "2C", "E1": "3C", "A5": "4C", "E5": "5C"}


def test_a_card_that_was_not_told_is_asked_for_with_what_to_do_first():
    playing = Game(rules("removing-cards"), dealer=told("7H 3C 4C 5C"))
    with pytest.raises(CardNeededError, match=r"^no card is given for A1\.$") as raised:
        playing.play("B1 lower", dealer=told("9S"))
    need, group = raised.value, ("A1", "B1")
    assert (need.cell, need.table.discards) == ("A1", ("7H", "9S"))
    assert need.steps == (Discard(group), Deal(group), Reveal(("A1",)))
    with pytest.raises(CardNeededError, match="for the top of the stock") as raised:
        game(DRAW).play("draw", dealer=told(""))
    assert (raised.value.cell, raised.value.steps) == (None, ())


def test_only_the_steps_since_the_last_card_are_still_to_do():
    with pytest.raises(CardNeededError) as raised:
        Game(rules(), deck="7H", dealer=told("7H"))
    assert (raised.value.cell, raised.value.steps) == ("E1", ())


@pytest.mark.parametrize(
    ("card", "refusal"),
    [
        ("KD", "KD is already face-up at E1."),
        ("3S", "3S is already in the discards."),
        ("9S", "9S cannot lie there."),
        ("1S", "1S is not in this deck (an ace is A, a ten 10)."),
        ("JOKER1", "JOKER1 is not in this deck (an ace is A, a ten 10)."),
    ],
)
def test_a_card_that_cannot_be_there_is_refused_with_where_it_is(card, refusal):
    playing = game(DRAW, deck="3S 4S")
    playing.play("draw")
    with pytest.raises(IllegalMoveError) as raised:
        playing.play("D1 lower", dealer=told(card))
    assert str(raised.value) == refusal


def test_a_joker_is_taken_for_the_other_only_when_it_has_been_seen():
    jokers = variant(deck=lambda self, deck: [*deck, "JOKER1", "JOKER2"])
    assert game(jokers).play("D1 lower", dealer=told("JOKER2")).guess.card == "JOKER2"
    with pytest.raises(IllegalMoveError, match="KD is already face-up"):
        game(jokers).play("D1 lower", dealer=told("KD"))


def test_a_dealer_of_ones_own_may_name_any_unseen_card_as_text():
    class Naming(str):
        def hear(self, step):
            pass

        def name(self, table, cell):
            return str(self)

    assert game().play("D1 lower", dealer=Naming("QS")).guess.card.suit == "spades"
    with pytest.raises(SquaresError, match="the dealer named KD, which is not unseen"):
        game().play("D1 lower", dealer=Naming("KD"))
