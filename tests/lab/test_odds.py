import pytest
from samples import EXAMPLES

from squares.core import (
    Card,
    Choice,
    Decision,
    Game,
    Penalty,
    Sips,
    SquaresError,
    Told,
    Variant,
    Verdict,
    hookimpl,
    imagine,
    load_rules,
)
from squares.lab.odds import Hint, Odds, hints, odds
from squares.lab.odds_tables import cards_named, spot, spots

PLAYERS = ["North", "East"]
PICTURE = "7H ?? 2C\n?? . ??\nKD ?? AS"


def small(*variants, plugins=()):
    rules = load_rules({"variants": [{"gassen": {"size": 3}}, *variants]}, plugins=plugins)
    return Game(rules, board=PICTURE, seed=1)


def by_move(game):
    return {each.move: each for each in odds(game.position)}


def test_odds_count_the_unseen_cards_and_the_group():
    assert by_move(small())["C2 inside"] == Odds("C2 inside", 42 / 48, 6 * 3 / 48)


def test_fewest_sips_come_first_and_then_the_best_chance():
    found = odds(small("gas").position)
    assert [each.expected_sips for each in found] == sorted(each.expected_sips for each in found)
    assert [each.chance for each in found] != sorted((e.chance for e in found), reverse=True)
    free = odds(small({"limits": {"max_sips_per_turn": 0}}).position)
    assert [each.chance for each in free] == sorted((e.chance for e in free), reverse=True)


@pytest.mark.parametrize("variants", [[], ["gas", "pole"], [{"limits": {"max_sips_per_turn": 2}}]])
def test_odds_are_what_playing_every_card_gives(variants):
    game = Game(load_rules({"variants": ["squares", *variants]}), seed=3)
    for _ in range(9):
        game.play(game.moves[-1])
    found = odds(game.position)
    assert sorted(each.move for each in found) == sorted(game.moves)
    for move, chance, sips in found:
        played = [imagine(game.position, move, Told([card])) for card in game.table.unseen]
        assert chance == sum(each.guess.correct for each in played) / len(played)
        assert sips == sum(each.sips.get(game.player, 0) for each in played) / len(played)


def test_odds_know_nothing_of_a_stacked_deck_and_use_up_no_chance():
    rules = load_rules({"variants": [{"gassen": {"size": 3}}]})
    stacked = Game(rules, deck="7H 8H 2C 9H 10H KD JH AS")
    asked, left_alone = small(), small()
    assert odds(stacked.position) == odds(asked.position)
    assert asked.play("B1 inside").guess == left_alone.play("B1 inside").guess


def test_a_judge_that_reads_the_table_is_asked_afresh():
    class LuckyStart(Variant):
        name, rule = "lucky-start", "The first guess is right."

        @hookimpl
        def judge(self, table):
            return Verdict(True) if table.turns == 0 else None

    game = small("lucky-start", plugins=[LuckyStart])
    assert by_move(game)["C2 outside"].chance == 1
    game.play("B1 inside")
    assert by_move(game)["C2 outside"].chance == 0


def test_choices_have_no_odds():
    class Sorry(Variant):
        name, rule = "sorry", "You may pass, and after a miss you say sorry."

        @hookimpl
        def before_guess(self):
            return [Decision("Pass?", [Choice("pass", ends_turn=True)], optional=True)]

        @hookimpl
        def after_guess(self, guess):
            return [] if guess.correct else [Decision("Well?", [Choice("sorry")])]

    game = small("sorry", plugins=[Sorry])
    assert odds(game.position)[0] == Odds("C2 inside", 42 / 48, 6 * 3 / 48)
    assert "pass" not in by_move(game)
    game.play("C2 outside")
    assert odds(game.position) == []


def test_giving_sips_away_leaves_the_odds_as_they_were():
    giving = small("give-sips", plugins=[EXAMPLES["give-sips"]])
    assert odds(giving.position) == odds(small().position)


