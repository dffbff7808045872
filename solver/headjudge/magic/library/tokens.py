"""Tokens: the predefined ones (111.10), and those that a user describes."""

import re
from typing import TYPE_CHECKING

from headjudge.core.errors import did_you_mean
from headjudge.core.names import key
from headjudge.magic.cards.card import Card, Face, PrintedCard, PrintedFace
from headjudge.magic.cards.vocabulary import COLORS, SUBTYPES, SUPERTYPES, subtype_aspect
from headjudge.magic.library import shipped_cards

if TYPE_CHECKING:
    from headjudge.magic.cards.printed import Printing

_FORM = 'Describe a token like this: "1/1 white Spirit with flying".'
_TYPES = ("Enchantment", "Artifact", "Land", "Creature")
_TYPE_OF_FAMILY = {f"{card_type.lower()}_type": card_type for card_type in _TYPES}
_COLOR_LETTERS = {word: letter for letter, word in COLORS.items()}
_FILLERS = ("a", "an", "and", "token", "tokens", "colorless", "colourless")
_TYPE_WORDS = {
    key(word): word
    for words in (SUPERTYPES, _TYPES, *(SUBTYPES[family] for family in _TYPE_OF_FAMILY))  # type: ignore[index]
    for word in words
}
_DESCRIPTION = re.compile(
    r"(?P<kind>.+?)(?: named (?P<name>.+?))?(?: with (?P<text>.+?))?"
    r"(?: named (?P<late_name>[^\"“”]+?))?(?: token)?",
    re.IGNORECASE,
)
_SIZE = re.compile(r"([0-9]{1,6})/([0-9]{1,6})")


class _Unclear(Exception):
    """Why a description is not of a token."""


def predefined() -> "list[Printing]":
    from headjudge.magic.cards.printed import Printing
    from headjudge.magic.oracle.predefined import predefined_tokens

    return [Printing(**vars(card)) for card in predefined_tokens().values()]


def described(description: str) -> Card | None:
    """Return the token that `3/3 green Elephant` or the like describes, named as it was typed."""
    try:
        return Card.model_construct(name=description.strip(), faces=(_face(description),))
    except _Unclear:
        return None


def hint_for(description: str) -> str | None:
    """Say why a description is not of a token."""
    try:
        _face(description)
    except _Unclear as cause:
        return f"{cause} {_FORM}"
    return None


def _face(description: str) -> Face:
    parts = _DESCRIPTION.fullmatch(" ".join(description.split()))
    if not parts:
        raise _Unclear("The description is empty.")
    size, colors, words = _sort_words(key(parts["kind"]).replace(",", " ").split())
    subtypes = [word for word in words if word not in SUPERTYPES + _TYPES]
    implied = {_TYPE_OF_FAMILY[subtype_aspect(subtype)] for subtype in subtypes}
    implied |= {"Creature"} if size and "Vehicle" not in subtypes else set()
    types = tuple(name for name in _TYPES if name in implied or name in words)
    if not types:
        raise _Unclear("The token has no type.")
    if "Creature" in types and not size:
        raise _Unclear("A creature token needs its power and toughness.")
    name = parts["name"] or parts["late_name"] or " ".join([*subtypes, "Token"])  # 111.4
    face = Face.model_construct(
        name=name,
        colors=tuple(color for color in COLORS if color in colors),
        supertypes=tuple(word for word in words if word in SUPERTYPES),
        types=types,
        subtypes=tuple(subtypes),
        power=size[0] if size else None,
        toughness=size[1] if size else None,
    )
    if parts["text"]:
        return _with_abilities(face, parts["text"])
    # "A green Food token" is the predefined token, changed (111.10). A Food Golem spells its own.
    if len(subtypes) == 1 and not size and (row := shipped_cards.row(key(subtypes[0]), "tokens")):
        return face.model_copy(
            update={"abilities": shipped_cards.card_of(row, Card).faces[0].abilities}
        )
    return face


def _sort_words(typed: list[str]) -> tuple[tuple[int, int] | None, set[str], list[str]]:
    """Return the size, the colours and the words of the type line."""
    size, colors, words = None, set(), []
    while typed:
        word, *typed = typed
        if typed and f"{word} {typed[0]}" in _TYPE_WORDS:  # Time Lord
            word = f"{word} {typed.pop(0)}"
        if not size and (numbers := _SIZE.fullmatch(word)):
            size = int(numbers[1]), int(numbers[2])
        elif all(part in _COLOR_LETTERS for part in re.split("[/-]", word)):
            colors |= {_COLOR_LETTERS[part] for part in re.split("[/-]", word)}
        elif word in _TYPE_WORDS:
            words.append(_TYPE_WORDS[word])
        elif word not in _FILLERS:
            near = did_you_mean(word, [*_TYPE_WORDS.values(), *_COLOR_LETTERS])
            raise _Unclear(f'"{word}" is not a colour or a type. {near or ""}'.strip())
    return size, colors, list(dict.fromkeys(words))


def _with_abilities(face: Face, text: str) -> Face:
    """Compile keywords, as in `flying and haste`, and abilities in quotes."""
    from headjudge.magic.oracle import compile_card

    lines = []
    for index, piece in enumerate(re.split('["“”]', text)):
        if index % 2:
            lines.append(piece.strip().rstrip(",.") + ".")
        else:
            keywords = re.split(r",|\band\b(?! from\b)", piece.strip(" ."), flags=re.IGNORECASE)
            lines += [keyword.strip() for keyword in keywords if keyword.strip()]
    type_line = " ".join([*face.supertypes, *face.types, "—", *face.subtypes]).rstrip(" —")
    oracle_text = "\n".join(line[0].upper() + line[1:] for line in lines)
    printed = PrintedFace(name=face.name or "", type_line=type_line, oracle_text=oracle_text)
    compiled = compile_card(PrintedCard(name=printed.name, faces=(printed,)))
    return face.model_copy(update={"abilities": compiled.faces[0].abilities})
