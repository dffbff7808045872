"""What the phrases of `timing.lark` mean: phases, events and activations."""

from typing import Any, NamedTuple

from headjudge.yugioh.cards.trees import (
    ANYTHING,
    OFF_FIELD,
    Tree,
    all_of,
    any_of,
    exists,
    head,
    leaves,
    negation,
    parts,
    rewritten,
    subtrees,
)
from headjudge.yugioh.text.gaps import Unread
from headjudge.yugioh.text.phrases import FOE, Rewriter, by, departed, was

INCLUDED = (
    *("search", "summon_from_deck", "send_from_deck", "return_from_graveyard"),
    *("summon_from_graveyard", "banish_from_graveyard", "summon", "damage"),
)


class Happening(NamedTuple):
    """An event. `cards` is what it befalls, and `condition` is of the other side of a battle."""

    kind: str
    cards: Tree = ANYTHING
    condition: Tree = ANYTHING
    word: str = ""


_CAUSES = {"by_battle", "by_effect", "as_cost", "as_material"}


def _happening(kind: str, *words: Tree) -> Rewriter:
    return lambda *more: Happening(kind, all_of(*words, *more))


def _against(kind: str, role: Tree, *words: Tree) -> Rewriter:
    def happening(*other: Tree) -> Happening:
        condition = exists(all_of(role, *other)) if other else ANYTHING
        return Happening(kind, all_of(*words), condition)

    return happening


def _arriving(selector: Tree) -> Tree:
    """A monster that is Summoned "from the Deck" is there no longer."""
    earlier = (*OFF_FIELD, "spell_zone", "pendulum_zone")
    return rewritten(selector, lambda word: ("was", word) if word in earlier else word)


def _happened_so(happening: Happening, *owned: Tree) -> Happening:
    if owned and happening.kind != "moved":
        raise Unread
    return happening._replace(cards=all_of(happening.cards, *owned))


def _befalls(subject: Tree, happenings: Any, *exception: Tree) -> Tree:
    found = []
    causes = [_CAUSES & set(leaves(h.cards)) for h in happenings[1:] if h.kind == "moved"]
    if causes and causes[-1] == {"by_effect"} and not all(causes):
        raise Unread  # in "destroyed or banished by an effect", is the cause that of both?
    how = [each for each in exception if _CAUSES & set(leaves(each)) or "was" in subtrees(each)]
    for each in happenings[1:]:
        cards = all_of(subject, *(word for word in exception if word not in how))
        each = each._replace(cards=all_of(each.cards, *how))
        if each.kind == "targeted":
            found.append(Happening("activation", all_of(each.cards, ("that_targets", cards))))
        else:
            if each.kind == "moved":
                cards = departed(cards, as_it_stood=True)
            elif each.kind in ("summon", "summoning"):
                cards = _arriving(cards)
            elif each.kind == "flip_down":  # it was face-up, and is so no longer
                cards = all_of(*(word for word in parts(cards) if word != "face_up"))
            found.append(each._replace(cards=all_of(cards, each.cards)))
    return ("list", *found)


def _does(side: Tree, *deeds: Any) -> Tree:
    exception = [each for each in deeds if not isinstance(each, Happening)]
    found = []
    for each in deeds[: len(deeds) - len(exception)]:
        who = by(side) if each.kind in ("summon", "summoning") else side
        found.append(each._replace(cards=all_of(who, each.cards, *exception)))
    return ("list", *found)


def _anywhere(selector: Tree) -> Tree:
    sides: dict[Tree, Tree] = {"my_own": "mine", "their_own": "theirs"}
    return rewritten(selector, lambda word: sides.get(word, word))


def _activation(*selectors: Tree) -> Happening:
    return Happening("activation", _anywhere(all_of(*selectors)))


def _attack_involving(*cards: Tree) -> Happening:
    if len(cards) == 2 and cards[0] == "self":
        cards = (cards[0], all_of(cards[1], ("not", "self")))
    return Happening("attack", ANYTHING, all_of(*(exists(all_of("battling", c)) for c in cards)))


def _events(*found: Any) -> Tree:
    """Return the events, each with the "when" or "if" that it has of its own."""
    listed, word = list[Happening](), ""
    for each in found:
        if isinstance(each, str):
            word = each
        else:
            own = [each] if isinstance(each, Happening) else each[1:]
            listed += [happening._replace(word=word) for happening in own]
    return "list", *listed


def _wins(victim: Tree, *more: Tree) -> Happening:
    if "set" in parts(victim):
        raise Unread  # it is face-up by the time that it is destroyed
    return Happening("wins", ANYTHING, exists(all_of(FOE, "by_battle", departed(victim), *more)))


def _once_resolved(events: Any, deed: Any) -> Any:
    if any(each.kind != "activation" for each in events[1:]):
        raise Unread
    return "each_time", ("list", *(each._replace(kind="resolved") for each in events[1:])), deed


def _during(whose: str, phases: Any) -> Tree:
    side = "both" if whose == "either" else whose
    if phases == "main_or_battle":
        phases = ("list", ("phases", "main1", "main2", "battle", *_BATTLE))
    named = [phase for each in phases[1:] for phase in each[1:]]
    return "period", *(("during", phase, side) for phase in named), whose == "either"


_BATTLE = ("battle_start", "battle_step", "battle_end")


def _step(phase: str) -> Rewriter:
    def period(given: str = "both") -> Tree:
        side = given if given in ("mine", "theirs") else "both"
        return "period", ("during", phase, side), given == "quick"

    return period


def _periods(*periods: Any) -> Tree:
    """A period ends with whether it says "either player's", which once meant a Quick Effect."""
    return "period", *(each for p in periods for each in p[1:-1]), any(p[-1] for p in periods)


