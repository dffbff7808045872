"""Small scenarios that set off one clause of a card, for `play_coverage.py`."""

from collections.abc import Iterator
from typing import Any

from headjudge.magic.cards.card import Card, Face
from headjudge.magic.cards.effects import Ability, Selector
from headjudge.magic.cards.scripts import Clause, Instruction, Mark, Pattern, within

Json = dict[str, Any]
Plays = list[Json]

SIDES = ("you", "opponent")
ITSELF = Selector(op="self")
CHOICES = {"creature_type": "Bear", "name": "Plain", "number": 2, "x": 2}
CHOSEN_BEFORE = CHOICES | {"color": "G", "land_type": "Island", "card_type": "Creature"}
# Between them, these invented cards fit most descriptions.
PROPS = [
    {
        "name": "Motley",
        "mana_cost": "{W}{U}{B}{R}{G}",
        "type_line": "Artifact Enchantment Creature — Shapeshifter",
        "oracle_text": "Changeling\nReach\n{0}: This creature gets +0/+0 until end of turn.",
        "power": "4",
        "toughness": "4",
    },
    {
        "name": "Plain",
        "mana_cost": "{G}",
        "type_line": "Creature — Ox",
        "power": "1",
        "toughness": "2",
    },
    {"name": "Field", "type_line": "Basic Land — Plains Island Swamp Mountain Forest"},
    {
        "name": "Zap",
        "mana_cost": "{U}{R}",
        "type_line": "Instant",
        "oracle_text": "Zap deals 1 damage to any target.",
    },
]
# What causes each kind of event. A `do` is done once by each player, with the card as "this".
CAUSES: dict[str, list[Json]] = {
    "enter": [{"cast": "Motley"}, {"play": "Field"}],
    "create": [{"do": "Create a 1/1 green Ox creature token and a Treasure token."}],
    "destroy": [{"do": "Destroy all creatures you control."}],
    "sacrifice": [{"do": "Sacrifice all creatures you control."}],
    "discard": [{"do": "Discard your hand."}],
    "mill": [{"do": "Mill two cards."}],
    "draw": [{"do": "Draw two cards."}],
    "damage": [{"do": "This permanent deals 1 damage to each creature and each player."}],
    "gain_life": [{"do": "You gain 2 life."}],
    "lose_life": [{"do": "You lose 2 life."}],
    "put_counters": [{"do": "Put a +1/+1 counter on each permanent you control."}],
    "tap": [{"do": "Tap all permanents you control."}],
    "untap": [{"do": "Tap all permanents you control. Untap all permanents you control."}],
    "mana": [{"activate": "Field {side}", "option": 1}],
    "activate": [{"activate": "Motley {side}", "option": 1}],
    "cast": [{"cast": "Zap", "targets": ["Motley you"]}, {"cast": "Motley"}],
    "play_land": [{"play": "Field"}],
    "action": [{"do": "Scry 1. Surveil 1. Investigate. Proliferate. Shuffle your library."}],
    "lose": [{"do": "You lose the game."}],
}
CAUSES["created"] = CAUSES["create"]
OWN_CAUSES = {
    "move": "Destroy this permanent.",
    "destroy": "Destroy this permanent.",
    "sacrifice": "Sacrifice this permanent.",
    "transform": "Transform this permanent.",
    "phase_out": "This permanent phases out.",
}


def trials(card: Card, face: Face, ability: Ability, clause: Clause) -> Iterator[Json]:
    """Yield scenarios in which the card has the id `it`, the likeliest to use the clause first."""
    text = repr((clause, card if clause.kind == "spell" else ()))
    for zone, plays in _ways(card, face, ability, clause):
        entry = {"card": card.name, "id": "it", "zone": zone}
        if zone == "battlefield":
            entry |= _on_battlefield(card, face, clause)
        decisions = {"it": {"choices": CHOICES}}
        plays = [play | {"decisions": decisions} for play in plays]
        yield {"cards": PROPS, "board": [*_props(text), entry], "plays": plays}


def _props(text: str) -> Iterator[Json]:
    zones = [zone for zone in ("graveyard", "hand", "library") if f"'{zone}'" in text]
    zones += ["hand"] * ("discard" in text and "hand" not in zones)
    zones += ["library"] * ("op='top'" in text and "library" not in zones)
    for side in SIDES:
        for name in ("Motley", "Plain", "Field"):
            yield {"card": name, "id": f"{name} {side}", "controller": side}
        for zone in zones:
            for name in ("Motley", "Zap", "Field"):
                yield {"card": name, "id": f"{name} {zone} {side}", "zone": zone, "owner": side}


