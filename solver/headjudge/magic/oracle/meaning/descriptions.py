"""Adjectives and qualifiers: what narrows a noun (grammar/objects.lark)."""

from collections.abc import Callable
from typing import Any

from headjudge.magic.cards.effects import (
    Ability,
    AbilityPattern,
    Amount,
    Selector,
    Values,
)
from headjudge.magic.oracle import effect_terms as t
from headjudge.magic.oracle.lexicon import Term
from headjudge.magic.oracle.meaning.context import Context, Mention, Who
from headjudge.magic.oracle.meaning.nouns import described, description, kind, nouns
from headjudge.magic.oracle.meaning.references import Kind
from headjudge.magic.oracle.meaning.word_values import (
    Bound,
    card_name,
    choice_of,
    counter_name,
    family,
    measure_on,
    meets,
    of_term,
)
from headjudge.magic.oracle.words import Unread, Words


def _tested(test: Callable[[Selector], Amount], bound: Bound) -> Selector:
    if t.mentions_it(bound[1]):  # it would be taken for the object being tested
        raise Unread
    return t.where(meets(test(t.IT), bound))


def _carries(*selectors: Selector | None) -> Selector:
    return Selector(op="carries", of=(t.every(*selectors),))


def _colors(bound: Bound) -> Selector:
    return _tested(lambda it: Amount(op="count", values=t.aspect_of("color", it)), bound)


def _with(kind: Any, keyword: str | None = None, parameter: Values | None = None) -> Selector:
    pattern = AbilityPattern(kind=kind, keyword=keyword, parameter=parameter)
    return Selector(op="ability", pattern=pattern)


_AURA, _EQUIPMENT = t.has("enchantment_type", "Aura"), t.has("artifact_type", "Equipment")
_YOURS, _OWNED = t.has_any("controller", t.YOU), t.has_any("owner", t.YOU)


CONSTANTS = {
    "unblocked": t.every(t.status("attacking"), t.status("unblocked")),
    "colorless": t.negated(t.has("color")),
    "multicolored": _colors((">=", t.number(2))),
    "monocolored": _colors(("=", t.number(1))),
    "all_colors": _colors(("=", t.number(5))),
    # 700.6
    "historic": t.either(
        t.has("supertype", "Legendary"),
        t.has("type", "Artifact"),
        t.has("enchantment_type", "Saga"),
    ),
    # 700.9
    "modified": t.either(
        t.has("counter"),
        _carries(_EQUIPMENT),
        *(
            t.every(owner, _carries(_AURA, owner))
            for owner in (_YOURS, t.has_any("controller", t.OPPONENTS))
        ),
    ),
    "enchanted": _carries(_AURA),
    "equipped": _carries(_EQUIPMENT),
    "exiled": t.EXILED,
    "not_yours": t.negated(_YOURS),
    "not_owned": t.negated(_OWNED),
    "owned_and_controlled": t.every(_YOURS, _OWNED),
    "borrowed": t.every(_YOURS, t.negated(_OWNED)),
    "lent": t.every(_OWNED, t.negated(_YOURS)),
    "on_battlefield": t.ON_BATTLEFIELD,
    "on_stack": t.has("zone", "stack"),
    "in_exile": t.has("zone", "exile"),
    "in_command_zone": t.has("zone", "command"),
    "no_abilities": t.negated(_with("any")),
    "mana_ability": _with("mana"),
    "activated_ability": _with("activated"),
    "chosen_name": t.has_any("name", t.chosen("name")),
    "is_ring_bearer": t.every(t.status("ring_bearer"), _YOURS),
}


def all_of(*parts: Any) -> Any:
    return t.every(*parts)


def any_of(*parts: Any) -> Any:
    return t.either(*parts)


def lacking(part: Any) -> Any:
    return t.negated(part)


modifiers, alternatives, places, negation = all_of, any_of, any_of, lacking


def term(term: Term) -> Selector | None:
    return of_term(term)


def non(term: Term) -> Any:
    return t.negated(of_term(term))