def _material(*given: Tree) -> Tree:
    return all_of(
        "as_material",
        *(
            ("material_for", w) if isinstance(w, str) and w.endswith("_summoned") else w
            for w in given
        ),
    )


def _summoned_detail(*given: Tree) -> Happening:
    return Happening("summon", all_of(*given))


def _using(cards: Tree) -> Tree:
    if len(parts(rest := all_of(*(w for w in parts(cards) if w != "monster")))) > 1:
        raise Unread
    return rewritten(rest, lambda word: ("made_with", word))


def _is_activated(*given: Tree) -> Tree:
    return "list", _activation(*given)


def _card_activation(*words: Tree) -> Tree:
    """ "A Spell Card is activated" is not said of the effect of one that is already face-up."""
    return all_of(*words, "card_activation")


def _destroyed(*given: Tree) -> Happening:
    return Happening("moved", all_of("destroyed", *given))


def _adds(cards: Tree, *more: Tree) -> Happening:
    if head(cards) == "or":
        raise Unread
    return Happening("moved", all_of(departed(cards), "hand", *more))


REWRITERS: dict[str, Rewriter] = {
    "during": _during,
    "periods": _periods,
    **{
        phase: _step(phase)
        for phase in (
            *("damage_start", "before_damage", "damage_calc", "after_damage", "damage_end"),
            *("battle_start", "battle_end"),
        )
    },
    "events": _events,
    "befalls": _befalls,
    "does": _does,
    "activated": _is_activated,
    "attack_involving": _attack_involving,
    "any_attack": _happening("attack"),
    "other_cards": lambda cards: all_of(cards, ("not", "self")),
    "my_own": lambda cards: all_of("my_own", cards),
    "their_own": lambda cards: all_of("their_own", cards),
    "summoned": _summoned_detail,
    "summons": lambda *given: Happening("summon", _arriving(all_of(*given))),
    "happened_so": _happened_so,
    "owned": lambda: was("with_owner"),
    "owned_monster": lambda: was("with_owner", "monster_zone"),
    "except_so": negation,
    "host_lost": _happening("moved", "graveyard"),
    "host_destroyed_and_buried": lambda: all_of("host_destroyed", "host_buried"),
    "sent_while_equipped": _happening("moved", "graveyard", was("equipping")),
    "sent_excavated": _happening("moved", "graveyard", "by_effect", was("excavated")),
    "to_extra_deck": _happening("moved", "extra", "face_up"),
    "by_their_attack": lambda: all_of("by_battle", was("defender")),
    "already_there": lambda kinds: all_of(kinds, "field", ("not", "card_activation")),
    "that_targets_one": lambda cards: all_of("one_target", ("that_targets", cards)),
    "that_targets_only": lambda cards: (
        all_of("one_target", ("that_targets", cards)) if cards == "self" else "placed_so"
    ),
    "summoned_using": lambda how, cards: all_of(how, _using(cards)),
    "would_be_summoned": _happening("summoning"),
    "would_summon": _happening("summoning"),
    "flipped": _happening("flip"),
    "flipped_down": _happening("flip_down"),
    "sets": _happening("set"),
    "leaves_field": _happening("moved", was("field")),
    "leaves_graveyard": _happening("moved", was("graveyard")),
    "destroyed": _destroyed,
    "sent": _happening("moved"),
    "is_discarded": _happening("moved", "discarded"),
    "discards": _happening("moved", "discarded"),
    "is_banished": _happening("moved", "banished"),
    "is_tributed": _happening("moved", "tributed"),
    "is_detached": _happening("moved", "detached"),
    "added": _happening("moved", "hand"),
    "adds": _adds,
    "draws": _happening("moved", "drawn"),
    "draws_self": _happening("moved", "drawn", "self"),
    "used_as_material": _happening("moved"),
    "used_up_as_material": _happening("moved", any_of("graveyard", "banished")),
    "declares_attack": _against("attack", "defender"),
    "declares_direct_attack": _happening("attack", "direct"),
    "is_attacked": _against("attacked", "attacker"),
    "is_targeted": _happening("targeted"),
    "wins_battle": _wins,
    "each_time_resolved": _once_resolved,
    "is_banished_face_up": _happening("moved", "banished", ("not", "face_down")),
    "summoned_by_its_procedure": _happening("summon", "by_procedure"),
    "by_their_attack_or_effect": lambda: any_of(
        all_of("by_battle", was("defender")), all_of("by_effect", by("theirs"))
    ),
    "inflicts_damage": _happening("inflicts"),
    "inflicts_directly": _happening("inflicts", "direct"),
    "takes_damage": _happening("damaged"),
    "takes_effect_damage": _happening("damaged", "by_effect"),
    "gains_life": _happening("healed"),
    "activates": _activation,
    "card_activates": _activation,
    # How it came about.
    "in_graveyard": lambda side: all_of(side, "graveyard"),
    "not_drawn": lambda: ("not", "drawn"),
    "by_effect_of": lambda source: all_of("by_effect", by(source)),
    "as_cost_of": lambda source: all_of("as_cost", by(source)),
    "by_opponent": lambda: by("theirs"),
    "by_battle_or_effect_of": lambda who: all_of(who, any_of("by_battle", "by_effect")),
    "by_battle_or_effect": lambda: any_of("by_battle", "by_effect"),
    "own_effect": lambda: "self",
    "material": _material,
    "material_of": lambda *given: all_of(_material(*given[:-1]), by(given[-1])),
    "material_of_card": by,
    "for_tribute_summon": lambda: _material("tribute_summoned"),
    "using": _using,
    # Activations.
    "card_activation": _card_activation,
    "monster_effect": lambda *words: all_of("monster", *words),
    "effect_of": all_of,
    **{f"includes_{what}": lambda what=what: ("includes", what) for what in INCLUDED},
}
