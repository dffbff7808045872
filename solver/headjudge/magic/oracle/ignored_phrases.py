"""Loose readings of single phrases, for `ignored_parts.py`. What cannot be read is left open."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from headjudge.magic.cards.effects import Condition, Selector, is_stated
from headjudge.magic.oracle import effect_terms as t
from headjudge.magic.oracle.lexicon import TABLES
from headjudge.magic.oracle.meaning.context import Context, Source
from headjudge.magic.oracle.meaning.registry import read
from headjudge.magic.oracle.sentence import Sentence, sentence_of
from headjudge.magic.oracle.words import Unread

_NO_KIND = frozenset(
    {"a", "an", "additional", "all", "another", "any", "have", "many", "more", "of", "that"}
    | {"the", "those", "these", "x", "its", "with", "get", "put", "same", "each", *TABLES["NUMBER"]}
)
_OPENERS = frozenset({"if", "except", "time", "have"})
_PRONOUNS = frozenset({"it", "its", "that", "they", "those", "them", "their"})
_ALTERNATIVE = re.compile(r"\b(?:and|instead|or(?! (?:equal|less|greater|more|fewer)))\b")


class Guard(NamedTuple):
    condition: Condition | None = None
    unread: bool = False  # there is one, and we cannot tell whether it holds


def counter_kinds(words: Sequence[str]) -> tuple[str, ...]:
    """Return the kinds of counter that some words name. None stands for any kind."""
    lower = [word.lower() for word in words]
    if "choice" in lower:
        return ()
    places = (at for at, word in enumerate(lower) if at and word in ("counter", "counters"))
    kinds = (" ".join(lower[at - 1 - (lower[at - 1] == "strike") : at]) for at in places)
    return tuple(dict.fromkeys(kind for kind in kinds if kind not in _NO_KIND))


def described(sentence: Sentence, at: int, source: Source) -> Selector | None:
    """Return the objects that fit as much of the description at a place as can be read."""
    return _described_to(sentence, at, source)[0]


def originals(sentence: Sentence, at: int, source: Source) -> Selector | None:
    """Return at least all that may be copied, since a proof tries no other object."""
    found, end = _described_to(sentence, at, source)
    phrase = " ".join(sentence.lower[at:]).partition(", except")[0].split()
    rest = " ".join(phrase[end - at :]).strip(" ,.")
    is_placed = not {"battlefield", "control", "controls"}.isdisjoint(sentence.lower[at:end])
    may_be_wider = _ALTERNATIVE.search(rest) or (rest and not is_placed)
    return t.has("zone") if found and may_be_wider else found


def _described_to(sentence: Sentence, at: int, source: Source) -> tuple[Selector | None, int]:
    words = tuple("in" if word == "from" else word for word in sentence.words[at:])
    found = sentence_of(words).matches("described", 0)
    for end in sorted(found, reverse=True):
        context = Context(source, static=True)
        try:
            return context.select(read(context, found[end][0])), at + end
        except Unread:
            continue
    return None, at


def clauses(sentence: Sentence, verb: str) -> Iterator[tuple[int, int]]:
    """Yield where each clause with that verb starts, and where its verb does."""
    start = 0
    for at, word in enumerate(sentence.lower[:-1]):
        if at > start and sentence.matches(verb, at):
            yield start, at
        if word in _OPENERS or (at in sentence.breaks and not _starts_list(sentence, start, at)):
            start = at + 1


def _starts_list(sentence: Sentence, start: int, comma: int) -> bool:
    """Tell whether a comma is within a clause's subject."""
    return max(sentence.matches("objects", start), default=0) > comma + 1 and not (
        sentence.matches("own_thing", comma + 1) or sentence.matches("pronoun", comma + 1)
    )


def subject_of(
    sentence: Sentence,
    start: int,
    end: int,
    source: Source,
    spoken: dict[str, Any] | None,
    anywhere: bool = False,
) -> dict[str, Any]:
    """Return the `scope` and `objects` of the words between two places.

    A pronoun is what has been `spoken` of, or in a static ability its source. With `anywhere`,
    "a card or token" is in any zone.
    """
    phrase = sentence_of(sentence.words[start:end])
    lower = phrase.lower
    if phrase.matches("pronoun", 0) or lower[:2] == ("those", "spells") or "way" in lower:
        if spoken:
            return spoken
        if lower[0] not in ("it", "he", "she"):  # some other object, which no board shows
            return {"scope": "each"}
        return {"scope": "own", "objects": t.SELF}
    if phrase.matches("own_thing", 0) and "or" not in lower:
        return {"scope": "own", "objects": t.SELF}
    if lower[0] in ("enchanted", "equipped"):
        return {"scope": "each", "objects": t.ATTACHED}
    objects = described(phrase, 0, source)
    if anywhere and "card" in lower and "or" in lower and not phrase.whole("described"):
        objects = t.has("zone")
    return {"scope": "each", "objects": objects}


def guard_of(sentence: Sentence, source: Source, *, static: bool) -> Guard:
    """Return the "if", "unless" or "as long as" of a sentence."""
    for at, word in enumerate(sentence.lower):
        if word not in ("if", "unless") and sentence.lower[at : at + 3] != ("as", "long", "as"):
            continue
        words = sentence.words[at : sentence.next_break(at)]
        if at and not (static and word == "if"):  # it may govern only one of the verbs
            return Guard(unread=True)
        tree = sentence_of(words).whole("guard")
        speaks_of_others = not _PRONOUNS.isdisjoint(words) and (not static or at > 0)
        if tree is None or speaks_of_others or {"do", "don't"} & set(words[-1:]):
            return Guard(unread=True)
        context = Context(source, static)
        try:
            condition = read(context, tree)
        except Unread:
            return Guard(unread=True)
        return Guard(unread=True) if context.targets else Guard(condition)
    return Guard()


def some_counted(sentence: Sentence, start: int, source: Source) -> Condition | None:
    """Return that there is at least one, where "for each" counts what a board shows."""
    pairs = enumerate(pairwise(sentence.lower[start:]), start)
    at = next((at for at, pair in pairs if pair == ("for", "each")), None)
    tree = None if at is None or "plus" in sentence.lower else sentence.whole("tally", at + 2)
    try:
        amount = tree and read(Context(source, static=True), tree)
    except Unread:
        return None
    if not amount or any(map(is_stated, t.parts_of(amount))):
        return None
    return t.compare(amount, ">=", t.number(1))
