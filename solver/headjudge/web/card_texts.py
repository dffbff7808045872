"""What a Magic card does: its Oracle text where that was imported, and else our reading."""

from functools import lru_cache
from typing import Any

from headjudge.magic.cards.card import Face
from headjudge.magic.cards.scripting import scripting
from headjudge.magic.english.describe import describe_ability
from headjudge.magic.english.script_words import describe_in_play
from headjudge.magic.layers.quotes import imported_text
from headjudge.magic.library import lookup


def faces(name: str) -> list[dict[str, Any]]:
    with scripting():
        card = lookup.find(name[: lookup.MAX_NAME])
    if not card:
        return []
    return [
        {
            "name": face.name,
            "cost": face.mana_cost,
            "type_line": type_line(face),
            "size": None if face.power is None else f"{face.power}/{face.toughness}",
            "lines": imported_text(face.name or "").splitlines()
            or list(map(describe_in_play, face.abilities)),
        }
        for face in card.faces
    ]


@lru_cache(maxsize=4096)
def in_play(origin: str, text: str) -> list[str]:
    """Return what each ability of a card does in plays, of those that the layers tell as `text`."""
    with scripting():
        card = lookup.find(origin)
    abilities = (
        a for face in (card.faces if card else ()) if face.name == origin for a in face.abilities
    )
    return [describe_in_play(each) for each in abilities if describe_ability(each) == text]


def type_line(face: Face) -> str:
    types = (face.supertypes + face.types, face.subtypes)
    return " — ".join(" ".join(words) for words in types if words)
