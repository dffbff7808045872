"""Lets `headjudge test` put boards to the phase.rs engine.

    pip install "headjudge[phase]"
    headjudge test --engine "python examples/phase/adapter.py AtomicCards.json.gz" examples/seed

phase.rs reads Oracle text. It gets that from MTGJSON's file, as it does in its own set-up, or else
from the request, which has it once `headjudge cards update` has been run.
"""

import json
import re
import sys
from pathlib import Path

from faces import COLORS, Cards, Json, Skip
from table import Table

_RENAMED = {"TotemArmor": "umbra armor"}


def answer(request: Json, cards: Cards) -> Json:
    """Return the protocol's answer to one request."""
    try:
        table = Table(request, cards)
    except Skip as why:
        return {"skip": str(why)}
    game = table.load()
    found = {id: game.object(each["id"]) for id, each in table.objects.items()}
    # Elsewhere phase.rs works characteristics out when it needs them, and does not store them.
    permanents = {id: each for id, each in found.items() if each["zone"] == "Battlefield"}
    return {"objects": {id: _fields(each, table.players) for id, each in permanents.items()}}


def _fields(permanent: Json, players: list[str]) -> Json:
    line = permanent["card_types"]
    is_creature = "Creature" in line["core_types"]
    fields = {
        "controller": players[permanent["controller"]],
        "supertypes": line["supertypes"],
        "types": line["core_types"],
        "subtypes": line["subtypes"],
        "colors": [letter for letter, word in COLORS.items() if word in permanent["color"]],
        "power": permanent["power"] if is_creature else None,
        "toughness": permanent["toughness"] if is_creature else None,
    }
    keywords = [_keyword(each) for each in permanent["keywords"]]
    tags = (ability.get("ability_tag", {}).get("type") for ability in permanent["abilities"])
    keywords += ["equip" for tag in tags if tag == "Equip"]
    # A keyword that we cannot spell would count against the engine, so then none is given.
    return fields if None in keywords else fields | {"keywords": sorted(set(map(str, keywords)))}


def _keyword(keyword: str | Json) -> str | None:
    match keyword:
        case {"Protection": {"Color": color}}:
            return f"protection from {color.lower()}"
        case {"Landwalk": land} if land != "Nonbasic":
            return f"{land.lower()}walk"
        case dict() if {"Protection", "HexproofFrom", "Landwalk", "Unknown"} & keyword.keys():
            return None
        case dict():
            ((name, parameter),) = keyword.items()
            return None if isinstance(parameter, int | str) else _keyword(name)
        case _:
            return _RENAMED.get(keyword) or " ".join(re.findall("[A-Z][a-z]*", keyword)).lower()


def main() -> None:
    cards = Cards(Path(sys.argv[1]) if sys.argv[1:] else None)
    for line in sys.stdin:
        print(json.dumps(answer(json.loads(line), cards)), flush=True)


if __name__ == "__main__":
    main()
