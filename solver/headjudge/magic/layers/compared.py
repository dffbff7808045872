"""Reads what `compared.lp` tells of the objects: their statuses, and what they were early on."""

from typing import Any, Literal, NamedTuple

from headjudge.magic.facts import predicates as p
from headjudge.magic.layers.result import ObjectState
from headjudge.magic.layers.run import MAIN, Atom, Atoms, Shown, Solved
from headjudge.magic.layers.states import States

ENCODING = "reports/compared"
When = Literal["printed", "copiable"]


class Early(NamedTuple):
    when: When
    object: Any
    aspect: str
    value: Any


class FinalStatus(NamedTuple):
    object: str
    status: str


class FinalCounters(NamedTuple):
    object: str
    kind: str
    amount: int


class FinalDamage(NamedTuple):
    object: str
    amount: int


class ObjectWithStatus(ObjectState):
    tapped: bool = False
    counters: dict[str, int] = {}
    damage: int = 0
    token: bool = False
    face_down: bool = False


def with_statuses(run: Solved, objects: dict[str, ObjectState]) -> dict[str, ObjectWithStatus]:
    fields: dict[str, dict[str, Any]] = {
        id: {**dict(s), "counters": {}} for id, s in objects.items()
    }
    for id, status in run.answer.atoms(FinalStatus):
        fields.get(id, {})[status] = True
    for id, amount in run.answer.atoms(FinalDamage):
        fields.get(id, {})["damage"] = amount
    for id, kind, amount in run.answer.atoms(FinalCounters):
        fields[id]["counters"][kind] = amount
    return {id: ObjectWithStatus.model_construct(**each) for id, each in fields.items()}


def early_objects(run: Solved, when: When) -> dict[str, ObjectState]:
    return States(Shown(_AsFinal(run.answer, when), run.items, run.wordings)).objects()


class _AsFinal(NamedTuple):
    answer: Atoms
    when: When

    def atoms(self, kind: type[Atom]) -> list[Any]:
        if kind is not p.Final:
            return self.answer.atoms(kind)
        early = self.answer.atoms(Early)
        return [p.Final(MAIN, *rest) for when, *rest in early if when == self.when]
