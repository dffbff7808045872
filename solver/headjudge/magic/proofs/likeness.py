"""Tells which cards a board cannot tell apart: those with the same `key`.

A key is the card without what the board's `Sight` does not see. A name, a creature type or a
keyword that nothing else mentions is in it only as "some word", since any other would fare alike.
This is an allow-list: a field that is added to `Ability` is seen until it is named here.
"""

from collections.abc import Hashable, Iterable
from typing import NamedTuple

from headjudge.magic.cards.card import Card, Face
from headjudge.magic.cards.effects import Ability, Change, Effect, Option, Selector, Values
from headjudge.magic.cards.vocabulary import SUBTYPES
from headjudge.magic.english.pieces import keyword_name
from headjudge.magic.facts.expressions import parts
from headjudge.magic.library import lookup
from headjudge.magic.proofs.sight import Aspects, Sight, read_by, words_in

# The keywords that the layers know by name, whatever the board. A test holds this to the encodings.
RULE_KEYWORDS = {"bestow", "enchant", "impending", "morph", "megamorph", "disguise", "mutate"}
LEGALITY_KEYWORDS = {"indestructible", "protection", "umbra armor", "totem armor"}

_OF_LEGALITY = {"objects", "spares", "exempts_legends", "replaces_dying", "forbids_attachment"}
_OF_ITS_KIND = ("kind", "acts_as", "loyalty", "mana", "mana_together", "mana_varies")
_PLAIN_FIELDS = {
    *(*_OF_ITS_KIND, *_OF_LEGALITY, "keyword", "parameter", "cost", "effects", "options"),
    *("enters", "enters_depends", "origin", "ignored", "token_copy", "token_copies"),
}
_SIZING = ("define_size", "set_size", "modify_size", "switch_size")
_CREATURE_TYPES = frozenset(SUBTYPES["creature_type"])
_SELF = Selector(op="self")
_NOT_SELF = Selector(op="not", of=(_SELF,))
_SOME_WORD = "?"


class _Wording(NamedTuple):
    """An effect or a whole ability, and when it is seen."""

    number: int  # the same for equal wording
    reads: Aspects
    words: frozenset[str]
    writes: Aspects | None = None  # it is seen if one of these is; `None`, always
    reaches_itself: bool = True
    reaches_others: bool = True

    def is_seen(self, own: Aspects, others: Aspects) -> bool:
        if self.writes is None:
            return True
        seen = (own if self.reaches_itself else set()) | (others if self.reaches_others else set())
        return not self.writes.isdisjoint(seen)


