"""Carrying out one effect's instructions, for one layer, on one object."""

from dataclasses import replace

from pydantic import BaseModel

from headjudge.magic.cards.effects import Values
from headjudge.magic.cards.vocabulary import BASIC_LAND_TYPES, SUBTYPES
from tests.reference.expressions import matches

CORRELATED = {  # 205.3g to q
    "artifact_type": {"Artifact"},
    "battle_type": {"Battle"},
    "creature_type": {"Creature", "Kindred"},
    "enchantment_type": {"Enchantment"},
    "land_type": {"Land"},
    "planeswalker_type": {"Planeswalker"},
    "spell_type": {"Instant", "Sorcery"},
}
FIELDS = {"color": "colors", "supertype": "supertypes", "type": "types"}
TAKING = ("remove", "lose", "forbid")
GIVING = ("add", "gain", "gain_text", "gain_this", "borrow")


def carry_out(world, ref, traits, instructions):
    """An effect takes away, then sets, then gives; card types go before their subtypes."""
    ordered = sorted(instructions, key=lambda told: (told.op in GIVING) - (told.op in TAKING))
    retyping = [told for told in ordered if told.aspect == "type"]
    before = traits.types
    for told in retyping:
        traits = _one(world, ref, traits, told)
    if retyping:  # 205.1a
        gone = {f for f, types in CORRELATED.items() if types & before and not types & traits.types}
        kept = {pair for pair in traits.subtypes if pair[0] not in gone}
        traits = replace(traits, subtypes=frozenset(kept))
    for told in ordered:
        if told.aspect != "type":
            traits = _one(world, ref, traits, told)
    return traits


def _one(world, ref, traits, told):
    match told.op:
        case "set" | "add" | "remove":
            return _change_aspect(world, ref, traits, told)
        case "gain" | "borrow" | "gain_text" | "gain_this":
            allowed = tuple(
                held
                for held in told.abilities
                if not any(matches(world, ref, held, pattern) for pattern in traits.cannot_have)
            )
            return replace(traits, abilities=traits.abilities + allowed)
        case "lose" | "forbid":
            kept = tuple(h for h in traits.abilities if not matches(world, ref, h, told.pattern))
            banned = (told.pattern,) if told.op == "forbid" else ()
            return replace(traits, abilities=kept, cannot_have=traits.cannot_have + banned)
        case "define_size" | "set_size":
            return traits.sized(told.power, told.toughness)
        case "modify_size":
            return replace(
                traits,
                power=(traits.power or 0) + (told.power or 0),
                toughness=(traits.toughness or 0) + (told.toughness or 0),
            )
        case "switch_size":
            return replace(traits, power=traits.toughness, toughness=traits.power)
        case "replace_word":
            return _replace_word(traits, told)
        case "copy" | "full_text" | "text_box" if told.model is None:
            return traits
        case "copy":
            return _copy(world, ref, traits, told)
        case "enter_as":
            return carry_out(world, ref, traits, told.exceptions)
        case "full_text" | "face_down":  # 612.6, 708.2
            return replace(told.model, controller=traits.controller)
        case "text_box":  # 612.5
            return replace(traits, abilities=told.model.abilities)
        case "merge_over":  # 702.140e
            abilities = told.model.abilities + traits.abilities
            return replace(told.model, abilities=abilities, controller=traits.controller)
        case "merge_under":
            return replace(traits, abilities=traits.abilities + told.model.abilities)
    raise ValueError(told.op)


def _combine(old, told):
    if told.op == "remove":
        return frozenset() if told.words is None else old - told.words
    return old | told.words if told.op == "add" else told.words


