"""The page as the referee of a real deck."""

from playwright.sync_api import expect
from web.command import served

from browser.pages import (
    REAL,
    button,
    card,
    cells,
    expect_on_the_first_screen,
    from_the_cookbook,
    lay_opening,
    name_field,
    play,
    press,
    rule_file,
    show,
    sit,
    undo,
)


def test_cards_are_tapped_in_and_seen_ones_are_greyed_out(screen):
    with served(*REAL) as table:
        host = screen(table.host)
        expect(host.locator("#news")).to_contain_text("lay some face-down as shown.")
        expect(host.locator("#news")).not_to_contain_text("B1")
        assert cells(host, ".asked") == ["A1"]
        lay_opening(host)
        north, east = sit(screen(table.room), "North"), sit(screen(table.room), "East")
        play(north, "B1 lower")
        expect(east.locator("#news")).to_have_text("North says B1 lower.")
        expect(east.locator("#picker")).to_be_hidden()

        keys = north.locator("#picker")
        press(keys, "hearts")
        expect(keys.locator(":disabled")).to_have_text(["7"])
        press(keys, "hearts")
        press(keys, "king")
        expect(button(keys, "spades")).to_be_disabled()
        for part in north.locator("#picker button, .card").all():
            expect_on_the_first_screen(part)
        press(keys, "clubs")
        expect(east.locator("#news")).to_contain_text("North drinks 2.")
        expect(card(east, "B1")).to_have_accessible_name("B1, king of clubs, counted")


def test_a_mistyped_card_is_fixed_and_the_sips_follow(host_screen):
    page = host_screen(*REAL)
    lay_opening(page)
    play(page, "B1 lower")
    show(page, "B1", "9 spades")
    expect(page.locator("#totals b")).to_have_text(["2", "0"])
    press(page, "Fix a card")
    card(page, "A1").click()
    show(page, "A1", "queen hearts")
    expect(page.locator("#news")).to_contain_text("North has 2 sips fewer")
    expect(page.locator("#totals b")).to_have_text(["0", "0"])
    expect(card(page, "A1")).to_have_accessible_name("A1, queen of hearts")


def test_the_bill_stays_while_the_group_is_cleared(host_screen):
    page = host_screen(*REAL, *rule_file("variants: [removing-cards]"))
    lay_opening(page)
    play(page, "B1 lower")
    show(page, "B1", "9 spades")
    expect(page.locator("#news")).to_contain_text("North drinks 2.")
    expect(page.locator("#news")).to_contain_text("Put the cards at A1 B1 on the discards")
    press(page.locator("#picker"), "spades")
    expect(page.locator("#picker :disabled")).to_have_text(["9", "K"])
    press(page.locator("#picker"), "ace")
    expect(page.locator("#whose")).to_have_text("East to move")


def test_a_joker_takes_one_tap(host_screen):
    page = host_screen(*REAL, *from_the_cookbook("jokers"))
    for cell in ("A1", "E1"):
        expect(page.locator("#whose")).to_contain_text(cell)
        press(page.locator("#picker"), "joker")
        expect(card(page, cell)).to_have_accessible_name(f"{cell}, joker")
    expect(button(page.locator("#picker"), "joker")).to_be_disabled()


def test_two_cards_that_were_swapped_change_places(host_screen):
    page = host_screen(*REAL)
    lay_opening(page)
    play(page, "B1 lower")
    show(page, "B1", "5 spades")
    press(page, "Fix a card")
    card(page, "A1").click()
    show(page, "A1", "2 clubs")
    expect(page.locator("#news")).to_contain_text("change places")
    expect(page.locator("#news")).to_contain_text("North has 2 sips more")
    expect(card(page, "A1")).to_have_accessible_name("A1, 2 of clubs")
    expect(card(page, "E1")).to_have_accessible_name("E1, 7 of hearts")


def test_a_mistyped_card_is_mended_in_the_discards(host_screen):
    page = host_screen(*REAL, *rule_file("variants: [removing-cards]"))
    lay_opening(page)
    play(page, "B1 lower")
    show(page, "B1", "9 spades")
    show(page, "A1", "ace spades")
    play(page, "D1 higher")
    keys = page.locator("#picker")
    press(keys, "spades")
    expect(button(keys, "9")).to_be_disabled()
    expect_on_the_first_screen(page.get_by_text("Greyed out?"))

    press(page, "Fix a card")
    expect(keys.locator(":enabled")).to_have_text(["7", "9", "", ""])
    show(page, "Fix a card", "9 spades")
    show(page, "really", "9 clubs")
    expect(page.locator("#news")).to_contain_text("The discarded card is")
    show(page, "D1", "9 spades")
    expect(card(page, "D1")).to_have_accessible_name("D1, 9 of spades")


def test_a_phone_is_told_who_mends_a_card_that_is_greyed_out(screen):
    with served(*REAL) as table:
        lay_opening(screen(table.host))
        north = sit(screen(table.room), "North")
        play(north, "B1 lower")
        expect_on_the_first_screen(north.get_by_text("Greyed out? The host can fix"))


def test_undo_leads_from_an_early_deal_back_to_the_lobby(host_screen):
    page = host_screen(*REAL)
    show(page, "A1", "7 hearts")
    expect(page.locator("#whose")).to_contain_text("E1")
    undo(page)
    expect(page.locator("#whose")).to_contain_text("A1")
    undo(page)
    expect(button(page, "Add a bot")).to_be_visible()

    name_field(page).fill("South")
    press(page, "Deal")
    show(page, "A1", "7 hearts")
    press(page, "Take back the deal")
    expect(button(page, "Add a bot")).to_be_visible()
    expect(page.locator("#seats .name")).to_have_text(["North", "East", "South"])
    press(page, "Deal")
    lay_opening(page)
    expect(page.locator("#totals .name")).to_have_text(["North", "East", "South"])
