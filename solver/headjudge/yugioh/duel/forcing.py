"""Can one player force a goal, whatever the other does with the cards of the transcript?

Only that player's links are bounded. Were the bound shared, a player could win by using it up.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from headjudge.yugioh.duel.atoms import Zone
from headjudge.yugioh.duel.file_format import Play
from headjudge.yugioh.duel.moves import Choice, Move, Mover
from headjudge.yugioh.duel.result import Branch
from headjudge.yugioh.duel.sought import Goal
from headjudge.yugioh.duel.state import State
from headjudge.yugioh.duel.stepper import Engine
from headjudge.yugioh.duel.wording import in_words

MAX_REPLIES = 12  # links of the other player, in one line
MAX_BRANCHES = 500  # that a result shows


class _Position(NamedTuple):
    state: State
    resolved: frozenset[tuple[int, str]]  # of the links that the goal speaks of
    own_links: int
    replies: int = 0
    declined: int = 0  # the last group of triggers that was left out


@dataclass(frozen=True)
class Finding:
    """Whether the goal is forced from a position, and the moves that show it."""

    forced: bool | None
    shown: tuple[tuple[int, Move | None, "Finding"], ...] = ()  # no move: triggers are declined
    unsettled: str | None = None


class Forcing:
    def __init__(self, engine: Engine, mover: Mover, goal: Goal, player: int) -> None:
        self._engine, self._mover, self._goal, self._player = engine, mover, goal, player
        self._find = cache(self._finding)

    def search(self, state: State, links: int) -> Finding:
        """Return a way with as few links as will do, or else the answer to every try."""
        for most in range(links + 1):
            if (found := self._find(_Position(state, frozenset(), most))).forced:
                break
        return found

    def strategy(self, found: Finding) -> list[Branch]:
        """Return the moves as a tree, cut at a depth that keeps it within the limit."""
        depth, level, size = 0, [found], 0
        while level and (size := size + sum(len(each.shown) for each in level)) <= MAX_BRANCHES:
            depth, level = depth + 1, [later for each in level for *_, later in each.shown]
        return self._branches(found, max(depth, 1))

    def _branches(self, found: Finding, depth: int) -> list[Branch]:
        if found.shown and not depth:
            return [
                Branch(
                    player="", move="and so on: the rest is too long to show", play=None, then=[]
                )
            ]
        return [
            Branch(
                player=self._engine.duel.players[player - 1],
                move=_told(move),
                play=move.made if move and isinstance(move.made, Play) else None,
                then=self._branches(later, depth - 1),
            )
            for player, move, later in found.shown
        ]

    def _finding(self, at: _Position) -> Finding:
        if not self._goal.places and self._goal.is_met(at.resolved, {}):
            return Finding(True)
        other = 3 - self._player
        moves = self._mover.moves(at.state, (1, 2) if at.own_links else (other,))
        if moves.stuck:
            return Finding(None, unsettled=moves.stuck)
        if not moves.moves:
            return Finding(
                None, unsettled="a mandatory trigger waits, and would be one link too many"
            )
        player, options = self._options(at, moves.moves)
        wanted, shown, unsettled = player == self._player, [], moves.lacking.get(player)
        for move, later in options:
            if later.forced == wanted:
                # A trigger of the rival's that cannot be judged might have come before this move.
                if (doubt := moves.lacking.get(3 - player)) and self._waits_unsure(at):
                    return Finding(None, unsettled=doubt)
                return Finding(wanted, ((player, move, later),))
            shown.append((player, move, later))
            unsettled = unsettled or later.unsettled
        if unsettled:
            return Finding(None, unsettled=unsettled)
        return Finding(not wanted, tuple(shown))

    def _waits_unsure(self, at: _Position) -> bool:
        return not at.state.of("due") and bool(self._mover.offerer.triggers(at.state).unsure)

    def _options(
        self, at: _Position, moves: list[Move]
    ) -> tuple[int, Iterator[tuple[Move | None, Finding]]]:
        """Triggers are offered group by group, and then the player with priority moves."""
        moves = [move for move in moves if move.group is None or move.group > at.declined]
        group = min((move.group for move in moves if move.group), default=None)
        now = sorted((m for m in moves if m.group == group), key=lambda move: move.is_link)
        may_decline = group is not None and len(now) < len(moves)

        def tried() -> Iterator[tuple[Move | None, Finding]]:
            if group and may_decline:
                yield None, self._find(at._replace(declined=group))
            yield from ((move, self._follow(at, move)) for move in now)

        return now[0].player, tried()

    def _follow(self, at: _Position, move: Move) -> Finding:
        named = {card for card, _ in self._goal.links}
        resolved = at.resolved.union(each for each in move.resolved if each[0] in named)
        if move.before_the_end is not None:
            return Finding(self._goal.is_met(resolved, dict(move.before_the_end.atoms(Zone))))
        if move.unfinished:
            return Finding(None, unsettled=move.unfinished)
        own = move.is_link and move.player == self._player
        replies = at.replies + (move.is_link and not own)
        if replies > MAX_REPLIES:
            return Finding(
                None, unsettled=f"the other player has more than {MAX_REPLIES} links to add"
            )
        return self._find(_Position(move.after, resolved, at.own_links - own, replies))


def _told(move: Move | None) -> str:
    if move is None:
        return "decline the optional triggers"
    if not isinstance(made := move.made, Choice):
        return in_words(made)
    if made.picks:
        return f"as {made.card} resolves, choose {', '.join(made.picks)}"
    return f"as {made.card} resolves, {'go on' if made.accept else 'decline its optional part'}"
