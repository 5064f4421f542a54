"""Choosing the rules: as data or as a form, the file that they give, and who may send what."""

import json
import threading
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor, as_completed
from enum import Enum
from pathlib import Path
from typing import Literal

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from pydantic import Field, FilePath, field_validator
from release.pinned import KEPT, kept
from samples import EXAMPLES

from squares.configs.loader import read_text, ready_rules, rules_of
from squares.configs.recipes import recipes
from squares.core import Options, SquaresError, Variant, hookimpl, load_rules
from squares.evening import RecordFile, resume
from squares.web.choosing.answers import MAX_REMARKS, Answers
from squares.web.choosing.drafts import (
    MAX_BYTES,
    data_of,
    form_of,
    rule_file,
    rules_in_data,
    rules_in_form,
)
from squares.web.choosing.endpoints import MAX_JOBS
from squares.web.choosing.offer import PageCatalogue
from squares.web.keys import Keys
from web.phone import PATIENCE

ROUTES = ("open", "check", "forecast", "use")
CHEERS = "# Our oldest rule.\n- name: Cheers\n  when: {rank: A}\n  then: {who: everyone, sips: 1}"
KING = {"name": "King", "when": {"rank": "K"}, "then": {"sips": 2}}


class Mood(Enum):
    CALM = "calm"
    WILD = "wild"


class DialsOptions(Options):
    loud: bool = Field(default=True, description="Whether to shout.")
    late: bool | None = None
    mood: Mood = Mood.CALM
    level: Literal[1, 2] | None = None
    share: float = 0.5
    most: int | None = 3
    toast: str = "Proost"
    sayings: dict[str, list[str]] = Field(default_factory=dict)
    first: int = Field(default=1, ge=0, alias="from")


class Idle(Variant):
    @hookimpl
    def status(self):
        return []


class Dials(Idle):
    name = "dials"
    rule = "It has every kind of option."
    options: DialsOptions


class Reader(Idle):
    name = "reader"
    rule = "It reads a file."

    class ReaderOptions(Options):
        files: list[FilePath] = Field(default_factory=list)

    options: ReaderOptions


class Fragile(Variant):
    name = "fragile"
    rule = "It needs a file that is not there."

    class FragileOptions(Options):
        fails: Literal["loading", "explaining", "playing"]

        @field_validator("fails")
        @classmethod
        def _load(cls, fails):
            return Path("secret.txt").absolute().read_text() if fails == "loading" else fails

    options: FragileOptions

    def explain(self):
        return {"it": self.options.fails != "explaining" or self.ending()}

    @hookimpl
    def ending(self):
        return Path("secret.txt").absolute().read_text()


OFFER = PageCatalogue([Dials, *EXAMPLES.values()])


def send(phone, route, body):
    return phone.request("POST", f"rules/{route}", body, content_type="application/json")


def ask(phone, route, **body):
    response = send(phone, route, json.dumps(body))
    assert response.status == 200, response.text
    return json.loads(response.text)


def menu(phone):
    return json.loads(phone.request("GET", "rules/menu").text)


def house(rules):
    return {"house-rules": {"rules": rules}}


def loaded(text):
    return rules_of(read_text(text, "house.yaml", OFFER), OFFER)


def with_rules(*rules, **variants):
    return {"variants": {**variants, "house-rules": {"rules": list(rules)}}}


def sources(remarks):
    return [each["source"] for each in remarks]


def survives(rules):
    data = json.loads(json.dumps(data_of(rules)))
    assert rules_in_data(data, OFFER).data == rules.data
    assert rules_in_form(form_of(rules, OFFER), OFFER).data == rules.data
    again = loaded(rule_file(data, OFFER))
    assert again.data == rules.data
    return again


# The data, the form and the file


@pytest.mark.parametrize("name", ready_rules())
def test_a_ready_file_comes_through_as_data_as_a_form_and_as_a_download(name):
    assert survives(load_rules(name)).warnings == ()


def test_every_rule_file_of_the_release_comes_through_whole():
    for file in kept("rules/meanings.json"):
        survives(load_rules(KEPT / "rules" / file))


