"""Building a board, and keeping it."""

import json
from xml.etree import ElementTree

from markdown_it import MarkdownIt
from playwright.sync_api import expect

import headjudge
from benchmarks import harness
from benchmarks.workbench import running_server
from tests.web.page.using import (
    HASTE,
    NOTATION,
    PHONE,
    add,
    choose,
    copied,
    downloaded,
    enter,
    expect_board,
    expect_now,
    paste,
    press,
    trait,
    turn_to,
)

HOSTILE = "<img src=x onerror=\"document.title='run'\">"


def test_adding_breeding_pool_turns_steam_vents_into_a_plains(page):
    title = "With only Steam Vents, Conversion and Blood Moon go by timestamp"
    choose(page, "Examples", title)
    expect_now(page, "Steam Vents", "subtypes", "Mountain")

    page.get_by_role("combobox", name="Add a card").fill("breeding p")
    page.get_by_role("listbox").get_by_text("Breeding Pool").click()

    expect(trait(page, "Steam Vents", "subtypes").locator("ins")).to_have_text("Plains")
    expect(trait(page, "Steam Vents", "subtypes").locator("del")).to_have_count(2)
    expect(page.get_by_label("Title")).to_have_value("")
    told = "Conversion depends on Blood Moon, which would change what it applies to"
    expect(page.get_by_role("img", name=f"{told}, as seen on Breeding Pool")).to_be_visible()
    press(page, "Forward →")
    expect(page.get_by_role("img", name="Conversion applies now.")).to_be_visible()

    expect(turn_to(page, "Why not?")).to_contain_text("Blood Moon does not depend on Conversion")
    page.get_by_role("article", name="Breeding Pool").get_by_text("Through the layers").click()
    expect(page.get_by_role("tabpanel")).to_contain_text("As printed: Land — Forest Island")


def test_dragging_fervor_past_dress_down_gives_haste_and_the_keyboard_takes_it_back(page):
    paste(page, HASTE)
    expect_now(page, "Grizzly Bears", "keywords", "none")

    fervor = page.get_by_role("button", name="Move Fervor", exact=True)
    fervor.drag_to(page.get_by_role("button", name="Move Dress Down", exact=True))
    expect_board(page, "Grizzly Bears", "Dress Down", "Fervor")
    expect_now(page, "Grizzly Bears", "keywords", "haste")

    fervor.press("ArrowUp")
    expect_now(page, "Grizzly Bears", "keywords", "none")
    expect(fervor).to_be_focused()

    page.go_back()
    expect_now(page, "Grizzly Bears", "keywords", "haste")


def test_a_board_is_kept_as_a_link_and_as_yaml(page):
    paste(page, "1 Serra Angel\n2 Forest")
    add(page, "腥红之月")
    press(page, "Edit Serra Angel")
    page.get_by_label("Controller", exact=True).select_option("opponent")
    enter(page.get_by_role("combobox", name="Add a counter"), "+1/+1")
    expect_now(page, "Serra Angel", "size", "5/5")

    angel = headjudge.solve(downloaded(page)).objects["Serra Angel"]
    assert (angel.controller, angel.power) == ("opponent", 5)

    link = copied(page, "Copy link")
    page.goto("about:blank")
    page.goto(link)
    expect_board(page, "Serra Angel", "Forest", "Blood Moon")
    expect_now(page, "Serra Angel", "controller", "opponent")

    page.goto(link[:-20])
    expect(page.get_by_role("alert")).to_contain_text("damaged or cut short")
    press(page, "Magic")
    press(page, "New")
    paste(page, link.replace("127.0.0.1", "another-laptop"))
    expect_board(page, "Serra Angel", "Forest", "Blood Moon")


def test_the_copied_markdown_renders_as_headings_and_lists_with_the_users_text_as_text(page):
    title, id = "1. *Not* <b>bold</b> & [no](link)", "__Bears__ `#1`"
    board = [{"card": "Grizzly Bears", "id": id}, "Glorious Anthem", "Mutavault"]
    paste(page, json.dumps({"title": title, "board": [*board, {"resolve": "Mutavault"}]}))
    html = MarkdownIt("commonmark").render(copied(page, "Copy Markdown"))
    root = ElementTree.fromstring(f"<div>{html}</div>")
    items = ["".join(item.itertext()) for item in root.iter("li")]
    assert root.findtext("h1") == title
    assert any(id in item and "3/3" in item for item in items)
    assert not {each.tag for each in root.iter()} & {"b", "em", "code", "pre"}
    assert "Mutavault's ability" in "".join(items)
    assert "Mutavault#2" not in "".join(root.itertext())


def test_the_report_and_the_copied_markdown_can_be_in_chinese(page):
    paste(page, "board: [Blood Moon, Steam Vents, Arcbound Worker]")
    report = turn_to(page, "Report")
    page.get_by_label("Language").select_option("zh-Hant")
    expect(report).to_contain_text("腥紅之月")
    page.reload()
    assert "腥紅之月" in copied(page, "Copy Markdown")
    turn_to(page, "Report")
    page.get_by_label("Language").select_option("zh-Hans")
    expect(report).to_contain_text("腥红之月")
    assert not NOTATION.findall(report.inner_text())
    page.get_by_label("Language").select_option("en")


def test_a_phone_on_the_network_needs_only_the_printed_link(page):
    page.set_viewport_size(PHONE)
    serve = harness.headjudge("serve", "--no-browser", "--port", "0", "--host", "127.0.0.2")
    with running_server(serve) as hosted:
        page.goto(hosted.address)
        expect_now(page, "Steam Vents", "subtypes", "Plains")
        page.evaluate("navigator.clipboard.writeText = undefined")  # as on a page without https
        choose(page, "Save or share", "Copy link")
        link = page.get_by_role("dialog").get_by_role("textbox").input_value()
        assert link.startswith(f"{hosted.address}#v1.")


def test_a_link_of_the_first_version_still_opens(page, server):
    kept = "q1YqTk7NSyzKzFeyqlZKyk8sSlGyilZyL8qsqsqpVHBKTSwqVtJRcilKLS5WcMkvzwNy3FKLyvKLlGJrawE"
    page.goto(f"{server.address}#v1.{kept}")
    expect_now(page, "Grizzly Bears", "keywords", "haste")


def test_a_card_named_like_markup_is_shown_as_text(page):
    card = {"name": HOSTILE, "type_line": "Enchantment", "oracle_text": "All Mountains are Plains."}
    board = [HOSTILE, "Blood Moon", {"card": "Breeding Pool", "id": f"{HOSTILE} pool"}]
    paste(page, json.dumps({"title": HOSTILE, "cards": [card], "board": board}))

    expect_board(page, HOSTILE, "Blood Moon", f"{HOSTILE} pool")
    expect(page.get_by_role("heading", name=HOSTILE, exact=True)).to_be_visible()
    expect(page.locator("figure")).to_contain_text(f"{HOSTILE} depends on Blood Moon")
    expect(page.locator("main img")).to_have_count(0)
    expect(turn_to(page, "Object")).to_contain_text(f"Layer 4, {HOSTILE}")
    expect(page.locator("main img")).to_have_count(0)
    expect(page).to_have_title(f"{HOSTILE} · headjudge")
