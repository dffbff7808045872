"""The first check of state-based actions (704.5)."""

from headjudge.magic.layers.result import StateBasedAction
from tests.reference.expressions import keyword_reader, picks, words
from tests.reference.state import Ref


def state_based_actions(world):
    permanents = [ref for ref, thing in world.table.things.items() if thing.zone == "battlefield"]
    return [
        StateBasedAction(object=ref.id, action=action, rule=rule)
        for ref in permanents
        for action, rule in (
            *_of_itself(world, ref),
            *_of_attachment(world, ref),
            *_among_others(world, ref, permanents),
        )
    ]


def _of_itself(world, ref):
    thing, traits = world.table.things[ref], world.traits[ref]
    if traits.is_a("Creature"):
        toughness = world.size(ref, "toughness")
        if toughness <= 0:
            yield "graveyard", "704.5f"
        elif _is_lethally_damaged(world, ref):
            yield ("remove_damage", "702.89a") if _umbras(world, ref) else ("graveyard", "704.5g")
    host = thing.attached_to
    destroyed = host in world.traits and _is_lethally_damaged(world, host)
    if destroyed and _umbras(world, host) == [ref] and not traits.keyword("indestructible"):
        yield "graveyard", "702.89a"
    if thing.counters.get("+1/+1") and thing.counters.get("-1/-1"):
        yield "cancel_counters", "704.5q"
    if traits.is_a("Planeswalker") and not thing.counters.get("loyalty"):
        yield "graveyard", "704.5i"
    chapters = [chapter for held in traits.abilities for chapter in held.ability.chapters]
    if traits.is_a("Saga") and chapters and thing.counters.get("lore", 0) >= max(chapters):
        yield "graveyard", "704.5s"
    if traits.is_a("Battle") and not thing.counters.get("defense"):
        yield "graveyard", "704.5v"


def _is_lethally_damaged(world, ref):
    traits, damage = world.traits[ref], world.table.things[ref].damage
    mortal = traits.is_a("Creature") and not traits.keyword("indestructible")
    return mortal and 0 < world.size(ref, "toughness") <= damage


def _umbras(world, host):
    return [
        ref
        for ref, traits in world.traits.items()
        if world.table.things[ref].attached_to == host and traits.is_a("Aura")
        if traits.keyword("umbra armor") or traits.keyword("totem armor")
    ]


def _of_attachment(world, ref):
    thing, traits = world.table.things[ref], world.traits[ref]
    host = thing.attached_to
    if host is None:
        if traits.is_a("Aura"):
            yield "graveyard", "704.5m"
        if "host gone" in thing.statuses and (
            traits.is_a("Equipment") or traits.is_a("Fortification")
        ):
            yield "unattach", "704.5n"  # 301.5c
    elif traits.is_a("Aura") and not _may_enchant(world, ref, host):
        bestowed = "bestowed" in thing.statuses
        yield ("unattach", "702.103f") if bestowed else ("graveyard", "704.5m")
    elif traits.is_a("Creature") or traits.is_a("Battle"):  # 301.5c; an Aura dies later (303.4d)
        yield "unattach", "704.5p"
    elif traits.is_a("Equipment") or traits.is_a("Fortification"):
        needed = "Creature" if traits.is_a("Equipment") else "Land"
        if not (_may_hold(world, ref, host) and world.traits[host].is_a(needed)):
            yield "unattach", "704.5n"
    elif not traits.is_a("Aura"):
        yield "unattach", "704.5p"


def _may_hold(world, ref, host):
    """The host is another object that is still there, with no protection from it (702.16c, d)."""
    if (
        host == ref
        or host not in world.traits
        or _some_permanent_names(world, "forbids_attachment", ref)
    ):
        return False
    return not any(
        picks(world, keyword_reader(world, host, held), held.ability.objects, ref)
        for held in world.traits[host].keyword("protection")
        if held.ability.objects and not _spared(world, host, held, ref)
    )


def _spared(world, host, held, ref):
    """702.16n."""
    spares = held.ability.spares
    return spares and picks(world, keyword_reader(world, host, held), spares, ref)


def _may_enchant(world, ref, host):
    """702.5c: every instance of enchant must allow it."""
    if isinstance(host, Ref) and not _may_hold(world, ref, host):
        return False
    if not world.traits[ref].keyword("enchant"):  # 303.4: only that ability allows a host
        return False
    for held in world.traits[ref].keyword("enchant"):
        ability, reader = held.ability, keyword_reader(world, ref, held)
        if isinstance(host, Ref):
            allowed = ability.objects and picks(world, reader, ability.objects, host)
        else:
            allowed = ability.players and host in words(world, reader, ability.players)
        if not allowed:
            return False
    return True


def _among_others(world, ref, permanents):
    things, traits = world.table.things, world.traits[ref]
    others = {other: world.traits[other] for other in permanents if other != ref}
    newer = {other: its for other, its in others.items() if things[other].time > things[ref].time}
    if "Legendary" in traits.supertypes and any(
        "Legendary" in its.supertypes
        and its.controller == traits.controller
        and set(its.names) & set(traits.names)
        for other, its in others.items()
        if not (_is_exempt(world, ref) or _is_exempt(world, other))
    ):
        yield "legend_rule", "704.5j"
    if "World" in traits.supertypes and any("World" in its.supertypes for its in newer.values()):
        yield "world_rule", "704.5k"
    if traits.is_a("Role") and any(
        its.is_a("Role")
        and its.controller == traits.controller
        and things[other].attached_to == things[ref].attached_to
        for other, its in newer.items()
    ):
        yield "role_rule", "704.5y"


def _is_exempt(world, ref):
    """Some permanent says that the legend rule does not apply to it."""
    return _some_permanent_names(world, "exempts_legends", ref)


def _some_permanent_names(world, field, ref):
    return any(
        picks(world, keyword_reader(world, source, held), getattr(held.ability, field), ref)
        for source, traits in world.traits.items()
        if world.table.things[source].zone == "battlefield"
        for held in traits.abilities
        if getattr(held.ability, field)
    )
