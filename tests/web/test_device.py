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
