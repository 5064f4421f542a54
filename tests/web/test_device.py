"""The room of the site, without a browser."""

import asyncio
import json

from squares.configs.loader import link_to
from squares.core import load_rules
from squares.web.site.device import Device


def test_what_must_be_stored_is_posted_before_a_request_is_answered():
    link = link_to(load_rules({"name": "Ours", "variants": ["gas"]}), "")

    async def visit():
        posted, sets = [], []
        device = Device(posted.append, "rules")
        await device.request("site/start", "{}")
        for name, body in (("keep", {"link": link}), ("delete", {"game": "kept/ours.yaml"})):
            await device.request(f"games/{name}", json.dumps(body))
            sets.append(posted and list(json.loads(posted[-1])["rule_sets"]))
        return sets

    assert asyncio.run(visit()) == [["ours.yaml"], []]


def test_a_new_evening_has_the_people_who_would_have_played_on():
    link = link_to(load_rules({"variants": ["stake"]}), "")
    actions = [
        *({"do": "join", "name": name} for name in ("North", "East", "South")),
        {"do": "deal"},
        {"do": "move", "move": "stake 2", "turn": 0},
        {"do": "join", "name": "West", "bot": "random"},
        {"do": "sober", "name": "West", "sober": True},
        {"do": "leave", "name": "South"},
    ]
    requests = [
        ("site/start", {}),
        ("games/keep", {"link": link}),
        *(("act", action) for action in actions),
        ("site/new", {"same_people": True}),
    ]

    async def visit():
        posted = []
        device = Device(posted.append, "rules")
        for name, body in requests:
            assert "error" not in json.loads(await device.request(name, json.dumps(body)))
        return [json.loads(json.loads(each)["message"])["view"] for each in posted[-2:]]

    before, after = asyncio.run(visit())
    assert [each["name"] for each in before["waiting"]] == ["West", "South"]
    seats = [(seat["name"], seat["sober"], seat["bot"]) for seat in after["seats"]]
    assert seats == [("North", False, None), ("East", False, None), ("West", True, "random")]
