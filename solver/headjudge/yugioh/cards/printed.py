"""What is printed on a card beside its text."""

from typing import Any

from headjudge.yugioh.cards.model import Card
from headjudge.yugioh.cards.vocabulary import ATTRIBUTES, MONSTER_TYPES, PROPERTIES, RACES, STATS

_RACES = {race.casefold(): race for race in RACES}
_PROPERTIES = {name.casefold(): word for name, word in PROPERTIES.items()}


def blank_card(fields: dict[str, Any]) -> Card:
    """Return a card without its text. The fields are named as yaml-yugi names them."""
    kind = fields["card_type"].casefold()
    if kind != "monster":
        written = (
            (fields.get("property") or "Normal").casefold().replace("_", "-").replace(" ", "-")
        )
        if written not in _PROPERTIES:
            raise ValueError(f'"property" must be one of {", ".join(PROPERTIES)}')
        return Card(fields["name"], (kind, _PROPERTIES[written]))
    words = [word.strip().casefold() for word in (fields.get("type_line") or "Effect").split("/")]
    if unknown := [word for word in words if word not in _RACES and word not in MONSTER_TYPES]:
        raise ValueError(f'unknown word "{unknown[0]}" in "type_line"')
    if (attribute := (fields.get("attribute") or "").upper()) not in ("", *ATTRIBUTES):
        raise ValueError(f'"attribute" must be one of {", ".join(ATTRIBUTES)}')
    numbers = {stat: fields[stat] for stat in STATS if fields.get(stat) is not None}
    return Card(
        fields["name"],
        ("monster", *(word for word in words if word in MONSTER_TYPES)),
        next((_RACES[word] for word in words if word in _RACES), ""),
        attribute,
        tuple((stat, value if isinstance(value, int) else 0) for stat, value in numbers.items()),
    )
