import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

PHONE = {"width": 360, "height": 640}

expect.set_options(timeout=30_000)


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
    """Opens a link on a device of its own. No script may fail, or ask another server."""
    devices, faults = [], []

    def open_link(link, viewport=PHONE, reduced_motion="reduce"):
        devices.append(chromium.new_context(viewport=viewport, reduced_motion=reduced_motion))
        page = devices[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda asked: asked.url.startswith(link) or faults.append(asked.url))
        page.goto(link)
        return page

    yield open_link
    for device in devices:
        device.close()
    assert faults == []
