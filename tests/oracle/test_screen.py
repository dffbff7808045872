"""Wording is passed over only when all of it is accounted for. The tricky wordings are invented."""

from pathlib import Path

import pytest

from headjudge.magic.library.compiling import is_understood
from headjudge.magic.oracle import compile_effect
from headjudge.magic.oracle.screen import kind_of
from headjudge.magic.oracle.words import split_words
from headjudge.magic.scenario.choices import spelled
from tests.oracle.wording import ability, card, changes, face, option

SENTENCES = Path(__file__).with_name("tricky_sentences.txt").read_text("utf-8").splitlines()
CARDS = Path(__file__).with_name("tricky_cards.txt").read_text("utf-8").splitlines()
# Where a sentence may stand: whole as {0}, or as a clause as {1}.
PLACES = [
    ("Creature", "{0}"),
    ("Instant", "{0}"),
    ("Creature", "{{T}}: {0}"),
    ("Creature", "Whenever Test attacks, {1}"),
    ("Creature", "Landfall — {0}"),
    ("Creature", 'Oxen have "{0}"'),
    ("Creature", "As long as you control a Forest, {1}"),
    ("Creature", "Oxen you control can't block and {1}"),
    ("Creature", "You may play an additional land on each of your turns. {0}"),
    ("Creature", "Flying, {1}"),
    ("Artifact", "Equip {{2}}. {0}"),
    ("Instant", "Draw a card, then {1}"),
    ("Instant", "Draw a card and {1}"),
    ("Instant", "You gain 2 life, {1}"),
    ("Instant", "Target Elf gets +1/+1 until end of turn and {1}"),
    ("Instant", "Untap target creature. {0}"),
]


def understood(texts):
    return [text for type_line, text in texts if is_understood(card(text, type_line))]


@pytest.mark.parametrize("sentence", SENTENCES)
def test_a_change_in_unusual_words_is_flagged_wherever_it_stands(sentence):
    clause = sentence[0].lower() + sentence[1:]
    assert understood((kind, place.format(sentence, clause)) for kind, place in PLACES) == []


@pytest.mark.parametrize("text", CARDS)
def test_no_keyword_label_cost_or_trigger_hides_a_change(text):
    assert understood((kind, text.replace(" // ", "\n")) for kind in ("Creature", "Instant")) == []


@pytest.mark.parametrize(
    "text",
    [
        "Armored 2",
        "Armored—Pay 2 life.",
        "Oxen count as artifacts.",
        "Oxen have {T}: Draw a card.",
        "You may look at the top card of your library any time. Oxen have armored 2 and flying.",
    ],
)
def test_what_may_be_a_static_ability_refuses_the_board(text):
    assert ability(text).unread


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("instruction", "Destroy target Ox with flying or power 4 or greater, then draw a card"),
        (
            "instruction",
            "Put a flying counter on each Ox whose power is greater than its toughness",
        ),
        ("instruction", "Return target Wanderer card to the battlefield under your control"),
        ("instruction", 'Create a 2/2 red Ox creature token with haste and "Oxen get +1/+0."'),
        ("trigger", "At the beginning of the next end step, sacrifice it unless it's blue"),
        ("replacement", "If an Ox would die, exile it instead"),
        ("replacement", "Oxen enter tapped with two stun counters on them"),
        ("cost", "Ox spells you cast cost {1} less to cast for each color among Oxen you control"),
        ("permission", "You may cast Ox spells as though they had flash"),
        ("rule", "Oxen without flying can't attack or block"),
    ],
)
def test_harmless_wording_is_of_a_known_kind(kind, text):
    assert kind_of(split_words(text)) == kind
    assert is_understood(compile_effect(text))


def test_an_unknown_keyword_is_read_from_its_reminder_text():
    armored = ability("Armored 2 (This creature gets +0/+2.)")
    assert (armored.kind, armored.keyword, armored.cost) == ("keyword", "armored", "2")
    assert armored.effects == ability("This creature gets +0/+2.").effects
    sneaky = ability("Sneaky (This creature can't be blocked.)")
    assert (sneaky.keyword, sneaky.unread, sneaky.effects) == ("sneaky", None, ())


@pytest.mark.parametrize(
    "reminder", ["It grows.", "This creature gets +1/+1 for each Forest you control."]
)
def test_a_reminder_that_cannot_be_read_exactly_leaves_its_keyword_flagged(reminder):
    assert ability(f"Armored ({reminder})").unread == "Armored"


def test_a_keyword_after_a_flavour_word_is_kept():
    assert ability("Heavy Lifting — Equip—Pay 3 life.").keyword == "equip"


def test_an_unknown_cost_of_a_triggered_keyword_flags_only_its_resolution():
    upkeep = ability("Cumulative upkeep—Gain control of an Ox.")
    assert (upkeep.keyword, upkeep.unread) == ("cumulative upkeep", None)
    assert upkeep.options[0].unread


def test_tribal_means_kindred():
    assert spelled("card_type", "tribal") == "Kindred"
    assert face("", "Tribal Instant — Elf").types == ("Kindred", "Instant")
    for text in ("Tribal permanents get +1/+1.", "Nontribal Oxen get +1/+1."):
        assert ability(text) == ability(
            text.replace("Tribal", "Kindred").replace("tribal", "kindred")
        )
    (effect,) = option("Target tribal card becomes a tribal artifact.").effects
    assert "Kindred" in changes(effect)[0]


@pytest.mark.parametrize(
    "link", ["attached to Oxen ", "that attacked Oxen ", "of an Ox and ", "if Oxen die "]
)
def test_the_longest_sentence_can_be_screened(link):
    text = "Destroy Oxen " + link * (96 // len(link.split())) + "wanderingly."
    assert not is_understood(compile_effect(text))
