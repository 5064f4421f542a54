"""The site in WebKit, and in a browser that is too old for it."""

import json

from browser.engines import chromium_87, press_in, until, webkit
from browser.sites import STORE, hosted, stored
from browser.test_site import dealt
from squares.configs.loader import link_to
from squares.core import load_rules
from squares.evening import Play, TextRecord, resume


def text_of(browser, selector):
    """Nothing while the part is hidden, or the page is still on its way."""
    part = f"document.querySelector({json.dumps(selector)})"
    return browser.run(f"{part}?.getClientRects().length ? {part}.textContent : ''")


def test_a_browser_that_is_too_old_is_told_so(plain_site):
    with hosted(plain_site) as site, chromium_87(site.link) as browser:
        assert "cannot run Squares" in until(lambda: text_of(browser, "#trouble"))
        assert text_of(browser, "#try-again") == "Try again"
    assert not any(path.endswith(".wasm") for path in site.asked)


def test_in_webkit_a_seeded_evening_goes_on_offline_and_through_an_update(
    plain_site, cookbook_site
):
    def visit(link):
        browser.visit(link)
        until(lambda: text_of(browser, "#whose") == f"{evening.game.player} to move")

    def play(move):
        cell, guess = move.split()
        press_in(browser, "", f"[data-cell={cell}]")
        press_in(browser, guess.capitalize(), ".move")
        evening.do(Play(move))
        until(lambda: text_of(browser, "#whose") == f"{evening.game.player} to move")
        totals = "".join(f"{name}{sips}" for name, sips in evening.game.totals.items())
        assert text_of(browser, "#totals ol") == totals

    def version():
        return browser.run("document.scripts[0].getAttribute('src')")

    record = dealt(deck=())
    evening = resume(TextRecord(record))
    with hosted(plain_site) as site, webkit(f"{site.link}icon.png") as browser:
        browser.run(f"({STORE})({json.dumps(stored(record))})")
        visit(site.link)
        play("B1 lower")
        until(lambda: browser.run("document.getElementById('offline-ready').textContent"))
        site.go_offline()
        visit(site.link)
        play("C1 lower")

        old, site.folder, site.refused = version(), cookbook_site, ()
        browser.run(
            """new Promise((done) => {
                navigator.serviceWorker.oncontrollerchange = () => done();
                navigator.serviceWorker.ready.then((registration) => registration.update());
            })"""
        )
        visit(site.link)
        assert version() != old
        play("A2 higher")

        browser.visit(link_to(load_rules("party"), site.link))
        press_in(browser, "Use from the next round")
        until(lambda: "Party" in text_of(browser, "#show-coming"))