def status(name: str) -> Any:
    if name.endswith("_alone"):  # 506.5
        name = name.removesuffix("_alone")
        alone = meets(t.count(t.status(name)), ("=", t.number(1)))
        return t.every(t.status(name), t.where(alone))
    return t.status(name)


def not_status(name: str) -> Any:
    return t.negated(t.status(name))


def enchanted_or_enchantment() -> Kind:
    either = t.either(_carries(_AURA), t.has("type", "Enchantment"))
    return kind(either, nouns(Term("type", "Creature")))


def of_either_term(first: Term, second: Term, nouns: Kind) -> Kind:
    return kind(t.either(of_term(first), of_term(second)), nouns)


def sized(size: str, prefix: str = "") -> Any:
    if "X" in size:
        raise Unread
    return t.every(
        *(
            measured(prefix + measure, ("=", t.number(int(value))))
            for measure, value in zip(("power", "toughness"), size.split("/"), strict=True)
        )
    )


def base_sized(size: str) -> Any:
    return sized(size, "base_")


def controlled(who: Who) -> Selector:
    return t.has_any("controller", who.players)


def owned_by(who: Who) -> Selector:
    return t.has_any("owner", who.players)


def is_owned(who: Who, noun: Term) -> Any:
    return t.every(of_term(noun), owned_by(who))


def other_than(context: Context, mention: Mention) -> Any:
    return t.negated(context.select(mention))


def cast_from(place: Words) -> Selector:
    return t.status("cast_from_" + ("outside_hand" if "other" in place else place[-1]))


def called(context: Context, name: Words) -> Selector:
    return t.has("name", card_name(name, context.source.name))


def chosen_type(context: Context) -> str:
    return context.source.chosen_type


def of_chosen(aspect: str) -> Selector:
    return t.has_any(*choice_of(aspect))


def of_first_chosen(context: Context) -> Selector:
    return t.has_any(family(chosen_type(context))[0], t.chosen("from"))


def attached_to(context: Context, mention: Mention) -> Selector:
    return t.attached_to(context.select(mention))


def was_attached(context: Context, mention: Mention) -> Selector:
    """Of a target that the text has just moved. "It" cannot be what is being described."""
    host = context.select(mention)
    if host.op != "target":
        raise Unread
    context.targets[host.index] = t.changed(context.targets[host.index], last_known=True)
    return attached_to(context, mention)


def attachable(context: Context, *parts: Any) -> Selector:
    return attached_to(context, parts[-1])


def attached_to_player(who: Who) -> Selector:
    return Selector(op="attached_to", values=who.players)


def carrying(context: Context, mention: Mention) -> Selector:
    return _carries(context.select(mention))


def carrying_some(context: Context, bound: Bound, mention: Mention) -> Selector:
    on_it = t.attached_to(t.IT)
    return _tested(lambda _: t.count(context.select(mention), on_it), bound)


def carrying_another(context: Context, mention: Mention) -> Selector:
    return _carries(context.select(mention), t.negated(t.SELF))


def brought_by(_: Mention) -> Any:
    return t.negated(t.status("entered_another_way"))


def exiled_with(mention: Mention) -> Selector:
    if mention.selector != t.SELF:
        raise Unread
    return t.EXILED


def paired_with(context: Context, mention: Mention) -> Any:
    partner = Selector(op="paired")
    if mention.selector == t.SELF:
        return partner
    if {"Instant", "Sorcery"} & context.source.types:  # only the source's partner can be named
        raise Unread
    context.spoken.remember(Mention(t.either(t.SELF, partner), frozenset(["pair"]), plural=True))
    still_paired = t.exists(partner, context.select(mention), _YOURS)  # 702.95e
    return t.every(t.SELF, t.has("type", "Creature"), t.where(still_paired))


