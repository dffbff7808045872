"""`outcomes`: every way in which the players can go on from the end of a transcript.

`encodings/yugioh/search.lp` lets the solver choose each play. This module walks the states that
it returns, breadth first, and merges the lines that meet.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from headjudge.core.asp import Clock, Overtime
from headjudge.core.errors import Refusal, Stopped
from headjudge.core.files import Document
from headjudge.yugioh.duel.account import board, changes, written_play
from headjudge.yugioh.duel.atoms import (
    Begins,
    Chosen,
    ChosenPay,
    Link,
    Outcome,
    OutOfScope,
    Sampled,
    Zone,
)
from headjudge.yugioh.duel.file_format import Play
from headjudge.yugioh.duel.reasons import why_out_of_scope
from headjudge.yugioh.duel.result import ChainOutcomes, Ending, LinkOutcome
from headjudge.yugioh.duel.sought import Goal, parse_goal
from headjudge.yugioh.duel.stepper import Engine, State, Step
from headjudge.yugioh.duel.table import Duel
from headjudge.yugioh.duel.transcript import Transcript

DEFAULT_LINKS = 2
MAX_LINKS = 12
MAX_STATES = 20_000
LINES_KEPT = 10

Line = tuple[Play, ...]
Resolved = tuple[tuple[int, str], ...]  # each link's card and outcome, as they resolved


def outcomes(
    document: Document,
    *,
    links: int = DEFAULT_LINKS,
    goal: str | None = None,
    clock: Clock | None = None,
) -> ChainOutcomes:
    """Group the ways of going on by result or, with a goal, find the shortest that meets it."""
    if not 0 <= links <= MAX_LINKS:
        raise Refusal(f"the number of links must be from 0 to {MAX_LINKS}, but is {links}")
    duel = Duel(document)
    clock = clock or Clock()
    scope = (
        f"passes and up to {links} more {'link' if links == 1 else 'links'}, in this phase "
        "and any battle under way, with no new Summon, Set or attack"
    )
    try:
        with Overtime(clock):
            transcript = Transcript(Engine(duel))
    except Stopped:
        return ChainOutcomes(scope=scope, complete=False, goal=goal, reachable=None, outcomes=[])
    if illegal := transcript.illegal:
        message = f"cannot go on from here, since play {illegal.play} is illegal: {illegal.message}"
        raise Refusal(document.problem(("plays", illegal.play - 1), message))
    engine, start = Engine(duel, clock), transcript.state
    wanted = None if goal is None else parse_goal(goal, duel, engine.ids(start))
    search = _Search(engine, start, clock)
    try:
        search.shortest(wanted, links) if wanted else search.everything(links)
    except Stopped:
        search.complete = False
    endings = search.endings()
    return ChainOutcomes(
        scope=scope,
        complete=search.complete,
        goal=goal,
        reachable=bool(endings) if wanted and (endings or search.complete) else None,
        outcomes=endings,
    )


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

    def merge(self, other: "_Lines", *then: Play) -> None:
        self.count += other.count
        self.shortest += [(*line, *then) for line in other.shortest[:LINES_KEPT]]
        del self.shortest[LINES_KEPT:]


def _at_rest(state: State) -> bool:
    return state.value("window") == "open" and not state.value("passed") and not _in_battle(state)


def _in_battle(state: State) -> bool:
    return bool(state.value("attacker")) or "damage" in state.value("phase")


class _Search:
    def __init__(self, engine: Engine, start: State, clock: Clock) -> None:
        self._engine, self._start, self._clock = engine, start, clock
        self._choices = cache(engine.choices)
        self._found: dict[object, tuple[_Node, _Lines]] = {}
        self.complete = True

    def everything(self, links: int) -> None:
        for node, lines in self._walk(links):
            if node.is_last or _at_rest(node.state):
                self._keep(node, lines)

    def shortest(self, goal: Goal, links: int) -> None:
        """Keep a line with the fewest links, and of those the fewest plays."""
        for most in range(links + 1):
            for node, lines in self._walk(most):
                is_over = _at_rest(node.state) or (node.is_last and not node.unfinished)
                if (is_over or not goal.places) and goal.is_met(
                    node.resolved, dict(node.state.atoms(Zone))
                ):
                    self._keep(node, _Lines(1, lines.shortest[:1]))
                    return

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
                self._clock.check()
                states = self._choices.cache_info().currsize
                if states > MAX_STATES:
                    raise Stopped(f"the search is past the limit of {MAX_STATES:,} positions")
                self._clock.report(f"{states:,} positions searched")
                for plays, child in () if node.is_last else self._children(node, links, is_first):
                    following.setdefault(child, _Lines()).merge(lines, *plays)
            layer, is_first = following, False

    def _children(self, node: _Node, links: int, is_first: bool) -> Iterator[tuple[Line, _Node]]:
        may_add_link = node.added < links
        steps = self._choices(node.state, may_add_link=may_add_link)
        answers = [step.answer for step in steps]
        if not any(answer.atoms(Chosen)[0].deed == "pass" for answer in answers):
            beyond = self._engine.offers(node.state).atoms(OutOfScope)
            if beyond or not steps:
                why = "a mandatory trigger waits, and would be one link too many"
                if beyond:
                    why = why_out_of_scope(beyond[0], self._engine.ids(node.state))
                yield (), node._replace(unfinished=why, is_last=True)
        if may_add_link and any(answer.atoms(Sampled) for answer in answers):
            self.complete = False
        for step in steps:
            # Ending the phase adds nothing to the rest before it, unless it was already on offer.
            ends_phase = step.after.value("due") == "end_phase" and not _in_battle(node.state)
            if is_first or not ends_phase:
                yield self._after(node, step)

    def _after(self, node: _Node, step: Step) -> tuple[Line, _Node]:
        engine, ids = self._engine, self._engine.ids(node.state)
        ((deed, who, target),) = step.answer.atoms(Chosen)
        if deed == "pass":
            play = Play.model_validate({"pass": engine.duel.players[who - 1]})
        else:
            pay = [card for (card,) in step.answer.atoms(ChosenPay)]
            play = written_play(deed, who, target, pay, ids)
        state, resolved, is_last = step.after, node.resolved, False
        for later in engine.settle(state):
            if beyond := later.answer.atoms(OutOfScope):
                why = why_out_of_scope(beyond[0], engine.ids(state))
                return (), node._replace(unfinished=why, is_last=True)
            for atom in later.answer.atoms(Outcome):
                resolved += ((state.atoms(Link)[atom.link - 1].card, str(atom.outcome)),)
            is_last |= bool(later.answer.atoms(Begins)) and not _in_battle(state)
            state = later.after
        return (play,), _Node(state, resolved, node.added + (deed != "pass"), is_last=is_last)
