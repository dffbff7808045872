"""The shipped cards: their names, what is shown of them, and that they are up to date."""

import pytest

from headjudge import cards
from headjudge.core.errors import Refusal
from headjudge.yugioh.library import build, lookup, packing
from tests.cards.samples import DATA, needs_data
from tests.yugioh.duels import solve

ASH = "Ash Blossom & Joyous Spring"


def test_the_library_was_built_by_this_grammar():
    assert lookup.table("about").get("fingerprint")[1] == build.fingerprint(), (
        "run: python -m headjudge.yugioh.library.build yugioh-cards.json.gz"
    )


@pytest.mark.parametrize("name", [ASH.upper(), "灰流うらら", "灰流丽", "灰流麗"])
def test_a_card_is_found_in_each_language(name):
    assert cards.show(name, "yugioh").name == ASH


def test_a_name_in_both_games_is_magics_unless_the_game_is_given():
    assert isinstance(cards.show("Mind Control"), cards.CardDetails)
    assert cards.show("Mind Control", "yugioh").kind == "spell"


def test_a_misspelt_name_gets_the_nearest():
    with pytest.raises(Refusal) as shown:
        cards.show("Infinite Impermanance", "yugioh")
    with pytest.raises(Refusal) as played:
        solve("hand: [Infinite Impermanance]")
    for refusal in (shown, played):
        assert "Infinite Impermanence" in refusal.value.problems[0].hint


@pytest.mark.parametrize(
    ("name", "depth", "activated"),
    [
        ("Gemini Elf", "whole", []),
        ("Skill Drain", "whole", []),
        ("Called by the Grave", "whole", [("activate", False, True)]),
        ("Man-Eater Bug", "whole", [("flip", False, True)]),
        ("Stardust Dragon", "whole", [("quick", True, False), ("trigger", True, False)]),
        ("Time Wizard", "timing", [("ignition", True, False)]),
    ],
)
def test_show_lists_the_activated_effects(name, depth, activated):
    shown = cards.show(name, "yugioh")
    assert shown.depth == depth
    assert [(each.kind, each.targets) for each in shown.activated] == [
        (kind, targets) for kind, _, targets in activated
    ]
    for each, (kind, optional, _) in zip(shown.activated, activated, strict=True):
        assert kind not in ("trigger", "flip") or each.optional == optional


def test_a_card_that_has_a_notation_still_shows_it():
    shown = cards.show("Raigeki", "yugioh").model_dump(by_alias=True, exclude_none=True)
    assert (shown["kind"], "destroy" in shown["do"]) == ("spell", True)


def test_a_card_is_unpacked_as_it_was_packed():
    for name in (ASH, 'Maxx "C"', "Scapegoat", "Time Wizard"):
        card = lookup.find(name)
        assert packing.unpack(packing.pack(card)) == card


@pytest.mark.long
def test_search_reads_every_card_and_puts_names_first():
    found = [card.name for card in cards.search("sangan", "yugioh")]
    assert found[0] == "Sangan"
    assert "Thunder King Rai-Oh" in [c.name for c in cards.search("negate summon", "yugioh")]


@pytest.mark.long
def test_list_keeps_the_cards_of_every_type_given():
    found = {card.name for card in cards.list(type=["Counter", "Trap"], game="yugioh")}
    assert "Solemn Judgment" in found
    assert not {"Trap Hole", "Raigeki"} & found


def test_list_refuses_what_it_cannot_filter_by():
    with pytest.raises(Refusal, match="only for Magic"):
        cards.list(layer="4", game="yugioh")
    with pytest.raises(Refusal, match="no type"):
        cards.list(type="Dargon", game="yugioh")


@needs_data
@pytest.mark.long
def test_no_printed_text_is_shipped():
    from benchmarks.yugioh_cards import load

    for printed in load(DATA / "yugioh-cards.json.gz"):
        if len(printed["text"]) > 120:
            assert printed["text"][:120] not in lookup.row(printed["name"]).packed
