"""The words that a claim may use. One that is misspelt could make it true, so each is checked."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from itertools import product
from typing import get_args

from headjudge.core.errors import did_you_mean
from headjudge.core.names import key
from headjudge.magic.cards.card import PrintedCard, PrintedFace
from headjudge.magic.cards.effects import Ability, Entering
from headjudge.magic.cards.vocabulary import CARD_TYPES, COLORS, SUBTYPES, SUPERTYPES
from headjudge.magic.english.pieces import keyword_name
from headjudge.magic.facts.expressions import parts
from headjudge.magic.layers.states import keyword_of
from headjudge.magic.proofs.at_hand import abilities_at_hand
from headjudge.magic.scenario.board import Board

_SUBTYPES = [subtype for family in SUBTYPES.values() for subtype in family]
_COLOR_WORDS = [*COLORS, *COLORS.values()]
_FORMER_WORDS = {"tribal": "Kindred", "totemarmor": "umbra armor"}
_LAND_QUALITIES = ("nonbasic", "basic", "legendary", "snow", "artifact")
_FAMILY = re.compile("^protection from|^hexproof from|^affinity for|cycling$")
# A result never names these alone.
_NEED_MORE = {
    "protection": "protection from red",
    "landwalk": "islandwalk",
    "affinity": "affinity for artifacts",
    "offering": "goblin offering",
    "splice": "splice onto arcane",
    "champion": "champion a goblin",
    "gift": "gift a card",
    "partner with": "partner with NAME",
}


class UnknownWord(ValueError):
    """Its arguments are a message and a hint."""


def letters(word: str) -> str:
    """Spaces and hyphens inside a word do not count. A sign before it might be meant as "not"."""
    return re.sub(r"(?<=\w)[ _-]+(?=\w)", "", key(word))


def _by_letters(words: Iterable[str]) -> dict[str, str]:
    return {letters(word): word for word in words}


def _meant(typed: str, words: Iterable[str]) -> str | None:
    """Of words with the same letters, take the one that is spelt as typed, or else the last."""
    alike = [word for word in words if letters(word) == letters(typed)]
    return next((word for word in alike if key(word) == key(typed)), alike[-1] if alike else None)


class Vocabulary:
    def __init__(self, board: Board) -> None:
        self._board = board
        faces = [f for item in board.by_id.values() if item.card for f in item.card.faces]
        self._words = {
            "supertypes": SUPERTYPES,
            "types": CARD_TYPES,
            "subtypes": [*_SUBTYPES, *(subtype for face in faces for subtype in face.subtypes)],
            "colors": _COLOR_WORDS,
            "mana": [*_COLOR_WORDS, "C", "colorless"],
            "enters": get_args(Entering),
        }

    def read(self, field: str, typed: str) -> str:
        """Return a word as results spell it, whatever its case, spaces and hyphens."""
        if field == "keywords":
            found = _meant(typed, self._keywords_here) or self._other_keyword(typed)
        else:
            known, former = self._words[field], _FORMER_WORDS.get(letters(typed), "?")
            found = _meant(typed, known) or _meant(former, known)
        if found and field == "keywords":
            self._check_told_apart(typed, found)
        if found:
            return typed if key(found) == key(typed) else found
        if field == "keywords" and key(typed) in _NEED_MORE:
            hint = f'Name it in full, as in "{_NEED_MORE[key(typed)]}".'
            raise UnknownWord(f'"{typed}" is only the start of a keyword', hint)
        words = self._every_keyword.values() if field == "keywords" else self._words[field]
        raise UnknownWord(f'"{typed}" is not a word for "{field}"', did_you_mean(typed, words))

    def origins(self, typed: str) -> list[str]:
        """Return the names, as an ability's origin has them, of the faces that are meant."""
        id = self._board.id_of(typed)
        named, listed = self._board.find_card(typed), self._board.by_id[id].card if id else None
        if named and listed and named.name != listed.name:
            message = f'"{typed}" is the name of a card, and the id of {listed.name}'
            raise UnknownWord(message, "Give that entry another id.")
        card = named or listed
        if not card:
            cards = (item.card.name for item in self._board.by_id.values() if item.card)
            raise UnknownWord(f'no card has the name "{typed}"', did_you_mean(typed, cards))
        names = [str(face.name) for face in card.faces]
        return [typed] if key(typed) in map(key, names) else names

    def _check_told_apart(self, typed: str, keyword: str) -> None:
        """Refuse a keyword that one on this board may cover under a name of its own."""
        if _meant(keyword, self._keywords_here) or not (family := _FAMILY.search(keyword)):
            return
        quality = _FAMILY.sub("", keyword).strip().removesuffix("s")
        is_creature_type = letters(keyword) in _from_creature_types()
        for other in self._keywords_here:
            if family[0] in other and other not in _plainly_named():
                chosen = is_creature_type and "chosen type" in other
                if chosen or quality in _FAMILY.sub("", other):
                    message = f'"{typed}" is not a word for "keywords" on this board'
                    raise UnknownWord(message, f'Did you mean "{other}"?')

    @cached_property
    def _keywords_here(self) -> list[str]:
        items = self._board.by_id.values()
        abilities = {ability for item in items for ability in abilities_at_hand(self._board, item)}
        nested = (n for ability in abilities for n in parts(ability) if isinstance(n, Ability))
        whole = (each for each in nested if not each.parameter or each.parameter.items)
        keywords = list(filter(None, map(keyword_of, whole)))
        if "protection from the chosen player" not in keywords:  # else a result may say only that
            keywords += (keyword_name("protection", player.name) for player in self._board.players)
        return sorted(keywords)

    @cached_property
    def _every_keyword(self) -> dict[str, str]:
        from headjudge.magic.oracle.lexicon import KEYWORD_KINDS

        unshown = {*_NEED_MORE, "friends forever"}  # 702.124i: cards now have that as partner
        plain = [keyword for keyword in (*KEYWORD_KINDS, "enchant") if keyword not in unshown]
        known = _by_letters(plain) | dict(_with_parameters()) | _by_letters(self._keywords_here)
        return known | {former: now for former, now in _FORMER_WORDS.items() if now in plain}

    def _other_keyword(self, typed: str) -> str | None:
        if found := self._every_keyword.get(letters(typed)):
            return found
        keyword, _, quality = key(typed).partition(" from ")
        is_one_word = " " not in quality  # "red cards" would be another name for "red"
        if keyword in ("protection", "hexproof") and is_one_word and (read := _quality(quality)):
            return f"{keyword} from {read}"
        return None


