"""Searches among a few cards, whose boards are known, and one over the whole pool."""

import pytest

import headjudge
from headjudge.magic.generate import start
from headjudge.magic.generate.casting import cast
from headjudge.magic.generate.role_classes import ListedPool, find_cards
from headjudge.magic.generate.sketch import Part
from tests.generate.checks import entries_of, meets, solved, spare_entries
from tests.rulings import faults

MOON = ["Conversion", "Blood Moon", "Steam Vents", "Breeding Pool"]
SAPROLINGS = ["Conspiracy", "Life and Limb", "Forest", "Savannah Lions"]
URBORG = "Urborg, Tomb of Yawgmoth"


def boards(want, **options):
    return iter(start(want, **options))


def check(want, scenario):
    """Return the ids of a board, once the reference has found it right and minimal."""
    entries = entries_of(scenario)
    assert faults(scenario["expect"], solved(entries).model_dump(mode="json")) == []
    assert meets(want, entries)
    assert spare_entries(want, entries) == []
    return {entry["id"] for entry in entries}


@pytest.mark.parametrize(
    ("want", "layer", "needed", "spare"),
    [
        ("bystander", None, MOON, ["Grizzly Bears"]),
        ("loop:2", "4", SAPROLINGS, ["Island"]),
        ("timestamp", None, ["Fervor", "Humility", "Grizzly Bears"], ["Forest"]),
        ("dependency:existence", None, [URBORG, "Blood Moon", "Forest"], []),
        ("dependency:what_it_does", None, ["Control Magic", "Confiscate", "Grizzly Bears"], []),
        ("chain:3", "4", ["Blood Moon", URBORG, "Kormus Bell"], []),
    ],
)
def test_a_known_board_is_found_again(want, layer, needed, spare):
    scenario = next(boards(want, layer=layer, cards=[*spare, *needed]))
    assert check(want, scenario) == set(needed)


def test_the_reason_names_the_bystander():
    assert next(boards("bystander", cards=MOON))["note"] == (
        "In layer 4, Breeding Pool has no effect, yet it puts Blood Moon before Conversion,"
        " so Steam Vents has the subtype Plains, not Mountain."
    )


def test_an_aura_goes_only_on_what_it_can_enchant():
    auras = ["Spreading Seas", "Evil Presence", "Grizzly Bears"]
    assert headjudge.generate("timestamp", cards=auras).boards == []
    board = entries_of(next(boards("timestamp", cards=[*auras, "Forest"])))
    assert [entry.get("attached_to") for entry in board] == [None, "Forest", "Forest"]


def test_stable_leaves_out_a_board_on_which_something_dies():
    cards = ["Nightmare", "Swamp"]  # without a Swamp it would die, but not on this board
    assert headjudge.generate("bystander", cards=cards, stable=True).boards
    cards = ["March of the Machines", "Titania's Song", "Darksteel Relic"]
    assert next(boards("loop:2", layer=4, cards=cards))["expect"]["dies"] == ["Darksteel Relic"]
    assert list(boards("loop:2", layer=4, cards=cards, stable=True)) == []


def test_a_search_that_leaves_nothing_out_says_so():
    found = headjudge.generate("loop:2", cards=[*MOON, "Lightning Bolt"])
    assert (found.boards, found.exhausted, found.unused) == ([], True, ["Lightning Bolt"])
    assert found.scope.startswith("boards of up to 2 entries with effects and 2 without")


def test_a_search_that_is_stopped_proves_nothing():
    found = headjudge.generate("loop:2", cards=MOON, time_limit=1e-6)
    assert (found.complete, found.exhausted) == (False, False)


def test_boards_that_differ_only_in_names_count_once():
    cards = ["Humility", "Flight", "Lance", "Grizzly Bears", "Savannah Lions"]
    assert len(headjudge.generate("timestamp", layer=6, cards=cards).boards) == 1


def test_the_ruling_follows_the_reading_and_names_it():
    scenario = next(
        boards("differs:default", cards=[URBORG, "Blood Moon", "Forest"], reading="timestamps")
    )
    assert scenario["reading"] == "timestamps"
    assert scenario["expect"]["order"]["4"] == [URBORG, "Blood Moon"]


def test_the_simplest_card_that_no_effect_can_tell_apart_is_cast():
    names = ["Blood Moon", "Steam Vents", "Forest", "Tropical Island"]
    pool = ListedPool(find_cards((name, None, None) for name in names))
    roles = {role.name: role for role in (*pool.props, *pool.actors("4")[0])}
    drawn = [Part(roles["Steam Vents"]), Part(roles["Blood Moon"])]
    assert [part.role.name for part in cast(drawn, pool, "4")] == ["Tropical Island", "Blood Moon"]


def test_over_the_whole_pool_a_seed_gives_the_same_board_again():
    first, again = (next(boards("timestamp", layer=4)) for _ in range(2))
    assert first == again
    assert len(check("timestamp", first)) >= 2
