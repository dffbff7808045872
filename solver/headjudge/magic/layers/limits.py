"""Refuses a board that outgrows the solver as it is grounded. `docs/limits.md` has the figures."""

from collections.abc import Collection

from headjudge.core.asp import MAX_INTEGER, Program, Term, term
from headjudge.core.errors import Refusal
from headjudge.magic.facts import predicates as p
from headjudge.magic.scenario.file_format import MAX_ENTRIES

MAX_EFFECTS = 600
MAX_PAIRS = 200_000  # effects times objects
MAX_OFFSPRING = 100  # effects that come into being in the layer in which they apply
MAX_THIRD_HAND = 20  # effects of abilities that a granted or borrowed ability gave
MAX_BORROWED = 300  # as in `limits.lp`
MAX_STAGES = 40  # of working out one expression, from the innermost part out
MAX_MOMENTS = 200  # for `--after-each`, which solves a board for each entry
MAX_ATOMS = 4_000_000

TOO_MANY_BORROWED = f"an effect borrows more abilities than the limit, {MAX_BORROWED}"
_PAST_LIMIT = {
    "number": f"a number on this board grows past the limit, {MAX_INTEGER:,}",
    "borrowed": TOO_MANY_BORROWED,
}


def check_effects(program: Program, known: Collection[Term]) -> None:
    effects = len(known)
    if sum(_grants_in(effect) > 1 for effect in known) > MAX_THIRD_HAND:
        raise Refusal(
            f"granted abilities grant more static abilities than the limit, {MAX_THIRD_HAND}"
        )
    if effects > MAX_EFFECTS:
        raise Refusal(f"the board makes more continuous effects than the limit, {MAX_EFFECTS}")
    if effects * MAX_ENTRIES > MAX_PAIRS:
        objects = len(program.possible(p.Object))
        if effects * objects > MAX_PAIRS:
            raise Refusal(
                f"{effects} continuous effects on {objects:,} objects are past the limit:"
                f" the two multiplied may be {MAX_PAIRS:,}"
            )


def _grants_in(part: Term) -> int:
    """An effect's term holds those of the effects that gave the ability: see `objects.lp`."""
    if not isinstance(part, tuple):
        return 0
    return (part[0] in ("granted", "borrowed")) + sum(map(_grants_in, part[1:]))


def check_offspring(offspring: int) -> None:
    if offspring > MAX_OFFSPRING:
        raise Refusal(
            "abilities that grant abilities make more new effects within one layer than the limit,"
            f" {MAX_OFFSPRING}"
        )


def check_moments(entries: int) -> None:
    if entries > MAX_MOMENTS:
        raise Refusal(
            f"--after-each takes at most {MAX_MOMENTS} entries, but there are {entries:,}"
        )


def check_values(program: Program) -> None:
    for what, message in _PAST_LIMIT.items():
        if program.is_possible(p.Unanswerable(term("board"), term("past_limit", term(what)))):
            raise Refusal(message)


def check_size(program: Program) -> None:
    if program.size() > MAX_ATOMS:
        raise Refusal(f"the effects interact in more ways than the limit, {MAX_ATOMS:,} atoms")
