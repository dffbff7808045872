"""The names of the facts that wording asks about the past, such as `spells_cast_this_turn`."""

import re

from headjudge.magic.oracle.lexicon import TABLES, plural
from headjudge.magic.oracle.words import Words

_FILLER = frozenset(
    re.split(
        " ", "a an the was were been has have had it its that this ~ of 's 've battlefield yet"
    )
)
_SPELLINGS = {
    "+1/+1": "plus_one",
    "-1/-1": "minus_one",
    "enter": "entered",
    "block": "blocked",
    "time": "times",
    "opponent": "opponents",
    "drew": "drawn",
    "attack": "attacked",
    "play": "played",
    "gain": "gained",
    "lose": "lost",
    "another": "other",
}
_LONGEST = 7  # words in a name


def fact_name(*phrases: Words | None, period: Words | None = None) -> str:
    """Return a name such as `spells_cast_this_turn`, alike for wordings that mean the same."""
    words = [w.lower() for phrase in phrases for w in phrase or () if w.lower() not in _FILLER]
    words = [re.sub(r"\W+", "", _SPELLINGS.get(word, word)) for word in words]
    return "_".join([*filter(None, words[:_LONGEST]), *(period or ())]) or "happened"


def in_plural(things: Words | None) -> Words:
    """Put the last noun in the plural."""
    if not things:
        return ()
    term = next(
        (TABLES[k].get(things[-1]) for k in ("NOUN", "TYPE") if things[-1] in TABLES[k]), None
    )
    term = term or TABLES["TYPE"].get(things[-1].capitalize())
    return (*things[:-1], plural(term.word)) if term else things
