from squares.variants.basic import HIGHER_LOWER, SUIT


def test_a_question_with_one_more_guess_is_still_that_question():
    wider = HIGHER_LOWER.with_guess("same", "gelijk").with_guess("same")
    assert wider.guesses == ("higher", "lower", "same")
    assert wider.spellings == {**HIGHER_LOWER.spellings, "gelijk": "same"}
    assert (wider.is_a(HIGHER_LOWER), wider.is_a(SUIT)) == (True, False)
