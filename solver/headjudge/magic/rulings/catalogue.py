"""The catalogue of official rulings, as `benchmarks/catalogue.py` lists it in `index.jsonl`."""

from pathlib import Path
from typing import Literal

from headjudge.core.model import Model
from headjudge.magic.proofs.verdicts import Assignment, Instances
from headjudge.magic.scenario.sources import shipped_folder

INDEX = "index.jsonl"
Standing = Literal["holds", "loose", "stale"]  # also the folder that it is in


class CardRuling(Model):
    file: str  # within the catalogue
    title: str
    source: str
    standing: Standing


class Listed(CardRuling):
    note: str
    cards: list[str]  # those that carry it, and for which it was decided
    instances: Instances
    exceptions: list[Assignment]


def folder() -> Path:
    return shipped_folder("catalogue")


def index() -> list[Listed]:
    return list(map(Listed.model_validate_json, (folder() / INDEX).read_bytes().splitlines()))


def rulings_on(card: str) -> list[CardRuling]:
    """Return those that a card carries, or is an exception to."""
    return [
        CardRuling(**each.model_dump(include=set(CardRuling.model_fields)))
        for each in index()
        if card in each.cards or any(card in found.values() for found in each.exceptions)
    ]
