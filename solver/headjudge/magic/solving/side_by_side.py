"""Solves several small boards in one program, each as a run of its own. Only a saving.

Most of a small solve is clingo's fixed cost for each rule, which the runs then share.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple, TypeVar

from headjudge.core.asp import Fact, Term, term
from headjudge.core.errors import Refusal
from headjudge.magic.facts import predicates as p
from headjudge.magic.layers import compared
from headjudge.magic.layers.readings import Reading
from headjudge.magic.layers.result import ObjectState, Result
from headjudge.magic.layers.run import MAIN, Run
from headjudge.magic.layers.states import States
from headjudge.magic.scenario.board import Board, Item
from headjudge.magic.scenario.file_format import FixedEffect
from headjudge.magic.solving.solve import Seen

State = TypeVar("State", bound=ObjectState)
AnyFixed = TypeVar("AnyFixed", bound=FixedEffect)

AT_ONCE = 10  # beyond this, each board costs more again
# An allow-list: the keys of an entry that name no other, and those that `_renamed` knows.
_KEYS = {
    *("card", "resolve", "effect", "put_counters", "id", "controller", "owner", "zone", "token"),
    *("tapped", "attacking", "blocking", "face_down", "cloaked", "commander", "prototyped", "face"),
    *("damage", "counters", "choices", "facts", "option", "targets", "attached_to", "copy_of"),
    "fixed",
}


class Absent(NamedTuple):
    run: Term
    entry: str


def can_stand_beside_others(item: Item) -> bool:
    entry = item.entry
    names_by_choice = entry.choices and entry.choices.object
    keys = entry.model_dump(exclude_defaults=True, exclude={"fixed"}).keys()
    return keys <= _KEYS and not (names_by_choice or item.replacements)


def solve_side_by_side(boards: Sequence[Board], reading: Reading) -> list[Seen] | None:
    """Return only the objects of each, or nothing if some board cannot be answered.

    The boards have the same players, and their entries have fixed their values.
    """
    each_items = [[_renamed(item, f"{n}:") for item in b.items] for n, b in enumerate(boards)]
    together = replace(boards[0], items=[item for items in each_items for item in items])

    def runs() -> Iterator[Fact]:
        for number, own in enumerate(each_items):
            name = term("beside", number) if number else MAIN
            yield from (p.Run(name), p.AsListed(name), p.Reading(name, reading.name))
            others = (items for items in each_items if items is not own)
            yield from (Absent(name, item.id) for items in others for item in items)

    try:
        run = Run(together, together.items, reading, [compared.ENCODING], lambda _: runs())
        if run.answer.atoms(p.Unanswerable):
            return None
    except Refusal:
        return None
    objects = compared.with_statuses(run, States(run).objects())
    early = cache(lambda when: compared.early_objects(run, when))

    def seen(prefix: str) -> Seen:
        nothing: dict[str, Any] = {"steps": [], "never_applied": [], "state_based_actions": []}
        result = Result.model_construct(objects=_own(objects, prefix), **nothing)
        return Seen(result, lambda when: _own(early(when), prefix))

    return [seen(f"{number}:") for number in range(len(boards))]


def _own(objects: Mapping[str, State], prefix: str) -> dict[str, State]:
    return {
        id.removeprefix(prefix): state.model_copy(
            update={"attached_to": state.attached_to and state.attached_to.removeprefix(prefix)}
        )
        for id, state in objects.items()
        if id.startswith(prefix)
    }


def _renamed(item: Item, prefix: str) -> Item:
    def new(name: str | None) -> str | None:
        return name if name is None or name in item.players else prefix + name

    entry = item.entry
    keys: dict[str, Any] = {at: new(getattr(entry, at)) for at in ("attached_to", "copy_of")}
    keys["targets"] = list(map(new, entry.targets))
    if fixed := entry.fixed:
        then = [_renamed_values(each, prefix) for each in fixed.then]
        rest = {"then": then, "grantor": new(fixed.grantor)}
        keys["fixed"] = _renamed_values(fixed, prefix).model_copy(update=rest)
    return replace(item.having(**keys), id=prefix + item.id, source=new(item.source))


def _renamed_values(fixed: AnyFixed, prefix: str) -> AnyFixed:
    keys: dict[str, Any] = {}
    for at in FixedEffect.model_fields:
        value = getattr(fixed, at)
        if isinstance(value, dict):  # object by object
            keys[at] = {prefix + id: each for id, each in value.items()}
        elif value and at in ("objects", "ended_for"):
            keys[at] = [prefix + id for id in value]
    return fixed.model_copy(update=keys)