def test_the_mover_gambles_only_where_it_pays():
    class Gamble(Variant):
        name, rule = "gamble", "After a miss you may draw: a heart triples it, all else is free."

        @hookimpl
        def after_guess(self, guess):
            choices = [Choice("accept"), Choice("gamble", draws=1)]
            return [] if guess.correct else [Decision("Gamble?", choices)]

        @hookimpl
        def adjust_penalty(self, turn, penalty):
            if drawn := turn.answer(self.name).drawn:
                times = 3 if turn.guess.cell == "C2" else 30
                return Penalty(penalty.amount * times * (drawn[0].suit == "hearts"), "the gamble")
            return None

    found = by_move(small("gamble", plugins=[Gamble]))
    # Two of the six misses are hearts, and leave 11 hearts of 47. The others leave 12.
    assert found["C2 inside"].expected_sips == pytest.approx((2 * 11 + 4 * 12) / 47 * 9 / 48)
    assert found["B1 outside"] == by_move(small())["B1 outside"]


def test_another_player_chooses_for_themselves():
    class Revenge(Variant):
        name, rule = "revenge", "After a guess, the next player gives anyone three sips."

        @hookimpl
        def after_guess(self, table, guess):
            gifts = [Choice(f"give {p}", sips=[Sips(p, 3, "a gift")]) for p in table.players]
            return [Decision("Who?", gifts, player=table.after(guess.player))]

    rules = load_rules({"variants": [{"gassen": {"size": 3}}, "revenge"]}, plugins=[Revenge])
    game = Game(rules, ["North", "East", "South"], board=PICTURE)
    assert by_move(game)["C2 inside"].expected_sips == pytest.approx(6 * 3 / 48 + 3 / 2)


@pytest.mark.parametrize("endless", [False, True])
def test_where_the_sips_are_too_much_work_the_list_goes_by_chance(monkeypatch, endless):
    class Lottery(Variant):
        name, rule = "lottery", "After a right guess you draw cards, or say yes without end."

        @hookimpl
        def after_guess(self, turn):
            choice, name = (
                Choice("yes", draws=0 if endless else 4),
                str(len(turn.answers) * endless),
            )
            return [Decision("Ready?", [choice], name=name)] if turn.right else []

    monkeypatch.setattr("squares.lab.odds.SECONDS", 0.1)
    found = odds(small("lottery", plugins=[Lottery]).position)
    assert found[0] == Odds("C2 inside", 42 / 48, None)
    assert [each.chance for each in found] == sorted((e.chance for e in found), reverse=True)


def test_the_table_for_one_neighbour_is_that_of_the_rules():
    found = spots(load_rules(), PLAYERS, 1)
    assert [each.chances["higher"] for each in found] == [4 * (14 - v) / 51 for v in range(2, 15)]
    assert {each.tie for each in found} == {3 / 51}


@pytest.mark.parametrize(
    ("cards", "inside", "outside"),
    [("2C AD", 88, 0), ("3C KD", 72, 16), ("JD 5S", 40, 48), ("4C 8C", 24, 64), ("7C 8D", 0, 88)],
)
def test_the_table_for_two_neighbours_is_that_of_the_rules(cards, inside, outside):
    beside = [Card(card) for card in cards.split()]
    plain = spot(load_rules(), PLAYERS, beside)
    assert plain.chances == {"inside": inside / 100, "outside": outside / 100}
    pole = spot(load_rules({"variants": ["pole"]}), PLAYERS, beside)
    assert pole.chances == {"inside": (inside + 12) / 100, "outside": (outside + 12) / 100}


def test_the_tables_follow_other_values_and_get_past_a_decision():
    class AceLow(Variant):
        name, rule = "ace-low", "The ace is low, and you knock before you guess."

        @hookimpl
        def card_value(self, card):
            return 1 if card.rank == "A" else None

        @hookimpl
        def before_guess(self):
            return [Decision("Ready?", [Choice("pass", ends_turn=True), Choice("knock")])]

    lowest = spots(load_rules({"variants": ["ace-low"]}, plugins=[AceLow]), PLAYERS, 1)[0]
    assert (lowest.cards, lowest.chances) == (("AC",), {"higher": 48 / 51, "lower": 0})


@pytest.mark.parametrize(
    ("typed", "cards"), [("5 j", "5C JD"), ("7 7", "7C 7D"), ("ace AC 10", "AD AC 10H")]
)
def test_a_bare_rank_is_a_card_of_another_suit(typed, cards):
    assert cards_named(typed.split(), load_rules().setup.deck) == cards.split()


