"""Input as people save and type it gives the clean result, or a message that names the cause."""

import json
import re
import unicodedata

import pytest

import headjudge
from headjudge import cards
from headjudge.core.files import Document, parse_yaml
from headjudge.magic.library.decks import read_deck
from headjudge.magic.scenario import sources
from headjudge.magic.scenario.entries import read_board
from headjudge.yugioh.duel.table import Duel
from tests.cards.samples import json_lines, scryfall_card

CARD = {
    "name": "Test",
    "mana_cost": "{2}{R}{R}",
    "type_line": "Creature — Elf",
    "colors": ["R", "G"],
    "power": "-1",
    "toughness": "1+*",
}


def compiled(**fields):
    return read_board(Document({"cards": [CARD | fields], "board": ["Test"]})).items[0].card


@pytest.mark.parametrize(
    "fields",
    [
        {"mana_cost": "2RR"},
        {"mana_cost": "{2} {r} {r}"},
        {"colors": ["Red", "green"]},
        {"colors": "rg"},
        {"type_line": "creature - elf"},
        {"type_line": "Creature--Elf"},
        {"power": "−1"},
        {"power": -1.0},
        {"toughness": "* + 1"},
    ],
)
def test_a_custom_card_as_people_type_it(fields):
    (face,) = compiled(**fields).faces
    assert (face.mana_value, face.colors, face.power, face.toughness) == (4, ("R", "G"), -1, 1)
    assert (face.types, face.subtypes) == (("Creature",), ("Elf",))


@pytest.mark.parametrize(
    ("fields", "told"),
    [
        ({"mana_cost": "two red"}, "not a mana cost"),
        ({"colors": ["purple"]}, "not a color"),
        ({"type_line": "Creature Elf"}, "Subtypes follow a dash"),
        ({"type_line": "Creture"}, 'Did you mean "Creature"'),
        ({"power": "2/2"}, "not a whole number"),
        ({"power": 1.5}, "not a whole number"),
    ],
)
def test_a_custom_card_is_not_guessed_at(fields, told):
    with pytest.raises(headjudge.Refusal, match=told):
        compiled(**fields)


def test_scryfalls_type_line_makes_a_token():
    token = CARD | {"type_line": "Token Creature — Elf"}
    state = headjudge.solve({"cards": [token], "board": ["Test", "Intangible Virtue"]})
    assert (state.objects["Test"].types, state.objects["Test"].power) == (["Creature"], 0)


def test_a_transcript_may_have_its_keys_in_any_letter_case():
    clean = """
        game: yugioh
        cards: [{name: Test, kind: spell, do: {banish: monster, life: {mine: 1}}}]
        state: {you: {set: [Test], hand: [Test]}}
    """
    typed = re.sub(r"state|set|banish", lambda key: key[0].title(), clean)
    duel = Duel(parse_yaml(typed))
    assert [(piece.id, piece.zone) for piece in duel.pieces] == [
        ("Test", "set"),
        ("Test#2", "hand"),
    ]
    assert [each.verb for each in duel.pieces[0].card.effects[0].actions] == ["banish", "gain_life"]
    with pytest.raises(headjudge.Refusal, match="501 plays"):
        Duel(Document({"Plays": [{"pass": "both"}] * 501}))


def test_json_may_escape_any_character():
    data = {"title": "✅ 👩 \\ud83d\\udc69", "board": []}
    assert parse_yaml(json.dumps(data)).data == data


def test_full_width_letters_are_letters():
    assert sources.game_of(parse_yaml("game: ｙｕｇｉｏｈ")) == "yugioh"


@pytest.mark.parametrize(
    ("content", "told"),
    [
        ("4 Forest\n".encode("utf-16-le"), "as UTF-16 text"),
        (b'{\n// mine\n"board": []}', 'a comment starts with "#"'),
        (b"board: [!!bool x]", "not valid YAML"),
        (b"Count,Name\n1,Urborg, Tomb of Yawgmoth\n", "Put quotes around a name"),
    ],
)
def test_a_refusal_names_its_cause(tmp_path, content, told):
    (tmp_path / "input").write_bytes(content)
    with pytest.raises(headjudge.Refusal, match=told):
        headjudge.solve(tmp_path / "input")


@pytest.mark.parametrize(
    "table",
    [
        'Count,Name,Edition,Section\n4,Opt,xln,main\n1,"Oko, Thief of Crowns",eld,Sideboard\n',
        "My deck;;\r\n;;\r\nNAME;Qty;Board\r\nOpt;4.0;\r\n;;\r\nOko, Thief of Crowns;1;side\r\n",
        "Card Name\tQuantity\tSideboarded\nOpt\t4\tNo\nOko, Thief of Crowns\t1\tYes\nTotal\t5\n",
    ],
)
def test_a_table_is_read_by_its_headings(table):
    assert [line[:3] for line in read_deck(table)] == [
        ("Opt", 4, "main"),
        ("Oko, Thief of Crowns", 1, "sideboard"),
    ]


def test_an_answer_says_that_the_sideboard_is_left_out():
    deck = sources.from_deck("1 Forest\n\nSideboard\n2 Blood Moon\n1 Opt\n", "deck.txt")
    assert headjudge.solve(deck).assumptions == ["The sideboard is left out: 3 cards, from line 4."]


def test_a_card_file_that_an_editor_respelt_gives_the_same_card(tmp_path, monkeypatch):
    monkeypatch.setenv("HEADJUDGE_DATA", str(tmp_path))
    path = tmp_path / "cards.jsonl"
    path.write_bytes(json_lines(scryfall_card(unicodedata.normalize("NFD", "Test\xa0Bänner"))))
    cards.import_(path)
    assert cards.show("test banner").name == "Test Bänner"
