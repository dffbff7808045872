"""What wording compiles to. The phrases are written for these tests."""

import pytest

from headjudge.magic.cards.effects import Amount, Change, Selector, Target, Values
from headjudge.magic.oracle import compile_effect
from headjudge.magic.oracle import effect_terms as t
from tests.oracle.wording import ability, changes, effect, face, option

CREATURE = t.has("type", "Creature")
YOURS = t.has_any("controller", t.YOU)
FIRST, SECOND = Selector(op="target", index=0), Selector(op="target", index=1)


def parts(selector):
    return set(selector.of)


def test_other_excludes_the_source():
    lord = effect("Other Elf creatures you control get +2/-1.")
    elf = t.has("creature_type", "Elf")
    assert parts(lord.subject) == {t.ON_BATTLEFIELD, elf, CREATURE, YOURS, t.negated(t.SELF)}
    assert lord.changes == (Change(op="modify_size", power=t.number(2), toughness=t.number(-1)),)


def test_a_qualifier_governs_every_noun_of_its_list():
    subject = effect("Dwarves and Vehicles you control have reach.").subject
    kinds = t.either(t.has("creature_type", "Dwarf"), t.has("artifact_type", "Vehicle"))
    assert parts(subject) == {t.ON_BATTLEFIELD, kinds, YOURS}


def test_another_does_not_reach_past_an_article():
    condition = effect(
        "This creature has reach as long as you control another Ox or a Cave."
    ).condition
    ox, cave = condition.of
    assert t.negated(t.SELF) in parts(ox.objects)
    assert t.negated(t.SELF) not in parts(cave.objects)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("All Caves are Islands.", ["set land_type Island"]),
        ("All Caves are Islands in addition to their other types.", ["add land_type Island"]),
        (
            "All Caves are blue Oxen in addition to their other types.",
            ["set color U", "add creature_type Ox"],
        ),
        (
            "All Caves are blue Oxen in addition to their other colors and types.",
            ["add color U", "add creature_type Ox"],
        ),
        ("All Caves are 2/2 creatures. They're still lands.", ["set_size", "add type Creature"]),
        ("All Caves are colorless.", ["remove color"]),
        ("All Caves are red.", ["set color R"]),
        ("All Caves are snow.", ["add supertype Snow"]),
        ("All Oxen have exalted.", ["gain exalted"]),
        ("All Oxen lose haste and can't have or gain haste.", ["lose", "forbid"]),
        ("All Oxen are lands and lose all other card types.", ["set type Land"]),
    ],
)
def test_changes(text, expected):
    assert changes(effect(text)) == expected


def test_a_condition_on_each_object_narrows_the_subject():
    each = effect("Each Cave gets +1/+1 as long as it's a creature.")
    assert each.condition is None
    assert CREATURE in parts(each.subject)


def test_each_predicate_keeps_its_own_condition():
    text = "This creature has reach as long as you control a Cave, and haste as long as it's red."
    reach, haste = ability(text).effects
    assert t.has("land_type", "Cave") in parts(reach.condition.objects)
    assert parts(haste.condition.objects) == {t.SELF, t.has("color", "R")}


def test_one_opponent_must_meet_the_whole_count():
    condition = effect(
        "This creature has reach if an opponent controls two or more Caves."
    ).condition
    assert condition.values.op == "where"
    assert t.has_any("controller", t.THAT_PLAYER) in parts(
        condition.values.condition.amounts[0].objects
    )


def test_only_an_unconditional_size_is_defining():
    size = "Test's power is equal to the number of Caves you control"
    assert effect(f"{size}.").defining
    assert changes(effect(f"{size}.")) == ["define_size"]
    assert changes(effect(f"During your turn, {size}.")) == ["set_size"]


def test_a_stated_zone_is_where_the_ability_works():
    assert effect("As long as this card is in exile, Oxen have reach.").zones == ("exile",)


