import shutil
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright
from web.command import served

from browser.pages import EXAMPLES, PHONE
from browser.sites import START, build, hosted, package_with_rules_and_a_bot, store

expect.set_options(timeout=20_000)

_KEEP_THE_STREAM = """
window.EventSource = class extends EventSource {
  constructor(route) {
    super(route);
    window.stream = this;
    this.addEventListener("message", ({ data }) => (window.told = data));
  }
};
"""


@pytest.fixture(scope="session")
def chromium():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        pytest.fail("Chromium is not on PATH. make test-browser installs it.", pytrace=False)
    with sync_playwright() as playwright:
        flags = ["--disable-background-networking", "--no-proxy-server"]
        yield playwright.chromium.launch(executable_path=path, args=flags)


@pytest.fixture
def screen(chromium):
    """Opens a link on a device of its own. No script may fail, or ask another server.

    With `clock` the test can stop the page's time. `before` gets the page while it is empty.
    """
    devices, faults = [], []

    def open_link(link, viewport=PHONE, *, motion="reduce", clock=False, before=None):
        devices.append(chromium.new_context(viewport=viewport, reduced_motion=motion))
        page, home = devices[-1].new_page(), link.partition("#")[0]
        if before:
            before(page)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda asked: asked.url.startswith(home) or faults.append(asked.url))
        page.add_init_script(_KEEP_THE_STREAM)
        if clock:
            page.clock.install(time=0)
        page.goto(link)
        return page

    yield open_link
    for device in devices:
        device.close()
    assert faults == []


@pytest.fixture(scope="session")
def plain_site(tmp_path_factory):
    return build(tmp_path_factory.mktemp("plain") / "site")


@pytest.fixture(scope="session")
def cookbook_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cookbook")
    cookbook = shutil.copytree(EXAMPLES / "cookbook", folder / "cookbook")
    return build(folder / "site", cookbook, package_with_rules_and_a_bot(folder / "ours"))


@pytest.fixture(params=["serve", "site"])
def host_screen(request, screen):
    """Opens the host's page for the flags of `squares serve`, once for each transport.

    The site gets the lobby or the deal that `serve` has saved. Of plugins it has the cookbook.
    """

    def open_page(*flags, viewport=PHONE):
        if request.param == "serve":
            return screen(stack.enter_context(served(*flags)).host, viewport)
        with served(*flags, "--save", "game.jsonl"):
            pass
        record, keys = Path("game.jsonl"), Path("game.jsonl.keys")
        saved = record.read_text() if record.exists() else "", keys.read_text()
        link = stack.enter_context(hosted(request.getfixturevalue("cookbook_site"))).link
        page = screen(link, viewport, before=lambda page: store(page, link, *saved))
        expect(page.locator("#loading")).to_be_hidden(timeout=START)
        return page

    with ExitStack() as stack:
        yield open_page
