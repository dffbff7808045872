"""One clingo program that holds every board of a space."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cmp_to_key
from itertools import islice
from pathlib import Path
from typing import Any

from headjudge.asp import Answer, Clock, Fact, term
from headjudge.errors import Refusal, Stopped
from headjudge.magic import predicates as p
from headjudge.magic.board import Item
from headjudge.magic.facts import board_facts, item_facts, name_of
from headjudge.magic.run import MAIN
from headjudge.magic.steps import ground_layers, rules_program
from headjudge.magic.wordings import Wordings
from headjudge.questions import predicates as q
from headjudge.questions.pool import roams
from headjudge.questions.space import Space

MAX_OPEN = 150
_MOST_UNDONE = 60
ONE_BY_ONE = "an effect that outlives its source, or that changes how others enter,"


class Search:
    def __init__(
        self,
        space: Space,
        question: str,
        through: str,
        clock: Clock,
        *,
        steps: bool = False,
        dump: Path | None = None,
    ) -> None:
        """Ground the layers up to `through`. `question` names the encoding that is asked of them.

        Only with `steps` is every effect sure to have its step.
        """
        if space.looks_at_earlier_boards:
            raise Refusal(f"{ONE_BY_ONE} cannot be followed in one search over boards")
        self.space, self.wordings = space, Wordings()
        self._kits = {
            f"{item.id} ({number}, {variant})\n": item  # no id has a line break
            for number, kit in enumerate(space.kits)
            for variant, item in enumerate(kit)
        }
        self.slots = [term("slot", number + 1) for number in range(space.at_most)]
        facts = [*self._facts(), *self.wordings.facts]
        facts += [p.OnlyResults()] if space.reading.is_built_in and not steps else []
        _check_size(space)
        names = ["search/orders", "search/show", f"search/{question}"]
        names += ["search/slots", "search/hosts"] if self.slots else []
        files = [*(f"magic/{name}.lp" for name in names), space.reading.file]
        # The heuristic of orders.lp pays only while the board itself is not chosen.
        options = [] if self.slots else ["--heuristic=Domain"]
        self.program = rules_program(files, facts, clock, options, dump)
        ground_layers(self.program, through)
        self.program.ground("account")
        self.timed = [atom.entry for atom in self.program.possible(q.Timed)]

    def nearest(self, answer: Answer, assumed: list[tuple[Fact, bool]]) -> Answer:
        """Return an answer under the same assumptions, in an order closer to the listed one."""
        with suppress(Stopped):
            for nearer in islice(self.program.thinned(q.Swapped, answer, assumed), _MOST_UNDONE):
                answer = nearer
        return answer

    def board_in(self, answer: Answer) -> list[Item]:
        """Return the entries of the board that was found, oldest first."""
        added: dict[Any, Item] = {slot: self._kits[kit] for slot, kit in answer.atoms(q.Holds)}
        for slot, host in answer.atoms(q.LandsOn):
            name = added[host].id if host in added else name_of(host)
            players = frozenset([name] if isinstance(host, tuple) and host not in added else [])
            added[slot] = replace(added[slot].having(attached_to=name), players=players)
        items: dict[Any, Item] = {item.id: item for item in self.space.board.items} | added
        places = {
            entry: place for place, entry in enumerate([*self.space.board.by_id, *self.slots])
        }
        swapped = {(atom.entry, atom.other) for atom in answer.atoms(q.Swapped)}

        def compare(entry: Any, other: Any) -> int:
            listed = places[entry] - places[other]
            return -listed if {(entry, other), (other, entry)} & swapped else listed

        # The entries whose place cannot matter stay where they were listed.
        timed = iter(sorted((e for e in self.timed if e in items), key=cmp_to_key(compare)))
        return [items[next(timed) if entry in self.timed else entry] for entry in items]

    def _facts(self) -> Iterator[Fact]:
        space = self.space
        yield from (p.Run(MAIN), q.OpenOrder(MAIN), p.Reading(MAIN, space.reading.name))
        yield from [] if space.is_open else [q.KeepsList(MAIN)]
        yield from board_facts(space.board, space.board.items, self.wordings)
        yield from (q.Before(*pair) for pair in space.before)
        yield from map(q.Slot, self.slots)
        numbers = {kit[0].id: number for number, kit in enumerate(space.kits)}
        for kit, item in self._kits.items():
            yield from (q.Kit(kit, numbers[item.id]), q.VariantOf(kit, item.id))
            yield from item_facts(space.board, replace(item, id=kit), self.wordings)
            yield from (q.Requires(kit, name) for name in item.required() if name in numbers)
            yield from [q.Roams(kit)] if roams(item) else []


def _check_size(space: Space) -> None:
    if space.is_open and len(space.board.items) > MAX_OPEN:
        raise Refusal(f"the order of more than {MAX_OPEN} entries is open, which is the limit")
