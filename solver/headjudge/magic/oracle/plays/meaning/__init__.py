"""What each rule of the grammar of plays means. The rest are those of `oracle/meaning`."""

from headjudge.magic.oracle import meaning as _shared  # noqa: F401
from headjudge.magic.oracle.meaning.registry import register
from headjudge.magic.oracle.plays.grammar import OWN_MEANINGS
from headjudge.magic.oracle.plays.meaning import (
    changing,
    counters,
    deeds,
    events,
    history,
    mana,
    moving,
    nouns,
    numbers,
    paying,
    references,
    replacing,
    restricting,
    riders,
    sentences,
    subjects,
    tokens,
    triggers,
)

for _module in (
    references,
    nouns,
    numbers,
    history,
    events,
    triggers,
    deeds,
    moving,
    counters,
    tokens,
    mana,
    changing,
    restricting,
    replacing,
    paying,
    subjects,
    sentences,
    riders,
):
    register(_module, OWN_MEANINGS)
