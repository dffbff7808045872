"""An added entry changes the listed ones only as it would if it were written into the board."""

import pytest

import headjudge
from headjudge import Refusal

BEARS = "Grizzly Bears"
BLADES = [
    {"card": "Lizard Blades", "zone": "graveyard"},
    {"leaves": "Lizard Blades", "to": "battlefield"},
    {"attach": "Lizard Blades", "to": BEARS},
]
SHIELDS = {"resolve": "Shields of Velis Vel", "targets": ["you"]}
NEVER_FLIES = {"objects": {"Gauge": {"keywords": {"lacks": ["flying"]}}}}


def custom(name, text, type_line="Enchantment", **keys):
    return {"name": name, "type_line": type_line, "oracle_text": text, **keys}


def verify(board, pool, expect, at_most=1, cards=()):
    scenario = {"cards": list(cards), "board": board, "pool": pool, "at_most": at_most}
    return headjudge.verify(scenario | {"expect": expect})


def test_a_card_with_bestow_does_not_undo_reconfigure():
    board = [BEARS, *BLADES, {"card": "Nyxborn Rollicker", "zone": "hand"}]
    assert "Creature" not in headjudge.solve({"board": board}).objects["Lizard Blades"].types
    pool = [{"resolve": "Disfigure", "targets": ["Crusader of Odric"]}, board.pop()]
    assert verify([*board, "Crusader of Odric"], pool, {"dies": []}).verdict == "refuted"


def test_every_creature_type_includes_one_that_only_a_later_card_names():
    assert headjudge.solve({"board": [BEARS, SHIELDS, "Goblin King"]}).objects[BEARS].power == 3
    found = verify([BEARS, SHIELDS], ["Goblin King"], {"objects": {BEARS: {"power": 2}}})
    assert found.verdict == "refuted"


@pytest.mark.parametrize(
    ("condition", "board", "added"),
    [
        (
            "you control an artifact creature",
            [BEARS, {"card": "Minimus Containment", "attached_to": BEARS}],
            {"card": BEARS, "token": True, "copy_of": BEARS, "created_by": "Saheeli's Artistry"},
        ),
        ("you control a permanent with mana value 3", [], "Ritual Chamber"),
        ("you control a creature with haste", ["Rhythm of the Wild"], BEARS),
    ],
)
def test_a_way_to_enter_that_the_card_alone_does_not_show(condition, board, added):
    gauge = custom("Gauge", f"This enchantment has flying as long as {condition}.")
    assert verify([*board, "Gauge"], [added], NEVER_FLIES, cards=[gauge]).verdict == "refuted"


@pytest.mark.long
def test_an_added_copy_makes_the_choices_of_what_its_original_has_copied():
    voice = {"card": "Voice of All", "choices": {"color": "R"}}
    board = [voice, BEARS, {"resolve": "Mirrorweave", "targets": ["Voice of All"]}]
    board[1] = {"card": BEARS, "choices": {"color": "G"}}
    assert verify(board, ["Clone"], {"objects": {"Voice of All": {"power": 2}}}).verdict == "holds"


def test_a_granted_effect_has_the_number_that_solve_gives_it():
    flies = "This creature has flying as long as it has haste."
    zed = custom("Zed", f'Creatures you control have "{flies}"')
    abe = custom("Abe", 'Creatures you control have "This creature gets +1/+1."')
    expect = {"depends": [{"effect": BEARS, "part": 1, "depends_on": "Fervor"}]}
    assert verify([BEARS, "Zed", "Fervor"], ["Abe"], expect, cards=[zed, abe]).verdict == "refuted"


def test_an_invented_creature_type_is_told_as_solve_tells_it():
    odd = custom("Odd", "", "Creature — Blorp", power="1", toughness="1")
    expect = {"objects": {"Changeling Outcast": {"subtypes": {"lacks": ["Blorp"]}}}}
    found = verify(["Changeling Outcast", "Odd"], ["Coat of Arms"], expect, cards=[odd])
    assert (found.verdict, found.added) == ("refuted", ["Coat of Arms"])


def test_a_custom_room_can_be_added():
    attic = custom("Attic", "", "Enchantment — Room")
    found = verify([BEARS], ["Attic"], {"objects": {BEARS: {"power": 2}}}, cards=[attic])
    assert found.verdict == "holds"


@pytest.mark.parametrize(
    ("entry", "typed"),
    [
        ({"card": "Silver Knight"}, "protection from red cards"),
        (
            {"card": "True-Name Nemesis", "choices": {"player": "opponent"}},
            "protection from opponent",
        ),
    ],
)
def test_another_name_for_a_keyword_is_refused(entry, typed):
    expect = {"objects": {entry["card"]: {"keywords": {"lacks": [typed]}}}}
    with pytest.raises(Refusal, match="not a word"):
        headjudge.verify({"board": [entry], "expect": expect})


