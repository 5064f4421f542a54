"""The requests that list, pick and keep games, and the folder behind them."""

import asyncio
import json
from pathlib import Path

import pytest

from squares.configs.loader import link_to, load_ready, ready_names
from squares.core import SquaresError, load_rules
from squares.core.plugins import Catalogue
from squares.evening import ChangeRules, Evening
from squares.web.actions import ForbiddenError, Visitor
from squares.web.games import Games, given_file
from squares.web.keys import Keys
from squares.web.room import Room
from squares.web.rule_sets import RuleSets

FOLDER = Path("data", "rules")


class Host:
    def __init__(self, rules="house"):
        evening, keys = Evening(load_rules(rules)), Keys.new()
        keys.own_file = given_file(evening.rules)
        self.room = Room(evening, None, keys, print)
        self.endpoints = Games(self.room, RuleSets(FOLDER), asyncio.to_thread).endpoints()

    def ask(self, route, **body):
        endpoint = self.endpoints[f"games/{route}"]
        read = endpoint.body and endpoint.body.read(json.dumps(body).encode())
        return asyncio.run(endpoint.answer(Visitor(host=True), read))

    def accept(self, **rules):
        return self.ask("keep", link=link_to(load_rules(rules), ""))

    def own(self):
        return {game["name"]: game for game in self.ask("own")["games"]}

    @property
    def rules(self):
        return self.room.evening.rules


def files():
    return sorted(path.name for path in FOLDER.glob("*"))


def test_every_ready_game_tells_its_weight_and_those_without_a_limit_say_so_and_come_last():
    games = Host().ask("ready")["games"]
    assert sorted(game["id"] for game in games) == [f"ready/{name}" for name in ready_names()]
    assert all(game["about"] and "minutes" in game["weight"] for game in games)
    limited = [game["name"] for game in games if not game["no_limit"]]
    assert limited == ["All at once", "House rules", "Kings", "Party", "Survival"]
    assert limited == [game["name"] for game in games[:5]]


def test_a_set_is_a_rule_file_that_the_next_server_offers():
    Host().accept(name="Ours", variants=["gas"], players=["North", "East"])
    assert load_rules(FOLDER / "ours.yaml").data["players"] == ["North", "East"]
    host = Host()
    host.ask("pick", game=host.own()["Ours"]["id"])
    assert (host.rules.name, host.room.evening.players) == ("Ours", ("North", "East"))
    assert host.ask("own")["picked"] == "kept/ours.yaml"
    assert "data" not in host.rules.source


def test_nothing_is_replaced_until_the_host_says_so_and_nothing_is_kept_twice():
    host = Host()
    assert host.accept(name="Ours", variants=["gas"])["taken"] is None
    assert host.accept(name="Ours", variants=["gas"])["taken"] is None
    for _ in range(2):
        kept = host.accept(name="OURS", variants=["pole"])
        assert (kept["name"], kept["taken"]) == ("OURS 2", "OURS")
    assert host.ask("rename", game=kept["game"], name="ours") == {"taken": "ours"}
    assert files() == ["ours-2.yaml", "ours.yaml"]
    host.ask("rename", game=kept["game"], name="ours", replace=True)
    assert files() == ["ours.yaml"]
    assert load_rules(FOLDER / "ours.yaml").data == host.rules.data
    assert (host.rules.name, host.rules.variants[-1].name) == ("ours", "pole")


@pytest.mark.parametrize("name", ["house", "kings", "gassen"])
def test_a_ready_game_is_not_copied_but_a_changed_one_is_kept_whole(name):
    host, ready = Host(), load_ready(name, Catalogue())
    assert host.ask("keep", link=link_to(ready, ""))["game"] == f"ready/{name}"
    assert files() == []
    changed = load_rules({"extends": name, "name": "Changed", "unit": "peanuts"})
    host.room.do(ChangeRules(changed))
    host.ask("keep")
    assert load_rules(FOLDER / "changed.yaml").data == changed.data