def attacking_player(context: Context, who: Who) -> Any:
    """Whom a creature attacks is not on the board: it is that player, unless it is stated."""
    there = t.every(t.negated(controlled(who)), t.negated(t.status("attacking_elsewhere")))
    context.spoken.attacked_varies = who.players in (t.OPPONENTS, t.PLAYERS)
    if who.players == t.OPPONENTS:
        there = t.either(there, t.status("attacking_an_opponent"))
    elif who.players == t.PLAYERS:
        there = t.negated(t.status("attacking_elsewhere"))
    return t.every(t.status("attacking"), there)


def in_combat(context: Context, words: Words) -> Any:
    side = t.status("attacking" if words[0] == "it" else "blocking") if "by" not in words else None
    if side and not context.static:  # that it resolves shows that there is such a combat
        return t.every(side, t.negated(t.status("in_another_combat")))
    return t.every(side, t.status("in_combat_with_it"))


def in_own_zone(who: Who, zone: str) -> Any:
    return t.every(t.has("zone", zone), owned_by(who))


def in_zone(zone: str) -> Selector:
    return t.has("zone", zone)


def of_kind(kinds: list[Kind], *qualifiers: Selector) -> Any:
    tests = (
        t.every(k.selector, k.zone if k.nouns & {"spell", "permanent"} else None) for k in kinds
    )
    return t.every(t.either(*tests), *qualifiers)


def color_count(bound: Bound) -> Selector:
    return _colors(bound)


def measured(measure: str, bound: Bound) -> Selector:
    return _tested(lambda it: measure_on(measure, it), bound)


def either_measured(first: str, second: str, bound: Bound) -> Any:
    if (first, second) == ("base_power", "toughness"):  # "base" is said once for both
        second = "base_toughness"
    return t.either(measured(first, bound), measured(second, bound))


def total_measured(bound: Bound) -> Selector:
    sizes = (measure_on("power", t.IT), measure_on("toughness", t.IT))
    return _tested(lambda _: t.arithmetic("plus", *sizes), bound)


def of_parity(parity: Words, measure: str) -> Selector:
    return measured(measure, ("same_parity", t.number(int(parity == ("odd",)))))


def of_chosen_parity(measure: str) -> Any:
    kinds = (t.every(t.where(t.chose(w)), of_parity((w,), measure)) for w in ("odd", "even"))
    return t.either(*kinds)


def exceeds_own(first: str, second: str) -> Selector:
    return t.where(t.compare(measure_on(first, t.IT), ">", measure_on(second, t.IT)))


def extreme_measure(context: Context, extreme: Words, measure: str, among: Mention) -> Amount:
    fold = "max" if extreme[0] in ("greatest", "highest") else "min"
    return t.changed(measure_on(measure, context.select(among)), fold=fold)


def extreme_among(context: Context, extreme: Words, measure: str, among: Mention) -> Selector:
    return measured(measure, ("=", extreme_measure(context, extreme, measure, among)))


def each_extreme(context: Context, kinds: list[Kind], extreme: Words, measure: str) -> Mention:
    greatest = extreme_among(context, extreme, measure, description(context, None, kinds))
    return described(context, "all", description(context, None, kinds, greatest))


def countered(bound: Bound, kind: Words | None) -> Selector:
    name = counter_name(kind)
    if bound == (">=", t.number(1)):
        return t.has("counter", name) if name else t.has("counter")
    return _tested(lambda it: t.measure("counters", it, name), bound)


def with_counters(kind: Words | None) -> Selector:
    return countered((">=", t.number(1)), kind)


def sharing(context: Context, aspect: str, mention: Mention) -> Selector:
    aspect_, among = family(aspect)
    of_others = mention.described and t.SELF in t.parts_of(mention.selector)
    if context.static and of_others and not context.spoken.subject:
        raise Unread  # "other" is said of each object that is being described
    return t.has_any(aspect_, t.aspect_of(aspect_, context.select(mention), among))


def same_name(context: Context, mention: Mention) -> Selector:
    return sharing(context, "name", mention)


def with_keyword(abilities: list[Ability]) -> Any:
    return t.either(*(_with("keyword", a.keyword, a.parameter) for a in abilities))
