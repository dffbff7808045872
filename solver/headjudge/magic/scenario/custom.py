"""The wording that a scenario brings with it: checked, since the grammar takes it on trust."""

import re
from collections.abc import Callable, Iterator
from functools import cache

from headjudge.core.errors import Problem, Refusal, did_you_mean
from headjudge.core.files import MAX_FAULTS, Document
from headjudge.core.names import key
from headjudge.magic.cards import vocabulary
from headjudge.magic.cards.card import Card, PrintedCard
from headjudge.magic.cards.scripting import is_scripting
from headjudge.magic.library import lookup
from headjudge.magic.library.compiling import is_understood
from headjudge.magic.oracle import compile_card
from headjudge.magic.oracle.words import SELF
from headjudge.magic.scenario.choices import COLOR_LETTERS
from headjudge.magic.scenario.file_format import CustomCard
from headjudge.magic.scenario.new_words import NewWords

_SYMBOL = re.compile(r"[0-9]+|[XYZCS]|[WUBRGC2](/[WUBRG])?(/P)?")
_SIZE = re.compile(r"[+-]?[0-9]+([+-][*X])?|[*X]|")
_TYPE_WORDS = (*vocabulary.SUPERTYPES, *vocabulary.CARD_TYPES, "Tribal", "Token")


class _Unreadable(Exception):
    """What is wrong with a field, and a hint."""


def custom_cards(document: Document, given: list[CustomCard]) -> dict[str, Card]:
    """Compile the cards, or refuse each field that would otherwise be misread."""
    faces, problems = checked_faces(document, given)
    if problems:
        raise Refusal(*problems[:MAX_FAULTS])
    return compiled_faces(faces)


def checked_faces(
    document: Document, given: list[CustomCard]
) -> tuple[list[CustomCard], list[Problem]]:
    """Return the cards whose fields can be read, in the usual spelling, and the others' faults."""
    problems: list[Problem] = []
    faces = []
    for number, card in enumerate(given):
        fields = {}
        for name, read in _READERS.items():
            try:
                fields[name] = getattr(card, name) and read(getattr(card, name))
            except _Unreadable as fault:
                problems.append(document.problem(("cards", number, name), *fault.args))
        if len(fields) == len(_READERS):
            faces.append(card.model_copy(update=fields))
    return faces, problems


def compiled_faces(faces: list[CustomCard]) -> dict[str, Card]:
    words = cache(lambda: NewWords(faces))
    return {key(face.name): _compiled(face, words) for face in faces}


def _compiled(face: CustomCard, words: Callable[[], NewWords[CustomCard]]) -> Card:
    type_line, is_token = re.subn(r"(?i)^token\b", "", face.type_line)  # as Scryfall marks one
    face = face.model_copy(update={"type_line": type_line})
    card = compile_card(PrintedCard(name=face.name, faces=(face,)))
    if not (is_understood(card) or is_scripting()):
        card = words().compiled(face) or card
    return lookup.Token.model_construct(None, **vars(card)) if is_token else card


def _mana_cost(typed: str) -> str:
    """Also read a cost without its braces, such as `2RR`."""
    symbols = []
    for braced, bare in re.findall(r"\{([^{}]+)\}|([0-9]+|\S)", typed.upper()):
        if not _SYMBOL.fullmatch(braced or bare):
            raise _Unreadable(f'"{typed:.60}" is not a mana cost', 'Write one like "{2}{G}{G/U}".')
        symbols.append(f"{{{braced or bare}}}")
    return "".join(symbols)


def _type_line(typed: str) -> str:
    line = re.sub(r" ?(?:—|–|--) ?| - ", " — ", " ".join(typed.split()), count=1)
    for word in line.partition("—")[0].title().split():
        if word not in _TYPE_WORDS:
            hint = did_you_mean(word, _TYPE_WORDS) or 'Subtypes follow a dash: "Creature - Elf".'
            raise _Unreadable(f'"{word:.60}" is not a card type or a supertype', hint)
    return line


def _colors(typed: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(letter for word in typed for letter in _letters(word.strip().lower()))


def _letters(word: str) -> Iterator[str]:
    if word in ("c", "colorless", "colourless"):
        return
    for part in [word] if word in COLOR_LETTERS else word:
        if part not in COLOR_LETTERS:
            raise _Unreadable(f'"{word:.60}" is not a color', "The colors are W, U, B, R and G.")
        yield COLOR_LETTERS[part]


def _size(typed: str) -> str:
    plain = "".join(typed.upper().replace("−", "-").split()).removesuffix(".0")
    plain = re.sub(r"^\*\+([0-9]+)$", r"\1+*", plain)
    if not _SIZE.fullmatch(plain):
        raise _Unreadable(f'"{typed:.60}" is not a whole number, "*" or the like of "1+*"')
    return plain


_READERS: dict[str, Callable[..., object]] = {
    "mana_cost": _mana_cost,
    "type_line": _type_line,
    "oracle_text": lambda typed: re.sub(r"\bCARDNAME\b", SELF, typed),
    "colors": _colors,
    **dict.fromkeys(("power", "toughness", "loyalty", "defense"), _size),
}
