from squares.lab.conformance import check_variant


def test_it_conforms():
    assert check_variant("vierkanten").moves > 0
