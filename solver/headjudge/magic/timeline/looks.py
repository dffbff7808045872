"""Asks a position what an effect finds there, or what abilities an object has."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from typing import NamedTuple

from headjudge.core import switches
from headjudge.core.asp import Fact, term
from headjudge.magic.cards.effects import Effect, Selector
from headjudge.magic.facts import predicates as p
from headjudge.magic.facts.wordings import Wordings
from headjudge.magic.layers.board_facts import choice_facts, item_facts, target_facts
from headjudge.magic.layers.position import Position
from headjudge.magic.layers.reach import last_layer_of_abilities, last_layer_read
from headjudge.magic.layers.run import Run
from headjudge.magic.layers.steps import evaluate
from headjudge.magic.scenario.board import Item
from headjudge.magic.scenario.file_format import Fixed, FixedEffect
from headjudge.magic.scenario.options import Targets
from headjudge.magic.timeline.findings import borrowed, findings
from headjudge.magic.timeline.history import Found, History
from headjudge.magic.timeline.transition import after
from headjudge.magic.timeline.unread import check_board

_GIVEN_OBJECTS = -1  # the target slot for objects that `fixed` states
_FILES = ["timeline/resolution"]


class Asking(NamedTuple):
    """One effect of an entry, as it is about to begin."""

    item: Item
    number: int
    effect: Effect
    targets: Targets


def abilities_of(history: History, source: str, position: Position, *facts: Fact) -> Run:
    """Solve a position far enough to tell an object's abilities, and whose they are."""
    board, through = history.board, last_layer_of_abilities()
    part = history.bearing.extract(board, history.reading, position, through, [source]).position
    run = Run(board, part, history.reading, _FILES, lambda _: facts, through)
    run.program.ground_together(
        [("consult", source), ("hear", term("consult")), ("credit", source)]
    )
    history.answers.append(run.answer)
    check_board(history, run)
    return run


def look(
    history: History, position: Position, asking: Asking, stated: FixedEffect
) -> tuple[FixedEffect, Effect]:
    """Return what an effect finds, and the effect with what it borrows spelled out."""
    item, _, effect, targets = asking
    if item.entry.copy_of:
        stated = stated.model_copy(update={"objects": [item.id]})
    asked = asking
    if stated.objects is not None:
        subject = Selector(op="target", index=_GIVEN_OBJECTS)
        asked = asking._replace(
            effect=effect.model_copy(update={"subject": subject}),
            targets={**targets, _GIVEN_OBJECTS: stated.objects},
        )
    found = _find(history, position, asked, reverse=False)
    fixed = found.fixed
    if found.reverse is not None and _is_token_copy(item):
        other = _find(history, position, asked, reverse=True).fixed
        fixed = fixed.model_copy(update={"reverse": (found.reverse, other.copied)})
    gained = effect.model_copy(update={"changes": found.changes})
    if gained != effect and any(c.ability and c.ability.parameter for c in gained.changes):
        return look(history, position, asking._replace(effect=gained), stated)  # to fix their words
    given = {k: v for k, v in stated if v is not None and k in FixedEffect.model_fields}
    return fixed.model_copy(update=given), gained


def _find(history: History, position: Position, asking: Asking, reverse: bool) -> Found:
    """A question is not put again while nothing that bears on it has changed."""
    item, _, effect, targets = asking
    fixed = item.entry.fixed or Fixed()
    named = [item.id, *item.required(), *filter(None, [fixed.grantor])]
    named += [name for names in targets.values() for name in names]
    board, through = history.board, last_layer_read(effect)
    extract = history.bearing.extract(board, history.reading, position, through, named, effect)
    part = extract.position
    if reverse and item.entry.copy_of:
        part = after(board, part, facts=[p.ShowsReverse(item.entry.copy_of)])
    key, given = _question(part, asking)
    known = history.found.get(key) if switches.is_on("skipped_solves") else None
    if known and known[0] == given:
        found = known[1]
    else:
        found = _solve(history, part, asking)
        history.found[key] = given, found
    history.answers.append(found.answer)
    if extract.stand_ins and found.fixed.objects and not item.entry.copy_of:
        objects = extract.objects_like(found.fixed.objects, position.items)
        return found._replace(fixed=found.fixed.model_copy(update={"objects": objects}))
    return found


def _question(position: Position, asking: Asking) -> tuple[Hashable, object]:
    """Return a key to a question, and all the rest that its answer rests on.

    The id of the entry that asks is left out, unless the position speaks of it.
    """
    item, number, effect, targets = asking
    items = position.items
    is_named = any(item.id == each.id or item.id in each.required() for each in items)
    slots = tuple(
        (slot, tuple(None if name == item.id else name for name in names))
        for slot, names in targets.items()
    )
    ids = tuple(each.id for each in items)
    key = (item.id if is_named else None, item.source, number, effect, slots, ids)
    return key, (
        item.kind,
        item.players,
        item.card,
        item.having(id=None).entry,
        replace(position, entries=0),
    )


def _solve(history: History, position: Position, asking: Asking) -> Found:
    item, number, effect, targets = asking
    fixed = item.entry.fixed or Fixed()
    origin = fixed.ability.origin if fixed.ability else None

    def question(wordings: Wordings) -> Iterator[Fact]:
        yield p.AsksAbout(item.id, number, wordings.effect(effect, origin))
        yield from target_facts(item, number, targets)
        if item.entry.copy_of:  # an exception may read what was chosen
            yield from choice_facts(item)
        elif all(each.id != item.id for each in position.items):
            bare = item.having(fixed=fixed.model_copy(update={"ability": None}))
            yield from item_facts(history.board, bare, wordings)

    run = Run(history.board, position, history.reading, _FILES, question, last_layer_read(effect))
    run.program.ground("find", item.id, number)
    evaluate(run.program, term("effect", item.id, number))
    run.program.ground("look_closer", item.id, number)
    evaluate(run.program, term("values", item.id, number))
    run.program.ground("write_down", item.id, number)
    check_board(history, run)
    operands = run.wordings.operands[run.wordings.effect(effect, origin)]
    side = next((atom.number for atom in run.answer.atoms(p.FindsReverse)), None)
    return Found(findings(run, item, operands), borrowed(run, effect).changes, side, run.answer)


def _is_token_copy(item: Item) -> bool:
    """Tell whether it was created as a copy, and did not enter as one by an ability of its own."""
    entry = item.entry
    by_itself = not entry.created_by and any(each.enters_as_copy for each in item.abilities())
    return bool(entry.copy_of and (entry.token or entry.created_by)) and not by_itself
