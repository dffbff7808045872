"""The stored shape holds all that the working models can, and what it leaves out is found again."""

import pytest

import headjudge
from headjudge.core.files import Document
from headjudge.magic.cards import card
from headjudge.magic.oracle import compile_effect
from headjudge.magic.scenario import stored
from headjudge.magic.scenario.entries import read_board
from headjudge.magic.scenario.file_format import Entry, Fixed
from headjudge.magic.scenario.options import picked


def shape(model):
    """Return each key of each model, with its type and its default."""
    found = model.model_json_schema()["$defs"]
    return {name: part["properties"] for name, part in found.items() if name != "IgnoredPart"}


def test_each_key_and_word_of_the_working_models_can_be_stored():
    def plain(keys):
        named = {stored.STORED_NAMES.get(key, key): field for key, field in keys.items()}
        unstored = ("ignored", "script")  # plays refuse an ability that has no script
        return {key: field | {"title": ""} for key, field in named.items() if key not in unstored}

    working, released = shape(card.Face), shape(stored.Face)
    assert {name: plain(keys) for name, keys in working.items()} == {
        name: plain(keys) for name, keys in released.items()
    }


def reopened(entry, *others):
    written = entry.model_dump(mode="json", exclude_defaults=True)
    assert "ignored" not in str(written)
    return read_board(Document({"board": [*others, written]})).items[-1].entry.fixed


@pytest.mark.parametrize("name", ["Doubling Season", "Kismet", "Fertilid"])
def test_a_copied_face_has_its_ignored_parts_again(name):
    face = read_board(Document({"board": [name]})).items[0].card.faces[0]
    entry = Entry(card="Clone", copy_of=name, fixed=Fixed(copied=face))
    assert any(ability.ignored for ability in face.abilities)
    assert reopened(entry, name).copied == face


@pytest.mark.parametrize(
    "entry",
    [
        {"resolve": "Act of Treason"},
        {"effect": "Untap target creature. It gains flying until end of turn."},
    ],
)
def test_a_stored_ability_tells_what_it_left_out(entry):
    bear, entry = {"card": "Grizzly Bears", "tapped": True}, entry | {"targets": ["Grizzly Bears"]}
    board = read_board(Document({"board": [bear, entry]}))
    item = board.items[1]
    printed = item.abilities() or [compile_effect(entry["effect"])]
    ability = picked(board, item, printed).model_copy(update={"origin": entry.get("resolve")})
    written = Entry(**entry, fixed=Fixed(ability=ability)).model_dump(exclude_defaults=True)
    told = headjudge.solve({"board": [bear, entry]}).ignored
    assert told
    assert headjudge.solve({"board": [bear, written]}).ignored == told


@pytest.mark.parametrize("option", [1, 2])
def test_of_two_abilities_with_one_effect_the_option_tells_which_was_stored(option):
    land, aura = "Forest", {"card": "Wellspring", "attached_to": "Forest"}
    printed = read_board(Document({"board": [land, aura]})).items[1].abilities()[option]
    ability = printed.model_copy(update={"origin": "Wellspring"})
    entry = Entry(resolve="Wellspring", option=[option], fixed=Fixed(ability=ability))
    assert reopened(entry, land, aura).ability == ability
