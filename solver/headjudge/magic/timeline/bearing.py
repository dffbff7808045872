"""Cuts a position down to what can bear on a question. Only a saving: see `bearing.lp`.

A member stays if the question names it, if it has an effect that reads the position in the layers
that are solved, if it is in a zone that one of these looks through, or if it is tied to one that
stays. An object that is only looked at keeps only the characteristics that are read, and may stand
for all that are then like it.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from headjudge.core import switches
from headjudge.core.asp import Program
from headjudge.magic.cards.card import Card, Face
from headjudge.magic.cards.effects import Ability, Effect
from headjudge.magic.cards.vocabulary import SUBTYPES, subtype_aspect
from headjudge.magic.facts import predicates as p
from headjudge.magic.facts.expressions import parts
from headjudge.magic.facts.wordings import Wordings, is_unread
from headjudge.magic.layers.board_facts import fixed_effects
from headjudge.magic.layers.position import Member, Position
from headjudge.magic.layers.readings import Reading
from headjudge.magic.scenario.board import Board, Item

# The fields of a face that each aspect comes from. One that is not here needs the whole face.
_FIELDS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("type", "zone", "owner", "controller", "wording", "bonus", "switched"), ()),
    "counter": (),
    **{family: (family,) for family in SUBTYPES},  # each is a part of `subtypes`
    **dict.fromkeys(("mana_cost", "mana_value"), ("mana_cost", "mana_value")),
    **dict.fromkeys(("base_power", "base_toughness"), ("power", "toughness")),
    "name": ("name",),
    "color": ("colors",),
    "supertype": ("supertypes",),
}
_ALWAYS = "1b"  # what copies an object or turns it face down is part of what that object is


@dataclass
class _Sight:
    """What `bearing.lp` says of one effect."""

    layers: set[str] = field(default_factory=set)
    zones: set[str] = field(default_factory=set)
    told_apart: set[str] = field(default_factory=set)  # those of the zones
    aspects: set[str] = field(default_factory=set)
    sees_all_wording: bool = False
    names_every_type: bool = False

    def begins_by(self, layer: str) -> bool:
        return min(self.layers, default="") <= layer


@dataclass
class _Profile:
    """What one member can do to a question."""

    member: Member
    reading: list[_Sight]  # its effects that read the board as they apply
    fixed: list[tuple[_Sight, list[str]]]  # the others, with their objects
    is_uniform: bool  # each of those does the same to all its objects
    is_checked: bool  # a board may be refused for it, or a rule makes an effect of it
    needs: list[str]
    pared: dict[frozenset[str], tuple[Member, str]] = field(default_factory=dict)


class Extract(NamedTuple):
    position: Position
    stand_ins: dict[str, str]  # for each object that was left out, a like one that was not

    def objects_like(self, found: Iterable[str], listed: Iterable[Item]) -> list[str]:
        """Return the objects that were found, and those that they stand for, as listed."""
        ids = set(found)
        return [item.id for item in listed if self.stand_ins.get(item.id, item.id) in ids]


class Bearing:
    """It keeps what it has learnt of each member, so one serves all the questions about a board."""

    def __init__(self) -> None:
        self._sights: dict[Effect, _Sight] = {}
        self._unseen: list[Effect] = []
        self._profiles: dict[int, _Profile] = {}

    def extract(
        self,
        board: Board,
        reading: Reading,
        position: Position,
        through: str,
        named: Iterable[str],
        asked: Effect | None = None,
    ) -> Extract:
        """Return what an effect, or a question about the `named` entries, needs of a position."""
        if not (switches.is_on("bearing") and reading.is_built_in):
            return Extract(position, {})
        question = [self._sight(asked)] if asked else []
        profiles = [self._profile(board, member) for member in position.members]
        self._survey()
        through, whole, live = max(through, _ALWAYS), set(named), list(question)
        for each in profiles:
            own = [sight for sight in each.reading if sight.begins_by(through)]
            live += own
            if own or each.is_checked or _is_flip_card(each.member.item):
                whole.update([each.member.item.id], *(objects for _, objects in each.fixed))
        fixed = (sight for each in profiles for sight, _ in each.fixed if sight.begins_by(through))
        if any(sight.sees_all_wording for sight in (*live, *fixed)):
            return Extract(position, {})
        # The abilities of a merged permanent are in the order in which the board first has them.
        has_merger = any(item.kind == "mutate" for item in position.items)
        if has_merger or any(sight.names_every_type for sight in question):
            return Extract(position, {})
        zones = {zone for sight in live for zone in sight.zones}
        seen = (member.item.id for member in position.members if member.zone in zones)
        kept = _tied([*whole, *seen], profiles, through)
        staying = [each for each in profiles if each.member.item.id in kept]
        aspects = {aspect for sight in live for aspect in sight.aspects}
        if not aspects <= _FIELDS.keys():
            return Extract(replace(position, members=tuple(each.member for each in staying)), {})
        fields = frozenset(name for aspect in aspects for name in _FIELDS[aspect]) | {"types"}
        apart = {zone for sight in live for zone in sight.told_apart}
        members, stand_ins = _pare(staying, whole, fields, apart)
        return Extract(replace(position, members=tuple(members)), stand_ins)

    def _profile(self, board: Board, member: Member) -> _Profile:
        if id(member) not in self._profiles:  # its profile keeps it alive
            item = member.item
            made = [(effect, found.objects) for effect, _, found in fixed_effects(board, item)]
            abilities = list(_abilities(board, item))
            reading = [effect for ability in abilities for effect in ability.effects]
            reading += [effect for effect, objects in made if objects is None]
            self._profiles[id(member)] = _Profile(
                member,
                list(map(self._sight, reading)),
                [(self._sight(effect), objects) for effect, objects in made if objects is not None],
                _is_uniform(board, member),
                bool(item.entry.facts or item.replacements) or any(map(_is_checked, abilities)),
                _needs(board, member),
            )
        return self._profiles[id(member)]

    def _sight(self, effect: Effect) -> _Sight:
        """It is empty until the next survey."""
        if (sight := self._sights.get(effect)) is None:
            sight = self._sights[effect] = _Sight()
            self._unseen.append(effect)
        return sight

    def _survey(self) -> None:
        if not self._unseen:
            return
        wordings = Wordings()
        sights: defaultdict[int, _Sight] = defaultdict(_Sight)
        sights.update({wordings.effect(each, None): self._sights[each] for each in self._unseen})
        self._unseen = []
        files = ["layers/layer_of", "savings/reads", "savings/bearing"]
        program = Program([f"magic/{name}.lp" for name in files], wordings.facts)
        program.ground("base")
        for text, _, layer in program.possible(p.InLayer):
            sights[text].layers.add(layer)
        for text, zone in program.possible(p.Scans):
            sights[text].zones.add(zone)
        for text, zone in program.possible(p.TellsApart):
            sights[text].told_apart.add(zone)
        for text, aspect in program.possible(p.Sees):
            sights[text].aspects.add(aspect)
        for (text,) in program.possible(p.SeesAllWording):
            sights[text].sees_all_wording = True
        for (text,) in program.possible(p.NamesEveryType):
            sights[text].names_every_type = True


def _abilities(board: Board, item: Item) -> Iterator[Ability]:
    """Yield every ability that the entry has, copies or gives, however deep."""
    wordings: list[Face | Effect] = []
    wordings += item.card.faces if item.card and item.kind != "resolve" else ()
    made = fixed_effects(board, item)
    wordings += [effect for effect, _, _ in made]
    for found in filter(None, (item.entry.fixed, *(found for _, _, found in made[1:]))):
        copied = found.copied
        wordings += [copied] if isinstance(copied, Face) else (copied or {}).values()
        wordings += [found.reverse[1]] if found.reverse else []
    for wording in (*wordings, *(each.ability for each in item.replacements)):
        yield from (part for part in parts(wording) if isinstance(part, Ability))


def _is_uniform(board: Board, member: Member) -> bool:
    found = (each for _, _, each in fixed_effects(board, member.item))
    values = (v for each in found for v in (each.numbers, each.players, each.words, each.copied))
    lets_go = any(fact.name == "released" for fact in member.state)
    return not lets_go and not any(isinstance(each, dict) for each in values)


def _is_checked(ability: Ability) -> bool:
    """See `impossible.lp` and `unfollowed.lp`."""
    on_entry = any(effect.on_entry for effect in ability.effects)
    return bool(is_unread(ability) or ability.lingers or ability.excepts_from_rule or on_entry)


def _needs(board: Board, member: Member) -> list[str]:
    """A copy has fixed what it needs of its original, unless that is a spell."""
    entry = member.item.entry
    names = [*member.item.required(), *_related(board, member)]
    names += [entry.fixed.grantor] if entry.fixed and entry.fixed.grantor else []
    if entry.copy_of and entry.fixed and board.by_id[entry.copy_of].zone != "stack":
        names.remove(entry.copy_of)
    return names


def _related(board: Board, member: Member) -> list[str]:
    return [name for name in member.related if name in board.by_id]


def _is_flip_card(item: Item) -> bool:
    """It shows what the other half of a copy of it is."""
    return item.card is not None and item.card.layout == "flip"


def _tied(names: list[str], profiles: Sequence[_Profile], through: str) -> set[str]:
    """Return the names, with what each needs, the effects that hold it, and what is tied to it."""
    ties: defaultdict[str, list[str]] = defaultdict(list)
    for each in profiles:
        item = each.member.item
        ties[item.id] += each.needs
        subjects = [n for sight, objects in each.fixed if sight.begins_by(through) for n in objects]
        for name in (*subjects, *(each.member.related if item.kind == "card" else ())):
            ties[name].append(item.id)
    kept: set[str] = set()
    while names:
        if (name := names.pop()) not in kept:
            kept.add(name)
            names += ties[name]
    return kept


def _pare(
    profiles: Sequence[_Profile], whole: set[str], fields: frozenset[str], apart: set[str]
) -> tuple[list[Member], dict[str, str]]:
    """Leave the objects only these fields, and keep one of each kind, but in the zones `apart`."""
    tied = {name for each in profiles for name in each.needs}
    held: defaultdict[str, list[Hashable]] = defaultdict(list)  # by which resolved effects
    for each in profiles:
        for number, (_, objects) in enumerate(each.fixed):
            for name in objects:
                held[name].append((each.member.item.id, number, None if each.is_uniform else name))
    members: list[Member] = []
    stand_ins: dict[str, str] = {}
    kinds: dict[Hashable, str] = {}
    for each in profiles:
        item, card = each.member.item, each.member.item.card
        plain = item.kind == "card" and card and card.layout == "normal"
        if not plain or item.id in whole:
            members.append(each.member)
            continue
        if fields not in each.pared:
            each.pared[fields] = _pared(each.member, fields)
        member, told = each.pared[fields]
        kind = told, *held[item.id]
        is_loose = not (each.needs or item.entry.fixed or item.id in tied or member.zone in apart)
        if is_loose and kinds.setdefault(kind, item.id) != item.id:
            stand_ins[item.id] = kinds[kind]
        else:
            members.append(member)
    return members, stand_ins


def _pared(member: Member, fields: frozenset[str]) -> tuple[Member, str]:
    """Return an object with only these fields of its face, and all that is then so of it."""
    item = member.item
    assert item.card
    face = item.card.faces[0]
    values = {name: getattr(face, name) for name in sorted(fields - SUBTYPES.keys())}
    values["subtypes"] = tuple(s for s in face.subtypes if subtype_aspect(s, face.types) in fields)
    card = Card.model_construct(name="", faces=(Face.model_construct(**values),))
    stated = {key: value for key, value in item.entry if key not in ("id", "card", "fixed")}
    state = [[w for w in fact if w != item.id] for fact in member.state if fact.name != "listed"]
    return Member(replace(item, card=card), member.state), repr((values, stated, state))
