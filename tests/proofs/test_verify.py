"""Proofs, counterexamples and outcomes."""

import clingo
import pytest

import headjudge
from headjudge.core.asp import Clock
from headjudge.core.errors import Refusal
from headjudge.core.files import Document
from headjudge.magic.proofs.outcomes import outcomes
from headjudge.magic.proofs.verify import dump_asp, verify

URBORG = "Urborg, Tomb of Yawgmoth"
FERVOR = ["Grizzly Bears", "Fervor", "Dress Down"]
LOOP = [
    "Forest",
    "Savannah Lions",
    {"card": "Conspiracy", "choices": {"creature_type": "Saproling"}},
    "Life and Limb",
]
VENTS = ["Conversion", "Blood Moon", "Steam Vents"]


def about(name, /, **fields):
    return {"objects": {name: fields}}


def verdict(board, expect, **keys):
    return headjudge.verify({"board": board, "expect": expect, "timestamps": "any", **keys})


def with_pool(board, pool, expect, at_most=2, **keys):
    return verdict(board, expect, pool=pool, at_most=at_most, timestamps="as_listed", **keys)


def test_it_finds_the_one_land_that_makes_steam_vents_a_plains():
    pool = ["Forest", "Island", "Stomping Ground", "Breeding Pool", "Badlands"]
    found = with_pool(VENTS, pool, about("Steam Vents", subtypes=["Mountain"]), at_most=3)
    assert (found.verdict, found.added) == ("refuted", ["Breeding Pool"])
    assert [(f.claim, f.want, f.got) for f in found.failures] == [
        ("Steam Vents.subtypes", ["Mountain"], ["Plains"])
    ]
    assert (found.parts_at.layer, found.parts_at.listed, found.parts_at.instead) == (
        "4",
        "Conversion",
        "Blood Moon",
    )
    assert headjudge.solve(found.counterexample).objects["Steam Vents"].subtypes == ["Plains"]


def test_urborg_is_off_under_blood_moon_in_every_order():
    expect = about("Forest", subtypes=["Forest"]) | {"never_applied": [URBORG]}
    found = verdict([URBORG, "Blood Moon", "Forest"], expect)
    assert (found.verdict, found.scope) == ("holds", "all 6 timestamp orders")


@pytest.mark.parametrize(
    ("board", "expect", "holds"),
    [
        (FERVOR, about("Grizzly Bears", abilities=[]), False),
        (FERVOR, about("Grizzly Bears", abilities_from=[]), False),
        (FERVOR, about("Grizzly Bears", instances={"haste": 0}), False),
        (
            FERVOR,
            about("Grizzly Bears", keywords={"lacks": ["flying"]}, power=2, name="grizzly bears"),
            True,
        ),
        (FERVOR, about("Fervor", power=None, colors=["red"], mana_value=3, controller="you"), True),
        (FERVOR, {"order": {"6": ["Fervor", "Dress Down"]}}, False),
        (FERVOR, {"independent": [{"effect": "Fervor", "depends_on": "Dress Down"}]}, True),
        (LOOP, {"loops": [["Conspiracy", "Life and Limb"]]}, True),
        (LOOP, about("Savannah Lions", mana=["G"]), False),
        (LOOP, about("Savannah Lions", toughness=1, subtypes={"has": ["Saproling"]}), True),
        (
            [*VENTS, "Breeding Pool"],
            {"order": {"4": ["Blood Moon", "Conversion"]}, "loops": []},
            True,
        ),
        (
            [*VENTS, "Breeding Pool"],
            {
                "depends": [
                    {
                        "effect": "Conversion",
                        "depends_on": "Blood Moon",
                        "because": "applies_to",
                        "layer": 4,
                        "part": 1,
                    }
                ]
            },
            True,
        ),
        (
            ["Humility", "Opalescence", "Worship"],
            about("Worship", power=4, base_toughness=4),
            False,
        ),
        (["March of the Machines", "Humility", "Ornithopter", "Mox Pearl"], {"dies": []}, False),
        (
            ["March of the Machines", "Humility", "Ornithopter", "Mox Pearl"],
            {"settled": {"dies": []}},
            False,
        ),
        (
            ["Maskwood Nexus", "Grizzly Bears", "Fervor"],
            about("Grizzly Bears", subtypes={"has": ["Sliver"]}),
            True,
        ),
        (
            ["Grizzly Bears", "Glorious Anthem", "Gaea's Anthem"],
            {"order": {"7c": ["Glorious Anthem", "Gaea's Anthem"]}},
            False,
        ),
    ],
)
def test_every_kind_of_claim(board, expect, holds):
    assert verdict(board, expect, timestamps="as_listed").verdict == "holds"
    assert verdict(board, expect).verdict == ("holds" if holds else "refuted")


