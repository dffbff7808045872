"""What an effect tells one object to do: a change with its words and numbers read off a world.

Two instructions that are equal are the same "what it does" (613.8a).
"""

from dataclasses import dataclass, replace

from headjudge.magic.cards.effects import Values
from headjudge.magic.cards.vocabulary import SUBTYPES, mana_symbols, symbol_value
from tests.reference import printed
from tests.reference.expressions import matches, number, objects, read_pattern, undefined, words
from tests.reference.state import Held, Traits

LAYER_OF_ASPECT = {"controller": "2", "name": "3", "color": "5"}  # any other is a kind of type
LAYER_OF_OP = {
    "copy": "1a",
    "enter_as": "1a",
    "face_down": "1b",
    "replace_word": "3",
    "full_text": "3",
    "gain_text": "3",
    "text_box": "3",
    "gain": "6",
    "lose": "6",
    "forbid": "6",
    "borrow": "6",
    "set_size": "7b",
    "modify_size": "7c",
    "switch_size": "7d",
}


@dataclass(frozen=True)
class Instruction:
    op: str  # that of a `Change`; or `merge_over`, `merge_under` or `face_down`
    layer: str
    aspect: str | None = None
    words: frozenset | None = None
    replacement: frozenset | None = None
    abilities: tuple = ()
    pattern: tuple | None = None
    power: int | None = None
    toughness: int | None = None
    model: Traits | None = None  # what is copied, merged or read
    exceptions: tuple = ()
    if_type: str | None = None
    unless_keyword: str | None = None


def layer_of(change, defining=False):
    if change.op == "define_size":
        return "7a" if defining else "7b"  # 613.4a
    return LAYER_OF_OP.get(change.op) or LAYER_OF_ASPECT.get(change.aspect, "4")


def layers_of(effect, defining=False):
    return frozenset(layer_of(change, defining) for change in effect.changes)


def instruct(world, reader, change, mark, stamp, defining=False):
    """Read `change`. An ability that it gives is told from others by `mark`, and dates from
    `stamp`."""
    found = Instruction(
        change.op,
        layer_of(change, defining),
        aspect=change.aspect,
        words=change.values and words(world, reader, change.values),
        replacement=change.replacement and words(world, reader, change.replacement),
        power=change.power and number(world, reader, change.power),
        toughness=change.toughness and number(world, reader, change.toughness),
        if_type=change.if_type,
        unless_keyword=change.unless_keyword,
    )
    match change.op:
        case "lose" | "forbid":
            return replace(found, pattern=read_pattern(world, reader, change.pattern))
        case "gain" | "gain_text":
            return replace(found, abilities=_given(world, reader, change, mark, stamp))
        case "face_down":  # 708.2
            listed = [
                instruct(world, reader, each, (*mark, place), stamp)
                for place, each in enumerate(change.exceptions)
            ]
            return replace(found, model=_made_of(listed))
        case "enter_as":  # 208.2b
            return replace(found, exceptions=_exceptions(world, reader, change, mark, stamp))
        case "gain_this":
            return replace(found, abilities=(replace(reader.held, key=mark, created=stamp),))
        case "borrow":
            return replace(found, abilities=_borrowed(world, reader, change, mark, stamp))
        case "copy" | "full_text" | "text_box":
            models = objects(world, reader, change.objects)
            if change.op == "copy" and reader.you is None:  # it may have left since (707.2c)
                models = list(reader.choices.get("object", ()))
            if len(models) != 1:
                return found
            if change.op == "copy":
                return copying(world, reader, change, models[0], mark, stamp)
            text = (world.texts or world.traits)[models[0]]
            # Taking the same text again gives the same abilities, or it would never end.
            mark = ("full text",) if change.op == "full_text" else mark
            return replace(found, model=_taken_over(text, reader, mark, stamp))
    return found


