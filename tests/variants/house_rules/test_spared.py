"""Being spared changes nothing but the drinking."""

from random import Random

import pytest
from variants.house_rules.random_rules import RandomRules
from variants.house_rules.tables import PLAYERS, game_of

from squares.core import Game, Protection, load_rules

PROTECTIONS = [Protection(sober=True), Protection(limit=1)]


@pytest.mark.parametrize("protection", PROTECTIONS)
@pytest.mark.parametrize(
    ("then", "scores"),
    [
        ("who: loser, score: 5", {"North": 7, "East": 1, "South": 0}),
        ("who: leader, score: 5", {"North": 2, "East": 1, "South": 5}),
        ("score: place", {"North": 5, "East": 3, "South": 1}),
    ],
)
def test_leader_loser_and_place_count_what_was_spared(protection, then, scores):
    game = game_of(f"at: end, then: {{{then}}}", protections={"North": protection})
    game.play("B1 lower")
    game.book("East", 1)
    game.end("stopped")
    assert game.table.scores == scores


def test_total_is_what_was_drunk():
    game = game_of("at: end, then: {score: total}", protections={"North": Protection(sober=True)})
    game.play("B1 lower")
    game.end("stopped")
    assert game.table.scores["North"] == 2


@pytest.mark.parametrize("seed", range(30))
def test_protecting_a_player_changes_no_score_turn_or_winner_under_random_rules(seed):
    chance = Random(seed)
    options = RandomRules(chance, without=["total"]).options()
    rules = load_rules({"variants": [{"house-rules": options}, {"limits": {"max_turns": 15}}]})
    protections = {chance.choice(PLAYERS): chance.choice(PROTECTIONS)}
    plain = Game(rules, PLAYERS, seed=seed)
    spared = Game(rules, PLAYERS, seed=seed, protections=protections)
    while not plain.over:
        move = chance.choice([*plain.moves[-6:], *abilities(plain)])
        plain.play(move)
        spared.play(move)
        assert (spared.table.scores, spared.player) == (plain.table.scores, plain.player)
    assert spared.table.result.winners == plain.table.result.winners


def abilities(game):
    return [move for ability in game.position.abilities for move in ability.moves]
