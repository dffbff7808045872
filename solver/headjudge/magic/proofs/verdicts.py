"""What `verify` and `outcomes` return for a Magic board."""

from typing import Any, Literal

from headjudge.core.model import Model
from headjudge.magic.layers.result import ObjectState


class Failure(Model):
    claim: str
    want: Any
    got: Any


class Parting(Model):
    """The first step at which a counterexample parts from the listed board."""

    layer: str
    listed: str | None  # the effect that the listed board applies there, if any
    instead: str | None


class Verdict(Model):
    verdict: Literal["holds", "refuted", "unknown"]
    scope: str  # the boards that the verdict speaks of, in words
    title: str | None = None
    failures: list[Failure] = []
    counterexample: dict[str, Any] | None = None  # a scenario, which `solve` replays
    added: list[str] = []  # the ids that it takes from the pool
    parts_at: Parting | None = None
    cross_checked: int | None = None  # how many boards were also solved one by one


class Outcome(Model):
    example: dict[str, Any]  # a scenario, which `solve` replays
    objects: dict[str, ObjectState]
    when: list[tuple[str, str]]  # "older than" pairs that are enough for it


class Outcomes(Model):
    scope: str
    complete: bool  # false if the search was stopped: there may be more
    outcomes: list[Outcome]
