"""One clingo program that holds every board of a space that a search can follow."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cmp_to_key
from itertools import islice, pairwise
from pathlib import Path
from typing import Any, NamedTuple

from headjudge.core import switches
from headjudge.core.asp import Answer, Clock, Fact, Term, term
from headjudge.core.errors import SolverBug, Stopped
from headjudge.magic.facts import predicates as p
from headjudge.magic.facts.wordings import Wordings
from headjudge.magic.layers.board_facts import board_facts, item_facts, name_of
from headjudge.magic.layers.reach import reach
from headjudge.magic.layers.run import MAIN
from headjudge.magic.layers.steps import ground_layers, rules_program
from headjudge.magic.proofs import search_predicates as q
from headjudge.magic.proofs.fillings import Filling
from headjudge.magic.proofs.open_choices import left_out
from headjudge.magic.proofs.space import Space
from headjudge.magic.scenario.board import EVENTS, Item

_MOST_UNDONE = 60

Assumption = tuple[Fact, bool]


class Depth(NamedTuple):
    """How much of each board a search works out."""

    through: str  # the last layer
    every_step: bool  # an effect that can change nothing has its step too


def followed_fillings(space: Space) -> list[Filling]:
    return [filling for fillings in space.fillings for filling in fillings if not filling.obstacle]


def depth_for(space: Space, question: Iterable[Fact]) -> Depth:
    """Return the least that answers a question, and shows each board that `solve` would refuse."""
    items = [*space.board.items, *(filling.fixed for filling in followed_fillings(space))]
    wordings = Wordings()
    facts = [*question, q.Proving(), *board_facts(space.board, items, wordings), *wordings.facts]
    facts += [q.LeavesChoiceOpen()] * any(left_out(space.board, item) for item in items)
    # A user's reading may leave any layer without an order.
    if not space.reading.is_built_in or not switches.is_on("reach"):
        return Depth("7d", every_step=True)
    answer = reach(facts)
    through = max(str(atom.layer) for atom in answer.atoms(p.NeedsLayer))
    return Depth(through, every_step=bool(answer.atoms(q.MayBeRefusedLate)))


class Search:
    def __init__(
        self, space: Space, question: str, depth: Depth, clock: Clock, dump: Path | None = None
    ) -> None:
        """`question` names the encoding that is asked of the boards."""
        space.check_size()
        self.space, self.wordings = space, Wordings()
        self.fillings = followed_fillings(space)
        self.slots = [term("slot", number + 1) for number in range(space.at_most) if self.fillings]
        facts = [*self._board_facts(), *self._slot_facts(), *self.wordings.facts]
        facts += [] if depth.every_step else [p.OnlyResults()]
        names = ["orders", "show", question, *(["slots", "pool", "hosts"] if self.slots else [])]
        files = [*(f"magic/search/{name}.lp" for name in names), space.reading.file]
        # The heuristic of orders.lp pays only while the board itself is not chosen.
        options = [] if self.slots else ["--heuristic=Domain"]
        self.program = rules_program(files, facts, clock, options, dump)
        ground_layers(self.program, depth.through)
        self.program.ground("account")

    def nearest(self, answer: Answer, assumed: Sequence[Assumption]) -> Answer:
        """Return an answer under the same assumptions, in an order closer to the listed one."""
        with suppress(Stopped):
            for nearer in islice(self.program.thinned(q.Swapped, answer, assumed), _MOST_UNDONE):
                answer = nearer
        return answer

    def fillings_in(self, answer: Answer) -> dict[Term, Filling]:
        return {slot: self.fillings[number] for slot, number in answer.atoms(q.Holds)}

    def board_in(self, answer: Answer) -> list[Item]:
        """Return the entries of the board that was found, oldest first."""
        for (entry,) in answer.atoms(q.LacksTime):
            raise SolverBug(f"the search took the place of {entry} not to matter, but it may")
        added: dict[Any, Item] = {
            slot: filling.item for slot, filling in self.fillings_in(answer).items()
        }
        for slot, host in answer.atoms(q.LandsOn):
            name = added[host].id if host in added else name_of(host)
            players = frozenset([name] if isinstance(host, tuple) and host not in added else [])
            added[slot] = replace(added[slot].having(attached_to=name), players=players)
        items: dict[Any, Item] = {item.id: item for item in self.space.board.items} | added
        places = {entry: place for place, entry in enumerate(items)}
        swapped = {(atom.entry, atom.other) for atom in answer.atoms(q.Swapped)}

        def compare(entry: Any, other: Any) -> int:
            listed = places[entry] - places[other]
            return -listed if {(entry, other), (other, entry)} & swapped else listed

        # The entries whose place cannot matter stay where they were listed.
        timed = sorted((e for (e,) in answer.atoms(q.Timed) if e in items), key=cmp_to_key(compare))
        moved = (entry for entry in timed if entry not in added)
        order = [next(moved) if entry in timed else entry for entry in items if entry not in added]
        for entry, later in reversed(list(pairwise([*timed, None]))):
            if entry in added:
                order.insert(order.index(later) if later else len(order), entry)
        return [items[entry] for entry in order]

    def _board_facts(self) -> Iterator[Fact]:
        space = self.space
        yield from (p.Run(MAIN), q.OpenOrder(MAIN), p.Reading(MAIN, space.reading.name))
        yield from [] if space.is_open else [q.KeepsList(MAIN)]
        yield from (q.Before(*pair) for pair in space.before)
        for fact in board_facts(space.board, space.board.items, self.wordings):
            if isinstance(fact, p.Listed):
                fact = fact._replace(place=2 * fact.place)  # see pool.lp
                yield from [q.Event(*fact)] * (space.board.by_id[fact.entry].kind in EVENTS)
            yield fact

    def _slot_facts(self) -> Iterator[Fact]:
        numbers = {item.id: number for number, item in enumerate(self.space.board.pool)}
        yield from (q.Interchangeable(*pair) for pair in pairwise(self.slots))
        for number, filling in enumerate(self.fillings):
            item = filling.fixed
            yield from (q.Filling(number, numbers[item.id]), q.FillingId(number, item.id))
            yield from (q.Fits(slot, number) for slot in self.slots)
            yield from (q.Requires(number, name) for name in filling.requires if name in numbers)
            yield from (q.Follows(number, name) for name in filling.item.named())
            yield from [q.TakesHost(number)] * filling.takes_host
            for fact in item_facts(self.space.board, item, self.wordings):
                is_about_kind = isinstance(fact, p.CounterSize | p.CounterVariant)
                yield fact if is_about_kind else q.WouldState(number, fact)
