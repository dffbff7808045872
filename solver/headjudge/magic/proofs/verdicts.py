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


Assignment = dict[str, str]  # a card's name for each variable


class Instances(Model):
    """Counts of cards, or of combinations of them."""

    held: int = 0
    refuted: int = 0
    outside: int = 0
    skipped: int = 0


class Skipped(Model):
    assignment: Assignment  # or, under the key `pool`, the id of an entry
    reason: str


class Cause(Model):
    """Exceptions that fail in one way."""

    failure: Failure  # of the first of them
    effects: list[str]  # their own that change what is claimed, in our words
    exceptions: list[Assignment]


class Verdict(Model):
    verdict: Literal["holds", "refuted", "unknown"]
    scope: str  # the boards that the verdict speaks of, in words
    title: str | None = None
    failures: list[Failure] = []
    counterexample: dict[str, Any] | None = None  # a scenario, which `solve` replays
    added: list[str] = []  # the ids that it takes from the pool
    parts_at: Parting | None = None
    cross_checked: int | None = None  # how many boards were also solved one by one
    instances: Instances | None = None  # of a ruling with variables
    exceptions: list[Assignment] = []  # the simplest first
    causes: list[Cause] = []
    skipped: list[Skipped] = []
    untried: int = 0  # the instances that a stopped search did not come to


class Outcome(Model):
    example: dict[str, Any]  # a scenario, which `solve` replays
    objects: dict[str, ObjectState]
    when: list[tuple[str, str]]  # "older than" pairs that are enough for it


class Outcomes(Model):
    scope: str
    complete: bool  # false if the search was stopped: there may be more
    outcomes: list[Outcome]
