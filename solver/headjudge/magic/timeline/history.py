"""What was met while a board's entries were fixed."""

from dataclasses import dataclass, field

from headjudge.core.asp import Answer
from headjudge.magic.layers.readings import Reading
from headjudge.magic.layers.result import Unsupported
from headjudge.magic.scenario.board import Board


@dataclass
class History:
    """A board whose entries say what they fixed, and what was met on the way."""

    board: Board
    reading: Reading
    partial: bool = False
    unsupported: list[Unsupported] = field(default_factory=list)
    answers: list[Answer] = field(default_factory=list)  # of the earlier boards
    notes: list[str] = field(default_factory=list)  # what was assumed of them
