import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from browser.pages import PHONE, set_moment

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

    Controls are deaf for `moment` milliseconds, or with None for as long as people find them so.
    With `clock` the test can stop the page's time.
    """
    devices, faults = [], []

    def open_link(link, viewport=PHONE, *, motion="reduce", moment=0, clock=False):
        devices.append(chromium.new_context(viewport=viewport, reduced_motion=motion))
        page = devices[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda asked: asked.url.startswith(link) or faults.append(asked.url))
        page.add_init_script(_KEEP_THE_STREAM)
        if clock:
            page.clock.install(time=0)
        page.goto(link)
        if moment is not None:
            set_moment(page, moment)
        return page

    yield open_link
    for device in devices:
        device.close()
    assert faults == []