@pytest.mark.parametrize("entry", OFFER.listing(), ids=lambda entry: entry["name"])
def test_a_variant_loads_as_it_is_first_ticked(entry):
    first = {key: each["example"] for key, each in entry["options"].items() if each["required"]}
    data = {"variants": {} if entry["name"] == "basic" else {entry["name"]: first}}
    assert survives(rules_in_data(data, OFFER)).warnings == ()


TEXTS = st.text("aZ1 .:#-,\"'\\{}[]|`\n\t\xa0é“\u200d\u2028🍺", max_size=8) | st.sampled_from(
    ["no", "null", "No.", "007", "1.5", "UDU\nD.D", "a\nb\n", "...\n---", "a\n```", "- a", "a…"]
)


@settings(max_examples=40)
@given(toast=TEXTS, sayings=st.dictionaries(TEXTS, st.lists(TEXTS, max_size=9), max_size=2))
@example(toast="", sayings={"": ["a\nb\n"]})
def test_any_text_stays_that_text(toast, sayings):
    options = {"toast": toast, "sayings": sayings, "most": None, "loud": False, "from": 0}
    survives(load_rules({"variants": {"dials": options}}, plugins=[Dials]))


def test_the_ways_to_write_an_option_come_from_the_model():
    def brief(way):
        return [word["value"] for word in way["words"]] if "words" in way else way["kind"]

    options = OFFER.shapes("dials").options
    assert {key: (each["default"], *map(brief, each["ways"])) for key, each in options.items()} == {
        "loud": (True, [True, False]),
        "late": (None, [True, False]),
        "mood": ("calm", ["calm", "wild"]),
        "level": (None, [1, 2]),
        "share": (0.5, "number"),
        "most": (3, "number", [None]),
        "toast": ("Proost", "text"),
        "sayings": (None, "entries"),
        "from": (1, "number"),
    }
    assert options["loud"]["help"] == "Whether to shout."
    assert (options["from"]["ways"][0]["least"], options["share"]["ways"][0]["whole"]) == (0, False)


def test_a_model_that_contains_itself_is_described_once():
    conditions = OFFER.shapes("house-rules").models["When"]["fields"]
    assert conditions["not"]["ways"] == [{"kind": "model", "model": "When"}]
    assert "guess" in conditions["rank"]["stages"]
    assert "start" not in conditions["rank"]["stages"]


def test_the_download_reads_as_a_file_that_a_person_wrote():
    variants = {"custom-board": {"picture": "UDU\nD.D"}, "pole": {}, "limits": {"max_turns": 9}}
    file = rule_file({"name": "Friday", **with_rules(KING, **variants)}, OFFER)
    assert f"  # {OFFER.find('pole').kind.rule[:40]}" in file
    assert f"      # {OFFER.shapes('limits').options['max_turns']['help']}\n" in file
    assert [line for line in file.splitlines() if line.strip()[:1] not in ("", "#")] == [
        "name: Friday",
        "variants:",
        "  - custom-board:",
        "      picture: |-",
        "        UDU",
        "        D.D",
        "  - pole",
        "  - limits:",
        "      max_turns: 9",
        "  - house-rules:",
        "      rules:",
        "        - name: King",
        "          when: {rank: K}",
        "          then: {sips: 2}",
    ]


@pytest.mark.parametrize("name", ["limits", "variants", "max_sips_per_player"])
def test_a_limit_for_a_player_named_like_a_key_is_theirs_alone(name):
    [*_, limits] = rules_in_form({"limits": {"max_sips_per_player": f"{name}: 5"}}, OFFER).variants
    assert limits.options.max_sips_per_player == {name: 5}


