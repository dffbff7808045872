"""Rules that no shared case turns on."""

import pytest

from headjudge.core.errors import Refusal
from tests.magic.boards import actions, aura, solved


def test_an_aura_that_is_a_creature_is_first_unattached():
    result = solved(
        "Sol Ring", aura("Flight", "Sol Ring"), "Mycosynth Lattice", "March of the Machines"
    )
    assert actions(result) == [("Flight", "unattach", "704.5p")]


def test_an_aura_without_its_enchant_ability_can_enchant_nothing():
    ovinize = {"resolve": "Ovinize", "targets": ["Flight"]}
    assert actions(solved("Grizzly Bears", aura("Flight", "Grizzly Bears"), ovinize)) == [
        ("Flight", "graveyard", "704.5m")
    ]


def test_protection_removes_an_aura_and_an_equipment():
    painter = {"card": "Painter's Servant", "choices": {"color": "black"}}
    result = solved(
        "White Knight",
        aura("Flight", "White Knight"),
        aura("Bonesplitter", "White Knight"),
        painter,
    )
    assert actions(result) == [
        ("Flight", "graveyard", "704.5m"),
        ("Bonesplitter", "unattach", "704.5n"),
    ]


def test_the_legend_rule_and_the_world_rule_are_not_deaths():
    result = solved({"card": "Karakas", "count": 2}, "Gravity Sphere", "Concordant Crossroads")
    assert actions(result) == [
        ("Karakas", "legend_rule", "704.5j"),
        ("Karakas#2", "legend_rule", "704.5j"),
        ("Gravity Sphere", "world_rule", "704.5k"),
    ]


def test_loyalty_and_chapters():
    result = solved(
        "Gideon, Ally of Zendikar",
        {"card": "Oko, Thief of Crowns", "counters": {"loyalty": 0}},
        {"card": "Urza's Saga", "counters": {"lore": 3}},
    )
    assert [(name, rule) for name, _, rule in actions(result)] == [
        ("Oko, Thief of Crowns", "704.5i"),
        ("Urza's Saga", "704.5s"),
    ]


@pytest.mark.parametrize(
    ("entry", "name", "mana_value", "colors"),
    [
        ({"card": "Fire // Ice", "zone": "graveyard"}, "Fire // Ice", 4, ["U", "R"]),
        ({"card": "Fire // Ice", "zone": "stack", "face": "Ice"}, "Ice", 2, ["U"]),
        ({"card": "Ravager of the Fells"}, "Ravager of the Fells", 4, ["R", "G"]),
        (
            {"card": "Ravager of the Fells", "zone": "hand"},
            "Huntmaster of the Fells",
            4,
            ["R", "G"],
        ),
        ({"card": "Glasspool Mimic", "face": "Glasspool Shore"}, "Glasspool Shore", 0, []),
        ({"card": "Bonecrusher Giant", "zone": "stack", "face": "Stomp"}, "Stomp", 2, ["R"]),
        ({"card": "Phyrexian Fleshgorger", "prototyped": True}, "Phyrexian Fleshgorger", 3, ["B"]),
        (
            {"card": "Bushi Tenderfoot", "face": "Kenzo the Hardhearted"},
            "Kenzo the Hardhearted",
            1,
            ["W"],
        ),
        ({"card": "Grizzly Bears", "zone": "exile", "face_down": True}, None, 0, []),
    ],
)
def test_which_faces_count(entry, name, mana_value, colors):
    state = solved(entry | {"id": "it"}).objects["it"]
    assert (state.name, state.mana_value, state.colors) == (name, mana_value, colors)


def test_a_fact_that_is_not_stated_is_listed_as_assumed():
    unstated = solved("Fleecemane Lion")
    assert unstated.objects["Fleecemane Lion"].keywords == []
    assert any("monstrous" in note for note in unstated.assumptions)
    stated = solved({"card": "Fleecemane Lion", "facts": {"Monstrous": True}})
    assert (stated.objects["Fleecemane Lion"].keywords, stated.assumptions) == (
        ["hexproof", "indestructible"],
        [],
    )
    misspelt = solved({"card": "Fleecemane Lion", "facts": {"monstrus": True}})
    assert any('Did you mean "monstrous"' in note for note in misspelt.assumptions)


