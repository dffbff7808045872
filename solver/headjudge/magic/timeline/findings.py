"""Reads what an effect found as it began, in the form of a scenario's `fixed`."""

from collections import defaultdict
from typing import Any

from headjudge.core.asp import Name, Term
from headjudge.core.errors import Refusal
from headjudge.magic.cards.card import Face
from headjudge.magic.cards.effects import Change, Effect
from headjudge.magic.cards.vocabulary import SUBTYPES
from headjudge.magic.facts import predicates as p
from headjudge.magic.layers.board_facts import name_of
from headjudge.magic.layers.limits import MAX_BORROWED, TOO_MANY_BORROWED
from headjudge.magic.layers.run import Run, Solved
from headjudge.magic.scenario.board import Item
from headjudge.magic.scenario.file_format import FixedEffect


def findings(run: Run, item: Item, operands: dict[str, list[int]]) -> FixedEffect:
    if not run.answer.atoms(p.Happens):
        return FixedEffect(happened=False)
    places = {each.id: place for place, each in enumerate(run.items)}
    objects = sorted(
        (atom.object for atom in run.answer.atoms(p.FindsObject)), key=places.__getitem__
    )
    values: defaultdict[tuple[str | None, int], list[Any]] = defaultdict(list)
    for _, it, node, value in run.answer.atoms(p.FindsValue):
        values[_it(it), node].append(value)

    def of(name: str | None, node: int) -> list[Any]:
        return values.get((name, node)) or values.get((None, node), [])

    def each_or_all(sort: str, read: Any) -> Any:
        nodes = operands[sort]
        if any(name is not None and node in nodes for name, node in values):
            return {name: read([of(name, node) for node in nodes]) for name in objects}
        return read([of(None, node) for node in nodes]) if nodes else None

    return FixedEffect.model_construct(
        happened=True,
        objects=[item.id] if item.entry.copy_of else objects,
        numbers=each_or_all("numbers", lambda lists: [n for numbers in lists for n in numbers]),
        players=each_or_all(
            "players", lambda lists: [name_of(n) for names in lists for n in names]
        ),
        words=each_or_all("words", lambda lists: [_words(run, words) for words in lists]),
        copied=_copied(run, item),
    )


def borrowed(run: Run, effect: Effect) -> Effect:
    """Return the effect with each "gains the abilities of" replaced by the abilities found."""
    changes: list[Change] = []
    for index, change in enumerate(effect.changes):
        found = [atom.instance for atom in run.answer.atoms(p.FindsAbility) if atom.change == index]
        if len(found) > MAX_BORROWED:
            raise Refusal(TOO_MANY_BORROWED)
        abilities = list(map(run.ability, run.in_order(found)))
        if variants := change.pattern and change.pattern.parameter:
            abilities = [
                a for a in abilities if a.parameter and a.parameter.items[0] in variants.items
            ]
        gains = [Change(op="gain", ability=ability) for ability in abilities]
        changes += gains if change.op == "borrow" else [change]
    return effect.model_copy(update={"changes": tuple(changes)})


def _it(it: Term) -> str | None:
    return None if isinstance(it, Name) else str(it)


def _words(run: Run, values: list[Term]) -> list[str]:
    """`*` is every creature type. "All but some" are named, as later boards tell others apart."""
    words = [name_of(value) for value in values if not isinstance(value, Name)]
    if len(words) == len(values):
        return words
    told = {atom.type for atom in run.answer.atoms(p.TellingType)}
    return [*words, "*"] if told <= set(values) else _in_full(run, values)


def _in_full(run: Solved, values: list[Any]) -> list[str]:
    """Spell out the marker for the creature types that this position does not tell apart."""
    words = [name_of(value) for value in values if not isinstance(value, Name)]
    if len(words) == len(values):
        return words
    told = {atom.type for atom in run.answer.atoms(p.TellingType)}
    untold = (each for each in SUBTYPES["creature_type"] if each not in told)
    return list(dict.fromkeys([*words, *untold]))


def _copied(run: Run, item: Item) -> Face | dict[str, Face] | None:
    faces: dict[str | None, Face] = {}
    for _, it, original, _ in run.answer.atoms(p.FindsCopy):
        if _it(it) in faces:
            raise run.board.refusal(
                item, None, "there is more than one object that this could copy"
            )
        values: defaultdict[str, list[Any]] = defaultdict(list)
        for atom in run.answer.atoms(p.CopiableValue):
            if atom.original == original:
                values[atom.aspect].append(atom.value)
        if values["wording"]:
            message = f"we cannot move the text box of {original}, since a word of it was changed"
            raise run.board.refusal(item, None, message)
        faces[_it(it)] = copiable_face(run, values)
    if None in faces:
        return faces[None]
    return {str(name): face for name, face in faces.items()} or None


def copiable_face(run: Solved, values: defaultdict[str, list[Any]]) -> Face:
    """Return the face that has these values, by aspect (707.2)."""

    def single(aspect: str) -> int | None:
        return next(iter(values[aspect]), None)

    return Face.model_construct(
        name=" // ".join(values["name"]) or None,
        mana_cost="".join(run.wordings.faces[face].mana_cost for face in values["mana_cost"]),
        mana_value=single("mana_value") or 0,
        colors=tuple(values["color"]),
        supertypes=tuple(values["supertype"]),
        types=tuple(values["type"]),
        subtypes=tuple(subtype for family in SUBTYPES for subtype in _in_full(run, values[family])),
        power=single("base_power"),
        toughness=single("base_toughness"),
        loyalty=single("loyalty"),
        defense=single("defense"),
        abilities=tuple(map(run.ability, run.in_order(values["ability"]))),
        halves=tuple(run.wordings.faces[face] for _, face in sorted(values["half"])),
    )
