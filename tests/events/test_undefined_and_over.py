"""A choice that was never made (607.5a), and a "for as long as" that never starts (611.2b)."""

import pytest

from tests.events.boards import check, check_both, solved


def became(card, choices="{}"):
    return f"""
- {{card: {card}, id: original, zone: graveyard}}
- {{card: Dimir Doppelganger, id: it}}
- {{resolve: it, targets: [original], choices: {choices}}}
"""


@pytest.mark.parametrize(
    "card",
    [
        "Haktos the Unscarred",
        "True-Name Nemesis",
        "Voice of All",
        "Lavabrink Venturer",
        "Riders of Gavony",
    ],
)
def test_no_choice_gives_no_protection(card):
    printed = {"Voice of All": ["flying"], "Riders of Gavony": ["vigilance"]}
    check_both(became(card), {"name": card, "keywords": printed.get(card, [])})


def test_a_choice_that_the_entry_gives_counts():
    protected = {"keywords": ["protection from the chosen player"]}
    check_both(became("True-Name Nemesis", "{player: opponent}"), protected)


def test_an_ability_that_resolves_with_no_choice_does_nothing():
    board = (
        became("Guardian Archon")
        + "- Grizzly Bears\n- {resolve: it, option: 1, targets: [Grizzly Bears]}"
    )
    check(board, "objects: {Grizzly Bears: {keywords: []}}")


@pytest.mark.parametrize("card", ["Haktos the Unscarred", "Order of the Stars"])
def test_what_entered_face_down_made_no_choice(card):
    result = solved(f"[{{card: {card}, id: it, face_down: true}}, turn_face_up: it]")
    assert not any("protection" in keyword for keyword in result.objects["it"].keywords)
    assert any("made no choice" in note for note in result.assumptions)


def test_what_is_not_of_an_undefined_choice_is_nothing():
    board = became("Triarch Stalker") + "- {card: Grizzly Bears, attacking: true}"
    check(board, "objects: {Grizzly Bears: {keywords: []}}")


@pytest.mark.parametrize(
    "text",
    [
        "Creatures that aren't of the chosen type get +1/+1.",
        "Creatures with mana value greater than the chosen number get +1/+1.",
        "Creatures get +1/+1 as long as you control no permanents of the chosen color.",
    ],
)
def test_an_undefined_choice_is_not_an_empty_one(text):
    card = {"name": "Odd One", "type_line": "Creature", "oracle_text": text, "toughness": "1"}
    check(
        became("Odd One") + "- Grizzly Bears", "objects: {Grizzly Bears: {power: 2}}", cards=[card]
    )


THEIRS = "{card: Grizzly Bears, id: it, controller: opponent}"
STOLEN = "{card: Control Magic, controller: opponent, attached_to: source}"
RESOLVES = "{resolve: source, controller: you, targets: [it]}"

TAKINGS = {
    "its source was stolen in response": (
        f"{{card: Dragonlord Silumgar, id: source}}, {STOLEN}, {RESOLVES}",
        "opponent",
    ),
    "and getting it back is too late": (
        f"{{card: Dragonlord Silumgar, id: source}}, {STOLEN}, {RESOLVES}, leaves: Control Magic",
        "opponent",
    ),
    "its source is in a graveyard": (
        f"{{card: Sower of Temptation, id: source, zone: graveyard}}, {RESOLVES}",
        "opponent",
    ),
    "its source is said to be untapped": (
        f"{{card: Vedalken Shackles, id: source, tapped: false}}, {RESOLVES}",
        "opponent",
    ),
    "its source is taken to be tapped": (
        f"{{card: Vedalken Shackles, id: source}}, {RESOLVES}",
        "you",
    ),
    "but the rest of the condition still counts": (
        f"{{card: Rubinia Soulsinger, id: source}}, {RESOLVES}, {STOLEN}",
        "opponent",
    ),
    "the creature grew in response": (
        "{card: Old Man of the Sea, id: source, tapped: true},"
        f" {{resolve: Giant Growth, targets: [it]}}, {RESOLVES}, end_turn: true",
        "opponent",
    ),
    "the creature is not enchanted": (
        f"{{card: Rootwater Matriarch, id: source}}, {RESOLVES}",
        "opponent",
    ),
    "its source is not listed": ("{resolve: Sower of Temptation, targets: [it]}", "you"),
    "its source is listed later": (f"{RESOLVES}, {{card: Sower of Temptation, id: source}}", "you"),
}


@pytest.mark.parametrize("name", TAKINGS)
def test_for_as_long_as(name):
    entries, controller = TAKINGS[name]
    check_both(f"[{THEIRS}, {entries}]", {"controller": controller})


def test_a_counter_that_the_spell_puts_is_taken_to_be_there_and_the_answer_says_so():
    result = solved("[Forest, {resolve: Aquitect's Will, targets: [Forest]}]")
    assert result.objects["Forest"].subtypes == ["Forest", "Island"]
    assert any("is taken to be true" in note for note in result.assumptions)
