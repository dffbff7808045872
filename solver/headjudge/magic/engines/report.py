"""What `test` returns."""

from typing import Any, Literal

from headjudge.core.model import Model
from headjudge.magic.proofs.verdicts import Failure

Outcome = Literal[
    "passed", "wrong", "crashed", "hung", "garbled", "skipped", "refused", "interrupted"
]
FAILED: tuple[Outcome, ...] = ("wrong", "crashed", "hung", "garbled")
NOTHING_TO_COMPARE = "it gives no field that the ruling speaks of"


class Shrunk(Model):
    scenario: dict[str, Any]  # its `expect` is what the engine gets wrong there
    failures: list[Failure] = []
    minimal: bool = True  # false if the shrinking was interrupted


class EngineCase(Model):
    name: str
    title: str | None = None
    outcome: Outcome
    message: str = ""  # why there is no answer
    compared: int = 0  # how many fields
    failures: list[Failure] = []
    contested: list[str] = []  # held readings that give this board another answer
    # The readings that give the engine's answer, if this board sets any readings apart.
    fits: list[str] | None = None
    shrunk: Shrunk | None = None
    seconds: float = 0.0  # that the engine took


class EngineReport(Model):
    version: int = 1
    totals: dict[Outcome, int]
    telling: int  # how many answered boards set readings apart
    fits: dict[str, int]  # on how many of those each reading gives the engine's answer
    best_reading: str | None  # of several that fit equally, the first in `fits`
    cases: list[EngineCase]
