"""Which slots a script reads and writes. The meanings fill more than are needed: those go here."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from operator import is_
from typing import Any, TypeVar, cast

from headjudge.core.model import Model
from headjudge.magic.cards.card import Face
from headjudge.magic.cards.effects import Ability, Amount, Selector, Values
from headjudge.magic.cards.scripts import Clause, Instruction, Mode, Pattern
from headjudge.magic.oracle import effect_terms as t
from headjudge.magic.oracle.words import Unread

Value = TypeVar("Value")

STRUCTURE = Clause | Mode | Instruction | Pattern  # all of a script but its expressions

# Below this are the numbers of an option's targets, and the slots in which a spell finds what was
# spent on its additional costs.
FIRST_SLOT = 20
SPENT = {"sacrifice": 11, "discard": 12, "exile": 13, "reveal": 14, "tap": 15}


def rebuilt(value: Value, change: Callable[[Any], Any], kinds: Any = Model) -> Value:
    """Return a value with each model of some kinds changed, from the inside out.

    Abilities and tokens have scripts of their own, and are left as they are.
    """
    if isinstance(value, tuple):
        parts = tuple(rebuilt(each, change, kinds) for each in value)
        return cast(Value, value if all(map(is_, parts, value)) else parts)
    if not isinstance(value, kinds) or isinstance(value, Ability | Face):
        return value
    inner = {
        key: new
        for key, old in vars(value).items()
        if old
        and not isinstance(old, str | int)
        and (new := rebuilt(old, change, kinds)) is not old
    }
    return cast(Value, change(value.model_copy(update=inner) if inner else value))


def swapped(value: Any, old: Model, new: Model) -> Any:
    return rebuilt(value, lambda each: new if each == old else each)


def reads(value: Any) -> Counter[int]:
    return Counter(slot for part in t.parts_of(value) for slot in _read_by(part))


def _read_by(part: Any) -> Iterator[int]:
    if isinstance(part, Selector | Values) and part.op == "target" and part.index:
        yield part.index
    elif isinstance(part, Instruction):
        yield from (int(word[7:]) for word in part.words if word.startswith("shares "))
    elif isinstance(part, Amount) and part.op == "chosen" and str(part.name).isdecimal():
        yield int(str(part.name))


def without_unread_slots(clause: Clause) -> Clause:
    while True:
        shorter = rebuilt(clause, partial(_pruned, used=reads(clause)), STRUCTURE)
        if shorter == clause:
            return clause
        clause = shorter


def _pruned(part: Any, used: Counter[int]) -> Any:
    if isinstance(part, Pattern):
        return t.changed(part, binds=tuple(each for each in part.binds if each.slot in used))
    if isinstance(part, Instruction) and part.op not in ("pick", "top", "bind", "note"):
        part = t.changed(part, slot=part.slot if _is_needed(part, used) else None)
    lists = (key for key in ("then", "otherwise", "instructions", "cost") if getattr(part, key, ()))
    return t.changed(part, **{key: _needed(getattr(part, key), used) for key in lists})


def _is_needed(step: Instruction, used: Counter[int]) -> bool:
    return step.slot in used or step.slot in SPENT.values()


def _needed(steps: tuple[Instruction, ...], used: Counter[int]) -> tuple[Instruction, ...]:
    """A number that only the next instruction reads need not be noted."""
    kept: list[Instruction] = []
    for step in steps:
        last = kept[-1] if kept else step
        if last.op == "note" and last.slot and last.amount and last is not step:
            is_plain = not step.then and not step.clause
            if is_plain and reads(step)[last.slot] == used[last.slot]:
                step = swapped(step, Amount(op="chosen", name=str(last.slot)), last.amount)
                kept.pop()
        if step.op not in ("bind", "note", "top") or _is_needed(step, used):
            kept.append(step)
    return tuple(kept)


def check_filled(clause: Clause, filled: frozenset[int] = frozenset(SPENT.values())) -> None:
    """Raise `Unread` if a slot is read where nothing can have filled it: a pronoun was mistaken."""
    for pattern in clause.patterns:
        _require(pattern.tests, filled)
    filled |= {bind.slot for pattern in clause.patterns for bind in pattern.binds}
    _require(
        (*(each.condition for each in clause.patterns), clause.condition, clause.amount), filled
    )
    _require((clause.objects, clause.players), filled)
    filled = _filled_by(clause.cost, filled)
    for mode in clause.modes:
        own = filled
        for target in mode.targets:
            _require(target, own)
            own |= {target.slot}
        _filled_by(mode.instructions, own)


def _filled_by(steps: tuple[Instruction, ...], filled: frozenset[int]) -> frozenset[int]:
    for step in steps:
        inner = filled | {slot for slot in (step.each, step.slot) if slot}
        _require(t.changed(step, then=(), otherwise=(), clause=None), filled | {step.each or 0})
        if step.clause:
            check_filled(step.clause, inner)
        filled |= (_filled_by(step.then, inner) | _filled_by(step.otherwise, inner)) - {step.each}
    return filled


def _require(value: Any, filled: frozenset[int]) -> None:
    if not filled.issuperset(reads(value)):
        raise Unread