@pytest.mark.parametrize(
    ("copier", "zone"), [("The Mimeoplasm", "graveyard"), ("Mockingbird", "battlefield")]
)
def test_what_may_be_copied_is_not_narrowed_in_doubt(copier, zone):
    gauge = custom("Gauge", "This enchantment has flying as long as you control a Bear.")
    board = [{"card": BEARS, "zone": zone, "owner": "opponent"}, "Gauge"]
    added = {"card": copier, "choices": {"x": 1}} if zone == "battlefield" else copier
    assert verify(board, [added], NEVER_FLIES, cards=[gauge]).verdict == "refuted"


@pytest.mark.parametrize("typed", ["Assembly Worker", "time-lord"])
def test_a_type_is_tried_however_the_claim_spells_it(typed):
    expect = {"objects": {BEARS: {"subtypes": {"lacks": [typed]}}}}
    assert verify([BEARS], ["Xenograft"], expect).verdict == "refuted"


@pytest.mark.parametrize(
    ("condition", "board", "added"),
    [
        ("two or more colorless creatures", [{"card": "Pacifism", "face_down": True}], "Clone"),
        ("a creature with power 3", [BEARS], {"card": "Hulking Metamorph", "copy_of": BEARS}),
        ("a creature with haste", [], "The Tarrasque"),
        ("a creature with trample", [], "Hellkite Hatchling"),
        ("a Zombie", [BEARS], {"card": "Vizier of Many Faces", "token": True}),
    ],
)
def test_a_way_to_enter_that_the_printed_card_would_rule_out(condition, board, added):
    gauge = custom("Gauge", f"This enchantment has flying as long as you control {condition}.")
    assert verify([*board, "Gauge"], [added], NEVER_FLIES, cards=[gauge]).verdict == "refuted"


@pytest.mark.parametrize(
    ("card", "typed"),
    [
        ("Emrakul, the World Anew", "protection from spell"),
        ("Sojourner's Companion", "artifactcycling"),
        ("Nevinyrral, Urborg Tyrant", "hexproof from artifacts"),
    ],
)
def test_a_keyword_that_another_on_the_board_may_cover_is_refused(card, typed):
    def lacks(keyword):
        return {"board": [card], "expect": {"objects": {card: {"keywords": {"lacks": [keyword]}}}}}

    with pytest.raises(Refusal, match="not a word"):
        headjudge.verify(lacks(typed))
    assert headjudge.verify(lacks("protection from red")).verdict == "holds"


def test_an_id_that_is_another_card_s_name_is_refused_as_an_origin():
    expect = {"objects": {"Clone": {"abilities_from": {"lacks": ["Clone"]}}}}
    with pytest.raises(Refusal, match="the id of Serra Angel"):
        headjudge.verify({"board": [{"card": "Serra Angel", "id": "Clone"}], "expect": expect})


def test_a_copy_of_every_creature_type_has_one_that_only_a_later_card_names():
    text = "You may have ~ enter as a copy of any creature, except it's every creature type."
    omni = custom("Omni", text.replace("~", "this creature"), "Creature", power="0", toughness="0")
    board = [BEARS, {"card": "Omni", "copy_of": BEARS}, {"card": "Clone", "copy_of": "Omni"}]
    result = headjudge.solve({"cards": [omni], "board": [*board, "Goblin King"]})
    assert result.objects["Clone"].power == 3
    expect = {"objects": {"Clone": {"subtypes": {"has": ["Goblin"]}}}}
    assert verify(board, ["Goblin King"], expect, cards=[omni]).verdict == "holds"


def test_an_added_spell_is_tried_kicked():
    found = verify([BEARS], [{"resolve": "Marsh Casualties", "targets": ["you"]}], {"dies": []})
    assert found.verdict == "refuted"
    assert 'facts tried both ways: "kicked" of Marsh Casualties' in found.scope


def test_a_cost_that_is_taken_as_paid_is_tried_unpaid():
    overlord = {"card": "Overlord of the Mistmoors", "counters": {"time": 2}}
    expect = {"objects": {"Crusader of Odric": {"power": 1}}}
    assert verify(["Crusader of Odric"], [overlord], expect).verdict == "refuted"


def test_a_host_that_leaves_may_have_had_its_back_face_up():
    land = "Emeria, Shattered Skyclave"
    assert verify([land, {"leaves": land}], ["Wild Growth"], {"dies": []}).verdict == "refuted"


def test_the_invented_type_of_any_custom_card_may_be_chosen():
    kindred = custom("Kin", "", "Kindred Enchantment — Blorp")
    expect = {"objects": {BEARS: {"subtypes": {"lacks": ["Blorp"]}}}}
    assert verify([BEARS, "Kin"], ["Xenograft"], expect, cards=[kindred]).verdict == "refuted"


