"""What was met while a board's entries were fixed."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import NamedTuple

from headjudge.core.asp import Answer
from headjudge.magic.cards.effects import Change
from headjudge.magic.layers.readings import Reading
from headjudge.magic.layers.result import Unsupported
from headjudge.magic.scenario.board import Board
from headjudge.magic.scenario.file_format import FixedEffect
from headjudge.magic.timeline.bearing import Bearing


class Found(NamedTuple):
    """What one effect found on an earlier board."""

    fixed: FixedEffect
    changes: tuple[Change, ...]  # with what it borrows spelled out
    reverse: int | None  # the face of its original that was not up
    answer: Answer


@dataclass
class History:
    """A board whose entries say what they fixed, and what was met on the way."""

    board: Board
    reading: Reading
    partial: bool = False
    unsupported: list[Unsupported] = field(default_factory=list)
    answers: list[Answer] = field(default_factory=list)  # of the earlier boards
    notes: list[str] = field(default_factory=list)  # what was assumed of them
    bearing: Bearing = field(default_factory=Bearing)
    found: dict[Hashable, tuple[object, Found]] = field(default_factory=dict)  # see `looks.py`
