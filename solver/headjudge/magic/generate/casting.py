"""Casts real cards into the roles of a board: all different, and as simple as will do."""

from dataclasses import replace
from itertools import islice

from constraint import AllDifferentConstraint, Problem

from headjudge.magic.generate.footprints import ANY, Trait, among
from headjudge.magic.generate.role_classes import Pool, RoleClass
from headjudge.magic.generate.roles import Role
from headjudge.magic.generate.sketch import Sketch
from headjudge.magic.library.classes import intricacy

_SHORTLIST = 3


def cast(sketch: Sketch, pool: Pool, layer: str) -> Sketch:
    """Give each role to a card of its class that no effect on the board can tell from it."""
    watched = _watched(sketch)
    shortlists = [
        _shortlist(part.role, pool.class_of(part.role, layer), watched) for part in sketch
    ]
    problem = Problem()
    for place, shortlist in enumerate(shortlists):
        problem.addVariable(place, list(shortlist))
    problem.addConstraint(AllDifferentConstraint())

    def ranks(casting: dict[int, str]) -> tuple[int, list[int]]:
        each = [list(shortlist).index(casting[n]) for n, shortlist in enumerate(shortlists)]
        return sum(each), each

    best = min(problem.getSolutions(), key=ranks)
    return [replace(part, role=shortlists[n][best[n]]) for n, part in enumerate(sketch)]


def _shortlist(role: Role, its_class: RoleClass, watched: frozenset[Trait]) -> dict[str, Role]:
    seen = among(role.traits, watched)
    alike = (each for each in its_class if among(each.traits, watched) == seen)
    # Of cards that are as simple as each other, the one that was drawn stays.
    ranked = sorted([role, *islice(alike, _SHORTLIST)], key=lambda each: intricacy(each.card)[:-1])
    return {each.name: each for each in ranked}


def _watched(sketch: Sketch) -> frozenset[Trait]:
    """Return what the effects read, with each choice in place of "any"."""
    watched = {("enchantment_type", "Aura"), ("artifact_type", "Equipment")}
    for part in sketch:
        watched |= {trait for trait in part.role.minds if trait[0] not in part.choices}
        watched |= set(part.choices.items())
        if part.targets:  # a copy spell may ask for a nonlegendary creature
            watched.add(("supertype", ANY))
    return frozenset(watched)
