"""One browser and one tab for all the tests.

HEADJUDGE_BROWSER=firefox takes the Firefox on PATH in place of Chromium, and HEADJUDGE_PHONE=1
gives every test a phone's window.
"""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.web.page.using import DESKTOP, NOTATION, PHONE, Network, press, sticks_out

PATIENCE = int(os.environ.get("HEADJUDGE_PATIENCE", 60_000))  # ms, for a busy machine
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
PROGRAMS = {
    "chromium": ("chromium", "chromium-browser", "google-chrome"),
    "firefox": ("firefox",),
}
# No browser lets every test read its clipboard.
WATCH_CLIPBOARD = "(navigator.clipboard ?? {}).writeText = async (text) => { self.copied = text; }"


@pytest.fixture(scope="package")
def browser():
    name = os.environ.get("HEADJUDGE_BROWSER", "chromium")
    program = next(filter(None, map(shutil.which, PROGRAMS[name])), None)
    if not program:
        give_up = pytest.fail if os.environ.get("HEADJUDGE_NEED_BROWSER") else pytest.skip
        give_up(f"the page's tests need a browser, and there is no {name} on PATH")
    expect.set_options(timeout=PATIENCE)
    options = {"channel": "moz-firefox"} if name == "firefox" else {"args": QUIET}
    with sync_playwright() as playwright:
        browser = getattr(playwright, name).launch(executable_path=program, **options)
        yield browser
        browser.close()


@pytest.fixture(scope="package")
def tab(browser, server):
    """Loading the page is most of a test's work, so the tests take turns at one."""
    tab = browser.new_page(reduced_motion="reduce")
    tab.set_default_timeout(PATIENCE)
    tab.add_init_script(WATCH_CLIPBOARD)
    tab.goto(server.address)
    expect(tab.get_by_role("article"), "the first screen is never empty").not_to_have_count(0)
    return tab


@pytest.fixture
def page(tab, server):
    """An empty Magic board.

    A test also fails if the page throws, asks any other site, ends up wider than its window, or
    ends up showing a file's notation.
    """
    faults = []
    listeners = {
        "pageerror": lambda error: faults.append(error.stack),
        "request": lambda sent: "://127.0.0." in sent.url or faults.append(sent.url),
    }
    for event, listener in listeners.items():
        tab.on(event, listener)
    tab.set_viewport_size(PHONE if os.environ.get("HEADJUDGE_PHONE") else DESKTOP)
    if not tab.url.startswith(server.address):
        tab.goto(server.address)
    tab.keyboard.press("Escape")
    tab.evaluate("sessionStorage.clear()")
    press(tab, "Magic")
    press(tab, "New")
    tab.get_by_role("tab", name="Steps").click()
    tab.get_by_text("There is nothing on the board.").wait_for()
    yield tab
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    assert not faults
    assert not NOTATION.findall(tab.locator("main").inner_text())
    assert not sticks_out(tab)


@pytest.fixture
def network(page):
    network = Network(page)
    yield network
    network.restore()
