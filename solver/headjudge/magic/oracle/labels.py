"""What stands before a dash: an ability word, a flavour word, or a keyword that we do not know."""

import re

from headjudge.magic.oracle import screen
from headjudge.magic.oracle.lexicon import KEYWORD_KINDS, TABLES
from headjudge.magic.oracle.sentence import sentence_of
from headjudge.magic.oracle.words import Words, sentences, spell, split_words

_OF_ATTRACTIONS = ("Visit", "Prize")  # 702.159
_SMALL_WORD = re.compile("an?|and|at|by|for|from|in|into|of|on|or|the|to|with")


def without_label(words: Words) -> Words:
    """Drop an ability word, a flavour word or a mode's cost, which mean nothing (207.2c, d)."""
    whole = words
    while "—" in words[:10]:
        label = words[: words.index("—")]
        if words[len(label) + 1 :] == () or {":", "choose"} & {word.lower() for word in label}:
            break
        if sentence_of(label).matches("trigger_word", 0) and "," in label:
            break
        if not is_label(label) or (words != whole and spell(label).lower() in KEYWORD_KINDS):
            break
        words = words[len(label) + 1 :]
    return words


def is_label(words: Words) -> bool:
    """A label is a title, or a name with one word in lower case: never a sentence."""
    lower = [at for at, w in enumerate(words) if w[0].islower() and not _SMALL_WORD.fullmatch(w)]
    changes = sentence_of(words).changes
    return len(lower) <= 1 and not any(at in lower or words[at][0] in "+-" for at in changes)


def is_unknown_keyword(line: str, *, of_spell: bool) -> bool:
    """Tell whether a line that is no known keyword is like "Crew 2" or "Ward—Pay 2 life"."""
    words = split_words(line)
    if "—" not in words:
        short = 0 < len(words) <= 3 and not of_spell and "." not in words
        return short and words[0].lower() in TABLES["ACTION"] and "'" not in words[0]
    if line.startswith(_OF_ATTRACTIONS) or (of_spell and " — " in line):
        return False
    rest = without_label(words)
    cost = next(sentences(rest), ())
    is_cost = rest != words and screen.accounts_for("activation_cost", cost)
    return is_cost and screen.kind_of(cost) == "instruction"
