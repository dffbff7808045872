"""The value, in a world, of a selector, a set of words, an amount or a condition."""

import operator
from dataclasses import replace

from pydantic import BaseModel

from headjudge.core.names import key
from headjudge.magic.cards.vocabulary import SUBTYPES, mana_symbols, symbol_colors
from tests.reference.state import Reader, Ref

COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    ">=": operator.ge,
    ">": operator.gt,
    "same_parity": lambda one, other: (one - other) % 2 == 0,
}
ARITHMETIC = {
    "plus": operator.add,
    "minus": operator.sub,
    "times": operator.mul,
    "half_up": lambda number: -(-number // 2),
    "half_down": lambda number: number // 2,
    "at_least_zero": lambda number: max(number, 0),
}
FOLDS = {"sum": sum, "max": max, "min": min}


def aspect_of(world, ref, aspect):
    """Return the words that an object has as one aspect."""
    traits, thing = world.traits[ref], world.table.things[ref]
    match aspect:
        case "name":
            return set(traits.names)
        case "mana_value":
            return {str(traits.mana_value)}
        case "color":
            return traits.colors
        case "supertype":
            return traits.supertypes
        case "type":
            return traits.types
        case "controller":
            return {traits.controller}
        case "owner":
            return {thing.owner}
        case "zone":
            return {thing.zone}
        case "counter":
            return {kind for kind, count in thing.counters.items() if count}
    return {word for family, word in traits.subtypes if family == aspect}


def you(world, reader):
    return reader.you or world.traits[reader.source].controller


def undefined(reader, tree):
    """607.5a: it refers to a choice, in an ability that was copied or borrowed with none made."""
    if not reader.held or reader.held.choices_made:
        return False
    for node in nodes(tree):
        if getattr(node, "op", None) in ("chosen", "chose"):
            name = "mode" if node.op == "chose" else getattr(node, "key", None) or node.name
            if name != "x" and (name or "object") not in reader.choices:
                return True
    return False


def nodes(tree):
    """Yield every model within a tree of them."""
    if isinstance(tree, tuple):
        for item in tree:
            yield from nodes(item)
    elif isinstance(tree, BaseModel):
        yield tree
        for _, part in tree:
            yield from nodes(part)


def words(world, reader, values):
    """Return the words or players that `values` stands for."""
    table = world.table
    match values.op:
        case "words" | "literal":
            found = values.items
        case "chosen":
            found = reader.choices.get(values.key, ())
        case "every_creature_type":
            found = SUBTYPES["creature_type"]
        case "parameter":
            found = reader.parameter
        case "of":
            found = {
                word
                for ref in objects(world, reader, values.objects)
                for word in aspect_of(world, ref, values.aspect)
                if not values.items or word in values.items
            }
        case "you":
            found = [you(world, reader)]
        case "opponents":
            found = table.players.keys() - {you(world, reader)}
        case "players":
            found = table.players
        case "active":
            found = [table.active]
        case "attached":
            source = table.things.get(reader.source)
            found = table.players.keys() & {source and source.attached_to}
        case "target":
            found = table.players.keys() & _target(reader, values.index)
        case "it":
            found = table.players.keys() & {reader.it}
        case "where":
            found = [
                player
                for player in words(world, reader, values.players)
                if holds(world, reader.about(player), values.condition)
            ]
    return frozenset(found)


def _target(reader, index):
    return set(reader.targets[index]) if index < len(reader.targets) else set()


def objects(world, reader, selector):
    """Return the objects that `selector` picks, in the order in which they were listed."""
    return [ref for ref in world.traits if picks(world, reader, selector, ref)]


def picks(world, reader, selector, ref):
    things = world.table.things
    thing, source = things[ref], things.get(reader.source)
    if selector.op not in ("all", "any") and undefined(reader, selector):
        return False
    match selector.op:
        case "all":
            return all(picks(world, reader, part, ref) for part in selector.of)
        case "any":
            return any(picks(world, reader, part, ref) for part in selector.of)
        case "not":
            return not picks(world, reader, selector.of[0], ref)
        case "self":
            return ref == reader.source
        case "it":
            return ref == reader.it
        case "attached":
            return source is not None and ref == source.attached_to
        case "grantor":
            return reader.held is not None and ref == reader.held.grantor
        case "target":
            return ref in _target(reader, selector.index)
        case "chosen":
            return ref in reader.choices.get("object", ())
        case "exiled":
            return reader.source is not None and thing.exiled_with == reader.source
        case "paired":
            return source is not None and ref in _partners(things, source)
        case "has":
            has = aspect_of(world, ref, selector.aspect)
            if selector.values is None:
                return bool(has)
            wanted = words(world, reader, selector.values)
            if selector.aspect == "name":
                has, wanted = set(map(key, has)), set(map(key, wanted))
            return not wanted.isdisjoint(has)
        case "ability":
            pattern = read_pattern(world, reader, selector.pattern)
            return any(matches(world, ref, held, pattern) for held in world.traits[ref].abilities)
        case "status":
            return _has_status(things, thing, selector.name)
        case "top":
            return _is_top(things, thing)
        case "latest":
            among = objects(world, reader, selector.of[0])
            return ref == max(among, key=lambda other: things[other].time, default=None)
        case "attached_to":
            host = thing.attached_to
            if isinstance(host, Ref):
                return host in things and any(picks(world, reader, s, host) for s in selector.of)
            return selector.values is not None and host in words(world, reader, selector.values)
        case "carries":
            carried = objects(world, reader, selector.of[0])
            return any(things[other].attached_to == ref for other in carried)
        case "where":
            return holds(world, reader.about(ref), selector.condition)
    raise ValueError(selector.op)


def _partners(things, thing):
    return [
        other.ref
        for other in things.values()
        if other.paired_with == thing.ref or thing.paired_with == other.ref
    ]


def _has_status(things, thing, name):
    match name:
        case "attached":
            return isinstance(thing.attached_to, str) or thing.attached_to in things
        case "paired":
            return bool(_partners(things, thing))
        case "transformed":  # 701.27g
            two_faced = thing.has_two_faces() and not thing.merged
            return two_faced and thing.zone == "battlefield" and bool(thing.face)
    return name in thing.statuses or bool(thing.facts.get(name))


def _is_top(things, thing):
    pile = [t for t in things.values() if (t.zone, t.owner) == (thing.zone, thing.owner)]
    if thing.zone == "graveyard":
        return thing is max(pile, key=lambda other: other.time)
    return thing.zone == "library" and thing is min(pile, key=lambda other: other.depth)


def read_pattern(world, reader, pattern):
    """Return a pattern of abilities as its kind, keyword and parameters."""
    if pattern is None:
        return ("any", None, None)
    if pattern.kind == "this":
        return ("this", reader.held.ability, None)
    parameters = pattern.parameter and words(world, reader, pattern.parameter)
    return (pattern.kind, pattern.keyword, parameters)


def parameters(world, ref, held):
    """Return the red of "protection from red", as `ref` has that keyword."""
    parameter = held.ability.parameter
    return words(world, Reader.of(ref, held), parameter) if parameter else frozenset()


def keyword_reader(world, ref, held):
    return replace(Reader.of(ref, held), parameter=parameters(world, ref, held))


def matches(world, ref, held, pattern):
    kind, keyword, wanted = pattern
    ability = held.ability
    match kind:
        case "any":
            return True
        case "activated" | "triggered":
            return kind == (ability.acts_as if ability.kind == "keyword" else ability.kind)
        case "this":
            return ability == keyword
        case "loyalty":
            return ability.loyalty
        case "mana":
            return bool(ability.mana)
        case "nonmana":
            return not ability.mana
    if ability.keyword != keyword:
        return False
    return wanted is None or bool(wanted & parameters(world, ref, held))


def number(world, reader, amount):
    match amount.op:
        case "number":
            return amount.number
        case "chosen":
            return reader.choices.get(amount.name, 0)  # 107.2
        case "count" if amount.objects:
            return len(objects(world, reader, amount.objects))
        case "count":
            return len(words(world, reader, amount.values or amount.players))
        case "devotion":  # 700.5a
            after_text = world.texts or world.traits
            return number(world, reader, amount.model_copy(update={"op": "symbols"})) + sum(
                held.ability.raises_devotion
                for ref in objects(world, reader, amount.objects)
                for held in after_text[ref].abilities
            )
        case "symbols":
            colors = words(world, reader, amount.values)
            return sum(
                not colors.isdisjoint(symbol_colors(symbol))
                for ref in objects(world, reader, amount.objects)
                for symbol in mana_symbols(world.traits[ref].mana_cost)
            )
        case "greatest":
            players = words(world, reader, amount.players)
            return max((number(world, reader.about(p), amount.of[0]) for p in players), default=0)
        case op if op in ARITHMETIC:
            return ARITHMETIC[op](*(number(world, reader, part) for part in amount.of))
    if amount.objects:
        each = [_of_object(world, ref, amount) for ref in objects(world, reader, amount.objects)]
    elif amount.players:
        each = [_of_player(world, name, amount) for name in words(world, reader, amount.players)]
    elif amount.op == "starting_life":
        each = [world.table.starting_life]
    else:
        each = [int(world.table.facts.get(amount.name, amount.number))]
    return FOLDS[amount.fold](each) if each else 0


def _of_object(world, ref, amount):
    match amount.op:
        case "power" | "toughness" | "base_power" | "base_toughness":
            return world.size(ref, amount.op) or 0
        case "mana_value":
            return world.traits[ref].mana_value
    thing = world.table.things[ref]
    if amount.name == "times_mutated" and amount.name not in thing.facts:  # 702.140d
        return len(thing.merged)
    if amount.name == "impending_cost_paid" and amount.name not in thing.facts:  # 702.176a
        has_it = any(each.keyword == "impending" for each in thing.card.faces[0].abilities)
        return int(has_it and not thing.statuses & {"token", "not cast", "entered as a copy"})
    return _counted(thing, amount)


def _of_player(world, name, amount):
    player = world.table.players[name]
    if amount.op == "life" and player.life is not None:
        return player.life
    if amount.op in ("life", "starting_life"):
        return world.table.starting_life
    return _counted(player, amount)


def _counted(bearer, amount):
    if amount.op == "fact":
        return int(bearer.facts.get(amount.name, amount.number))
    return sum(count for kind, count in bearer.counters.items() if amount.name in (None, kind))


def holds(world, reader, condition):
    if condition is None:
        return True
    if condition.op != "any" and undefined(reader, condition):
        return False
    match condition.op:
        case "all":
            return all(holds(world, reader, part) for part in condition.of)
        case "any":
            return any(holds(world, reader, part) for part in condition.of)
        case "not":
            return not holds(world, reader, condition.of[0])
        case "exists" if condition.objects:
            return bool(objects(world, reader, condition.objects))
        case "exists":
            return bool(words(world, reader, condition.values))
        case "turn":
            return world.table.active in words(world, reader, condition.values)
        case "chose":
            return condition.name in reader.choices.get("mode", ())
    return COMPARISONS[condition.op](*(number(world, reader, a) for a in condition.amounts))
