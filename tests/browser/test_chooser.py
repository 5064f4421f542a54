"""The host changes the rules."""

import json
from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect
from web.command import served

from browser.engines import chromium_87, press_in, until, webkit
from browser.games import change_rules
from browser.pages import (
    FOR_EVER,
    PHONE,
    STACKED,
    TELEVISION,
    button,
    key,
    name_field,
    press,
    rule_file,
    set_moment,
    stop,
)
from browser.test_access import faults
from squares.core import load_rules

CHEERS = """\
name: Ours
variants:
  - house-rules:
      - name: <i>Cheers</i>
        when: {rank: A}
        then: {who: everyone, sips: 1}
"""
PLUGIN = """
from typing import Literal
from squares.core import Options, Variant, hookimpl

class ToastOptions(Options):
    loud: bool = False
    tongue: Literal["Dutch", "English"] = "Dutch"

class Toast(Variant):
    name = "toasting"
    rule = "<b>Toast</b> each other."
    conflicts = ("pole",)
    options: ToastOptions

    @hookimpl
    def status(self):
        return []

    def explain(self):
        return {"toast": f"Toast {self.options.loud} {self.options.tongue}."}
"""


def choosing(page):
    change_rules(page)
    expect(page.locator("#chooser")).to_be_visible()
    expect(page.locator("#read-back li").first).to_be_attached()
    return page


def use(page):
    press(page, "Use these rules")
    expect(page.locator("#chooser")).to_be_hidden()


def tick(page, name):
    return page.locator(".tick").get_by_label(name, exact=True)


def box(page, name):
    return page.locator("#chooser").get_by_role("textbox", name=name, exact=True)


def pill(page, group, name):
    pills = page.get_by_role("group", name=group, exact=True)
    return pills.get_by_role("button", name=name, exact=True)


def as_text(page):
    return page.get_by_label("The rules as text")


def read_back(page):
    return page.locator("#read-back")


def starts(page):
    if button(page, "Start from other rules").get_attribute("aria-expanded") == "false":
        press(page, "Start from other rules")
    return page.locator(".starts")


def start_from(page, name):
    starts(page).locator("button", has=page.locator(f"b:text-is('{name}')")).click()


def open_file(page, data):
    with page.expect_file_chooser() as asked:
        start_from(page, "Open a file…")
    asked.value.set_files({"name": "ours.yaml", "mimeType": "text/plain", "buffer": data})


def seat(page, names):
    name_field(page).fill(names)
    page.keyboard.press("Enter")
    expect(page.locator("#seats")).to_contain_text(names.split(", ")[-1])


def download(page):
    with page.expect_download() as started:
        press(page, "Download house.yaml")
    assert started.value.suggested_filename == "house.yaml"
    return started.value.path()


def downloaded(page, variant):
    variants = yaml.safe_load(download(page).read_text())["variants"]
    return next(each[variant] for each in variants if isinstance(each, dict) and variant in each)


def fits_the_width(page):
    return page.evaluate(
        "[...document.querySelectorAll('#chooser :is(.pages, .fields, .sheet, #sentence, #tray)')]"
        ".every((box) => box.scrollWidth <= box.clientWidth)"
    )


def test_ticks_and_options_become_the_rules_and_a_file(screen):
    Path("toasting.py").write_text(PLUGIN)
    with served(*rule_file("extends: house\nname: Ours"), "--plugin", "toasting.py") as table:
        host, guest = choosing(screen(table.host, TELEVISION)), screen(table.room)
        expect(tick(host, "Toasting")).to_have_accessible_description("<b>Toast</b> each other.")
        tick(host, "Toasting").check()
        expect(tick(host, "Pole")).not_to_be_checked()
        host.get_by_label("Loud").check()
        pill(host, "Tongue", "English").click()
        tick(host, "Custom board").check()
        expect(tick(host, "Squares")).not_to_be_checked()
        box(host, "Picture").fill("UDU\nD.D")
        press(host, "Pick a recipe")
        press(host, "On an ace")
        tick(host, "Gas").check()
        press(host, "The order of the variants")
        press(host, "Earlier: Gas")
        expect(read_back(host)).to_contain_text("Toast True English.")
        expect(host.locator("#forecast")).to_contain_text("minute")
        rules = load_rules(download(host), plugins=["toasting.py"])
        use(host)
        press(guest, "Rules")
        for sentence in rules.explain():
            expect(guest.locator("#rules-text")).to_contain_text(sentence)
    assert list(rules.packages)[1:] == ["custom-board", "limits", "gas", "toasting", "house-rules"]
    assert len(rules.setup.board.cells) == 5