def test_the_same_is_true_makes_an_effect_for_each_item():
    text = "Test has reach as long as you control an Ox with reach. The same is true for haste."
    reach, haste = ability(text).effects
    assert changes(haste) == ["gain haste"]
    assert haste.condition != reach.condition


def test_a_granted_ability_names_its_grantor():
    granted = effect('All Oxen have "Test gets +1/+1."').changes[0].ability
    assert granted.effects[0].subject == t.GRANTOR


def test_quotations_nest():
    outer = effect("""All Oxen have "All Caves have '{T}: Add {G}.'\"""").changes[0].ability
    assert outer.effects[0].changes[0].ability.mana == (t.literal("G"),)


def test_protection_can_spare_its_aura():
    text = "Enchanted land has protection from Oxen. This effect doesn't remove this Aura."
    assert effect(text).changes[0].ability.spares == t.GRANTOR


def test_x_is_not_negative_in_a_bonus_but_is_in_doubling():
    power = t.measure("power", FIRST)
    bonus = option("Target Ox gets +X/+0 until end of turn, where X is its power.")
    assert bonus.effects[0].changes[0].power == t.arithmetic("at_least_zero", power)
    assert option("Double target Ox's power.").effects[0].changes[0].power.op == "power"


def test_targets_of_skipped_clauses_are_counted():
    made = option("Target player mills a card. Tap up to two target Oxen. They gain reach.")
    assert made.targets == (Target(player=True), Target(least=0, most=2))
    assert made.effects[0].subject == SECOND


@pytest.mark.parametrize(
    ("text", "subject"),
    [
        ("Whenever this creature blocks an Ox, it gains reach.", t.SELF),
        ("Whenever this creature blocks an Ox, that creature gains reach.", FIRST),
        ("Whenever this creature or another Ox enters, it gains reach.", FIRST),
        ("Whenever equipped creature blocks, it gains reach.", t.ATTACHED),
        ("Whenever you cast a spell, Oxen, Elks, and Rats gain reach.", None),
        (
            "{1}: Search your library for an Ox card, put it onto the battlefield. It gains reach.",
            FIRST,
        ),
        ("{1}: Put a +1/+1 counter on this creature. It gains reach.", t.SELF),
        ("{1}: Create two 1/1 white Ox creature tokens. They gain reach.", FIRST),
    ],
)
def test_pronouns(text, subject):
    made = ability(text).options[0].effects[0]
    assert made.subject == subject or (subject is None and t.ON_BATTLEFIELD in parts(made.subject))


def test_a_duration_governs_the_predicates_before_it():
    made = option("Target Ox gets +1/+1 and gains reach until your next turn.")
    assert [e.duration for e in made.effects] == ["your_next_turn"]


def test_an_event_that_guards_everything_is_taken_as_given():
    assert option("You may pay {1}. If you do, target Ox gains reach.").effects[0].condition is None


def test_instead_makes_exclusive_conditions():
    text = "Target Ox gets +1/+1. If this spell was kicked, it gets +5/+5 instead."
    plain, kicked = option(text).effects
    assert kicked.condition == t.exists(t.SELF, t.status("kicked"))
    assert plain.condition == t.negated(kicked.condition)


def test_instead_leaves_what_it_does_not_restate():
    text = "Target Ox gets +1/+1 and gains reach. If this spell was kicked, it gets +5/+5 instead."
    assert [changes(e) for e in option(text).effects if e.condition is None] == [["gain reach"]]


def test_an_intervening_if_governs_every_sentence():
    text = "When this creature enters, if you control a Cave, scry 1. Oxen gain reach."
    assert ability(text).options[0].effects[0].condition.op == "exists"


def test_a_choice_is_an_effect_for_each_alternative():
    made = option("Target Ox gains your choice of reach or first strike.")
    assert [e.condition for e in made.effects] == [t.chose("reach"), t.chose("first strike")]


