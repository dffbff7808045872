"""The search for legal declarations of attackers or blockers: see `declarations.lp`."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise
from typing import Any, NamedTuple

from headjudge.core.asp import Answer, Clock, Fact, Program, check_time
from headjudge.core.errors import Refusal, Stopped
from headjudge.magic.facts import script_predicates as s
from headjudge.magic.plays.interchangeable import interchangeable
from headjudge.magic.plays.state import id_of, in_order

MAX_DECLARATIONS = 2_000
MAX_SECONDS = 60  # for all the searches of one declaration
# For the most requirements: clingo's conflicts, and whether interchangeable creatures are put in
# order. That makes a proof much shorter, but can make the declaration itself harder to find.
ATTEMPTS = ((1_000, False), (10_000, True), (50_000, False), (200_000, True))

Pairs = tuple[tuple[Any, Any], ...]  # each creature, with what it attacks or blocks

_GIVEN: tuple[Any, ...] = (
    *(s.MayPair, s.IsTaxed, s.MostPairs),
    *(s.Quota, s.CountsToward, s.NeedsCompany, s.Obeys),
)


class Listing(NamedTuple):
    legal: list[Pairs]  # the smallest first
    alike: Sequence[Sequence[Any]]  # swapping objects of one group gives the other legal ones
    complete: bool


class Declarations:
    """What one step allows and requires."""

    def __init__(self, step: Program) -> None:
        self._has_requirements = step.is_possible(s.Searches())
        self._facts: list[Any] = [atom for kind in _GIVEN for atom in step.possible(kind)]
        self._clock = Clock(MAX_SECONDS)
        self._most: dict[frozenset[s.CostsPaid], int] = {}
        self.pairs = sorted(map(tuple, step.possible(s.MayPair)), key=in_order)

    def best(self, paid: Iterable[Any] = ()) -> Answer:
        """Return one that obeys the most requirements, with no other costs than these."""
        willing = [s.IsWilling(*each) for each in paid]
        for conflicts, swapping in ATTEMPTS:
            likes = _likes(interchangeable(self._facts, set(willing))) if swapping else []
            options = ["--opt-strategy=usc", "--opt-mode=optN", f"--solve-limit={conflicts}"]
            for answer in self._answers([*willing, *likes], options=options):
                if answer.is_proved_best or not answer.cost:
                    return answer
        raise Refusal("the requirements on this declaration are too tangled to count the most")

    def listed(self, alike: Sequence[Sequence[Any]] = ()) -> Listing:
        free = self.best()
        every = self._answers([s.MustObey(len(free.atoms(s.Obeyed))), *_likes(alike)])
        found = list(islice(every, MAX_DECLARATIONS + 1))
        dearest = sorted(found[:MAX_DECLARATIONS], key=lambda each: -len(each.atoms(s.CostsPaid)))
        legal = [_pairs(each) for each in dearest if self._obeys_enough(each)] or [_pairs(free)]
        legal.sort(key=lambda pairs: (len(pairs), in_order(pairs)))
        return Listing(legal, alike, len(found) <= MAX_DECLARATIONS)

    def named(self, text: str) -> Pairs | None:
        """Return the legal declaration that `choosing` gives as this text, if there is one."""
        by_label = {label((pair,)): pair for pair in self.pairs}
        typed = set() if text == label(()) else set(text.split("; "))
        if not typed <= by_label.keys():
            return None
        chosen = [(s.Paired(*pair), name in typed) for name, pair in by_label.items()]
        found = next(self._answers([s.MustObey(0)], chosen), None)
        return _pairs(found) if found and self._obeys_enough(found) else None

    def _obeys_enough(self, answer: Answer) -> bool:
        """More costs never let fewer be obeyed, so one search serves for all that pay less."""
        count, paid = len(answer.atoms(s.Obeyed)), frozenset(answer.atoms(s.CostsPaid))
        if not self._has_requirements:
            return True
        if paid not in self._most:
            if any(most <= count and paid <= other for other, most in self._most.items()):
                return True
            self._most[paid] = len(self.best(paid).atoms(s.Obeyed))
        return self._most[paid] <= count

    def _answers(
        self,
        more: list[Fact],
        assume: Sequence[tuple[Fact, bool]] = (),
        options: Sequence[str] = (),
    ) -> Iterator[Answer]:
        try:
            program = Program(
                ["magic/plays/combat/declarations.lp"],
                [*self._facts, *more],
                clock=self._clock,
                options=options,
            )
            program.ground("base")
            yield from program.answers(assume)
        except Stopped:
            check_time()
            raise Refusal(
                f"finding the legal declarations takes more than the limit, {MAX_SECONDS} seconds"
            ) from None


def _likes(groups: Sequence[Sequence[Any]]) -> list[s.IsLike]:
    return [s.IsLike(*two, n) for n, group in enumerate(groups) for two in pairwise(group)]


def label(pairs: Pairs) -> str:
    return "; ".join(f"{id_of(creature)} > {id_of(other)}" for creature, other in pairs) or "none"


def _pairs(answer: Answer) -> Pairs:
    return tuple(sorted(((one, other) for one, other in answer.atoms(s.Paired)), key=in_order))
