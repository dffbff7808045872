"""The predefined tokens (111.10), as printed cards."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from headjudge.magic.cards.card import PrintedCard, PrintedFace


@cache
def predefined_tokens() -> dict[str, PrintedCard]:
    tokens = tomllib.loads(Path(__file__).with_name("tokens.toml").read_text(encoding="utf-8"))
    for name, text in tokens.pop("Role").items():
        tokens[f"{name} Role"] = {
            "name": name,
            "type_line": "Enchantment — Aura Role",
            "oracle_text": f"Enchant creature\n{text}",
        }
    cards = {}
    for name, front in tokens.items():
        back = front.pop("back", None)
        faces = tuple(_named_face(fields) for fields in (front, back) if fields)
        cards[name] = PrintedCard(name=name, layout="transform" if back else "normal", faces=faces)
    return cards


def _named_face(fields: dict[str, Any]) -> PrintedFace:
    return PrintedFace(**{"name": f"{fields['type_line'].split(' — ')[1]} Token"} | fields)
