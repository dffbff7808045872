"""Which continuous effects exist in a world, and their timestamps (611, 613.7)."""

import re
from dataclasses import replace

from headjudge.magic.cards.effects import Ability, Values
from headjudge.magic.cards.vocabulary import COLORS
from tests.reference import printed
from tests.reference.instructions import Instruction, layers_of
from tests.reference.state import Continuous, Held, Impossible, Reader

OWN, COUNTERS, GRANTED = range(3)  # the order of effects that share a timestamp
KEYWORD_COUNTERS = {  # 122.1b
    *("flying", "first strike", "double strike", "deathtouch", "decayed", "exalted", "haste"),
    *("hexproof", "indestructible", "lifelink", "menace", "reach", "shadow", "trample"),
    "vigilance",
}


def fixed_effect(key, name, stamp, ref, *instructions):
    layers = frozenset(told.layer for told in instructions)
    return Continuous(key, name, stamp, layers, fixed={ref: instructions})


def listed_for(table, ref):
    """Return the effects that say what this permanent is while it is face down."""
    return [
        effect
        for effect in table.effects.values()
        if effect.layers == {"1b"} and ref in effect.fixed
    ]


def of_table(table):
    """Return the effects that no layer can add to or take away."""
    effects = list(table.effects.values())
    for ref, thing in table.things.items():
        if "face_down" in thing.statuses and not listed_for(table, ref):  # 708.2a
            hide = Instruction("face_down", "1b", model=printed.face_down(thing))
            effects.append(fixed_effect((ref, "face down"), ref.id, (thing.time,), ref, hide))
        for name in ("suspected", "ring_bearer"):
            if thing.facts.get(name) and thing.zone == "battlefield":
                key, stamp = (ref, name), (thing.time, OWN, -3)
                effects.append(fixed_effect(key, ref.id, stamp, ref, _designated(name, key, stamp)))
        for kind, count in thing.counters.items():
            time, *tie = thing.counted_at[kind]
            key, stamp = (ref, "counter", kind), (time, COUNTERS, *tie)
            told = _of_counters(kind, count, key, stamp)
            if told and count:
                effects.append(fixed_effect(key, ref.id, stamp, ref, told))
    return {effect.key: effect for effect in effects}


def _designated(name, key, stamp):
    if name == "ring_bearer":  # 701.54c
        return Instruction("add", "4", aspect="supertype", words=frozenset(["Legendary"]))
    abilities = (Ability(kind="keyword", keyword="menace"), Ability(kind="static"))  # 701.60c
    held = (Held(a, (*key, n), in_text=False, created=stamp) for n, a in enumerate(abilities))
    return Instruction("gain", "6", abilities=tuple(held))


def _of_counters(kind, count, key, stamp):
    if size := re.fullmatch(r"([+-]\d+)/([+-]\d+)", kind):  # 122.1a
        power, toughness = (int(part) * count for part in size.groups())
        return Instruction("modify_size", "7c", power=power, toughness=toughness)
    keyword, _, quality = kind.partition(" from ")
    if keyword not in KEYWORD_COUNTERS:
        return None
    letters = {word: letter for letter, word in COLORS.items()}
    ability = Ability(
        kind="keyword",
        keyword=keyword,
        parameter=Values(op="literal", items=(letters.get(quality, quality),)) if quality else None,
        acts_as="triggered" if keyword == "exalted" else "static",
    )
    instances = tuple(Held(ability, (*key, n), in_text=False, created=stamp) for n in range(count))
    return Instruction("gain", "6", abilities=instances)


def of_abilities(world):
    """Return the effects of the static abilities that objects have now, where they function."""
    effects = {}
    for ref, traits in world.traits.items():
        thing = world.table.things[ref]
        written = [held.key for held in (world.texts or world.traits)[ref].abilities]
        for now, held in enumerate(traits.abilities):
            place = written.index(held.key) if held.in_text else now
            if held.ability.unread:
                raise Impossible(f"{ref.id}: not understood: {held.ability.unread}")
            if held.ability.keyword == "bestow" and not _may_be_bestowed(thing):
                continue
            for part, text in enumerate(held.ability.effects):
                if text.defining or thing.zone in text.zones:  # 113.6
                    defining = text.defining and held.in_text  # 604.3a(2)
                    key = (ref, held.key, part)
                    stamp = (*_timestamp(thing, held), place, part)
                    layers = layers_of(text, defining)
                    reader = Reader.of(ref, held)
                    effects[key] = Continuous(key, ref.id, stamp, layers, text, reader, defining)
    return effects


def _may_be_bestowed(thing):
    """702.103b, c: it was cast, or is a copy of a spell."""
    if "entered as a copy" in thing.statuses:
        return "token" in thing.statuses
    return "not cast" not in thing.statuses


def _timestamp(thing, held):
    """613.7a: that of the object or of the effect that created the ability, whichever is later."""
    time = max([thing.time, *held.created[:1]])
    if held.in_text and time == thing.time:
        return (time, OWN, *held.created[:1]) if held.created else (time, OWN, -1)
    return (time, GRANTED, held.created, thing.time)


def existing(world, lasting):
    """Return every effect that exists, by key. One that has begun outlives its ability (613.6)."""
    effects = of_abilities(world)
    for key, (effect, _) in world.begun.items():
        effects[key] = replace(effects[key], stamp=effect.stamp) if key in effects else effect
    return effects | lasting
