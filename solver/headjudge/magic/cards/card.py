"""A card: as printed, with its Oracle text, and as compiled, with none."""

from typing import Literal

from headjudge.core.model import Model
from headjudge.magic.cards.effects import Ability

# How the faces of a card make up its characteristics.
Layout = Literal[
    "normal",
    "transform",  # 712.2
    "modal",  # 712.3
    "split",  # 709, Rooms included
    "flip",  # 710
    "adventure",  # 715, and omen and preparation cards: the first face, except on the stack
    "prototype",  # 718: the second face is the card as prototyped
]


class PrintedFace(Model):
    """What the grammar reads. The fields are Scryfall's."""

    name: str
    mana_cost: str = ""
    type_line: str = ""
    oracle_text: str = ""
    colors: tuple[str, ...] | None = None  # `None`: those of the mana cost
    power: str | None = None
    toughness: str | None = None
    loyalty: str | None = None
    defense: str | None = None


class PrintedCard(Model):
    name: str  # the full name: `Front // Back`
    layout: Layout = "normal"
    faces: tuple[PrintedFace, ...]


class Face(Model):
    """The copiable values of one face (707.2)."""

    name: str | None = None
    mana_cost: str = ""
    mana_value: int = 0  # of this face's own cost; of a melded permanent, its fronts' (202.3c)
    colors: tuple[str, ...] = ()  # of its cost and colour indicator, before devoid and the like
    supertypes: tuple[str, ...] = ()
    types: tuple[str, ...] = ()
    subtypes: tuple[str, ...] = ()
    power: int | None = None  # a star counts as 0: `1+*` is 1
    toughness: int | None = None
    loyalty: int | None = None
    defense: int | None = None
    abilities: tuple[Ability, ...] = ()
    halves: "tuple[Face, ...]" = ()  # of a copied Room: the rest is what they share (709.5)


class Card(Model):
    name: str  # the full name
    layout: Layout = "normal"
    faces: tuple[Face, ...]
