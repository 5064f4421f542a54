"""A line that fails, and a table that is gone."""

from urllib.parse import urlsplit

from playwright.sync_api import expect
from web.command import served

from browser.pages import (
    STACKED,
    TELEVISION,
    play,
    press,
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


def test_a_page_of_an_earlier_game_says_so_and_stops_trying(screen):
    with served(*STACKED) as table:
        page = screen(table.room, TELEVISION, clock=True)
        press(page, "Rules")
    with served(*STACKED, "--port", urlsplit(table.room).port):
        expect(page.get_by_text("Scan the new code")).to_be_visible()
        expect(page.get_by_role("button")).to_have_count(0)
        expect(page.get_by_text("No connection")).to_have_count(0)
        page.evaluate("last = stream")
        page.clock.run_for(60_000)
        assert page.evaluate("last === stream && stream.readyState === stream.CLOSED")
