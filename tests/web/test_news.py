import json
import re

import pytest
from evening.sitting import dealt, play

from squares.evening import Drink, Limit, ShowCard, Sober
from squares.web.news import News
from web.phone import texts

THREE = ["North", "East", "South"]
MISS = "North said lower at B1 and turned 9S: wrong."


def house(*rules, **declared):
    return {"house-rules": {"rules": list(rules), **declared}}


def news(evening, events, you=None, key="news"):
    return [each.text for each in News(evening, events).said(you)[key]]


@pytest.mark.parametrize("rules", ["house", "all"])
def test_the_page_says_what_the_terminal_says(open_room, squares, rules):
    host = open_room("North", "East", "South", rules=rules).host
    typed, page = [], []

    def both(line, do, **details):
        host.act(do, **details)
        said = host.view()["said"]
        typed.append(line)
        page.extend(texts(each for each in said["news"] + said["ending"] if each[0] != "title"))

    def play(count):
        while count and (moves := host.view()["table"]["moves"]):
            both(moves[-1], "move", move=moves[-1])
            count -= 1

    play(5)
    both("undo", "undo")
    play(200)

    game = ("--players", "North,East,South", "--rules", rules, "--seed", 7, "--no-save")
    shown = squares("play", *game, stdin="\n".join([*typed, ""]), COLUMNS="400").stdout
    # Only the terminal draws suits in its sentences, and gives the reason of a plain miss.
    shown = re.sub(r" sips? for [^.()]*\.", ".", shown.translate(str.maketrans("♣♦♥♠", "CDHS")))
    assert page == re.findall(r"(?m)^\w.*[.!]$", re.sub(r"(?m)^Type .*", "", shown))[:-1]
    assert any(" drinks " in line for line in page)
    assert any(" win" in line for line in page)


def test_the_card_stays_with_its_bill_and_the_sum_and_counters_stand_apart():
    then = {"who": "choice", "sips": 1, "add": {"cup": 1}, "say": "Find a rhyme."}
    variant = house({"name": "Rhyme", "when": {"rank": 9}, "then": then}, counters={"cup": {}})
    with dealt(variant, players=THREE) as evening:
        events = play(evening, "B1 lower", "give South")
        assert news(evening, events) == [MISS, "North drinks 2, and South drinks 1."]
        assert news(evening, events, key="why") == [
            "North: 2 for a group of 2 cards.",
            "South: 1 for Rhyme.",
        ]
        marks = News(evening, events).marks
        assert (marks["cell"], marks["counted"]) == ("B1", ["A1", "B1"])
        assert marks["lit"] == [{"name": "cup", "player": None}]
        assert News(evening, play(evening, "C1 lower")).marks["lit"] == []


def test_a_bill_that_a_bot_has_pushed_away_comes_first():
    with dealt(bots={"East": "random"}) as evening:
        events = play(evening, "B1 lower", "C1 lower")
        assert news(evening, events, "North") == [
            "Before that: You drink 2.",
            "East said lower at C1 and turned 4D: right!",
        ]


@pytest.mark.parametrize("protect", [Sober("North"), Limit("North", 2)])
def test_a_phone_drops_its_bill_when_its_owner_stops_drinking(protect):
    with dealt() as evening:
        play(evening, "B1 lower")
        assert "You drink 2." in news(evening, evening.do(Drink("East", 1)), "North")
        shown = news(evening, evening.do(protect), "North")
        assert [line for line in shown if "drink" in line] == ["East drinks 1."]
        later = News(evening, play(evening, "C1 lower"))
        assert later.last_bill("North") is None
        if protect == Sober("North"):
            assert not any("You drink" in each.text for each in later.said("North")["recent"])


def test_a_phone_keeps_its_last_bill_once_that_has_left_the_news():
    with dealt() as evening:
        assert News(evening, play(evening, "B1 lower")).last_bill("North") is None
        bill = News(evening, play(evening, "C1 lower")).last_bill("North")
    assert bill.text == "You drink 2 sips for a group of 2 cards."


def test_with_real_cards_the_bill_stays_up_while_they_are_cleared():
    with dealt("removing-cards", real_cards=True) as evening:
        assert news(evening, play(evening, "B1 lower")) == ["North says B1 lower."]
        assert news(evening, evening.do(ShowCard("9S")), "North")[:3] == [
            "You guessed wrong.",
            "You drink 2.",
            "Put the cards at A1 B1 on the discards.",
        ]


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
