import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from headjudge.core.errors import Refusal
from headjudge.magic.library.decks import is_deck_list, read_deck

DECK = [("Opt", 44, "main"), ("Blood Moon", 1, "main"), ("Shock", 2, "sideboard")]
FORMATS = {
    "arena": "Deck\n44 Opt (XLN) 65\n1 Blood Moon (A25) 122a\n\nSideboard\n2 Shock (M21) 159\n",
    "arena, named": "About\nName 4 Moons\n\nDeck\n44 Opt\n1 Blood Moon\n\nSideboard\n2 Shock",
    "arena, old": "Deck\n44 Opt (XLN) 65\n1 Blood Moon (DAR) 6p\n\n2 Shock (M21) 159\n",
    "mtgo": "44 Opt\n1 Blood Moon\n\n2 Shock\n",
    "mtgo .dek": """<?xml version="1.0" encoding="utf-8"?>
        <Deck><NetDeckID>0</NetDeckID>
        <Cards CatID="1" Quantity="44" Sideboard="false" Name="Opt" Annotation="0" />
        <Cards CatID="2" Quantity="1" Sideboard="false" Name="Blood Moon" />
        <Cards CatID="3" Quantity="2" Sideboard="true" Name="Shock" /></Deck>""",
    "cockatrice .cod": """<cockatrice_deck><zone name="main"><card number="44" name="Opt"/>
        <card number="1" name="Blood Moon"/></zone>
        <zone name="side"><card number="2" name="Shock"/></zone></cockatrice_deck>""",
    "moxfield": "44 Opt (XLN) 65 *F*\n1 Blood Moon (PLST) 2XM-118 *E* #hate\n\nSIDEBOARD:\n2 Shock",
    "archidekt": "44x Opt (xln) 65 *F* [Draw,Instant] ^Have,#37d67a^\n"
    "1x Blood Moon (a25) [Hate]\n2x Shock (m21) 159 [Sideboard]",
    "forge": "[metadata]\nName=Moon\n[shop]\n9 Forest\n[MAIN]\n44 Opt+|XLN|1\n; a comment\n"
    "Blood Moon\n[Sideboard]\n2 Shock|M21\n",
    "xmage": "NAME:Moon\n44 [XLN:65] Opt\n1 [A25:122] Blood Moon\nSB: 2 [M21:159] Shock\n"
    "LAYOUT MAIN:(1,1)(NONE,false,50)|([XLN:65])",
    "xmage .dck_info": "NAME:Moon\n44 [XLN:65] Opt ;; Blue ;; [Instant] ;; 1 \n"
    "1 [A25:122] Blood Moon ;; Red ;; [Enchantment] ;; 3 \n"
    "SB: 2 [M21:159] Shock ;; Red ;; [Instant] ;; 1 \n",
    "archidekt, headed": "Blink\n44x Opt (xln) 65\n\nSideboard\n0x Forest (m21) 1\n\n"
    "Hate pieces\n1x Blood Moon (a25) 122\n\nSideboard\n2x Shock (m21) 159\n",
    "arena, in French": "Deck\n44 Opt\n1 Blood Moon\n\nRéserve\n2 Shock",
    "arena, in Japanese": "デッキ\n44 Opt\n1 Blood Moon\n\nサイドボード\n2 Shock",
    "deckstats": "//Main\n44 [XLN#65] Opt #note\n\n// hate\n1 Blood Moon\n\n//Sideboard\n2 Shock",
    "a title": "My Izzet pile\nby me\n\n44 Opt\n1 Blood Moon\n\n2 Shock\n",
    "groups": "Instants (4)\n44 Opt\n\nEnchantments:\n1 Blood Moon\n\nSideboard (2)\n2 Shock\n",
    "groups, counted": "4 instants\n44 Opt\n\n1 OTHER SPELLS\n1 Blood Moon\n\n2 Shock\n7 cards",
    "by hand": "  44 x Opt\nBlood Moon x1\n0 Forest\n\n\nsideboard\n2\tShock  \n",
    "a spreadsheet": "Quantity,Name\n44,Opt\n1,Blood Moon\nSideboard,\n2,Shock\n",
}
SAVED_AS = {
    "as it is": lambda text: text,
    "windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "old mac": lambda text: text.replace("\n", "\r"),
    "padded": lambda text: f"\n\n{text}\n\n".replace("\n", " \n"),
}


def read(text):
    return [(line.name, line.count, line.section) for line in read_deck(text, "deck.txt")]


@pytest.mark.parametrize("saved_as", SAVED_AS)
@pytest.mark.parametrize("form", FORMATS)
def test_every_format_gives_the_same_deck(form, saved_as):
    text = SAVED_AS[saved_as](FORMATS[form])
    assert is_deck_list(text)
    assert read(text) == DECK


