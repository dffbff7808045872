"""Kinds of misreading that comparing random cards with their text has shown."""

import pytest

from headjudge.magic.cards.card import PrintedCard, PrintedFace
from headjudge.magic.english.describe import describe_ability
from headjudge.magic.oracle import compile_card


def abilities(text, type_line="Creature"):
    face = PrintedFace(name="Sample", type_line=type_line, oracle_text=text)
    return compile_card(PrintedCard(name="Sample", faces=(face,))).faces[0].abilities


def test_a_plane_works_from_the_command_zone():
    (ability,) = abilities("Creatures have haste.", "Plane — Somewhere")
    assert "command" in ability.effects[0].zones


def test_unearth_gives_haste_as_it_resolves():
    (ability,) = abilities("Unearth {B}")
    assert not ability.effects
    assert ability.options[0].effects[0].changes[0].ability.keyword == "haste"


def test_cycling_for_any_quality_is_cycling():
    (ability,) = abilities("Widgetcycling {2}")
    assert (ability.keyword, ability.acts_as) == ("cycling", "activated")
    assert describe_ability(ability) == "widgetcycling {2}"


def test_a_trigger_in_a_static_paragraph_is_an_ability_of_its_own():
    text = "As this creature enters, choose a player. When that player attacks, draw a card."
    assert [ability.kind for ability in abilities(text)] == ["static", "triggered"]


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("{T}: Amass Orcs 1, then Orcs gain haste until end of turn.", "is also an Orc. Orcs"),
        ("Sample has flash as long as you control a Cave.", "in every zone but the battlefield"),
        ("Creatures get +1/+0 for each time it has attacked this turn.", "N is its stated"),
        ("{T}: Sample becomes a copy of another creature you control.", "of the given object"),
        ("{T}: Choose target creature. If you control another Ox, it gets +1/+1.", "another Ox"),
        ("{T}: Tap Sample and all Cats, then you gain control of them.", "This and Cats"),
        ("{T}: Turn target creature face down. It becomes a 2/2 Ox creature.", "nothing but"),
        ("Sample gets +1/+1 for each unspent red mana you have.", "unspent_red_mana"),
        ("Other snow and Ox creatures get +1/+1.", "snow or Ox creatures"),
        ("{T}: Exchange control of two target lands.", "Control of 2 targets is exchanged."),
    ],
)
def test_a_phrase_has_the_reading(text, reading):
    (ability,) = abilities(text)
    assert reading in describe_ability(ability)


def test_modes_that_copy_differently_give_no_one_kind_of_token():
    mode = "• Create a token that's a copy of target land"
    (alike,) = abilities(f"Choose one —\n{mode}.\n{mode} you control.", "Sorcery")
    (unlike,) = abilities(f"Choose one —\n{mode}.\n{mode}, except it's snow.", "Sorcery")
    assert alike.token_copy
    assert unlike.token_copy is None
