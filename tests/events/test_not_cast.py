"""What is true only of a card that was cast, and the counters that come with a type."""

import pytest

from tests.events.boards import check, check_both, solved

ROOM = "Dollmaker's Shop // Porcelain Gallery"
LISTED = f"{{card: {ROOM}, id: room}}"
LOCKED = {"name": None, "mana_value": 0, "colors": [], "subtypes": ["Room"], "abilities": []}
GALLERY = {"name": "Porcelain Gallery", "mana_value": 6, "colors": ["W"]}
BOTH = {"name": ROOM, "mana_value": 8}
RETURNS = "leaves: it, {leaves: it, to: battlefield}"
BECOMES = "{effect: Target permanent becomes a copy of target permanent., targets: [it, room]}"
TIME = "{put_counters: {time: 1}, targets: [it]}"
CREATURE = {"types": ["Creature", "Enchantment"]}

BOARDS = {
    "a listed Room": (f"[{{card: {ROOM}, id: it}}]", BOTH),
    "no door": (f"[{{card: {ROOM}, id: it, face: none}}]", LOCKED),
    "a Room comes back": (
        f"[{{card: {ROOM}, id: it, face: Porcelain Gallery}}, {RETURNS}]",
        LOCKED,
    ),
    "a locked Room dies": (f"[{{card: {ROOM}, id: it, face: none}}, leaves: it]", BOTH),
    "a Room spell resolves": (
        "[{card: Porcelain Gallery, id: it, zone: stack}, {leaves: it, to: battlefield}]",
        GALLERY,
    ),
    "a manifested Room": (f"[{{card: {ROOM}, id: it, face_down: true}}, turn_face_up: it]", LOCKED),
    "a copy": (f"[{LISTED}, {{card: Copy Enchantment, id: it, copy_of: room}}]", LOCKED),
    "a token": (f"[{LISTED}, {{card: {ROOM}, id: it, token: true, copy_of: room}}]", LOCKED),
    "a copy unlocks a door that its original has not": (
        f"[{{card: {ROOM}, id: room, face: Dollmaker's Shop}},"
        " {card: Copy Enchantment, id: it, copy_of: room, face: Porcelain Gallery}]",
        GALLERY,
    ),
    "a copy of a locked copy": (
        f"[{LISTED}, {{card: Mirrormade, copy_of: room}},"
        " {card: Copy Enchantment, id: it, copy_of: Mirrormade, face: both}]",
        BOTH,
    ),
    "a locked copy of an unlocked copy": (
        f"[{LISTED}, {{card: Mirrormade, copy_of: room, face: both}},"
        " {card: Copy Enchantment, id: it, copy_of: Mirrormade}]",
        LOCKED,
    ),
    "becoming a copy": (f"[{LISTED}, {{card: Sol Ring, id: it}}, {BECOMES}]", LOCKED),
    "a Room that becomes a copy keeps its right door unlocked": (
        f"[{LISTED}, {{card: Funeral Room, id: it, face: Awakening Hall}}, {BECOMES}]",
        GALLERY,
    ),
    "a token of a Room card, populated": (
        f"""
        - {{card: {ROOM}, id: room, zone: exile}}
        - {{card: {ROOM}, id: first, token: true, copy_of: room,
           created_by: "Anikthea, Hand of Erebos"}}
        - {{card: {ROOM}, id: it, token: true, copy_of: first, created_by: Growing Ranks}}
        """,
        {"name": None, "colors": ["B"], "power": 3, "subtypes": ["Room", "Zombie"]},
    ),
    "impending": (
        f"[{{card: Overlord of the Balemurk, id: it}}, {TIME}]",
        {"types": ["Enchantment"]},
    ),
    "impending, come back": (
        f"[{{card: Overlord of the Balemurk, id: it}}, {RETURNS}, {TIME}]",
        CREATURE,
    ),
    "impending, copied": (
        "[Overlord of the Balemurk,"
        f" {{card: Clone, id: it, copy_of: Overlord of the Balemurk}}, {TIME}]",
        CREATURE,
    ),
    "impending, a token": (
        f"[{{card: Overlord of the Balemurk, id: it, token: true}}, {TIME}]",
        CREATURE,
    ),
    "impending, come by later": (
        f"[{{card: Overlord of the Balemurk, id: room}}, {{card: Forest, id: it}},"
        f" {BECOMES}, {TIME}]",
        CREATURE,
    ),
    "dash": (
        f"[{{card: Zurgo Bellstriker, id: it, facts: {{dash_cost_paid: true}}}}, {RETURNS}]",
        {"keywords": ["dash"]},
    ),
    "prototype": (
        f"[{{card: Goring Warplow, id: it, prototyped: true}}, {RETURNS}]",
        {"power": 5, "colors": []},
    ),
    "bestow": (
        f"[Grizzly Bears, {{card: Nyxborn Rollicker, id: it, attached_to: Grizzly Bears}},"
        f" {RETURNS}]",
        CREATURE,
    ),
    "bestow, attached after it came back": (
        f"[Grizzly Bears, {{card: Nyxborn Rollicker, id: it}}, {RETURNS},"
        " {attach: it, to: Grizzly Bears}]",
        CREATURE,
    ),
    "a Saga has a lore counter": (
        """
        - History of Benalia
        - {card: Grizzly Bears, id: it}
        - {effect: "Target creature gets +X/+0, where X is the number of lore counters on
           enchantments you control.", targets: [it]}
        """,
        {"power": 3},
    ),
}


