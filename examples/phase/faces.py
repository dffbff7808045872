"""A request's cards, as phase.rs reads them."""

import gzip
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import phase

Json = dict[str, Any]

COLORS = {"W": "White", "U": "Blue", "B": "Black", "R": "Red", "G": "Green"}


class Skip(Exception):
    """Why a board cannot be put to phase.rs fairly."""


class Cards:
    def __init__(self, atomic_cards: Path | None) -> None:
        self._printed: dict[str, list[Json]] = {}
        if atomic_cards:
            self._printed = json.loads(gzip.decompress(atomic_cards.read_bytes()))["data"]

    def face(self, request: Json, name: str, face_name: str | None) -> Json:
        """Return a face of a card in the request, parsed by phase.rs."""
        data = request["card_data"][name]
        face = next((f for f in data["faces"] if f["name"] == face_name), data["faces"][0])
        is_custom = any(card["name"] == name for card in request["cards"])
        printed = [] if is_custom else self._printed.get(name, [])
        real = [f for f in printed if f.get("faceName", name) == face["name"]]
        if not real:
            return from_request(face)
        entry = min(real, key=lambda each: each.get("isFunny", False)) | {"name": face["name"]}
        # With MTGJSON's list of keywords, phase.rs takes keywords from that list alone.
        listed = "keywords" in entry and len(data["faces"]) == 1
        return (phase.build_oracle_face if listed else phase.build_oracle_face_multi)(entry, None)


def from_request(face: Json) -> Json:
    text = face.get("oracle_text")
    if text is None:
        abilities = face["abilities"]
        if any(
            set(each) - {"kind", "keyword", "acts_as"} or "keyword" not in each
            for each in abilities
        ):
            raise Skip(f"there is no Oracle text for {face['name']}: give AtomicCards.json.gz")
        text = ", ".join(each["keyword"] for each in abilities).capitalize()
    entry = {key: face.get(key, []) for key in ("supertypes", "types", "subtypes", "colors")}
    numbers = (key for key in ("power", "toughness", "loyalty") if face.get(key) is not None)
    entry |= {key: str(face[key]) for key in numbers}
    entry |= {
        "name": face["name"],
        "text": text,
        "manaCost": face.get("mana_cost") or None,
        "manaValue": face.get("mana_value", 0),
        "layout": "normal",
        "colorIdentity": [],
        "identifiers": {},
    }
    return phase.build_oracle_face_multi(entry, None)


def unread(part: Any) -> bool:
    """Tell whether phase.rs marks any of this as wording that it has not understood."""
    return any(node.get("type") in ("Unimplemented", "Unrecognized") for node in _nodes(part))


def _nodes(part: Any) -> Iterator[Json]:
    if isinstance(part, dict):
        yield part
    if isinstance(part, dict | list):
        for child in part.values() if isinstance(part, dict) else part:
            yield from _nodes(child)
