"""Objects that come back, copies with a duration, and wording with a rule of its own."""

import pytest

import headjudge
from tests.events.boards import check, check_both, scenario, solved

# Each is also put to the reference evaluator.
BOARDS = {
    "a card that comes back is a new object": (
        """
        - {card: Serra Angel, id: it, controller: opponent, counters: {"+1/+1": 1}}
        - {resolve: Act of Treason, targets: [it]}
        - {leaves: it, to: exile}
        - {leaves: it, to: battlefield}
        """,
        {"power": 4, "controller": "opponent"},
    ),
    "an ability acts on its source once that is back": (
        """
        - {card: Enduring Curiosity, id: it}
        - leaves: it
        - {leaves: it, to: battlefield}
        - resolve: it
        """,
        {"types": ["Enchantment"]},
    ),
    "a permanent spell keeps its effects, controller and face": (
        """
        - {card: Exalted Angel, id: it, zone: stack, face_down: true, owner: opponent,
           controller: you}
        - {resolve: Chaoslace, targets: [it]}
        - {leaves: it, to: battlefield}
        """,
        {"colors": ["R"], "controller": "you", "power": 2},
    ),
    "a card that arrives has its choices": (
        """
        - {card: Painter's Servant, id: it, zone: hand, choices: {color: U}}
        - {leaves: it, to: battlefield}
        """,
        {"colors": ["U"]},
    ),
    "becoming a copy as it enters has its exceptions": (
        "[Grizzly Bears, {card: Cursed Mirror, id: it, copy_of: Grizzly Bears}]",
        {"keywords": ["haste"]},
    ),
    "and its duration": (
        "[Grizzly Bears, {card: Cursed Mirror, id: it, copy_of: Grizzly Bears}, end_turn: true]",
        {"name": "Cursed Mirror"},
    ),
    "a copy until it is turned face down": (
        """
        - Grizzly Bears
        - {card: Vesuvan Shapeshifter, id: it, copy_of: Grizzly Bears}
        - end_turn: true
        - turn_face_down: it
        - turn_face_up: it
        """,
        {"name": "Vesuvan Shapeshifter"},
    ),
    "an eternalized token has no mana cost, and nor has its copy": (
        """
        - {card: Adorned Pouncer, id: cat, zone: exile}
        - {card: Adorned Pouncer, id: token, token: true, copy_of: cat, created_by: cat}
        - {card: Clone, id: it, copy_of: token}
        """,
        {"mana_value": 0, "colors": ["B"], "power": 4, "subtypes": ["Cat", "Zombie"]},
    ),
    "the values listed for a face-down permanent are copied": (
        """
        - Serra Angel
        - turn_face_down: Serra Angel
        - {resolve: Cyber Conversion, targets: [Serra Angel]}
        - {card: Clone, id: it, copy_of: Serra Angel}
        """,
        {"name": None, "types": ["Artifact", "Creature"], "subtypes": ["Cyberman"], "power": 2},
    ),
    "the last card exiled": (
        """
        - {card: Duplicant, id: it}
        - {card: Serra Angel, exiled_with: it}
        - {card: Grizzly Bears, exiled_with: it}
        - {card: Forest, exiled_with: it}
        """,
        {"power": 2, "subtypes": ["Bear", "Shapeshifter"]},
    ),
    "raised devotion": (
        "[{card: 'Nylea, God of the Hunt', id: it}, Leatherback Baloth, Altar of the Pantheon]",
        {"power": 6},
    ),
    "awaken follows its spell's targets": (
        "[Grizzly Bears, {card: Swamp, id: it},"
        " {resolve: Ruinous Path, targets: [Grizzly Bears, it]}]",
        {"keywords": ["haste"]},
    ),
    "awaken on a spell that only sets up a trigger": (
        "[{card: Swamp, id: it}, {resolve: Ondu Rising, option: 2, targets: [it]}]",
        {"keywords": ["haste"]},
    ),
    "a triggered mana ability": (
        "[Plains, {card: Wild Growth, id: it, attached_to: Plains}]",
        {"mana": ["G"]},
    ),
}


@pytest.mark.parametrize("name", BOARDS)
def test_the_solver_and_the_reference_answer(name):
    check_both(*BOARDS[name])


