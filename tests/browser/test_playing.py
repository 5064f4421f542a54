"""Games from the deal to the standings."""

import re

from playwright.sync_api import expect
from web.command import served

from browser.pages import (
    DECK,
    EXAMPLES,
    STACKED,
    TELEVISION,
    card,
    cells,
    expect_on_the_first_screen,
    play,
    press,
    remove,
    rule_file,
    sit,
    stop,
    turns,
    undo,
)
from squares.core import Game, load_rules


def test_a_whole_game_on_a_shared_screen(host_screen):
    game = Game(load_rules("house"), ["North", "East", "South"], seed=7)
    page = host_screen("--rules", "house", "--seed", 7, viewport=TELEVISION)
    for name in game.totals:
        page.get_by_label("Name", exact=True).fill(name)
        page.keyboard.press("Enter")
        expect(page.locator("#seats")).to_contain_text(name)
    press(page, "Deal")
    while not game.over:
        expect(page.locator("#whose")).to_have_text(f"{game.player} to move")
        assert cells(page, ".card:enabled") == list(game.position.questions)
        outcome = game.play(game.moves[-1])
        play(page, outcome.move)
        expect(page.locator(".card.up")).to_have_count(len(game.table.face_up))
        assert set(cells(page, ".counted")) == set(outcome.bill.counted)
        if not outcome.guess.correct:
            drinks = f"{outcome.player} drinks {outcome.sips[outcome.player]}."
            expect(page.locator("#news")).to_contain_text(drinks)

    standings = sorted(game.totals.items(), key=lambda row: row[1])
    rows = [re.compile(rf"\d\.{name}{sips}$") for name, sips in standings]
    expect(page.locator("#totals li")).to_have_text(rows)
    press(page, "Another round")
    expect(page.locator("#news")).to_contain_text("round 2")
    expect(page.locator("#whose")).to_have_text("East to move")


def test_two_phones_a_reload_and_a_kill_in_mid_game(screen):
    with served(*DECK) as table:
        host = screen(table.host)
        north, east = sit(screen(table.room), "North"), sit(screen(table.room), "East")
        press(host, "Deal")
        expect(east.locator("#whose")).to_have_text("North to move")
        expect(east.locator(".card:enabled")).to_have_count(0)
        expect(east.get_by_role("button", name="Undo")).to_have_count(0)
        play(north, "B1 lower")
        for page in (host, east):
            expect(page.locator("#news")).to_contain_text("North drinks 2.")

        east.reload()
        expect(east.locator("#whose")).to_have_text("Your move, East")
        expect(card(east, "B1")).to_have_accessible_name("B1, 9 of spades, counted")
        play(east, "C1 higher")
        expect(north.locator("#whose")).to_have_text("Your move, North")
        table.kill()
        expect(north.get_by_role("alert")).to_contain_text("No connection")

    with served("--resume"):
        expect(north.get_by_role("alert")).to_have_text("")
        play(north, "A2 lower")
        expect(east.locator("#whose")).to_have_text("Your move, East")


def test_a_third_party_decision(screen):
    plugin = EXAMPLES / "vierkanten" / "squares_vierkanten.py"
    with served(*STACKED, *rule_file("variants: [vierkanten]"), "--plugin", plugin) as table:
        north, east = screen(table.room), screen(table.room)
        press(north, "Sit here: North")
        sit(east, "East")
        for streak, move in enumerate(["B1 higher", "C1 higher", "A2 lower"], 1):
            expect(north.get_by_role("button", name="Pass")).to_have_count(0)
            play(north, move)
            expect(north.get_by_text(f"Right in a row: {streak} of 3")).to_be_visible()
        expect(east.get_by_text("Guess on, or pass?")).to_be_visible()
        expect(east.get_by_role("button", name="Pass")).to_have_count(0)
        press(north, "Pass")
        expect(east.locator("#news")).to_have_text("North passes.")
        expect(east.locator("#whose")).to_have_text("Your move, East")


def test_markup_in_a_name_stays_text(screen):
    name, title = "<img src=x onerror=x()>", "<i>Ours</i> &amp;"
    with served(*rule_file(f'name: "{title}"'), *DECK) as table:
        host, phone = screen(table.host, TELEVISION), sit(screen(table.room), name)
        expect(host.locator("#seats")).to_contain_text(name)
        press(host, "Add a bot")
        expect(host.locator("#seats")).to_contain_text("Bot 1")
        press(host, "Deal")
        expect(host.locator("#whose")).to_have_text(f"{name} to move")
        play(phone, "B1 lower")
        expect(host.locator("#totals")).to_contain_text(f"{name}2")
        press(host, "Rules")
        expect(host.get_by_role("dialog")).to_contain_text(title)
        for page in (host, phone):
            expect(page.locator("img[onerror], i")).to_have_count(0)


def test_the_hosts_powers(screen):
    with served("--players", "North,East,South", "--seed", 7) as table:
        host, phone = screen(table.host), sit(screen(table.room), "North")
        play(host, "B1 higher")
        expect(phone.locator("#whose")).to_have_text("East to move")
        undo(host)
        expect(phone.locator("#news")).to_contain_text("Taken back")
        expect(phone.locator(".card.up")).to_have_count(4)

        press(host, "Seats")
        remove(host, "South")
        expect(phone.locator("#totals")).to_contain_text("Southleft")
        remove(host, "East")
        expect(host.get_by_role("alert")).to_contain_text("at least two players")
        host.get_by_label("Who plays for East").select_option("counter")
        expect(phone.locator("#totals")).to_contain_text("Eastbot")
        press(host, "To the table")
        stop(host)
        press(host, "Another round")
        expect(phone.locator("#news")).to_contain_text("East said")


def test_typed_names_are_dealt_in_a_bot_hides_no_sips_and_a_leaver_is_marked(host_screen):
    page = host_screen(*turns(2), "--deck", "7H 9S 9D JD 2C 3D", "--seed", 1)
    page.get_by_label("Name", exact=True).fill("North, East")
    page.keyboard.press("Enter")
    page.get_by_label("Who plays for East").select_option("counter")
    page.get_by_label("Name", exact=True).fill("West")
    press(page, "Deal")
    play(page, "B1 lower")
    expect(page.locator("#news")).to_contain_text("Before that: North drinks 2.")
    expect_on_the_first_screen(page.locator("#totals li").first, ratio=0)
    press(page, "Seats")
    remove(page, "West")
    press(page, "To the table")
    expect(page.locator("#totals .gone")).to_contain_text("West")
