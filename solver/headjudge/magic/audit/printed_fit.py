"""What can be told from a card's printed face alone, to choose the cards of a board."""

from collections.abc import Iterable

from headjudge.magic.cards.card import Card, Face
from headjudge.magic.cards.effects import Ability, AbilityPattern, Change, Effect, Selector, Values
from headjudge.magic.cards.scripting import scripting
from headjudge.magic.cards.scripts import TargetSlot, within
from headjudge.magic.cards.vocabulary import SUBTYPES
from headjudge.magic.facts.expressions import parts
from headjudge.magic.library import lookup
from headjudge.magic.oracle.effect_terms import PERMANENT_TYPES

_DESCRIBING = ("supertype", "type", "color", *SUBTYPES)


def words_of(face: Face) -> frozenset[str]:
    keywords = (ability.keyword for ability in face.abilities if ability.keyword)
    return frozenset((*face.supertypes, *face.types, *face.subtypes, *face.colors, *keywords))


def words_in(wording: Iterable[Effect | Selector]) -> frozenset[str]:
    """Return the types, colours and keywords that some wording looks for."""
    found: set[str] = set()
    for node in (node for each in wording for node in parts(each, skip=Ability)):
        if isinstance(node, Selector) and node.aspect in _DESCRIBING and node.values:
            found.update(node.values.items)
        elif isinstance(node, AbilityPattern) and node.keyword:
            found.add(node.keyword)
    return frozenset(found)


def is_permanent(face: Face) -> bool:
    return any(each in PERMANENT_TYPES for each in face.types)


def is_bystander(card: Card) -> bool:
    """Tell whether it can lie on a board by itself, and changes nothing there."""
    face = card.faces[0]
    return (
        card.layout != "split"
        and face.toughness != 0
        and "Aura" not in face.subtypes
        and not any(ability.effects for ability in face.abilities)
    )


def fits(selector: Selector, face: Face, is_yours: bool) -> bool | None:
    """Tell whether a description takes in another permanent. `None`: the face does not tell."""
    inner = [fits(each, face, is_yours) for each in selector.of]
    match selector:
        case Selector(op="all"):
            return False if False in inner else None if None in inner else True
        case Selector(op="any"):
            return True if True in inner else None if None in inner else False
        case Selector(op="not"):
            return None if inner[0] is None else not inner[0]
        case Selector(op="self") | Selector(op="status", name="token"):
            return False
        case Selector(aspect="controller" | "owner", values=Values(op="you" | "opponents" as who)):
            return is_yours == (who == "you")
        case Selector(aspect="zone", values=Values(op="literal", items=zones)):
            return "battlefield" in zones
        case Selector(op="has", aspect=aspect, values=Values(op="words" | "literal", items=items)):
            return not words_of(face).isdisjoint(items) if aspect in _DESCRIBING else None
    return None


def host_of(face: Face) -> Selector | None:
    """Return what a permanent can be attached to, or `None` if that is no object."""
    for ability in face.abilities:
        if ability.keyword == "enchant":
            return ability.objects
    return _yours("Creature")


def target_of(card: Card, ability: int) -> Selector | None:
    """Return what an ability of a real card's front may target, if it has one kind of target."""
    with scripting():
        scripted = lookup.find(card.name)
    abilities = scripted.faces[0].abilities if scripted else ()
    slots = within(abilities[ability].script) if ability < len(abilities) else ()
    kinds = {slot.objects for slot in slots if isinstance(slot, TargetSlot)}
    if not kinds and {"Land", "Creature"} <= words_given(card.faces[0].abilities[ability]):
        return _yours("Land")  # what is said to become a land creature was a land
    return kinds.pop() if len(kinds) == 1 else None


def words_given(wording: Ability | Effect) -> set[str]:
    """Return the types and colours that some wording may give."""
    changes = (node for node in parts(wording) if isinstance(node, Change))
    values = (x.values for x in changes if x.op in ("add", "set") and x.aspect in _DESCRIBING)
    return {word for each in values if each for word in each.items}


def _yours(card_type: str) -> Selector:
    typed = Selector(op="has", aspect="type", values=Values(op="literal", items=(card_type,)))
    yours = Selector(op="has", aspect="controller", values=Values(op="you"))
    return Selector(op="all", of=(typed, yours))
