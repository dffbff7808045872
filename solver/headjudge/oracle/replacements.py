"""The replacement effects that bear on an answer: of entering (614.12), and of dying."""

from typing import Any

from headjudge.cards.effects import Entering, Selector
from headjudge.oracle import terms as t
from headjudge.oracle.meaning.discourse import Source
from headjudge.oracle.reading import Reader
from headjudge.oracle.sentence import Sentence, sentence_of
from headjudge.oracle.words import Unread, Words, sentences

_RULES: dict[Entering, str] = {
    "as_it_enters": "as_it_enters",
    "instead": "enters_instead",
    "tapped": "enters_tapped",
    "with_counters": "enters_with_counters",
}
_DEPENDING = frozenset({"if", "unless", "may", "escapes"})


def entering(words: Words) -> dict[str, Any]:
    """Return the fields of a static ability that say how it changes its own object's entering."""
    parts = [sentence_of(part) for part in sentences(words)]
    lower = {word for part in parts for word in part.lower}
    if lower.isdisjoint(("enter", "enters", "escapes")):
        return {}
    ways = tuple(way for way, rule in _RULES.items() if any(_says(part, rule) for part in parts))
    if ways and lower.isdisjoint(("this", "~")):  # "it" is some other object
        return {}
    return {"enters": ways, "enters_depends": bool(ways and _DEPENDING & lower)}


def _says(sentence: Sentence, rule: str) -> bool:
    return any(sentence.matches(rule, at) for at in range(len(sentence.words)))


def diverted(words: Words, source: Source) -> Selector | None:
    """Return the permanents whose dying a static ability may replace. If in doubt, all of them."""
    for part in map(sentence_of, sentences(words)):
        if "would" not in part.lower or "if" not in part.lower:
            continue
        start, end = part.lower.index("if") + 1, part.lower.index("would")
        subject = part.words[start:end]
        if not part.matches("dying", end) or "instant" in subject or "spell" in subject:
            continue
        tree = sentence_of(subject).whole("objects")
        if tree is None or "card" in subject:
            whose = part.lower[end + 4 : end + 6]  # after "would be put into"
            owners = t.OPPONENTS if "opponent" in whose else t.YOU if "your" in whose else None
            owned: Selector = t.every(t.ON_BATTLEFIELD, owners and t.has_any("owner", owners))
            return owned
        reader = Reader(source, static=True)
        try:
            return reader.select(reader.read(tree))
        except Unread:
            return t.ON_BATTLEFIELD
    return None
