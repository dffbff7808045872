"""From printed text to words and sentences."""

import re
from collections.abc import Iterator

from headjudge.magic.cards.vocabulary import SUBTYPES

Words = tuple[str, ...]

SELF = "~"  # stands for the card's own name
_WORD = re.compile(
    r"""
      "[^"]*"                                   # a quoted ability is one word
    | (?:\{[^{}]*\})+                           # and so is a run of symbols
    | [+-]?[\dXY*]+/[+-]?[\dXY*]+ | and/or
    | \d+(?:,\d{3})+ | [Uu]rza's | '(?:s|re|ve)\b
    | [+-]?\w+(?:-\w+|'(?!s\b|re\b|ve\b)\w+)*\+?
    | \S
    """,
    re.VERBOSE,
)
_PLAIN = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "−": "-", "–": "—"})
_TRIBES = frozenset(SUBTYPES["creature_type"] + SUBTYPES["artifact_type"] + SUBTYPES["land_type"])


class Unread(Exception):
    """The wording may change a characteristic, and we cannot say how."""

    def __init__(self, words: Words = ()) -> None:
        self.words = words

    def excerpt(self) -> str:
        return " ".join(spell(self.words).split()[:8])


def paragraphs(text: str) -> list[str]:
    """Return the lines of a text box, without reminder text."""
    text = re.sub(r" ?\([^()]*\)", "", text.translate(_PLAIN))
    return [line.strip() for line in text.splitlines() if line.strip()]


def mark_own_name(text: str, name: str, *, legendary: bool) -> str:
    """Put `~` wherever a card names itself, in full or for short (201.5, 201.5c)."""
    name = name.translate(_PLAIN).removeprefix("A-")
    forms = [name, name.split(",")[0]]
    if legendary:
        first = name.split()[0].strip(",")
        forms += [name.split(" the ")[0], name.split(" of ")[0], " ".join(name.split()[:2])]
        forms += [first] if first not in {"The", "A", *_TRIBES} else []
    for form in sorted({form for form in forms if form and form in text}, key=len, reverse=True):
        if form in _TRIBES:  # a card may be named for its creature type
            after = r"(?='s)"
        else:
            after = r"(?![\w-]| planeswalker| target |(?:'s)? [A-Z][a-z])"
        text = re.sub(rf"(?<![\w-]){re.escape(form)}{after}", SELF, text)
    return text


def split_words(text: str) -> Words:
    words: list[str] = []
    for word in _WORD.findall(text):
        if is_quote(word) and word.endswith(',"'):
            words += [word[:-2] + '"', ","]
        else:
            words.append("'s" if word == "'" and words and words[-1].endswith("s") else word)
    return tuple(words)


def sentences(words: Words) -> Iterator[Words]:
    """Yield each sentence without its full stop, which may stand inside a quotation."""
    start = 0
    for index, word in enumerate(words):
        closes = is_quote(word) and word.rstrip("\"'").endswith(".")
        if word == "." or (closes and not "".join(words[index + 1 : index + 2]).islower()):
            if sentence := words[start : index + closes]:
                yield sentence
            start = index + 1
    if words[start:]:
        yield words[start:]


def is_quote(word: str) -> bool:
    return len(word) > 1 and word[0] == '"'


def unquote(word: str) -> str:
    """Return a quotation's text, with the quotations inside it raised by one level."""
    return re.sub(r"(?<!\S)'(.+?)'(?![\w])", r'"\1"', word[1:-1])


def spell(words: Words) -> str:
    return re.sub(r" (?=[,.:]|'(?:s|re|ve)\b)", "", " ".join(words))
