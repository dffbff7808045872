"""What a board and its ruling can see of a card. `likeness.py` leaves out the rest.

Types, subtypes other than creature types, control and the loss of abilities are always seen, as
the rules themselves read them. These aspects of a card are seen only if something asks for them:

- `name`, `mana_cost`, `mana_value`, `color`, `supertype`, `creature_type` and `size`, each with
  the card's effects on it;
- `ability`: the kinds of ability that it has and gives;
- `option`: what its abilities do as they resolve;
- `faces`: its faces behind the front;
- `legality`: what bears on attachments and on dying.

And these say what else is on the board: `copying`, by which anything may come to have the card's
wording; `rewording`, a text change; `granting`, of an ability with effects; `steps`, a claim about
the order of effects; and `whole`, anything for which two cards are never alike.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import NamedTuple

from pydantic import BaseModel

from headjudge.magic.cards.card import Card, Face
from headjudge.magic.cards.effects import Ability, Amount, Change, Option, Selector, Values
from headjudge.magic.facts.expressions import parts
from headjudge.magic.layers.readings import Reading
from headjudge.magic.proofs.at_hand import abilities_at_hand
from headjudge.magic.proofs.claim_words import letters
from headjudge.magic.scenario.board import EVENTS, Board, Item
from headjudge.magic.scenario.claim_format import Comparison, ObjectClaim, Ruling
from headjudge.magic.scenario.counters import counter_kind
from headjudge.magic.scenario.file_format import Entry

Aspects = frozenset[str]

_SIZES = ("power", "toughness", "base_power", "base_toughness")
_OF_AMOUNTS = dict.fromkeys(_SIZES, "size") | {
    "symbols": "mana_cost",
    "devotion": "mana_cost",
    "mana_value": "mana_value",
}
_OF_CHANGES = dict.fromkeys(("copy", "borrow", "full_text", "gain_text", "text_box"), "copying") | {
    "replace_word": "rewording"
}
# A field that is not here is taken to see the whole card.
_OF_FIELDS = {
    **dict.fromkeys(_SIZES, ("size",)),
    **dict.fromkeys(("keywords", "instances", "mana"), ("ability",)),
    **dict.fromkeys(("abilities", "abilities_from"), ("ability", "name")),
    **dict.fromkeys(("zone", "controller", "attached_to", "types"), ()),
    **dict.fromkeys(("tapped", "counters", "damage", "token", "face_down"), ()),
    "name": ("name",),
    "mana_value": ("mana_value",),
    "supertypes": ("supertype",),
    "subtypes": ("creature_type",),
    "colors": ("color",),
}
_OF_ACTIONS = frozenset({"legality", "size", "supertype", "name"})
_ATTACHABLE = {"Aura", "Equipment", "Fortification"}


class Sight(NamedTuple):
    anywhere: Aspects = frozenset()  # what is read of any object
    of_itself: Aspects = frozenset()  # what is claimed of the card's own object
    of_others: Aspects = frozenset()

    def joined(self, other: "Sight") -> "Sight":
        return Sight(*(ours | theirs for ours, theirs in zip(self, other, strict=True)))


def read_by(nodes: Iterable[BaseModel]) -> Aspects:
    return frozenset(aspect for node in nodes for aspect in _read_by(node))


def _read_by(node: BaseModel) -> Iterator[str]:
    match node:
        case Selector(op="ability"):
            yield "ability"
        case Selector(aspect=str(aspect)) | Values(aspect=str(aspect)):
            yield "size" if aspect in _SIZES else aspect
        case Amount(op=op) if op in _OF_AMOUNTS:
            yield _OF_AMOUNTS[op]
        case Change(op="add", aspect="name"):
            yield "whole"
        case Change(op=op) if op in _OF_CHANGES:
            yield _OF_CHANGES[op]
        case Change(ability=Ability(effects=[_, *_])):
            yield "granting"
        case Ability(ignored=ignored):
            originals = (e.objects for e in ignored if e.op == "enters_as_copy" and e.objects)
            yield from read_by(part for each in originals for part in parts(each))


def read_under(reading: Reading) -> Aspects:
    """Under another reading, an effect may change the order of others that do not read it."""
    if not reading.is_built_in:
        return frozenset({"whole"})
    return frozenset(() if reading.name == "default" else {"steps"})


def read_by_card(card: Card, may_resolve: bool) -> Aspects:
    """Return what a card reads of others, if its host or its original is left open."""
    nodes = (n for face in card.faces for n in parts(face, skip=() if may_resolve else Option))
    return read_by(nodes) | ({"legality"} if any(map(_may_attach, card.faces)) else set())


def _may_attach(face: Face) -> bool:
    return bool(_ATTACHABLE & {*face.subtypes}) or any(
        a.keyword == "bestow" for a in face.abilities
    )


def read_by_entries(board: Board, items: Iterable[Item]) -> Aspects:
    found: set[str] = set()
    for item in items:
        found |= read_by(part for each in _wording(board, item) for part in parts(each))
        if item.card and item.place[0] == "pool":
            found |= read_by_card(item.card, may_resolve=False)
        found |= read_by_keys(item.entry)
    return frozenset(found)


def read_by_keys(entry: Entry) -> Aspects:
    turns = entry.face or entry.prototyped or any(getattr(entry, event) for event in EVENTS)
    keys = {"copying": entry.copy_of or entry.mutate, "whole": entry.fixed, "faces": turns}
    return frozenset(aspect for aspect, value in keys.items() if value)


def _wording(board: Board, item: Item) -> list[Ability]:
    """An entry that names another leaves that one's wording to it."""
    maker = board.find_card(item.entry.created_by) if item.entry.created_by else None
    made = [ability for face in (maker.faces if maker else ()) for ability in face.abilities]
    return made + (abilities_at_hand(board, item) if item.entry.effect else item.abilities())


def claimed(ruling: Ruling, ids: set[str]) -> Sight:
    """Return what a ruling sees of the card whose objects have these ids."""
    sight = Sight(_OF_ACTIONS if ruling.is_of_actions() else frozenset())
    for id, claim in ruling.object_claims():
        sight = sight.joined(_claimed_of(id, claim, ids))
    return sight


def _claimed_of(id: str, claim: ObjectClaim, ids: set[str]) -> Sight:
    own: set[str] = set()
    others: set[str] = set()
    for field, want in claim.claimed().items():
        aspects = _OF_FIELDS.get(field, ("whole",))
        source = want.as_ if isinstance(want, Comparison) else "printed"
        for each in (id, id if source == "printed" else source.object or source.copiable or id):
            own.update(aspects if each in ids else ())
            others.update(aspects if {each} != ids else ())
    return Sight(frozenset({"whole"} & (own | others)), frozenset(own), frozenset(others))


def words_of_entries(board: Board, items: Iterable[Item]) -> set[str]:
    found = set()
    for item in items:
        entry = item.entry
        found |= words_in([entry, *_wording(board, item), *(item.card.faces if item.card else ())])
        found |= words_in(list(map(counter_kind, (*entry.counters, *(entry.put_counters or ())))))
        found |= {"menace", "ward"} if entry.facts or entry.cloaked else set()  # 701.60c, 701.58a
    return found


def words_in(value: object) -> set[str]:
    return set(map(_letters, _texts(value)))


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield from value.split(" // ")
    elif isinstance(value, BaseModel | Mapping | list | tuple):
        inner = vars(value).values() if isinstance(value, BaseModel) else value
        for each in value.items() if isinstance(value, Mapping) else inner:
            yield from _texts(each) if each else ()


_letters = cache(letters)
