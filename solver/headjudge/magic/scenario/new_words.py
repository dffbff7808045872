"""The creature types and keywords that custom cards bring with them.

The grammar knows only real words. So a card is compiled with a real word standing in for each new
one, and the new word is then put back.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from headjudge.core.model import Model
from headjudge.magic.cards.card import Card, PrintedCard, PrintedFace
from headjudge.magic.cards.effects import Ability, Values
from headjudge.magic.cards.vocabulary import SUBTYPES
from headjudge.magic.library.compiling import is_understood
from headjudge.magic.oracle import compile_card
from headjudge.magic.oracle.lexicon import plural

Printed = TypeVar("Printed", bound=PrintedFace)

_KNOWN = frozenset(word for family in SUBTYPES.values() for word in family)
# Real words to which neither the grammar nor the layers give any meaning of their own.
_SPARE_TYPES = ("Brushwagg", "Camarid", "Pentavite", "Tetravite", "Triskelavite", "Graveborn")
_SPARE_KEYWORDS = ("horsemanship", "skulk", "intimidate", "banding", "wither", "phasing")
_REMINDED = re.compile(
    r"(?:^|, )(?P<name>[A-Za-z][a-z'-]{1,30}(?: [A-Za-z][a-z'-]{1,30}){0,2})"
    r"(?: (?P<cost>\d+|[NX]|(?:\{[^{}]*\})+))? +\((?P<text>[^()\n]+)\)\s*$",
    re.MULTILINE,
)
_TOKEN = re.compile(r"((?:\b[A-Z][a-z'-]+ ){1,4})(?:artifact |enchantment )*creature tokens?\b")


class _Reminder(NamedTuple):
    cost: str | None
    text: str


class NewWords(Generic[Printed]):
    """A type is new if a creature or a token has it; a keyword, if it has reminder text."""

    def __init__(self, faces: Iterable[Printed]) -> None:
        self._types: dict[str, Printed] = {}
        self._keywords: dict[str, dict[_Reminder, Printed]] = {}
        for face in faces:
            for word in _creature_types(face):
                self._types.setdefault(word, face)
            for match in _REMINDED.finditer(face.oracle_text):
                name = match["name"].lower()
                if name in self._keywords or not _is_known(match[0].lstrip(", ").split("(")[0]):
                    reminder = _Reminder(match["cost"], match["text"])
                    self._keywords.setdefault(name, {}).setdefault(reminder, face)

    def defining(self, face: Printed) -> list[Printed]:
        """Return the other cards without which this one's words would not be known."""
        found = [x for name in self._keywords_in(face) for x in self._keywords[name].values()]
        found += [self._types[word] for each in (face, *found) for word in self._types_in(each)]
        return [each for each in dict.fromkeys(found) if each != face]

    def compiled(self, face: Printed) -> Card | None:
        """Return the card, or `None` if it uses no new word, or more than we can stand in for."""
        types, keywords = self._types_in(face), self._keywords_in(face)
        text = face.oracle_text.lower()
        spare_types = [each for each in _SPARE_TYPES if each.lower() not in repr(face).lower()]
        spare_keywords = [each for each in _SPARE_KEYWORDS if each not in text]
        if not (types or keywords) or len(types) > len(spare_types):
            return None
        if len(keywords) > len(spare_keywords):
            return None
        names = dict(zip(spare_keywords, keywords, strict=False))
        meant = dict(zip(spare_types, types, strict=False)) | names
        forms = {_forms(new): spare for spare, new in meant.items()}
        disguised = _disguised(face.oracle_text, face.name, forms)
        card = _compiled(face.model_copy(update={"oracle_text": disguised}))
        spares = re.compile(rf"\b({'|'.join(meant)})(s?)\b", re.IGNORECASE)
        plainly = {spare.lower(): new for spare, new in meant.items()}

        def restored(value: Any) -> Any:
            if isinstance(value, str):
                return spares.sub(lambda found: plainly[found[1].lower()] + found[2], value)
            if isinstance(value, Ability) and value.keyword in keywords:
                return self._defined(value.keyword, value.cost, face)
            return value

        faces = _mapped(card.faces, restored)
        return card.model_copy(update={"faces": faces})

    def _types_in(self, face: Printed) -> list[str]:
        return [word for word in self._types if re.search(_forms(word), face.oracle_text)]

    def _keywords_in(self, face: Printed) -> list[str]:
        return [name for name in self._keywords if re.search(_forms(name), face.oracle_text)]

    def _defined(self, name: str, cost: str | None, face: Printed) -> Ability:
        """Return a keyword as its reminder text has it, the card's own if it has one."""
        owners = self._keywords[name]
        reminder = min(owners, key=lambda each: (each.cost != cost, owners[each] != face))
        text, is_exact = reminder.text, reminder.cost == cost
        if not is_exact and reminder.cost and cost:
            pattern = rf"(?<![\w{{]){re.escape(reminder.cost)}(?![\w}}])"
            text, places = re.subn(pattern, lambda _: cost, text)
            is_exact = places == 1 or reminder.cost in ("N", "X")
        alone = PrintedFace(name=owners[reminder].name, type_line="Creature", oracle_text=text)
        typed = NewWords[PrintedFace]([])
        typed._types = dict(self._types)
        meant = (typed.compiled(alone) or _compiled(alone)).faces[0].abilities
        acts = any(each != Ability(kind=each.kind, cost=each.cost) for each in meant)
        is_one = len(meant) == 1 or (len({each.kind for each in meant}) == 1 and not acts)
        is_plain = all(is_understood(each) and not each.keyword for each in meant)
        if not (is_one and is_plain and (is_exact or not acts)):
            return Ability(kind="static", unread=name.capitalize())
        ability: Ability = _mapped(meant[0], _beyond_text_changes)
        keys = {"kind": "keyword", "keyword": name, "cost": cost, "acts_as": ability.kind}
        return ability.model_copy(update=keys)


