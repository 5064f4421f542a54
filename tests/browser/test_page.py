import re
from pathlib import Path

import pytest
from playwright.sync_api import expect
from web.command import served

from squares.core import Game, load_rules

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"
TELEVISION = {"width": 1920, "height": 1080}
# The ring in reading order: A1 to E1, then A2 and E2, and so on.
STACKED = ("--players", "North,East", "--deck", "7H 9S 10C JD 2C 3D 4S")


def press(page, name):
    page.get_by_role("button", name=name).click()


def card(page, cell):
    return page.get_by_role("button", name=f"{cell},")


def play(page, move):
    cell, guess = move.split()
    card(page, cell).click()
    press(page, guess)


def sit(page, name):
    page.get_by_label("Your name").fill(name)
    press(page, "Take a seat")
    expect(page.get_by_label("Your name")).to_be_hidden()
    return page


def cells(page, marked):
    return page.locator(marked).evaluate_all("cards => cards.map(card => card.dataset.cell)")


def rule_file(text):
    Path("rules.yaml").write_text(text)
    return "--rules", "rules.yaml"


def test_a_whole_game_on_a_shared_screen(screen):
    game = Game(load_rules("house"), ["North", "East", "South"], seed=7)
    with served("--rules", "house", "--seed", 7) as table:
        page = screen(table.host, TELEVISION)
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
                drinks = f"{outcome.player} drinks {outcome.sips[outcome.player]} sips"
                expect(page.locator("#news")).to_contain_text(drinks)

        standings = sorted(game.totals.items(), key=lambda row: row[1])
        rows = [re.compile(rf"\d\.{name}{sips}$") for name, sips in standings]
        expect(page.locator("#totals li")).to_have_text(rows)
        press(page, "Another round")
        expect(page.locator("#news")).to_contain_text("Round 2")
        expect(page.locator("#whose")).to_have_text("East to move")


def test_two_phones_a_reload_and_a_kill_in_mid_game(screen):
    with served(*STACKED[2:]) as table:
        host = screen(table.host)
        north, east = sit(screen(table.room), "North"), sit(screen(table.room), "East")
        press(host, "Deal")
        expect(east.locator("#whose")).to_have_text("North to move")
        expect(east.locator(".card:enabled")).to_have_count(0)
        expect(east.get_by_role("button", name="Undo")).to_have_count(0)
        play(north, "B1 lower")
        for page in (host, north, east):
            expect(page.locator("#news")).to_contain_text("North drinks 2 sips")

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
        expect(east.locator("#news")).to_have_text("North chose pass")
        expect(east.locator("#whose")).to_have_text("Your move, East")


def test_markup_in_a_name_stays_text(screen):
    name, title = "<img src=x onerror=alert(1)>", "<i>Ours</i> &amp;"
    with served(*rule_file(f'name: "{title}"'), *STACKED[2:]) as table:
        host, phone = screen(table.host), sit(screen(table.room), name)
        expect(host.locator("#seats")).to_contain_text(name)
        press(host, "Add a bot")
        press(host, "Deal")
        expect(host.locator("#whose")).to_have_text(f"{name} to move")
        play(phone, "B1 lower")
        expect(host.locator("#totals")).to_contain_text(f"{name}2")
        press(host, "Rules")
        expect(host.get_by_role("dialog")).to_contain_text(title)
        for page in (host, phone):
            expect(page.locator("img:not(.code), i")).to_have_count(0)


def test_a_custom_board_is_drawn_as_its_picture(screen):
    rules = rule_file("variants:\n- custom-board:\n    picture: |\n      UDDDDDD\n      ..D...D\n")
    with served(*rules, "--players", "North,East") as table:
        page = screen(table.host)
        expect(page.locator(".card")).to_have_count(9)
        c1, c2, g1, g2 = (card(page, cell).bounding_box() for cell in ("C1", "C2", "G1", "G2"))
        assert c1["x"] == c2["x"] < g1["x"] == g2["x"] <= 360 - g2["width"]
        assert c1["y"] == g1["y"] < c2["y"] == g2["y"]


def test_a_removed_group_is_shown_before_it_goes(screen):
    with served(*STACKED, *rule_file("variants: [removing-cards]")) as table:
        page = screen(table.host)
        page.clock.install(time=0)
        page.clock.pause_at(1)
        play(page, "B1 lower")
        expect(card(page, "B1")).to_have_accessible_name("B1, 9 of spades, counted")
        page.clock.run_for(3000)
        expect(card(page, "B1")).to_have_accessible_name(re.compile("face-down"))
        assert cells(page, ".counted") == []


