"""One real server and one Chromium for all the tests."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from benchmarks.workbench import running_server

PATIENCE = 60_000  # ms, for a busy machine
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]


@pytest.fixture(scope="session")
def server():
    with running_server() as server:
        yield server


@pytest.fixture(scope="module")
def browser():
    names = ("chromium", "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, names)), None)
    if not program:
        give_up = pytest.fail if os.environ.get("HEADJUDGE_NEED_BROWSER") else pytest.skip
        give_up("the page's tests need Chromium, and there is no chromium on PATH")
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=QUIET)
        yield browser
        browser.close()


@pytest.fixture(scope="module")
def tab(browser, server):
    """Loading the page is most of a test's work, so the tests take turns at one."""
    tab = browser.new_page(
        permissions=["clipboard-read", "clipboard-write"], reduced_motion="reduce"
    )
    tab.set_default_timeout(PATIENCE)
    tab.goto(server.address)
    expect(tab.get_by_role("article"), "the first screen is never empty").not_to_have_count(0)
    return tab


@pytest.fixture
def page(tab, server):
    """An empty Magic board. A test also fails if the page throws, or asks any other site."""
    faults = []
    listeners = {
        "pageerror": lambda error: faults.append(error.stack),
        "request": lambda sent: server.address in sent.url or faults.append(sent.url),
    }
    for event, listener in listeners.items():
        tab.on(event, listener)
    tab.set_viewport_size({"width": 1200, "height": 700})
    tab.keyboard.press("Escape")
    for name in ("Magic", "Steps", "New"):
        tab.get_by_text(name, exact=True).click()
    tab.get_by_text("There is nothing on the board.").wait_for()
    yield tab
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    assert not faults
