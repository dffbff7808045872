"""Finds a board of a space on which a ruling fails, with as few added entries as any has."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice
from pathlib import Path

from headjudge.core.asp import Answer, Clock, Overtime
from headjudge.core.errors import Refusal, SolverBug
from headjudge.magic.proofs import search_predicates as q
from headjudge.magic.proofs.claim_facts import claim_facts, stated_facts
from headjudge.magic.proofs.enumeration import MAX_BOARDS, boards_with, too_many
from headjudge.magic.proofs.fillings import Filling
from headjudge.magic.proofs.followed import obstacle_of_claims
from headjudge.magic.proofs.judge import Judge
from headjudge.magic.proofs.legality import hosts_suit, illegal_copies, is_legal
from headjudge.magic.proofs.search import Assumption, Depth, Search, depth_for, followed_fillings
from headjudge.magic.proofs.space import Space, is_added
from headjudge.magic.scenario.board import Item
from headjudge.magic.scenario.claim_format import Ruling

_SOME_BOARDS = 40  # are tried for a counterexample where there are too many for a proof


def claims_search(
    space: Space, ruling: Ruling, clock: Clock, *, hosts: bool, dump: Path | None = None
) -> Search:
    """Without `hosts`, a search that stops before layer 6 tries every host, which is quicker."""
    question = list(stated_facts(ruling))
    depth = depth_for(space, question)
    if (hosts or depth.through >= "6") and any(
        filling.takes_host for filling in followed_fillings(space)
    ):
        depth = depth_for(space, [*question, q.JudgesHosts()])
    if ruling.depends or ruling.independent or ruling.order or ruling.never_applied:
        depth = depth._replace(every_step=True)
    search = Search(space, "claims", depth, clock, dump)
    search.program.add(claim_facts(ruling, search.program, search.wordings))
    search.program.ground("claims")
    return search


class Hunt:
    """One search covers what it can follow, and the other boards are solved one by one."""

    def __init__(self, space: Space, judge: Judge, clock: Clock) -> None:
        self._space, self._judge, self._clock = space, judge, clock
        self._ruling = judge.claims.expect
        self.refusal: Refusal | None = None  # of the first board that could not be answered
        self._left_out = {
            k: k.obstacle for fillings in space.fillings for k in fillings if k.obstacle
        }  # and why
        # Why none of the boards can be searched, if so.
        self._obstacle = space.obstacle or obstacle_of_claims(space.board, judge.claims)
        self._search: Search | None = None
        self._judges_hosts = False
        self._solved = 0

    @property
    def _is_searched(self) -> bool:
        return not (self._obstacle or self._ruling.settled)

    def counterexample(self) -> list[Item] | None:
        """Return `None` only if every board was answered, and the ruling is true on each."""
        self._space.check_size()
        # Whatever a search says, the ruling is also checked on one board that `solve` answers.
        if not self._space.admits([item.id for item in self._space.board.items]):
            first = self._space.first_order()
            if self._fails(first):
                return first
        for added in range(self._space.at_most + 1):
            found = self._searched(added) if self._is_searched else None
            if found := found or self._solved_in_turn(added):
                return found
        if self.refusal:
            raise self.refusal
        return None

    def _searched(self, added: int) -> list[Item] | None:
        space = self._space
        if added and not followed_fillings(space):
            return None
        while True:
            search = self._search = self._search or claims_search(
                space, self._ruling, self._clock, hosts=self._judges_hosts
            )
            self._clock.report(
                f"searching, with {added} added" if added else "searching the orders"
            )
            if not (answer := self._answer(search, added)):
                return None
            items = search.board_in(answer)
            if illegal := illegal_copies(space, items):
                # No search sees what stood at an entry's place, so it leaves these fillings out.
                fillings = (
                    filling
                    for filling in search.fillings_in(answer).values()
                    if filling.item.id in illegal
                )
                self._left_out |= {
                    filling: f"what {filling.item.id} may copy" for filling in fillings
                }
            elif not self._judges_hosts and not hosts_suit(space, items):
                self._search, self._judges_hosts = None, True
            else:
                known = self.refusal
                with Overtime(self._clock):
                    if self._fails(items):
                        return items
                if self.refusal is known:
                    if not answer.atoms(q.Refused):
                        raise SolverBug("the search found a board that solving does not confirm")
                    # A refusal may rest on the wording of a filling that is not on the board.
                    self._obstacle = "which of these boards can be answered"
                    return None

    def _answer(self, search: Search, added: int) -> Answer | None:
        assumed: list[Assumption] = [(q.Filled(s), n < added) for n, s in enumerate(search.slots)]
        assumed += [(q.Refused(), False)] if self.refusal else []
        assumed += [
            (q.Holds(slot, number), False)
            for number, filling in enumerate(search.fillings)
            if filling in self._left_out
            for slot in search.slots
        ]
        answer = search.program.first(assumed)
        return answer and search.nearest(answer, assumed)

    def _solved_in_turn(self, added: int) -> list[Item] | None:
        if self._is_searched and not self._left_out:
            return None
        left = MAX_BOARDS - self._solved
        later = (b for n in range(added, self._space.at_most + 1) for b in self._boards(n))
        ahead = list(islice(later, left + 1))
        boards = [board for board in ahead if sum(map(is_added, board)) == added]
        tried = boards if len(ahead) <= left else boards[:_SOME_BOARDS]
        for number, items in enumerate(tried, 1):
            self._clock.check()
            self._clock.report(f"board {number:,} of {len(boards):,}, with {added} added")
            self._solved += 1
            if self._fails(items):
                return items
        if len(tried) < len(boards) or len(boards) > left:
            raise self.refusal or self._too_many()
        return None

    def _boards(self, added: int) -> Iterator[list[Item]]:
        def is_left(fillings: Sequence[Filling]) -> bool:
            return not self._is_searched or any(filling in self._left_out for filling in fillings)

        return boards_with(self._space, added, is_left, self._idle)

    @cached_property
    def _idle(self) -> list[Item]:
        """The entries whose place cannot matter, where a search can tell."""
        space = self._space
        picks = any(
            filling.item.entry.copy_of for fillings in space.fillings for filling in fillings
        )
        if not space.is_open or self._obstacle or self._left_out or picks:
            return []
        program = Search(space, "claims", Depth("1a", every_step=True), self._clock).program
        timed = {atom.entry for atom in program.possible(q.TimedInSettling)}
        return [item for item in space.board.items if item.id not in timed]

    def _fails(self, items: list[Item]) -> bool:
        space, judge = self._space, self._judge
        if judge.claims.given and not is_legal(space, items):  # it must not count as meeting that
            return False
        try:
            failed = judge.failures(items)
        except Refusal as refusal:
            if not self.refusal and is_legal(space, items):
                self.refusal = refusal
            return False
        return bool(failed) and is_legal(space, items)

    def _too_many(self) -> Refusal:
        if self._ruling.settled:
            return too_many(self._space, "a ruling about the settled board")
        why = self._obstacle or next(iter(self._left_out.values()))
        return too_many(self._space, f"one search cannot follow {why}, so verify")