@pytest.mark.parametrize(
    ("board", "message"),
    [
        (
            "[Titania's Song, {card: Mirrormade, copy_of: Titania's Song}, leaves: Mirrormade]",
            "goes on until end of turn",
        ),
        ("[Forest, {resolve: Cyber Conversion, targets: [Forest]}]", "must be face down"),
        (
            "[Forest, {resolve: Magical Hack, targets: [Forest], choices: {from: red, to: blue}}]",
            'only a basic land type, and "red" is not one',
        ),
        (
            "[Forest, {resolve: Artificial Evolution, targets: [Forest],"
            " choices: {from: Elf, to: Wall}}]",
            'cannot be "Wall"',
        ),
        ("[Food, leaves: Food, {leaves: Food, to: battlefield}]", "already left"),
        (
            "[{card: 'Skullbriar, the Walking Grave', id: it, counters: {+1/+1: 1}}, leaves: it]",
            "exception to rule 122.2",
        ),
        ("[{card: Ancient Adamantoise, damage: 1}, end_turn: true]", "exception to rule 514.2"),
        ("[{card: 'Zilortha, Strength Incarnate', damage: 3}]", "exception to rule 704.5g"),
    ],
)
def test_what_cannot_be_followed_is_refused(board, message):
    with pytest.raises(headjudge.Refusal, match=message):
        solved(board)


def test_what_has_left_is_read_as_it_last_was():
    """608.2h: an Aura's creature, a sacrificed token's power, and what a dead creature copied."""
    check(
        """
        - Atogatog
        - Cemetery Puca
        - {card: Briar Shield, attached_to: Atogatog}
        - {card: Clone, token: true, copy_of: Atogatog, counters: {"+1/+1": 1}}
        - leaves: Briar Shield
        - resolve: Briar Shield
        - leaves: Clone
        - {resolve: Atogatog, targets: [Clone]}
        - {resolve: Cemetery Puca, targets: [Clone]}
        """,
        "objects: {Atogatog: {power: 14}, Cemetery Puca: {name: Atogatog, power: 5}}",
    )


def test_what_the_order_of_events_leaves_open_is_pointed_out():
    board = """
        - {card: Wolfir Silverheart, attacking: true, paired_with: it}
        - {card: "Deadpool, Trading Card", id: it}
        - {resolve: Act of Treason, controller: opponent, targets: [Wolfir Silverheart]}
        """
    notes = " ".join(solved(board).assumptions)
    assert all(words in notes for words in ("506.4", "702.95e", "no effect as it entered"))


def test_an_effect_that_lingers_is_over_with_the_turn():
    check(
        "[Titania's Song, Sol Ring, leaves: Titania's Song, end_turn: true]",
        "objects: {Sol Ring: {types: [Artifact]}}",
    )


def test_a_ruling_can_name_a_card_that_was_merged():
    board = "[Grizzly Bears, {mutate: Gemrazer, to: Grizzly Bears}, leaves: Grizzly Bears]"
    ruling = scenario(board, expect={"objects": {"Gemrazer": {"zone": "graveyard"}}})
    assert headjudge.verify(ruling).verdict == "holds"


def test_the_order_of_exiled_cards_is_searched():
    board, _ = BOARDS["the last card exiled"]
    ruling = scenario(board, timestamps="any", expect={"objects": {"it": {"power": 2}}})
    assert headjudge.verify(ruling).verdict == "refuted"


@pytest.mark.parametrize(
    ("taking", "noted"),
    [
        ("{resolve: Act of Treason, controller: opponent, targets: [Grizzly Bears]}", True),
        ("{card: Mind Control, controller: opponent, attached_to: Grizzly Bears}", True),
        ("{resolve: Giant Growth, targets: [Grizzly Bears]}", False),
    ],
)
def test_a_state_that_a_change_of_control_would_end_is_pointed_out(taking, noted):
    bears = "{card: Grizzly Bears, attacking: true, paired_with: Wingcrafter}"
    notes = " ".join(solved(f"[Wingcrafter, {bears}, {taking}]").assumptions)
    assert ("506.4" in notes, "702.95e" in notes) == (noted, noted)
