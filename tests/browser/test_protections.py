"""Being sober and having a limit of one's own, as a seat shows and keeps them."""

from playwright.sync_api import expect
from web.command import served
from web.phone import Phone

from browser.pages import (
    DECK,
    STACKED,
    button,
    expect_on_the_first_screen,
    name_field,
    open_person,
    play,
    press,
    rule_file,
    sit,
    stop,
)


def seat(page, names):
    name_field(page).fill(names)
    page.keyboard.press("Enter")
    expect(page.locator("#seats li")).to_have_count(len(names.split(",")))


def set_limit(page, limit):
    page.get_by_label("this evening").and_(page.locator("input")).fill(str(limit))
    press(page, "Set limit")


def test_they_are_set_in_the_lobby_and_follow_a_corrected_name(host_screen):
    page = host_screen(*DECK)
    seat(page, "Nroth, East")
    press(page, "Sober or limit: Nroth")
    expect(page.get_by_label("to book")).to_be_hidden()
    press(page, "Make sober")
    press(page, "Sober or limit: East")
    set_limit(page, 1)
    press(page, "Rename Nroth")
    page.get_by_label("The right name").fill("North")
    press(page, "Save")
    expect(page.locator("#seats .who")).to_have_text(["Northsober", "Eastlimit 1"])

    press(page, "Deal")
    play(page, "B1 lower")
    play(page, "C1 lower")
    expect(page.locator("#players .badge")).to_have_text(["sober", "limit 1"])
    expect(page.locator("#players b")).to_have_text(["0", "1"])
    press(open_person(page, "East"), "Lift it")
    expect(page.locator("#players .badge")).to_have_text(["sober"])


def test_a_spared_phone_keeps_no_old_bill(screen):
    with served(*STACKED) as table:
        north, host = sit(screen(table.room), "North"), Phone(table.host)
        play(north, "B1 lower")
        host.act("move", move="C1 higher")
        expect(north.locator("#own-bill")).to_contain_text("You drink 2")
        press(open_person(north, "North"), "Make sober")
        expect(north.locator("#players .badge")).to_have_text("sober")
        expect(north.get_by_text("You drink").filter(visible=True)).to_have_count(0)


def test_deal_asks_first_when_the_rules_protect_someone_who_is_not_there(host_screen):
    page = host_screen(*DECK, *rule_file("variants: [limits: {sober: [Sout]}]"))
    question = page.get_by_role("alertdialog")
    name_field(page).fill("North, East, South")
    press(page, "Deal")
    expect(question).to_contain_text('"Sout" is not at the table, but "South" is.')
    press(question, "Cancel")
    expect_on_the_first_screen(page.locator("#warnings"))
    press(page, "Deal")
    press(question, "Deal anyway")
    expect(page.locator("#whose")).to_have_text("North to move")


def test_new_rules_give_their_notices_and_questions_before_the_next_round(screen):
    with served(*STACKED, "--rules", "house") as table:
        page = screen(table.host)
        play(page, "B1 lower")
        stop(page)
        expect(button(page, "Another round")).to_be_visible()
        Phone(table.host).use_rules({"variants": [{"limits": {"sober": ["West"]}}]})
        notice = page.locator(".before-deal")
        expect(notice).to_contain_text("limit of 40")
        for part in (notice, button(page, "Another round")):
            expect_on_the_first_screen(part)
        press(page, "Another round")
        expect(page.get_by_role("alertdialog")).to_contain_text('"West" is not at the table')
        press(page, "Deal anyway")
        expect(page.locator("#whose")).to_have_text("East to move")