def test_what_a_box_shows_is_what_is_used(screen):
    with served("--rules", "house") as table:
        host = choosing(screen(table.host))
        limit = box(host, "Max sips per player")
        limit.click()
        for each in ("End", "Backspace", "Backspace"):
            host.keyboard.press(each)
        expect(limit).to_have_attribute("placeholder", "none")
        expect(host.locator("#chooser-status")).to_contain_text("No limit")
        assert downloaded(host, "limits") == {"max_sips_per_turn": 10}
        limit.press_sequentially("2o5")
        expect(limit).to_have_value("25")
        box(host, "Size").fill("2")
        press(host, "Use these rules")
        expect(host.get_by_text("This must be at least 3.")).to_be_in_viewport()
        box(host, "Size").fill("7")
        assert downloaded(host, "limits") == {"max_sips_per_turn": 10, "max_sips_per_player": 25}


def test_a_persons_limit_and_that_of_everyone_else_never_cost_each_other(screen):
    text = "extends: house\nvariants: [limits: {max_sips_per_player: {South: 5}}]"
    with served(*rule_file(text)) as table:
        host = choosing(screen(table.host))
        expect(box(host, "Everyone else")).to_have_value("40")
        press(host, "More: South")
        press(host, "Less: Everyone else")
        assert downloaded(host, "limits")["max_sips_per_player"] == {
            "South": 6,
            "everyone else": 39,
        }
        assert fits_the_width(host)
        press(host, "Remove: South")
        assert downloaded(host, "limits")["max_sips_per_player"] == 39
        expect(starts(host).locator("[data-key=Gassen]")).to_contain_text("No limit")
        expect(starts(host).locator("[data-key=Kings]")).not_to_contain_text("No limit")


def test_closing_with_changes_asks_and_the_rules_in_force_stay_on_offer(screen):
    with served(*rule_file("name: Ours\nunit: shots")) as table:
        host = choosing(screen(table.host))
        press(host, "Close")
        start_from(choosing(host), "Dry game")
        expect(box(host, "Unit")).to_have_value("points")
        start_from(host, "The rules in force")
        expect(box(host, "Unit")).to_have_value("shots")
        box(host, "Name").fill("Theirs")
        press(host, "Make a rule")
        host.go_back()
        expect(button(host, "Make a rule")).to_be_visible()
        expect(host.locator(".rule")).to_have_count(0)
        host.go_back()
        press(host, "Leave them")
        expect(host.locator("#chooser")).to_be_hidden()
        expect(box(choosing(host), "Name")).to_have_value("Ours")
        press(host, "Your changes to Ours")
        press(host, "Close")
        press(host, "Use them")
        expect(host.locator("#in-force")).to_contain_text("Theirs")
        assert host.url == table.host


def test_nothing_typed_is_lost(screen):
    typed = CHEERS.replace("rank", "rnak")
    with served() as table:
        host, other = choosing(screen(table.host)), screen(table.host)
        tick(host, "Pole").check()
        press(host, "Edit as text")
        as_text(host).fill(typed)
        press(other, "Add a bot")
        expect(host.locator("#seats li")).to_have_count(1)
        host.keyboard.type("# here")
        press(host, "Take this text")
        expect(host.locator(".editor .mistake")).to_have_text("when: {rnak: A}")
        expect(host.locator("#chooser-status")).to_contain_text("Line 5: ")
        assert faults(host) == []

        start_from(choosing(other), "Dry game")
        use(other)
        host.reload()
        expect(box(choosing(host), "Unit")).to_have_value("points")
        press(host, "Your changes to Gassen")
        expect(tick(host, "Pole")).to_be_checked()
        press(host, "Go on with your text")
        expect(as_text(host)).to_have_value(f"{typed}# here")


def test_new_lines_of_the_text_are_indented(screen):
    with served() as table:
        host = choosing(screen(table.host))
        press(host, "Edit as text")
        as_text(host).fill("")
        host.keyboard.type("variants:\n- house-rules:\n- name: One\nwhen:\nrank: A\nthen:\n")
        host.keyboard.type("- sips: 1\nwho: next\n- cost: 2\n- name: Two\nthen: {sips: 2}")
        press(host, "Take this text")
        expect(host.locator("#house-rules .change")).to_have_text(["One", "Two"])
        one, _ = downloaded(host, "house-rules")["rules"]
        assert one["then"] == [{"who": "next", "sips": 1}, {"cost": 2}]


def test_a_file_from_the_device_is_opened_or_mended(screen):
    with served() as table:
        host = choosing(screen(table.host))
        for number, encoding in enumerate(["utf-8-sig", "utf-16", "cp1252"]):
            open_file(host, f"name: Café {number}\r\nextends: gas".encode(encoding))
            expect(box(host, "Name")).to_have_value(f"Café {number}")
        expect(host.locator(".starts")).to_contain_text("Windows-1252")
        for size in (70_000, 2_000_000):
            open_file(host, b"#" * size)
            expect(host.get_by_text("at most 64 kB")).to_be_visible()
            start_from(host, "Party")
        open_file(host, b"name: Ours\nvariants: [poll]")
        expect(host.locator(".editor .mistake")).to_have_text("variants: [poll]")
        as_text(host).fill("name: Mended\nvariants: [pole]")
        press(host, "Take this text")
        expect(tick(host, "Pole")).to_be_checked()
        use(host)
        expect(host.locator("#in-force")).to_contain_text("Mended")