@pytest.mark.parametrize(
    ("name", "file"),
    [
        ("../../up", "up.yaml"),
        ("C:\\a/b*?.yaml", "c-a-b-yaml.yaml"),
        ("🍺", "rules.yaml"),
        ("NUL", "nul-rules.yaml"),
        ("Zoë's: #1", "zoë-s-1.yaml"),
        ("x" * 300, "x" * 40 + ".yaml"),
    ],
)
def test_a_name_stays_text_and_gets_a_safe_file(name, file):
    host = Host()
    host.accept(name=name, variants=["gas"])
    assert [path for path in Path().rglob("*") if path.is_file()] == [FOLDER / file]
    assert list(host.own()) == [name]


def test_rules_without_a_name_are_not_called_after_their_variants():
    host = Host()
    host.accept(variants=["gas"])
    (FOLDER / "friday.yaml").write_text("variants: [pole]")
    assert list(host.own()) == ["friday", "House rules"]


def test_names_that_give_the_same_file_name_get_two_files():
    host = Host()
    host.accept(name="Ours!", variants=["gas"])
    host.accept(name="Ours?", variants=["pole"])
    assert sorted(host.own()) == ["Ours!", "Ours?"]


@pytest.mark.parametrize("route", ["pick", "delete", "file"])
def test_only_a_file_that_the_folder_lists_can_be_named(route):
    host = Host()
    host.accept(name="Ours", variants=["gas"])
    Path("data/other.yaml").write_text("variants: [gas]")
    with pytest.raises(SquaresError, match="no longer kept"):
        host.ask(route, game="kept/../other.yaml")
    assert Path("data/other.yaml").exists()


def test_a_file_with_a_mistake_is_listed_with_it_and_can_be_fetched_and_deleted():
    FOLDER.mkdir(parents=True)
    (FOLDER / "ours.yaml").write_text("variants: [poll]")
    host = Host()
    assert 'no variant "poll"' in host.own()["ours.yaml"]["mistake"]
    host.accept(name="Ours", variants=["gas"])
    assert host.ask("file", game="kept/ours.yaml")["text"] == "variants: [poll]"
    host.ask("delete", game="kept/ours.yaml")
    assert files() == ["ours-2.yaml"]


def test_a_folder_that_cannot_be_made_is_an_error_and_changes_nothing():
    Path("data").write_text("")
    host = Host()
    with pytest.raises(SquaresError, match="cannot use the folder"):
        host.accept(name="Ours", variants=["gas"])
    assert host.rules.name == "House rules"


def test_the_given_file_is_offered_first_and_is_not_copied():
    Path("mine.yaml").write_text("name: Mine\nvariants: [gas]")
    host = Host("mine.yaml")
    assert host.ask("keep")["game"] == "given"
    host.accept(name="Another", variants=["pole"])
    assert list(host.own()) == ["Mine", "Another"]
    host.ask("pick", game="given")
    assert (host.rules.name, files()) == ("Mine", ["another.yaml"])


def test_a_guest_can_do_none_of_it():
    for endpoint in Host().endpoints.values():
        with pytest.raises(ForbiddenError):
            asyncio.run(endpoint.answer(Visitor(host=False), None))


def test_a_changed_ready_game_is_described_by_what_was_added():
    host, added = Host(), {"name": "Toast", "when": {"rank": 3}, "then": {"say": "Cheers!"}}
    host.accept(extends="kings", name="Ours", description="", variants=[{"house-rules": [added]}])
    assert host.own()["Ours"]["about"].startswith('Toast: on a 3, say "Cheers!" Two is you:')


def test_the_warnings_of_a_kept_set_come_once_and_without_a_file_or_a_line():
    rule = {"name": "Boss", "when": {"is": "boss", "player": "West"}, "then": {"sips": 1}}
    variants = [
        {"limits": {"sober": ["West"]}},
        {"house-rules": {"roles": ["boss"], "rules": [rule]}},
    ]
    host = Host()
    host.accept(variants=variants)
    with host.room.screens.watch() as views:
        assert json.loads(views.get_nowait().view)["warnings"] == [
            '"West" is not at the table. The rules have that name.',
            'No rule gives anyone the role "boss".',
        ]
