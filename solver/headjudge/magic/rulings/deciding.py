"""Decides every instance of a ruling, by solving one of each class."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from headjudge.magic.rulings.classes import OTHER_CLAIMS
from headjudge.magic.rulings.instance import Decision

Keys = tuple[Hashable, ...]  # an instance's class for each claim
# Given the numbers of some instances, their decisions; `None` for those that time did not allow.
Solve = Callable[[list[int]], Sequence[Decision | None]]


class Decided(NamedTuple):
    decision: Decision
    by: int  # the number of the instance that was solved
    claim: str = OTHER_CLAIMS  # one that fails, if it is refuted


def one_of_each(keys: Sequence[Keys], among: Sequence[int], known: set[Hashable]) -> list[int]:
    """Return the first instance of each class that is not known."""
    chosen, covered = [], set(known)
    for number in among:
        if not covered.issuperset(keys[number]):
            chosen.append(number)
            covered.update(keys[number])
    return chosen


def decide(keys: Sequence[Keys], claims: list[str], solve: Solve) -> list[Decided | None]:
    """An instance that fails one claim tells nothing of the others, so this takes some rounds."""
    by_claim: dict[Hashable, Decided] = {}
    as_a_whole: dict[Keys, Decided] = {}

    def decided(its_keys: Keys) -> Decided | None:
        if its_keys in as_a_whole:
            return as_a_whole[its_keys]
        known = [by_claim[key] for key in its_keys if key in by_claim]
        telling = (each for each in known if each.decision.status != "held")
        return next(telling, known[0] if len(known) == len(its_keys) else None)

    left, is_stopped = list(range(len(keys))), False
    while left and not is_stopped:
        chosen = one_of_each(keys, left, set(by_claim))
        for number, decision in zip(chosen, solve(chosen), strict=True):
            if decision is None:
                is_stopped = True
                continue
            failed = [f.claim if f.claim in claims else OTHER_CLAIMS for f in decision.failures]
            as_a_whole[keys[number]] = Decided(decision, number, *failed[:1])
            for claim, key in zip(claims, keys[number], strict=True):
                if claim in failed or decision.status in ("held", "outside"):
                    by_claim.setdefault(key, Decided(decision, number, claim))
        left = [number for number in left if not decided(keys[number])]
    return list(map(decided, keys))
