"""Finding a card by name: among the imported cards, the shipped ones, and the usual tokens."""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from headjudge.core.names import key
from headjudge.magic.cards.card import Card
from headjudge.magic.cards.scripting import is_scripting
from headjudge.magic.library import imported, shipped_cards

RULES_DATE = "2026-04-17"  # of the Comprehensive Rules that the encodings follow
MAX_NAME = 400  # longer than any card's name, with room for a token's description
_FAIRLY_NEAR, _VERY_NEAR = 65, 88  # of 100
_MOST_HINTS = 4
_REBALANCED = "a-"  # Arena's prefix
_EPITHETS = (", ", " the ", " of ", " and ")  # what may follow a legend's own name
_DESCRIBES_TOKEN = re.compile(r"\d/\d|\btoken\b")


class Token(Card):
    """A token that was named or described: no card stands behind it."""


class Dates(NamedTuple):
    cards: str  # of the imported cards if there are any, else of the shipped ones
    rules: str


class Stored(NamedTuple):
    """What the two stores hold under one card's name. At least one holds something."""

    record: imported.Record | None
    row: shipped_cards.Row | None

    @property
    def key(self) -> str:
        either = self.record or self.row
        assert either
        return either.key

    @property
    def compiled(self) -> shipped_cards.Row | None:
        """The shipped compilation, unless the card was imported with other wording."""
        if self.row and (self.record is None or self.record.digest == self.row.digest):
            return self.row
        return None

    def card(self) -> Card:
        return _card(self, is_scripting())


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
        found = (None if meant else _shortened(name_key, _shipped_starting)) or stored(name)
    if found is None and not _meanings(name_key) and (store := imported.store()):
        found = _shortened(
            name_key, lambda start: _shipped_starting(start) + store.keys_starting(start)
        )
    return found.card() if found else None


def full_name(typed: str, card: Card) -> str:
    """Return the name, of the card or of one face, that a user meant by what found this card."""
    names = [card.name, *(str(face.name) for face in card.faces)]
    fallback = card.name if card.layout == "split" or is_token(card) else names[1]
    return next((name for name in names if key(name) == key(typed)), fallback)


def longer_names(name: str) -> list[str]:
    """Return the shipped cards whose names are this one, and more words."""
    cards = shipped_cards.table("cards")
    rows = (
        shipped_cards.Row(*each) for gap in (", ", " ") for each in cards.starting(key(name) + gap)
    )
    return [row.name for row in rows if shipped_cards.JOKE not in row.flags]


def stored(name: str) -> Stored | None:
    """Return what is stored of the card, not the token, that a name means."""
    meant = _meanings(key(name)) if len(name) <= MAX_NAME else []
    return _by_own_name(meant[0]) if len(meant) == 1 else None


def is_token(card: Card) -> bool:
    return isinstance(card, Token)


def suggest(name: str) -> str | None:
    """Return a hint for a name that `find` does not know."""
    name_key = key(name)
    if not name_key or len(name) > MAX_NAME:
        return None
    if len(meant := _meanings(name_key)) < 2:
        if _DESCRIBES_TOKEN.search(name_key):
            from headjudge.magic.library.tokens import hint_for

            return hint_for(name)
        # People shorten "Sheoldred, the Apocalypse" to what comes before the comma.
        starts = tuple(name_key + epithet for epithet in _EPITHETS)
        meant = [known for known in _known_keys() if known.startswith(starts)]
    meant = meant or _nearest(name_key, _FAIRLY_NEAR)
    names = list(dict.fromkeys(full for each in meant[:_MOST_HINTS] for full in _full_names(each)))
    return "Did you mean " + " or ".join(f'"{full}"' for full in names) + "?" if names else None


def is_near_a_name(text: str) -> bool:
    """Tell whether a text is a card's name, or one with a slip of the finger."""
    return len(text) <= MAX_NAME and bool(_meanings(key(text)) or _nearest(key(text), _VERY_NEAR))


