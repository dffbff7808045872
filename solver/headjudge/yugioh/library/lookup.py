"""Reading the library that ships with the package. `build.py` writes it.

| file        | a line holds                                                              |
|-------------|---------------------------------------------------------------------------|
| `cards.tsv` | a `Row`                                                                   |
| `names.tsv` | the key of another name, and the key of the card that it means            |
| `about.tsv` | `date` of the card data, `fingerprint` of the code that built the library |
"""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from headjudge.core.errors import SolverBug, did_you_mean
from headjudge.core.names import key as name_key
from headjudge.core.sorted_lines import SortedLines
from headjudge.core.text import listed
from headjudge.yugioh.cards.model import Card
from headjudge.yugioh.library.packing import unpack

FOLDER = Path(__file__).parent / "shipped"
BETWEEN_NAMES = "|"
_EPITHETS = (",", " &", " -", " the ", " de ")


class Row(NamedTuple):
    key: str
    name: str
    passcode: str
    other_names: str
    packed: str

    @property
    def also_called(self) -> list[str]:
        return self.other_names.split(BETWEEN_NAMES) if self.other_names else []


@cache
def table(name: str) -> SortedLines:
    try:
        return SortedLines(FOLDER / f"{name}.tsv")
    except FileNotFoundError:
        raise SolverBug(f"the card library lacks {name}.tsv: install headjudge again") from None


def row(name: str) -> Row | None:
    """Return the card that goes by this name, in any of its languages, or by this nickname.

    Failing that, it is the only card whose name begins with these words.
    """
    key = name_key(name)
    fields = table("cards").get(key)
    if not fields and (other := table("names").get(key)):
        fields = table("cards").get(other[1])
    if not fields and len(begun := _begun(key)) == 1 and _is_enough(key, begun[0].key):
        return begun[0]
    return Row(*fields) if fields else None


def in_full(name: str) -> str:
    """Return a card's whole name for a short one, and any other name as it is."""
    key = name_key(name)
    is_known = table("cards").get(key) or table("names").get(key)
    return found.name if not is_known and (found := row(name)) else name


def _is_enough(start: str, whole: str) -> bool:
    """One word is a name only before an epithet: "Nibiru", but not "Effect"."""
    return " " in start or whole.removeprefix(start).startswith(_EPITHETS)


def _begun(key: str) -> list[Row]:
    return [Row(*fields) for gap in " ," for fields in table("cards").starting(key + gap)]


def rows() -> Iterator[Row]:
    return map(Row._make, table("cards"))


@lru_cache(maxsize=1024)
def find(name: str) -> Card | None:
    found = row(name)
    return unpack(found.packed) if found else None


@cache
def names() -> list[str]:
    """Return the English name of every card, sorted."""
    return sorted(found.name for found in rows())


def suggest(name: str, more: Iterable[str] = ()) -> str | None:
    """Return a hint with the nearest name, or with those that begin so."""
    known = [*more, *(names() if name.isascii() else _other_names())]
    starts = tuple(name.casefold() + gap for gap in " ,")
    begun = [f'"{each}"' for each in known if each.casefold().startswith(starts)]
    return f"Did you mean {listed(begun, 4, 'or')}?" if begun else did_you_mean(name, known)


@cache
def _other_names() -> list[str]:
    return [*names(), *(name for found in rows() for name in found.also_called)]
