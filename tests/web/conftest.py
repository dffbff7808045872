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
def context(browser, server):
    return browser.new_context(
        viewport={"width": 1360, "height": 900},
        permissions=["clipboard-read", "clipboard-write"],
        reduced_motion="reduce",
    )


@pytest.fixture
def page(context, server):
    """The first screen. A test also fails if the page throws, or asks any other site."""
    page = context.new_page()
    page.set_default_timeout(PATIENCE)
    faults, asked = [], []
    page.on("pageerror", lambda error: faults.append(error.stack))
    page.on("request", lambda request: asked.append(request.url))
    page.goto(server.address)
    page.get_by_role("article").first.wait_for()
    yield page
    page.close()
    assert not faults
    assert all(url.removeprefix("blob:").startswith(server.address) for url in asked)
