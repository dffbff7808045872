"""The page, in Chromium, as a person would use it."""

import json

from playwright.sync_api import expect

import headjudge

HASTE = "board: [Grizzly Bears, Fervor, Dress Down]"
HOSTILE = "<img src=x onerror=\"document.title='run'\">"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def turn_to(page, tab):
    page.get_by_role("tab", name=tab).click()
    return page.get_by_role("tabpanel")


def paste(page, text):
    press(page, "Paste")
    page.get_by_role("dialog").get_by_role("textbox").fill(text)
    press(page, "Open")
    expect(page.get_by_role("dialog")).to_be_hidden()


def add(page, typed):
    search = page.get_by_role("combobox", name="Add a card")
    search.fill(typed)
    search.press("Enter")
    expect(search).to_have_value("")


def trait(page, id, name):
    return page.get_by_role("article", name=id, exact=True).locator(f".trait.{name}")


def expect_now(page, id, name, *words):
    """The words that were lost are shown too, struck out."""
    expect(trait(page, id, name).locator("> :not(del)")).to_have_text(list(words))


def expect_board(page, *names):
    expect(page.locator(".entry .summary strong")).to_have_text(list(names))


def test_adding_breeding_pool_turns_steam_vents_into_a_plains(page):
    title = "With only Steam Vents, Conversion and Blood Moon go by timestamp"
    page.get_by_label("Examples").select_option(label=title)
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


def test_a_claim_is_refuted_and_one_click_loads_the_counterexample(page):
    paste(page, HASTE)
    trait(page, "Grizzly Bears", "size").click()
    press(page, "Verify")
    expect(page.get_by_role("tabpanel")).to_contain_text("The ruling holds")

    trait(page, "Grizzly Bears", "keywords").click()
    expect(page.get_by_role("tabpanel")).not_to_contain_text("The ruling holds")
    press(page, "Verify")
    press(page, "Load the counterexample")
    expect_now(page, "Grizzly Bears", "keywords", "haste")

    outcomes = turn_to(page, "Order")
    press(page, "Does order matter?")
    expect(outcomes).to_contain_text("Order matters: 2 outcomes")
    card = outcomes.locator(".card", has_text="Fervor is older than Dress Down")
    card.get_by_role("button").click()
    expect_now(page, "Grizzly Bears", "keywords", "none")


def test_a_board_is_kept_as_a_link_as_yaml_and_as_markdown(page):
    paste(page, "1 Serra Angel\n2 Forest")
    add(page, "腥红之月")
    press(page, "Edit Serra Angel")
    page.get_by_label("Controller", exact=True).select_option("opponent")
    page.get_by_label("Add a counter").fill("+1/+1")
    page.keyboard.press("Enter")
    expect_now(page, "Serra Angel", "size", "5/5")

    with page.expect_download() as download:
        press(page, "Download YAML")
    angel = headjudge.solve(download.value.path()).objects["Serra Angel"]
    assert (angel.controller, angel.power) == ("opponent", 5)

    press(page, "Copy Markdown")
    page.get_by_text("The explanation is copied").wait_for()
    assert "5/5" in page.evaluate("navigator.clipboard.readText()")

    press(page, "Copy link")
    page.get_by_text("The link is copied").wait_for()
    link = page.evaluate("navigator.clipboard.readText()")
    page.goto("about:blank")
    page.goto(link)
    expect_board(page, "Serra Angel", "Forest", "Blood Moon")
    expect_now(page, "Serra Angel", "controller", "opponent")

    page.goto(link[:-20])
    expect(page.get_by_role("alert")).to_contain_text("damaged or cut short")


def test_a_link_of_the_first_version_still_opens(page, server):
    kept = "q1YqTk7NSyzKzFeyqlZKyk8sSlGyilZyL8qsqsqpVHBKTSwqVtJRcilKLS5WcMkvzwNy3FKLyvKLlGJrawE"
    page.goto(f"{server.address}#v1.{kept}")
    expect_now(page, "Grizzly Bears", "keywords", "haste")


def test_a_missing_choice_target_or_option_is_asked_for_in_place(page):
    for name in ("Grizzly Bears", "Xenograft"):
        add(page, name)
    page.get_by_role("alert").get_by_label("Creature type").select_option("Goblin")
    expect_now(page, "Grizzly Bears", "subtypes", "Bear", "Goblin")

    add(page, "Giant Growth")
    page.get_by_role("alert").get_by_label("Target 1").select_option("Grizzly Bears")
    expect_now(page, "Grizzly Bears", "size", "5/5")

    page.get_by_label("Add an ability or event").select_option("end_turn")
    expect_now(page, "Grizzly Bears", "size", "2/2")

    add(page, "Funeral Charm")
    page.get_by_role("alert").get_by_role("button", name="+2/-1").click()
    page.get_by_role("alert").get_by_label("Target 1").select_option("Grizzly Bears")
    expect_now(page, "Grizzly Bears", "size", "4/1")


