"""What an effect needs, or allows, that its text leaves to the rules."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from headjudge.yugioh.cards.model import Action, Effect, Gap
from headjudge.yugioh.cards.trees import (
    ANYTHING,
    Tree,
    all_of,
    any_of,
    exists,
    head,
    negation,
    parts,
    reference_of,
    rewritten,
    subtrees,
    zones_of,
)
from headjudge.yugioh.cards.vocabulary import PLACE_WORDS
from headjudge.yugioh.text.phrases import was
from headjudge.yugioh.text.scene import is_its_battle

_LOST = {"graveyard", "banished", "extra"}
# Where each verb may put a card. Any other may change what is on the field.
_FILLS: dict[str, set[str]] = {
    **dict.fromkeys(("destroy", "send", "send_top", "discard", "tribute", "detach"), _LOST),
    **{verb: {"banished"} for verb in ("banish", "banish_top")},
    **{verb: set() for verb in ("negate", "negate_effect", "negate_attack", "damage", "gain_life")},
    **{"draw": {"hand"}, "to_hand": {"hand", "extra"}, "to_deck": {"deck", "extra"}},
    **{"attach": {"material", "field"}, "summon_with": {"field", "material", *_LOST}},
}
_ROLES = ("attacker", "defender", "battling")
_FOR_ATTACKS = ("may_attack_directly", "second_attack", "attacks_all", "piercing")


def completed(effect: Effect, types: tuple[str, ...]) -> Effect:
    effect = _optional_if_all_of_it_is(effect)
    effect = replace(effect, actions=tuple(_with_requirements(effect.actions)))
    if effect.optional and "needs_damage" not in effect.how and _only_stops_damage(effect):
        effect = replace(effect, how=(*effect.how, "needs_damage"))
    if effect.kind in ("activate", "ignition", "quick") and _only_helps_an_attack(effect):
        too_late = (negation(("during", phase, "both")) for phase in ("main2", "end"))
        effect = replace(effect, conditions=(*effect.conditions, *too_late))
    if effect.kind == "activate" and "spell" in types and _counts_the_hand(effect):
        effect = replace(effect, gaps=(*effect.gaps, Gap("activation", "whether it counts itself")))
    if {event.kind for event in effect.events} == {"summoning"}:
        effect = replace(effect, includes=tuple(w for w in effect.includes if w != "negation"))
    if [event.kind for event in effect.events] == ["damage_end"]:
        actions = tuple(map(_if_left, effect.actions))
        conditions = tuple(map(_as_they_battled, effect.conditions))
        effect = _after_its_battle(replace(effect, actions=actions, conditions=conditions))
    return effect


def _optional_if_all_of_it_is(effect: Effect) -> Effect:
    """In "If Summoned: If you control an Elf, you can draw", it is activating that is optional."""
    if effect.optional or not effect.actions or not effect.actions[0].optional:
        return effect
    first, *rest = effect.actions
    if any(action.joined in ("also", "after_that") for action in rest):
        return effect
    return replace(
        effect,
        optional=True,
        conditions=(*effect.conditions, *first.conditions),
        resolves_if=(*effect.resolves_if, *first.conditions),
        actions=(replace(first, optional=False, conditions=()), *rest),
    )


def _with_requirements(actions: tuple[Action, ...]) -> Iterator[Action]:
    """Mark what must be possible to activate: all that is sure to be tried, as far as it is known.

    What an earlier action may supply, such as a card to discard, cannot be asked for.
    """
    is_sure = True
    for index, action in enumerate(actions):
        is_conditional = any(not _is_of_all(action, each) for each in action.conditions)
        is_sure &= not (action.optional or is_conditional or action.verb == "unread")
        reference = reference_of(action.cards) if action.cards is not None else None
        later = any(
            head(word) == "affected"
            for word in subtrees((0, action.cards, action.amount, action.second))
        )
        untouched = reference in ("self", "target") and all(
            a.cards is None or reference_of(a.cards) != reference for a in actions[:index]
        )
        known = not index or untouched or action.verb in ("draw", "tokens", "negate")
        known = known or _is_there_already(action, actions[:index])
        is_beside_another = any(each.verb != "apply" or each.cards for each in actions[:index])
        if is_beside_another and action.joined in ("also", "after_that") and action.cards:
            known = False
        yield replace(action, required=bool(is_sure and known and not later))


def _is_of_all(action: Action, condition: Tree) -> bool:
    """Tell whether a condition only asks that "both" be still there, as they are at first."""
    return ("count", action.cards) in subtrees(condition) and condition[-1] != 1  # type: ignore[index]


def _is_there_already(action: Action, earlier: tuple[Action, ...]) -> bool:
    """Tell whether an action takes its cards from where no earlier one could put any."""
    cards = action.cards or ANYTHING
    zones = zones_of(cards) or set()
    if zones and zones <= {"deck", "extra"}:
        filled = {"deck"} if any(each.verb == "to_deck" for each in earlier) else set()
        zones = {"deck"}
    elif action.most and action.side == "mine" and "random" not in action.how:
        filled = set()
    else:
        return False
    for each in earlier:
        if _may_supply(each, action, zones):
            filled |= _FILLS.get(each.verb, {"field"})
    materials = zones_of(action.second or ANYTHING) or set()
    return bool(zones) and not (zones | materials) & filled


def _may_supply(earlier: Action, action: Action, zones: set[str]) -> bool:
    """A monster that makes way for a Summon is not counted on to be the one that is Summoned."""
    if earlier.verb == "special_summon":
        is_to_my_side = earlier.side == "mine" and "to_their_field" not in earlier.how
        is_theirs = action.second is None and "theirs" in parts(action.cards or ANYTHING)
        return not (is_to_my_side and is_theirs)
    if action.verb != "special_summon" or len(zones) == 1:
        return True
    withdraws = (earlier.verb, earlier.cards) == ("to_hand", "self")
    return not (withdraws or earlier.verb in ("destroy", "tribute"))


def _only_stops_damage(effect: Effect) -> bool:
    """In damage calculation it is known whether there is any battle damage to stop."""
    first = effect.actions[0] if effect.actions else Action("nothing")
    stops = first.rule is not None and (first.rule.kind, first.rule.side) == ("no_damage", "mine")
    in_calculation = {phase for phase, _ in effect.during} == {"damage_calc"}
    return stops and in_calculation and first.until == "damage_step"


def _only_helps_an_attack(effect: Effect) -> bool:
    """Such an effect cannot be activated once the Battle Phase is past."""
    first = effect.actions[0] if effect.actions else Action("nothing")
    helps = first.rule is not None and first.rule.kind in _FOR_ATTACKS
    is_all = all(action.verb == "apply" for action in effect.actions)
    return helps and is_all and first.until in ("turn", "end_phase")


def _counts_the_hand(effect: Effect) -> bool:
    return any(
        head(each) == "count" and set(parts(each[1])) == {"mine", "hand"}  # type: ignore[index]
        for each in subtrees((0, *effect.conditions))
    )


def _if_left(action: Action) -> Action:
    """At the end of the Damage Step, a monster that the battle destroyed is not returned."""
    if action.verb in ("to_hand", "to_deck") and reference_of(action.cards or ANYTHING) in _ROLES:
        return replace(action, cards=all_of(action.cards, "field"))
    return replace(action, amount=_as_they_battled(action.amount))


def _as_they_battled(tree: Any) -> Any:
    """A monster that the battle destroyed is described by the side and place that it had."""
    if head(tree) == "and" and reference_of(tree) in _ROLES:
        own = parts(tree)
        if {"mine", "theirs", "field"} & set(own) and not {"self", "equipped"} & set(own):
            place = all_of(*(word for word in own if word in PLACE_WORDS), "field")
            rest = (word for word in own if word not in PLACE_WORDS)
            return all_of(*rest, any_of(place, was(place)))
    return tuple(map(_as_they_battled, tree)) if isinstance(tree, tuple) else tree


def _after_its_battle(effect: Effect) -> Effect:
    """A monster has "battled" even if it was destroyed, unless its effect needs it on the field."""
    own = [each for each in effect.conditions if is_its_battle(each)]
    used = (*effect.costs, *effect.actions[:1])
    needs_field = {"self", "own_material"} & {reference_of(a.cards or ANYTHING) for a in used}
    is_by_copy = any(limit.group is None for limit in effect.limits)
    is_placed = {"face_up", "field"} & set(subtrees((0, *own)))
    if not own or needs_field or is_by_copy or is_placed or effect.zones != ("face_up",):
        return effect

    def or_before(word: Tree) -> Tree:
        is_position = word in ("attack_position", "defense_position")
        return any_of(word, ("was", word)) if is_position else word

    conditions = tuple(
        exists(rewritten(each[1][1], or_before)) if each in own and head(each) == "test" else each  # type: ignore[index]
        for each in effect.conditions
    )
    return replace(effect, zones=("face_up", "moved"), conditions=conditions)
