"""Entering (614.12), merged permanents (730), text boxes (612.5) and the finer claims."""

import pytest

import headjudge
from tests.events.boards import check, history, scenario, solved


@pytest.mark.parametrize(
    ("others", "card", "ways"),
    [
        ("Forest", "Azorius Guildgate", ["tapped"]),
        ("Forest", "Dark Depths", ["with_counters"]),
        ("Forest", "Steam Vents", ["as_it_enters", "tapped"]),
        ("Forest", "Mariposa Military Base", ["tapped"]),
        ("Forest", "Thief of Blood", ["as_it_enters", "with_counters"]),
        ("Forest", "Arcbound Ravager", ["with_counters"]),
        ("Forest", "Vesuva", ["as_copy", "tapped"]),
        ("Forest", "Mox Diamond", ["instead"]),
        ("Magus of the Moon, Humility", "Dark Depths", []),
        ("'Urborg, Tomb of Yawgmoth'", "Dark Depths", ["with_counters"]),
        ("Humility", "Diregraf Ghoul", []),
        ("Humility", "Azorius Guildgate", ["tapped"]),
        ("Yixlid Jailer", "Golgari Grave-Troll", ["with_counters"]),
        ("Titania's Song", "Coldsteel Heart", []),
    ],
)
def test_which_of_its_own_abilities_apply_as_it_enters(others, card, ways):
    result = solved(f"[{others}, {{card: '{card}', id: it, entering: true}}]")
    assert sorted(result.objects["it"].enters) == ways


def test_one_ability_may_change_its_entering_in_two_ways():
    text = "This land enters tapped with two charge counters on it."
    land = {"name": "Slow Mine", "type_line": "Land", "oracle_text": text}
    result = solved("[{card: Slow Mine, entering: true}]", cards=[land])
    assert sorted(result.objects["Slow Mine"].enters) == ["tapped", "with_counters"]


def test_what_is_entering_affects_only_itself_and_is_not_counted():
    check(
        """
        - Grizzly Bears
        - Nightmare
        - {card: Swamp, entering: true}
        - {card: Crusade, entering: true}
        - {card: Humility, entering: true}
        - {card: Clone, entering: true}
        """,
        "{objects: {Grizzly Bears: {power: 2}, Nightmare: {power: 0}}, dies: [Nightmare]}",
    )


@pytest.mark.parametrize(
    ("under", "name", "power"), [(False, "Gemrazer", 4), (True, "Serra Angel", 4)]
)
def test_a_merged_permanent_is_its_top_card_with_all_abilities(under, name, power):
    board = f"[Serra Angel, {{mutate: Gemrazer, to: Serra Angel, under: {under}}}]"
    angel = solved(board).objects["Serra Angel"]
    assert (angel.name, angel.power) == (name, power)
    assert {"flying", "vigilance", "reach", "trample"} <= set(angel.keywords)


def test_a_size_defined_underneath_still_applies():
    board = "[Swamp, Nightmare, {mutate: Gemrazer, to: Nightmare}]"
    assert history(board, "Nightmare", "power") == [1, 1]


def test_merging_keeps_effects_and_a_copy_effect_overwrites_it():
    board = """
        - Hill Giant
        - Grizzly Bears
        - {resolve: Giant Growth, targets: [Grizzly Bears]}
        - {mutate: Gemrazer, to: Grizzly Bears}
        - {resolve: Mirrorweave, targets: [Hill Giant]}
        - {end_turn: true}
        """
    assert history(board, "Grizzly Bears", "power") == [2, 5, 7, 6, 4]


def test_the_cards_of_a_merged_permanent_part_as_it_leaves():
    """730.3."""
    check(
        """
        - Mortivore
        - Grizzly Bears
        - {mutate: Gemrazer, to: Grizzly Bears}
        - {leaves: Grizzly Bears}
        """,
        """
        objects:
          Mortivore: {power: 2}
          Grizzly Bears: {name: Grizzly Bears, keywords: []}
          Gemrazer: {zone: graveyard}
        """,
    )