def _on_battlefield(card: Card, face: Face, clause: Clause) -> Json:
    entry: Json = {"choices": CHOSEN_BEFORE | {"player": "opponent"}}
    entry |= {"face": face.name} if len(card.faces) > 1 and card.layout != "prototype" else {}
    spent = (each for each in within(clause.cost) if isinstance(each, Instruction))
    counters = {each.name: 20 for each in spent if each.op == "remove_counters" and each.objects}
    counters |= {"+1/+1": 3} if face.toughness == 0 else {}
    counters |= {"lore": clause.chapters[0] - 1} if clause.chapters[:1] > (1,) else {}
    entry |= {"counters": counters} if counters else {}
    if {"Aura", "Equipment"} & set(face.subtypes):
        enchant = repr([each for each in face.abilities if each.keyword == "enchant"])
        host = "opponent" if "players=Values" in enchant else "Motley you"
        entry["attached_to"] = "Field you" if "'Land'" in enchant else host
    return entry


def _ways(card: Card, face: Face, ability: Ability, clause: Clause) -> Iterator[tuple[str, Plays]]:
    casting = {"play" if "Land" in face.types else "cast": "it", "choices": CHOICES}
    casting |= {"face": face.name} if card.layout in ("split", "modal", "adventure") else {}
    home = "battlefield" if "battlefield" in clause.zones else clause.zones[0]
    if clause.kind == "spell":
        yield "hand", [_in_response(casting, clause)]
    elif clause.kind == "activated":
        activated = [each for each in face.abilities if _activated_clauses(each)]
        before = sum(map(_activated_clauses, activated[: activated.index(ability)]))
        activation = {"activate": "it", "option": before + 1, "choices": CHOICES}
        yield home, [_in_response(activation, clause)]
    for pattern in clause.patterns[:1]:
        is_own = any(each.objects == ITSELF and each.role == "object" for each in pattern.tests)
        if is_own and pattern.kind in ("enter", "cast"):
            yield "hand", [casting]
            if casting.get("cast") and len(card.faces) == 1:  # it may ask how it was cast
                yield "hand", [casting | {"paying": ["kicker"]}]
        elif is_own and pattern.kind in OWN_CAUSES:
            yield "battlefield", [{"do": OWN_CAUSES[pattern.kind], "source": "it"}]
        elif is_own and _words(pattern, "action") == ("cycle",):
            yield "hand", [{"activate": "it", "option": "cycling"}]
        else:
            yield from ((home, plays) for plays in _causes(pattern, face))


def _activated_clauses(ability: Ability) -> int:
    return sum(each.kind == "activated" for each in getattr(ability.script, "clauses", ()))


def _in_response(play: Json, clause: Clause) -> Json:
    """What targets a spell needs one."""
    targets = [target for mode in clause.modes[:1] for target in mode.targets]
    if "'stack'" not in repr(targets):
        return play
    if "'Creature'" in repr(targets) and "'not'" not in repr(targets):
        return {"cast": "Motley", "by": "opponent", "responses": [play]}
    return {"cast": "Zap", "by": "opponent", "targets": ["you"], "responses": [play]}


def _words(pattern: Pattern, key: str) -> tuple[str, ...]:
    marks: Iterator[Mark] = (each for each in pattern.marks if not each.absent)
    return next((each.words for each in marks if each.key == key), ())


def _causes(pattern: Pattern, face: Face) -> Iterator[Plays]:
    steps, kind = _words(pattern, "step"), pattern.kind
    if (
        kind in ("attack", "block", "unblocked")
        or _words(pattern, "combat")
        or "end_of_combat" in steps
    ):
        yield from _combats("Creature" in face.types)
    elif steps:
        yield [{"begin": steps[0]}]
        yield [{"end_turn": True}, {"begin": steps[0]}]
    elif _words(pattern, "counter") == ("lore",):
        yield [{"begin": "main"}]
    elif kind == "target":
        aim = "it" if "Creature" in face.types else "Motley you"
        yield [{"cast": "Zap", "by": side, "targets": [aim]} for side in SIDES]
    elif kind == "move":
        is_from_graveyard = _words(pattern, "from") == ("graveyard",)
        wording = "Exile all graveyards." if is_from_graveyard else "Destroy all other creatures."
        yield [{"do": wording, "source": "it"}]
    else:
        for side in SIDES if kind in CAUSES else ():
            yield [_by(play, side) for play in CAUSES[kind]]


def _by(play: Json, side: str) -> Json:
    if "activate" in play:
        return play | {"activate": play["activate"].format(side=side)}
    return play | {"by": side} | ({"source": "it"} if "do" in play else {})


def _combats(is_creature: bool) -> Iterator[Plays]:
    own, damage = "it" if is_creature else "Motley you", {"combat_damage": True}
    yield [{"attack": [own]}, {"block": {}}, damage]
    yield [{"attack": [own]}, {"block": {"Motley opponent": own}}, damage]
    attack = {"attack": ["Motley opponent", "Plain opponent"]}
    yield [{"end_turn": True}, attack, {"block": {own: "Plain opponent"}}, damage]
