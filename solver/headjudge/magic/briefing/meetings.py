"""What `solve` shows when some actors meet."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from headjudge.core.errors import Refusal
from headjudge.core.files import Document
from headjudge.magic.audit.audit_results import Board
from headjudge.magic.briefing.decks import Cast, Deck, Role, is_castable, related
from headjudge.magic.briefing.staging import Stage
from headjudge.magic.layers.readings import named_reading
from headjudge.magic.layers.result import Dependency, ObjectState, Result
from headjudge.magic.scenario.entries import read_board
from headjudge.magic.solving.solve import characteristics, solve_board

Kind = Literal["contested", "loop", "dependency", "timestamps", "outlasts"]
Aims = tuple[str | None, ...]


class Sighting(NamedTuple):
    kind: Kind
    aims: Aims
    board: Board
    result: Result
    otherwise: dict[str, ObjectState]  # the objects that the rival answer has differently
    shown_on: list[list[str]]  # one of each list is likely to be enough to show it


@dataclass
class Meeting:
    """Solves the boards of a stage, in each order of its actors."""

    stage: Stage
    only_dependencies: bool = False  # a pair's second order is tried only if one may show there
    depends: bool = False  # one of its actors was seen to depend on another
    found: dict[Kind, Sighting] = field(default_factory=dict)  # the first of each kind
    rivals: set[str] = field(default_factory=set)  # the readings that contest one of its boards
    # By layer and place in the cast: those that wait and outlive it, and those in a loop.
    waiting: set[tuple[str, int]] = field(default_factory=set)
    looping: set[tuple[str, int]] = field(default_factory=set)
    in_force: set[str] = field(default_factory=set)  # the entries whose effects were seen on

    def __post_init__(self) -> None:
        for aims in self.stage.aims():
            with suppress(Refusal):  # it is then not `is_decided`, unless other aims serve
                for each in self._look(aims, self.stage.bystanders):
                    self.found.setdefault(each.kind, each)
            if self.found:
                break

    @property
    def is_decided(self) -> bool:
        """Tell whether some board was answered, and each actor's conditions were met."""
        return self.in_force.issuperset(self.stage.ids)

    def triples(self, pair: Cast, decks: Iterable[Deck]) -> Iterator[Cast]:
        """Yield a pair like this one with each third actor that may set the readings at odds.

        Without a loop they part only over when a waiting effect goes, and that shows only beside
        an effect that undoes it or that it undoes.
        """
        if not (self.waiting or self.looping):
            return
        for third in (Role(actor, deck) for deck in decks for actor in deck.actors):
            cast = (*pair, third)
            if self._may_unsettle(pair, third) and is_castable(cast):
                yield cast

    def _may_unsettle(self, pair: Cast, third: Role) -> bool:
        for place, (actor, _) in enumerate(pair):
            forth, back = related(actor, third.actor), related(third.actor, actor)
            overwrites = forth.overwrites | back.overwrites
            closes = back.depends & related(pair[1 - place].actor, third.actor).depends
            for layers, marked in (
                (overwrites | closes, self.waiting),
                (overwrites | forth.depends | back.depends, self.looping),
            ):
                if any((layer, place) in marked for layer in layers):
                    return True
        return False

    def plainest(self, kind: Kind) -> Sighting:
        """Return a sighting again, with only the bystanders that it seems to need."""
        seen, kept = self.found[kind], list[str]()
        for names in filter(None, seen.shown_on):
            there = {*kept, *seen.aims}
            if all(name in self.stage.bystanders and name not in there for name in names):
                kept.append(names[0])
        if plain := self._again(seen, kept):
            return plain
        kept = [name for name in self.stage.bystanders if name in seen.result.objects]
        for gone in [name for name in kept if name not in seen.aims]:
            if plain := self._again(seen, [name for name in kept if name != gone]):
                seen = plain
                kept.remove(gone)
        return seen

    def _again(self, seen: Sighting, crowd: Collection[str]) -> Sighting | None:
        sightings = self._look(seen.aims, crowd, again=False)
        return next((each for each in sightings if each.kind == seen.kind), None)

    def _look(self, aims: Aims, crowd: Collection[str], again: bool = True) -> Iterator[Sighting]:
        stage = self.stage
        boards = [stage.board(aims, order, crowd) for order in stage.orders(aims)]
        results = [_solved(boards[0], contest=True)] if boards else []
        is_enough = all(self._is_older(x, one) for one in results for x in self._edges(one))
        if self.only_dependencies and len(stage.ids) == 2 and is_enough:
            del boards[1:]
        results += [_solved(board, contest=True) for board in boards[1:]]
        for board, result in zip(boards, results, strict=True):
            self._note(result)
            edges = self._edges(result)
            self.depends |= bool(edges)
            overtaken = any(self._is_older(edge, result) for edge in edges)
            witnesses = [edge.witness for edge in edges]
            if result.contested:
                rival = _unlike(result, _solved(board, result.contested[-1]))
                yield Sighting("contested", aims, board, result, rival, [*witnesses, [*rival]])
            if len(stage.ids) > 2:
                continue
            reordered = self._reordered(result, results)
            if any({*loop} == {*stage.ids} for step in result.steps for loop in step.loops):
                yield Sighting("loop", aims, board, result, reordered, [*witnesses, [*reordered]])
                # Without what shows one of its dependencies, the other is left.
                for gone in witnesses[:2] if again and board is boards[0] else ():
                    yield from self._look(aims, [x for x in crowd if x not in gone], again=False)
            elif overtaken and (rival := _unlike(result, _solved(board, "timestamps"))):
                yield Sighting("dependency", aims, board, result, rival, [*witnesses, [*rival]])
            elif reordered:
                yield Sighting("timestamps", aims, board, result, reordered, [[*reordered]])
            if changed := self._outlasting(result):
                yield Sighting("outlasts", aims, board, result, {}, [changed])

    def _edges(self, result: Result) -> list[Dependency]:
        edges = (edge for step in result.steps for edge in step.dependencies)
        return [x for x in edges if {x.effect, x.depends_on} <= {*self.stage.ids}]

    @staticmethod
    def _is_older(edge: Dependency, result: Result) -> bool:
        return result.order.index(edge.effect) <= result.order.index(edge.depends_on)

    def _note(self, result: Result) -> None:
        self.rivals.update(result.contested)
        self.in_force.update(step.effect for step in result.steps if not step.switched_off)
        self.in_force.update(each.effect for each in result.never_applied)
        ended = {(each.effect, each.part) for each in result.never_applied}
        for step in result.steps:
            waited = {x.effect for x in step.dependencies if (x.effect, x.part) not in ended}
            for place, name in enumerate(self.stage.ids):
                self.waiting.update([(step.layer, place)] * (name in waited))
                self.looping.update((step.layer, place) for loop in step.loops if name in loop)

    def _reordered(self, result: Result, results: list[Result]) -> dict[str, ObjectState]:
        """A card that arrives after a spell has resolved is just not affected: that is left out."""
        resolves = any(role.actor.option for role in self.stage.cast)
        unlike = (each for other in results for each in _unlike(result, other).items())
        return {name: state for name, state in unlike if not (resolves and name in self.stage.ids)}

    def _outlasting(self, result: Result) -> list[str]:
        """Return what one actor changes, though the other leaves its card with no such ability."""
        for one, other in (self.stage.ids, self.stage.ids[::-1]):
            left = result.objects[one].abilities if one in result.objects else None
            if left is None or any(each.kind == "static" and not each.granted_by for each in left):
                continue
            losses = (
                step.layer
                for step in result.steps
                for each in step.alterations
                if step.effect == other and each.field == "abilities"
                if each.lost and one in each.objects
            )
            lost_in = min(losses, default="")
            steps = [step for step in result.steps if step.effect == one and step.layer < lost_in]
            if changed := [name for x in steps for each in x.alterations for name in each.objects]:
                return changed
        return []


def _solved(board: Board, reading: str = "default", contest: bool = False) -> Result:
    return solve_board(read_board(Document(board)), named_reading(reading), contest=contest)


def _unlike(result: Result, other: Result) -> dict[str, ObjectState]:
    ours, theirs = characteristics(result.objects), characteristics(other.objects)
    return {name: other.objects[name] for name in ours if ours[name] != theirs[name]}
