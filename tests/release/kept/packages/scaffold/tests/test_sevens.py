from squares.lab.conformance import check_variant

BOARD = """
    4H  (7S) ??  ??  KD
    ??  .    .   .   ??
    ??  .    .   .   ??
    ??  .    .   .   ??
    2C  ??   ??  ??  AS
"""


def test_a_seven_costs_the_others_after_a_miss_too(squares_game):
    game = squares_game({"variants": [{"sevens": {"sips": 5}}]}, BOARD)
    assert game.play("B1 lower").sips == {"North": 2, "East": 5}


def test_random_games_find_no_fault():
    assert check_variant("sevens").moves > 0
