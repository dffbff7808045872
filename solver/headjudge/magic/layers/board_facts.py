"""A board as facts. What its entries fixed must be filled in first: see `timeline/`."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, assert_never

from headjudge.core.asp import Fact, Term, term
from headjudge.magic.cards.card import Face
from headjudge.magic.cards.effects import Effect
from headjudge.magic.facts import predicates as p
from headjudge.magic.facts.expressions import NONE
from headjudge.magic.facts.wordings import Wordings
from headjudge.magic.library import lookup
from headjudge.magic.scenario.board import Board, Item
from headjudge.magic.scenario.counters import SIZE, counter_kind
from headjudge.magic.scenario.file_format import Fixed, FixedEffect
from headjudge.magic.scenario.options import Targets, effects_of

_FLAGS = ("tapped", "attacking", "blocking", "cloaked", "commander", "prototyped", "entering")
_DOORS = ("left_unlocked", "right_unlocked")
_AFTER_COPYING = 1  # the first index of an object's entry that its `copy_of` leaves free


def player(name: str) -> Term:
    return term("player", name)


def name_of(entry_or_player: Any) -> str:
    return str(entry_or_player[1] if isinstance(entry_or_player, tuple) else entry_or_player)


def fact_name(typed: str) -> str:
    return re.sub(r"[\s-]+", "_", typed.strip().lower())


def board_facts(board: Board, items: Iterable[Item], wordings: Wordings) -> list[Fact]:
    """Return the facts of the players and of `items`; those of their wording go to `wordings`."""
    facts = list(table_facts(board))
    for place, item in enumerate(items, 1):
        facts.append(p.Listed(item.id, place))
        facts += item_facts(board, item, wordings)
    return facts


def item_facts(board: Board, item: Item, wordings: Wordings) -> Iterator[Fact]:
    """Yield all that is so of one entry, but for its place in the list."""
    entry, id = item.entry, item.id
    yield from _stated(id, entry.facts)
    for choice in choice_facts(item):
        wordings.word(choice.value)
        yield choice
    if entry.fixed:
        yield from _resolved_facts(board, item, entry.fixed, wordings)
    yield from _replacement_facts(item, wordings)
    match item.kind:
        case "card":
            yield from _object_facts(board, item, wordings)
        case "resolve" | "effect":
            yield p.Controller(id, player(entry.controller or board.players[0].name))
            yield from [p.Source(id, item.source)] if item.source else []
        case "put_counters":
            for target in entry.targets:
                yield from _counter_facts(id, held(item, target), entry.put_counters or {})
        case "mutate":
            assert item.card and entry.to
            yield p.Makes(id, 0, wordings.merger(entry.under))
            yield p.Target(id, 0, 0, entry.to)
            yield p.Layout(id, term("normal"))
            yield p.CardFace(id, 0, wordings.face(item.card.faces[0]))
            yield p.Copied(id, 0, NONE, wordings.face(item.card.faces[0]))
        case "leaves":
            assert entry.leaves and entry.to
            yield p.Leaves(id, entry.leaves, entry.to)
        case "attach":
            assert entry.attach
            yield p.Attaches(
                id, entry.attach, held(item, entry.to) if entry.to else term("nothing")
            )
        case "turn_face_up" | "turn_face_down":
            yield p.Turns(id, getattr(entry, item.kind), term(item.kind.removeprefix("turn_face_")))
        case "transform":
            assert entry.transform
            yield p.Transforms(id, entry.transform)
        case "cancel_counters":  # only `settle` makes this event
            yield from (p.CancelsCounters(id, target) for target in entry.targets)
        case "end_turn":
            yield p.EndsTurn(id)
        case _:
            assert_never(item.kind)


def target_facts(item: Item, index: int, targets: Targets) -> Iterator[Fact]:
    chosen = item.entry.choices.player if item.entry.choices else []
    for slot, names in targets.items():
        for name in names:
            yield p.Target(
                item.id, index, slot, player(name) if name in chosen else held(item, name)
            )


def fixed_effects(board: Board, item: Item) -> list[tuple[Effect, Targets, FixedEffect]]:
    """Return the effects of an entry that have been fixed so far, each with what it fixed."""
    fixed = item.entry.fixed
    if not fixed or not fixed.ability:
        return []
    made = zip(effects_of(board, item, fixed.ability), [fixed, *fixed.then], strict=False)
    return [(effect, targets, found) for (effect, targets), found in made]


def held(item: Item, name: str) -> Term:
    return player(name) if name in item.players else name


def table_facts(board: Board) -> Iterator[Fact]:
    starting_life = board.scenario.starting_life
    yield p.FirstActive(player(board.active))
    yield p.StartingLife(starting_life)
    yield from _stated(term("game"), board.scenario.facts)
    for seat, each in enumerate(board.players):
        seated = player(each.name)
        yield p.Seat(seated, seat)
        yield p.Life(seated, starting_life if each.life is None else each.life)
        yield from _stated(seated, each.facts)
        yield from _counter_facts(seated, seated, each.counters)


def _stated(holder: Term, facts: Mapping[str, bool | int]) -> Iterator[Fact]:
    numbers = {fact_name(name): int(number) for name, number in facts.items()}
    return (p.Stated(holder, name, number) for name, number in numbers.items())


def _object_facts(board: Board, item: Item, wordings: Wordings) -> Iterator[Fact]:
    entry, id, card = item.entry, item.id, item.card
    assert card
    first = board.players[0].name
    yield p.Object(id)
    yield p.Owner(id, player(entry.owner or entry.controller or first))
    yield p.Controller(id, player(entry.controller or entry.owner or first))
    yield p.ListedZone(id, item.zone)
    yield p.Layout(id, term(card.layout))
    for number, face in enumerate(card.faces):
        yield p.CardFace(id, number, wordings.face(face, number if card.layout == "split" else 0))
    # A split card's first name stands for the whole card, unless it is given as the `face`.
    # So does the front's name, of a token that has the face of its original.
    if item.doors is not None:
        yield p.ListedStatus(id, "doors_named")
        yield from (p.ListedStatus(id, _DOORS[door]) for door in item.doors)
    named = bool(entry.face) and item.doors is None
    if card.layout == "split":
        named |= item.face is not None and entry.zone == "stack" and item.doors is None
    else:
        named |= bool(item.face) or not (entry.fixed and entry.fixed.reverse)
    if named:
        yield p.ListedFace(id, item.face or 0)
    if board.leaves_choices_open:
        yield p.ListedStatus(id, "choices_open")
    if entry.tapped is False:
        yield p.ListedStatus(id, "untapped")
    yield from (p.ListedStatus(id, flag) for flag in _FLAGS if getattr(entry, flag))
    if entry.token or lookup.is_token(card):
        yield p.ListedStatus(id, "token")
    if entry.face_down or entry.cloaked:
        yield p.ListedStatus(id, "face_down")
    if entry.damage:
        yield p.Damage(id, entry.damage)
    if entry.attached_to:
        yield p.Attaches(id, id, held(item, entry.attached_to))
    if entry.exiled_with:
        yield p.ExiledWith(id, entry.exiled_with)
    if entry.paired_with:
        yield p.PairedWith(id, entry.paired_with)
    if entry.copy_of:
        yield p.Source(id, id)
    elif entry.fixed and isinstance(entry.fixed.copied, Face):
        yield p.ChoseToCopy(id, wordings.face(entry.fixed.copied))
    yield from _counter_facts(id, id, entry.counters)


def _replacement_facts(item: Item, wordings: Wordings) -> Iterator[Fact]:
    entrant = item.entry.leaves or item.id
    for index, (ability, _) in enumerate(item.replacements, _AFTER_COPYING):
        yield p.Makes(
            item.id, index, wordings.effect(ability.options[0].effects[0], ability.origin)
        )
        yield p.Target(item.id, index, 0, entrant)
    if added := sum(each.counters for each in item.replacements):
        yield from _counter_facts(item.id, entrant, {"+1/+1": added})


def _counter_facts(entry: Term, holder: Term, counters: Mapping[str, int]) -> Iterator[Fact]:
    totals: dict[str, int] = {}
    for typed, count in counters.items():
        kind = counter_kind(typed)
        totals[kind] = totals.get(kind, 0) + count
    for kind, count in totals.items():
        yield p.Puts(entry, holder, kind, count)
        if variant := re.fullmatch(r"(.+?) (?:from|over) .+", kind):
            yield p.CounterVariant(kind, variant[1])
        if size := SIZE.fullmatch(kind):
            yield p.CounterSize(kind, int(size[1]), int(size[2]))


def choice_facts(item: Item) -> Iterator[p.Choice]:
    id, choices = item.id, item.entry.choices
    if not choices:
        return
    is_no_spell = item.kind == "card" and item.entry.zone != "stack"
    if is_no_spell and choices.number is not None and choices.x is None:
        yield p.Choice(id, "x", choices.number)  # "the life paid as it entered"
    for field in choices.model_fields_set:
        chosen = getattr(choices, field)
        for value in chosen if isinstance(chosen, list) else [chosen] * (chosen is not None):
            yield p.Choice(id, field.rstrip("_"), player(value) if field == "player" else value)


def _resolved_facts(board: Board, item: Item, fixed: Fixed, wordings: Wordings) -> Iterator[Fact]:
    for word, now in fixed.wording.items():
        wordings.word(now)
        yield p.FixedWord(item.id, word, now)
    if fixed.grantor:
        yield p.SourceGrantedBy(item.id, fixed.grantor)
    for index, (effect, targets, found) in enumerate(fixed_effects(board, item)):
        if found.happened is False:
            continue
        text = wordings.effect(effect, fixed.ability.origin if fixed.ability else None)
        yield p.Makes(item.id, index, text)
        yield from target_facts(item, index, targets)
        yield from (p.EndedFor(item.id, index, name) for name in found.ended_for or [])
        yield from [p.EndIsStated(item.id, index)] if found.ended_for is not None else []
        if found.objects is not None:
            yield p.Fixed(item.id, index)
            yield from (p.FixedObject(item.id, index, name) for name in found.objects)
            for it, node, value in _fixed_values(found, wordings.operands[text]):
                wordings.word(value)
                yield p.FixedValue(item.id, index, it, node, value)
        copied = {NONE: found.copied} if isinstance(found.copied, Face) else found.copied or {}
        for it, face in copied.items():
            yield p.Copied(item.id, index, it, wordings.face(face))
        if found.reverse:
            yield p.CopiedReverse(item.id, found.reverse[0], wordings.face(found.reverse[1]))


def _fixed_values(
    found: FixedEffect, operands: dict[str, list[int]]
) -> Iterator[tuple[Term, int, Term]]:
    def by_object(values: Any) -> Iterable[tuple[Term, Any]]:
        return values.items() if isinstance(values, dict) else [(NONE, values or [])]

    for it, numbers in by_object(found.numbers):
        yield from ((it, node, n) for node, n in zip(operands["numbers"], numbers, strict=False))
    for it, names in by_object(found.players):
        yield from ((it, node, player(name)) for node in operands["players"] for name in names)
    for it, lists in by_object(found.words):
        for node, words in zip(operands["words"], lists, strict=False):
            yield from ((it, node, term("others") if word == "*" else word) for word in words)
