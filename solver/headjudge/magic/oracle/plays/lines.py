"""From one line of a text box to its clauses: an activated, a triggered or a static ability."""

from collections.abc import Callable, Iterator
from itertools import groupby, pairwise
from typing import Any

from headjudge.magic.cards.effects import Amount, Condition, Selector
from headjudge.magic.cards.scripts import Clause, Instruction, Pattern, Test
from headjudge.magic.oracle import effect_terms as t
from headjudge.magic.oracle.abilities import chapters_of
from headjudge.magic.oracle.labels import without_label
from headjudge.magic.oracle.plays import meaning as _meaning  # noqa: F401
from headjudge.magic.oracle.plays.building import mark, on_condition
from headjudge.magic.oracle.plays.context import Limit, Steps, Telling
from headjudge.magic.oracle.plays.finishing import finished
from headjudge.magic.oracle.plays.grammar import parsed, read, read_as, text_of
from headjudge.magic.oracle.plays.meaning.paying import Cost, activation_limit
from headjudge.magic.oracle.plays.modes import with_modes
from headjudge.magic.oracle.plays.patterns import zones_for
from headjudge.magic.oracle.plays.places import ZONES
from headjudge.magic.oracle.plays.slots import (
    SPENT,
    rebuilt,
)
from headjudge.magic.oracle.plays.unread import cued, unread_static, unread_trigger, zones_of_unread
from headjudge.magic.oracle.sentence import sentence_of
from headjudge.magic.oracle.words import Unread, Words, sentences, split_words

Fresh = Callable[[bool], Telling]  # gives a new context: for a static ability, or not

_LORE = Pattern(
    kind="put_counters",
    tests=(Test(role="object", objects=t.SELF),),
    marks=(mark("counter", "lore"),),
)
_LONGEST_ITEM = 4  # words
_FIRST_SLOT_OF_COSTS = 500  # they are paid in the frame of the spell, beside its own slots


def clauses_of_line(text: str, modes: tuple[str, ...], fresh: Fresh) -> list[Clause]:
    words = split_words(text)
    if chapters := chapters_of(words):
        clause = Clause(kind="trigger", patterns=(_LORE,), chapters=chapters)
        return _triggered(fresh(False), clause, without_label(words[words.index("—") + 1 :]), modes)
    words = without_label(words)
    first = next(sentences(words), ())
    if ":" in first:
        return _activated(fresh(False), words, modes, text)
    if first[:1] and first[0].lower() in ("when", "whenever", "at"):
        return _with_trigger(fresh(False), words, modes)
    try:
        if modes:
            raise Unread
        return static_clauses(fresh, words)
    except Unread as unread:
        label = ("to", "solve") * text.startswith("To solve —")  # which acts in the end step
        whole = (*label, *words, *(word for mode in modes for word in split_words(mode)))
        return [unread_static(whole, excerpt_of(unread, words), fresh(True).is_spell)]


def excerpt_of(unread: Unread, words: Words) -> str:
    return unread.excerpt() or Unread(words).excerpt()


def _adds_mana(clause: Clause) -> bool:
    """605.1."""
    adds = any(getattr(part, "op", None) == "add_mana" for part in _done_at_once(clause))
    return adds and not any(mode.targets for mode in clause.modes)


def _done_at_once(clause: Clause) -> Iterator[Instruction]:
    steps = [step for mode in clause.modes for step in mode.instructions]
    for step in steps:  # which grows as it goes
        steps += (*step.then, *step.otherwise)
        yield step


# Activated abilities (602).


def _activated(context: Telling, words: Words, modes: tuple[str, ...], text: str) -> list[Clause]:
    colon = words.index(":")
    try:
        context.paying = True
        cost: Cost = read_as(
            context, "cost", tuple(w for w in words[:colon] if w not in ("[", "]"))
        )
        context.paying = False
        if context.spoken.focus and any(
            each.selector == t.SELF for each in context.spoken.mentions
        ):
            context.spoken.focus = next(
                each for each in context.spoken.mentions if each.selector == t.SELF
            )
        clause = with_modes(context, cost.of(Clause(kind="activated")), words[colon + 1 :], modes)
        limit = activation_limit(*(each for each in context.limits if isinstance(each, Limit)))
        more = ["mana"] * (_adds_mana(clause) and "loyalty" not in clause.words)
        more += [context.label] if context.label else []
        more += ["once"] * text.startswith(("Exhaust —", "Power-up —"))  # 702.177a
        if text.startswith(("Boast —", "Forecast —", "Power-up —")):
            raise Unread
        return finished(
            context,
            t.changed(
                clause,
                words=(*clause.words, *limit.words, *more),
                condition=limit.condition,
                amount=next((each for each in context.limits if isinstance(each, Amount)), None),
                zones=context.zones or clause.zones,
            ),
        )
    except Unread as unread:
        return [Clause(kind="activated", zones=ZONES, unread=excerpt_of(unread, words))]


# Triggered abilities (603).


