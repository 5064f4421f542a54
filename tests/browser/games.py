"""Picking a game on the page."""

from playwright.sync_api import expect

from browser.pages import press


def _open_picker(page):
    expect(page.locator("#games:visible, #choose-next:visible")).to_have_count(1)
    if page.locator("#choose-next").is_visible() and page.locator("#picking").is_hidden():
        press(page, "Pick a game")
    return page.locator("#game-picker")


def pick_game(page, name):
    """In the lobby, or after a round."""
    _open_picker(page).get_by_role("button", name=f"Play {name}", exact=True).click()
    expect(page.locator(".picked-game b")).to_have_text(name)


def change_rules(page):
    """Opens the chooser, in the lobby or after a round."""
    _open_picker(page).get_by_role("button", name="Change", exact=True).click()


def own_games(page):
    return page.locator("[aria-label='Your own'] .game b")


def paste_link(page, link):
    page.get_by_label("Paste a link").fill(link)
    press(page, "Open the link")


def download_by(part, name):
    """The text of the file that a button in a page, or in a part of one, gives."""
    with getattr(part, "page", part).expect_download() as download:
        press(part, name)
    return download.value.path().read_text(encoding="utf-8")
