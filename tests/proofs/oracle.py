"""Checks `verify` and `outcomes` against an oracle that only writes boards and calls `solve`.

The oracle knows the scope from the manual alone. It writes no `fixed`, so it leaves out the boards
on which a listed entry might find other values than it did as listed.
"""

from collections import Counter
from itertools import combinations, permutations

import headjudge
from headjudge import Refusal
from tests.proofs.draw import EVENTS, draw, names_in

_MOST_BOARDS = 12
_FIELDS = (
    *("name", "zone", "controller", "attached_to", "mana_value", "supertypes", "types"),
    *("subtypes", "colors", "power", "toughness", "base_power", "keywords", "mana", "enters"),
)
_UNDONE_BY_EVENTS = {"attached_to", "copy_of", "damage", "attacking", "blocking"}
_ABSENT = object()


def check(random, number):
    """Return how each question about one drawn scenario ended. Fails on a wrong answer."""
    scenario, pool = draw(random, number)
    rest = {key: scenario[key] for key in ("cards", "active", "reading") if key in scenario}
    listed = _solved(rest, scenario["board"])
    if not listed:
        return Counter(["listed board refused"])
    boards = list(_boards(scenario, pool))
    boards = random.sample(boards, min(len(boards), _MOST_BOARDS))
    answered, refused = [], []
    for board in boards:
        if result := _solved(rest, board):
            answered += [(board, result)] * _was_legal(scenario, rest, board, result)
        elif _surely_in_scope(scenario, board):
            refused.append(board)
    claims = _claims(listed)
    failing = {
        claim: [
            board
            for board, result in answered
            if _claims(result, listed).get(claim, _ABSENT) != value
        ]
        for claim, value in claims.items()
    }
    ended = Counter()
    for asked in _questions(random, failing):
        expect = _ruling({claim: claims[claim] for claim in asked})
        wrong_on = [board for claim in asked for board in failing[claim]]
        ended[_verified(scenario | {"expect": expect}, wrong_on, refused, number % 10 == 3)] += 1
    if not pool and "timestamps" in scenario:
        ended[_outcomes_checked(scenario, answered, refused)] += 1
    return ended


def _solved(keys, board):
    try:
        return headjudge.solve(keys | {"board": board})
    except Refusal:
        return None


def _boards(scenario, pool):
    listed = scenario["board"]
    orders = permutations(listed) if "timestamps" in scenario else [listed]
    for order in (list(each) for each in orders if _keeps_events(listed, each)):
        for size in range(scenario.get("at_most", 0) + 1):
            for added in combinations(pool, size):
                everything = {entry["id"] for entry in (*listed, *pool)}
                for board in _inserted(order, added):
                    if _names_are_there(board, everything) and _finds_alike(listed, board):
                        yield board


def _inserted(board, added):
    if not added:
        yield board
        return
    for place in range(len(board) + 1):
        yield from _inserted([*board[:place], added[0], *board[place:]], added[1:])


def _keeps_events(listed, order):
    pinned = [e for e in listed if "card" not in e or not _UNDONE_BY_EVENTS.isdisjoint(e)]
    return all(
        (listed.index(event) < listed.index(entry)) == (order.index(event) < order.index(entry))
        for event in listed
        if not EVENTS.isdisjoint(event)
        for entry in pinned
    )


def _names_are_there(board, everything):
    """An Aura, an exiled card or a partner may come before what it names; nothing else may."""
    ids = [entry["id"] for entry in board]
    for place, entry in enumerate(board):
        anywhere = {entry.get(key) for key in ("attached_to", "exiled_with", "paired_with")}
        for name in names_in(entry) & everything:
            if name not in (ids if name in anywhere and name != _chosen(entry) else ids[:place]):
                return False
    return True


def _chosen(entry):
    return entry.get("choices", {}).get("object")


def _looks_back(entry):
    return not {"resolve", "effect", "copy_of"}.isdisjoint(entry) or _chosen(entry)


def _follows_the_same(listed, board, entry):
    return listed[: listed.index(entry)] == board[: board.index(entry)]


def _finds_alike(listed, board):
    looking = (e for e in listed if _looks_back(e) and not e["id"].startswith("any"))
    return all(_follows_the_same(listed, board, entry) for entry in looking)


def _left_open(scenario, board, key):
    pool = {entry["id"]: entry for entry in scenario.get("pool", ())}
    return [e for e in board if key in e and key not in pool.get(e["id"], e)]


def _surely_in_scope(scenario, board):
    """A listed entry keeps its ability at any place, and we cannot judge a host with no answer."""
    listed = scenario["board"]
    same = all(_follows_the_same(listed, board, e) for e in listed if _looks_back(e))
    return same and not any(_left_open(scenario, board, key) for key in ("attached_to", "copy_of"))