def test_a_contested_board_shows_each_readings_answer(page):
    texts = ("Mountains are Islands", "Swamps are Mountains", "Islands are Swamps")
    cards = [
        {"name": name, "type_line": "Enchantment", "oracle_text": f"All {text}."}
        for name, text in zip("ABC", texts, strict=True)
    ]
    paste(page, json.dumps({"cards": cards, "board": ["Mountain", "Island", "Swamp", *"ABC"]}))
    expect_now(page, "Island", "subtypes", "Mountain")

    whole = page.locator(".contested .card", has_text="loop-whole")
    expect(whole).to_contain_text("Basic Land — Swamp")
    whole.get_by_role("button").click()
    expect_now(page, "Island", "subtypes", "Swamp")


def test_a_chain_is_built_from_the_legal_moves_and_resolves(page):
    press(page, "Yu-Gi-Oh!")
    title = "Solemn Judgment protects Imperial Order, which then negates Raigeki"
    page.get_by_role("region", name="Transcript").wait_for()
    expect(page.get_by_label("Title")).to_have_value(title)
    press(page, "Start over")
    links = page.locator(".links li")
    expect(links).to_have_count(0)

    for number, card in enumerate(("Raigeki", "Imperial Order"), 1):
        press(page, f"Activate {card}")
        expect(links).to_have_count(number)
    expect(links.locator("strong")).to_have_text(["Imperial Order", "Raigeki"])
    for player in ("you", "opponent"):
        page.get_by_role("group", name=f"Moves of {player}").get_by_text("Pass").click()
    told = ["✓ Resolves", "✗ Has its effect negated by Imperial Order (link 2)"]
    expect(links.locator(".outcome")).to_have_text(told)

    press(page, "← Back")
    expect(page.get_by_role("region", name="Chain 1")).to_contain_text("being built")


def test_any_card_can_be_added_to_a_duel_by_a_part_of_its_name(page):
    press(page, "Yu-Gi-Oh!")
    page.get_by_text("Starting position").click()
    page.get_by_label("Add a card").fill("called grave")
    press(page, "Called by the Grave")
    expect(page.get_by_role("group", name="Side of you")).to_contain_text("Called by the Grave")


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


def test_the_quiz_can_be_cancelled_and_answered(page):
    press(page, "Quiz")
    press(page, "Give me a tricky board")
    press(page, "Cancel")
    expect(page.locator(".progress")).to_have_count(0)

    # Finding a board takes seconds, and has its own test.
    board = [{"card": "Humility", "id": "Humility"}]
    question = {"prompt": "Oldest first:\n\n1. Humility\n\nWhich?", "choices": ["1/1", "2/2"]}
    question |= {"right": 0, "why": "Layer 7b.", "scenario": {"board": board}}
    page.route("**/api/quiz", lambda route: route.fulfill(json={"answer": question}))
    press(page, "Give me a tricky board")
    press(page, "B. 2/2")
    expect(page.get_by_role("button", name="1/1")).to_contain_text("Right answer")
    expect(page.get_by_text("0 of 1 right")).to_be_visible()
    press(page, "See it step by step")
    expect_board(page, "Humility")


def test_nothing_sticks_out_at_a_phones_width(page):
    page.set_viewport_size({"width": 340, "height": 700})
    paste(page, "board: [Conversion, Blood Moon, Breeding Pool]")
    press(page, "Edit Blood Moon")
    page.get_by_role("figure").wait_for()
    assert page.evaluate("document.documentElement.scrollWidth") == 340
    press(page, "Yu-Gi-Oh!")
    page.get_by_role("region", name="Field").wait_for()
    assert page.evaluate("document.documentElement.scrollWidth") == 340


def test_wording_that_was_not_followed_is_shown_until_the_board_lists_it(page):
    paste(page, "board: [Arcbound Worker]")
    note = page.locator(".note", has_text="Not followed")
    expect(note).to_contain_text("Arcbound Worker: By it, Arcbound Worker may enter with +1/+1")
    expect(page.get_by_text("were not asked")).to_be_visible()
    paste(page, 'board: [{card: Arcbound Worker, counters: {"+1/+1": 1}}]')
    expect(note).to_be_hidden()
