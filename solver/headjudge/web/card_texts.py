"""What a Magic card does: its Oracle text where that was imported, and else our reading."""

from typing import Any

from headjudge.magic.cards.card import Face
from headjudge.magic.cards.scripting import scripting
from headjudge.magic.english.script_words import describe_in_play
from headjudge.magic.library import lookup


def faces(name: str) -> list[dict[str, Any]]:
    with scripting():
        card = lookup.find(name[: lookup.MAX_NAME])
    if not card:
        return []
    found = None if lookup.is_token(card) else lookup.stored(card.name)
    printed = found.record.printing().faces if found and found.record else ()
    return [
        {
            "name": face.name,
            "cost": face.mana_cost,
            "type_line": type_line(face),
            "size": None if face.power is None else f"{face.power}/{face.toughness}",
            "lines": printed[number].oracle_text.splitlines()
            if number < len(printed)
            else list(map(describe_in_play, face.abilities)),
        }
        for number, face in enumerate(card.faces)
    ]


def type_line(face: Face) -> str:
    types = (face.supertypes + face.types, face.subtypes)
    return " — ".join(" ".join(words) for words in types if words)
