"""The positions that a board has gone through, and what was met on the way."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import NamedTuple

from headjudge.core.asp import Answer
from headjudge.magic.cards.effects import Change
from headjudge.magic.layers.position import Position
from headjudge.magic.layers.readings import Reading
from headjudge.magic.layers.result import Unsupported
from headjudge.magic.scenario.board import Board, Item
from headjudge.magic.scenario.file_format import FixedEffect
from headjudge.magic.timeline.bearing import Bearing
from headjudge.magic.timeline.transition import after


class Found(NamedTuple):
    """What one effect found as it began."""

    fixed: FixedEffect
    changes: tuple[Change, ...]  # with what it borrows spelled out
    reverse: int | None  # the face of its original that was not up
    answer: Answer


@dataclass
class History:
    board: Board  # in the end, its entries say what they fixed
    reading: Reading
    partial: bool = False
    entries: list[Item] = field(default_factory=list)  # those that have come so far
    positions: dict[int, Position] = field(default_factory=dict)  # by their number of entries
    unsupported: list[Unsupported] = field(default_factory=list)
    answers: list[Answer] = field(default_factory=list)  # of the earlier positions
    notes: list[str] = field(default_factory=list)  # what was assumed of them
    bearing: Bearing = field(default_factory=Bearing)
    found: dict[Hashable, tuple[object, Found]] = field(default_factory=dict)  # see `looks.py`

    def position(self, count: int) -> Position:
        """Return that after so many entries, from the nearest one before it that is known."""
        if count not in self.positions:
            known = max((each for each in self.positions if each < count), default=0)
            start = self.positions.get(known, Position())
            self.positions[count] = after(self.board, start, self.entries[known:count])
        return self.positions[count]
