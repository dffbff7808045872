"""Type lines, keywords and the layouts of a text box."""

import pytest

from headjudge.magic.cards import vocabulary
from headjudge.magic.oracle import effect_terms as t
from tests.oracle.wording import ability, card, changes, face, option


def test_the_printed_values():
    ox = face(
        "", "Legendary Artifact Creature — Time Lord Ox", mana_cost="{X}{2/W}{G/P}", power="1+*"
    )
    assert (ox.supertypes, ox.types) == (("Legendary",), ("Artifact", "Creature"))
    assert ox.subtypes == ("Time Lord", "Ox")
    assert (ox.mana_value, ox.colors, ox.power, ox.toughness) == (3, ("W", "G"), 1, None)


def test_an_unknown_subtype_goes_by_the_card_types():
    assert vocabulary.subtype_aspect("Forest", ["Creature"]) == "land_type"
    assert vocabulary.subtype_aspect("Wanderer", ["Artifact", "Creature"]) == "creature_type"


def test_each_keyword_is_an_ability():
    found = face(
        "Reach, protection from red and from Oxen, ward {2} (A reminder.)\nCavewalk"
    ).abilities
    assert [(a.keyword, a.parameter and a.parameter.items, a.cost) for a in found] == [
        ("reach", None, None),
        ("protection", ("R",), None),
        ("protection", ("Ox",), None),
        ("ward", None, "{2}"),
        ("landwalk", ("Cave",), None),
    ]


def test_keywords_that_change_characteristics():
    assert ability("Changeling").effects[0].defining
    assert changes(ability("Crew 3").options[0].effects[0]) == ["set type Artifact Creature"]
    assert len(ability("Impending 2—{1}").effects[0].condition.of) == 2  # paid, and a time counter
    assert ability("Bushido 2").options[0].effects[0].changes[0].power == t.number(2)


@pytest.mark.parametrize(
    ("text", "mana"),
    [
        ("{T}: Add {W} or {C}.", "WC"),
        ("{T}: Add two mana of any one color.", "WUBRG"),
        ("{T}: Target player adds {G}.", ""),
        ("+1: Add {G}.", ""),
        ("Whenever a Cave is tapped for mana, add {G}.", "G"),
    ],
)
def test_mana_abilities(text, mana):
    assert "".join(item for values in ability(text).mana for item in values.items) == mana


def test_costs_and_chapters():
    assert (ability("−2: Scry 1.").cost, ability("−2: Scry 1.").loyalty) == ("-2", True)
    assert ability("{1}, {T}, Sacrifice an Ox: Scry 1.").cost == "{1}, {T}, Sacrifice"
    assert ability("I, II — Scry 1.").chapters == (1, 2)


def test_a_level_band_is_a_conditional_static_ability():
    _, low, high = face("Level up {1}\nLEVEL 1-2\n2/2\nReach\nLEVEL 3+\n4/4").abilities
    assert changes(low.effects[0]) == ["set_size", "gain reach"]
    assert [part.op for part in low.effects[0].condition.of] == [">=", "<="]
    assert high.effects[0].condition.amounts[1] == t.number(3)


def test_the_last_station_band_makes_a_creature():
    text = "Station\n2+ | Reach\n5+ | Haste"
    _, first, last = face(text, "Artifact — Spacecraft", power="3", toughness="3").abilities
    assert changes(first.effects[0]) == ["gain reach"]
    assert changes(last.effects[0]) == ["add type Creature", "set_size", "gain haste"]


def test_an_anchor_word_is_a_choice():
    text = (
        "As Test enters, choose Sun or Moon.\n• Sun — Oxen have reach.\n• Moon — Oxen have haste."
    )
    _, *anchored = face(text).abilities
    assert [a.effects[0].condition for a in anchored] == [t.chose("sun"), t.chose("moon")]


def test_a_prototype_has_a_second_face():
    big, small = card(
        "Prototype {1}{R} — 1/2", layout="prototype", mana_cost="{7}", power="6"
    ).faces
    assert (big.mana_value, big.colors, big.power) == (7, (), 6)
    assert (small.mana_value, small.colors, small.power) == (2, ("R",), 1)


def test_backup_gives_only_what_is_printed_below_it():
    backup = face("Flash\nBackup 1\nReach").abilities[1]
    assert changes(backup.options[0].effects[0]) == ["gain reach"]


def test_a_legend_may_use_its_short_name():
    (only,) = face("Odo has reach.", "Legendary Creature — Ox", name="Odo, the Test").abilities
    assert only.effects[0].subject == t.SELF


def test_modes_that_read_alike_are_both_options():
    text = "Choose one or both —\n• Target Ox gains reach.\n• Target Elk gains reach."
    assert len(face(text, "Instant").abilities[0].options) == 2


def test_what_stands_above_the_modes_is_one_option():
    text = "Oxen gain reach. Choose one —\n• Scry 1.\n• Draw a card."
    assert len(face(text, "Instant").abilities[0].options) == 1


def test_a_case_always_has_its_solved_ability():
    (made,) = ability("Solved — Oxen get +1/+0.").effects
    assert changes(made) == ["modify_size"]
    assert made.condition == t.exists(t.SELF, t.status("solved"))
    assert ability("Solved — {1}: Scry 1.").kind == "activated"


def test_an_overloaded_spell_is_the_last_option():
    plain, overloaded = face("Target Ox gets +1/+0.\nOverload {2}", "Instant").abilities[0].options
    assert len(plain.targets) == 1
    assert overloaded == option("Each Ox gets +1/+0.")


def test_a_cleaved_spell_is_the_last_option():
    spell = face("Cleave {2}\nOxen [you control] get +1/+0.", "Instant").abilities[1]
    assert spell.options[1:] == (option("Oxen get +1/+0."),)


def test_splice_with_a_cost_in_words():
    assert ability("Splice onto Arcane—Sacrifice an Ox.").keyword == "splice"


def test_two_kicker_costs_are_two_abilities():
    found = face("Kicker {G} and/or {1}{U}").abilities
    assert [(a.keyword, a.cost) for a in found] == [("kicker", "{G}"), ("kicker", "{1}{U}")]


@pytest.mark.parametrize(
    "text", ["Chaos: Scry 1.", "Sacrifice this creature at the beginning of your end step."]
)
def test_a_trigger_without_its_word_in_front(text):
    assert ability(text).kind == "triggered"


@pytest.mark.parametrize(
    ("text", "players"),
    [
        ("for each creature that entered under your control this turn", t.YOU),
        ("as long as two or more Oxen entered the battlefield under your control this turn", t.YOU),
        ("as long as you had a land enter the battlefield under your control this turn", t.YOU),
        ("for each creature that died this turn", None),
    ],
)
def test_history_told_from_your_side_is_your_fact(text, players):
    parts = t.parts_of(ability(f"Test gets +1/+1 {text}.").effects)
    assert {part.players for part in parts if getattr(part, "op", None) == "fact"} == {players}