@pytest.mark.parametrize(
    "name",
    [
        "Fire // Ice",
        "Fire/Ice",
        "Commit /// Memory",
        "SP//dr, Piloted by Peni",
        "Hazmat Suit (Used)",
        "1996 World Champion",
        "Circle of Protection: Red",
        "Summon: Choco/Mog",
        "+2 Mace",
        "_____",
        "腥紅之月",
    ],
)
def test_an_awkward_name(name):
    assert is_deck_list(name)
    assert read(name) == read(f"1 {name}") == read(f"1x {name} (UST) 7") == [(name, 1, "main")]


@pytest.mark.parametrize(
    ("text", "sections"),
    [
        ("Commander\n1 Ada\n\n1 Opt", "commander main"),
        ("Companion\n1 Ada\n\nDeck\n1 Opt", "companion main"),
        ("1 Ada [Commander{top}]\n1 Opt [Cut{noDeck}{noPrice}]", "commander maybeboard"),
        ("99 Forest\n\n1 Ada", "main commander"),
        ("1 Ada\n\n99 Forest", "commander main"),
        ("36 Opt\n\n24 Island", "main main"),
        ("20 Opt\n\n30 Shock\n\n10 Island", "main main main"),
        ("36 Opt\n\n24 Island\n\n15 Shock", "main main sideboard"),
        ("4 Opt\n\n4 Island\nSB: 1 Shock", "main main sideboard"),
        ("Humility\n\nOpalescence", "main main"),
        ("1 Humility\n1 Opalescence\n\n1 Worship\n1 Forest", "main main main main"),
        ("1x Opt [Draw,Maybeboard{noDeck}{noPrice}]\n1x Opt [Maybeboard,Draw]", "main maybeboard"),
        ("Ramp\n1x Sol Ring\n\nBlink\n1x Ephemerate", "main main"),
        ("Blink\n1x Ephemerate [Blink]", "main"),
        ("Blood Moon\n4x Opt", "main main"),
        ("Maybeboard\n1x Opt (xln) 65\n\nSorcery\n1x Ponder (m12) 73", "maybeboard main"),
        ("Ramp\n1x Sol Ring (c21) 1\n\nTokens\n1x Bitterblossom (mor) 58", "main main"),
        ("99 Forest\nSB: 1 Ashaya, Soul of the Wild", "main commander"),
        ("99 Forest\nSB: 1 Opt", "main sideboard"),
        ("60 Forest\nSB: 1 Ashaya, Soul of the Wild", "main sideboard"),
    ],
)
def test_sections(text, sections):
    assert [section for *_, section in read(text)] == sections.split()


def test_a_misspelt_first_card_is_not_taken_for_a_title():
    assert read("Blod Moon\n4 Opt")[0] == ("Blod Moon", 1, "main")


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("4 Opt\n-1 Shock", 2, "whole number"),
        ("4 Opt\r\n\r\n1.5 Shock", 3, "whole number"),
        ("9999999999 Opt", 1, "limit"),
        ("4 Opt\n4", 2, "name is missing"),
        ("1 " + "x" * 1000, 1, "limit"),
        ("Commander\n1x Ada\n\nBlink\n1x Opt", 4, "a card or a heading"),
        ("Living End\n\n4 Opt", 1, "title"),
        ("37 Opt\n\n24 Island\n\n14 Shock", 5, "sideboard"),
        ('<Deck>\n<Cards Quantity="1" Name="R&D"/></Deck>', 2, "XML"),
        ('<!DOCTYPE d [<!ENTITY a "b">]><Deck/>', None, "entities"),
        ("Deck\n// nothing", None, "no cards"),
        ("1 Opt\n" * 50_000, None, "limit"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_fault_is_refused_with_its_line(text, line, cause):
    with pytest.raises(Refusal) as caught:
        read(text)
    (problem,) = caught.value.problems
    assert (problem.file, problem.line) == ("deck.txt", line)
    assert cause in problem.message


@pytest.mark.parametrize(
    "text",
    [
        "board:\n  - Opt",
        "# a note\ntitle: 2 moons\nnote: |\n  4 Opt\nBoard: [Opt]",
        "bord:\n  - Opt",
        "bord:\n  - card: Opt\n    commander: true\n  - 3/3 green Elephant",
        "- Opt\n- Shock",
        "[Opt, Shock]",
        '{"board": ["Opt"]}',
        "---\nversion: 1",
        "",
    ],
)
def test_a_scenario_is_not_a_deck_list(text):
    assert not is_deck_list(text)


PIECES = [*"\n\n\n\r\t 0149x-,.:;#|+*^()[]{}<>/\"'\x00²٣é", "Opt", "SB:", "Deck", "About", "//"]
PIECES += ["Sideboard", "Commander", "[Main]", "Lands", "4 Opt\n", "60 Island\n\n", "<Cards ", "/>"]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_text_gives_cards_or_a_refusal(text):
    assert is_deck_list(text) in (True, False)
    try:
        lines = read_deck(text, "deck.txt")
    except Refusal as refusal:
        assert all(problem.file == "deck.txt" for problem in refusal.problems)
    else:
        assert lines
        assert all(line.name and line.count > 0 and line.line > 0 for line in lines)
