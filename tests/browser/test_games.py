"""Picking a game and keeping a table's own rules, under `squares serve` and in the site."""

import re

from playwright.sync_api import expect
from web.command import served

from browser.games import download_by, own_games, paste_link, pick_game
from browser.pages import STACKED, button, press, rule_file, stop, uncovered
from browser.sites import START
from browser.test_access import faults
from browser.test_chooser import choosing, open_file, tick, use
from squares.cli.saves import games_folder
from squares.configs.loader import link_to
from squares.core import load_rules

TOAST = {"name": "Toast", "when": {"rank": "A"}, "then": {"say": "A toast!"}}
OURS = load_rules({"name": "<i>Ours</i>", "variants": [{"house-rules": {"rules": [TOAST]}}]})
THEIRS = load_rules({"name": "<i>Ours</i>", "variants": ["gas"]})


def accept(page, rules):
    paste_link(page, f"Try these: {link_to(rules, 'https://example.org/')} tonight")
    press(page, "Play by these rules")


def answer(page, word):
    press(page.get_by_role("alertdialog"), word)


def test_own_rules_outlast_other_games_and_can_be_renamed_shared_and_deleted(host_screen):
    page = host_screen()
    expect(button(page, "Play Party")).to_have_accessible_description(
        re.compile(r"minutes.*each.$")
    )
    expect(button(page, "Play Squares")).to_have_accessible_description(re.compile("No limit"))
    accept(page, OURS)
    expect(own_games(page)).to_have_text(["<i>Ours</i>"])
    expect(page.locator("#lobby-rules li").first).to_contain_text("A toast!")
    pick_game(page, "Party")
    expect(page.locator(".next-up b")).to_have_text("Party")

    accept(page, THEIRS)
    answer(page, "Keep both")
    expect(page.locator(".next-up b")).to_have_text("<i>Ours</i> 2")
    assert faults(page) == []
    press(page, "More for <i>Ours</i> 2")
    assert faults(page) == []
    page.get_by_label("Name of these rules").fill("<I>ours</I>")
    press(page.get_by_role("dialog"), "Rename")
    answer(page, "Cancel")
    page.get_by_label("Name of these rules").fill("Theirs")
    press(page.get_by_role("dialog"), "Rename")
    expect(page.locator("#in-force")).to_have_text("Theirs")
    uncovered(page).reload()
    expect(own_games(page)).to_have_text(["<i>Ours</i>", "Theirs"], timeout=START)

    press(page, "More for <i>Ours</i>")
    assert "A toast!" in download_by(page.get_by_role("dialog"), "Download")
    press(page.get_by_role("dialog"), "Share")
    expect(page.locator("#share")).to_be_visible()
    assert page.locator("#share-link").input_value().endswith(link_to(OURS, ""))
    press(page.locator("#share"), "Close")
    press(page.get_by_role("dialog"), "Delete")
    answer(page, "Delete")
    expect(own_games(page)).to_have_text(["Theirs"])

    accept(page, load_rules({"name": "Theirs", "variants": ["pole"]}))
    expect(own_games(page)).to_have_count(2)
    answer(page, "Replace")
    expect(own_games(page)).to_have_text(["Theirs"])
    expect(page.locator("#lobby-rules li").first).to_contain_text("pole")
    uncovered(page).reload()
    expect(own_games(page)).to_have_text(["Theirs"], timeout=START)


def test_after_a_round_only_the_host_picks_and_the_given_file_stays_on_offer(screen):
    with served(*STACKED, *rule_file("name: Mine\nvariants: [gas]")) as table:
        host, guest = screen(table.host), screen(table.room)
        stop(host)
        pick_game(host, "Kings")
        expect(host.locator("#picking")).to_be_hidden()
        expect(guest.locator("#show-coming")).to_contain_text("Kings")
        expect(guest.locator("#choose-next")).to_be_hidden()
        press(host, "Another round")
        expect(host.locator("#in-force")).to_have_text("Kings")
        stop(host)
        pick_game(host, "Mine")
        press(host, "Pick a game")
        press(host.get_by_role("dialog"), "Share")
        expect(host.locator("#share")).to_be_visible()
        assert host.locator("#share-link").input_value().startswith("#rules=")


def test_what_is_changed_or_uploaded_in_the_chooser_is_kept(screen):
    with served("--rules", "party") as table:
        page = screen(table.host)
        tick(choosing(page), "Pole").check()
        use(page)
        expect(own_games(page)).to_have_text(["Party, our way"])
        tick(choosing(page), "Gas").check()
        use(page)
        answer(page, "Replace")
        expect(page.locator("#in-force")).to_have_text("Party, our way")
        open_file(choosing(page), b"name: Uploaded\nvariants: [gas]")
        expect(page.locator("#read-back")).to_contain_text("Uploaded")
        use(page)
        expect(own_games(page)).to_have_text(["Party, our way", "Uploaded"])
    kept = load_rules(games_folder() / "rules" / "party-our-way.yaml")
    assert {"pole", "gas"} < {variant.name for variant in kept.variants}
