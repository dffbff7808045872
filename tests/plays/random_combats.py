"""Seeded small combats of custom cards, as data for `combat_rules.py` and as scenarios."""

import random
from dataclasses import replace

from tests.plays.combat_rules import Attacking, Combat, Permanent

# Each ability with its wording. A keyword stands for itself.
TO_ATTACK = {
    "must attack": "This creature attacks each combat if able.",
    "can't attack": "This creature can't attack.",
    "can't attack alone": "This creature can't attack alone.",
    "can't attack or block alone": "This creature can't attack or block alone.",
    "needs an Island": "This creature can't attack unless defending player controls an Island.",
    "pays to attack": "This creature can't attack unless its controller pays {1}.",
    "despite defender": "This creature can attack as though it didn't have defender.",
    **{each: each.capitalize() for each in ("defender", "haste", "flying")},
}
WHILE_ATTACKING = {
    "lure": "All creatures able to block this creature do so.",
    "must be blocked": "This creature must be blocked if able.",
    "unblockable": "This creature can't be blocked.",
    "three blockers": "This creature can't be blocked except by three or more creatures.",
    "at most one blocker": "This creature can't be blocked by more than one creature.",
    "not by the weak": "This creature can't be blocked by creatures with power 2 or less.",
    "only by artifacts": "This creature can't be blocked except by artifact creatures.",
    **{
        each: each.capitalize()
        for each in (
            *("menace", "flying", "shadow", "horsemanship", "fear", "intimidate", "skulk"),
            *("islandwalk", "protection from red"),
        )
    },
}
TO_BLOCK = {
    "must block": "This creature blocks each combat if able.",
    "can't block": "This creature can't block.",
    "can't block alone": "This creature can't block alone.",
    "can't attack or block alone": "This creature can't attack or block alone.",
    "blocks one more": "This creature can block an additional creature each combat.",
    "blocks any number": "This creature can block any number of creatures.",
    "blocks only fliers": "This creature can block only creatures with flying.",
    "pays to block": "This creature can't block unless its controller pays {1}.",
    **{each: each.capitalize() for each in ("flying", "reach", "shadow", "horsemanship")},
}
_FOR_EACH = "unless their controller pays {2} for each"
ON_ATTACKS = {
    "all must attack": "All creatures attack each combat if able.",
    "one attacker": "No more than one creature can attack each combat.",
    "two attackers": "No more than two creatures can attack each combat.",
    "one attacker at you": "No more than one creature can attack you each combat.",
    "only fliers attack": "Creatures without flying can't attack.",
    "no fliers at you": "Creatures with flying can't attack you.",
    "tax": f"Creatures can't attack you {_FOR_EACH} creature they control that's attacking you.",
    "wide tax": (
        f"Creatures can't attack you or planeswalkers you control {_FOR_EACH} of those creatures."
    ),
}
ON_BLOCKS = {
    "all must block": "All creatures block each combat if able.",
    "one blocker": "No more than one creature can block each combat.",
    "two blockers": "No more than two creatures can block each combat.",
    "all block one more": "Each creature can block an additional creature each combat.",
}
WORDING = TO_ATTACK | WHILE_ATTACKING | TO_BLOCK | ON_ATTACKS | ON_BLOCKS
# These make a search of a declaration, so they come more often.
_OFTEN = ("must attack", "can't attack alone", "lure", "must be blocked", "menace", "must block")


def random_combat(seed):
    """An even seed asks for the attack, and an odd one for the block."""
    draw = random.Random(seed)
    players = ["you", "opponent", "third"][: draw.choice((2, 2, 3))]
    combat = Combat(players, [])
    for name, kind in (("Isle", "Land — Island"), ("Walker", "Planeswalker")):
        if draw.random() < 0.25:
            combat.permanents.append(Permanent(name, draw.choice(players[1:]), kind))
    (_ask_block if seed % 2 else _ask_attack)(draw, combat)
    return combat


