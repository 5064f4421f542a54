"""How a round ended, who won it and why, who leads the evening, and what a stop leaves out."""

from collections.abc import Iterator, Sequence

from squares.core import listed
from squares.evening.events import AboutRules, EndEvent, Place, TeamPlace, Unsettled
from squares.evening.sentences.bills import settlement
from squares.evening.sentences.parts import (
    Part,
    Sentence,
    Words,
    amount,
    owed,
    people,
    player,
    sentence,
    verb,
)

MOST_NAMED = 3
"""More winners than this are counted. The standings name them."""

_ENDINGS = {
    "complete": "The board is complete.",
    "limit": "That was the last turn.",
    "knockout": "That is a knockout.",
    "quit": "The game stops here.",
    "stopped": "The round is stopped.",
    "bots": "The bots stop: they have played 1,000 turns with no person taking one.",
    "corrected": "The round ends where its record does.",
}


def ending(event: EndEvent, rules: AboutRules, you: str | None) -> Iterator[Sentence]:
    reason = event["reason"] or ""
    yield sentence("ending", _ENDINGS.get(reason, f"The round is over: {reason}."))
    yield from settlement(event["at_end"], rules, you)
    if turn := event["unsettled"]:
        yield _unfinished(turn, "is not finished, and is not in these standings", rules, you)
    if reason != "quit":
        yield sentence("winners", _winners(event, rules, you), ".")
        evening = _evening(event, rules, you, "lead")
    else:
        evening = evening_winners(event, rules, you) if event["evening"] else None
    if evening:
        yield evening


def evening_winners(event: EndEvent, rules: AboutRules, you: str | None = None) -> Sentence | None:
    """Who has won the evening, if people go home now."""
    return _evening(event, rules, you, "win")


def stop_warning(turn: Unsettled, rules: AboutRules) -> Sentence:
    return _unfinished(turn, "is not finished, and will not count", rules, None)


def dropped(turn: Unsettled, rules: AboutRules, you: str | None) -> Sentence:
    return _unfinished(turn, "was not finished, and does not count", rules, you)


def _unfinished(turn: Unsettled, fate: str, rules: AboutRules, you: str | None) -> Sentence:
    whose: Words = "Your" if turn["player"] == you else [player(turn["player"]), "'s"]
    stake: Words = [" At stake: ", owed(turn["sips"], rules, you), "."] if turn["sips"] else ""
    return sentence("news", whose, f" turn {fate}.", stake)


def _winners(event: EndEvent, rules: AboutRules, you: str | None) -> Words:
    winners, rows = event["winners"], event["standings"]
    if len(winners) in (0, len(rows)):
        return "Everyone wins" if winners else "Nobody wins"
    who, wins = _named(winners, you), verb(winners, you, "wins", "win")
    if event["won_by"] == "team":
        return [_teams(event["teams"], "win"), [": ", who] if len(winners) <= MOST_NAMED else ""]
    if event["won_by"] == "last one in":
        return [who, wins, "as the last one in"]
    if event["won_by"] != "lowest score":
        return [who, wins, "by these rules"]
    best = next(row for row in rows if row["player"] in winners)
    among = _among([row for row in rows if row["score"] < best["score"]])
    if all(row["score"] == row["sips"] for row in rows):
        return [who, wins, f"with the fewest {rules['unit']}{among}: ", _number(best["sips"])]
    return [who, wins, f"with the lowest score{among}: ", _number(best["score"])]


def _among(lower: Sequence[Place]) -> str:
    """Why those with a lower score have not won."""
    if any(row.get("out") for row in lower):
        return " of those still in"
    if any(row.get("why_last") == "missed the round" for row in lower):
        return " of those who played the whole round"
    return " of those who had a turn" if lower else ""


def _evening(event: EndEvent, rules: AboutRules, you: str | None, does: str) -> Sentence | None:
    """`does` is "lead" or "win". After one round, its standings are those of the evening."""
    rows = event["evening"] or event["standings"]
    leaders = event["leaders"] if event["evening"] else event["winners"]
    if not leaders:
        return None
    if len(leaders) == len(rows):
        return sentence("leader", "The evening is ", "level." if does == "lead" else "a draw.")
    if all(row["team"] for row in rows if row["player"] in leaders):
        teams = event["evening_teams"] or event["teams"]
        return sentence("leader", _teams(teams, does), " the evening.")
    first = [row for row in rows if row["player"] in leaders]
    figure = _with_figure(first, rules) if event["evening"] or does == "win" else ""
    ahead = _ahead_of([row for row in event["evening"] if row["score"] < first[0]["score"]], first)
    does = verb(leaders, you, f"{does}s", does)
    return sentence("leader", _named(leaders, you), does, "the evening", figure, ahead, ".")


def _ahead_of(lower: Sequence[Place], first: Sequence[Place]) -> str:
    """Why those with a lower score for the evening do not lead it."""
    if any(row.get("rounds_out", 0) > first[0].get("rounds_out", 0) for row in lower):
        return ", for being out in the fewest rounds"
    if any(row.get("why_last") == "missed a round" for row in lower):
        return ", the best of those who played every round"
    return ""


def _with_figure(first: Sequence[Place], rules: AboutRules) -> Words:
    best = first[0]
    if any(row["score"] != best["score"] for row in first):
        return ""
    if all(row["sips"] == row["score"] for row in first):
        return [" with ", amount(best["sips"], rules)]
    return [" with a score of ", _number(best["score"])]


def _teams(places: Sequence[TeamPlace], does: str) -> str:
    first = [row["team"] for row in places if row["place"] == places[0]["place"]]
    return f"{listed(first, 'and')} {does}{'s' if len(first) == 1 else ''}"


def _named(names: Sequence[str], you: str | None) -> Words:
    if len(names) <= MOST_NAMED:
        return people(names, you)
    if you in names:
        return [Part("you", "you"), f" and {len(names) - 1} others"]
    return f"{len(names)} players"


def _number(value: int) -> Part:
    return Part("amount", str(value))
