from pathlib import Path

CORNERS = ["7h", "K♦", "2 clubs", "AS"]


def test_the_referee_asks_for_each_card_and_refuses_one_that_was_seen(events):
    lines = [*CORNERS, "B1 higher", "7H", "what", "9s", "C1 lower 9S", "C1 lower 10 hearts"]
    played = events("play", "--real-cards", lines=lines)
    assert [e["cell"] for e in played if e["event"] == "card"] == [
        "A1",
        "E1",
        "A5",
        "E5",
        "B1",
        "B1",
    ]
    first, second, third = (e["message"] for e in played if e["event"] == "error")
    assert (first, third) == ("7H is already face-up at A1.", "9S is already face-up at B1.")
    assert "is not a card" in second
    turns = [(e["card"], e["sips"]) for e in played if e["event"] == "turn"]
    assert turns == [("9S", {}), ("10H", {"East": 3})]


def test_a_move_counts_once_its_last_card_is_typed(events):
    Path("r.yaml").write_text("variants: removing-cards")
    flags = ["--rules", "r.yaml", "--real-cards", "--save", "g.jsonl"]
    played = events("play", *flags, lines=[*CORNERS, "B1 lower 9S", "7H", "quit"])
    assert "Put the cards at A1 B1 on the discards." in played[5]["lines"]
    assert played[6]["message"] == "7H is already in the discards."
    assert played[7].items() >= {"event": "card", "cell": "A1", "told": [], "lines": []}.items()
    assert played[-1]["sips"] == {"North": 0, "East": 0}
    again = events("resume", "g.jsonl", lines=["undo", "8S", "3D"])
    assert again[2]["lines"] == [
        "Put back face-up 7H at A1.",
        "Shuffle 9S in with the stock and the face-down cards.",
    ]
    assert (again[-2]["card"], again[-2]["board"]["A1"]) == ("8S", "3D")


def test_undo_corrects_a_card_of_the_opening_and_of_a_move(events):
    lines = ["8h", "undo", *CORNERS, "undo", "AD", "B1 higher 9S", "undo", "B1 higher 9C"]
    played = events("play", "--real-cards", "--save", "g.jsonl", lines=lines)
    board = played[-2]["board"]
    assert (board["A1"], board["E5"], board["B1"]) == ("7H", "AD", "9C")
    assert events("resume", "g.jsonl")[0]["board"] == board


def test_undo_at_a_bots_card_goes_back_to_the_person(events):
    played = events(
        "play", "--real-cards", "--bot", "East=random", lines=[*CORNERS, "b1 h 9s", "undo"]
    )
    assert [e["event"] for e in played[5:]] == ["turn", "note", "card", "undo", "end"]
    assert (played[-2]["undone"], played[-2]["next"]) == (["B1 higher"], "North")


def test_it_says_what_to_lay_and_when_to_reshuffle(squares):
    Path("r.yaml").write_text("variants: [gassen: {size: 14}, removing-cards]")
    lines = "\n".join([*CORNERS, "B1 lower 9S", "7H"])
    flags = ["--rules", "r.yaml", "--real-cards", "--players", "North,East"]
    shown = squares("play", *flags, stdin=lines).stdout
    assert "A1  B1  C1" in shown
    assert (
        shown.index("North guessed wrong.")
        < shown.index("North drinks 2")
        < shown.index("Reshuffle:")
        < shown.index("As was said: North drinks 2")
    )


def test_a_game_that_was_left_during_the_deal_goes_on_with_the_next_card(events, squares):
    assert events("play", "--real-cards", "--save", "g.jsonl", lines=["7H"])[-1]["reason"] == "quit"
    assert "no round was dealt" in squares("replay", "g.jsonl", status=2).stderr
    asked, *_, start, _ = events("resume", "g.jsonl", lines=CORNERS[1:])
    assert (asked["cell"], start["board"]["A1"]) == ("E1", "7H")


def test_leaving_during_the_deal_says_how_to_go_on(squares):
    done = squares("play", "--real-cards", "--players", "North,East", stdin="7H\n")
    assert "To go on later: squares resume" in done.stdout + done.stderr


def test_a_dutch_table_types_its_cards_and_sees_them_as_on_the_board(squares):
    lines = ["harten 7", "schoppen heer", "vrouw ruiten", "klaveren aas", "b1", "hoger harten 7"]
    lines += ["ruiten boer", "fix a1 harten vrouw", "fix A1"]
    flags = ["--real-cards", "--players", "North,East"]
    shown = squares("play", *flags, stdin="\n".join(lines)).stdout
    assert all(card in shown for card in ("K♠", "Q♦", "A♣"))
    assert "B1, next to 7H: Higher or lower?" in shown
    assert "7H is already face-up at A1.\nWhich card is it?" in shown
    assert "A1 is Q♥, and not 7♥.\nNorth has 2 sips more: 2 in all." in shown
    assert '"fix A1 3H"' in shown


def test_a_round_can_be_stopped_while_a_bots_card_is_asked_for(events):
    played = events("play", "--real-cards", "--bot", "North=random", lines=[*CORNERS, "stop"])
    assert played[-1]["reason"] == "stopped"
