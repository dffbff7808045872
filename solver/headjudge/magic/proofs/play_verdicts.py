"""What `outcomes` returns for a board with plays."""

from typing import Literal

from headjudge.core.model import Model
from headjudge.magic.plays.result import OpenChoice, PlayResult
from headjudge.magic.proofs.verdicts import Outcome, Outcomes


class PlayOutcome(Outcome):
    choices: list[OpenChoice]  # that give it
    result: PlayResult


class LegalDeclarations(Model):
    """The legal answers to one `attack: any` or `block: any`."""

    play: int
    kind: Literal["attack", "block"]
    after: list[OpenChoice]  # the open choices that led here
    legal: list[dict[str, str] | dict[str, list[str]]]  # each as that play would give it
    alike: list[list[str]]  # swapping objects of one group gives the other legal ones
    complete: bool  # false if there are more than the limit


class PlayOutcomes(Outcomes):
    outcomes: list[PlayOutcome]  # type: ignore[assignment]
    declarations: list[LegalDeclarations] = []
