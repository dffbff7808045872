"""`outcomes`: every way in which the players can go on from the end of a transcript.

This module walks the moves of `moves.py`, breadth first, and merges the lines that meet.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from headjudge.core.asp import Clock, Overtime
from headjudge.core.errors import Problem, Refusal, Stopped
from headjudge.core.files import Document
from headjudge.yugioh.duel.account import board, changes
from headjudge.yugioh.duel.atoms import Zone
from headjudge.yugioh.duel.file_format import Play
from headjudge.yugioh.duel.forcing import Forcing
from headjudge.yugioh.duel.moves import Choice, Mover, Resolved, in_battle
from headjudge.yugioh.duel.result import ChainOutcomes, Ending, LinkOutcome
from headjudge.yugioh.duel.sought import Goal, parse_goal
from headjudge.yugioh.duel.state import State
from headjudge.yugioh.duel.stepper import Engine
from headjudge.yugioh.duel.table import Duel
from headjudge.yugioh.duel.transcript import Transcript

DEFAULT_LINKS = 2
MAX_LINKS = 12
LINES_KEPT = 10
_ONE_TOO_MANY = "a mandatory trigger waits, and would be one link too many"

Line = tuple[Play, ...]


def outcomes(
    document: Document,
    *,
    links: int = DEFAULT_LINKS,
    goal: str | None = None,
    force: str | None = None,
    clock: Clock | None = None,
) -> ChainOutcomes:
    """Group the ways of going on by result or, with a goal, find the shortest that meets it.

    With `force`, tell whether that player can bring the goal about against any defence.
    """
    if not 0 <= links <= MAX_LINKS:
        raise Refusal(f"the number of links must be from 0 to {MAX_LINKS}, but is {links}")
    duel, clock = Duel(document), clock or Clock()
    player = None if force is None else _forcing_player(duel, force, goal)
    force = duel.players[player - 1] if player else None
    scope = (
        f"passes and up to {links} more {'link' if links == 1 else 'links'}"
        + (f" by {force}, against any that the other player adds" if force else "")
        + ", in this phase and any battle under way, with no new Summon, Set or attack"
    )
    found = ChainOutcomes(
        scope=scope, complete=False, goal=goal, reachable=None, outcomes=[], force=force
    )
    try:
        with Overtime(clock):
            transcript = Transcript(engine := Engine(duel))
    except Stopped:
        return found
    if illegal := transcript.illegal:
        message = f"cannot go on from here, since play {illegal.play} is illegal: {illegal.message}"
        raise Refusal(document.problem(("plays", illegal.play - 1), message))
    engine.clock, start = clock, transcript.state
    wanted = None if goal is None else parse_goal(goal, duel, engine.ids(start))
    mover = Mover(engine, clock)
    if wanted and player:
        return found.model_copy(
            update=_forced(Forcing(engine, mover, wanted, player), start, links)
        )
    search = _Search(engine, mover, start)
    try:
        search.shortest(wanted, links) if wanted else search.everything(links)
    except Stopped as stopped:
        search.unsettled = str(stopped)
    endings, complete = search.endings(), search.unsettled is None
    reachable = bool(endings) if wanted and (endings or complete) else None
    return found.model_copy(
        update={
            "complete": complete,
            "reachable": reachable,
            "outcomes": endings,
            "unsettled": search.unsettled,
        }
    )


def _forcing_player(duel: Duel, name: str, goal: str | None) -> int:
    if goal is None:
        raise Refusal(Problem("--force needs a --goal", hint='Such as: --goal "Raigeki resolves"'))
    if not (player := duel.player(name)):
        hint = f"The players are {' and '.join(duel.players)}."
        raise Refusal(Problem(f'unknown player "{name:.200}"', hint=hint))
    return player


def _forced(forcing: Forcing, start: State, links: int) -> dict[str, object]:
    try:
        found = forcing.search(start, links)
    except Stopped as stopped:
        return {"unsettled": str(stopped)}
    return {
        "complete": found.forced is not None,
        "reachable": found.forced or None,
        "forced": found.forced,
        "strategy": forcing.strategy(found),
        "unsettled": found.unsettled,
    }


class _Node(NamedTuple):
    state: State
    resolved: Resolved = ()
    added: int = 0
    unfinished: str | None = None
    is_last: bool = False


@dataclass
class _Lines:
    count: int = 0
    shortest: list[Line] = field(default_factory=list)

    def merge(self, other: "_Lines", then: Play | Choice | None = None) -> None:
        self.count += other.count
        self.shortest += [_extended(line, then) for line in other.shortest[:LINES_KEPT]]
        del self.shortest[LINES_KEPT:]


def _extended(line: Line, then: Play | Choice | None) -> Line:
    if not isinstance(then, Choice):
        return (*line, then) if then else line
    at = [index for index, play in enumerate(line) if play.activate][-1 - then.links_above]
    update = {"picks": [*line[at].picks, *then.picks], "accept": line[at].accept and then.accept}
    return (*line[:at], line[at].model_copy(update=update), *line[at + 1 :])


def _at_rest(state: State) -> bool:
    is_open = state.value("window") == "open" and not state.value("passed")
    return is_open and not in_battle(state) and not state.of("due")


class _Search:
    def __init__(self, engine: Engine, mover: Mover, start: State) -> None:
        self._engine, self._mover, self._start = engine, mover, start
        self._found: dict[object, tuple[_Node, _Lines]] = {}
        self.unsettled: str | None = None

    def everything(self, links: int) -> None:
        for node, lines in self._walk(links):
            if node.is_last or _at_rest(node.state):
                self._keep(node, lines)

    def shortest(self, goal: Goal, links: int) -> None:
        """Keep a line with the fewest links, and of those the fewest plays."""
        for most in range(links + 1):
            for node, lines in self._walk(most):
                is_over = _at_rest(node.state) or (node.is_last and not node.unfinished)
                is_over |= not goal.places and not node.state.of("due")
                if is_over and goal.is_met(node.resolved, dict(node.state.atoms(Zone))):
                    self._keep(node, _Lines(1, lines.shortest[:1]))
                    self.unsettled = None
                    return
                if node.unfinished not in (None, _ONE_TOO_MANY):
                    self.unsettled = node.unfinished

    def endings(self) -> list[Ending]:
        engine, endings = self._engine, []
        data, before = engine.duel.document.data, board(engine, self._start)
        question = {key: value for key, value in data.items() if key not in ("expect", "title")}
        for node, lines in self._found.values():
            ids, after = engine.ids(node.state), board(engine, node.state)
            plays = [
                play.model_dump() for play in (*engine.duel.scenario.plays, *lines.shortest[0])
            ]
            ending = Ending(
                links=[LinkOutcome(card=ids[card - 1], outcome=how) for card, how in node.resolved],
                changes=list(changes(before, after)),
                **after,
                unfinished=node.unfinished,
                count=lines.count,
                lines=[list(line) for line in lines.shortest],
                example=question | {"game": "yugioh", "plays": plays},
            )
            endings.append(ending)
        return endings

    def _keep(self, node: _Node, lines: _Lines) -> None:
        shown = board(self._engine, node.state)
        places = (*shown["where"].items(), None, *shown["controller"].items())
        result = (places, *shown["life"].values(), *sorted(node.resolved), node.unfinished)
        self._found.setdefault(result, (node, _Lines()))[1].merge(lines)

    def _walk(self, links: int) -> Iterator[tuple[_Node, _Lines]]:
        """Yield every node, by the number of plays that reach it."""
        layer = {_Node(self._start): _Lines(1, [()])}
        is_first = True
        while layer:
            yield from layer.items()
            following: dict[_Node, _Lines] = {}
            for node, lines in layer.items():
                for made, child in () if node.is_last else self._children(node, links, is_first):
                    following.setdefault(child, _Lines()).merge(lines, made)
            layer, is_first = following, False

    def _children(
        self, node: _Node, links: int, is_first: bool
    ) -> Iterator[tuple[Play | Choice | None, _Node]]:
        found = self._mover.moves(node.state, (1, 2) if node.added < links else ())
        self.unsettled = self.unsettled or next(iter(found.lacking.values()), None)
        if not found.moves:
            yield None, node._replace(unfinished=found.stuck or _ONE_TOO_MANY, is_last=True)
        for move in found.moves:
            ends_phase = move.before_the_end is not None
            # Ending the phase adds nothing to the rest before it, unless it was already on offer.
            if ends_phase and not is_first:
                continue
            if move.unfinished:
                yield None, node._replace(unfinished=move.unfinished, is_last=True)
            else:
                resolved, added = (*node.resolved, *move.resolved), node.added + move.is_link
                yield move.made, _Node(move.after, resolved, added, is_last=ends_phase)
