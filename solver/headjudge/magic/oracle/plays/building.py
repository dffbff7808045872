"""Short ways to build scripts."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, TypeVar

from headjudge.core.text import word_set
from headjudge.magic.cards.effects import Amount, Condition
from headjudge.magic.cards.scripts import Clause, Instruction, Mark, Mode
from headjudge.magic.oracle import effect_terms as t
from headjudge.magic.oracle.plays.context import (
    Lasting,
    Steps,
    Telling,
)
from headjudge.magic.oracle.words import Unread

Worded = TypeVar("Worded", Instruction, Clause)

# The instructions that propose events, as against those that prepare or direct them.
EVENTS = word_set(
    """move destroy sacrifice discard mill counter draw damage fight gain_life lose_life
    put_counters remove_counters create tap untap attach transform phase_out action cast copy_spell
    add_mana"""
)


class Rider(NamedTuple):
    """A sentence that changes what came before it: the earlier sentences, and the last one."""

    change: Callable[[Steps, Steps], Steps]


def mark(key: str, *words: str, absent: bool = False) -> Mark:
    return Mark(key=key, words=words, absent=absent)


def worded(step: Worded, *words: str) -> Worded:
    return t.changed(step, words=tuple(dict.fromkeys((*step.words, *words))))


def block(steps: Iterable[Instruction]) -> tuple[Mode, ...]:
    return (Mode(instructions=tuple(steps)),)


def only_if(condition: Condition, steps: Steps, otherwise: Steps | None = None) -> Instruction:
    return Instruction(
        op="if", condition=condition, then=tuple(steps), otherwise=tuple(otherwise or ())
    )


def lasting(context: Telling, *clauses: Clause, **fields: Any) -> Steps:
    if context.lasting and "duration" not in fields:
        fields |= {"duration": context.lasting.duration, "condition": context.lasting.condition}
    return [*context.drained(), *(Instruction(op="lasting", clause=c, **fields) for c in clauses)]


def timed(context: Telling, time: Lasting | None, *clauses: Clause, **fields: Any) -> Steps:
    """The same, with a duration of their own if they have one."""
    return lasting(context, *clauses, **fields, **(time._asdict() if time else {}))


def on_condition(clause: Clause, condition: Condition | None) -> Clause:
    """Return a clause that is in force only while a condition holds."""
    if not clause.patterns:
        return t.changed(clause, condition=t.every(clause.condition, condition))
    patterns = (t.changed(p, condition=t.every(p.condition, condition)) for p in clause.patterns)
    return t.changed(clause, patterns=tuple(patterns))


def all_at_once(context: Telling, groups: Iterable[Steps]) -> Steps:
    """Return the instructions of one verb, whose events are simultaneous (608.2f)."""
    steps = [step for group in groups for step in group]
    events = [step for step in steps if step.op in EVENTS]
    if len(events) < 2 or any(step.op not in (*EVENTS, "pick", "bind") for step in steps):
        return steps
    return [
        *(s for s in steps if s.op not in EVENTS),
        Instruction(op="together", then=tuple(events)),
    ]


def shares(context: Telling, total: Amount | None) -> str:
    """601.2d: the last target is one among which so much is divided. Return the word for that."""
    if total is None:
        raise Unread
    last = context.aimed.pop()
    most = last.most or (total if last.least else None)
    context.aimed.append(t.changed(last, divides=total, most=most))
    return f"shares {last.slot}"


def with_last(steps: Steps, ops: Iterable[str], change: Callable[[Instruction], Any]) -> Steps:
    """Return some instructions with a change to the last of some kinds, however deep it lies."""
    changed = _with_last(tuple(steps), frozenset(ops), change)
    if changed is None:
        raise Unread
    return list(changed)


def _with_last(
    steps: tuple[Instruction, ...], ops: frozenset[str], change: Callable[[Instruction], Any]
) -> tuple[Instruction, ...] | None:
    for at in reversed(range(len(steps))):
        step = steps[at]
        if step.op in ops:
            return (*steps[:at], change(step), *steps[at + 1 :])
        then, otherwise = (_with_last(each, ops, change) for each in (step.then, step.otherwise))
        if then or otherwise:
            step = t.changed(step, then=then or step.then, otherwise=otherwise or step.otherwise)
            return (*steps[:at], step, *steps[at + 1 :])
    return None
