"""Like triggers are tried in one order, and like creatures one way round. A saving, and no rule.

Two are alike if nothing but their names tells them apart, or if swapping some objects takes one to
the other and leaves the whole position as it is. The second kind gives only one of several results
that differ by that swap, so the search notes the objects, and must check that they end alike.
"""

from collections import Counter, defaultdict
from typing import Any

from headjudge.core.asp import Function
from headjudge.magic.cards.followed import OF_FRAMES
from headjudge.magic.cards.scripts import within
from headjudge.magic.plays.game import Game
from headjudge.magic.plays.state import State, id_of, in_order, is_a, substituted

_HISTORY = ("triggered_by", "repeated_by", "cursor")
_OWN = ("card", "listed", "stamped")
_OF_SOURCE = ("self", "attached", "exiled", "paired")


class Symmetry:
    def __init__(self, game: Game, state: State, swapping: bool, declaring: int = 0) -> None:
        """`declaring` is the number of an open attack or block."""
        self._game, self._state, self._swapping = game, state, swapping
        self._named = game.named_in_plays(state, declaring)
        self._mentioning: defaultdict[Any, list[Function]] = defaultdict(list)
        for each in state.facts:
            for thing in game.things.mentions(each):
                self._mentioning[thing].append(each)
        self.swapped: set[tuple[str, str]] = set()

    def unlike(self, frames: list[Any]) -> list[Any]:
        """Return the first of each kind."""
        kinds: list[Any] = []
        for frame in frames:
            if not any(self._are_alike(first, frame) for first in kinds):
                kinds.append(frame)
        return kinds

    def groups(self, things: list[Any]) -> list[list[Any]]:
        """Return each group of objects of which any two can be swapped."""
        groups: list[list[Any]] = []
        for thing in dict.fromkeys(things):
            group = next((each for each in groups if self._can_swap(each[0], thing)), None)
            groups.append([thing]) if group is None else group.append(thing)
        places = dict(self._state.all("listed"))
        return [sorted(g, key=lambda each: in_order(places[each])) for g in groups if len(g) > 1]

    def _can_swap(self, one: Any, other: Any) -> bool:
        return self._keeps_all({one: other, other: one})

    def _are_alike(self, first: Any, second: Any) -> bool:
        if self._is_named(first) or self._is_named(second):
            ours, theirs = self._facts(first, every=True), self._facts(second, every=True)
            return ours == theirs
        ours, theirs = self._facts(first), self._facts(second)
        if ours == theirs:
            return True
        swap: dict[Any, Any] = {}
        return (
            self._swapping and _pair_up(tuple(ours), tuple(theirs), swap) and self._keeps_all(swap)
        )

    def _facts(self, frame: Any, every: bool = False) -> list[Any]:
        """Return what a frame holds. Its source counts only if its wording can tell."""
        reads = every or self._reads_source(frame)
        held = (
            each for each in self._mentioning[frame] if each[0] not in _HISTORY[: 2 if every else 3]
        )
        kept = (e for e in held if reads or e[0] != "knows" or e[2] != "source")
        binds = any(
            each[0] == "knows" and is_a(each[2], "slot") for each in self._mentioning[frame]
        )
        kept = (e for e in kept if reads or binds or e[0] != "knows" or e[2] != "found")
        return sorted((substituted(each, {frame: "it"}) for each in kept), key=in_order)

    def _reads_source(self, frame: Any) -> bool:
        clause = self._game.wording.scripts.clauses[self._state.one("frame_clause", frame)]
        for node in within(clause):
            op, words = getattr(node, "op", None), getattr(node, "words", ())
            if op in (*_OF_SOURCE, "lasting", "reflexive", "choose", "add_mana") or words == (
                "until_source_leaves",
            ):
                return True
            if getattr(node, "zone", None) == "exile" or getattr(
                node, "name", None
            ) in OF_FRAMES - {"attacking_you"}:
                return True
        return bool(clause.chapters) or not clause.patterns or any(m.targets for m in clause.modes)

    def _is_named(self, frame: Any) -> bool:
        source = self._state.one("knows", frame, "source")
        return source is not None and id_of(source) in self._named

    def _keeps_all(self, swap: dict[Any, Any]) -> bool:
        state, named = self._state, self._named
        traits = self._game.layers.traits(state).by_object
        for thing in swap:
            if (
                not state.all("card", thing)
                or id_of(thing) in named
                or state.has("zone", thing, "library")
            ):
                return False
            abilities = (value[3] for aspect, value in traits.get(thing, ()) if aspect == "ability")
            if any(a in self._game.wording.scripts.overriding for a in abilities):
                return False
            if state.has("zone", thing, "graveyard") and self._game.wording.reads_top_card:
                return False
        facts = {each for thing in swap for each in self._mentioning[thing] if each[0] not in _OWN}
        frames = {each[1] for each in facts if is_a(each[1], "frame")}
        rest = {each for each in facts if each[1] not in frames}
        held = Counter(frozenset(self._facts(frame, every=True)) for frame in frames)
        after = Counter(frozenset(_swapped(each, swap) for each in one) for one in held.elements())
        waited_on = (self._game.things.mentions(task) for task in state.agenda)
        if (
            {_swapped(each, swap) for each in rest} != rest
            or held != after
            or any(not m.isdisjoint(swap) for m in waited_on)
        ):
            return False
        self.swapped |= {(id_of(one), id_of(other)) for one, other in swap.items()}
        return True


def _swapped(each: Any, swap: dict[Any, Any]) -> Any:
    """An id may also be a name, which is no object."""
    if each[0] == "remembered" and each[2] == "name":
        return Function((each[0], swap.get(each[1], each[1]), *each[2:]))
    return substituted(each, swap)


def _pair_up(first: Any, second: Any, swap: dict[Any, Any]) -> bool:
    """Find the objects in which two values differ, if that is all."""
    if first == second:
        return True
    if all(type(each) is str or is_a(each, "object") for each in (first, second)):
        return (swap.setdefault(first, second), swap.setdefault(second, first)) == (second, first)
    if not (isinstance(first, tuple) and isinstance(second, tuple) and len(first) == len(second)):
        return False
    return all(_pair_up(one, other, swap) for one, other in zip(first, second, strict=True))
