"""What only the site does. Each start of its engine takes seconds, so a test follows a story."""

import gzip
import json
import re
from io import BytesIO
from pathlib import Path

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from browser.games import change_rules, download_by, own_games, pick_game
from browser.pages import button, from_the_cookbook, name_field, play, press, stop, uncovered
from browser.sites import PROJECT, START, hosted, store
from browser.test_access import faults
from squares.configs.loader import link_to
from squares.core import load_rules
from squares.evening import DealCards, Evening, NextRound, Play, Stop, TextRecord, resume

DECK = ["7H", "9S", "10C", "JD", "2C", "3D", "4S"]


@pytest.fixture
def site(plain_site):
    with hosted(plain_site) as server:
        yield server


def started(page):
    expect(page.locator("#loading")).to_be_hidden(timeout=START)
    return page


def reloaded(page):
    uncovered(page).reload()
    return started(page)


def dealt(rules=None, deck=DECK):
    record = TextRecord()
    evening = Evening(load_rules(rules), ["North", "East"], seed=7, deck=deck, storage=record)
    evening.do(DealCards())
    return record.text


@pytest.fixture
def at_table(screen):
    """Opens a site in a browser that has kept this record, after running `script` in it."""

    def open_site(server, record=None, script=""):
        def before(page):
            store(page, server.link, record or dealt())
            page.add_init_script(script)

        return started(screen(server.link, before=before))

    return open_site


def deal(page, names="North, East"):
    name_field(page).fill(names)
    press(page, "Deal")
    expect(page.locator("#board")).to_be_visible(timeout=START)


def play_any(page):
    up = page.locator(".card.up").count()
    page.locator(".card:enabled").first.click()
    page.locator(".move").first.click()
    expect(page.locator(".card.up")).not_to_have_count(up)


def downloaded(page):
    press(page, "Seats")
    with page.expect_download() as download:
        press(page, "Download the record")
    press(page, "To the table")
    assert download.value.suggested_filename.endswith(".jsonl")
    return download.value.path().read_text(encoding="utf-8")


def open_record(page, text):
    with page.expect_file_chooser() as asked:
        press(page, "Open a record")
    file = {"name": "ours.jsonl", "mimeType": "text/plain", "buffer": text.encode()}
    asked.value.set_files(file)


def entries(record):
    return [json.loads(line) for line in record.splitlines()]


def test_the_lobby_takes_names_while_the_engine_loads_and_after_a_failed_download(screen, site):
    site.engine.clear()
    page = screen(site.link)
    name_field(page).fill("North, <i>East</i>, north")
    press(page, "Add a bot")
    expect(page.locator("#seats .name")).to_have_text(["Bot 1"])
    name_field(page).press("Enter")
    expect(page.locator("#seats .name")).to_have_text(["Bot 1", "North", "<i>East</i>", "north"])
    expect(page.locator("#progress")).not_to_have_js_property("value", 0)
    assert faults(page) == []

    site.refused = (".wasm",)
    site.engine.set()
    expect(page.locator("#trouble")).to_contain_text("The download failed")
    assert faults(page) == []
    site.refused = ()
    press(page, "Try again")
    started(page)
    expect(page.locator("#seats .name")).to_have_text(["Bot 1", "North", "<i>East</i>"])
    expect(page.locator("#notice")).to_contain_text(re.compile("north", re.IGNORECASE))
    expect(button(page, "Sit here")).to_have_count(0)

    page.get_by_label("Use real cards").check()
    expect(page.locator("[aria-busy]")).to_have_count(0)
    page.reload()
    expect(page.locator("#seats .name")).to_have_text(["Bot 1", "North", "<i>East</i>"])
    expect(page.get_by_label("Use real cards")).to_be_checked()
    press(started(page), "Deal")
    expect(page.locator("#picker")).to_be_visible()


def test_a_page_whose_own_script_is_missing_says_so(screen, site):
    site.refused = ("board.js",)
    page = screen(site.link)
    expect(page.locator("#trouble")).to_contain_text("A download failed")
    site.refused = ()
    press(page, "Try again")
    expect(name_field(page)).to_be_visible()


