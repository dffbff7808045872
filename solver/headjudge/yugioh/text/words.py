"""Cutting card text into sentences and words."""

import re
import unicodedata
from collections.abc import Iterator

from headjudge.core.grammar.matcher import Words

_PLAIN = str.maketrans(dict.fromkeys("“”„", '"') | dict.fromkeys("’‘", "'") | {"•": "●", "×": "x"})
_RESPELT = (
    (r"\((?:s|es)\)", ""),
    (r"(?<=[a-z])-Types?\b", ""),
    (r"\b[Gg]raveyards?\b", "GY"),
    (r"\bLife Points?\b", "LP"),
    (r"(?<!into the )(?<!into your )\bMain Deck\b", "Deck"),
    (r"\bSpell (?:&|and) Trap (?:Card )?Zone", "Spell & Trap Zone"),
    (r"\b[Ss]ide of the field\b", "field"),
    (r"(?<=\d),(?=\d{3})", ""),
    (r"\b[Rr]emov(e|es|ed|ing) from play\b", r"banish\1"),
    (r"\b[Rr]emov(e|es|ed|ing) ((?:(?! and | to )[^,.;:])*?) from play\b", r"banish\1 \2"),
    (r"\bbanishe\b", "banish"),
    (r"\bas a result of battle\b", "by battle"),
    (r"\b(?:his/her|his or her)\b", "their"),
    (r"\bif you do that,", "if you do,"),
    (r"(?<=[,;] )your monster (?=gains|loses|cannot|is )", "that monster of yours "),
)
_WORD = re.compile(r"\0\d+\0|[Nn]on-|\d+\+?|'s\b|[^\W\d]+(?:-[^\W\d]+)*|\S")
_NOUNS = (
    "monster card spell trap token effect material counter zone target tuner level gy phase type "
    "attribute name gain lose control activate summon attack battle destroy inflict declare take "
    "draw become leave discard mention list send banish equal tribute rank point add include "
    "synchro dragon warrior fiend machine zombie spellcaster insect plant reptile dinosaur hand "
    "field deck pay reveal shuffle return player condition way position increase decrease "
    "give remain switch change place make"
)
_STEMS = {f"{noun}s": noun for noun in _NOUNS.split()} | {
    **{"are": "is", "has": "have", "were": "was", "an": "a", "does": "do", "banishes": "banish"},
    **{"their": "its", "they": "it", "them": "it", "those": "that", "these": "this"},
    **{"fairies": "fairy", "copies": "copy"},
}
# The grammar sees "it" and "that" for the plurals too, but a few rules must tell them apart.
_KEPT = {"their", "these"}


def split(text: str) -> Words:
    """Return the words, in the singular. A quoted name is one word, with its quotes."""
    hidden, names = hide_names(text)
    for pattern, plain in _RESPELT:
        hidden = re.sub(pattern, plain, hidden)
    hidden = re.sub(r"(?<=s)'(?= )", "'s", hidden)
    return tuple(
        names[int(word[1:-1])] if word[0] == "\0" else _stem(word) for word in _WORD.findall(hidden)
    )


def _stem(word: str) -> str:
    lower = word.lower()
    return word if lower in _KEPT else _STEMS.get(lower, word)


def hide_names(text: str) -> tuple[str, list[str]]:
    """Put a number between two nulls for each quoted name, which may hold quotes of its own."""
    kept, names, depth, start, opens = [], list[str](), 0, 0, False
    for at, letter in enumerate(text):
        if letter == '"':
            before, after = text[at - 1 : at], text[at + 1 : at + 2]
            opens = not depth or (
                before in ' "' and after not in " ,.;:)" and (before == " " or opens)
            )
            depth += 1 if opens else -1
            if opens and depth == 1:
                start = at
            elif not depth:
                kept.append(f"\0{len(names)}\0")
                names.append(text[start : at + 1])
        elif not depth:
            kept.append(letter)
    return "".join(kept) + (text[start:].replace('"', "") if depth else ""), names


def sentences(text: str) -> Iterator[tuple[bool, str]]:
    """Yield each sentence, and whether it is on a bullet's line. The first keeps its bullet."""
    plain = unicodedata.normalize("NFC", text).translate(_PLAIN).replace("\0", "")
    hidden, names = hide_names(plain)
    hidden = re.sub(r"(?m)^\s*[*-] ", "● ", hidden)
    for line in re.split(r"\s*[\r\n]\s*(?![a-z])|\s*(?=●)", hidden):
        for sentence in _within(" ".join(line.split())):
            yield line.startswith("●"), re.sub(r"\0(\d+)\0", lambda at: names[int(at[1])], sentence)


def _within(line: str) -> Iterator[str]:
    start, depth = 0, 0
    for found in re.finditer(r"[()]|(?<!\bmax)(?<!\bmin)\.(?= |$)", line):
        depth += {"(": 1, ")": -1}.get(found[0], 0)
        closes = found[0] == "." or (
            line[start:].lstrip()[:1] == "(" and line[found.start() - 1] == "."
        )
        if depth <= 0 and closes:
            yield line[start : found.end()].strip().removesuffix(".")
            start, depth = found.end(), 0
    if line[start:].strip(" ."):
        yield line[start:].strip()


def excerpt(words: Words, at: int = 0) -> str:
    """Return a few words from a place, to show where the reading stopped."""
    first = max(0, min(at - 1, len(words) - 3))
    text = " ".join(words[first : first + 5])
    return re.sub(r" ([,;:.)]|'s)|(?<=[(/]) | (?=/)|(?<=non-) ", lambda found: found[1] or "", text)