@pytest.mark.parametrize(
    ("pool", "expect", "added"),
    [
        (["Forest", "Sol Ring"], {"loops": []}, ["Forest"]),
        (
            ["Sol Ring", "Forest"],
            {"independent": [{"effect": "Conspiracy", "depends_on": "Life and Limb"}]},
            ["Forest"],
        ),
        (["Sol Ring", "Lignify"], about("Savannah Lions", power=1), ["Lignify"]),
        (
            ["Sol Ring", "Spreading Seas"],
            about("Savannah Lions", subtypes={"lacks": ["Island"]}),
            ["Spreading Seas"],
        ),
        (["Flight", "Bonesplitter"], about("Life and Limb", keywords=[]), None),
        (["Xenograft"], about("Savannah Lions", subtypes={"lacks": ["Wizard"]}), ["Xenograft"]),
        (
            ["Opalescence", "Flight", "Fervor"],
            about("Conspiracy", keywords={"lacks": ["flying"]}),
            ["Flight", "Opalescence"],
        ),
        (
            [{"resolve": "Jump", "targets": ["Savannah Lions"]}],
            about("Savannah Lions", keywords=[]),
            ["Jump"],
        ),
        (["Gray Ogre", {"card": "Clone", "copy_of": "Gray Ogre"}], {"dies": []}, None),
        (
            ["Gray Ogre", {"resolve": "Last Gasp", "targets": ["Gray Ogre"]}],
            {"dies": []},
            ["Gray Ogre", "Last Gasp"],
        ),
    ],
)
def test_a_pool_gives_the_fewest_added_entries(pool, expect, added):
    found = with_pool(LOOP[1:], pool, expect)
    assert (sorted(found.added) if found.verdict == "refuted" else None) == added


def test_before_narrows_the_orders_even_against_the_list():
    hasty = about("Grizzly Bears", keywords=["haste"])
    found = verdict(FERVOR, hasty, timestamps={"before": [["Dress Down", "Fervor"]]})
    assert (found.verdict, found.scope) == ("holds", "all 3 admissible timestamp orders")


def test_what_an_entry_fixed_moves_with_it():
    board = ["Grizzly Bears", "Dress Down", {"resolve": "Overrun"}]
    keeps_bonus = verdict(board, about("Grizzly Bears", power=5))
    assert keeps_bonus.verdict == "holds" and "fixed" in keeps_bonus.scope
    early = {"before": [["Overrun", "Grizzly Bears"]]}
    found = verdict(board, about("Grizzly Bears", keywords=["trample"]), timestamps=early)
    overrun = next(entry for entry in found.counterexample["board"] if "resolve" in entry)
    assert overrun["fixed"]["objects"] == ["Grizzly Bears"]
    assert headjudge.solve(found.counterexample).objects["Grizzly Bears"].power == 5


def test_events_keep_their_place():
    board = [
        "Mishra's Factory",
        {"resolve": "Mishra's Factory", "option": 1},
        {"end_turn": True},
        "Humility",
    ]
    assert verdict(board, about("Mishra's Factory", types=["Land"])).verdict == "holds"


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        (
            {"timestamps": {"before": [["Fervor", "Dress Down"], ["Dress Down", "Fervor"]]}},
            "Fervor before Dress Down",
        ),
        ({"timestamps": {"before": [["Fervor", "Nobody"]]}}, 'names "Nobody"'),
        ({"expect": {}}, "no ruling"),
        ({"expect": about("Grizzly Bear", power=2)}, 'Did you mean "Grizzly Bears"'),
        (
            {"expect": about("Grizzly Bears", subtypes={"lacks": ["Gobblin"]})},
            'Did you mean "Goblin"',
        ),
        ({"pool": ["Forest"]}, 'needs "at_most"'),
        (
            {"pool": ["Forest"], "at_most": 1, "expect": about("Forest", power=None)},
            "only in the pool",
        ),
    ],
)
def test_nothing_holds_for_want_of_boards_or_claims(keys, said):
    with pytest.raises(Refusal, match=said):
        headjudge.verify({"board": FERVOR, "expect": about("Grizzly Bears", power=2), **keys})


def test_out_of_time_is_unknown():
    document = Document(
        {"board": FERVOR, "timestamps": "any", "expect": about("Grizzly Bears", power=2)}
    )
    assert verify(document, clock=Clock(0)).verdict == "unknown"
    assert not outcomes(document, clock=Clock(0)).complete


def test_cross_check_solves_every_order_or_refuses():
    scenario = {"board": FERVOR, "timestamps": "any", "expect": about("Grizzly Bears", power=2)}
    assert headjudge.verify(scenario, cross_check=True).cross_checked == 6
    with pytest.raises(Refusal, match="at most 2,000"):
        headjudge.verify(scenario | {"board": FERVOR * 3}, cross_check=True)


