"""Nothing leaves a screen before people could read it."""

from playwright.sync_api import expect
from web.command import served

from browser.pages import (
    DECK,
    REAL,
    STACKED,
    cells,
    expect_on_the_first_screen,
    lay_opening,
    play,
    press,
    rule_file,
    show,
    sit,
    turns,
)


def hand_to_a_bot(page, name):
    press(page, "Seats")
    page.get_by_label(f"Who plays for {name}").select_option("counter")
    expect(page.locator("#seats li", has_text=name).locator("small")).to_have_text("bot")
    press(page, "To the table")


def test_new_cards_stay_marked_while_a_bot_moves(host_screen):
    # The ace at E1 is the bot's best chance, and far from the new cards.
    deck = "7H 9S 10C JD AC 3D 4S"
    rules = rule_file("variants: [removing-cards]")
    page = host_screen("--players", "North,East", "--deck", deck, "--seed", 1, *rules)
    hand_to_a_bot(page, "East")
    play(page, "B1 lower")
    expect(page.locator("#news")).to_contain_text("East said")
    expect(page.locator("#news")).to_contain_text("Before that: North drinks 2.")
    assert cells(page, ".fresh") == ["A1", "B1"]
    play(page, "B5 higher")
    expect(page.locator(".fresh[data-cell=A1]")).to_have_count(0)


def test_a_bill_stays_while_a_bots_real_card_is_asked_for(host_screen):
    page = host_screen(*REAL)
    lay_opening(page)
    hand_to_a_bot(page, "East")
    play(page, "B1 lower")
    show(page, "B1", "9 spades")
    expect(page.locator("#news")).to_contain_text("East says")
    expect(page.locator("#news .bill")).to_have_text("North drinks 2.")
    for part in page.locator("#news p, #picker button").all():
        expect_on_the_first_screen(part)


def test_a_phone_keeps_its_last_bill_into_the_next_round(screen):
    with served(*STACKED, *turns(1)) as table:
        host, north = screen(table.host), sit(screen(table.room), "North")
        play(north, "B1 lower")
        press(host, "Another round")
        expect(north.locator("#news")).to_contain_text("round 2")
        expect(north.locator("#own-bill")).to_contain_text("You drink 2 sips for a group")
        expect_on_the_first_screen(north.locator("#own-bill"))


def test_only_who_must_stake_is_asked(screen):
    with served("--players", "North,East", *DECK, *rule_file("variants: [stake]")) as table:
        north, east = sit(screen(table.room), "North"), sit(screen(table.room), "East")
        expect(north.locator("#choices")).to_contain_text("How much do you stake?")
        expect(east.locator("#whose")).to_have_text("North to move")
        expect(east.locator("#choices")).to_have_text("North is asked: How much do you stake?")


def test_a_stop_in_mid_choice_warns_and_asks_first(host_screen):
    page = host_screen(*STACKED, *rule_file("variants: [double-or-nothing]"))
    question = page.get_by_role("alertdialog")
    play(page, "B1 lower")
    press(page, "Stop the round")
    expect(question).to_contain_text("will not count. At stake: 2 sips for North.")
    press(question, "Cancel")
    expect(page.locator("#choices")).to_contain_text("Double or nothing?")
    press(page, "Stop the round")
    press(question, "Stop")
    expect(page.locator("#news")).to_contain_text("North's turn was not finished")
    expect(page.locator("#table").get_by_text("At stake")).to_have_count(1)


def test_the_lobby_gives_the_game_in_three_lines_with_pictures(host_screen):
    page = host_screen("--rules", "dry")
    lines = page.get_by_role("list", name="How to play").get_by_role("listitem")
    expect(lines).to_contain_text(["Pick a card", "higher or lower", "costs points"])
    for line in lines.all():
        expect_on_the_first_screen(line.locator(".face").first)
    expect_on_the_first_screen(page.get_by_role("button", name="Deal"))
