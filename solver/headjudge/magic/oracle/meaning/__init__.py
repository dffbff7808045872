"""What each rule of the grammar means: a plain function of the rule's name.

It gets the meanings of the rule's parts, after a `context` if it asks for one. A rule that always
means one immutable value is a key of its module's `CONSTANTS`.
"""

from headjudge.magic.oracle.meaning import (
    amounts,
    clauses,
    conditions,
    descriptions,
    instructions,
    keywords,
    nouns,
    past_events,
    references,
    verb_phrases,
)
from headjudge.magic.oracle.meaning.registry import register

for _module in (
    references,
    nouns,
    descriptions,
    amounts,
    conditions,
    past_events,
    keywords,
    verb_phrases,
    clauses,
    instructions,
):
    register(_module)