@pytest.mark.parametrize("name", BOARDS)
def test_the_solver_and_the_reference_answer(name):
    check_both(*BOARDS[name])


def test_the_unlocked_door_of_a_copy_works():
    check(
        f"""
        - Grizzly Bears
        - {{card: {ROOM}, id: room, face: none}}
        - {{card: Copy Enchantment, copy_of: room, face: Porcelain Gallery}}
        """,
        "objects: {Grizzly Bears: {power: 1}}",
    )


def test_a_copy_of_a_room_spell_has_its_half():
    check(
        f"""
        - {{card: Porcelain Gallery, id: spell, zone: stack}}
        - {{card: {ROOM}, id: it, zone: stack, token: true, copy_of: spell}}
        - {{leaves: it, to: battlefield}}
        """,
        "objects: {it: {name: Porcelain Gallery, mana_value: 6}}",
    )


@pytest.mark.parametrize(
    ("zone", "keywords"), [("stack", "kicker, trample"), ("battlefield", "kicker")]
)
def test_only_a_copy_of_the_spell_is_kicked(zone, keywords):
    check(
        f"""
        - {{card: Kavu Titan, id: original, zone: {zone}, facts: {{kicked: true}}}}
        - {{card: Kavu Titan, id: it, token: true, copy_of: original}}
        """,
        f"objects: {{it: {{keywords: [{keywords}]}}}}",
    )


def test_the_answer_says_how_the_doors_were_taken():
    notes = solved(f"[{LISTED}, {{card: Mirrormade, copy_of: room}}]").assumptions
    assert [note.split(",")[0].split(":")[0] for note in notes] == [
        "Both doors of room are unlocked",
        "Both doors of Mirrormade are locked",
    ]


@pytest.mark.parametrize(("events", "toughness"), [("", 1), (f"{RETURNS}, ", 4)])
def test_x_is_zero_for_what_was_not_cast(events, toughness):
    board = "[Serra Angel, {card: The Meathook Massacre, id: it, choices: {x: 3}}, "
    result = solved(f"{board}{events}resolve: it]")
    assert result.objects["Serra Angel"].toughness == toughness


ENTERS = "id: it, entering: true"


@pytest.mark.parametrize(
    ("board", "counters"),
    [
        (f"{{card: Jace Beleren, {ENTERS}}}", True),
        (f"{{card: History of Benalia, {ENTERS}}}", True),
        (f"Jace Beleren, {{card: Spark Double, copy_of: Jace Beleren, {ENTERS}}}", True),
        (f"Urza's Saga, {{card: Mirrormade, copy_of: Urza's Saga, {ENTERS}}}", True),
        (f"Humility, {{card: Jace Beleren, {ENTERS}}}", True),
        (f"Humility, {{card: Gideon Blackblade, {ENTERS}}}", False),
        (f"Opalescence, Humility, {{card: History of Benalia, {ENTERS}}}", False),
        (f"Blood Moon, {{card: Urza's Saga, {ENTERS}}}", True),
        (f"{{card: Jace Beleren, face_down: true, {ENTERS}}}", False),
        (f"{{card: Overlord of the Balemurk, {ENTERS}}}", True),
        (f"{{card: Overlord of the Balemurk, token: true, {ENTERS}}}", False),
        (f"{{card: 'Indominus Rex, Alpha', {ENTERS}}}", True),
    ],
)
def test_entering_with_counters(board, counters):
    assert ("with_counters" in solved(f"[{board}]").objects["it"].enters) == counters