def _change_aspect(world, ref, traits, told):
    if told.op != "remove" and not told.words:
        return traits
    match told.aspect:
        case "controller":
            controllable = world.table.things[ref].zone in ("battlefield", "stack")  # 108.4
            return replace(traits, controller=min(told.words)) if controllable else traits
        case "mana_cost":  # 202.3a
            return replace(traits, mana_cost="", mana_value=0)
        case "name":
            return replace(traits, names=tuple(sorted(_combine(frozenset(traits.names), told))))
        case "supertype" if told.op == "set":  # 205.4b
            return replace(traits, supertypes=traits.supertypes | told.words)
        case "type" if told.op == "set":
            if told.words >= {"Artifact", "Creature"}:  # 205.1b
                return replace(traits, types=traits.types | told.words)
            return replace(traits, types=told.words | (traits.types & {"Instant", "Sorcery"}))
        case aspect if aspect in FIELDS:
            field = FIELDS[aspect]
            return replace(traits, **{field: _combine(getattr(traits, field), told)})
    return _change_subtypes(traits, told)


def _change_subtypes(traits, told):
    family = told.aspect
    if not CORRELATED[family] & traits.types:  # 205.3d
        return traits
    old = frozenset(word for kind, word in traits.subtypes if kind == family)
    others = frozenset(pair for pair in traits.subtypes if pair[0] != family)
    traits = replace(traits, subtypes=others | {(family, word) for word in _combine(old, told)})
    if told.op == "set" and family == "land_type" and told.words & set(BASIC_LAND_TYPES):  # 305.7
        return replace(traits, abilities=tuple(h for h in traits.abilities if not h.in_text))
    return traits


def _replace_word(traits, told):
    """612.2: in the rules text and on the type line."""
    if not told.words or not told.replacement:
        return traits
    swaps = dict.fromkeys(told.words, min(told.replacement))
    return replace(
        traits,
        subtypes=frozenset((family, swaps.get(word, word)) for family, word in traits.subtypes),
        abilities=tuple(replace(h, ability=_reworded(h.ability, swaps)) for h in traits.abilities),
    )


def _reworded(node, swaps):
    if isinstance(node, tuple):
        return tuple(_reworded(item, swaps) for item in node)
    if isinstance(node, Values) and node.op == "words":
        return node.model_copy(update={"items": tuple(swaps.get(w, w) for w in node.items)})
    if isinstance(node, BaseModel):
        return node.model_copy(update={name: _reworded(part, swaps) for name, part in node})
    return node


def _copy(world, ref, original, told):
    plain = [exception for exception in told.exceptions if exception.if_type is None]
    types = _copy_except(world, ref, original, told.model, plain).types  # 707.9f
    applying = [e for e in told.exceptions if e.if_type is None or e.if_type in types]
    applying = [
        e for e in applying if not (e.unless_keyword and told.model.keyword(e.unless_keyword))
    ]
    return _copy_except(world, ref, original, told.model, applying)


def _copy_except(world, ref, original, model, exceptions):
    overridden = {
        "size" if told.op == "set_size" or told.aspect == "base_power" else told.aspect
        for told in exceptions
        if told.op in ("set", "keep", "set_size") or (told.op == "remove" and told.words is None)
    }
    copied = tuple(h for h in model.abilities if not overridden & _defines(h.ability))  # 707.9d
    traits = replace(model, abilities=copied, controller=original.controller)
    for told in exceptions:
        if told.op == "keep":  # 707.9c
            traits = _keep(traits, original, told.aspect)
    return carry_out(world, ref, traits, [told for told in exceptions if told.op != "keep"])


def _defines(ability):
    return {
        "size" if change.op == "define_size" else change.aspect
        for effect in ability.effects
        if effect.defining
        for change in effect.changes
    }


def _keep(traits, original, aspect):
    if aspect == "base_power":
        return traits.sized(original.power, None)
    if aspect == "base_toughness":
        return traits.sized(None, original.toughness)
    if aspect in SUBTYPES:
        others = {pair for pair in traits.subtypes if pair[0] != aspect}
        own = {pair for pair in original.subtypes if pair[0] == aspect}
        return replace(traits, subtypes=frozenset(others | own))
    field = (FIELDS | {"name": "names"})[aspect]
    return replace(traits, **{field: getattr(original, field)})