def _made_of(listed):
    """Return an object that has only what these instructions give."""

    def given(aspect):
        return frozenset(word for told in listed if told.aspect == aspect for word in told.words)

    traits = Traits(
        colors=given("color"),
        supertypes=given("supertype"),
        types=given("type"),
        subtypes=frozenset((family, word) for family in SUBTYPES for word in given(family)),
        abilities=tuple(
            replace(held, in_text=True, grantor=None) for told in listed for held in told.abilities
        ),
    )
    for told in listed:
        traits = traits.sized(told.power, told.toughness)
    return traits


def copying(world, reader, change, original, mark, stamp):
    """Return the instruction to be a copy of `original`, with the exceptions of `change`."""
    seen = {} if reader.you else world.table.things[reader.source].seen  # only once (707.2c)
    values = seen.get(original) or (world.copiable or world.traits)[original]
    values = _half_shown(world, reader, values)
    if values.halves:
        copy = world.table.things.get(reader.it or reader.source)
        values = printed.with_doors(values, copy.doors if copy else reader.doors, {})
    cost = sum(map(symbol_value, mana_symbols(values.mana_cost)))  # 202.3b, c
    model = replace(_taken_over(values, reader, mark, stamp), mana_value=cost)
    exceptions = _exceptions(world, reader, change, mark, stamp)
    return Instruction("copy", "1a", model=model, exceptions=exceptions)


def _exceptions(world, reader, change, mark, stamp):
    exceptions = []
    for place, exception in enumerate(change.exceptions if change else ()):
        told = instruct(world, reader, exception, (*mark, "except", place), stamp)
        gained = tuple(replace(held, in_text=True, grantor=None) for held in told.abilities)
        exceptions.append(replace(told, abilities=gained))  # 707.9a
    return tuple(exceptions)


def _half_shown(world, reader, values):
    """707.3: of a flip card, a copy has the half that its own status shows."""
    things = world.table.things
    copy = things.get(reader.it or reader.source)
    flipped = bool(copy and copy.card.layout == "flip" and copy.face)
    for card in (thing.card for thing in things.values() if thing.card.layout == "flip"):
        if values.names == (card.faces[not flipped].name,):
            half = printed.of_face(card.faces[flipped], 0, {})
            return replace(half, mana_cost=values.mana_cost, colors=values.colors)
    return values


def _taken_over(traits, reader, mark, stamp):
    """Another object's values come without its controller or its choices (707.6, 607.5a)."""
    choices = reader.choices if reader.you else {}
    made = reader.you is not None and reader.it is None  # as it enters
    abilities = tuple(
        replace(held, key=(*mark, place), choices=choices, choices_made=made, created=stamp)
        for place, held in enumerate(traits.abilities)
    )
    return replace(traits, abilities=abilities, controller="")


def _given(world, reader, change, mark, stamp):
    ability = change.ability
    if undefined(reader, ability.objects):
        return ()
    instances = {None: ability}
    if ability.parameter:
        instances = {
            word: ability.model_copy(
                update={"parameter": Values(op=_kind_of_word(change), items=(word,))}
            )
            for word in sorted(words(world, reader, ability.parameter))
        }
    return tuple(
        Held(
            instance,
            (*mark, word),
            origin=ability.origin or (reader.held and reader.held.origin),
            choices=reader.choices,
            in_text=change.op == "gain_text",
            created=stamp,
            grantor=reader.source,
        )
        for word, instance in instances.items()
    )


def _kind_of_word(change):
    return "words" if change.ability.parameter.op == "words" else "literal"


def _borrowed(world, reader, change, mark, stamp):
    pattern = read_pattern(world, reader, change.pattern)
    return tuple(
        replace(
            held,
            key=(*mark, lender, held.key),
            choices={},
            choices_made=False,
            in_text=False,
            created=stamp,
        )
        for lender in objects(world, reader, change.objects)
        for held in world.traits[lender].abilities
        if matches(world, lender, held, pattern)
    )
