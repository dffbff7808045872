"""Finds the ability that an entry resolves: on a card, in a text, or on an object of the board."""

from pydantic import BaseModel

from headjudge.magic.cards.effects import Ability, Change, Option
from headjudge.magic.facts import predicates as p
from headjudge.magic.facts.expressions import parts
from headjudge.magic.layers.run import Run
from headjudge.magic.scenario.board import Item
from headjudge.magic.scenario.file_format import Choices, Fixed
from headjudge.magic.scenario.options import entering_copy, picked
from headjudge.magic.timeline.history import History
from headjudge.magic.timeline.unread import check_read


def from_card(history: History, item: Item) -> Ability:
    if item.entry.effect:
        from headjudge.magic.oracle import compile_effect

        return picked(history.board, item, [compile_effect(item.entry.effect)])
    card = item.card
    assert card
    if item.entry.copy_of:
        return _copying(history, item)
    faces = card.faces[item.face : item.face + 1] if item.face else card.faces
    abilities = [
        a.model_copy(update={"origin": face.name}) for face in faces for a in face.abilities
    ]
    return picked(history.board, item, abilities)


def _copying(history: History, item: Item) -> Ability:
    """707.9: the exceptions are in the copy's own text. For a token's maker, see `token_copies`."""
    assert item.card
    face = item.card.faces[item.face or 0]
    check_read(history, item, face.abilities)
    if len({each.enters_as_copy for each in face.abilities if each.enters_as_copy}) > 1:
        message = f"{item.id} can enter as a copy in several ways, and we cannot tell which it took"
        raise history.board.refusal(item, "copy_of", message)
    for ability in face.abilities:
        if ability.enters_as_copy:
            return entering_copy(ability.enters_as_copy, ability, face.name)
    return entering_copy(Change(op="copy"), None, None)


def as_copy_of_spell(item: Item, earlier: list[Item]) -> Item:
    """Give a copy of a spell what was decided in casting that (707.10), unless it differs."""
    spell = next((each for each in earlier if each.id == item.entry.copy_of), None)
    if not spell or spell.zone != "stack" or any(i.entry.leaves == spell.id for i in earlier):
        return item
    own, x = item.entry.choices, spell.entry.choices and spell.entry.choices.x
    if x is not None and not (own and own.x is not None):
        own = (own or Choices()).model_copy(update={"x": x})
    return item.having(facts=spell.entry.facts | item.entry.facts, choices=own)


def has_options(item: Item, run: Run) -> bool:
    """Tell whether, in an earlier position, the source has an ability that could resolve."""
    state = (atom for atom in run.answer.atoms(p.Final) if atom.object == item.source)
    return any(run.ability(atom.value).options for atom in state if atom.aspect == "ability")


def from_source(item: Item, run: Run, given: Fixed) -> tuple[Item, Ability]:
    """Read the source's controller, abilities and wording off an earlier position."""
    state = [atom for atom in run.answer.atoms(p.Final) if atom.object == item.source]
    if not state:
        raise run.board.refusal(item, None, f"{item.source} was a token, and has ceased to exist")
    instances = run.in_order(atom.value for atom in state if atom.aspect == "ability")
    abilities = [run.ability(instance) for instance in instances]
    ability = given.ability or picked(run.board, item, abilities)
    unsaid = {"options": (), "ignored": ()}  # a stored ability may lack the second
    bare = ability.model_copy(update=unsaid)
    via = next(
        (
            i[1]
            for i, a in zip(instances, abilities, strict=True)
            if a.options and a.model_copy(update=unsaid) == bare
        ),
        "printed",
    )
    text_holder, chooser, grantor = (
        dict(run.answer.atoms(kind)).get(via) for kind in (p.WordedBy, p.ChosenBy, p.GrantedBy)
    )
    wording = [
        a.value
        for a in run.answer.atoms(p.Final)
        if (a.object, a.aspect) == (text_holder, "wording")
    ]
    controller = next(atom.value[1] for atom in state if atom.aspect == "controller")
    fixed = given.model_copy(update={"wording": given.wording or dict(wording), "grantor": grantor})
    choices = item.entry.choices
    if chooser and (inherited := run.by_id[chooser].entry.choices):
        own = {name: getattr(choices, name) for name in choices.model_fields_set} if choices else {}
        choices = inherited.model_copy(update=own)
    if ability.kind == "triggered" and run.answer.atoms(p.CastForNoX):
        own_x = item.entry.choices.x if item.entry.choices else None
        choices = (choices or Choices()).model_copy(update={"x": own_x or 0})
    if (via,) in run.answer.atoms(p.NeverChose) and not given.ability:
        options = tuple(_without_undefined(o, choices or Choices()) for o in ability.options)
        ability = ability.model_copy(update={"options": options})
    return item.having(
        controller=item.entry.controller or controller, fixed=fixed, choices=choices
    ), ability


def _without_undefined(option: Option, made: Choices) -> Option:
    """Drop each part of an option that refers to a choice which was not made."""

    def is_defined(model: BaseModel) -> bool:
        chosen = (part for part in parts(model) if getattr(part, "op", None) == "chosen")
        keys = {getattr(part, "key", None) for part in chosen} - {None, "from", "to"}
        return all(getattr(made, str(key)) for key in keys)

    effects = (
        effect.model_copy(update={"changes": tuple(filter(is_defined, effect.changes))})
        for effect in option.effects
        if is_defined(effect.subject)
    )
    return option.model_copy(update={"effects": tuple(e for e in effects if e.changes)})
