"""Kinds of misreading that comparing random cards with their text has shown."""

from headjudge.cards.describe import describe_ability
from headjudge.cards.model import PrintedCard, PrintedFace
from headjudge.oracle import compile_card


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
