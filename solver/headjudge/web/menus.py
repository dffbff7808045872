"""What the page offers to choose from: the examples, and the words of both games."""

from functools import cache
from typing import Any, get_args

from headjudge.core.files import parse_yaml
from headjudge.core.messages import languages
from headjudge.magic.cards.vocabulary import CARD_TYPES, COLORS, SUBTYPES, SUPERTYPES
from headjudge.magic.layers.readings import HELD, MISTAKES, TENETS
from headjudge.magic.scenario.board import ZONES
from headjudge.magic.scenario.play_format import Step
from headjudge.magic.scenario.sources import examples_folder
from headjudge.yugioh.cards.file_words import TurnPhase
from headjudge.yugioh.english.cards import PHASES
from headjudge.yugioh.library import classic

# Each game's folders of examples, with their headings; and the example that it opens with.
_FOLDERS = {
    "magic": {
        "plays": "Plays",
        "every-card": "Every card",
        "contested": "Contested",
        "events": "Events",
        "seed": "Layers",
    },
    "yugioh": {"yugioh": "Chains"},
}
_FIRST = ("seed/23", "yugioh/02")


@cache
def menus() -> dict[str, Any]:
    return {
        "examples": {game: _examples(folders) for game, folders in _FOLDERS.items()},
        "languages": languages(),
        "zones": ZONES,
        "steps": get_args(Step),
        "readings": {"held": HELD, "mistakes": MISTAKES, "tenets": dict(TENETS)},
        "colors": list(COLORS.items()),
        "supertype": SUPERTYPES,
        "card_type": CARD_TYPES,
        "land_type": SUBTYPES["land_type"],
        "creature_type": SUBTYPES["creature_type"],
        "phases": [(phase, PHASES[phase]) for phase in get_args(TurnPhase)],
        "yugioh_cards": sorted(classic.entries()),
    }


def _examples(folders: dict[str, str]) -> list[dict[str, Any]]:
    return [
        {
            "title": parse_yaml(text := path.read_text(encoding="utf-8")).data["title"],
            "text": text,
            "group": heading,
            "first": f"{folder}/{path.name}".startswith(_FIRST),
        }
        for folder, heading in folders.items()
        for path in sorted((examples_folder() / folder).glob("*.yaml"))
    ]