def test_two_spellings_of_one_layer_are_refused():
    order = {4: ["Conversion", "Blood Moon"], "4": ["Blood Moon"]}
    with pytest.raises(Refusal, match="named twice"):
        headjudge.verify({"board": ["Blood Moon", "Conversion"], "expect": {"order": order}})


def test_the_invented_type_of_a_card_that_is_not_added_is_no_creature_type():
    odd = custom("Odd", "", "Creature — Blorp", power="1", toughness="1")
    veil = custom("Veil", "Creatures you control are every creature type.\nBears get -1/-1.")
    board = [BEARS, {"card": "Shared Triumph", "choices": {"creature_type": "Blorp"}}]
    found = verify(board, ["Veil", "Odd"], {"objects": {BEARS: {"power": 2}}}, cards=[odd, veil])
    assert (found.verdict, found.added) == ("refuted", ["Veil"])


def test_an_id_that_is_the_card_as_typed_is_kept_on_each_board():
    board = [{"card": "conversion", "id": "conversion"}, "Blood Moon"]
    claim = {"independent": [{"effect": "conversion", "depends_on": "Blood Moon"}]}
    for expect in (claim, claim | {"settled": {"dies": []}}):
        assert verify(board, ["Breeding Pool"], expect).verdict == "refuted"


def test_a_board_past_the_limit_on_borrowing_is_not_proved():
    text = "\n".join(f"{{{cost}}}: You gain {cost} life." for cost in range(1, 17))
    box = custom("Box", text, "Creature — Construct", power="1", toughness="1")
    board = [BEARS, {"card": "Box", "zone": "graveyard", "count": 19}]
    with pytest.raises(Refusal, match="borrows more abilities"):
        verify(board, ["Necrotic Ooze"], {"objects": {BEARS: {"keywords": []}}}, cards=[box])


def test_a_host_suits_though_the_aura_loses_its_enchant_ability():
    hush = custom("Hush", "Auras lose all abilities.", "Artifact")
    board, expect = ["Forest", "Nature's Revolt", "Hush"], {"objects": {"Forest": {"colors": []}}}
    assert verify(board, ["Deep Freeze"], expect, cards=[hush]).verdict == "refuted"


def test_an_added_copy_is_tried_with_the_fact_that_its_exception_asks_about():
    text = (
        "Kicker {2}\nYou may have this creature enter as a copy of any creature on the battlefield,"
        ' except if this creature was kicked, it has "Other creatures you control have flying."'
    )
    mimic = custom("Mimic", text, "Creature", power="1", toughness="1")
    expect = {"objects": {BEARS: {"keywords": []}}}
    assert verify([BEARS], ["Mimic"], expect, cards=[mimic]).verdict == "refuted"


def test_every_card_type_may_be_chosen():
    expect = {"objects": {BEARS: {"keywords": {"lacks": ["protection from dungeons"]}}}}
    assert verify([BEARS], ["Serra's Emissary"], expect).verdict == "refuted"


def test_a_door_of_a_room_that_may_be_absent_is_refused():
    pool = [{"card": "Copy Enchantment", "face": "Dollmaker's Shop"}, "Dollmaker's Shop"]
    with pytest.raises(Refusal, match="only in the pool"):
        verify([BEARS], pool, {"objects": {BEARS: {"colors": ["G"]}}})


def test_the_scope_names_an_entry_that_is_on_no_board():
    spell = {"resolve": "Giant Growth", "id": "growth", "targets": [BEARS]}
    pool = [spell, {"card": "Giant Growth", "zone": "graveyard"}]
    expect = {"objects": {BEARS: {"power": 2}}}
    assert "never added, for naming too many others of the pool: growth" in (
        verify([BEARS], pool, expect).scope
    )
    assert verify([BEARS], pool, expect, at_most=2).verdict == "refuted"


PITLORD = {"card": "Tyrannical Pitlord", "choices": {"object": BEARS}}
FLICKER = [{"leaves": BEARS, "to": "exile"}, {"leaves": BEARS, "to": "battlefield"}]


@pytest.mark.parametrize("cross_check", [False, True])
def test_a_chosen_object_that_has_come_back_is_a_new_one_in_every_order(cross_check):
    scenario = {"board": [BEARS, PITLORD, *FLICKER], "expect": {"objects": {BEARS: {"power": 2}}}}
    assert headjudge.verify(scenario, any_order=True, cross_check=cross_check).verdict == "holds"


def test_an_added_entry_may_choose_an_object_after_it_has_come_back():
    found = verify([BEARS, *FLICKER], [PITLORD], {"objects": {BEARS: {"power": 2}}})
    assert found.verdict == "refuted"


