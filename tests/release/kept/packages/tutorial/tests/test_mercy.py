from squares.lab.conformance import check_variant


def test_the_option_sets_the_price(squares_game):
    game = squares_game({"variants": ["gas", {"mercy": {"sips": 3}}]}, stock="7H QS")
    game.play("B1 lower")
    assert game.play("plead").sips == {"North": 3}


def test_random_games_find_no_fault():
    assert check_variant("mercy").moves > 0
