"""Judges a ruling on one line of play, with the other games that it compares that with."""

from dataclasses import replace
from functools import cache, lru_cache
from typing import Any

from headjudge.core.errors import Refusal
from headjudge.magic.layers.states import characteristics
from headjudge.magic.plays.ending import early_objects_of, result_of
from headjudge.magic.plays.game import Game
from headjudge.magic.plays.lines import Line, Search
from headjudge.magic.plays.result import PlayResult
from headjudge.magic.proofs.judge import Objects, compared_object, comparing, taken_away
from headjudge.magic.proofs.play_claims import play_failures
from headjudge.magic.proofs.play_ruling import play_named
from headjudge.magic.proofs.ruling import Claims
from headjudge.magic.proofs.verdicts import Failure
from headjudge.magic.scenario.claim_format import Comparison, Reference
from headjudge.magic.scenario.play_format import Play
from headjudge.magic.scenario.plays import Planned
from headjudge.magic.scenario.removal import without_entries
from headjudge.magic.solving.solve import solve_for_claims

MAX_SEARCH = 5_000  # steps, over all the lines of one order


class PlayJudge:
    def __init__(self, claims: Claims) -> None:
        self.claims = claims
        self.has_met_given = claims.given is None
        self._elsewhere = lru_cache(maxsize=16)(_endings)

    def failures(self, game: Game, line: Line, result: PlayResult) -> list[Failure]:
        """Nothing fails on a line that is outside the ruling."""

        @cache
        def endings(source: Reference | str) -> list[Objects]:
            if isinstance(source, str) or source.copiable:
                return [
                    early_objects_of(game, line, "printed" if source == "printed" else "copiable")
                ]
            return [result.objects] if source.object else self._elsewhere(game, source)

        def compared(comparison: Comparison, id: str) -> dict[str, Any]:
            with comparing(comparison):
                states = (compared_object(e, comparison, id) for e in endings(comparison.as_))
                first, *others = states
                if any(characteristics({id: e}) != characteristics({id: first}) for e in others):
                    raise Refusal(f"what becomes of {id} depends on choices that are left open")
                return first.model_dump()

        given = self.claims.given
        if given and play_failures(given, result, compared, is_given=True):
            return []
        self.has_met_given = True
        return play_failures(self.claims.expect, result, compared)


def _endings(game: Game, source: Reference) -> list[Objects]:
    """Return the objects at the end of each line of the game without an entry, or before it."""
    board, id = game.board, str(source.without or source.before)
    if id in board.by_id:
        board = replace(board, items=without_entries(board.items, taken_away(board.items, source)))
        if source.before:
            return [solve_for_claims(board, game.reading, traced=False).result.objects]
    else:
        planned = play_named(game, id)
        assert planned
        if source.before and planned not in game.plays:
            raise Refusal(f"{id} is a response: name a play that is none")
        plays = _without(game.plays[: planned.top - 1] if source.before else game.plays, planned)
        board = replace(board, scenario=board.scenario.model_copy(update={"plays": plays}))
    other = Game(board, game.reading)
    search, found = Search(other, False, most_steps=MAX_SEARCH), []
    for line in search.lines():
        if isinstance(line, Refusal):
            raise line
        found.append(result_of(other, line).objects)
    if not search.complete:
        raise Refusal(f"the open choices take more than the limit, {MAX_SEARCH:,} steps")
    return list(found)


def _without(plays: list[Planned], gone: Planned) -> list[Play]:
    """A new card keeps its id, whatever goes."""
    return [
        each.play.model_copy(
            update={"responses": _without(list(each.responses), gone)}
            | ({"id": each.id} if each.card else {})
        )
        for each in plays
        if each is not gone
    ]
