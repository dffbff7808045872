"""What each rule of the grammar of plays means. The rest are those of `oracle/meaning`."""

from headjudge.magic.oracle import meaning as _shared  # noqa: F401
from headjudge.magic.oracle.meaning.registry import register
from headjudge.magic.oracle.plays.grammar import OWN_MEANINGS
from headjudge.magic.oracle.plays.meaning import (
    changing,
    counters,
    deeds,
    entering,
    events,
    history,
    keyword_actions,
    mana,
    moving,
    nouns,
    numbers,
    paying,
    preventing,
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
    entering,
    events,
    keyword_actions,
    preventing,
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