def test_a_rank_must_be_in_the_deck():
    with pytest.raises(SquaresError, match="no card of rank 2"):
        cards_named(["2"], [Card("7C")])
    with pytest.raises(SquaresError, match="no other card of rank 7"):
        cards_named(["7", "7"], [Card("7C")])


@pytest.mark.parametrize("argument", ["memory", "turn", "cell"])
def test_odds_are_not_kept_when_a_judge_reads_the_game(argument):
    """The same question next to the same values, at first with a free guess and then without."""
    judges = {
        "memory": lambda self, memory: None if memory else Verdict(True),
        "turn": lambda self, turn: Verdict(True) if turn.player == "North" else None,
        "cell": lambda self, cell: Verdict(True) if cell == "B1" else None,
    }

    class Lucky(Variant):
        name, rule = "lucky", "Some guesses are free."
        judge = hookimpl(judges[argument])

        @hookimpl
        def remember(self):
            return True

    rules = load_rules({"variants": [{"gassen": {"size": 3}}, "lucky"]}, plugins=[Lucky])
    game = Game(rules, board="7H ?? 8C\n?? . ??\n7D ?? 8S", seed=1)
    assert by_move(game)["B1 inside"].chance == 1
    game.play("A2 outside")
    assert by_move(game)["B3 inside"].chance == 0


def test_the_tables_count_jokers_among_the_cards_and_not_among_the_neighbours():
    class Jokers(Variant):
        name, rule = "jokers", "Two jokers, which are always wrong."

        @hookimpl
        def deck(self, deck):
            return [*deck, Card("JOKER1"), Card("JOKER2")]

        @hookimpl
        def judge(self, card):
            return Verdict(False) if card.rank == "JOKER" else None

    rules = load_rules({"variants": ["squares", "jokers"]}, plugins=[Jokers])
    assert [each.chances["higher"] * 53 for each in spots(rules, PLAYERS, 1)] == pytest.approx(
        range(48, -1, -4)
    )
    assert spots(rules, PLAYERS, 3)[0].chances["spades"] == 13 / 51


@pytest.mark.parametrize("limit", [{"sober": ["North"]}, {"max_sips_per_player": 0}])
def test_whoever_drinks_nothing_is_told_what_they_stand_to_score(limit):
    drinker = odds(small("gas").position)
    spared = hints(small("gas", {"limits": limit}).position)
    assert spared == [Hint(move, chance, 0, sips) for move, chance, sips in drinker]


@pytest.mark.parametrize("limit", [{"sober": ["East"]}, {"max_sips_per_turn": 0}])
def test_a_player_who_is_not_spared_gets_the_plain_odds(limit):
    position = small({"limits": limit}).position
    assert hints(position) == [Hint(*each, None) for each in odds(position)]


def test_while_a_stake_is_open_the_hints_have_each_guess_and_its_chance():
    plain = {each.move: each.chance for each in odds(small().position)}
    game = small("stake")
    found = hints(game.position)
    assert found == sorted(found, key=lambda each: -each.chance)
    assert {each.move: each[1:] for each in found} == {m: (p, None, None) for m, p in plain.items()}
    assert odds(game.position) == []
    game.play("stake 2")
    game.play("C2 inside", dealer=Told([Card("9C")]))
    assert hints(game.position) == []


def test_a_chance_that_depends_on_the_answer_is_left_out():
    class Charm(Variant):
        name, rule = "charm", "With the charm, any guess at B1 is right."

        @hookimpl
        def before_guess(self):
            return [Decision("Charm?", [Choice("charm"), Choice("none")])]

        @hookimpl
        def judge(self, turn, cell):
            return Verdict(True) if (turn.answers[0].choice, cell) == ("charm", "B1") else None

    found = hints(small("charm", plugins=[Charm]).position)
    assert {each.move for each in found} == {m for m in by_move(small()) if "B1" not in m}


def test_the_odds_stop_at_a_personal_limit():
    game = small()
    game.set_limit("North", 1)
    assert by_move(game)["C2 inside"].expected_sips == 6 / 48