def _creature(draw, combat, name, controller, abilities):
    if (others := combat.creatures(controller)) and draw.random() < 0.25:
        twin = draw.choice(others)
        fresh = {"tapped": False, "is_new": False, "goaded_by": [], "must_block": None}
        return replace(twin, name=name, same_card_as=twin.same_card_as or twin.name, **fresh)
    weighted = [*abilities, *(each for each in _OFTEN * 3 if each in abilities)]
    return Permanent(
        name,
        controller,
        draw.choice(("Creature", "Creature", "Artifact Creature")),
        sorted(set(draw.choices(weighted, k=draw.choice((0, 1, 1, 2, 2))))),
        power=draw.randint(1, 3),
        color=draw.choice("BRG"),
    )


def _enchantments(draw, combat, abilities):
    for number in range(draw.choice((0, 1, 1, 2))):
        controller, ability = draw.choice(combat.players[1:]), draw.choice(list(abilities))
        combat.permanents.append(Permanent(f"Edict {number}", controller, "Enchantment", [ability]))


def _ask_attack(draw, combat):
    for name in ("Ant", "Bat", "Cat")[: draw.randint(2, 3)]:
        creature = _creature(draw, combat, name, "you", TO_ATTACK)
        creature.tapped = draw.random() < 0.08
        creature.is_new = not creature.tapped and draw.random() < 0.08 + creature.has("haste") / 2
        if draw.random() < 0.1 * len(combat.players):
            creature.goaded_by = draw.choices(combat.players[1:], k=draw.choice((1, 1, 2)))
        combat.permanents.append(creature)
    _enchantments(draw, combat, ON_ATTACKS)


def _ask_block(draw, combat):
    attackers = ("Ant", "Bat", "Cat")[: draw.choice((1, 2, 2, 3))]
    for name in attackers:
        combat.permanents.append(_creature(draw, combat, name, "you", WHILE_ATTACKING))
    attacks = Attacking(combat, "you").every()
    combat.attack = draw.choice([each for each in attacks if len(each) == len(attackers)])
    for name in ("Wasp", "Yak", "Zebu")[: draw.randint(2, 3)]:
        _, attacked = draw.choice(sorted(combat.attack))
        creature = _creature(draw, combat, name, combat.defending_player(attacked), TO_BLOCK)
        creature.tapped = draw.random() < 0.08
        creature.must_block = draw.choice(attackers) if draw.random() < 0.1 else None
        combat.permanents.append(creature)
    _enchantments(draw, combat, ON_BLOCKS)


def _card(permanent):
    card = {
        "name": permanent.name,
        "type_line": permanent.kind,
        "oracle_text": "\n".join(WORDING[each] for each in permanent.abilities),
    }
    if permanent.is_creature:
        card |= {"mana_cost": f"{{{permanent.color}}}", "power": permanent.power, "toughness": 2}
    return card | ({"loyalty": 3} if permanent.kind == "Planeswalker" else {})


def _entry(permanent):
    entry = {"card": permanent.same_card_as or permanent.name, "id": permanent.name}
    if permanent.is_new:
        return entry | {"zone": "hand"}
    return entry | {"controller": permanent.controller, "tapped": permanent.tapped}


def scenario_of(combat, declaration=None):
    """The last play makes the declaration, or leaves it open."""
    plays = [{"cast": each.name} for each in combat.permanents if each.is_new]
    for each in combat.permanents:
        plays += [
            {"do": "Goad target creature.", "by": player, "targets": [each.name]}
            for player in each.goaded_by
        ]
        if each.must_block:
            text = "Target creature blocks this creature this turn if able."
            plays.append({"do": text, "source": each.must_block, "targets": [each.name]})
    if combat.attack is None:
        plays.append({"attack": "any" if declaration is None else dict(sorted(declaration))})
    else:
        pairs = sorted(declaration or ())
        block = {one: [other for each, other in pairs if each == one] for one, _ in pairs}
        plays.append({"attack": dict(sorted(combat.attack))})
        plays.append({"block": "any" if declaration is None else block})
    return {
        "players": combat.players,
        "cards": [_card(each) for each in combat.permanents if not each.same_card_as],
        "board": [_entry(each) for each in combat.permanents],
        "plays": plays,
    }
