"""A word that a claim misspells must not make it true."""

import pytest

import headjudge
from headjudge import Refusal

ANGEL = "Baneslayer Angel"
BOARD = [
    ANGEL,
    "Bog Wraith",
    "Mishra's Workshop",
    "Bitterblossom",
    "Delver of Secrets",
    "Hyena Umbra",
]


def verdict(name, **fields):
    board = [*BOARD, {"card": "Arcbound Worker", "entering": True}]
    return headjudge.verify({"board": board, "expect": {"objects": {name: fields}}}).verdict


@pytest.mark.parametrize(
    ("name", "field", "typed"),
    [
        (ANGEL, "keywords", "first-strike"),
        (ANGEL, "keywords", "First_Strike"),
        (ANGEL, "keywords", "firststrike"),
        (ANGEL, "keywords", "Protection from Demon"),
        ("Bog Wraith", "keywords", "swamp-walk"),
        ("Hyena Umbra", "keywords", "totem armor"),
        ("Bitterblossom", "types", "Tribal"),
        ("Arcbound Worker", "enters", "with counters"),
        ("Delver of Secrets", "abilities_from", "Delver of Secrets"),
    ],
)
def test_a_plain_meaning_is_read(name, field, typed):
    assert verdict(name, **{field: {"lacks": [typed]}}) == "refuted"
    assert verdict(name, **{field: {"has": [typed]}}) == "holds"


def test_a_card_s_full_name_is_each_of_its_faces():
    whole = {"lacks": ["Delver of Secrets // Insectile Aberration"]}
    assert verdict("Delver of Secrets", abilities_from=whole) == "refuted"


def test_instances_are_read_alike():
    assert verdict(ANGEL, instances={"first-strike": 0}) == "refuted"
    assert verdict(ANGEL, instances={"first-strike": 1}) == "holds"


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"keywords": {"lacks": ["flyng"]}}, 'Did you mean "flying"'),
        ({"keywords": ["flyng"]}, 'Did you mean "flying"'),
        ({"keywords": {"lacks": ["protection from demns"]}}, "not a word"),
        ({"keywords": {"lacks": ["plains landcycling"]}}, "not a word"),
        ({"keywords": {"lacks": ["friends forever"]}}, "not a word"),
        ({"keywords": {"lacks": ["protection"]}}, "only the start"),
        ({"keywords": {"lacks": ["flying, lifelink"]}}, "not a word"),
        ({"keywords": {"lacks": ["ward 2"]}}, 'Did you mean "ward"'),
        ({"keywords": {"has": ["!flying"]}}, "not a word"),
        ({"keywords": {"has": ["-flying"]}}, "not a word"),
        ({"keywords": {"lacks": []}}, "nothing is claimed"),
        ({"instances": {"flyng": 0}}, 'Did you mean "flying"'),
        ({"instances": {"first strike": 0, "first-strike": 1}}, "twice"),
        ({"abilities_from": {"lacks": ["Baneslayer Angle"]}}, f'Did you mean "{ANGEL}"'),
        ({"supertypes": {"lacks": ["Legendry"]}}, "Legendary"),
        ({"types": {"lacks": ["Creatures"]}}, "Creature"),
        ({"colors": {"lacks": ["wite"]}}, "white"),
        ({"mana": {"lacks": ["gren"]}}, "green"),
        ({"enters": {"lacks": ["taped"]}}, "tapped"),
        ({"enters": {"lacks": ["tapped"]}}, "not about to enter"),
        ({"controller": "oponent"}, 'Did you mean "opponent"'),
        ({"attached_to": "Bog Wrath"}, 'Did you mean "Bog Wraith"'),
    ],
)
def test_any_other_word_is_refused(fields, said):
    with pytest.raises(Refusal, match=said):
        verdict(ANGEL, **fields)


@pytest.mark.parametrize(
    "word",
    [
        *("trample", "enchant", "islandwalk", "nonbasic landwalk", "basic landcycling"),
        *("protection from red", "protection from multicolored", "protection from everything"),
        *("hexproof from black", "affinity for artifacts", "wizardcycling", "snow swampwalk"),
    ],
)
def test_a_real_keyword_that_the_board_lacks_is_known(word):
    assert verdict(ANGEL, keywords={"lacks": [word]}) == "holds"


@pytest.mark.parametrize(
    ("expect", "said"),
    [
        ({"loops": [[]]}, "no effect in it"),
        (
            {"independent": [{"effect": "Conversion", "depends_on": "Blood Moon", "part": 0}]},
            "from 1",
        ),
        (
            {"independent": [{"effect": "Conversion", "depends_on": "Blood Moon", "part": 9}]},
            "number 9",
        ),
    ],
)
def test_a_claim_about_no_effect_is_refused(expect, said):
    with pytest.raises(Refusal, match=said):
        headjudge.verify({"board": ["Conversion", "Blood Moon", "Breeding Pool"], "expect": expect})


@pytest.mark.parametrize("keyword", ["protection", "hexproof"])
@pytest.mark.parametrize("quality", ["artifact", "land", "instant", "Desert"])
def test_a_singular_quality_is_read_as_the_plural_that_results_have(keyword, quality):
    text = f"{keyword.title()} from {quality}s"
    card = {"name": "Ox", "type_line": "Creature", "oracle_text": text}
    expect = {"objects": {"Ox": {"keywords": {"lacks": [f"{keyword} from {quality}"]}}}}
    found = headjudge.verify({"cards": [card], "board": ["Ox"], "expect": expect})
    assert found.verdict == "refuted"


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("Frogmite", "affinity for artifact"),
        ("Icebreaker Kraken", "affinity for snow"),
        ("Icebreaker Kraken", "affinity for lands"),
    ],
)
def test_a_part_of_an_affinity_is_refused(name, typed):
    expect = {"objects": {name: {"keywords": {"lacks": [typed]}}}}
    with pytest.raises(Refusal, match="not a word"):
        headjudge.verify({"board": [name], "expect": expect})


@pytest.mark.parametrize(("typed", "verdict"), [("Timelord", "refuted"), ("Time Lord", "holds")])
def test_a_type_that_is_spelt_as_on_the_board_is_that_type(typed, verdict):
    card = {"name": "Doc", "type_line": "Creature — Timelord", "power": "1", "toughness": "1"}
    expect = {"objects": {"Doc": {"subtypes": {"lacks": [typed]}}}}
    found = headjudge.verify({"cards": [card], "board": ["Doc"], "expect": expect})
    assert found.verdict == verdict


@pytest.mark.parametrize("typed", ["totem armor", "umbra armor"])
def test_a_keyword_under_its_former_name_is_the_same_keyword(typed):
    card = {"name": "Old", "type_line": "Enchantment — Aura", "oracle_text": "Totem armor"}
    for name in ("Old", "Hyena Umbra"):
        expect = {"objects": {name: {"keywords": {"lacks": [typed]}}}}
        scenario = {"cards": [card], "board": ["Old", "Hyena Umbra"], "expect": expect}
        assert headjudge.verify(scenario).verdict == "refuted"