def _with_trigger(context: Telling, words: Words, modes: tuple[str, ...]) -> list[Clause]:
    first = next(sentences(words))
    text, breaks = text_of(words), sentence_of(first).breaks
    heads = text.matches("trigger_head", 0)
    whole = [end for end in heads if text.whole("paragraph", end)]
    sure = (end for end in heads if end - 1 in breaks and _list_end(first, end - 1) < end)
    whole.sort(key=lambda end: end - 1 not in breaks)  # a comma of a list is the last resort
    end = next(iter(whole), max(sure, default=None))
    try:
        if end is None:
            raise Unread(words)
        clause = read(context, heads[end][0])
    except Unread as unread:
        head = words[: _list_end(first, breaks[0])]
        return [
            unread_trigger(
                cued(head), zones_of_unread(words, context.is_spell), excerpt_of(unread, words)
            )
        ]
    return _triggered(context, clause, text.as_printed[end:-1], modes)


def _list_end(words: Words, comma: int) -> int:
    """Return where a list ends that may go on after a comma, as "4, 5, or 6" does, if any."""
    commas = [at for at, word in enumerate(words) if word == "," and at >= comma]
    for start, end in pairwise([*commas, len(words)]):
        if words[start + 1 : start + 2] in (("or",), ("and",), ("and/or",)):
            return end
        if end - start > _LONGEST_ITEM + 1:
            break
    return comma


def _triggered(
    context: Telling, head: Clause, words: Words, modes: tuple[str, ...]
) -> list[Clause]:
    try:
        clause = with_modes(context, head, words, modes)
        is_mana = _adds_mana(clause) and {each.kind for each in clause.patterns} == {"mana"}
        if context.limits:
            raise Unread
        clause = t.changed(clause, words=(*context.words, *["mana"] * is_mana))
        return [
            part for each in _by_zones(clause, context.zones) for part in finished(context, each)
        ]
    except Unread as unread:
        return _unread_effect(
            context,
            head,
            (*words, *(w for mode in modes for w in split_words(mode))),
            excerpt_of(unread, words),
        )


def _unread_effect(context: Telling, head: Clause, words: Words, excerpt: str) -> list[Clause]:
    """It may wait on the stack unread, if we know that it triggers and that it targets nothing."""
    said = zones_of_unread(words, False)
    is_sure = words[:1] != ("if",) and not {"target", "targets", "once", "add", "adds"} & set(
        map(str.lower, words)
    )
    clause = t.changed(head, unread=excerpt, words=() if is_sure and said != ZONES else ("static",))
    try:
        return [
            part
            for each in _by_zones(clause, context.zones or said)
            for part in finished(context, each)
        ]
    except Unread:
        return [
            unread_trigger(
                tuple(Pattern(kind=p.kind, marks=p.marks) for p in head.patterns), ZONES, excerpt
            )
        ]


def _by_zones(clause: Clause, said: tuple[Any, ...] | None) -> list[Clause]:
    """113.6k: each of its conditions works where it can."""
    if not clause.patterns:
        return [t.changed(clause, zones=said or clause.zones)]
    groups = groupby(clause.patterns, key=lambda each: zones_for(each, said))
    return [t.changed(clause, zones=zones, patterns=tuple(patterns)) for zones, patterns in groups]


# Static abilities (604).


def static_clauses(fresh: Fresh, words: Words) -> list[Clause]:
    if tree := parsed("own_cost", words):
        context = fresh(False)
        context.paying, context.last_slot = True, _FIRST_SLOT_OF_COSTS
        clause = read(context, tree)
        return finished(context, _with_spent(clause, context))
    context = fresh(True)
    clauses = list(_unwrapped(read_as(context, "paragraph", words), None))
    if context.limits or context.words:
        raise Unread
    placed = (each for clause in clauses for each in _by_zones(clause, context.zones))
    return list(
        dict.fromkeys(
            [*(part for each in placed for part in finished(context, each)), *context.tallies]
        )
    )


def _with_spent(clause: Clause, context: Telling) -> Clause:
    """Leave what was spent where the spell's instructions look for it."""
    slots = {context.results[deed]: slot for deed, slot in SPENT.items() if deed in context.results}

    def moved(part: Any) -> Any:
        key = (
            "slot"
            if isinstance(part, Instruction)
            else "index"
            if isinstance(part, Selector)
            else None
        )
        return (
            t.changed(part, **{key: slots[getattr(part, key)]})
            if key and getattr(part, key) in slots
            else part
        )

    return rebuilt(clause, moved)


def _unwrapped(
    steps: Steps | tuple[Instruction, ...], condition: Condition | None
) -> Iterator[Clause]:
    for step in steps:
        if step.op == "if" and step.condition:
            yield from _unwrapped(step.then, t.every(condition, step.condition))
            yield from _unwrapped(step.otherwise, t.every(condition, t.negated(step.condition)))
        elif (
            step.op != "lasting"
            or not step.clause
            or step.duration
            or step.amount
            or (condition and not step.clause.patterns and step.clause.kind != "rule")
        ):
            raise Unread
        else:
            yield on_condition(step.clause, condition)
