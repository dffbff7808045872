"""What a person does on the page, and what they then see."""

import re
from contextlib import suppress

from playwright.sync_api import Error, expect

DESKTOP = {"width": 1200, "height": 700}
PHONE = {"width": 360, "height": 700}
HASTE = "board: [Grizzly Bears, Fervor, Dress Down]"
# A key in quotes or braces, a word with an underscore, an option, and a numbered kind of entry.
NOTATION = re.compile(
    r'"(?:targets?|option|pay|picks|plays|counters|resolve|leaves|facts|choices)[":]|\{[a-z_]+:'
    r"|\b[a-z]+_[a-z]+\b|(?<![\w-])--[a-z]+|\b[a-z]+#\d"
)


class Network:
    """Stands between the page and its server, to be slow or to fail for as long as a test wants."""

    def __init__(self, page):
        self.page, self.held = page, []

    def hold(self, question="*"):
        self.page.route(f"**/api/{question}", lambda route: self.held.append(route))

    def fail(self):
        self.page.route("**/api/*", lambda route: route.abort())

    def restore(self):
        """The latest request is answered first, as a slow server well may."""
        held, self.held = self.held[::-1], []
        for route in held:
            with suppress(Error):  # the page has given it up
                route.continue_()
        self.page.unroute_all(behavior="ignoreErrors")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(page, name):
    button(page, name).click()


def region(page, name):
    return page.get_by_role("region", name=name, exact=True)


def choose(page, menu, item):
    press(page, menu)
    press(page.get_by_role("group", name=menu), item)


def turn_to(page, tab):
    page.get_by_role("tab", name=tab).click()
    return page.get_by_role("tabpanel")


def paste(page, text):
    press(page, "Paste")
    page.get_by_role("dialog").get_by_role("textbox").fill(text)
    press(page, "Open")
    expect(page.get_by_role("dialog")).to_be_hidden()
    settle(page)


def settle(page):
    expect(page.locator("[aria-busy=true], .finding")).to_have_count(0)


def enter(field, text):
    """Key by key, since Firefox reports no change of a field that was only filled."""
    field.select_text()
    field.press_sequentially(text)
    field.press("Enter")


def type_name(page, typed, box="Add a card"):
    search = page.get_by_role("combobox", name=box)
    search.fill(typed)
    search.press("Enter")


def add(page, typed, box="Add a card"):
    type_name(page, typed, box)
    settle(page)


def card(page, id):
    return page.get_by_role("article", name=id, exact=True)


def trait(page, id, name):
    return card(page, id).locator(f".trait.{name}")


def expect_now(page, id, name, *words):
    """The words that were lost are shown too, struck out."""
    expect(trait(page, id, name).locator("> :not(del, :has(del))")).to_have_text(list(words))


def expect_board(page, *names):
    expect(region(page, "Board").locator(".entry .summary strong")).to_have_text(list(names))


def expect_verdict(page, word):
    press(page, "Verify")
    expect(page.get_by_role("tabpanel").locator(".holds, .refuted, .unknown")).to_contain_text(word)


def downloaded(page):
    with page.expect_download() as download:
        choose(page, "Save or share", "Download YAML")
    return download.value.path()


def copied(page, what):
    page.evaluate("window.copied = null")
    choose(page, "Save or share", what)
    page.wait_for_function("() => window.copied")
    return page.evaluate("window.copied")


def sticks_out(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")
