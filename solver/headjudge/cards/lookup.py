"""Finding a card by name: among the imported cards, the shipped ones, and the usual tokens."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from headjudge.cards import imported, library
from headjudge.cards.model import Card
from headjudge.cards.names import key
from headjudge.errors import did_you_mean

RULES_DATE = "2026-04-17"  # of the Comprehensive Rules that the encodings follow
MAX_NAME = 400  # longer than any card's name, with room for a token's description
_REBALANCED = "a-"  # Arena's prefix
_DESCRIBES_TOKEN = re.compile(r"\d/\d|\btoken\b")


class Token(Card):
    """A token that was named or described: no card stands behind it."""


class Dates(NamedTuple):
    cards: str  # of the imported cards if there are any, else of the shipped ones
    rules: str


class Stored(NamedTuple):
    """What the two stores hold under one card's name. At least one holds something."""

    record: imported.Record | None
    row: library.Row | None

    @property
    def compiled(self) -> library.Row | None:
        """The shipped compilation, unless the card was imported with other wording."""
        if self.row and (self.record is None or self.record.digest == self.row.digest):
            return self.row
        return None

    def card(self) -> Card:
        return _card(self)


def find(name: str) -> Card | None:
    """Return the card or token that a name means, or `None`, also if it may mean several."""
    if len(name) > MAX_NAME:
        return None
    name_key = key(name)
    if (found := _by_own_name(name_key)) is None:
        meant = _shipped_meanings(name_key)
        # A token comes before the imported aliases, where a translation may spell its name.
        if not meant and (token := _token(name, name_key)):
            return token
        found = stored(name)
    return found.card() if found else None


def stored(name: str) -> Stored | None:
    """Return what is stored of the card, not the token, that a name means."""
    meant = _meanings(key(name)) if len(name) <= MAX_NAME else []
    return _by_own_name(meant[0]) if len(meant) == 1 else None


def is_token(card: Card) -> bool:
    return isinstance(card, Token)


def suggest(name: str) -> str | None:
    """Return a hint for a name that `find` does not know."""
    if len(name) > MAX_NAME:
        return None
    name_key = key(name)
    if len(meant := _meanings(name_key)) > 1:
        names = (found.card().name for found in map(_by_own_name, meant) if found)
        return "Did you mean " + " or ".join(f'"{name}"' for name in names) + "?"
    if _DESCRIBES_TOKEN.search(name_key):
        from headjudge.cards.tokens import hint_for

        return hint_for(name)
    if not name_key.isascii():
        aliases = [fields[0] for fields in library.table("names")]
        return did_you_mean(library.simplified(name_key), aliases)
    known = [row.name for table in ("cards", "tokens") for row in library.rows(table)]
    if store := imported.store():
        known += [
            record.printing().name for record in store.records() if not library.row(record.key)
        ]
    known += [face for full in known if " // " in full for face in full.split(" // ")]
    # People shorten "Urborg, Tomb of Yawgmoth" to what comes before the comma.
    short = [full for full in known if "," in full and key(full.split(",")[0]) == name_key]
    if short := [full for full in dict.fromkeys(short) if " // " not in full][:4]:
        return "Did you mean " + " or ".join(f'"{full}"' for full in short) + "?"
    return did_you_mean(name, known)


def all_stored() -> Iterator[Stored]:
    """Yield every card, in the order of their keys."""
    store = imported.store()
    records = {record.key: record for record in store.records()} if store else {}
    rows = {row.key: row for row in library.rows()}
    for card_key in sorted(records.keys() | rows.keys()):
        yield Stored(records.get(card_key), rows.get(card_key))


def understood_cards() -> Iterator[Card]:
    """Yield every card with no unread wording, in the order of their names."""
    from headjudge.cards.compiling import is_understood

    for found in all_stored():
        if row := found.compiled:
            if library.UNREAD not in row.flags:
                yield library.card_of(row, Card)
        elif is_understood(card := found.card()):
            yield card


def data_dates() -> Dates:
    store = imported.store()
    return Dates(store.date() if store else library.about("date"), RULES_DATE)


@lru_cache(maxsize=2048)
def _card(found: Stored) -> Card:
    if row := found.compiled:
        return library.card_of(row, Card)
    from headjudge.cards.compiling import compile_printing

    assert found.record
    return compile_printing(found.record.printing())


def _by_own_name(name_key: str) -> Stored | None:
    store = imported.store()
    record, row = store.record(name_key) if store else None, library.row(name_key)
    return Stored(record, row) if record or row else None


def _spellings(name_key: str) -> list[str]:
    return [name_key] if name_key.isascii() else [name_key, library.simplified(name_key)]


def _shipped_meanings(name_key: str) -> list[str]:
    rows = map(library.table("names").get, _spellings(name_key))
    return next((fields[1:] for fields in rows if fields), [])


def _meanings(name_key: str) -> list[str]:
    """Return the keys of the cards that a name may mean."""
    if _by_own_name(name_key):
        return [name_key]
    if meant := _shipped_meanings(name_key):
        return meant
    if store := imported.store():
        for spelling in _spellings(name_key):
            if meant := store.meant_by(spelling):
                return meant
    if "/" in name_key:  # faces of one card, in any order or language, or twice if it is reversible
        first, *others = (set(_meanings(part)) for part in name_key.split("/"))
        return sorted(first.intersection(*others))
    if name_key.startswith(_REBALANCED):
        return _meanings(name_key.removeprefix(_REBALANCED))
    return []


def _token(name: str, name_key: str) -> Token | None:
    bare = name_key.removesuffix(" token")
    if row := library.row(bare, "tokens") or library.row(f"{bare} role", "tokens"):
        return library.card_of(row, Token)
    if _DESCRIBES_TOKEN.search(name_key):
        from headjudge.cards.tokens import described

        if card := described(name):
            return Token.model_construct(None, **vars(card))
    return None