@pytest.mark.parametrize(
    ("form", "source", "line", "cause"),
    [
        (house(CHEERS.replace("rank", "rnak")), "house-rules.rules", 3, '"rank"'),
        (house(CHEERS.replace("A}", "A")), "house-rules.rules", 3, "cannot read"),
        (house(CHEERS.replace("rank: A", "cell: C3")), "house-rules.rules", 3, "C3"),
        ({"gassen": {"size": "2"}}, "gassen.size", 1, "3"),
        ({"gassen": {"size": "4"}, "squares": {}}, "squares", None, "odd"),
        ({"basic": {"players": "North, north"}}, "basic.players", 1, "orth"),
        ({"poll": {}}, "poll", None, '"pole"'),
        ({"pole": {"size": "3"}}, "pole.size", 1, "no options"),
    ],
)
def test_a_mistake_names_its_field_and_its_line_there(form, source, line, cause):
    with pytest.raises(SquaresError) as raised:
        rules_in_form(form, OFFER)
    assert (raised.value.source, raised.value.line) == (source, line)
    assert cause in raised.value.cause


# The routes


def test_the_menu_has_the_rules_in_force_the_ready_ones_recipes_and_plugins(open_room, tmp_path):
    (tmp_path / "friday.yaml").write_text("extends: gas\nunit: shots")
    offered = menu(open_room(rules=tmp_path / "friday.yaml", plugins=[Dials]).host)
    assert offered["in_force"]["basic"]["unit"] == offered["in_force_rules"]["unit"] == "shots"
    assert list(offered["in_force"]) == ["basic", "gassen", "gas"]
    assert [(file["name"], bool(file["no_limit"])) for file in offered["files"]] == [
        (rules.name, rules.setup.evening_limit is None) for rules in map(load_rules, ready_rules())
    ]
    assert [(each["title"], each["options"]) for each in offered["recipes"]] == [
        (recipe.title, recipe.options) for recipe in recipes()
    ]
    assert "dials" in [variant["name"] for variant in offered["variants"]]
    assert str(tmp_path) not in json.dumps(offered)


def test_each_house_rule_gets_its_sentence(open_room):
    ace = {"name": "Ace", "when": {"rank": "A"}, "then": {"sips": 1}}
    answer = ask(open_room().host, "check", rules=with_rules(KING, ace))
    king, ace = answer["house_rules"]
    assert ("a king" in king, "an ace" in ace) == (True, True)


@pytest.mark.parametrize(
    "broken",
    [
        {"name": "Bad", "when": {"rnak": "A"}, "then": {"sips": 1}},
        {"name": "Bad", "then": {}},
        {"name": "Bad", "then": {"add": {"glass": 1}}},
        {"name": "Bad", "when": {"cell": "C3"}, "then": {"sips": 1}},
        {"name": ["Bad"], "then": {"sips": 1}},
        7,
    ],
)
def test_each_mistake_is_told_at_its_rule(open_room, broken):
    answer = ask(open_room().host, "check", rules=with_rules(broken, KING, broken))
    assert sources(answer["mistakes"]) == ["house-rules.rules.0", "house-rules.rules.2"]
    assert "file" not in answer


def test_mistakes_in_several_variants_are_told_at_once_but_not_without_end(open_room):
    host, broken = open_room().host, {"then": {"sips": -1}}
    answer = ask(host, "check", rules=with_rules(broken, limits={"max_turns": "soon"}))
    assert sorted(sources(answer["mistakes"])) == ["house-rules.rules.0", "limits.max_turns"]
    assert len(ask(host, "check", rules=with_rules(*[broken] * 50))["mistakes"]) == MAX_REMARKS


def test_a_name_that_matches_nobody_is_told_at_its_option_or_rule():
    named = {"name": "Named", "then": {"who": {"players": ["West"]}, "sips": 1}}
    limits = {"sober": ["north", "Eats"], "max_sips_per_player": {"North": 5, "everyone else": 9}}
    data = with_rules(KING, named, limits=limits)
    absent = Answers(OFFER).read_back(rules_in_data(data, OFFER), ["North", "East"])["absent"]
    assert [(each["source"], each["name"]) for each in absent] == [
        ("limits.sober", "Eats"),
        ("house-rules.rules.1", "West"),
    ]
    listing_them = rules_in_data({**data, "players": ["North", "Eats", "West"]}, OFFER)
    assert Answers(OFFER).read_back(listing_them, [])["absent"] == []