def _was_legal(scenario, keys, board, result):
    falling = {action.object for action in result.state_based_actions}
    for entry in _left_open(scenario, board, "attached_to"):
        if entry["id"] in falling or not result.objects[entry["id"]].attached_to:
            return False
    for entry in _left_open(scenario, board, "copy_of"):
        earlier = _solved(keys, board[: board.index(entry)])
        original = earlier and earlier.objects.get(entry["copy_of"])
        is_yours = original and (original.zone, original.controller) == ("battlefield", "you")
        if not is_yours or "Creature" not in original.types:
            return False
    return True


def _claims(result, listed=None):
    """Return all that a ruling could say of a result, about the listed entries."""
    ids = (listed or result).order
    claims = {
        ("objects", name, field): _plain(getattr(state, field))
        for name, state in result.objects.items()
        for field in _FIELDS
    }
    for claim, action in (("dies", "graveyard"), ("unattached", "unattach")):
        actions = result.state_based_actions
        claims[claim,] = sorted({each.object for each in actions if each.action == action})
    claims["loops",] = sorted({tuple(sorted(set(x))) for s in result.steps for x in s.loops})
    claims |= {("never_applied", each.effect): True for each in result.never_applied}
    edges = {(d.effect, d.depends_on) for step in result.steps for d in step.dependencies}
    acting = list(dict.fromkeys(step.effect for step in (listed or result).steps))
    claims |= {("depends", *pair): pair in edges for pair in permutations(acting, 2)}
    for layer in {step.layer for step in result.steps}:
        steps = [step.effect for step in result.steps if step.layer == layer and step.effect in ids]
        claims |= {("order", layer, *pair): True for pair in combinations(steps, 2)}
    return claims


def _plain(value):
    return sorted(value) if isinstance(value, list) else value


def _ruling(claims):
    expect = {}
    for claim, value in claims.items():
        match claim:
            case ("objects", name, field):
                expect.setdefault("objects", {}).setdefault(name, {})[field] = value
            case ("never_applied", name):
                expect.setdefault("never_applied", []).append(name)
            case ("depends", effect, other):
                edge = {"effect": effect, "depends_on": other}
                expect.setdefault("depends" if value else "independent", []).append(edge)
            case ("order", layer, *pair):
                expect.setdefault("order", {})[layer] = pair
            case ("loops",):
                expect["loops"] = list(map(list, value))
            case (key,):
                expect[key] = value
    return expect


def _questions(random, failing):
    """Ask two claims that few boards refute, and some that none does: few, for a shallow search."""
    false = sorted(
        (c for c in failing if failing[c]), key=lambda c: (len(failing[c]), random.random())
    )
    yield from ([claim] for claim in random.sample(false[:6], min(2, len(false))))
    true = [claim for claim in failing if not failing[claim]]
    fields = random.sample(_FIELDS, random.choice((1, 2)))
    if few := [claim for claim in true if claim[0] == "objects" and claim[2] in fields]:
        yield few
    if not false:
        yield true


def _verified(scenario, wrong_on, refused, cross_check):
    try:
        verdict = headjudge.verify(scenario, cross_check=cross_check and _is_small(scenario))
    except Refusal as refusal:
        if "one by one" in str(refusal):
            return "too many boards"
        assert refused or "in the order" in str(refusal), f"needless: {refusal}\n{scenario}"
        assert not wrong_on or "in the order" not in str(refusal), f"not refuted: {scenario}"
        return "refused"
    if verdict.verdict == "holds":
        assert not wrong_on, f"a false proof: {scenario}\nfails on {wrong_on[0]}"
        assert not refused, f"a proof over a refused board: {scenario}\n{refused[0]}"
        return "holds"
    replayed = headjudge.verify(verdict.counterexample | {"expect": scenario["expect"]})
    assert replayed.verdict == "refuted", f"it does not replay: {scenario}"
    size = len(verdict.counterexample["board"])
    assert all(size <= len(board) for board in wrong_on), f"not the smallest: {scenario}"
    return "refuted"


def _is_small(scenario):
    return len(scenario["board"]) + 2 * len(scenario.get("pool", ())) <= (
        4 if "timestamps" in scenario else 6
    )


def _outcomes_checked(scenario, answered, refused):
    try:
        found = headjudge.outcomes(scenario).outcomes
    except Refusal as refusal:
        assert "in the order" in str(refusal), f"needless: {refusal}\n{scenario}"
        return "outcomes refused"
    assert not refused, f"outcomes over a refused board: {scenario}"
    for board, result in answered:
        ids = [entry["id"] for entry in board]
        states = _states(result.objects)
        assert states in [_states(each.objects) for each in found], (
            f"an outcome is missing: {board}"
        )
        for outcome in found:
            if all(ids.index(older) < ids.index(newer) for older, newer in outcome.when):
                assert _states(outcome.objects) == states, f"`when` is not enough: {scenario}"
    return "outcomes listed"


def _states(objects):
    return {id: [_plain(getattr(state, f)) for f in _FIELDS] for id, state in objects.items()}
