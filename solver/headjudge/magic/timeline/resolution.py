"""What an entry fixes as it resolves, or enters as a copy (611.2c-d, 707.2b)."""

from collections.abc import Iterator
from dataclasses import replace

from headjudge.core.asp import Fact
from headjudge.core.messages import tr
from headjudge.magic.cards.effects import CHOSEN_COPY, Ability, Effect, Option
from headjudge.magic.facts import predicates as p
from headjudge.magic.facts.wordings import Wordings
from headjudge.magic.layers.board_facts import target_facts
from headjudge.magic.layers.reach import needs_looking
from headjudge.magic.layers.run import Run
from headjudge.magic.scenario.board import Item
from headjudge.magic.scenario.choices import BadChoice, replaced_words
from headjudge.magic.scenario.file_format import Fixed, FixedEffect
from headjudge.magic.scenario.options import effects_of, first_alike, spelled_out
from headjudge.magic.timeline.looks import Asking, abilities_of, look
from headjudge.magic.timeline.origins import as_copy_of_spell, from_card, from_source, has_options
from headjudge.magic.timeline.places import Places
from headjudge.magic.timeline.transition import after
from headjudge.magic.timeline.unread import leave_out


def fixes_something(item: Item) -> bool:
    """Tell whether an entry resolves, or copies an object."""
    entry = item.entry
    if item.kind in ("resolve", "effect") or entry.copy_of:
        return True
    unfixed = entry.choices and entry.choices.object and not entry.fixed
    return bool(unfixed) and item.copies_its_choice()


def resolve(places: Places, item: Item) -> Item:
    """Return an entry with its `fixed` filled in."""
    if not fixes_something(item):
        return item
    if item.kind == "card" and not item.entry.copy_of:
        return _with_original(places, item)
    if item.entry.copy_of and places.board.by_id[item.entry.copy_of].zone == "stack":
        item = as_copy_of_spell(item, places.earlier(item))
    return _resolved(places, item)


def _with_original(places: Places, item: Item) -> Item:
    """Return an object with the copiable values of what it chose as it entered."""
    assert item.entry.choices
    for name in item.entry.choices.object:
        if places.index.get(name, len(places.index)) >= places.index[item.id]:
            message = f"{name} is not listed before {item.id}, and so is not there to be chosen"
            raise places.board.refusal(item, "choices", message)
    asker = replace(item, kind="effect").having(targets=item.entry.choices.object)
    asking = Asking(asker, 0, CHOSEN_COPY, {})
    found, _ = look(places.history, places.before(asker), asking, FixedEffect())
    return item.having(fixed=Fixed(copied=found.copied))


def _resolved(places: Places, item: Item) -> Item:
    given = item.entry.fixed or Fixed()
    _check_given(places, item, given)
    if item.source and not (given.ability and item.entry.controller):
        run = abilities_of(places.history, item.source, places.of_source(item))
        if not (given.ability or has_options(item, run)):
            run = _before_losing(places, item) or run
        item, ability = from_source(item, run, given)
    else:
        ability = given.ability or from_card(places.history, item)
    ability = leave_out(places.history, item, spelled_out(ability))
    item = _with_words(places, item, ability)
    fixed = (item.entry.fixed or given).model_copy(update={"ability": ability})
    found: list[FixedEffect] = []
    effects = list(effects_of(places.board, item, ability))
    for index, (effect, targets) in enumerate(effects):
        stated = given.then[index - 1] if 0 < index <= len(given.then) else given
        if index > len(given.then):
            stated = FixedEffect(objects=given.objects)
        if needs_looking(effect, stated):
            _check_source(places, item, effect)
            seen = found[: first_alike([each for each, _ in effects], index)]
            so_far = item.having(fixed=_joined(fixed, seen)) if seen else None
            asking = Asking(item.having(fixed=fixed), index, effect, targets)
            stated, gained = _look(places, asking, ability, so_far, stated)
            fixed = fixed.model_copy(update={"ability": _with_effect(fixed.ability, index, gained)})
        elif stated.objects is None:
            _check_source(places, item, effect)
        found.append(stated)
    return item.having(fixed=_joined(fixed, found))


def _look(
    places: Places, asking: Asking, ability: Ability, so_far: Item | None, stated: FixedEffect
) -> tuple[FixedEffect, Effect]:
    """Find an effect's objects, and its values, each in the position that `last_known.lp` says."""
    item, _, effect, targets = asking
    slots = next((option.targets for option in ability.options if effect in option.effects), ())

    def question(wordings: Wordings) -> Iterator[Fact]:
        yield p.AsksAbout(item.id, 0, wordings.effect(effect, None))
        yield from target_facts(item, 0, targets)
        yield from (p.MayHaveLeft(number) for number, slot in enumerate(slots) if slot.last_known)

    last = places.last_known(item, question)
    position = last.get("objects") or places.before(item)
    position = after(places.board, position, [so_far] if so_far else [])
    found, gained = look(places.history, position, asking, stated)
    if not found.happened or "values" not in last:
        return found, gained
    asking = asking._replace(effect=effect.model_copy(update={"condition": None}))
    objects = FixedEffect(objects=found.objects)
    found, gained = look(places.history, last["values"], asking, objects)
    return found, gained.model_copy(update={"condition": effect.condition})


def _with_words(places: Places, item: Item, ability: Ability) -> Item:
    if not item.entry.choices:
        return item
    try:
        return item.having(choices=replaced_words(ability, item.entry.choices))
    except BadChoice as bad:
        raise places.board.refusal(item, "choices", *bad.args) from None


def _check_given(places: Places, item: Item, given: Fixed) -> None:
    for found in (given, *given.then):
        for name in found.objects or []:
            if name not in places.index or places.board.by_id[name].kind != "card":
                raise places.board.refusal(
                    item, "fixed", f'no object on the board has the id "{name}"'
                )
        lists = found.players.values() if isinstance(found.players, dict) else [found.players or []]
        players = {each.name for each in places.board.players}
        for name in {name for names in lists for name in names} - players:
            raise places.board.refusal(item, "fixed", f'there is no player "{name}"')


def _check_source(places: Places, item: Item, effect: Effect) -> None:
    if effect.subject.op in ("self", "attached") and not (item.source or item.entry.copy_of):
        name = item.entry.resolve or "this effect"
        message = f"{name} acts on its own source, which is not on the board"
        raise places.board.refusal(
            item, None, message, 'List the card first, and "resolve" its id.'
        )


def _before_losing(places: Places, item: Item) -> Run | None:
    """Return the latest position in which its source had an ability that may be resolving."""
    for response in places.responses(item):
        run = abilities_of(places.history, str(item.source), places.before(response))
        if has_options(item, run):
            places.history.notes.append(
                tr(
                    "{entry} was on the stack before {response}, as its source has no such"
                    " ability after that (113.7a).",
                    entry=item.id,
                    response=response.id,
                )
            )
            return run
    return None


def _joined(fixed: Fixed, found: list[FixedEffect]) -> Fixed:
    first = {name: getattr(found[0], name) for name in FixedEffect.model_fields} if found else {}
    return fixed.model_copy(update={**first, "then": found[1:]})


def _with_effect(ability: Ability | None, index: int, effect: Effect) -> Ability:
    assert ability
    options: list[Option] = []
    for option in ability.options:
        effects = (effect if n == index else old for n, old in enumerate(option.effects))
        options.append(option.model_copy(update={"effects": tuple(effects)}))
        index -= len(option.effects)
    return ability.model_copy(update={"options": tuple(options)})