def test_a_seeded_evening_equals_the_terminals_and_records_go_both_ways(screen, site, squares):
    flags = ("--rules", "party", "--players", "North,East,South", "--seed", 7)
    squares("play", *flags, "--save", "game.jsonl")
    begun = Path("game.jsonl").read_text(encoding="utf-8")
    page = started(screen(site.link))
    open_record(page, begun)
    expect(page.locator("#choices")).to_contain_text("Pass the phone to North.")

    def play_in_both():
        move = key = evening.game.moves[0]
        if evening.game.position.questions and " " in move:
            cell, key = move.split()
            page.locator(f"[data-cell={cell}]").click()
        offered = page.locator(f'.move[data-key="{key}"]')
        step = offered.get_attribute("data-means")
        offered.click()
        expect(page.locator(f'.move[data-means="{step}"]')).to_have_count(0)
        evening.do(Play(move))

    record = TextRecord(begun)
    evening = resume(record)
    for _ in range(12):
        play_in_both()
    stop(page)
    press(page, "Another round")
    evening.do(Stop())
    evening.do(NextRound())
    for _ in range(3):
        play_in_both()
    expect(page.locator("#whose")).to_contain_text(evening.game.player)

    Path("phone.jsonl").write_text(downloaded(page), encoding="utf-8")
    assert entries(Path("phone.jsonl").read_text(encoding="utf-8")) == entries(record.text)
    shown = squares("resume", "phone.jsonl", "--json").stdout.splitlines()
    assert json.loads(shown[0])["totals"] == dict(evening.game.totals)


def test_the_chooser_the_forecast_odds_the_log_and_a_bot(screen, site):
    page = screen(site.link)
    name_field(page).fill("North")
    name_field(page).press("Enter")
    press(page, "Add a bot")
    pick_game(started(page), "Party")
    change_rules(page)
    expect(page.locator("#forecast")).to_contain_text("minutes", timeout=START)
    press(page, "Use these rules")
    expect(page.locator("#chooser")).to_be_hidden(timeout=START)
    expect(button(page, "Play Party")).to_have_attribute("aria-pressed", "true")
    expect(own_games(page)).to_have_count(0)
    press(page, "Deal")
    press(page, "Odds")
    expect(page.locator("#best li")).to_have_count(3)
    while "Bot 1" not in page.locator("#whose").inner_text():
        page.locator(".card:enabled, .move").first.click()
        if page.locator(".card[aria-pressed=true]").count():
            page.locator(".move").first.click()
        expect(page.locator("[aria-busy]")).to_have_count(0)
    press(page, "Log")
    expect(page.locator("#log-lines")).to_contain_text("Bot 1 said")


WATCHING = """
const { transaction } = IDBDatabase.prototype;
IDBDatabase.prototype.transaction = function (...given) {
  const opened = transaction.apply(this, given);
  const count = () => (window.upWhenStored = document.querySelectorAll(".card.up").length);
  opened.addEventListener("complete", count);
  return opened;
};
window.awake = 0;
navigator.wakeLock.request = async () => {
  awake += 1;
  return Object.assign(new EventTarget(), { release: async () => (awake -= 1) });
};
"""


def test_a_move_is_stored_before_it_is_shown_and_a_second_tab_cannot_damage_it(at_table, site):
    first = at_table(site, script=WATCHING)
    assert first.evaluate("awake") == 1
    first.evaluate("window.upWhenStored = null")
    play(first, "B1 lower")
    expect(first.locator(".card.up")).to_have_count(5)
    assert first.evaluate("upWhenStored") == 4

    # The first tab is not told of this one, as when a phone has frozen it.
    second = first.context.new_page()
    second.add_init_script("delete window.BroadcastChannel")
    second.goto(site.link)
    play(started(second), "C1 lower")
    first.locator("[data-cell=A2]").click()
    press(first, "Higher")
    expect(first.locator("#trouble")).to_contain_text("open in another tab")
    second.close()
    with first.expect_navigation():
        press(first, "Play here")
    moves = [entry.get("move") for entry in entries(downloaded(started(first)))]
    assert moves == [None, "B1 lower", "C1 lower"]

    third = first.context.new_page()
    third.goto(site.link)
    expect(first.locator("#trouble")).to_contain_text("open in another tab")
    play(started(third), "A2 lower")
    assert entries(download_by(first, "Download the record"))[-1]["move"] == "A2 lower"


FULL = """
const { put } = IDBObjectStore.prototype;
IDBObjectStore.prototype.put = function (...given) {
  const request = put.apply(this, given);
  if (window.full) this.transaction.abort();
  return request;
};
"""


