"""Boards on which a custom card sets the readings of 613.8 at odds."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import permutations
from typing import Any

from headjudge.core.asp import Clock
from headjudge.core.errors import Refusal
from headjudge.core.files import Document
from headjudge.core.model import Model
from headjudge.magic.audit.audit_results import Board, Contest, Dependency, Loop
from headjudge.magic.audit.census_classes import Pool
from headjudge.magic.audit.small_pools import vocabulary
from headjudge.magic.layers.readings import named_reading
from headjudge.magic.scenario.entries import read_board
from headjudge.magic.solving.solve import solve_board
from headjudge.magic.work.workshop import Workshop

_MOST_WITNESSES = 3  # for one card


class Contests(Model):
    found: list[Contest] = []


@dataclass(frozen=True)
class ContestSearch:
    """Two effects never part the readings. So each witness gets a third, in every order."""

    card: str
    witnesses: tuple[tuple[str, Board], ...]  # each with its layer

    def run(self, clock: Clock) -> Contests:
        for layer, witness in self.witnesses:
            for board in _with_a_third(witness, layer):
                clock.check()
                if (readings := _contested(board)) and not _contested(self._without_it(board)):
                    return Contests(found=[Contest(card=self.card, board=board, readings=readings)])
        return Contests()

    def _without_it(self, board: Board) -> Board:
        cards = (x.get("card") if isinstance(x, dict) else x for x in board["board"])
        entries = zip(board["board"], cards, strict=True)
        return board | {"board": [entry for entry, card in entries if card != self.card]}


def contests(
    pool: Pool, loops: Sequence[Loop], dependencies: Sequence[Dependency], workshop: Workshop
) -> list[Contest]:
    # An effect that waits only to be removed gives the readings nothing to differ over.
    lasting = [x for x in dependencies if x.because != "existence" and not x.assisted]
    ranked: list[tuple[Loop | Dependency, list[int]]] = [(x, x.effects) for x in loops]
    ranked += [(x, [x.effects[0], x.depends_on[0]]) for x in lasting]
    searches = []
    for card in (name for name in pool.asked_about if name in pool.custom):
        own = [x for x, ids in ranked if any(pool.fillings[id].card == card for id in ids)]
        best = sorted(own, key=lambda each: bool(each.invented))[:_MOST_WITNESSES]
        if best:
            searches.append(ContestSearch(card, tuple((x.layer, x.witness) for x in best)))
    done = workshop.do(searches, Contests, "contested boards")
    return [contest for each in done if each for contest in each.found]


def _with_a_third(witness: Board, layer: str) -> Iterator[Board]:
    """The third is a second copy of either card or, for types, a card of the short list."""
    *others, one, two = witness["board"]
    thirds: list[Any] = [one, two]
    if layer == "4":
        real = vocabulary("real")
        thirds += real.scenario([each.item for each in real.fillings])["board"]
    for third in thirds:
        orders = {repr(order): order for order in permutations((one, two, third))}
        yield from (witness | {"board": [*others, *order]} for order in orders.values())


def _contested(board: Board) -> list[str]:
    with suppress(Refusal):
        result = solve_board(read_board(Document(board)), named_reading("default"), contest=True)
        if all(each.action != "legend_rule" for each in result.state_based_actions):
            return result.contested
    return []
