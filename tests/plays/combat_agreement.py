"""Put a random combat to the solver, and hold its answers against `combat_rules.py`."""

import random
import re
from itertools import chain, permutations, product

import headjudge
from tests.plays.combat_rules import declaring, joined
from tests.plays.random_combats import scenario_of


def disagreements(combat, seed):
    """Return what `outcomes` lists wrongly, and what `solve` misjudges of one that is given."""
    parts = declaring(combat)
    legal = joined(part.legal() for part in parts)
    (listing,) = headjudge.outcomes(scenario_of(combat)).declarations
    listed = every_swap(listing)
    found = [f"not listed: {sorted(each)}" for each in legal - listed]
    found += [f"listed, but illegal: {sorted(each)}" for each in listed - legal]
    allowed = joined(part.allowed for part in parts)
    forbidden = joined(part.every() for part in parts) - allowed
    draw = random.Random(seed)
    kind = draw.choice([each for each in (*[allowed - legal] * 3, forbidden, legal) if each])
    given = frozenset(draw.choice(sorted(map(sorted, kind))))
    return found + _misjudged(combat, parts, given, legal, allowed)


def every_swap(listing):
    """Return the declarations of a listing, with all that swapping like objects gives."""
    found = set()
    for orders in product(*map(permutations, listing.alike)):
        swap = dict(zip(chain(*listing.alike), chain(*orders), strict=True))
        for declared in listing.legal:
            pairs = (
                (one, other)
                for one, others in declared.items()
                for other in ([others] if isinstance(others, str) else others)
            )
            found.add(frozenset(tuple(swap.get(id, id) for id in pair) for pair in pairs))
    return found


def _misjudged(combat, parts, declaration, legal, allowed):
    scenario = scenario_of(combat, declaration)
    result = headjudge.solve(scenario)
    if result.legal != (declaration in legal):
        return [f"{sorted(declaration)} is judged {result.illegal or 'legal'}"]
    if result.illegal and result.illegal.play != len(scenario["plays"]):
        return [f"an earlier play is illegal: {result.illegal}"]
    if declaration not in allowed - legal:
        return []
    offered = result.illegal.message.partition("This would obey more: ")[2]
    better = frozenset(re.findall(r"(\w+) (?:attacks|blocks) (?:the )?(\w+)", offered))
    if better in allowed and _obeyed(parts, better) > _obeyed(parts, declaration):
        return []
    return [f"{sorted(declaration)} comes with none that obeys more: {result.illegal.message}"]


def _obeyed(parts, declaration):
    return sum(
        part.obeyed({pair for pair in declaration if part.combat[pair[0]] in part.creatures})
        for part in parts
    )