def test_with_full_storage_it_warns_plays_on_and_catches_up(at_table, site):
    page = at_table(site, script=FULL)
    page.evaluate("window.full = true")
    play(page, "B1 lower")
    expect(page.locator("#unsaved")).to_contain_text("cannot save")
    page.evaluate("window.full = false")
    play(page, "C1 lower")
    expect(page.locator("#unsaved")).to_be_empty()
    expect(reloaded(page).locator("#totals b")).to_have_text(["2", "3"])


SILENT = """
const { open } = IDBFactory.prototype;
IDBFactory.prototype.open = function (...given) {
  return window.silent ? {} : open.apply(this, given);
};
"""
# From here on, whatever waits for the storage's four seconds waits for ever.
NO_LONG_TIMERS = """() => {
  const real = setTimeout;
  window.setTimeout = (action, delay, ...rest) => delay < 4000 && real(action, delay, ...rest);
}"""


def test_storage_that_stops_answering_holds_up_one_move_only(at_table, site):
    page = at_table(site, script=SILENT)
    page.evaluate("window.silent = true")
    play(page, "B1 lower")
    expect(page.locator("#unsaved")).to_contain_text("cannot save")
    page.evaluate(NO_LONG_TIMERS)
    play(page, "C1 lower")
    page.evaluate("window.silent = false")
    play(page, "A2 lower")
    expect(page.locator("#unsaved")).to_be_empty()
    assert resume(TextRecord(downloaded(reloaded(page)))).game.table.turns == 3


def test_with_storage_refused_it_warns_and_the_record_can_be_downloaded(screen, site):
    refuse = "indexedDB.open = () => { throw new DOMException('No.', 'SecurityError'); }"
    page = screen(site.link, before=lambda page: page.add_init_script(refuse))
    expect(page.locator("#unsaved")).to_contain_text("cannot save")
    deal(page)
    play_any(page)
    assert resume(TextRecord(downloaded(page))).number == 1


def test_it_plays_offline_and_an_update_in_mid_evening_adds_a_package(
    at_table, site, cookbook_site
):
    def version():
        return page.evaluate("document.scripts[0].getAttribute('src')").partition("/")[0]

    page = at_table(site)
    expect(page.locator("#offline-ready")).to_contain_text("without a connection", timeout=START)
    problems = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
    assert {each["errorId"] for each in problems["installabilityErrors"]} <= {"in-incognito"}
    site.go_offline()
    play(reloaded(page), "B1 lower")

    old, site.folder, site.refused = version(), cookbook_site, ()
    page.evaluate(
        """async () => {
            const { serviceWorker } = navigator;
            const changed = new Promise((done) => (serviceWorker.oncontrollerchange = done));
            await (await serviceWorker.ready).update();
            await changed;
        }"""
    )
    play(page, "C1 lower")
    site.go_offline()
    expect(reloaded(page).locator("#totals b")).to_have_text(["2", "3"])
    assert version() != old
    stop(page)
    pick_game(page, "Generous")
    press(page, "Another round")
    expect(page.locator("#in-force")).to_contain_text("Generous")
    press(page, "Seats")
    page.get_by_label("Who plays for East").select_option("hasty")
    press(page, "To the table")
    press(page, "Log")
    expect(page.locator("#log-lines")).to_contain_text("East said")


def test_an_evening_that_this_site_cannot_resume_is_kept_even_when_it_is_given_up(at_table, site):
    record = dealt().replace('"name":"gassen"', '"name":"unheard-of"')
    page = at_table(site, record)
    expect(page.locator("#trouble")).to_contain_text('needs the variant "unheard-of"')
    assert download_by(page, "Download the record") == record
    press(page, "Start a new evening")
    press(page, "Past evenings")
    expect(page.locator("#past-list")).to_contain_text("could not resume")
    assert download_by(page.get_by_role("dialog"), "Download") == record
    press(page.get_by_role("dialog"), "Close")
    deal(page)


