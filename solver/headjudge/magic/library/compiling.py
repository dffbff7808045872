"""From printed cards to compiled ones, and what can be said of those as a whole."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from headjudge.magic.cards.card import Card, Face
from headjudge.magic.cards.effects import Ability
from headjudge.magic.cards.unread import unread_in

if TYPE_CHECKING:
    from headjudge.magic.cards.printed import Printing

_BATCH = 4_000  # abilities in one call of the solver
_NO_DATA = (Ability(kind="static", unread="(the card data lacks this face's text)"),)


def compile_printing(printing: "Printing") -> Card:
    """Compile a card. A face that its source left out, or left blank, is marked as unread."""
    from headjudge.magic.oracle import compile_card

    card = compile_card(printing)
    faces = list(card.faces)
    if printing.melded_mana_value is not None:
        faces[0] = faces[0].model_copy(update={"mana_value": printing.melded_mana_value})
    for index, printed in enumerate(printing.faces):
        if not printed.oracle_text and {"Instant", "Sorcery"} & set(faces[index].types):
            faces[index] = faces[index].model_copy(update={"abilities": _NO_DATA})
    if printing.layout != "normal":
        missing = printing.name.split(" // ")[len(faces) :]
        faces += [Face(name=name, abilities=_NO_DATA) for name in missing]
    return Card(name=card.name, layout=card.layout, faces=tuple(faces))


def abilities_of(card: Card) -> list[Ability]:
    return [ability for face in card.faces for ability in face.abilities]


def is_understood(value: Card | Ability) -> bool:
    return next(unread_in(value), None) is None


def layers_by_ability(abilities: Iterable[Ability]) -> dict[Ability, list[str]]:
    """Return the layers of the effects that each ability can make, as the encodings derive them."""
    from headjudge.magic.facts.card_layers import layers_of

    distinct = list(dict.fromkeys(abilities))
    layers: dict[Ability, list[str]] = {}
    for start in range(0, len(distinct), _BATCH):
        batch = distinct[start : start + _BATCH]
        layers.update(zip(batch, layers_of(batch), strict=True))
    return layers


def card_layers(card: Card, layers: dict[Ability, list[str]]) -> tuple[list[str], list[str]]:
    """Return all of a card's layers, and those of its static abilities."""
    found = [(ability, layer) for ability in abilities_of(card) for layer in layers[ability]]
    return (
        sorted({layer for _, layer in found}),
        sorted({layer for ability, layer in found if ability.effects}),
    )