def test_the_hosts_powers(screen):
    with served("--players", "North,East,South", "--seed", 7) as table:
        host, phone = screen(table.host), sit(screen(table.room), "North")
        play(host, "B1 higher")
        expect(phone.locator("#whose")).to_have_text("East to move")
        press(host, "Undo")
        expect(phone.locator("#news")).to_contain_text("Taken back")
        expect(phone.locator(".card.up")).to_have_count(4)

        press(host, "Seats")
        press(host, "Remove South")
        expect(phone.locator("#totals")).to_contain_text("Southleft")
        press(host, "Remove East")
        expect(host.get_by_role("alert")).to_contain_text("at least two players")
        host.get_by_label("Who plays for East").select_option("counter")
        expect(phone.locator("#totals")).to_contain_text("Eastbot")
        host.once("dialog", lambda question: question.accept())
        press(host, "Start another round")
        expect(phone.locator("#news")).to_contain_text("East said")


def test_the_keyboard_alone_plays_and_gets_the_odds(screen):
    with served(*STACKED) as table:
        page = screen(table.host)
        expect(card(page, "B1")).to_be_enabled()
        for key in ("Tab", "Enter", "Tab", "Tab", "Tab"):
            page.keyboard.press(key)
        expect(page.locator(":focus")).to_have_accessible_name(
            re.compile(r"B1, face-down, next to 7 of hearts, at best \d+%")
        )
        page.keyboard.press("Enter")
        expect(page.locator(":focus")).to_have_text(re.compile(r"Higher\d+%\d\.\d sips"))
        page.keyboard.press("Escape")
        expect(card(page, "B1")).to_be_focused()
        page.keyboard.press("Enter")
        page.keyboard.press("Enter")
        expect(page.locator("[aria-live]").first).to_contain_text("North said higher")
        expect(card(page, "C1")).to_be_focused()


def test_a_double_tap_takes_back_one_move(screen):
    with served(*STACKED) as table:
        page = screen(table.host)
        play(page, "B1 higher")
        play(page, "C1 higher")
        expect(page.locator(".card.up")).to_have_count(6)
        page.get_by_role("button", name="Undo").hover()
        page.clock.install(time=0)
        page.clock.pause_at(1)
        for _ in range(2):
            page.mouse.down()
            page.mouse.up()
            expect(page.locator(".card.up")).to_have_count(5)
        page.clock.resume()
        play(page, "A2 lower")
        expect(page.locator("#news")).to_contain_text("East said lower")


@pytest.mark.parametrize(("motion", "turns"), [("no-preference", True), ("reduce", False)])
def test_a_card_turns_unless_motion_is_reduced(screen, motion, turns):
    with served(*STACKED) as table:
        page = screen(table.host, reduced_motion=motion)
        page.evaluate("moved = []; ontransitionrun = (event) => moved.push(event.propertyName); 0")
        play(page, "B1 higher")
        expect(card(page, "B1")).to_have_accessible_name("B1, 9 of spades")
        page.evaluate("new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)))")
        assert ("transform" in page.evaluate("moved")) == turns


@pytest.mark.parametrize("size", [(360, 640), (740, 360), (1920, 1080)])
def test_twelve_long_names_fit(screen, size):
    width, height = size
    names = ",".join(f"{'W' * 37} {seat}" for seat in range(12))
    with served("--rules", "house", "--players", names, *STACKED[2:]) as table:
        page = screen(table.host, {"width": width, "height": height})
        play(page, "B1 lower")
        expect(page.locator("#news")).to_contain_text("drinks")
        card(page, "C1").click()
        for part in page.locator(".card, .move, .sips, #whose .name, nav button").all():
            expect(part).to_be_in_viewport(ratio=0.99)
        for _ in ("the table", "the seats"):
            assert page.evaluate("document.documentElement.scrollWidth") == width
            press(page, "Seats")


def test_typed_names_are_dealt_in_a_bot_hides_no_sips_and_a_leaver_cannot_win(screen):
    rules = rule_file("variants: [limits: {max_turns: 2}]")
    with served(*rules, "--deck", "7H 9S 9D JD 2C 3D", "--seed", 1) as table:
        page = screen(table.host, {"width": 360, "height": 640})
        page.get_by_label("Name", exact=True).fill("North, East")
        page.keyboard.press("Enter")
        page.get_by_label("Who plays for East").select_option("counter")
        page.get_by_label("Name", exact=True).fill("West")
        press(page, "Deal")
        play(page, "B1 lower")
        expect(page.locator("#news")).to_contain_text("Before that: North 2 sips", timeout=30_000)
        expect(page.locator("#totals li").first).to_be_in_viewport()
        press(page, "Seats")
        press(page, "Remove West")
        press(page, "To the table")
        expect(page.locator("#totals .gone")).to_contain_text("West")
        expect(page.locator("#whose")).not_to_contain_text("West")
