"""Builds the shipped library: `python -m headjudge.yugioh.library.build CARDS.json.gz`."""

import gzip
import hashlib
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from headjudge.core.names import key as name_key
from headjudge.core.saving import replace_whole
from headjudge.core.sorted_lines import as_lines
from headjudge.yugioh.cards import notation
from headjudge.yugioh.cards.by_hand import meaning_of
from headjudge.yugioh.cards.model import Card
from headjudge.yugioh.cards.printed import blank_card
from headjudge.yugioh.library import classic
from headjudge.yugioh.library.lookup import BETWEEN_NAMES, FOLDER, Row
from headjudge.yugioh.library.packing import pack
from headjudge.yugioh.text.reader import read_card

_PACKAGE = Path(__file__).parents[1]
_MAKERS = ("text/*.py", "text/*.lark", "cards/*.py", "library/packing.py", "library/classic.yaml")


def fingerprint() -> str:
    """Return a hash of the code that decides what the library holds."""
    digest = hashlib.sha256()
    for path in sorted(path for pattern in _MAKERS for path in _PACKAGE.glob(pattern)):
        digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()[:16]


def compiled(printed: dict[str, Any]) -> Card:
    """Read a card of the data file, from its text alone."""
    return read_card(blank_card(printed), printed["text"], printed.get("pendulum_text") or "")


def _shipped(printed: dict[str, Any]) -> Card:
    """A card whose text is not understood whole keeps its notation, if it has one."""
    card, written = compiled(printed), classic.notation_of(printed["name"])
    return meaning_of(notation.Card(**written)) if written and card.depth != "whole" else card


def _rows(cards: list[dict[str, Any]]) -> Iterator[Row]:
    for printed in cards:
        name = printed["name"]
        nicknames = classic.entries().get(name, {}).get("also_called", [])
        others = [*nicknames, *(printed.get(key) for key in ("ja", "zh_cn", "zh_tw"))]
        also = BETWEEN_NAMES.join(dict.fromkeys(each for each in others if each and each != name))
        passcode = f"{printed['id']:08}" if printed.get("id") else ""
        yield Row(name_key(name), name, passcode, also, pack(_shipped(printed)))


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def main(file: Path) -> None:
    """Compile yaml-yugi's cards, given as `{meta, cards}`, into the package."""
    data = json.loads(gzip.decompress(file.read_bytes()))
    rows: dict[str, Row] = {}
    for row in _rows(data["cards"]):
        rows.setdefault(row.key, row)  # a few cards are listed again for another artwork
    meant: dict[str, set[str]] = {}
    for row in rows.values():
        for name in row.also_called:
            meant.setdefault(name_key(name), set()).add(row.key)
    for name, entry in classic.entries().items():
        meant |= {name_key(each): {name_key(name)} for each in entry.get("also_called", ())}
    tables = {
        "cards": as_lines(rows.values()),
        "names": as_lines((name, *keys) for name, keys in meant.items() if len(keys) == 1),
        "about": as_lines([("date", data["meta"]["date"]), ("fingerprint", fingerprint())]),
    }
    FOLDER.mkdir(exist_ok=True)
    for name, lines in tables.items():
        replace_whole(FOLDER / f"{name}.tsv", lines)
    click.echo(f"{len(rows):,} cards are in {FOLDER}")


if __name__ == "__main__":
    main()