def test_a_later_sentence_sees_what_an_earlier_one_did():
    text = "Gain control of target creature. Creatures you control get +1/+1 until end of turn."
    result = solved(
        {"card": "Grizzly Bears", "controller": "opponent"},
        {"effect": text, "targets": ["Grizzly Bears"]},
    )
    assert result.objects["Grizzly Bears"].power == 3


def test_fixed_values_stand_in_for_looking_back():
    overrun = {"resolve": "Overrun", "fixed": {"objects": ["Gray Ogre"]}}
    result = solved("Grizzly Bears", overrun, "Gray Ogre")
    assert [state.power for state in result.objects.values()] == [2, 5]


def test_a_token_copy_has_the_exceptions_of_what_created_it():
    token = {
        "card": "Grizzly Bears",
        "token": True,
        "copy_of": "Gray Ogre",
        "created_by": "Kiki-Jiki, Mirror Breaker",
    }
    state = solved("Gray Ogre", token).objects["Grizzly Bears"]
    assert (state.name, state.keywords) == ("Gray Ogre", ["haste"])


def test_taking_the_text_of_a_card_that_takes_text_comes_to_an_end():
    name = "Volrath's Shapeshifter"
    assert (
        solved({"card": name, "zone": "graveyard", "id": "top"}, name).objects[name].toughness == 1
    )


def test_those_creatures_are_the_ones_that_the_earlier_sentence_found():
    text = "Gain control of all creatures your opponents control. They gain haste."
    ogre = solved({"card": "Gray Ogre", "controller": "opponent"}, {"effect": text}).objects[
        "Gray Ogre"
    ]
    assert (ogre.controller, ogre.keywords) == ("you", ["haste"])


def test_a_spell_with_a_target_was_not_overloaded():
    result = solved(
        "Gray Ogre", "Grizzly Bears", {"resolve": "Dynacharge", "targets": ["Gray Ogre"]}
    )
    assert [state.power for state in result.objects.values()] == [4, 2]


def test_the_legend_rule_can_be_switched_off():
    twins = {"card": "Karakas", "count": 2}
    assert actions(solved(twins, "Mirror Gallery")) == []
    assert len(actions(solved(twins, {"card": "Mirror Box", "controller": "opponent"}))) == 2


def test_a_keyword_keeps_its_parameter():
    hack = {
        "resolve": "Magical Hack",
        "targets": ["Twisted Abomination"],
        "choices": {"from": "Swamp", "to": "Island"},
    }
    result = solved("Twisted Abomination", "Frogmite", hack)
    assert [state.keywords for state in result.objects.values()] == [
        ["islandcycling"],
        ["affinity for artifacts"],
    ]


def test_a_mode_is_taken_as_the_card_words_it_or_refused():
    def keywords(mode):
        choosing = {"resolve": "Gabriel Angelfire", "choices": {"mode": mode}}
        return solved("Gabriel Angelfire", choosing).objects["Gabriel Angelfire"].keywords

    assert keywords("Rampage 3") == ["rampage"]
    with pytest.raises(Refusal, match="The modes are: flying"):
        keywords("haste")


def test_an_ability_that_looks_back_keeps_its_changed_words():
    words = {"from": "Swamp", "to": "Island"}
    doctoring = {"resolve": "Trait Doctoring", "targets": ["Orcish Farmer"], "choices": words}
    farming = {"resolve": "Orcish Farmer", "targets": ["Mountain"]}
    result = solved("Mountain", "Orcish Farmer", doctoring, farming)
    assert result.objects["Mountain"].subtypes == ["Island"]


@pytest.mark.parametrize(("facts", "power"), [({}, 5), ({"kicked": True}, 7)])
def test_a_spell_that_is_resolved_by_name_has_the_facts_of_its_entry(facts, power):
    spell = {"resolve": "Might of Murasa", "targets": ["Grizzly Bears"], "facts": facts}
    result = solved("Grizzly Bears", spell)
    assert result.objects["Grizzly Bears"].power == power
    assert any('"kicked" is taken as false' in note for note in result.assumptions) == (not facts)
