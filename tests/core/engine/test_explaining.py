"""The order in which the rules are read out."""

import pytest
from core.making import rules, variant

from squares.core import VariantError

TOPICS = {
    "board": ["adjust_board", "neighbours"],
    "values": ["deck", "card_value"],
    "turn": ["before_guess"],
    "questions": ["counted_neighbours", "questions"],
    "ties": ["judge"],
    "next": ["next_player", "status"],
    "penalty": ["after_guess", "adjust_penalty", "extra_sips", "follow_sips", "change_board"],
    "limits": ["cap_sips"],
    "ending": ["ending"],
    "winners": ["extra_score", "standings", "winners"],
}


def explaining(explain, name="mine", hook="status"):
    return type("Mine", (variant(name, **{hook: lambda self: None}),), {"explain": explain})


def test_a_sentence_follows_the_one_on_the_topic_of_its_hook():
    headings = explaining(lambda self: {topic: topic for topic in TOPICS}, "headings")
    each = [
        variant(hook.replace("_", "-") + "-rule", rule=hook, **{hook: lambda self: None})
        for hooks in reversed(TOPICS.values())
        for hook in hooks
    ]
    expected = [line for topic, hooks in TOPICS.items() for line in (topic, *hooks)]
    assert rules("gassen", headings, *each).explain() == expected


def test_a_key_that_starts_with_a_topic_stands_there_and_replaces_nothing():
    mine = explaining(lambda self: {"board of my own": "Lay it\nout."})
    first, *others = rules().explain()
    assert rules(mine).explain() == [first, "Lay it out.", *others]


def test_a_variant_that_cannot_explain_itself_is_named():
    with pytest.raises(VariantError, match=r'"mine" \(\S+\) failed: its explain raised Zero'):
        rules(explaining(lambda self: 1 / 0)).explain()


@pytest.mark.parametrize("nothing", ["", " ", None])
def test_an_empty_sentence_is_left_out(nothing):
    assert rules(explaining(lambda self: {"mine": nothing})).explain() == rules().explain()


def test_the_sentences_of_a_variant_with_a_heading_come_last_unless_they_name_a_topic():
    mine = explaining(lambda self: {"song": "Sing.", "board of ours": "Lay it.", "x": "Dance."})
    mine.heading = "Ours"
    lines = [line for line in rules(mine).explanation() if line.variant == "mine"]
    assert [(line.text, line.heading) for line in lines] == [
        ("Lay it.", ""),
        ("Sing.", "Ours"),
        ("Dance.", "Ours"),
    ]
    assert rules(mine).explain()[-2:] == ["Sing.", "Dance."]
