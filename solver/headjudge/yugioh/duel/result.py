"""What `solve`, `verify` and `outcomes` return. Cards are named by id, players by name."""

from typing import Any, Literal

from headjudge.core.model import Model
from headjudge.yugioh.duel.file_format import Play


class Link(Model):
    link: int
    player: str
    card: str
    speed: int
    target: str | list[str] | None  # a list if there are several
    outcome: str = "pending"
    by: int | None = None
    by_card: str | None = None


class Chain(Model):
    links: list[Link]
    resolution: list[str]


class Illegal(Model):
    play: int
    reason: str
    message: str
    attempted: Play


class Ignored(Model):
    card: str
    text: str


class PlayMade(Model):
    """One legal play, with where things stood just before it and what came of it."""

    play: int
    made: Play
    player: str | None  # `None` for `pass: both` and `goto`
    phase: str
    window: str
    priority: str | None
    events: list[str]


class ChainResult(Model):
    """Things as they stand after the last play, or just before the first illegal one."""

    version: Literal[1] = 1
    game: Literal["yugioh"] = "yugioh"
    legal: bool
    illegal: Illegal | None
    active: str
    phase: str
    window: str
    priority: str | None
    chains: list[Chain]
    where: dict[str, str]
    controller: dict[str, str]
    life: dict[str, int]
    waiting: list[str]
    missed_timing: list[str]
    can_activate: dict[str, list[str]]
    ignored: list[Ignored]
    next_plays: dict[str, list[Play]]  # each can follow the legal plays as it is
    log: list[PlayMade]
    drawn: dict[str, int]


class Failure(Model):
    claim: str
    want: Any
    got: Any


class ChainVerdict(Model):
    game: Literal["yugioh"] = "yugioh"
    verdict: Literal["holds", "refuted", "unknown"]
    scope: str
    failures: list[Failure]


class LinkOutcome(Model):
    card: str
    outcome: str


class Ending(Model):
    """One result, and the ways of going on that lead to it."""

    links: list[LinkOutcome]  # of the first of `lines`, as they resolved
    changes: list[str]
    where: dict[str, str]
    controller: dict[str, str]
    life: dict[str, int]
    unfinished: str | None  # why these lines stop before play has come to rest
    count: int
    lines: list[list[Play]]  # the shortest few, each to be appended to `plays`
    example: dict[str, Any]  # the scenario with the first of them appended


class Branch(Model):
    """A move, and how play goes on after it."""

    player: str
    move: str  # in words
    play: Play | None  # `None` for declining triggers, or a choice that is made as a link resolves
    then: list["Branch"]


class ChainOutcomes(Model):
    game: Literal["yugioh"] = "yugioh"
    scope: str
    complete: bool
    goal: str | None
    reachable: bool | None  # `None` with no goal, or when an incomplete search found no line
    outcomes: list[Ending]
    force: str | None = None  # the player who tries to force the goal
    forced: bool | None = None  # `None` if it was not asked, or could not be settled
    strategy: list[Branch] = []  # the answer to each reply, or the reply to each try
    unsettled: str | None = None  # what kept a search from being complete
