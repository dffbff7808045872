"""What `outcomes` returns for a board with plays."""

from headjudge.magic.plays.result import OpenChoice, PlayResult
from headjudge.magic.proofs.verdicts import Outcome, Outcomes


class PlayOutcome(Outcome):
    choices: list[OpenChoice]  # that give it
    result: PlayResult


class PlayOutcomes(Outcomes):
    outcomes: list[PlayOutcome]  # type: ignore[assignment]