def _with_parameters() -> Iterator[tuple[str, str]]:
    """Yield each keyword that names a color or a type, after the letters of a way to type it."""
    for word in (*COLORS, *CARD_TYPES, *_SUBTYPES):
        for keyword in ("protection", "hexproof"):
            name = keyword_name(keyword, word)
            yield from ((letters(typed), name) for typed in (name, f"{keyword} from {word}"))
        plural = keyword_name("protection", word).removeprefix("protection from ")
        names = [
            f"affinity for {plural}",
            *(keyword_name(k, word) for k in ("cycling", "offering")),
        ]
        yield from _by_letters(names).items()
    for word in (*SUBTYPES["land_type"], *_LAND_QUALITIES):
        names = [keyword_name("landwalk", each) for each in (word, f"snow {word}")]
        yield from _by_letters(names).items()
    yield from _by_letters(keyword_name("cycling", f"{q} land") for q in _LAND_QUALITIES).items()


@cache
def _plainly_named() -> set[str]:
    """Return the keywords whose quality is one word, such as a color or a type."""
    return {name for _, name in _with_parameters() if " " not in _FAMILY.sub("", name).strip()}


@cache
def _from_creature_types() -> set[str]:
    names = product(("protection", "hexproof"), SUBTYPES["creature_type"])
    return {letters(keyword_name(*each)) for each in names}


def _quality(words: str) -> str | None:
    """Return what protection may be from, such as "multicolored", if the grammar can tell it."""
    from headjudge.magic.oracle import compile_card

    face = PrintedFace(name="It", type_line="Creature", oracle_text=f"Protection from {words}")
    match compile_card(PrintedCard(name=face.name, faces=(face,))).faces[0].abilities:
        case [Ability(keyword="protection", unread=None) as read] if read.objects:
            return str(keyword_of(read)).partition(" from ")[2]
    return None