@pytest.mark.parametrize(
    ("expect", "satisfiable"), [({"power": 2}, False), ({"abilities": []}, True)]
)
def test_the_dumped_problem_is_checked_by_plain_clingo(tmp_path, expect, satisfiable):
    scenario = {"board": FERVOR, "timestamps": "any", "expect": about("Grizzly Bears", **expect)}
    (tmp_path / "problem.aspif").write_text(dump_asp(Document(scenario)))
    control = clingo.Control()
    control.load_aspif([str(tmp_path / "problem.aspif")])
    assert control.solve().satisfiable == satisfiable


def test_the_two_outcomes_of_fervor_with_dress_down():
    found = headjudge.outcomes(FERVOR)
    assert found.complete
    assert [(o.objects["Grizzly Bears"].keywords, o.when) for o in found.outcomes] == [
        ([], [("Fervor", "Dress Down")]),
        (["haste"], [("Dress Down", "Fervor")]),
    ]


def test_one_outcome_needs_no_condition():
    assert [o.when for o in headjudge.outcomes([URBORG, "Blood Moon", "Forest"]).outcomes] == [[]]


def test_conditions_have_none_to_spare():
    found = headjudge.outcomes(["Grizzly Bears", "Gravity Sphere", "Dress Down", "Levitation"])
    assert set(found.outcomes[0].when) == {
        ("Gravity Sphere", "Levitation"),
        ("Dress Down", "Levitation"),
    }
    assert len(found.outcomes) == 2 and len(found.outcomes[1].when) == 1


def test_what_may_be_attached_can_turn_on_toughness():
    board = ["Serra Angel", {"card": "Gate Smasher", "attached_to": "Serra Angel"}]
    assert with_pool(board, ["Humility"], {"unattached": []}).added == ["Humility"]


@pytest.mark.parametrize(("power", "effect"), [(4, "Night of Souls' Betrayal"), (3, "Bad Moon")])
def test_an_added_aura_suits_a_host_by_its_final_or_its_printed_power(power, effect):
    text = "As long as this creature is enchanted, it has flying."
    host = {"name": "Ox", "type_line": "Creature", "power": power, "toughness": 4, "colors": "B"}
    scenario = {
        "cards": [host | {"oracle_text": text}],
        "board": ["Ox", effect],
        "pool": ["Runner's Bane"],
        "at_most": 1,
        "expect": about("Ox", keywords=[]),
    }
    assert headjudge.verify(scenario, cross_check=True).added == ["Runner's Bane"]


def test_a_changed_word_that_nothing_uses_adds_no_condition():
    swirl = {"card": "Swirl the Mists", "choices": {"color": "G"}}
    board = ["Volrath's Shapeshifter", {"card": "Grizzly Bears", "zone": "graveyard"}, swirl]
    assert [each.when for each in headjudge.outcomes({"board": board}).outcomes] == [[]]


def test_a_pool_entry_may_choose_another():
    pool = ["Serra Angel", "Metamorphic Alteration"]
    assert sorted(
        with_pool(["Grizzly Bears"], pool, about("Grizzly Bears", power=2)).added
    ) == sorted(pool)


def test_no_ruling_holds_over_an_order_that_cannot_be_answered():
    board = ["Grizzly Bears", "Essence of the Wild"]
    with pytest.raises(Refusal, match="enter as a copy"):
        verdict(board, about("Grizzly Bears", power=2))
    with pytest.raises(Refusal, match="enter as a copy"):
        headjudge.outcomes(board)
    assert headjudge.explain(board).result.objects["Grizzly Bears"].power == 2


def test_a_search_goes_far_enough_to_see_a_refusal():
    annex = {"card": "Annex", "controller": "opponent", "attached_to": "Forest"}
    board, claim = ["Guardian Beast", "Forest", annex], about("Forest", controller="opponent")
    with pytest.raises(Refusal, match="exception to rule 613"):
        with_pool(board, ["Mycosynth Lattice"], claim)


def test_settling_tries_the_orders_of_what_an_effect_makes_world():
    cards = [{"name": "W", "type_line": "Artifact", "oracle_text": "All enchantments are world."}]
    board, expect = ["Propaganda", "Ghostly Prison", "W"], {"settled": {"dies": ["Propaganda"]}}
    assert verdict(board, expect, cards=cards).verdict == "refuted"


def test_outcomes_tell_apart_an_ability_and_its_reworded_twin():
    board = [
        "Metallic Sliver",
        {"card": "Sedge Sliver", "count": 2},
        {
            "resolve": "Magical Hack",
            "targets": ["Sedge Sliver"],
            "choices": {"from": "Swamp", "to": "Island"},
        },
        {"effect": "Target creature loses all abilities.", "targets": ["Metallic Sliver"]},
    ]
    assert len(headjudge.outcomes({"board": board}).outcomes) == 4
