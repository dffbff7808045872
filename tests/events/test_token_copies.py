"""Token copies: their two faces (707.8a), and what makes them."""

import pytest

import headjudge
from tests.events.boards import check, check_both, solved

DELVER = "{card: Delver of Secrets, id: original}"
TOKEN = "{card: Delver of Secrets, id: it, token: true, copy_of: original"
BEARS = "{card: Grizzly Bears, id: it, token: true, copy_of: Grizzly Bears"
BACK = {"name": "Insectile Aberration", "mana_value": 0, "power": 3}
FRONT = {"name": "Delver of Secrets", "mana_value": 1, "power": 1}
KIKI = "'Kiki-Jiki, Mirror Breaker'"
HASTE = {"keywords": ["haste"]}

BOARDS = {
    "it transforms": (f"[{DELVER}, {TOKEN}}}, transform: it]", BACK),
    "and back": (f"[{DELVER}, {TOKEN}}}, transform: it, transform: it]", FRONT),
    "its original transforms alone": (f"[{DELVER}, {TOKEN}}}, transform: original]", FRONT),
    "it enters with the back face up": (f"[{DELVER}, transform: original, {TOKEN}}}]", BACK),
    "and has the front face": (
        f"[{DELVER}, transform: original, {TOKEN}}}, transform: it]",
        FRONT,
    ),
    "its face is named": (f"[{DELVER}, {TOKEN}, face: Insectile Aberration}}]", BACK),
    "both faces have the exceptions": (
        f"[{DELVER}, {TOKEN}, created_by: {KIKI}}}, transform: it]",
        BACK | {"keywords": ["flying", "haste"]},
    ),
    "a card that is not on the battlefield": (
        f"[{DELVER}, leaves: original, {TOKEN}, created_by: The Scarab God}}, transform: it]",
        {"name": "Insectile Aberration", "power": 4, "colors": ["B"]},
    ),
    "a token of a token": (
        f"""
        - {{card: Delver of Secrets, id: card}}
        - {{card: Delver of Secrets, id: original, token: true, copy_of: card, created_by: {KIKI}}}
        - transform: original
        - {TOKEN}, created_by: Rootborn Defenses}}
        - transform: it
        """,
        FRONT | HASTE,
    ),
    "both faces of an original that is a copy": (
        f"""
        - Grizzly Bears
        - {DELVER}
        - {{resolve: Mirrorweave, targets: [Grizzly Bears]}}
        - {TOKEN}}}
        - end_turn: true
        - transform: it
        """,
        {"name": "Grizzly Bears"},
    ),
    "a token of a Clone has one face": (
        "[Delver of Secrets, {card: Clone, id: original, copy_of: Delver of Secrets},"
        f" {TOKEN}}}, transform: it]",
        FRONT,
    ),
    "a modal back face has its own cost": (
        "[{card: 'Halvar, God of Battle', id: original}, {card: 'Halvar, God of Battle', id: it,"
        " token: true, copy_of: original}, transform: it]",
        {"name": "Sword of the Realms", "mana_value": 2},
    ),
    "a maker that is a copy": (
        f"[Grizzly Bears, {{card: {KIKI}, id: kiki}}, {{card: Clone, copy_of: kiki}},"
        f" {BEARS}, created_by: Clone}}]",
        HASTE,
    ),
    "a maker that was granted the ability": (
        "[Grizzly Bears, {card: Splinter Twin, attached_to: Grizzly Bears},"
        f" {BEARS}, created_by: Grizzly Bears}}]",
        HASTE,
    ),
    "a keyword": (
        "[Grizzly Bears, {card: Blade of Selves, attached_to: Grizzly Bears},"
        f" {BEARS}, created_by: Grizzly Bears}}]",
        {"keywords": []},
    ),
}


@pytest.mark.parametrize("name", BOARDS)
def test_the_solver_and_the_reference_answer(name):
    check_both(*BOARDS[name])


def test_a_token_with_its_back_face_up_is_transformed():
    check(
        f"""
        - {DELVER}
        - transform: original
        - {TOKEN}}}
        - effect: Transformed permanents get +1/+1 until end of turn.
        """,
        "objects: {it: {power: 4}}",
    )


@pytest.mark.parametrize(
    "makers",
    [
        f"{BEARS}, created_by: Splinter Twin}}",
        f"{{card: {KIKI}, id: kiki}}, {{card: Clone, copy_of: kiki}}, leaves: Clone,"
        f" {BEARS}, created_by: Clone}}",
        f"{{card: {KIKI}, zone: graveyard}}, Necrotic Ooze, {BEARS}, created_by: Necrotic Ooze}}",
    ],
)
def test_a_maker_is_found(makers):
    check(f"[Grizzly Bears, {makers}]", "objects: {it: {keywords: [haste]}}")


def test_kinds_that_come_to_the_same_need_no_option():
    token = "{card: Ornithopter, id: it, token: true, copy_of: Ornithopter"
    check(
        f"[Ornithopter, {token}, created_by: Saheeli's Artistry}}]",
        "objects: {it: {types: [Artifact, Creature]}}",
    )


@pytest.mark.parametrize(
    ("maker", "controller", "want"),
    [
        ("Saheeli's Artistry", "you", "types: [Artifact, Creature]"),
        ("Ember Island Production", "you", "power: 4"),
        ("Ember Island Production", "opponent", "power: 2, subtypes: [Bear, Coward]"),
    ],
)
def test_the_original_tells_which_kind_it_is(maker, controller, want):
    check(
        f"[{{card: Grizzly Bears, controller: {controller}}}, {BEARS}, created_by: {maker}}}]",
        f"objects: {{it: {{{want}}}}}",
    )


def test_kinds_that_differ_need_an_option():
    board = f"[Grizzly Bears, {BEARS}, created_by: 'Tawnos, Solemn Survivor'"
    check(board + ", option: 2}]", "objects: {it: {types: [Artifact, Creature]}}")
    for rest in ("}]", ", option: 3}]"):
        with pytest.raises(headjudge.Refusal, match="more than one way"):
            solved(board + rest)
