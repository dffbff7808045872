"""The ways in which cards make effects, and which two of them are worth a board."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from headjudge.core.asp import Term
from headjudge.magic.audit import audit_predicates as a
from headjudge.magic.audit.plan import noticed
from headjudge.magic.audit.printed_fit import (
    fits,
    host_of,
    is_permanent,
    target_of,
    words_given,
    words_in,
)
from headjudge.magic.cards.card import Card, Face
from headjudge.magic.cards.effects import Effect, Selector
from headjudge.magic.facts.expressions import parts
from headjudge.magic.facts.wordings import Wordings
from headjudge.magic.layers.steps import rules_program
from headjudge.magic.library.classes import essence

Marks = defaultdict[tuple[str, Term], set[Term]]  # by layer and aspect, the keys
_ANY = "any"
_COPYING = {"copy", "text_box", "enter_as", "face_down"}


def _marks() -> Marks:
    return defaultdict(set)


@dataclass(eq=False)
class Actor:
    """The static abilities of one face, or one spell or ability of a card's front that resolves."""

    card: Card
    face: Face
    effects: tuple[Effect, ...]
    option: int | None = None  # as a scenario numbers it; `None` for static abilities
    targeting: int | None = None  # which of the face's abilities it is, if it has a target
    reads: Marks = field(default_factory=_marks)
    gives: Marks = field(default_factory=_marks)
    takes: Marks = field(default_factory=_marks)
    begins: set[str] = field(default_factory=set)  # the layers in which static effects of it do
    _wordings: dict[frozenset[str], object] = field(default_factory=dict)

    @cached_property
    def zone(self) -> str:
        zones = [zone for effect in self.effects for zone in effect.zones]
        return "battlefield" if "battlefield" in zones else zones[0]

    @cached_property
    def needs_object(self) -> bool:
        nodes = (node for effect in self.effects for node in parts(effect.subject))
        attaches = any(isinstance(node, Selector) and node.op == "attached" for node in nodes)
        return self.targeting is not None or (attaches and self.option is None)

    @cached_property
    def aims_at(self) -> Selector | None:
        """What its host or target may be."""
        if self.targeting is not None:
            return target_of(self.card, self.targeting)
        return host_of(self.face) if self.needs_object else None

    @cached_property
    def words(self) -> frozenset[str]:
        """Those that it looks for, and those that it gives: an object may have them already."""
        given = (words_given(effect) for effect in self.effects if self.option is None)
        return words_in([*self.effects, *filter(None, [self.aims_at])]).union(*given)

    def wording(self, words: frozenset[str]) -> object:
        """Return a key for what it says, but for sizes and for words that are not among `words`."""
        if words not in self._wordings:
            said = frozenset(
                (
                    essence((effect.subject, effect.condition)),
                    frozenset(x.op if x.power else noticed(x, words) for x in effect.changes),
                )
                for effect in self.effects
            )
            key = self.option is None, self.zone, said, essence(self.aims_at)
            self._wordings[words] = frozenset([key])  # which keeps its hash
        return self._wordings[words]

    def may_reach(self, other: "Actor") -> bool:
        """Tell whether one of its effects may apply to the other's card, as that is printed."""
        subjects = (effect.subject for effect in self.effects)
        return other.zone != "battlefield" or any(
            fits(subject, other.face, is_yours) is not False
            and (not self.aims_at or fits(self.aims_at, other.face, is_yours))
            for subject in subjects
            for is_yours in (True, False)
        )


class Relation(NamedTuple):
    """The layers in which one actor may do each thing, given another."""

    depends: frozenset[str]
    reads: frozenset[str]  # it depends in some other way than by losing its ability
    overwrites: frozenset[str]  # it takes away what the other gives
    outlasts: frozenset[str]  # it has begun by the time that the other takes its ability


def actors_of(cards: Iterable[Card]) -> dict[str, list[Actor]]:
    found = {card.name: list(actors_in(card)) for card in cards}
    wordings = Wordings()
    owners: defaultdict[int, list[Actor]] = defaultdict(list)
    for actor in (actor for some in found.values() for actor in some):
        for effect in actor.effects:
            owners[wordings.effect(effect, None)].append(actor)
    files = ["magic/savings/rivals.lp", "magic/search/audit/footprints.lp"]
    program = rules_program(files, [*map(a.Surveyed, owners), *wordings.facts])
    program.ground("base")
    for text, layer in program.possible(a.Exposed):
        for actor in (actor for actor in owners[text] if actor.option is None):
            actor.begins.add(layer)
    for name, atoms in (
        ("reads", program.possible(a.LooksAt)),
        ("gives", program.possible(a.MayGive)),
        ("takes", program.possible(a.MayTake)),
    ):
        for text, layer, aspect, key in atoms:
            # What has resolved reads nothing more (611.2c).
            for actor in (x for x in owners[text] if name != "reads" or x.option is None):
                getattr(actor, name)[layer, aspect].add(key)
    return found


def relation(actor: Actor, other: Actor) -> Relation:
    removing = [layer for layer, aspect in other.takes if aspect == "ability"]
    if removing and actor.begins:
        removing = [layer for layer in removing if _may_remove(other, layer, actor)]
    reads = _meeting(actor.reads, other.gives) | _meeting(actor.reads, other.takes)
    return Relation(
        reads | actor.begins.intersection(removing),
        reads,
        _meeting(actor.takes, other.gives),
        frozenset(layer for layer in removing if any(each < layer for each in actor.begins)),
    )


def _may_remove(remover: Actor, layer: str, actor: Actor) -> bool:
    kinds = remover.takes[layer, "ability"]
    keywords = {("keyword", each.keyword) for each in actor.face.abilities if each.effects}
    return bool(kinds & {_ANY, "nonmana", *keywords}) and remover.may_reach(actor)


def _meeting(marks: Marks, others: Marks) -> frozenset[str]:
    return frozenset(
        place[0]
        for place in marks.keys() & others.keys()
        if _ANY in marks[place] | others[place] or marks[place] & others[place]
    )


def actors_in(card: Card) -> Iterator[Actor]:
    for face in filter(is_permanent, card.faces):
        effects = (effect for ability in face.abilities for effect in ability.effects)
        if static := tuple(effect for effect in effects if not effect.defining):
            yield Actor(card, face, static)
    front = card.faces[0]
    options = [(n, option) for n, each in enumerate(front.abilities) for option in each.options]
    for number, (ability, option) in enumerate(options, 1):
        changes = {change.op for effect in option.effects for change in effect.changes}
        is_plain = len(option.targets) < 2 and not any(each.player for each in option.targets)
        if changes and is_plain and changes.isdisjoint(_COPYING):
            yield Actor(card, front, option.effects, number, ability if option.targets else None)
