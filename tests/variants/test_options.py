import pytest

from squares.core import FileError, Game, load_rules


@pytest.mark.parametrize(
    "variant",
    [
        {"limits": {"max_sips_per_player": {"Nort": 5, "east": 5}}},
        {"limits": {"sober": ["Nort", "east"]}},
        {"teams": {"Red": ["Nort"], "Blue": ["east"]}},
    ],
)
def test_a_name_that_is_not_at_the_table_is_a_notice_until_they_come(variant):
    game = Game(load_rules({"variants": [variant]}))
    [notice] = game.notices
    assert notice.startswith('"Nort" is named in ')
    assert notice.endswith('but is not at the table. Did you mean "North"?')
    game.join("nort")
    assert game.notices == []


@pytest.mark.parametrize(
    ("others", "most", "status"),
    [
        ([], 200, ()),
        ([], 13, ()),
        ([], 10, ("Turn 1 of 10",)),
        (["removing-cards"], 200, ("Turn 1 of 200",)),
    ],
)
def test_the_turn_is_counted_aloud_only_where_the_limit_may_end_the_game(others, most, status):
    rules = load_rules({"variants": [*others, {"limits": {"max_turns": most}}]})
    assert Game(rules).position.status == status


def test_someone_with_a_limit_may_leave():
    rules = load_rules({"variants": [{"limits": {"max_sips_per_player": {"South": 5}}}]})
    game = Game(rules, ["North", "East", "South"])
    game.leave("South")
    assert game.table.players == ("North", "East")


@pytest.mark.parametrize(("size", "discards"), [(13, ("7H", "4S")), (14, ())])
def test_a_short_stock_is_shuffled_with_the_group_that_was_just_removed(size, discards):
    game = Game(
        load_rules({"variants": [{"gassen": {"size": size}}, "removing-cards"]}), deck="7H 4S"
    )
    game.play("B1 higher")
    assert game.table.discards == discards
    assert len(game.table.face_up) == 4


def board(picture, *more):
    return load_rules({"variants": [{"custom-board": {"picture": picture}}, *more]}).setup.board


@pytest.mark.parametrize("picture", ["U D .\n. D U\n", "ud.\n.du", "\n U  D  .\n\n .  D  U"])
def test_a_custom_board_is_as_its_picture_shows(picture):
    assert (board(picture).cells, board(picture).face_up) == (
        ("A1", "B1", "B2", "C2"),
        ("A1", "C2"),
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["U D . D\n. . . D"], "D1 and D2 can never be reached"),
        (["U .\n. D"], "B2 can never be reached"),
        (["D D\nD D"], "needs a U"),
        (["U U\nU U"], "no face-down card"),
        (["U D\nD"], "row 2 of the picture has 1 places"),
        (["U D\nD X"], '"X" at B2'),
        (["U D . D"], "D1 can never be reached"),
        (["UDDDDDDD\n" * 7], "56 cells"),
        (["U D\nD D", "squares"], 'cannot be played with "gassen".*which "squares" brings'),
    ],
)
def test_an_impossible_custom_board_is_refused(arguments, cause):
    with pytest.raises(FileError, match=cause):
        board(*arguments)
