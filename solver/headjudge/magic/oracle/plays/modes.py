"""The instructions of an ability, and its modes if it has several (CR 700.2)."""

import re
from copy import copy

from headjudge.magic.cards.scripts import Clause, Mode
from headjudge.magic.oracle import effect_terms as t
from headjudge.magic.oracle.labels import without_label
from headjudge.magic.oracle.plays.context import Telling
from headjudge.magic.oracle.plays.grammar import read_as
from headjudge.magic.oracle.words import Unread, Words, spell, split_words

_HOW_MANY = {
    "one": (1, 1),
    "two": (2, 2),
    "three": (3, 3),
    "up to one": (0, 1),
    "up to two": (0, 2),
    "one or both": (1, 2),
    "one or more": (1, 9),
    "any number": (0, 9),
}


_MODAL = re.compile(
    rf"choose ({'|'.join(_HOW_MANY)})(?: —|\.(?: If (.+?)(?: as you cast this spell)?,"
    r" (?:you may choose both|choose any number|you may choose any number) instead\.)?)?",
    re.IGNORECASE,
)


def with_modes(context: Telling, clause: Clause, words: Words, modes: tuple[str, ...]) -> Clause:
    if not modes:
        steps = read_as(context, "paragraph", words)
        return t.changed(
            clause, modes=(Mode(targets=tuple(context.aimed), instructions=tuple(steps)),)
        )
    header = {"Spree": "choose one or more", "Tiered": "choose one"}.get(spell(words), spell(words))
    match = _MODAL.fullmatch(header)
    if not match or len(modes) < 2:
        raise Unread(words)
    least, most = _HOW_MANY[match[1].lower()]
    all_if = read_as(context, "condition", match[2]) if match[2] else None
    read_modes = tuple(_mode(context, mode, header != spell(words)) for mode in modes)
    return t.changed(
        clause, modes=read_modes, least=least, most=min(most, len(modes)), all_modes_if=all_if
    )


def _mode(context: Telling, text: str, has_cost: bool) -> Mode:
    own = copy(context)
    own.spoken, own.aimed, own.results = copy(context.spoken), [], dict(context.results)
    own.spoken.mentions, own.numbers = list(own.spoken.mentions), dict(context.numbers)
    words = split_words(text)
    mana = next((word for word in words[:6] if word[0] == "{" and has_cost), "")
    steps = read_as(
        own, "paragraph", words[words.index(mana) + 2 :] if mana else without_label(words)
    )
    context.last_slot, context.zones = own.last_slot, own.zones
    return Mode(targets=tuple(own.aimed), instructions=tuple(steps), mana=mana)
