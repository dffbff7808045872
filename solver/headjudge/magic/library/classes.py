"""The card pool, grouped into classes of equivalent effects."""

from collections.abc import Collection, Iterable, Iterator
from typing import Any, NamedTuple

from headjudge.core.asp import in_time
from headjudge.core.model import Model
from headjudge.magic.cards.card import Card, Face
from headjudge.magic.cards.effects import CHOSEN_COPY, Ability, Effect
from headjudge.magic.cards.layer_names import LAYERS
from headjudge.magic.facts.card_layers import layers_of
from headjudge.magic.facts.wordings import is_unread
from headjudge.magic.library import lookup, shipped_cards
from headjudge.magic.library.compiling import is_understood

_UNORDERED = ("all", "any")


class EffectClass(NamedTuple):
    """Static effects that are the same but for the order of their words and the costs in them."""

    effect: Effect  # as the first of `cards` has it
    layers: tuple[str, ...]  # with those of any static ability that it grants
    cards: tuple[Card, ...]  # simplest first

    def face_of(self, card: Card) -> int:
        """Return the number of the first face of one of `cards` that has the effect."""
        wanted = essence(self.effect)
        return next(face for face, effect in _static_effects(card) if essence(effect) == wanted)


def static_classes(cards: Iterable[Card] | None = None) -> list[EffectClass]:
    """Group the static effects of understood cards, by default those of the whole pool.

    The classes come in the order of their simplest cards.
    """
    given = cards_with_static_effects() if cards is None else filter(is_understood, cards)
    groups: dict[Any, tuple[Effect, dict[str, Card]]] = {}
    for card in in_time(sorted(filter(is_answerable, given), key=intricacy)):
        for _, effect in _static_effects(card):
            groups.setdefault(essence(effect), (effect, {}))[1][card.name] = card
    layers = layers_of([Ability(kind="static", effects=(each,)) for each, _ in groups.values()])
    return [
        EffectClass(effect, tuple(its_layers), tuple(members.values()))
        for (effect, members), its_layers in zip(groups.values(), layers, strict=True)
    ]


def cards_with_static_effects(layers: Collection[str] = LAYERS) -> Iterator[Card]:
    """Yield the understood cards that may have a static effect in these layers. No joke cards."""
    for found in in_time(lookup.all_stored()):
        if (row := found.compiled) is None:
            if is_understood(card := found.card()) and any(_static_effects(card)):
                yield card
        elif not row.flags and any(layer in layers for layer in row.static_layers.split()):
            yield shipped_cards.card_of(row, Card)


def is_answerable(card: Card) -> bool:
    """Tell whether it can go on any board."""
    abilities = (ability for face in card.faces for ability in face.abilities)
    return not any(is_unread(ability) or _is_demanding(ability) for ability in abilities)


def _is_demanding(ability: Ability) -> bool:
    """Tell whether `unfollowed.lp` may refuse a board that a search made with it."""
    adds_names = any(
        (c.op, c.aspect) == ("add", "name") for e in ability.effects for c in e.changes
    )
    copies = CHOSEN_COPY in ability.effects
    bars_control = ability.excepts_from_rule == "613.1b"
    return bool(ability.changes_arrival) or bars_control or copies or adds_names


def printed_colors(face: Face) -> list[str]:
    """Return the colours that a catalogue gives a face: devoid and "is all colors" count."""
    colors = face.colors
    for effect in (effect for ability in face.abilities for effect in ability.effects):
        for change in effect.changes if effect.defining else ():
            if change.aspect == "color":
                colors = change.values.items if change.values else ()
    return list(colors)


def intricacy(card: Card) -> tuple[int, int, int, int, str]:
    """Return a key that sorts simpler cards first."""
    abilities = [ability for face in card.faces for ability in face.abilities]
    effects = sum(len(ability.effects) for ability in abilities)
    front = card.faces[0]
    words = len(front.subtypes) + sum(-1 if each == "Basic" else 2 for each in front.supertypes)
    return len(card.faces), effects, len(abilities), words, card.name


def essence(value: Any) -> Any:
    """Return a key that is equal for equivalent effects, or parts of effects."""
    if isinstance(value, tuple):
        return tuple(map(essence, value))
    if not isinstance(value, Model):
        return value
    fields = {name: field for name, field in vars(value).items() if field or field == 0}
    if isinstance(value, Ability):
        fields.pop("cost", None)
        fields.pop("origin", None)
        fields.pop("ignored", None)
    unordered = ("items", "of") if fields.get("op") in _UNORDERED else ("items",)
    return frozenset(
        (name, frozenset(essence(field)) if name in unordered else essence(field))
        for name, field in fields.items()
    )


def _static_effects(card: Card) -> Iterator[tuple[int, Effect]]:
    for number, face in enumerate(card.faces):
        yield from ((number, effect) for ability in face.abilities for effect in ability.effects)