def test_an_exchange_is_one_effect():
    made = option("Exchange control of target Ox or Elk you control and target Cave.")
    (exchange,) = made.effects
    assert exchange.subject == t.either(FIRST, SECOND)
    assert t.negated(t.IT) in parts(exchange.changes[0].values.objects)


def test_only_modes_with_an_effect_are_options():
    text = "Choose one —\n• Scry 1.\n• Oxen gain reach.\n• Oxen gain haste."
    assert [changes(o.effects[0]) for o in compile_effect(text).options] == [
        ["gain reach"],
        ["gain haste"],
    ]


def test_the_paragraphs_of_a_spell_resolve_together():
    text = (
        "Target Ox gains reach.\nFlourish — That creature also gains haste if you control a Cave."
    )
    (spell,) = face(text, "Instant").abilities
    assert [e.subject for e in spell.options[0].effects] == [FIRST, FIRST]


def test_history_is_a_fact_and_the_board_is_not():
    cast = effect("Test has reach as long as you've cast two or more spells this turn.").condition
    assert cast.amounts[0] == Amount(
        op="fact", name="spells_cast_this_turn", players=Values(op="you")
    )
    assert effect("Test has reach as long as it's your turn.").condition.op == "turn"


@pytest.mark.parametrize(
    "text",
    [
        "You may have Test enter as a copy of any Ox on the battlefield.",
        "As Test enters, you may have it become a copy of any Ox on the battlefield.",
        "As Test enters, you may choose an Ox. If you do, Test becomes a copy of that Ox.",
    ],
)
def test_each_way_of_entering_as_a_copy_is_noted_with_its_originals(text):
    (part,) = ability(text).ignored
    oxen = {t.ON_BATTLEFIELD, t.has("creature_type", "Ox")}
    assert (part.op, set(part.objects.of)) == ("enters_as_copy", oxen)


def test_copy_exceptions():
    text = "You may have Test enter as a copy of any Ox, except it's 2/2 and it isn't legendary."
    assert [c.op for c in ability(text).enters_as_copy.exceptions] == ["set_size", "remove"]
    token = ability("{1}: Create a token that's a copy of target Ox, except it has reach.")
    assert [c.op for c in token.token_copy.exceptions] == ["gain"]
    assert token.options == ()


def test_a_pronoun_keeps_a_described_set():
    taken, hasty = option("Gain control of all Oxen. Untap them. They gain haste.").effects
    assert hasty.subject == taken.subject


def test_nothing_copies_itself():
    made = option("Choose target creature. Each other creature becomes a copy of that creature.")
    assert made.effects[0].changes[0].objects == FIRST


def test_a_condition_about_the_source_makes_it_the_source():
    text = "When a player casts an Ox spell, if this permanent is a land, it becomes an Elk."
    assert ability(text).options[0].effects[0].subject == t.SELF


def test_an_instead_that_makes_no_effect_still_replaces_one():
    text = "Target Ox gets +1/+1. If it's red, put a +1/+1 counter on it instead."
    assert option(text).effects[0].condition.op == "not"


def test_but_belongs_to_the_description():
    counted = effect("Test gets +1/+0 for each Ox you control but don't own.").changes[0].power
    assert t.negated(t.has_any("owner", t.YOU)) in parts(counted.objects)


def test_an_event_may_hold_a_list():
    text = "Tap target Ox. If an Ox, Elk, or Rat is tapped this way, that permanent gains reach."
    assert option(text).effects[0].subject == FIRST


def test_base_governs_both_power_and_toughness():
    subject = effect("Oxen with base power or toughness 1 have reach.").subject
    ops = {getattr(part, "op", None) for part in t.parts_of(subject)}
    assert {"base_power", "base_toughness"} <= ops
    assert "toughness" not in ops


def test_also_keeps_the_other_types():
    also = effect("Elves are also Rogues.")
    assert also == effect("Elves are Rogues in addition to their other types.")
