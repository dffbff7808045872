"""Takes the boards of a search, and writes each as it is found."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from headjudge.core.errors import Refusal, Stopped
from headjudge.core.model import Model
from headjudge.magic.exports import exporter
from headjudge.magic.generate.hunt import Hunt
from headjudge.magic.generate.plays.play_hunt import PlayHunt

MAX_COUNT = 10_000
_MOST_LEFT_OUT = 10  # beyond the count: a format may be able to state no board of a goal


class GeneratedBoard(Model):
    scenario: dict[str, Any]  # with its `expect`, and the reason as its `note`
    left_out: str | None = None  # why the format cannot state it


class Generated(Model):
    """The boards that `generate` found, and what it searched."""

    goal: str
    boards: list[GeneratedBoard]
    files: list[str]
    scope: str  # the boards that were searched, in words
    complete: bool  # false if the search was stopped
    exhausted: bool  # it is proved that `scope` holds no other board, unless one that repeats these
    unused: list[str] = []  # the listed cards that the search has no way to use


def collect(
    search: Hunt | PlayHunt,
    count: int,
    out: str | os.PathLike[str] | None = None,
    format: str = "yaml",
    force: bool = False,
    on_board: Callable[[GeneratedBoard], None] = lambda _: None,
) -> Generated:
    """Search until `count` boards are had, writing each into the folder `out` as it is found."""
    if not 1 <= count <= MAX_COUNT:
        raise Refusal(f"the count must be from 1 to {MAX_COUNT:,}, but is {count}")
    if search.goal.has_plays and format != "yaml":
        raise Refusal(f'the goal "{search.goal}" has plays, which only the format yaml can state')
    found: list[GeneratedBoard] = []
    complete = True
    with ExitStack() as stack:
        writer = (
            None if out is None else stack.enter_context(exporter(format, Path(out), force=force))
        )
        try:
            for scenario in _boards_of(search):
                why_not = writer.add(scenario["title"], scenario) if writer else None
                found.append(GeneratedBoard(scenario=scenario, left_out=why_not))
                on_board(found[-1])
                left_out = sum(board.left_out is not None for board in found)
                if len(found) - left_out == count or left_out == count + _MOST_LEFT_OUT:
                    break
        except Stopped:
            complete = False
    return Generated(
        goal=str(search.goal),
        boards=found,
        files=list(map(str, writer.files)) if writer else [],
        scope=search.scope,
        complete=complete,
        exhausted=search.exhausted,
        unused=search.unused,
    )


def _boards_of(search: Hunt | PlayHunt) -> Iterator[dict[str, Any]]:
    """The clock stops the search for a board, but not the writing of one that is found."""
    boards = iter(search)
    while True:
        with search.clock:
            scenario = next(boards, None)
        if scenario is None:
            return
        yield scenario
