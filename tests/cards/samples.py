"""Made-up cards in the forms of Scryfall and MTGJSON, and the real data where it is present."""

import gzip
import json
from pathlib import Path

import pytest

DATA = Path(__file__).parents[3] / "shared" / "data"
needs_data = pytest.mark.skipif(not DATA.is_dir(), reason="../shared/data is absent")


def scryfall_card(name="Test Banner", **fields):
    return {
        "object": "card",
        "name": name,
        "layout": "normal",
        "mana_cost": "{1}{W}",
        "type_line": "Enchantment",
        "oracle_text": "Creatures you control get +3/+1.",
    } | fields


def json_lines(*cards):
    return "".join(json.dumps(card) + "\n" for card in cards).encode()


def bulk_file(*cards):
    return gzip.compress(json_lines(*cards))


def mtgjson_entry(name="Test Banner", **fields):
    return {
        "name": name,
        "layout": "normal",
        "manaCost": "{1}{W}",
        "type": "Enchantment",
        "text": "Creatures you control get +3/+1.",
    } | fields


def atomic_cards(*entries):
    data = {}
    for entry in entries:
        data.setdefault(entry["name"], []).append(entry)
    return json.dumps({"meta": {"date": "2026-11-30", "version": "5"}, "data": data}).encode()
