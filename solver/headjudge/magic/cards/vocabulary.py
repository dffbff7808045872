"""The words of a type line, and the symbols of a mana cost."""

import re
import tomllib
from collections.abc import Collection
from pathlib import Path

from headjudge.magic.cards.effects import Aspect

COLORS = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green"}
SUPERTYPES = ("Basic", "Legendary", "Ongoing", "Snow", "World")  # 205.4a
CARD_TYPES = (  # 205.2a, in the order of a type line
    "Kindred",
    "Enchantment",
    "Artifact",
    "Land",
    "Creature",
    "Planeswalker",
    "Battle",
    "Instant",
    "Sorcery",
    "Conspiracy",
    "Dungeon",
    "Phenomenon",
    "Plane",
    "Scheme",
    "Vanguard",
)
BASIC_LAND_TYPES = ("Plains", "Island", "Swamp", "Mountain", "Forest")  # in the order of COLORS

_FAMILIES = tomllib.loads(Path(__file__).with_name("subtypes.toml").read_text(encoding="utf-8"))
SUBTYPES: dict[Aspect, tuple[str, ...]] = {
    aspect: tuple(words)  # type: ignore[misc]
    for aspect, words in _FAMILIES.items()
}
_ASPECT_OF_SUBTYPE = {word: aspect for aspect, words in SUBTYPES.items() for word in words}
_ASPECT_OF_CARD_TYPE: dict[str, Aspect] = {
    "Creature": "creature_type",
    "Kindred": "creature_type",
    "Planeswalker": "planeswalker_type",
    "Land": "land_type",
    "Artifact": "artifact_type",
    "Enchantment": "enchantment_type",
    "Battle": "battle_type",
}


def subtype_aspect(subtype: str, card_types: Collection[str] = ()) -> Aspect:
    """Return the family of a subtype. One that we do not know goes by the card types (205.3c)."""
    if subtype in _ASPECT_OF_SUBTYPE:
        return _ASPECT_OF_SUBTYPE[subtype]
    families = (aspect for name, aspect in _ASPECT_OF_CARD_TYPE.items() if name in card_types)
    return next(families, "spell_type")


def mana_symbols(cost: str) -> list[str]:
    """Return the symbols of a cost without their braces: `{2}{G/U}` has `2` and `G/U`."""
    return re.findall(r"\{([^{}]+)\}", cost.upper())


def symbol_colors(symbol: str) -> tuple[str, ...]:
    """Return the colours of one symbol, with or without its braces (107.4e, 202.2d)."""
    halves = symbol.strip("{}").split("/")
    return tuple(color for color in COLORS if color in halves)


def symbol_value(symbol: str) -> int:
    """Return what one symbol adds to a mana value, off the stack (202.3e to g)."""
    first = symbol.strip("{}").split("/")[0]
    if first.isdecimal():
        return int(first)
    return 0 if first in ("X", "Y", "Z") else 1
