"""Reading the library that ships with the package. `build.py` writes it.

| file         | a line holds                                                              |
|--------------|---------------------------------------------------------------------------|
| `cards.tsv`  | a `Row`                                                                   |
| `tokens.tsv` | a `Row` for a predefined token                                            |
| `parts.tsv`  | an ID and a part that cards share (`packing.py`)                          |
| `names.tsv`  | the key of another name, and the key of each card that it may mean        |
| `hanzi.tsv`  | a Traditional Chinese character and its Simplified form                   |
| `usage.tsv`  | a card's key, its rank, and the formats in which it is legal              |
| `about.tsv`  | `date` of the card data, `fingerprint` of the code that built the library |

`scripted.py` reads the rest.
"""

import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeVar, cast

from headjudge.core.errors import SolverBug
from headjudge.core.sorted_lines import SortedLines
from headjudge.magic.cards.card import Card, Layout
from headjudge.magic.cards.effects import Ability
from headjudge.magic.cards.scripting import is_scripting
from headjudge.magic.library.packing import Unpacker

FOLDER = Path(__file__).parent / "shipped"
UNREAD, JOKE = "?", "j"
TOKEN = " (token)"  # after the key of a token, among the scripts

AnyCard = TypeVar("AnyCard", bound=Card)


class Row(NamedTuple):
    key: str
    name: str
    digest: str  # of its printed form
    flags: str  # any of `UNREAD` and `JOKE`
    layers: str  # with spaces between, as is the next
    static_layers: str
    layout: str  # empty for `normal`
    faces: str  # packed, and without a name that is the card's


@cache
def table(name: str) -> SortedLines:
    try:
        return SortedLines(FOLDER / f"{name}.tsv")
    except FileNotFoundError:
        raise SolverBug(f"the card library lacks {name}.tsv: install headjudge again") from None


def row(name_key: str, table_name: str = "cards") -> Row | None:
    fields = table(table_name).get(name_key)
    return Row(*fields) if fields else None


def rows(table_name: str = "cards") -> Iterator[Row]:
    return map(Row._make, table(table_name))


def card_of(found: Row, kind: type[AnyCard]) -> AnyCard:
    faces = tuple(
        face if face.name else face.model_copy(update={"name": found.name})
        for face in _unpacker().unpack(found.faces)
    )
    layout = cast(Layout, found.layout or "normal")
    card = cast(AnyCard, kind.model_construct(name=found.name, layout=layout, faces=faces))
    if not is_scripting():
        return card
    from headjudge.magic.library.scripted import with_scripts

    return with_scripts(card, found.key + TOKEN * (row(found.key) != found))


def outline(found: Row) -> Iterator[tuple[list[str], list[str], list[str]]]:
    """Yield each face's supertypes and types, subtypes and packed abilities, making no model."""
    for face in json.loads(found.faces):
        types = face.get("supertypes", []) + face.get("types", [])
        yield types, face.get("subtypes", []), list(map(_repacked, face.get("abilities", ())))


def ability_of(packed: str) -> Ability:
    return cast(Ability, _unpacker().unpack(packed))


def about(fact: str) -> str:
    return value("about", fact)


def simplified(name_key: str) -> str:
    """Return a key with its Chinese characters in Simplified script."""
    return name_key if name_key.isascii() else name_key.translate(_simplified_letters())


def _repacked(model: dict[str, object]) -> str:
    return f'{{"#":"{model["#"]}"}}' if "#" in model else json.dumps(model)


def value(table_name: str, name: str) -> str:
    fields = table(table_name).get(name)
    if fields is None:
        raise SolverBug(f"the card library lacks {name} in {table_name}.tsv")
    return fields[1]


@cache
def _simplified_letters() -> dict[int, str]:
    return {ord(traditional): simple for traditional, simple in table("hanzi")}


@cache
def _unpacker() -> Unpacker:
    return Unpacker(lambda part_id: value("parts", part_id))