def test_a_token_under_a_card_ceases_to_exist_as_it_leaves():
    board = "[{card: Grizzly Bears, token: true}, {mutate: Gemrazer, to: Grizzly Bears}"
    assert list(solved(board + ", {leaves: Grizzly Bears}]").objects) == ["Gemrazer"]


@pytest.mark.parametrize(
    ("under", "name", "keywords"),
    [(False, "Gemrazer", ["mutate", "reach", "trample"]), (True, None, [])],
)
def test_the_top_card_decides_whether_it_is_face_down(under, name, keywords):
    """730.2e."""
    board = "[{card: Exalted Angel, id: it, face_down: true}"
    state = solved(f"{board}, {{mutate: Gemrazer, to: it, under: {under}}}]").objects["it"]
    assert (state.name, sorted(state.keywords)) == (name, keywords)


def test_a_merged_permanent_turns_face_down_as_one():
    board = "[Serra Angel, {mutate: Gemrazer, to: Serra Angel}, {turn_face_down: Serra Angel}"
    assert history(board + ", {turn_face_up: Serra Angel}]", "Serra Angel", "name")[2:] == [
        None,
        "Gemrazer",
    ]


def test_transforming_under_a_merged_card_changes_only_abilities():
    """730.2i."""
    check(
        "[{card: Delver of Secrets, id: it}, {mutate: Gemrazer, to: it}, {transform: it}]",
        "objects: {it: {name: Gemrazer, power: 4, keywords: {has: [flying, reach]}}}",
    )


def test_text_boxes_are_exchanged_for_as_long_as_the_enchantment_remains():
    board = """
        - Serra Angel
        - Llanowar Elves
        - {resolve: Jump, targets: [Serra Angel]}
        - Exchange of Words
        - {resolve: Exchange of Words, targets: [Serra Angel, Llanowar Elves]}
        """
    check(
        board,
        """
        objects:
          Serra Angel: {name: Serra Angel, power: 4, mana: [G], keywords: [flying]}
          Llanowar Elves: {power: 1, mana: [], keywords: [flying, vigilance]}
        """,
    )
    check(board + "- leaves: Serra Angel", "objects: {Llanowar Elves: {mana: []}}")
    check(board + "- leaves: Exchange of Words", "objects: {Llanowar Elves: {mana: [G]}}")


def test_an_exchanged_text_box_takes_its_defining_ability_along():
    check(
        """
        - {card: Swamp, count: 3}
        - Nightmare
        - Grizzly Bears
        - Exchange of Words
        - {resolve: Exchange of Words, targets: [Nightmare, Grizzly Bears]}
        - {card: Clone, copy_of: Grizzly Bears}
        """,
        "objects: {Grizzly Bears: {power: 3}, Nightmare: {power: 0}, Clone: {power: 2}}",
    )


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ({"objects": {"it": {"base_power": 1}}}, {"objects": {"it": {"base_power": 3}}}),
        ({"objects": {"it": {"base_toughness": 1}}}, {"objects": {"it": {"base_toughness": 4}}}),
        (
            {"objects": {"it": {"instances": {"flying": 2}}}},
            {"objects": {"it": {"instances": {"flying": 1}}}},
        ),
        ({"unattached": ["Short Sword"]}, {"unattached": []}),
        (
            {"depends": [{"effect": "Conspiracy", "depends_on": "Life and Limb", "part": 1}]},
            {"depends": [{"effect": "Conspiracy", "depends_on": "Life and Limb", "part": 2}]},
        ),
    ],
    ids=["base_power", "base_toughness", "instances", "unattached", "part"],
)
def test_verify_checks_the_finer_claims(true, false):
    board = """
        - {card: Serra Angel, id: it}
        - {resolve: Jump, targets: [it]}
        - {card: Bonesplitter, attached_to: it}
        - {card: Short Sword, attached_to: Bonesplitter}
        - Forest
        - {card: Conspiracy, choices: {creature_type: Saproling}}
        - Life and Limb
        """
    verdicts = [headjudge.verify(scenario(board, expect=each)).verdict for each in (true, false)]
    assert verdicts == ["holds", "refuted"]
