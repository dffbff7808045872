import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from headjudge.core.names import key
from headjudge.core.sorted_lines import SortedLines, as_lines
from headjudge.magic.library import lookup


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  blood   MOON ", "Blood Moon"),
        ("Ｂｌｏｏｄ\u00a0Ｍｏｏｎ", "Blood Moon"),
        ("lim-dul’s vault", "Lim-Dûl's Vault"),
        ("Urzas Saga", "Urza's Saga"),
        ("Æther Vial", "Aether Vial"),
        ("Urborg Tomb of Yawgmoth", "Urborg, Tomb of Yawgmoth"),
        ("Glimpse the Unthinkable", "Glimpse the Unthinkable"),
        ("Fire", "Fire // Ice"),
        ("Ice", "Fire // Ice"),
        ("Fire/Ice", "Fire // Ice"),
        ("Commit /// Memory", "Commit // Memory"),
        ("Start", "Start // Finish"),
        ("Insectile Aberration", "Delver of Secrets // Insectile Aberration"),
        ("Brainstorm", "Brainstorm"),  # also the second face of a preparation card
        ("SP//dr, Piloted by Peni", "SP//dr, Piloted by Peni"),
        ("Ajani Goldmane // Ajani Goldmane", "Ajani Goldmane"),
        ("A-Akki Ronin", "A-Akki Ronin"),
        ("A-Opt", "Opt"),
        ("腥红之月", "Blood Moon"),
        ("腥紅之月", "Blood Moon"),
        ("約格莫夫之墓烏爾博格", "Urborg, Tomb of Yawgmoth"),
        ("約格莫夫之墓乌尔博格", "Urborg, Tomb of Yawgmoth"),
        ("灰棕熊", "Grizzly Bears"),
        ("掘密師", "Delver of Secrets // Insectile Aberration"),
    ],
)
def test_a_name_as_people_type_it(typed, name):
    card = lookup.find(typed)
    assert card.name == name
    assert not lookup.is_token(card)


@pytest.mark.parametrize(
    ("typed", "hinted"),
    [
        ("Blod Moon", ["Blood Moon"]),
        ("Insectile Aberation", ["Insectile Aberration"]),
        ("Treasur", ["Treasure"]),
        ("Kaalia", ["Kaalia of the Vast", "Kaalia, Zenith Seeker"]),
        ("約格莫夫之墓烏爾博", ["Urborg, Tomb of Yawgmoth"]),
        ("炼狱", ["Inferno", "Purgatory"]),  # two cards were printed with this name
        ("3/3 gren Elephant", ["green"]),
    ],
)
def test_a_hint_for_a_name_that_is_not_found(typed, hinted):
    assert lookup.find(typed) is None
    assert all(f'"{name}"' in lookup.suggest(typed) for name in hinted)


@pytest.mark.parametrize("typed", ["", " ", "/", "Fire // Opt", "a\tb", "\ud800", "x" * 10**6])
def test_nonsense_finds_nothing(typed):
    assert lookup.find(typed) is None


def test_a_real_card_beats_a_playtest_card_of_its_name():
    assert "Clue" in lookup.find("Red Herring").faces[0].subtypes


def test_a_melded_permanent_has_the_mana_value_of_its_fronts():
    assert lookup.find("Brisela, Voice of Nightmares").faces[0].mana_value == 11
    assert [face.mana_value for face in lookup.find("Bruna, the Fading Light").faces] == [7]


def test_a_flipped_card_keeps_its_cost_and_colour():
    flipped = lookup.find("Akki Lavarunner").faces[1]
    assert (flipped.mana_value, flipped.colors) == (4, ("R",))


def test_a_face_that_the_data_lacks_is_unread():
    missing = lookup.find("Crude Abattoir").faces[1]
    assert missing.name == "Unsavory Kitchen"
    assert missing.abilities[0].unread


@pytest.mark.parametrize(
    ("typed", "name", "type_line", "colors", "size", "abilities"),
    [
        ("treasure", "Treasure Token", "Artifact Treasure", "", (None, None), 1),
        ("Blood token", "Blood Token", "Artifact Blood", "", (None, None), 1),
        ("Walker", "Walker", "Creature Zombie", "B", (2, 2), 0),
        ("Monster Role", "Monster", "Enchantment Aura Role", "", (None, None), 2),
        ("green Food token", "Food Token", "Artifact Food", "G", (None, None), 1),
        ("3/3 green Elephant", "Elephant Token", "Creature Elephant", "G", (3, 3), 0),
        ("1/1 white Spirit with flying", "Spirit Token", "Creature Spirit", "W", (1, 1), 1),
        (
            "0/0 colorless Construct artifact creature token",
            *("Construct Token", "Artifact Creature Construct", "", (0, 0), 0),
        ),
        (
            "1/1 green Forest Dryad land creature",
            *("Forest Dryad Token", "Land Creature Forest Dryad", "G", (1, 1), 0),
        ),
        (
            'a legendary 4/4 red and white dog named Rex with haste and "{T}: Add {R}."',
            *("Rex", "Legendary Creature Dog", "WR", (4, 4), 2),
        ),
    ],
)
def test_a_token(typed, name, type_line, colors, size, abilities):
    token = lookup.find(typed)
    (face,) = token.faces
    assert lookup.is_token(token)
    assert face.name == name
    assert " ".join(face.supertypes + face.types + face.subtypes) == type_line
    assert "".join(face.colors) == colors
    assert (face.power, face.toughness) == size
    assert len(face.abilities) == abilities


def test_a_creature_token_needs_a_size():
    assert lookup.find("green Elephant token") is None
    assert "power and toughness" in lookup.suggest("green Elephant token")


def test_looking_a_card_up_imports_nothing_heavy():
    code = (
        "import sys; from headjudge.magic.english import describe;"
        "from headjudge.magic.library import lookup;"
        "lookup.find('Humility'), lookup.find('Fire'), lookup.find('Treasure'); print(*sys.modules)"
    )
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    heavy = {"lark", "rapidfuzz", "rich", "httpx", "ijson", "sqlite3", "headjudge.magic.oracle"}
    assert not heavy & set(run.stdout.split())


@settings(derandomize=True, max_examples=100, deadline=None)
@given(names=st.lists(st.text(max_size=4)), absent=st.text(max_size=4))
def test_sorted_lines_find_what_a_dict_does(tmp_path_factory, names, absent):
    rows = {key(name): [key(name), str(index)] for index, name in enumerate(names)}
    path = tmp_path_factory.mktemp("lines") / "table"
    path.write_bytes(b"".join(as_lines(rows.values())))
    table = SortedLines(path)
    assert all(table.get(name) == rows.get(name) for name in [*rows, key(absent)])
    assert sorted(table) == sorted(rows.values())


def test_voicing_marks_tell_kana_apart():
    assert len({key("ガイア"), key("カイア"), key("ハン"), key("パン")}) == 4
    assert key("ｶﾞｲｱ") == key("ガイア")