def _creature_types(face: PrintedFace) -> Iterator[str]:
    types, _, subtypes = face.type_line.partition("—")
    words = subtypes.split() if re.search("(?i)creature|kindred|tribal", types) else []
    words += [word for run in _TOKEN.findall(face.oracle_text) for word in run.split()]
    spelt = (word[0].upper() + word[1:] for word in words)
    return (word for word in spelt if word not in _KNOWN and word not in ("Time", "Lord"))


def _forms(word: str) -> str:
    """Return a pattern for a keyword, or for a type with its plural as a group."""
    if word.islower():
        return rf"(?i:\b{re.escape(word)}\b)(?P<plural>(?!))?"
    plurals = f"{re.escape(plural(word))}|{re.escape(word)}s"
    return rf"\b(?:(?P<plural>{plurals})|{re.escape(word)})\b"


def _disguised(text: str, own_name: str, spares: dict[str, str]) -> str:
    pieces: Sequence[str] = text.split(own_name) if " " in own_name else [text]
    for pattern, spare in spares.items():

        def standing_in(found: re.Match[str], spare: str = spare) -> str:
            word = spare.capitalize() if found[0][0].isupper() else spare
            return word + "s" * bool(found["plural"])

        pieces = [re.sub(pattern, standing_in, piece) for piece in pieces]
    return own_name.join(pieces)


def _is_known(line: str) -> bool:
    return is_understood(_compiled(PrintedFace(name="~", type_line="Creature", oracle_text=line)))


def _compiled(face: PrintedFace) -> Card:
    return compile_card(PrintedCard(name=face.name, faces=(face,)))


def _beyond_text_changes(value: Any) -> Any:
    """A text change does not reach the words that a keyword stands for (612.2)."""
    is_worded = isinstance(value, Values) and value.op == "words"
    return value.model_copy(update={"op": "literal"}) if is_worded else value


def _mapped(value: Any, change: Callable[[Any], Any]) -> Any:
    """Apply a change to every part of a value, from the innermost out."""
    if isinstance(value, tuple):
        return tuple(_mapped(each, change) for each in value)
    if isinstance(value, Model):
        fields = {name: _mapped(each, change) for name, each in vars(value).items() if each}
        value = value.model_copy(update=fields)
    return change(value)
