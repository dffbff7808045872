"""What the page offers to choose from: the examples, and the words of both games."""

from functools import cache
from typing import Any

from headjudge.core.files import parse_yaml
from headjudge.magic.cards.vocabulary import CARD_TYPES, COLORS, SUBTYPES
from headjudge.magic.layers.readings import HELD, MISTAKES
from headjudge.magic.scenario.board import ZONES
from headjudge.magic.scenario.sources import examples_folder
from headjudge.yugioh.library import lookup as yugioh_cards

_FOLDERS = {"magic": ("seed", "events"), "yugioh": ("yugioh",)}
_FIRST = ("23", "02")  # the examples that each game opens with


@cache
def menus() -> dict[str, Any]:
    return {
        "examples": {
            game: _examples(folders, first)
            for (game, folders), first in zip(_FOLDERS.items(), _FIRST, strict=True)
        },
        "zones": ZONES,
        "readings": {"held": HELD, "mistakes": MISTAKES},
        "colors": list(COLORS.items()),
        "card_type": CARD_TYPES,
        "land_type": SUBTYPES["land_type"],
        "creature_type": SUBTYPES["creature_type"],
        "yugioh_cards": yugioh_cards.names(),
    }


def _examples(folders: tuple[str, ...], first: str) -> list[dict[str, Any]]:
    home = examples_folder()
    found = []
    for path in (path for folder in folders for path in sorted((home / folder).glob("*.yaml"))):
        text = path.read_text(encoding="utf-8")
        title = parse_yaml(text).data["title"]
        found.append({"title": title, "text": text, "first": path.name.startswith(first)})
    return found
