"""Where the layers start: the values printed on the face that is up (613.1)."""

from dataclasses import replace

from headjudge.magic.cards.effects import Ability, Values
from headjudge.magic.cards.vocabulary import mana_symbols, subtype_aspect
from tests.reference.state import Held, Traits


def of_face(face, mark, choices, created=()):
    instances = [instance for ability in face.abilities for instance in _instances(ability)]
    return Traits(
        names=(face.name,) if face.name else (),
        mana_cost=face.mana_cost,
        mana_value=face.mana_value,
        colors=frozenset(face.colors),
        supertypes=frozenset(face.supertypes),
        types=frozenset(face.types),
        subtypes=frozenset((subtype_aspect(word, face.types), word) for word in face.subtypes),
        abilities=tuple(
            Held(ability, (mark, place), ability.origin or face.name, choices, created=created)
            for place, ability in enumerate(instances)
        ),
        loyalty=face.loyalty,
        defense=face.defense,
    ).sized(face.power, face.toughness)


def _instances(ability):
    """ "Protection from red and from blue" is two abilities (702.16g)."""
    parameter = ability.parameter
    if not parameter or parameter.op not in ("words", "literal") or len(parameter.items) < 2:
        return [ability]
    return [
        ability.model_copy(update={"parameter": Values(op=parameter.op, items=(word,))})
        for word in parameter.items
    ]


def of_thing(thing):
    in_play = thing.zone in ("battlefield", "stack")
    traits = _by_layout(thing, thing.face if in_play or "turned over" in thing.statuses else None)
    if is_room(thing.card):
        whole = replace(traits, abilities=(), colors=frozenset(), halves=thing.card.faces)
        traits = with_doors(whole, thing.doors if in_play else (0, 1), thing.choices)
    if thing.zone == "stack":  # 202.3e
        extra = thing.choices.get("x", 0) * mana_symbols(traits.mana_cost).count("X")
        traits = replace(traits, mana_value=traits.mana_value + extra)
    return replace(traits, controller=thing.controller if in_play else thing.owner)


def is_room(card):
    return card.layout == "split" and "Room" in card.faces[0].subtypes


def with_doors(room, doors, choices):
    """709.5: it has the name, mana cost and rules text of its unlocked halves only."""
    shown = _combined([of_face(room.halves[door], door, choices) for door in doors])
    return replace(
        room,
        names=shown.names,
        mana_cost=shown.mana_cost,
        mana_value=shown.mana_value,
        colors=room.colors - room.door_colors | shown.colors,
        door_colors=shown.colors,
        abilities=(
            *(replace(held, behind_door=True) for held in shown.abilities),
            *(held for held in room.abilities if not held.behind_door),
        ),
    )


def _by_layout(thing, up):
    faces = [of_face(face, place, thing.choices) for place, face in enumerate(thing.card.faces)]
    front = faces[0]
    match thing.card.layout:
        case "split" if up is None:
            return _combined(faces)
        case _ if not up:
            return front
        case "transform":  # 712.8e
            return replace(faces[up], mana_value=front.mana_value)
        case "flip" if thing.zone == "battlefield":  # 710.1c
            unchanged = ("mana_cost", "mana_value", "colors")
            return replace(faces[up], **{name: getattr(front, name) for name in unchanged})
        case "flip":
            return front
        case "adventure" if thing.zone != "stack":  # 715.4
            return front
    return faces[up]


def _combined(halves):
    """709.4."""
    sets = ("colors", "supertypes", "types", "subtypes")
    return Traits(
        names=tuple(name for half in halves for name in half.names),
        mana_cost="".join(half.mana_cost for half in halves),
        mana_value=sum(half.mana_value for half in halves),
        abilities=tuple(held for half in halves for held in half.abilities),
        **{name: frozenset().union(*(getattr(half, name) for half in halves)) for name in sets},
    )


def face_down(thing):
    """708.2a; with ward by disguise or cloak (702.168a); nothing at all in exile (406.3a)."""
    if thing.zone not in ("battlefield", "stack"):
        return Traits()
    ward = Held(Ability(kind="keyword", keyword="ward", acts_as="triggered", cost="{2}"), ("ward",))
    abilities = (ward,) if "cloaked" in thing.statuses else ()
    return Traits(types=frozenset({"Creature"}), abilities=abilities).sized(2, 2)
