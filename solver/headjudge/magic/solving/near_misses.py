"""What a scenario states that does nothing, and so is probably not what was meant."""

import re
from collections.abc import Container, Iterator
from itertools import groupby
from typing import Any

from headjudge.core.messages import tr
from headjudge.core.names import key as folded
from headjudge.core.text import listed, names, sentences
from headjudge.magic.cards.effects import Ability, Amount, Condition, Selector, Target, Values
from headjudge.magic.facts import predicates as p
from headjudge.magic.facts.expressions import parts
from headjudge.magic.layers.run import Run
from headjudge.magic.library.usage import more_played_namesakes
from headjudge.magic.scenario.board import Item
from headjudge.magic.scenario.counters import doubt_about


def near_misses(run: Run, forbidding: Container[str]) -> Iterator[str]:
    """The choices of the `forbidding` objects are read, though not by the layers."""
    yield from _counters(run)
    yield from _short_names(run)
    yield from _loose_auras(run)
    for _, (item, *_) in groupby(run.items, lambda item: item.place):
        if item.entry.choices and item.id not in forbidding:
            yield from _choices(run, item)
        if item.kind in ("resolve", "effect") and item.players:
            yield from _targets(item)


def _short_names(run: Run) -> Iterator[str]:
    cards = dict.fromkeys(item.card.name for item in run.items if item.card)
    for name in (name for name in cards if folded(name) not in run.board.custom):
        longer = more_played_namesakes(name)
        if longer and cards.keys().isdisjoint(longer):
            others = listed([each.partition(" // ")[0] for each in longer], 4, "or")
            yield tr(
                '"{name}" is a card of its own. If you meant {others}, write that in full.',
                name=name,
                others=others,
            )


def _loose_auras(run: Run) -> Iterator[str]:
    dying = {atom.object for atom in run.answer.atoms(p.Action) if atom.rule == "704.5m"}
    moved = {item.entry.attach or item.entry.leaves for item in run.items}
    loose = [i for i in run.items if i.id in dying - moved and not i.entry.attached_to]
    if loose and loose[0].card:
        ids, name = [item.id for item in loose], loose[0].card.faces[0].name or ""
        others = [item.id for item in run.items if item.kind == "card" and item.id not in ids]
        host = others[0] if len(others) == 1 else "ID"
        card, host = (f'"{each}"' if re.search("[,:#]", each) else each for each in (name, host))
        yield (
            tr(
                "Listed as attached to nothing: {ids}. To attach an Aura, write {{card: "
                "{card}, attached_to: {host}}}.",
                ids=names(ids, 4),
                card=card,
                host=host,
            )
        )


def _counters(run: Run) -> Iterator[str]:
    entries = [item.entry for item in (*run.items, *run.board.pool)]
    stated = [each.counters for each in run.board.players]
    stated += [entry.put_counters or entry.counters for entry in entries]
    kinds = dict.fromkeys(kind for counters in stated for kind in counters)
    if doubtful := [kind for kind in kinds if doubt_about(kind, ())]:
        read = list(_kinds_read(run))
        yield from filter(None, (doubt_about(kind, read) for kind in doubtful))


def _kinds_read(run: Run) -> Iterator[str]:
    for ability in run.wordings.abilities.values():
        yield from (word for part in ability.ignored for word in part.words if "counter" in part.op)
    for wording in (*run.wordings.abilities.values(), *run.wordings.effects.values()):
        for node in parts(wording):
            if isinstance(node, Amount) and node.op == "counters" and node.name:
                yield node.name
            elif isinstance(node, Selector) and node.aspect == "counter" and node.values:
                yield from node.values.items


def _choices(run: Run, item: Item) -> Iterator[str]:
    """An ability that resolves also has the choices of its source: only its own are checked."""
    entries = getattr(run.board.scenario, str(item.place[0]))[int(item.place[-1]) :]
    given = entries[0].choices if entries else None
    stated = given.model_dump(exclude_defaults=True) if given else {}
    read = {key for wording in _wordings(item) for key in _keys_read(wording)}
    accepted = set(read)
    if item.kind == "card" and "x" in read:
        accepted.add("number")
    if item.kind == "card" and (item.zone == "stack" or stated.get("x") == 0):
        accepted.add("x")
    if (
        item.entry.fixed
        and item.entry.fixed.ability
        and "X" in (item.entry.fixed.ability.cost or "")
    ):
        accepted.add("x")
    for key in (key for key in stated if key not in accepted):
        missing = sorted(read - set(stated))
        hint = tr('Did you mean "{missing}"?', missing=missing[0]) if missing else ""
        unread = tr('Nothing on this board reads the choice "{key}" of {id}.', key=key, id=item.id)
        yield sentences([unread, hint])


def _wordings(item: Item) -> Iterator[Any]:
    """Yield all that may read an entry's choices: its own text, and what it copies."""
    fixed = item.entry.fixed
    if item.kind == "card":
        yield from item.abilities()
        yield from (each.ability for each in item.replacements)
    if fixed:
        yield from filter(None, [fixed.ability])
        for found in (fixed, *fixed.then):
            copied = found.copied.values() if isinstance(found.copied, dict) else [found.copied]
            yield from filter(None, copied)
            yield from found.reverse[1:] if found.reverse else ()


def _keys_read(wording: Any) -> Iterator[str]:
    for node in parts(wording):
        if isinstance(node, Ability):
            yield from (key for part in node.ignored for key in _keys_read(part))
        elif isinstance(node, Values) and node.op == "chosen":
            yield str(node.key)
        elif isinstance(node, Amount) and node.op == "chosen":
            yield node.name or "x"
        elif isinstance(node, Selector) and node.op == "chosen":
            yield "object"
        elif isinstance(node, Condition) and node.op == "chose":
            yield "mode"
        elif isinstance(node, Target) and node.player:
            yield "player"


def _targets(item: Item) -> Iterator[str]:
    ability = item.entry.fixed.ability if item.entry.fixed else None
    slots = [slot for option in (ability.options if ability else ()) for slot in option.targets]
    if not any(slot.player for slot in slots):
        for name in (name for name in item.entry.targets if name in item.players):
            yield tr(
                '"{name}" is a player, so as a target of {id} it changes no object.',
                name=name,
                id=item.id,
            )