def test_unfinished_rules_can_be_written_as_text(open_room):
    draft = with_rules({"name": "Half done", "when": {"rank": ""}, "then": []})
    assert "name: Half done" in ask(open_room().host, "write", **draft)["file"]


def test_more_players_than_seats_change_nothing(open_room):
    host, players = open_room().host, [f"Guest {number}" for number in range(41)]
    assert "40 seats" in ask(host, "use", rules={"players": players})["mistake"]["cause"]
    assert (host.view()["seats"], host.view()["rules"]["name"]) == ([], "Gassen")


def test_an_upload_is_read_as_a_file_on_the_computer_is(open_room, tmp_path):
    host, text = open_room().host, "name: Café\nextends: gas\n"
    (tmp_path / "ours.yaml").write_bytes(text.encode("utf-16"))
    answer = ask(host, "decode", data=b64encode(text.encode("utf-16")).decode())
    assert loaded(answer["text"]).data == load_rules(tmp_path / "ours.yaml").data
    assert answer["note"] is None
    assert "1252" in ask(host, "decode", data=b64encode(text.encode("cp1252")).decode())["note"]
    picture = b64encode(b"\x89PNG\r\n\x1a\n" + bytes(range(256)) * 3).decode()
    assert "not plain text" in json.dumps(ask(host, "decode", data=picture))


def test_a_check_reads_back_and_warns_and_changes_nothing(open_room):
    host = open_room().host
    answer = ask(host, "check", form=house(CHEERS.replace("A}", "A, suit: []}")))
    assert answer["explained"] == loaded(answer["file"]).explain()
    assert [(each["source"], each["line"]) for each in answer["warnings"]] == [
        ("house-rules.rules", 3)
    ]
    assert host.view()["rules"]["name"] == "Gassen"


def test_rules_from_the_lobby_are_shown_kept_and_dealt(open_room):
    room = open_room()
    guest, _ = room.phone("North"), room.phone("East")
    ask(room.host, "use", form={"basic": {"name": "Small"}, "gassen": {"size": "3"}})
    assert guest.view()["rules"]["name"] == "Small"
    assert Keys.of(Path("game.jsonl")).lobby.rules["name"] == "Small"
    room.host.act("deal")
    assert len(guest.view()["cells"]) == 8


def test_rules_between_rounds_wait_for_the_next_and_are_in_the_record(open_room):
    room = open_room("North", "East")
    room.host.act("stop")
    ask(room.host, "use", form={"basic": {"name": "Cheerful"}, **house(CHEERS)})
    view = room.phone().view()
    assert (view["rules"]["name"], view["next_rules"]["name"]) == ("Gassen", "Cheerful")
    room.host.act("round")
    view = room.phone().view()
    assert (view["rules"]["name"], view["next_rules"]) == ("Cheerful", None)
    Path("copy.jsonl").write_bytes(Path("game.jsonl").read_bytes())
    with resume(RecordFile(Path("copy.jsonl")), ()) as evening:
        assert evening.game.rules.explain() == view["rules"]["explained"]
        assert (
            Answers(PageCatalogue(())).menu(evening.rules)["in_force"]
            == menu(room.host)["in_force"]
        )


def test_rules_with_a_mistake_are_not_used(open_room):
    host = open_room().host
    assert ask(host, "use", form={"gassen": {"size": "2"}})["mistake"]["source"] == "gassen.size"
    assert host.view()["rules"]["source"] == "ready rules gassen.yaml"


def test_the_forecast_is_for_those_who_are_seated(open_room):
    room = open_room()
    short = {"limits": {"max_turns": "1", "sober": "Eats"}}
    room.phone("North")
    assert ask(room.host, "forecast", form=short)["notices"] == []
    room.phone("East")
    answer = ask(room.host, "forecast", form=short)
    assert "1 minute" in answer["forecast"]
    assert '"East"' in answer["notices"][0]


