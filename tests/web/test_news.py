import json
import re

import pytest

from web.phone import texts


@pytest.mark.parametrize("rules", ["house", "all"])
def test_the_page_says_what_the_terminal_says(open_room, squares, rules):
    host = open_room("North", "East", "South", rules=rules).host
    typed, page = [], []

    def both(line, do, **details):
        host.act(do, **details)
        said = host.view()["said"]
        typed.append(line)
        page.extend(
            texts(s for s in said["news"] + said["ending"] if s[0] not in ("cards", "title"))
        )

    def play(count):
        while count and (moves := host.view()["table"]["moves"]):
            both(moves[-1], "move", move=moves[-1])
            count -= 1

    play(5)
    both("undo", "undo")
    play(200)

    game = ("--players", "North,East,South", "--rules", rules, "--seed", 7, "--no-save")
    shown = squares("play", *game, stdin="\n".join([*typed, ""]), COLUMNS="400", LC_ALL="C").stdout
    spoken = r"(?m)^(.* (?:said|chose|drinks?|wins?)\b.*|Taken back.*|The board is.*|That was.*)$"
    assert page == re.findall(spoken, shown)
    assert any(" drinks " in line for line in page)
    assert any(" win" in line for line in page)


def test_each_phone_is_spoken_to(open_room):
    room = open_room("North", "East")
    north, east = room.phone("North"), room.phone("East")
    north.move()
    for phone, who in ((north, "You"), (east, "North")):
        message = next(phone.messages())
        assert texts(message["you"]["said"]["news"])[0].startswith(f"{who} said")
        assert texts(message["view"]["said"]["news"])[0].startswith("North said")
        [line] = texts(json.loads(phone.request("GET", "log").text)["lines"])
        assert line.startswith(f"{who} said")


def test_there_is_no_log_before_the_deal(open_room):
    assert json.loads(open_room().host.request("GET", "log").text) == {"lines": []}
