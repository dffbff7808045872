"""Flip cards, sizes chosen on entering, abilities lost in response, and other lone rules."""

import pytest

import headjudge
from tests.events.boards import by_both, check, check_both, solved

CLAY = "{card: Primal Clay, id: clay, choices: {mode: 2/2}}"
FLIPPED = "{card: Jushi Apprentice, id: flipped, face: Tomoya the Revealer}"
BOARDS = {
    "a copy of a flipped card is unflipped (707.2)": (
        f"[{FLIPPED}, {{card: Clone, id: it, copy_of: flipped}}]",
        {"name": "Jushi Apprentice", "power": 1, "supertypes": [], "mana_value": 2},
    ),
    "a flipped card copies the other half (707.3)": (
        """
        - {card: Jushi Apprentice, id: it, face: Tomoya the Revealer}
        - Nezumi Shortfang
        - Grizzly Bears
        - {resolve: Mirrorweave, targets: [Nezumi Shortfang]}
        """,
        {"name": "Stabwhisker the Odious", "power": 3, "colors": ["B"]},
    ),
    "each other creature leaves out the original": (
        """
        - {card: Exalted Angel, id: it, face_down: true}
        - {resolve: Mirrorweave, targets: [it]}
        - {turn_face_up: it}
        """,
        {"name": "Exalted Angel"},
    ),
    "those creatures are given, where they depend on a target": (
        """
        - {card: Grizzly Bears, id: it}
        - Llanowar Elves
        - {resolve: Rally the Righteous, targets: [Llanowar Elves, Llanowar Elves, it]}
        """,
        {"power": 4},
    ),
    "a chosen size is copied, and added to (208.2b)": (
        f"[{CLAY}, {{card: Clone, id: it, copy_of: clay, choices: {{mode: 1/6}}}}]",
        {"toughness": 6, "keywords": ["defender", "flying"], "subtypes": ["Shapeshifter", "Wall"]},
    ),
    "what becomes a copy chooses no size": (
        f"[{CLAY}, {{card: Ornithopter, id: it}}, {{resolve: Cytoshape, targets: [clay, it]}}]",
        {"name": "Primal Clay", "power": 2, "keywords": ["flying"]},
    ),
    "a tossed size outlasts its ability": (
        "[{card: Molten Sentry, id: it, choices: {mode: heads}}, Dress Down]",
        {"power": 5, "keywords": []},
    ),
    "a face-down card has chosen no size": (
        "[{card: Aquamorph Entity, id: it, face_down: true}]",
        {"power": 2},
    ),
    "an ability that was lost in response resolves (113.7a)": (
        "[{card: Mutavault, id: it}, Blood Moon, Forest, resolve: it]",
        {"power": 2, "mana": ["R"]},
    ),
    "a card that came back transforms": (
        """
        - {card: Delver of Secrets, id: it, face_down: true}
        - {leaves: it, to: exile}
        - {leaves: it, to: battlefield}
        - {transform: it}
        """,
        {"name": "Insectile Aberration", "power": 3},
    ),
    "X counts on the stack (202.3e)": (
        "[{card: Walking Ballista, id: it, zone: stack, choices: {x: 3}}]",
        {"mana_value": 6},
    ),
    "time counters imply the impending cost": (
        "[{card: Overlord of the Hauntwoods, id: it, counters: {time: 4}}]",
        {"types": ["Enchantment"]},
    ),
    "every variant of a keyword is passed on": (
        """
        - {card: Cairn Wanderer, id: it}
        - {card: Goblin Piledriver, zone: graveyard}
        - {card: Bog Wraith, zone: graveyard}
        """,
        {"keywords": ["changeling", "protection from blue", "swampwalk"]},
    ),
    "a counter marks an exiled card": (
        """
        - {card: "Rayami, First of the Fallen", id: it}
        - {card: Knight of Grace, zone: exile, counters: {blood: 1}}
        """,
        {"keywords": ["first strike", "hexproof from black"]},
    ),
    "protection is from a type in the plural": (
        "[{card: Warren-Scourge Elf, id: it}]",
        {"keywords": ["protection from goblins"]},
    ),
}


@pytest.mark.parametrize("name", BOARDS)
def test_the_solver_and_the_reference_answer(name):
    check_both(*BOARDS[name])


def test_a_licid_loses_only_the_ability_that_says_so():
    board = """
        - Grizzly Bears
        - {card: Nurturing Licid, id: it}
        - {resolve: it, targets: [Grizzly Bears]}
        - {attach: it, to: Grizzly Bears}
        """
    for result in by_both(board):
        licid = result.objects["it"]
        assert (licid.types, licid.subtypes) == (["Enchantment"], ["Aura"])
        assert sorted(ability.kind for ability in licid.abilities) == ["activated", "keyword"]
        assert result.state_based_actions == []


@pytest.mark.parametrize(
    ("board", "note"),
    [
        ("[Mutavault, Blood Moon, resolve: Mutavault]", "on the stack before Blood Moon"),
        ("[Ornithopter, {card: Animate Dead, attached_to: Ornithopter}]", "has not resolved"),
    ],
)
def test_what_was_assumed_is_told(board, note):
    assert any(note in each for each in solved(board).assumptions)


def test_a_number_stands_for_a_mode_or_for_what_was_paid():
    objects = solved("""
        - {card: Primal Plasma, choices: {mode: 3}}
        - {card: Minion of the Wastes, choices: {number: 7}}
        """).objects
    assert [state.toughness for state in objects.values()] == [6, 7]


@pytest.mark.parametrize(
    ("board", "message"),
    [
        ("[Blood Moon, Mutavault, resolve: Mutavault]", "no spell or ability"),
        ("[Mutavault, Blood Moon, end_turn: true, resolve: Mutavault]", "no spell or ability"),
        ("[Primal Clay]", 'needs the choice "mode"'),
        (
            f"[Nezumi Shortfang, {{card: Phantasmal Image, id: image, copy_of: Nezumi Shortfang}},"
            f" {FLIPPED}, {{resolve: Cytoshape, targets: [image, flipped]}}]",
            "the other half",
        ),
        (
            """
            - {card: "Jace, Vryn's Prodigy", id: it}
            - {leaves: it, to: exile}
            - {leaves: it, to: battlefield}
            - {transform: it}
            """,
            "list it as it now is",
        ),
    ],
)
def test_what_cannot_be_followed_is_refused(board, message):
    with pytest.raises(headjudge.Refusal, match=message):
        solved(board)


def test_a_count_is_zero_if_nothing_is_there_to_be_tested():
    text = (
        "Until end of turn, target creature has base power and toughness X/X,"
        " where X is the number of artifacts with mana value 3 or greater."
    )
    board = f"[Grizzly Bears, {{effect: '{text}', id: x, targets: [Grizzly Bears]}}]"
    check(board, "objects: {Grizzly Bears: {power: 0, toughness: 0}}")


def test_abilities_with_a_changed_word_are_not_borrowed_as_printed():
    board = """
    - Tidal Warrior
    - {resolve: Magical Hack, targets: [Tidal Warrior], choices: {from: Island, to: Swamp}}
    - Quicksilver Elemental
    - {resolve: Quicksilver Elemental, targets: [Tidal Warrior]}
    """
    with pytest.raises(headjudge.Refusal, match="a word of it was changed"):
        solved(board)