def test_forecasts_neither_pile_up_nor_hold_up_the_table(open_room, monkeypatch):
    host, go_on, running = open_room().host, threading.Event(), []

    def slow(rules, players):
        running.append(rules)
        return go_on.wait(PATIENCE) and "Done."

    monkeypatch.setattr("squares.web.choosing.answers.forecast", slow)
    with ThreadPoolExecutor(MAX_JOBS + 1) as pool:
        asked = [pool.submit(send, host, "forecast", '{"form": {}}') for _ in range(MAX_JOBS + 1)]
        try:
            assert next(as_completed(asked, PATIENCE)).result().status == 503
            host.act("join", name="North")
            assert "explained" in ask(host, "check", form={})
            assert len(running) == 1
        finally:
            go_on.set()
    assert sorted(each.result().status for each in asked) == [200] * MAX_JOBS + [503]


def test_only_the_host_can(open_room):
    guest = open_room().phone("North")
    bodies = {"open": '{"text": ""}', "decode": '{"data": ""}', "write": '{"variants": {}}'}
    refusals = [
        send(guest, route, bodies.get(route, '{"form": {"pole": {}}}'))
        for route in (*ROUTES, "decode", "write")
    ]
    assert {each.status for each in (*refusals, guest.request("GET", "rules/menu"))} == {403}
    assert guest.view()["rules"]["variants"] == ["gassen"]


def test_what_is_too_large_or_no_form_is_refused(open_room):
    host = open_room().host
    for route in ROUTES:
        promise = {"content_type": "application/json", "content_length": str(MAX_BYTES + 1)}
        assert host.request("POST", f"rules/{route}", **promise).status == 413
        for body in ("[]", "{}", '{"form": {"gassen": {"size": 5}}}', '{"path": "house.yaml"}'):
            assert send(host, route, body).status == 400
    grows = f"[&a {'x' * 1000}{', *a' * 100}]"
    assert "64 kB" in ask(host, "check", form={"limits": {"sober": grows}})["mistake"]["cause"]
    assert "64 kB" in ask(host, "open", text=f"players: {grows}")["mistake"]["cause"]


def test_an_opened_file_fills_the_form_or_has_a_mistake_at_its_line(open_room):
    host = open_room().host
    form = ask(host, "open", text="extends: gas\nvariants: [short-deck: 32]")["form"]
    assert list(form) == ["basic", "gassen", "gas", "short-deck"]
    assert form["short-deck"] == {"cards": "32"}
    assert ask(host, "open", text="name: Ours\nvariants: [poll]")["mistake"]["line"] == 2


def test_no_name_leads_to_a_file_on_the_computer(open_room, tmp_path):
    host = open_room(plugins=[Reader]).host

    def answers(name):
        return [
            ask(host, "open", text=f"extends: {name}"),
            ask(host, "open", text=f"variants: [{name}]"),
            ask(host, "open", text=f"variants: [reader: {{files: [{name}]}}]"),
            ask(host, "check", form={"basic": {"extends": name}}),
            ask(host, "use", form={"reader": {"files": name}}),
            ask(host, "check", rules={"extends": name}),
            ask(host, "use", rules={"variants": {"reader": {"files": [name]}}}),
        ]

    names = ["mine", "mine.yaml", f"../{tmp_path.name}/mine.yaml", str(tmp_path / "mine.yaml")]
    without = [answers(name) for name in names]
    for name in ("mine.yaml", "house.yaml"):
        Path(name).write_text("name: Secret")
    assert [answers(name) for name in names] == without
    assert all("mistake" in answer for each in without for answer in each)
    assert ask(host, "open", text="extends: house.yaml")["form"]["basic"]["name"] != "Secret"
    assert "name of a file" in menu(host)["variants"][-1]["fault"]


@pytest.mark.parametrize(
    ("fails", "route"), [("loading", "check"), ("explaining", "use"), ("playing", "forecast")]
)
def test_how_a_variant_crashed_is_told_only_in_the_terminal(open_room, fails, route):
    room = open_room(plugins=[Fragile])
    cause = ask(room.host, route, form={"fragile": {"fails": fails}})["mistake"]["cause"]
    assert "terminal" in cause
    assert "secret.txt" not in cause
    assert "secret.txt" in room.warnings[-1]
    assert room.host.view()["rules"]["name"] == "Gassen"