class Likeness:
    def __init__(self, mentioned: Iterable[str]) -> None:
        """`mentioned` are the words of the board and of its ruling."""
        self._mentioned = frozenset(mentioned)
        self._numbers: dict[Hashable, int] = {}
        self._wordings: dict[int, tuple[Ability, list[_Wording]]] = {}

    def key(self, card: Card, sight: Sight, shared: frozenset[str] = frozenset()) -> int:
        """`shared` are the words that this card and another that is not listed both have."""
        faces = card.faces
        if card.layout != "split" and sight.anywhere.isdisjoint(("faces", "copying")):
            faces = (
                faces[0],
                *(f for f in faces[1:] if not all(map(_is_idle_behind, f.abilities))),
            )
        abilities = [ability for face in faces for ability in face.abilities]
        wordings = [each for ability in abilities for each in self._wordings_of(ability)]
        anywhere = sight.anywhere
        kept: list[_Wording] = []
        while True:
            own, others = anywhere | sight.of_itself, anywhere | sight.of_others
            if "copying" in anywhere:
                own = others = own | others
            found = [each for each in wordings if each.is_seen(own, others)]
            if len(found) == len(kept):
                break
            kept, anywhere = found, anywhere.union(*(each.reads for each in found))
        if "whole" in anywhere:
            return self._number((card.name, id(card)))
        words = shared.union(*(each.words for each in kept))
        numbers = {each.number for each in kept}
        if "copying" in anywhere - sight.anywhere:  # by its own wording
            return self.key(card, sight._replace(anywhere=anywhere), shared)
        seen = tuple(self._face(face, own, numbers, words) for face in faces)
        layout = card.layout if len(faces) == len(card.faces) else "normal"
        return self._number((layout, lookup.is_token(card), seen))

    def may_depend(self, reads: Aspects, other: Card) -> bool:
        """Tell whether an effect of a card may change what is read, or end an effect (613.8a)."""
        abilities = (ability for face in other.faces for ability in face.abilities)
        return any(
            each.writes is None or not each.writes.isdisjoint(reads)
            for ability in abilities
            for each in self._wordings_of(ability)
        )

    def _face(self, face: Face, seen: Aspects, kept: set[int], words: frozenset[str]) -> Hashable:
        def is_mentioned(*spellings: str) -> bool:
            spelt = words_in(spellings)
            return not (spelt.isdisjoint(self._mentioned) and spelt.isdisjoint(words))

        def creature_type(word: str) -> str:
            return word if is_mentioned(word, keyword_name("protection", word)) else _SOME_WORD

        creature_types = [each for each in face.subtypes if each in _CREATURE_TYPES]
        values: dict[str, Hashable] = {
            "mana_cost": face.mana_cost,
            "mana_value": (face.mana_value, bool(face.mana_cost), face.mana_cost.count("X")),
            "color": face.colors,
            "supertype": face.supertypes,
            "size": (face.power, face.toughness),
        }
        if "name" in seen:
            values["name"] = face.name if is_mentioned(str(face.name)) else _SOME_WORD
        if "creature_type" in seen:
            values["creature_type"] = tuple(sorted(map(creature_type, creature_types)))
        named: list[Hashable] = []
        kinds = set()
        for ability in face.abilities:
            numbers = [each.number for each in self._wordings_of(ability) if each.number in kept]
            kind = tuple(getattr(ability, field) for field in _OF_ITS_KIND)
            keyword = ability.keyword
            if numbers or keyword in RULE_KEYWORDS:
                named.append((kind, keyword, *numbers))
            if "ability" not in seen:
                continue
            if "rewording" in seen:
                named.append(ability)
            elif keyword and (ability.parameter or is_mentioned(keyword)):
                named.append((kind, keyword, ability.parameter, ability.cost))
            else:
                kinds.add(kind)
        return (
            frozenset(each for each in values.items() if each[0] in seen),
            (face.types, tuple(each for each in face.subtypes if each not in creature_types)),
            (face.power is None, face.loyalty, face.defense),
            (tuple(named), frozenset(kinds)),
        )

    def _number(self, value: Hashable) -> int:
        return self._numbers.setdefault(value, len(self._numbers))

    def _wordings_of(self, ability: Ability) -> list[_Wording]:
        if id(ability) not in self._wordings:  # which keeps it, so that no other gets its id
            self._wordings[id(ability)] = ability, self._taken_apart(ability)
        return self._wordings[id(ability)][1]

    def _taken_apart(self, ability: Ability) -> list[_Wording]:
        found = [self._effect(effect) for effect in ability.effects]
        bare = ability.model_copy(update={"cost": None})
        if not _is_plain(ability):
            found.append(self._wording(bare))
        if ability.keyword in LEGALITY_KEYWORDS or _OF_LEGALITY & _given(ability):
            found.append(self._wording(bare)._replace(writes=frozenset({"legality"})))
        for aspect, part in (("option", _resolves(ability) and ability), ("ability", ability.mana)):
            if part:
                wording = self._wording(part)
                found.append(wording._replace(writes=frozenset({aspect}), reaches_others=False))
        return found

    def _effect(self, effect: Effect) -> _Wording:
        written = [_written_by(change) for change in effect.changes]
        tests = effect.subject.of if effect.subject.op == "all" else (effect.subject,)
        return self._wording(effect)._replace(
            writes=None if None in written else frozenset({"steps"}).union(*filter(None, written)),
            reaches_itself=_NOT_SELF not in tests,
            reaches_others=_SELF not in tests,
        )

    def _wording(self, wording: Ability | Effect | tuple[Values, ...]) -> _Wording:
        each = wording if isinstance(wording, tuple) else (wording,)
        reads = read_by(node for model in each for node in parts(model))
        return _Wording(self._number(wording), reads, frozenset(words_in(wording)))


def _given(ability: Ability) -> set[str]:
    fields = Ability.model_fields
    return {name for name, value in vars(ability).items() if value != fields[name].default}


def _is_plain(ability: Ability) -> bool:
    """Tell whether it asks for no choice, and does nothing but by its effects and its options."""
    return (
        _given(ability) <= _PLAIN_FIELDS
        and ability.keyword != "enchant"
        and not any(
            getattr(node, "op", None) in ("chosen", "chose") or getattr(node, "on_entry", False)
            for node in parts(ability, skip=Option)
        )
    )


def _is_idle_behind(ability: Ability) -> bool:
    """Tell whether it is nothing to a board while its face is not up."""
    return _is_plain(ability.model_copy(update={"unread": None}))


def _resolves(ability: Ability) -> bool:
    return bool(ability.options or ability.token_copy or ability.token_copies)


def _written_by(change: Change) -> set[str] | None:
    """Return `None` for a change that is always seen."""
    given = change.ability
    if change.op in _SIZING:
        return {"size"}
    if change.op in ("set", "add", "remove"):
        return {"color", "supertype", "creature_type"} & {str(change.aspect)} or None
    if change.op == "gain" and given and not given.effects and _is_plain(given):
        if given.keyword in RULE_KEYWORDS:
            return None
        return {"ability", "legality", *["option"] * _resolves(given)}
    return None
