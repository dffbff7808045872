"""Finds the ability that an entry resolves: on a card, in a text, or on an object of the board."""

from headjudge.cards.effects import Ability, Change
from headjudge.magic import predicates as p
from headjudge.magic.board import Item
from headjudge.magic.history import History
from headjudge.magic.options import (
    entering_copy,
    picked,
)
from headjudge.magic.run import Run
from headjudge.magic.scenario import Fixed
from headjudge.magic.unread import check_read


def from_card(history: History, item: Item) -> Ability:
    if item.entry.effect:
        from headjudge.oracle import compile_effect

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
    """707.9: the exceptions are in the copy's own text, or in that of the token's maker."""
    maker, card = item.entry.created_by, item.card
    if maker:
        id = history.board.id_of(maker, objects_only=True)
        card = history.board.by_id[id].card if id else history.board.find_card(maker)
    faces = [] if card is None else card.faces if maker else [card.faces[item.face or 0]]
    ways = {
        change: (ability, face.name)
        for face in faces
        for ability in face.abilities
        if (change := ability.token_copy if maker else ability.enters_as_copy)
    }
    if maker and len(ways) != 1:
        how = "in more than one way" if ways else "in no way that we can read"
        raise history.board.refusal(item, "created_by", f'"{maker}" creates token copies {how}')
    if not maker:
        check_read(history, item, [a for face in faces for a in face.abilities])
    change, (ability, origin) = next(iter(ways.items()), (Change(op="copy"), (None, None)))
    return entering_copy(change, ability, origin)


def has_options(item: Item, run: Run) -> bool:
    """Tell whether, on an earlier board, the source has an ability that could resolve."""
    state = (atom for atom in run.answer.atoms(p.Final) if atom.object == item.source)
    return any(run.ability(atom.value).options for atom in state if atom.aspect == "ability")


def from_source(item: Item, run: Run, given: Fixed) -> tuple[Item, Ability]:
    """Read the source's controller, abilities and wording off the earlier board."""
    state = [atom for atom in run.answer.atoms(p.Final) if atom.object == item.source]
    if not state:
        raise run.board.refusal(item, None, f"{item.source} was a token, and has ceased to exist")
    instances = run.in_order(atom.value for atom in state if atom.aspect == "ability")
    abilities = [run.ability(instance) for instance in instances]
    ability = given.ability or picked(run.board, item, abilities)
    bare = ability.model_copy(update={"options": ()})
    via = next(
        (
            i[1]
            for i, a in zip(instances, abilities, strict=True)
            if a.options and a.model_copy(update={"options": ()}) == bare
        ),
        "printed",
    )
    scribe, chooser, grantor = (
        dict(run.answer.atoms(kind)).get(via) for kind in (p.WordedBy, p.ChosenBy, p.GrantedBy)
    )
    wording = [
        a.value for a in run.answer.atoms(p.Final) if (a.object, a.aspect) == (scribe, "wording")
    ]
    controller = next(atom.value[1] for atom in state if atom.aspect == "controller")
    fixed = given.model_copy(update={"wording": given.wording or dict(wording), "grantor": grantor})
    choices = item.entry.choices
    if chooser and (inherited := run.by_id[chooser].entry.choices):
        own = {name: getattr(choices, name) for name in choices.model_fields_set} if choices else {}
        choices = inherited.model_copy(update=own)
    return item.having(
        controller=item.entry.controller or controller, fixed=fixed, choices=choices
    ), ability