def all_stored() -> Iterator[Stored]:
    """Yield every card, in the order of their keys."""
    store = imported.store()
    records = {record.key: record for record in store.records()} if store else {}
    rows = {row.key: row for row in shipped_cards.rows()}
    for card_key in sorted(records.keys() | rows.keys()):
        yield Stored(records.get(card_key), rows.get(card_key))


def understood_cards() -> Iterator[Card]:
    """Yield every card with no unread wording, in the order of their names."""
    from headjudge.magic.library.compiling import is_understood

    for found in all_stored():
        if row := found.compiled:
            if shipped_cards.UNREAD not in row.flags:
                yield shipped_cards.card_of(row, Card)
        elif is_understood(card := found.card()):
            yield card


def data_dates() -> Dates:
    store = imported.store()
    return Dates(store.date() if store else shipped_cards.about("date"), RULES_DATE)


@lru_cache(maxsize=2048)
def _card(found: Stored, _with_scripts: bool) -> Card:
    if row := found.compiled:
        return shipped_cards.card_of(row, Card)
    from headjudge.magic.library.compiling import compile_printing

    assert found.record
    return compile_printing(found.record.printing())


def _known_keys() -> list[str]:
    store = imported.store()
    shipped = _shipped_keys()
    return list(dict.fromkeys([*shipped, *(r.key for r in store.records())])) if store else shipped


@cache
def _shipped_keys() -> list[str]:
    return [
        fields[0] for table in ("cards", "tokens", "names") for fields in shipped_cards.table(table)
    ]


def _nearest(name_key: str, least_score: int) -> list[str]:
    from rapidfuzz import fuzz, process

    simple, known = shipped_cards.simplified(name_key), _known_keys()
    near = process.extract(simple, known, scorer=fuzz.ratio, score_cutoff=least_score, limit=3)
    return [found for found, score, _ in near if score == near[0][1]]


def _full_names(name_key: str) -> list[str]:
    """Return the names of the cards or the token that a key means; a face's, if it is a face's."""
    cards = [found.card() for found in map(_by_own_name, _meanings(name_key)) if found]
    if not cards and (row := shipped_cards.row(name_key, "tokens")):
        return [row.name]
    return [
        next(
            (face.name for face in card.faces if face.name and key(face.name) == name_key),
            card.name,
        )
        for card in cards
    ]


def _by_own_name(name_key: str) -> Stored | None:
    store = imported.store()
    record, row = store.record(name_key) if store else None, shipped_cards.row(name_key)
    return Stored(record, row) if record or row else None


def _shortened(name_key: str, starting: Callable[[str], list[str]]) -> Stored | None:
    """Return the only card that begins with this name, if a comma follows it there."""
    meant = {each for epithet in _EPITHETS for each in starting(name_key + epithet)}
    only = meant.pop() if len(meant) == 1 else ""
    return _by_own_name(only) if only.startswith(f"{name_key}, ") else None


def _shipped_starting(start: str) -> list[str]:
    """Return the keys of the cards with a name or a face that begins so."""
    cards = [fields[0] for fields in shipped_cards.table("cards").starting(start)]
    return cards + [
        each for row in shipped_cards.table("names").starting(start) for each in row[1:]
    ]


def _spellings(name_key: str) -> list[str]:
    return [name_key] if name_key.isascii() else [name_key, shipped_cards.simplified(name_key)]


def _shipped_meanings(name_key: str) -> list[str]:
    rows = map(shipped_cards.table("names").get, _spellings(name_key))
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
    if row := shipped_cards.row(bare, "tokens") or shipped_cards.row(f"{bare} role", "tokens"):
        return shipped_cards.card_of(row, Token)
    if _DESCRIBES_TOKEN.search(name_key):
        from headjudge.magic.library.tokens import described

        if card := described(name):
            return Token.model_construct(None, **vars(card))
    return None
