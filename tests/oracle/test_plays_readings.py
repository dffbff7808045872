"""What the grammar of plays makes of invented wording, told in our own English."""

import pytest

from headjudge.magic.cards.scripting import scripting
from headjudge.magic.cards.scripts import Clause, is_playable, within
from headjudge.magic.english.script_words import describe_in_play
from tests.oracle import wording

SPELL, CREATURE = "Sorcery", "Creature — Ox"


def compiled(text, type_line):
    with scripting():
        return wording.face(text, type_line, mana_cost="{1}")


def told(text, type_line):
    return " ".join(map(describe_in_play, compiled(text, type_line).abilities))


@pytest.mark.parametrize(
    ("text", "english"),
    [
        ("You gain 7 life. Draw a card.", "You gain 7 life; you draw a card."),
        ("Target opponent mills nine cards.", "Target an opponent; the target mills 9 cards."),
        ("Tap two target Walls.", "Target a Wall (2); tap the targets."),
        ("Sacrifice a Wall.", "You sacrifice a Wall you control."),
        ("Regenerate each Wall.", "Regenerate all Walls."),
        ("Surveil 7.", "You perform surveil 7."),
        ("Create two 5/1 blue Ox creature tokens.", "You create 2 5/1 blue Ox creature tokens."),
    ],
)
def test_a_spell_is_told_in_plain_words(text, english):
    assert told(text, SPELL) == english


@pytest.mark.parametrize(
    ("text", "english"),
    [
        ("Whenever a Wall dies, you gain 7 life.", "When a Wall dies, you gain 7 life."),
        ("{2}, {T}: Draw five cards.", "{2}, tap this: you draw 5 cards."),
        ("Walls can't block.", "A Wall can't block."),
        ("Walls can't be blocked.", "A Wall can't be blocked."),
        (
            "If a Wall would deal damage to you, it deals double that damage instead.",
            "If a Wall would deal damage to you, make it twice as much instead.",
        ),
    ],
)
def test_an_ability_is_told_in_plain_words(text, english):
    assert told(text, CREATURE) == english


@pytest.mark.parametrize(
    ("type_line", "text", "part"),
    [
        (
            CREATURE,
            "Whenever a Wall enters, put an Aura card from your hand onto the battlefield "
            "attached to it.",
            "attached to that one",
        ),
        (
            SPELL,
            "Destroy target Wall with toughness greater than its power.",
            "its toughness is more than its power",
        ),
        (
            SPELL,
            "Tap target Wall. When you gain life this turn, that creature's "
            "controller sacrifices it.",
            "sacrifices the target",
        ),
        (
            SPELL,
            "Create two 5/1 blue Ox creature tokens. They gain reach.",
            "the new tokens gain reach",
        ),
        (
            SPELL,
            "Counter target spell unless its controller pays {X}, where X is the number of Walls.",
            "pays {1} times the number of Walls",
        ),
        (
            SPELL,
            "Prevent all damage target Wall would deal this turn. "
            "If this spell was kicked, tap target Ox.",
            "target an Ox, only if",
        ),
        (
            SPELL,
            "Target Wall gains protection from red or from blue until end of turn.",
            "gains protection from red or until end of turn, the target gains protection from blue",
        ),
        (
            SPELL,
            "Target Wall gets +0/+3 until end of turn for each Ox you control.",
            "until end of turn, the target gets +0/+3N",
        ),
        (CREATURE, "You may cast Wall spells from the top of your library.", "on top"),
        (CREATURE, "As this creature enters, choose Walls or Doors.", "among walls or doors"),
        (
            SPELL,
            "Each Wall gains protection from the card type of your choice.",
            "choose a card type",
        ),
        (SPELL, "Mill nine cards. You may cast a red spell from among them.", "nonland"),
        (
            CREATURE,
            "Whenever an Ox or another Wall you control dies, draw a card.",
            "an Ox you control",
        ),
        (
            CREATURE,
            "{T}: Exile a card with power equal to the number of time counters on this creature "
            "from your hand.",
            "in your hand",
        ),
        (
            CREATURE,
            "Whenever a Wall dies, target Ox gets +X/+0, where X is the power of the creature "
            "that died.",
            "the power of that one",
        ),
        (
            SPELL,
            "You may pay {7} if you control a Wall. If you do, draw a card.",
            "If you control a Wall, (if you wish",
        ),
        (CREATURE, "You and Walls you control have shroud.", "You can't be targeted"),
        (
            SPELL,
            "Look at target player's hand. Choose a Wall card from it. That player discards it.",
            "you choose",
        ),
        (
            SPELL,
            "Mill nine cards. Draw a card for each Wall card put into your graveyard this way.",
            "in a graveyard",
        ),
        (SPELL, "Incubate 7.", ", with 7 +1/+1 counters"),
    ],
)
def test_a_word_means_what_it_should(type_line, text, part):
    assert part in told(text, type_line)


@pytest.mark.parametrize(
    "text",
    [
        "Tap target Wall with power less than the number of cards in its controller's graveyard.",
        "Destroy each Wall with the same name as another Wall.",
        "Exile target Wall and all permanents with that name.",
        "Each player sacrifices a Wall. If you sacrificed a Wall this way, draw a card.",
        "Prevent the next 7 damage that would be dealt to each Wall this turn.",
        "You may play lands this turn.",
        "Exile all Wall cards from your library.",
        "Add one mana of any color. Each Wall becomes that color.",
        "Destroy all Oxen and all Walls you control.",
        "Put target card from exile onto the battlefield. If it's red, it's a Wall.",
        "Destroy target Wall. If it was attacking alone, draw a card.",
    ],
)
def test_wording_that_could_be_mistaken_is_refused(text):
    assert not is_playable(compiled(text, SPELL))


def unread_events(text):
    (clause,) = (c for c in within(compiled(text, CREATURE)) if isinstance(c, Clause) and c.unread)
    return {each.kind for each in clause.patterns}


def test_an_unread_state_matters_with_no_event():
    assert unread_events("When you have a prime amount of life, draw a card.") == set()


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Lands with the chosen names can't be played.", "play_land"),
        ("While an opponent is searching their library, they exile it.", "action"),
        ("To solve — There are nine Walls in your graveyard.", "begin"),
    ],
)
def test_unread_wording_matters_at_the_events_that_it_speaks_of(text, kind):
    assert kind in unread_events(text)
