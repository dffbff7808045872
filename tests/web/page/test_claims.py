"""What is proved is what was claimed, and the page says of which boards."""

import json
import re

from playwright.sync_api import expect

import headjudge
from tests.web.page.using import (
    HASTE,
    add,
    button,
    card,
    downloaded,
    enter,
    expect_now,
    expect_verdict,
    paste,
    press,
    region,
    trait,
    turn_to,
)

BEARS = "Grizzly Bears"


def expect_claims(page, *lines):
    expect(page.get_by_role("list", name="Claims").locator("li > span")).to_have_text(list(lines))


def open_claim_form(page):
    page.get_by_text("Claim something else").click()


def test_a_claim_is_refuted_and_one_click_loads_the_counterexample(page):
    paste(page, HASTE)
    press(card(page, BEARS), "2/2")
    expect_verdict(page, "holds")

    press(card(page, BEARS), "none")
    expect(page.get_by_role("tabpanel")).not_to_contain_text("The ruling holds")
    expect_verdict(page, "refuted")
    assert headjudge.verify(downloaded(page)).verdict == "refuted"
    press(page, "Load the counterexample")
    expect_now(page, BEARS, "keywords", "haste")


def test_a_click_on_a_merged_card_claims_all_of_them(page):
    jump = {"resolve": "Jump", "targets": [f"{BEARS}#2"]}
    paste(page, json.dumps({"board": [{"card": BEARS, "count": 2}, jump, "Dress Down"]}))
    press(card(page, f"{BEARS} and {BEARS}#2"), "none")
    expect_claims(page, f"{BEARS}, {BEARS}#2 · keywords: none")
    expect_verdict(page, "refuted")
    expect(page.get_by_role("tabpanel")).to_contain_text("on this board: flying")


def test_a_word_is_claimed_as_had_and_a_struck_one_as_lacked(page):
    paste(page, "board: [Serra Angel, Fervor, Gravity Sphere]")
    angel = card(page, "Serra Angel")
    press(angel, "haste")
    press(angel, "flying")
    expect_claims(page, "Serra Angel · keywords: has haste", "Serra Angel · keywords: lacks flying")
    expect_verdict(page, "holds")

    press(angel, "haste")
    open_claim_form(page)
    page.get_by_label("Claim of").select_option("Serra Angel")
    page.get_by_label("Characteristic").select_option("subtypes")
    page.get_by_label("Relation").select_option("has")
    page.get_by_label("Value").fill("Goblin")
    press(page, "Add the claim")
    expect_claims(
        page, "Serra Angel · keywords: lacks flying", "Serra Angel · subtypes: has Goblin"
    )
    expect_verdict(page, "refuted")


def test_a_search_says_what_it_keeps_to_and_that_the_board_on_screen_breaks_it(page):
    paste(page, f"{HASTE}\ntimestamps: {{before: [[Dress Down, Fervor]]}}")
    expect(region(page, "Board")).to_contain_text(
        "Dress Down is older than Fervor not so in the list"
    )
    outcomes = turn_to(page, "Order")
    press(page, "Does order matter?")
    expect(outcomes).to_contain_text("The board on screen is not among those orders")
    expect(outcomes).not_to_contain_text("Order does not matter")

    press(card(page, BEARS), "2/2")
    expect_verdict(page, "holds")
    expect(outcomes).to_contain_text("The board on screen is not among those orders")
    press(page, "Remove Dress Down is older than Fervor")
    turn_to(page, "Order")
    press(page, "Does order matter?")
    expect(outcomes).to_contain_text("Order matters: 2 outcomes")


def test_a_type_that_an_object_has_again_is_not_struck_out(page):
    conspiracy = {"card": "Conspiracy", "choices": {"creature_type": "Goblin"}}
    paste(page, json.dumps({"board": [BEARS, conspiracy, "Maskwood Nexus"]}))
    expect(trait(page, BEARS, "subtypes")).to_have_text("every creature type")


def test_a_pools_entry_has_a_form_and_a_counterexample_shows_how_it_was_added(page):
    paste(page, f"board: [{BEARS}]")
    press(card(page, BEARS), "Bear")
    page.get_by_text("Also with cards from a pool").click()
    add(page, "Conspiracy", "Add to the pool")
    expect_verdict(page, "refuted")
    found = page.get_by_role("group", name="Counterexample")
    expect(found).to_contain_text("creature type: ")

    press(page, "Edit Conspiracy")
    page.get_by_label("Controller", exact=True).select_option("opponent")
    expect_verdict(page, "holds")
    add(page, "Frogify", "Add to the pool")
    expect_verdict(page, "refuted")
    expect(found).to_contain_text(f"attached to {BEARS}")
    press(page, "Load the counterexample")
    expect_now(page, BEARS, "subtypes", "Frog")
    expect(page.get_by_role("list", name="Pool").get_by_role("listitem")).to_have_count(2)


def test_a_ruling_about_every_card_lists_its_exceptions_and_each_loads_as_a_board(page):
    paste(page, "board: [Forest, Humility]")
    press(page, "Add any card, for a ruling about them all")
    named = f"{BEARS}; Ambush Commander; Hill Giant; Kamahl, Fist of Krosa; Nature's Revolt"
    enter(page.get_by_label("One of these cards", exact=True), named)
    expect(region(page, "Answer")).to_contain_text(re.compile(f"X is ({BEARS}|Hill Giant)"))
    turn_to(page, "Claims")
    open_claim_form(page)
    page.get_by_label("Claim of").select_option("Forest")
    page.get_by_label("Characteristic").select_option("types")
    page.get_by_label("Relation").select_option("without")
    page.get_by_label("Compared with").select_option("X")
    press(page, "Add the claim")
    expect_claims(page, "Forest · types: as without X")
    expect_verdict(page, "it holds: 3; exceptions: 1.")
    assert headjudge.verify(downloaded(page)).exceptions == [{"X": "Ambush Commander"}]

    press(page.get_by_role("group", name="Exceptions"), "Ambush Commander")
    expect_now(page, "Forest", "types", "Land", "Creature")
    expect(button(page, "Edit X")).to_contain_text("Ambush Commander")
    press(page, "← Back to the ruling for every card")
    expect(page.get_by_role("list", name="Variables")).to_contain_text("X is any card")
    press(page, "Remove the variable X")
    press(page, "Undo")
    press(page, "Remove X")
    expect(page.get_by_role("list", name="Variables")).to_have_count(0)
    expect_now(page, "Forest", "types", "Land")
