"""The library's sentences advise someone who edits a file. Here they name the page's controls."""

import re
from collections.abc import Callable

# The page's names for the kinds of entry and of play. Any other key is a field of a form.
_KINDS = {
    "attach": "An object is attached",
    "effect": "An effect, in Oracle wording",
    "end_turn": "The turn ends",
    "leaves": "An object changes zone",
    "put_counters": "Counters are put on",
    "resolve": "An ability resolves",
    "resolve_triggers": "The held triggers resolve",
    "transform": "An object transforms",
}
_FIELDS = (
    "at_most attached_to before choices cloaked copy_of counters created_by damage decisions enters"
    " entering exiled_with face face_down facts keep life objects option order players plays pool"
    " tapped targets to token zone pay paying assign source attack block activate"
    " equipped_to materials column deck cards given legal layer"
)
_KEY = "|".join([*_KINDS, *_FIELDS.split()])
_IN_BRACES = r"(?:[^{}]|\{[^{}]*\})*"


def _label(key: str) -> str:
    return f"“{_KINDS.get(key) or key.replace('_', ' ').capitalize()}”"


_PHRASES: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    (r"For a spell's effect, write .*?\]\}( in a scenario)?\.", "To follow one, cast it."),
    (r'Add \{card: "(.+?)", zone: graveyard\} after it', r"Add \1 after it, in the graveyard"),
    (r'Add "plays" to ask', "Make a play to ask"),
    (r"add plays: \[\]", "make a play"),
    (r'State one under "expect".*', "Click a characteristic to claim it."),
    (r'Write "counters: \{.*?\}"', "Give the number under “Counters”"),
    (r'Write "(\w+): true"', lambda found: f"Tick {_label(found[1])}"),
    (r'state "tapped: false" or a fact', "say so under “Edit as YAML”"),
    (r", the id of its monster", ""),
    (r'that has "to: (\w+)"', r"to \1"),
    (r'List the card first, and "resolve" its id', "Add the card, and then “An ability resolves”"),
    (r'an? "resolve" of', "a resolved ability of"),
    (r", with (zone: library|accept: false)", ""),
    (r", with a list of decisions that ends in accept: false", ", under “Edit as YAML”"),
    (r"with put_counters", "with “Counters are put on”"),
    (r"another result: see below", "another result: see Story"),
    (r": see limits\.md", ""),
    (r'(are) in "pay"', r"\1 paid"),
    (r'(are) in "target"', r"\1 targeted"),
    (r' in "pay"', ""),
    (r'needs more in "target"', "lacks a target"),
    (r'needs a "target"', "needs a target"),
    (r': give (the choice in "picks"|(it|one) as "(option|effect): N")', ""),
    (r'(is )?in "picks"', lambda found: "was chosen" if found[1] else "to be chosen"),
    (r'no card in "state" has the id', "no card of the starting position is called"),
    (r"\b(has|have) (that|the) id\b", r"\1 \2 name"),
    (rf"\{{({'|'.join(_KINDS)}): {_IN_BRACES}\}}", lambda found: _label(found[1])),
    (rf'"({_KEY})(: true)?"', lambda found: _label(found[1])),
    (r'"([a-z]+(?:_[a-z]+)+)"', lambda found: f'"{found[1].replace("_", " ")}"'),
)
_NOTATION = re.compile(r"\{[a-z_]+: |(?<![\w-])--[a-z]")
_SENTENCE_END = re.compile(r'(?<=[.?])(?= [A-Z"])|(?<=。)')


def reworded(text: str) -> str:
    for pattern, words in _PHRASES:
        text = re.sub(pattern, words, text)
    return text


def for_the_page(text: str) -> str:
    """A sentence that still holds a file's notation, or an option, is only advice: it goes."""
    sentences = _SENTENCE_END.split(reworded(text))
    return "".join(each for each in sentences if not _NOTATION.search(each)).strip()
