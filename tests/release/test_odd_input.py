"""What the release took or said in rare cases, and its stored samples do not show."""

import json
from pathlib import Path

from release.pinned import KEPT

from squares.core import load_rules
from squares.evening import DealCards, Evening, NextRound, RecordFile, Stop, resume

CORNERS = ["7H", "KD", "2C", "AS"]
CHOICES = """
from squares.core import Choice, Decision, Question, Variant, Verdict, hookimpl

class Words(Variant):
    name, rule = "words", "Choices that sound like commands."

    @hookimpl
    def before_guess(self):
        yield Decision("Or?", [Choice("fix", draws=1), Choice("rules off")], optional=True)

    @hookimpl
    def questions(self, questions):
        return dict.fromkeys(questions, Question("light", "Go or stop?", ("go", "stop")))

    @hookimpl
    def judge(self):
        return Verdict(True)
"""


def kinds(events):
    return [event["event"] for event in events]


def test_a_record_resumes_in_which_a_name_is_blank_to_the_eye():
    for name in ("people", "bots"):
        text = (KEPT / "records" / f"{name}.jsonl").read_text("utf-8")
        lines = [json.loads(line) for line in text.splitlines()]
        who = next(iter([*lines[0]["bots"], *(x["name"] for x in lines[1:] if x["do"] == "leave")]))
        Path("g.jsonl").write_text(text.replace(who, "\u2800"), "utf-8")
        with resume("g.jsonl") as evening:
            assert "\u2800" in evening.game.totals


def test_the_first_card_is_asked_for_again_when_there_is_none_to_take_back(events):
    shown = events("play", "--real-cards", lines=["undo"])
    assert kinds(shown) == ["card", "error", "card", "end"]


def test_a_bots_choice_that_turns_no_real_card_has_its_note(events):
    Path("r.yaml").write_text("variants: stake")
    flags = ["--rules", "r.yaml", "--real-cards", "--bot", "North=counter"]
    shown = events("play", *flags, lines=CORNERS)
    assert kinds(shown)[5:9] == ["note", "decision", "note", "card"]


def test_a_variant_keeps_its_words_that_the_terminal_also_knows(events):
    Path("words.py").write_text(CHOICES)
    Path("r.yaml").write_text("variants: words")
    flags = ["--rules", "r.yaml", "--plugin", "words.py", "--real-cards"]
    shown = events("play", *flags, lines=[*CORNERS, "fix 3H", "B1", "stop", "4H", "Rules Off"])
    assert [event["move"] for event in shown if "move" in event] == ["fix", "B1 stop", "rules off"]


def test_a_program_gets_one_game_and_cannot_take_its_round_back(events):
    with Evening(load_rules(), ["North", "East"], storage=RecordFile("g.jsonl")) as evening:
        for action in (DealCards(), Stop(), NextRound()):
            evening.do(action)
    assert kinds(events("resume", "g.jsonl", lines=["undo"])) == ["start", "error", "end"]


def test_a_card_after_a_choice_that_draws_none_is_not_taken_for_the_next_deal(events):
    Path("r.yaml").write_text("variants: [double-or-nothing, removing-cards]")
    lines = [*CORNERS, "B1 lower 9S", "acc 5C"]
    shown = events("play", "--rules", "r.yaml", "--real-cards", lines=lines)
    assert kinds(shown)[5:] == ["turn", "error", "end"]