def test_shared_rules_open_in_a_fresh_profile_and_stay_text(at_table, screen, site):
    title, said = "<i>Ours</i> & Zoë's", "<img src=x onerror=x()> toasts."
    rule = {"name": "Toast", "when": {"rank": "A"}, "then": {"say": said}}
    rules = {"name": title, "variants": ["pole", {"house-rules": {"rules": [rule]}}]}
    host = at_table(site, dealt(rules))
    press(host, "Rules")
    press(host.get_by_role("dialog"), "Share these rules")
    expect(host.locator("#share-title")).to_have_text(f"Share {title}")
    link = host.locator("#share-link").input_value()
    [code] = zxingcpp.read_barcodes(Image.open(BytesIO(host.locator("#share-code").screenshot())))
    assert code.text == link
    assert faults(host) == []
    host.close()

    friend = started(screen(link))
    expect(friend.locator("#shared-title")).to_have_text(f"Shared rules: {title}")
    read_back = friend.locator("#shared-text li").all_inner_texts()
    assert sorted(read_back) == sorted(load_rules(rules).explain())
    assert said in read_back[0]
    expect(friend.locator("#shared img, i")).to_have_count(0)
    assert faults(friend) == []
    press(friend, "Play by these rules")
    expect(friend.locator("#in-force")).to_contain_text(title)
    expect(own_games(friend)).to_have_text([title])
    assert friend.url == site.link
    assert not any(link[-20:] in path for path in site.asked)

    deal(friend)
    play_any(friend)
    before = downloaded(friend)
    uncovered(friend).goto(link[:-12])
    expect(friend.locator("#shared-text")).to_contain_text("cut short")
    press(friend, "Close")
    other = link_to(load_rules("party"), site.link)
    uncovered(friend).goto(other)
    press(friend, "Start a new evening")
    press(friend, "Cancel")
    assert downloaded(friend) == before
    uncovered(friend).goto(other)
    press(friend, "Start a new evening")
    press(friend, "same people")
    expect(friend.locator("#in-force")).to_contain_text("Party")
    expect(friend.locator("#seats .name")).to_have_text(["North", "East"])


def test_a_deal_waits_for_the_link_that_is_being_opened(screen, site):
    site.engine.clear()
    page = screen(link_to(load_rules({"name": "Ours", "variants": ["gas"]}), site.link))
    expect(page.locator("#link-waiting")).to_contain_text("your link")
    page.reload()
    expect(page.locator("#link-waiting")).to_contain_text("your link")
    name_field(page).fill("North, East")
    press(page, "Deal")
    site.engine.set()
    press(started(page), "Play by these rules")
    expect(page.locator("#board")).to_be_visible()
    expect(page.locator("#in-force")).to_have_text("Ours")

    stop(page)
    pick_game(page, "Party")
    page.locator("#show-rules").click()
    press(page, "Share the next rules")
    expect(page.locator("#share-link")).to_have_value(link_to(load_rules("party"), site.link))


CLEAR_CACHES = "async () => Promise.all((await caches.keys()).map((name) => caches.delete(name)))"


def test_cleared_caches_are_filled_again_and_a_link_can_fetch_a_newer_site(
    screen, site, cookbook_site
):
    page = started(screen(site.link))
    claim = page.locator("#offline-ready")
    expect(claim).to_contain_text("without a connection", timeout=START)
    page.evaluate(CLEAR_CACHES)
    site.go_offline()
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(claim).to_be_empty()
    page.reload()
    expect(page.locator("h1")).to_have_text("Squares needs a connection")
    site.refused = ()
    page.reload()
    expect(claim).to_contain_text("without a connection", timeout=START)
    site.go_offline()
    reloaded(page)
    expect(claim).to_contain_text("without a connection")

    *_, plugin = from_the_cookbook("give-sips")
    rules = load_rules({"name": "Gifts", "variants": ["give-sips"]}, plugins=[plugin])
    page.goto(link_to(rules, site.link))
    expect(page.locator("#shared-text")).to_contain_text("when you have a connection")
    press(page, "Close")
    site.folder, site.refused = cookbook_site, ()
    uncovered(page).reload()
    expect(page.locator("#shared-title")).to_have_text("Shared rules: Gifts", timeout=START)


def test_the_notices_have_the_licence_of_all_that_is_bundled(screen, site):
    page = screen(site.link)
    page.get_by_role("link", name="Licences").click()
    pins = (PROJECT / "web/site/requirements.txt").read_text().splitlines()[1:]
    grant = "Permission (is hereby granted|to use)|Redistribution and use|PSF hereby"
    wanted = {pin.replace("==", " ").replace("-", "."): grant for pin in pins}
    wanted |= {"^Pyodide": "Mozilla Public License", "^Python$": "PSF hereby"}
    for title, text in wanted.items():
        summary = page.locator("summary", has_text=re.compile(title, re.IGNORECASE))
        expect(page.locator("details", has=summary)).to_contain_text(re.compile(text))
    assert faults(page) == []


def test_the_site_is_at_most_ten_and_a_half_megabytes_with_gzip(plain_site):
    files = (path.read_bytes() for path in plain_site.rglob("*") if path.is_file())
    assert sum(len(gzip.compress(data, 6)) for data in files) <= 10_500_000