@pytest.mark.parametrize(("seated", "then"), [("", ["South", "West"]), ("North", ["North"])])
def test_a_file_with_players_seats_them_in_an_empty_lobby(screen, seated, then):
    with served() as table:
        host = screen(table.host)
        name_field(host).fill(seated)
        host.keyboard.press("Enter")
        open_file(choosing(host), b"name: Ours\nplayers: [South, West]")
        expect(box(host, "Name")).to_have_value("Ours")
        use(host)
        expect(host.locator("#seats .name")).to_have_text(then)


def test_names_are_picked_from_the_seats_and_flagged_if_they_match_nobody(screen):
    rule = "{name: Birthday, when: {player: West}, then: {sips: 1}}"
    with served(*rule_file(f"variants: [limits: {{sober: Eats}}, house-rules: [{rule}]]")) as table:
        host, guest = screen(table.host), screen(table.room)
        seat(host, "North, East, South")
        sober = choosing(host).locator(".option[data-key='limits.sober']")
        expect(sober).to_contain_text('"Eats" is not at the table')
        expect(host.locator(".rule")).to_contain_text('"West" is not at the table')
        name_field(guest).fill("West")
        press(guest, "Take a seat")
        expect(host.locator(".rule")).not_to_contain_text("not at the table")
        press(host.locator("#chooser"), "Show")
        expect(sober).to_be_in_viewport()
        pill(host, "Sober", "East").click()
        pill(host, "Sober", "Eats").click()
        tick(host, "Teams").check()
        pill(host, "Red", "South").click()
        assert downloaded(host, "limits") == {"sober": ["East"]}
        teams = {"Blue": ["North"], "Red": ["East", "West", "South"]}
        assert downloaded(host, "teams") == {"teams": teams}
        assert faults(host) == []
        assert fits_the_width(host)


def test_between_rounds_every_screen_shows_the_next_rules(screen):
    with served(*STACKED) as table:
        host, guest = screen(table.host, PHONE), screen(table.room, TELEVISION)
        stop(host)
        press(choosing(host), "Edit as text")
        as_text(host).fill(CHEERS.replace("A}", "A, suit: []}"))
        press(host, "Take this text")
        expect(host.locator(".starts")).to_contain_text("empty list")
        press(host, "Edit as text")
        as_text(host).fill(CHEERS)
        press(host, "Take this text")
        expect(button(host, "Change: <i>Cheers</i>")).to_be_visible()
        host.set_viewport_size(TELEVISION)
        assert faults(host) == []
        use(host)
        press(guest, "Next rules: Ours")
        expect(guest.get_by_role("dialog")).to_contain_text("<i>Cheers</i>")
        assert faults(guest) == []


def test_the_keyboard_alone_will_do_and_a_double_tap_is_one_act(screen):
    def enter(name):
        control = host.locator("#chooser").get_by_role("button", name=name, exact=True)
        expect(control).to_be_visible()
        for _ in range(30):
            if control.evaluate("control => control === document.activeElement"):
                return key(host, "Enter")
            host.keyboard.press("Tab")
        pytest.fail(f"The keyboard does not get to {name}.")

    with served() as table:
        host = choosing(screen(table.host))
        for name in ("+ Make a rule", "A miss", "Say something"):
            enter(name)
        host.keyboard.type("Oops")
        key(host, "Escape")
        expect(button(host, "Change: A miss means Oops")).to_be_focused()

        tick(host, "Pole").scroll_into_view_if_needed()
        expect(host.locator("[aria-disabled]")).to_have_count(0)
        set_moment(host, FOR_EVER)
        host.locator(".tick", has_text="A tie is a pole").dblclick()
        expect(tick(host, "Pole")).to_be_checked()


@pytest.mark.parametrize("engine", [webkit, chromium_87])
def test_in_other_browsers(engine):
    def of(selector, fact):
        return browser.run(f"document.querySelector({json.dumps(selector)})?.{fact}")

    def tap(selector):
        press_in(browser, "", selector)

    def wait_for_the_forecast():
        until(lambda: of("#forecast", "textContent.startsWith('Trying')") is False)

    with served("--rules", "party") as table, engine(table.host) as browser:
        press_in(browser, "Change", "#games button")
        wait_for_the_forecast()
        tap("[aria-labelledby=variant-pole-name]")
        until(lambda: "pole" in of("#read-back", "textContent"))
        tap("[aria-label='Change: Cheers']")
        tap("#sentence [data-key='value when,rank']")
        tap("#tray [data-key='pill Q']")
        until(lambda: "queen" in (of("#read-out", "textContent") or ""))
        browser.run("history.back()")
        wait_for_the_forecast()
        tap(".files button:last-child")
        # The marks are in place only if the text wraps as its copy does.
        text = ".editor textarea"
        until(lambda: of(text, "clientHeight"))
        assert of(text, "scrollHeight") == of(text, "clientHeight") > 100
        browser.run("history.back()")
        wait_for_the_forecast()
        tap("#chooser .main")
        until(lambda: "Party, our way" in of("#in-force", "textContent"))