def test_a_permanent_that_comes_back_chooses_anew():
    again = [step | {"leaves": PITLORD["card"]} for step in FLICKER]
    assert headjudge.solve({"board": [BEARS, PITLORD, *FLICKER, *again]}).objects[BEARS].power == 5


@pytest.mark.parametrize(
    "originals",
    [
        ["any creature on the battlefield with power less than this creature's power"],
        ["any artifact on the battlefield or any creature on the battlefield"],
        ["any artifact on the battlefield or a creature you control"],
        ["any land on the battlefield", "any creature on the battlefield"],
    ],
)
def test_an_added_copy_may_copy_all_that_its_wording_allows(originals):
    text = "\n".join(f"You may have this creature enter as a copy of {each}." for each in originals)
    mimic = custom("Mimic", text, "Creature", power="5", toughness="5")
    board, expect = ["Lord of Atlantis", "Coral Merfolk"], {"Coral Merfolk": {"power": 3}}
    assert verify(board, ["Mimic"], {"objects": expect}, cards=[mimic]).verdict == "refuted"


def test_a_token_room_is_tried_with_both_doors():
    text = "Creatures you control have flying as long as you control a Room with mana value 8."
    room = {"card": "Dollmaker's Shop // Porcelain Gallery", "token": True}
    expect = {"objects": {BEARS: {"keywords": []}}}
    found = verify([BEARS, "Meter"], [room], expect, cards=[custom("Meter", text)])
    assert found.verdict == "refuted"


def test_a_board_that_unattaches_is_replayed():
    worn = [{"card": "Bonesplitter", "attached_to": BEARS}]
    board = [BEARS, *worn, {"attach": "Bonesplitter", "to": "nothing"}, "Humility", "Levitation"]
    expect = {"objects": {BEARS: {"keywords": ["flying"]}}}
    found = headjudge.verify({"board": board, "expect": expect}, any_order=True)
    assert headjudge.solve(found.counterexample).objects[BEARS].keywords == []


def test_a_choice_that_a_spell_lacks_is_seen_though_the_claim_is_of_an_earlier_layer():
    minion = {"card": "Minion of the Wastes", "zone": "stack", "choices": {"number": 3}}
    board = ["Forest", "Humility", minion, {"leaves": minion["card"], "to": "battlefield"}]
    song = {"card": "Song of the Dryads", "attached_to": "Humility"}
    with pytest.raises(Refusal, match='needs the choice "x"'):
        verify(board, [song], {"objects": {"Forest": {"types": ["Land"]}}})


def test_a_type_that_only_fixed_mentions_may_be_chosen():
    turned = {"effect": "Target creature becomes a Goblin.", "targets": [BEARS]}
    board = [BEARS, turned | {"fixed": {"objects": [BEARS], "words": [["Sliver"]]}}]
    found = verify(board, ["Shared Triumph"], {"objects": {BEARS: {"power": 2}}})
    assert found.verdict == "refuted"


def test_a_name_that_nothing_has_may_be_chosen_beside_every_basic_land():
    text = (
        "As this enchantment enters, choose a card name.\n"
        "Creatures get +1/+1 as long as you control no permanents with the chosen name."
    )
    board = [BEARS, "Plains", "Island", "Swamp", "Mountain", "Forest"]
    expect = {"objects": {BEARS: {"power": 2}}}
    assert verify(board, ["Stone"], expect, cards=[custom("Stone", text)]).verdict == "refuted"


def test_an_added_copy_may_be_equipment_through_a_granted_ability():
    gift = '"{T}: This artifact becomes a copy of target artifact card in a graveyard."'
    lab = custom("Lab", f"Artifacts you control have {gift}")
    board = ["Lab", BEARS, {"card": "Bonesplitter", "zone": "graveyard"}, "Sol Ring"]
    pool = [{"resolve": "Sol Ring", "targets": ["Bonesplitter"]}, "Copy Artifact"]
    assert verify(board, pool, {"objects": {BEARS: {"power": 2}}}, 2, [lab]).verdict == "refuted"


def test_the_exception_of_a_copy_reads_what_its_entry_chose():
    text = "This enchantment enters as a copy of any creature, except it's the chosen color."
    mimic = {"card": "Mimic", "copy_of": BEARS, "choices": {"color": "red"}}
    result = headjudge.solve({"cards": [custom("Mimic", text)], "board": [BEARS, mimic]})
    assert result.objects["Mimic"].colors == ["R"]


@pytest.mark.parametrize(("dies", "verdict"), [([], "refuted"), (None, "holds")])
def test_an_added_object_may_take_its_size_from_another(dies, verdict):
    pool = ["Sutured Ghoul", {"card": "Serra Angel", "exiled_with": "Sutured Ghoul"}]
    expect = {"objects": {BEARS: {"power": 2}}, "dies": dies}
    assert verify(["Goblin King", BEARS], pool, expect, at_most=2).verdict == verdict
