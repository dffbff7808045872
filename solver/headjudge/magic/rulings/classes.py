"""Sorts a ruling's instances into classes that its board cannot tell apart, claim by claim.

A ruling is true if each of its claims is, and one claim sees less of a card than all do together.
So an instance has a class for each claim, and is decided once each of those is.
"""

from collections.abc import Hashable, Sequence
from functools import cache

from headjudge.magic.cards.card import Card
from headjudge.magic.layers.readings import Reading
from headjudge.magic.proofs.likeness import Likeness
from headjudge.magic.proofs.ruling import Claims
from headjudge.magic.proofs.sight import (
    Aspects,
    Sight,
    claimed,
    read_by_card,
    read_by_entries,
    read_by_keys,
    read_under,
    words_in,
    words_of_entries,
)
from headjudge.magic.proofs.space import is_added
from headjudge.magic.rulings.ranges import Candidate
from headjudge.magic.rulings.template import Template
from headjudge.magic.scenario.board import Board, Item
from headjudge.magic.scenario.claim_format import ObjectClaim, Ruling

OTHER_CLAIMS = ""  # those that are not about one field of one object


class Classes:
    def __init__(self, template: Template, board: Board, claims: Claims, reading: Reading) -> None:
        """`board` and `claims` are those of any one instance."""
        every = list(board.by_id.values())
        self._items = [
            [item for item in every if template.places.get(tuple(item.place)) == variable]
            for variable in template.variables
        ]
        listed = [item for item in every if item.place not in template.places]
        self._anywhere = read_by_entries(board, listed).union(
            read_under(reading), *(read_by_keys(item.entry) for item in every)
        )
        self._anywhere |= {"whole"} if template.names_a_maker else set()
        self._anywhere |= {"name", "faces"} if template.uses_a_name else set()
        unlisted = (i for items in self._items for i in items if i.kind != "card" or is_added(i))
        self._anywhere |= {"faces"} if any(unlisted) else set()
        self._sources = {item.source for item in every if item.source}
        self._sources |= {
            board.id_of(i.entry.created_by) or "" for i in every if i.entry.created_by
        }
        rulings = _by_claim(claims.expect)
        self.claims = list(rulings)
        self._sights = [
            [self._sight(items, [ruling, *claims.both[1:]]) for items in self._items]
            for ruling in rulings.values()
        ]
        self._of_steps = [
            any(each.is_of_steps() for each in (ruling, *claims.both[1:]))
            for ruling in rulings.values()
        ]
        self._dependencies = self._between_variables(board, claims)
        entries = [item.entry.model_copy(update={item.kind: None}) for item in every]
        self._likeness = Likeness(
            words_of_entries(board, listed) | words_in([entries, claims.both])
        )
        self._reads: dict[int, tuple[Aspects, frozenset[str]]] = {}
        self._keys: dict[Hashable, Hashable] = {}
        self._wider = cache(lambda sight, more: sight.joined(Sight(more)))

    def of(self, instance: Sequence[Candidate]) -> tuple[Hashable, ...]:
        """Return its class for each of `claims`."""
        beside = [self._beside(instance, number) for number in range(len(instance))]
        may_depend = self._may_depend(instance)
        found: list[Hashable] = []
        for sights, of_steps in zip(self._sights, self._of_steps, strict=True):
            steps = frozenset(["steps"] if of_steps and may_depend else ())
            keys = (
                self._key(each, self._wider(sight, reads | steps), shared)
                for each, sight, (reads, shared) in zip(instance, sights, beside, strict=True)
            )
            found.append((len(found), bool(steps), *keys))
        return tuple(found)

    def _key(self, candidate: Candidate, sight: Sight, shared: frozenset[str]) -> Hashable:
        name, card = candidate
        if (asked := (name, sight, shared)) not in self._keys:
            is_of_a_face = name != card.name
            self._keys[asked] = name if is_of_a_face else self._likeness.key(card, sight, shared)
        return self._keys[asked]

    def _beside(self, instance: Sequence[Candidate], number: int) -> tuple[Aspects, frozenset[str]]:
        """Return what the other variables' cards read, and the words that they share with one."""
        others = [self._read(each.card) for n, each in enumerate(instance) if n != number]
        own = self._read(instance[number].card)[1] if others else frozenset()
        return (
            frozenset().union(*(reads for reads, _ in others)),
            frozenset().union(*(own & words for _, words in others)),
        )

    def _read(self, card: Card) -> tuple[Aspects, frozenset[str]]:
        if id(card) not in self._reads:
            resolves = bool(self._sources) or any(
                i.kind == "resolve" for e in self._items for i in e
            )
            self._reads[id(card)] = read_by_card(card, resolves), frozenset(words_in(card))
        return self._reads[id(card)]

    def _sight(self, items: list[Item], rulings: list[Ruling]) -> Sight:
        ids = {item.id for item in items}
        resolves = any(item.kind == "resolve" or item.id in self._sources for item in items)
        sight = Sight(
            self._anywhere | ({"copying"} if len(items) > 1 else set()),  # each may reach the other
            frozenset(["option"] * resolves),
            frozenset(["option"] * bool(self._sources)),
        )
        for ruling in rulings:
            sight = sight.joined(claimed(ruling, ids))
        return sight

    def _between_variables(self, board: Board, claims: Claims) -> list[tuple[int, int]] | None:
        """Return the variables of each claimed dependency, if only their effects can make it."""
        numbers = {
            items[0].id: number
            for number, items in enumerate(self._items)
            if [item.kind for item in items] == ["card"]
        }
        edges = [edge for each in claims.both for edge in (*each.depends, *each.independent)]
        entries = (item.entry for item in board.by_id.values())
        if (
            any(each.order or each.never_applied or each.loops is not None for each in claims.both)
            or any(not {edge.effect, edge.depends_on} <= numbers.keys() for edge in edges)
            or any(edge.part or edge.depends_on_part for edge in edges)
            or any(e.counters or e.put_counters or e.facts for e in entries)
            or self._anywhere & {"copying", "granting", "rewording", "steps"}
            or len(self._items) != 2
        ):
            return None
        return [(numbers[edge.effect], numbers[edge.depends_on]) for edge in edges]

    def _may_depend(self, instance: Sequence[Candidate]) -> bool:
        """CR 613.8a(b): an effect depends only on one that changes what it reads, or ends it."""
        if self._dependencies is None:
            return True
        reads = [self._read(each.card)[0] for each in instance]
        return any(
            reads[effect] & {"copying", "granting"}
            or self._likeness.may_depend(reads[effect], instance[other].card)
            for effect, other in self._dependencies
        )


def _by_claim(ruling: Ruling) -> dict[str, Ruling]:
    """The keys are as a `Failure` names its claim."""
    fields = {
        f"{id}.{field}": Ruling.model_construct(
            objects={id: ObjectClaim.model_construct(**{field: want})}
        )
        for id, claim in ruling.objects.items()
        for field, want in claim.claimed().items()
    }
    return fields | {OTHER_CLAIMS: ruling.model_copy(update={"objects": {}})}
