"""A line that fails, and a table that is gone."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect
from web.command import served

from browser.pages import (
    STACKED,
    TELEVISION,
    button,
    card,
    name_field,
    play,
    press,
    sit,
)
from browser.proxy import network_to


def test_dropped_traffic_is_shown_and_the_page_catches_up(screen):
    with served(*STACKED) as table, network_to(table.room) as network:
        host, phone = screen(table.host), screen(network.link, TELEVISION)
        expect(phone.locator("#whose")).to_have_text("North to move")
        host.evaluate(
            "lost = false; new MutationObserver(() => (lost = true))"
            ".observe(document.querySelector('#offline'), { childList: true })"
        )
        network.drop()
        expect(phone.get_by_role("alert")).to_contain_text("No connection")
        play(host, "B1 lower")
        expect(phone.locator("#whose")).to_have_text("North to move")
        network.restore()
        expect(phone.locator("#whose")).to_have_text("East to move")
        expect(phone.get_by_role("alert")).to_have_text("")
        # The host's line was as quiet for as long, but it was alive.
        assert not host.evaluate("lost")


def expect_the_bill_and_no_alert(page):
    expect(page.locator("#news")).to_contain_text("North drinks 2.")
    expect(page.locator("[aria-busy]")).to_have_count(0)
    # At once, as an alert goes by itself after some seconds.
    assert page.get_by_role("alert").text_content() == ""


# A browser sends a request again by itself when a connection that it has used before breaks.
@pytest.mark.parametrize("lost", [1, 100])
def test_a_move_whose_answer_is_lost_shows_its_bill(screen, lost):
    with served(*STACKED) as table, network_to(table.host) as network:
        page = screen(network.link)
        card(page, "B1").click()
        network.lose_answers(lost)
        network.delay_views_behind_a_beat()
        with page.expect_event("requestfailed" if lost > 1 else "response"):
            press(page, "Lower")
        network.restore()
        expect_the_bill_and_no_alert(page)
        expect(page.locator(".card.up")).to_have_count(5)


def test_a_move_whose_answer_never_comes_shows_its_bill(screen):
    with served(*STACKED) as table, network_to(table.host) as network:
        page = screen(network.link)
        card(page, "B1").click()
        network.delay_answers()
        with page.expect_event("requestfailed"):
            press(page, "Lower")
        expect_the_bill_and_no_alert(page)


def test_a_move_made_as_the_line_fails_shows_its_bill_when_the_line_is_back(screen):
    with served(*STACKED) as table, network_to(table.host) as network:
        page = screen(network.link)
        card(page, "B1").click()
        network.lose_answers(100)
        network.delay_views()
        press(page, "Lower")
        expect(page.get_by_role("alert")).to_contain_text("No connection")
        network.restore()
        expect_the_bill_and_no_alert(page)


def test_a_name_whose_answer_is_lost_is_seated_once(screen):
    with served() as table, network_to(table.host) as network:
        page = screen(network.link)
        name_field(page).fill("North, East")
        network.lose_answers(100)
        press(page, "Deal")
        expect(page.locator("#totals .name")).to_have_text(["North", "East"])
        assert page.get_by_role("alert").text_content() == ""


def test_a_move_that_never_arrived_can_be_tried_again(screen):
    with served(*STACKED) as table:
        page = screen(table.host)
        card(page, "B1").click()
        page.route("**/act", lambda route: route.abort(), times=1)
        press(page, "Lower")
        expect(page.get_by_role("alert")).to_contain_text("Try again")
        press(page, "Lower")
        expect_the_bill_and_no_alert(page)


def test_pages_say_that_their_game_is_gone_and_carry_on_when_it_is_back(screen):
    with served(*STACKED) as table:
        host, east = screen(table.host, TELEVISION), sit(screen(table.room), "East")
        play(host, "B1 lower")
        press(east, "Rules")
    with served("--port", urlsplit(table.room).port):
        for page in (host, east):
            expect(page.get_by_text("Scan the new code")).to_be_visible()
            expect(page.get_by_role("button")).to_have_count(0)
            expect(page.get_by_text("No connection")).to_have_count(0)
    with served("--resume") as resumed:
        assert resumed.host == table.host
        expect(east.locator("#whose")).to_have_text("Your move, East")
        play(east, "C1 lower")
        expect(host.locator("#news")).to_contain_text("East said lower")
        expect(button(host, "Undo")).to_be_enabled()
