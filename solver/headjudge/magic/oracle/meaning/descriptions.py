"""Adjectives and qualifiers: what narrows a noun (grammar/objects.lark)."""

from collections.abc import Callable
from typing import Any

from lark import v_args

from headjudge.magic.cards.effects import (
    Ability,
    AbilityPattern,
    Amount,
    Condition,
    Selector,
    Values,
)
from headjudge.magic.cards.vocabulary import BASIC_LAND_TYPES
from headjudge.magic.oracle import effect_terms as t
from headjudge.magic.oracle.lexicon import TABLES, Term
from headjudge.magic.oracle.meaning.context import Mention, Who
from headjudge.magic.oracle.meaning.nouns import Nouns, of_term
from headjudge.magic.oracle.meaning.references import Kind
from headjudge.magic.oracle.words import SELF, Unread, Words, spell

Bound = tuple[str, Amount]  # a comparison, and the amount on its right
_CHOICES = {"type": "card_type", "basic_land_type": "land_type", "permanent_type": "card_type"}


def meets(amount: Amount, bound: Bound) -> Condition:
    return t.compare(amount, *bound)


def choice_of(aspect: str) -> tuple[Any, Values]:
    """Return the aspect that a phrase such as "basic land type" is of, and the choice of one."""
    if aspect == "planeswalker_type":  # no key of `choices` holds one
        raise Unread
    return family(aspect)[0], t.chosen(_CHOICES.get(aspect, aspect))


def family(aspect: str) -> tuple[Any, tuple[str, ...]]:
    """Return the aspect that a phrase is of, and the words that it is limited to."""
    limited = {
        "basic_land_type": ("land_type", BASIC_LAND_TYPES),
        "permanent_type": ("type", t.PERMANENT_TYPES),
    }
    return limited.get(aspect, (aspect, ()))


def size_of(measure: str, objects: Selector) -> Amount:
    if measure == "loyalty":
        return t.measure("counters", objects, "loyalty")
    return t.measure(measure, objects)


def counter_name(kind: Words | None) -> str | None:
    return spell(kind).lower() if kind else None


def _tested(test: Callable[[Selector], Amount], bound: Bound) -> Selector:
    if t.mentions_it(bound[1]):  # it would be taken for the object being tested
        raise Unread
    return t.where(meets(test(t.IT), bound))


def _carries(*selectors: Selector | None) -> Selector:
    return Selector(op="carries", of=(t.every(*selectors),))


def _constant(selector: Selector) -> Callable[[Any], Selector]:
    return lambda _: selector


def _colors(bound: Bound) -> Selector:
    return _tested(lambda it: Amount(op="count", values=t.aspect_of("color", it)), bound)


def _with(kind: Any, keyword: str | None = None, parameter: Values | None = None) -> Selector:
    pattern = AbilityPattern(kind=kind, keyword=keyword, parameter=parameter)
    return Selector(op="ability", pattern=pattern)


_AURA, _EQUIPMENT = t.has("enchantment_type", "Aura"), t.has("artifact_type", "Equipment")
_YOURS, _OWNED = t.has_any("controller", t.YOU), t.has_any("owner", t.YOU)


@v_args(inline=True)
class Descriptions(Nouns):
    def all_of(self, *parts: Any) -> Any:
        return t.every(*parts)

    def any_of(self, *parts: Any) -> Any:
        return t.either(*parts)

    def lacking(self, part: Any) -> Any:
        return t.negated(part)

    def same(self, part: Any) -> Any:
        return part

    modifiers, alternatives, places, negation = all_of, any_of, any_of, lacking
    qualifier = state = object_test = same

    def term(self, term: Term) -> Selector | None:
        return of_term(term)

    def non(self, term: Term) -> Any:
        return t.negated(of_term(term))

    def status(self, name: str) -> Any:
        if name.endswith("_alone"):  # 506.5
            name = name.removesuffix("_alone")
            alone = meets(t.count(t.status(name)), ("=", t.number(1)))
            return t.every(t.status(name), t.where(alone))
        return t.status(name)

    def not_status(self, name: str) -> Any:
        return t.negated(t.status(name))

    unblocked = _constant(t.every(t.status("attacking"), t.status("unblocked")))
    colorless = _constant(t.negated(t.has("color")))
    multicolored = _constant(_colors((">=", t.number(2))))
    monocolored = _constant(_colors(("=", t.number(1))))
    all_colors = _constant(_colors(("=", t.number(5))))
    historic = _constant(  # 700.6
        t.either(
            t.has("supertype", "Legendary"),
            t.has("type", "Artifact"),
            t.has("enchantment_type", "Saga"),
        )
    )
    modified = _constant(  # 700.9
        t.either(
            t.has("counter"),
            _carries(_EQUIPMENT),
            *(
                t.every(owner, _carries(_AURA, owner))
                for owner in (_YOURS, t.has_any("controller", t.OPPONENTS))
            ),
        )
    )
    enchanted, equipped = _constant(_carries(_AURA)), _constant(_carries(_EQUIPMENT))
    exiled = _constant(Selector(op="exiled"))
    not_yours, not_owned = _constant(t.negated(_YOURS)), _constant(t.negated(_OWNED))
    owned_and_controlled = _constant(t.every(_YOURS, _OWNED))
    borrowed = _constant(t.every(_YOURS, t.negated(_OWNED)))
    lent = _constant(t.every(_OWNED, t.negated(_YOURS)))
    on_battlefield, on_stack = _constant(t.ON_BATTLEFIELD), _constant(t.has("zone", "stack"))
    in_exile, in_command_zone = (
        _constant(t.has("zone", "exile")),
        _constant(t.has("zone", "command")),
    )
    no_abilities = _constant(t.negated(_with("any")))
    mana_ability, activated_ability = _constant(_with("mana")), _constant(_with("activated"))
    chosen_name = _constant(t.has_any("name", t.chosen("name")))
    is_ring_bearer = _constant(t.every(t.status("ring_bearer"), _YOURS))

    def enchanted_or_enchantment(self) -> Kind:
        either = t.either(_carries(_AURA), t.has("type", "Enchantment"))
        return self.kind(either, self.nouns(Term("type", "Creature")))

    def of_either_term(self, first: Term, second: Term, nouns: Kind) -> Kind:
        return self.kind(t.either(of_term(first), of_term(second)), nouns)

    def sized(self, size: str, prefix: str = "") -> Any:
        if "X" in size:
            raise Unread
        return t.every(
            *(
                self.measured(prefix + measure, ("=", t.number(int(value))))
                for measure, value in zip(("power", "toughness"), size.split("/"), strict=True)
            )
        )

    def base_sized(self, size: str) -> Any:
        return self.sized(size, "base_")

    def controlled(self, who: Who) -> Selector:
        return t.has_any("controller", who.players)

    def owned_by(self, who: Who) -> Selector:
        return t.has_any("owner", who.players)

    def is_owned(self, who: Who, noun: Term) -> Any:
        return t.every(of_term(noun), self.owned_by(who))

    def other_than(self, mention: Mention) -> Any:
        return t.negated(self.select(mention))

    def cast_from(self, place: Words) -> Selector:
        return t.status("cast_from_" + ("outside_hand" if "other" in place else place[-1]))

    def card_name(self, name: Words) -> str:
        text = spell(name).replace(SELF, self.source.name)
        for word in name:  # `split_words` gives a plural's apostrophe an "s"
            if word in TABLES["SUBTYPE"] and TABLES["SUBTYPE"][word].plural:
                text = text.replace(f"{word}'s", f"{word}'") if word.endswith("s") else text
        return text

    def called(self, name: Words) -> Selector:
        return t.has("name", self.card_name(name))

    def chosen_type(self) -> str:
        return self.source.chosen_type

    def of_chosen(self, aspect: str) -> Selector:
        return t.has_any(*choice_of(aspect))

    def of_first_chosen(self) -> Selector:
        return t.has_any(family(self.chosen_type())[0], t.chosen("from"))

    def attached_to(self, mention: Mention) -> Selector:
        return Selector(op="attached_to", of=(self.select(mention),))

    def was_attached(self, mention: Mention) -> Selector:
        """Of a target that the text has just moved. "It" cannot be what is being described."""
        host = self.select(mention)
        if host.op != "target":
            raise Unread
        self.former_hosts.add(host)
        return self.attached_to(mention)

    def attachable(self, *parts: Any) -> Selector:
        return self.attached_to(parts[-1])

    def attached_to_player(self, who: Who) -> Selector:
        return Selector(op="attached_to", values=who.players)

    def carrying(self, mention: Mention) -> Selector:
        return _carries(self.select(mention))

    def carrying_some(self, bound: Bound, mention: Mention) -> Selector:
        on_it = Selector(op="attached_to", of=(t.IT,))
        return _tested(lambda _: t.count(self.select(mention), on_it), bound)

    def carrying_another(self, mention: Mention) -> Selector:
        return _carries(self.select(mention), t.negated(t.SELF))

    def brought_by(self, _: Mention) -> Any:
        return t.negated(t.status("entered_another_way"))

    def exiled_with(self, mention: Mention) -> Selector:
        if mention.selector != t.SELF:
            raise Unread
        return Selector(op="exiled")

    def paired_with(self, mention: Mention) -> Any:
        partner = Selector(op="paired")
        if mention.selector == t.SELF:
            return partner
        if {"Instant", "Sorcery"} & self.source.types:  # only the source's partner can be named
            raise Unread
        self.remember(Mention(t.either(t.SELF, partner), frozenset(["pair"]), plural=True))
        still_paired = t.exists(partner, self.select(mention), _YOURS)  # 702.95e
        return t.every(t.SELF, t.has("type", "Creature"), t.where(still_paired))

    def attacking_player(self, who: Who) -> Any:
        """Whom a creature attacks is not on the board: it is that player, unless it is stated."""
        there = t.every(t.negated(self.controlled(who)), t.negated(t.status("attacking_elsewhere")))
        self.attacked_varies = who.players in (t.OPPONENTS, t.PLAYERS)
        if who.players == t.OPPONENTS:
            there = t.either(there, t.status("attacking_an_opponent"))
        elif who.players == t.PLAYERS:
            there = t.negated(t.status("attacking_elsewhere"))
        return t.every(t.status("attacking"), there)

    def in_combat(self, words: Words) -> Any:
        side = (
            t.status("attacking" if words[0] == "it" else "blocking") if "by" not in words else None
        )
        if side and not self.static:  # that it resolves shows that there is such a combat
            return t.every(side, t.negated(t.status("in_another_combat")))
        return t.every(side, t.status("in_combat_with_it"))

    def in_own_zone(self, who: Who, zone: str) -> Any:
        return t.every(t.has("zone", zone), self.owned_by(who))

    def in_zone(self, zone: str) -> Selector:
        return t.has("zone", zone)

    def of_kind(self, kinds: list[Kind], *qualifiers: Selector) -> Any:
        tests = (
            t.every(k.selector, k.zone if k.nouns & {"spell", "permanent"} else None) for k in kinds
        )
        return t.every(t.either(*tests), *qualifiers)

    def color_count(self, bound: Bound) -> Selector:
        return _colors(bound)

    def measured(self, measure: str, bound: Bound) -> Selector:
        return _tested(lambda it: size_of(measure, it), bound)

    def either_measured(self, first: str, second: str, bound: Bound) -> Any:
        if (first, second) == ("base_power", "toughness"):  # "base" is said once for both
            second = "base_toughness"
        return t.either(self.measured(first, bound), self.measured(second, bound))

    def total_measured(self, bound: Bound) -> Selector:
        sizes = (size_of("power", t.IT), size_of("toughness", t.IT))
        return _tested(lambda _: t.arithmetic("plus", *sizes), bound)

    def of_parity(self, parity: Words, measure: str) -> Selector:
        return self.measured(measure, ("same_parity", t.number(int(parity == ("odd",)))))

    def of_chosen_parity(self, measure: str) -> Any:
        kinds = (
            t.every(t.where(t.chose(w)), self.of_parity((w,), measure)) for w in ("odd", "even")
        )
        return t.either(*kinds)

    def exceeds_own(self, first: str, second: str) -> Selector:
        return t.where(t.compare(size_of(first, t.IT), ">", size_of(second, t.IT)))

    def extreme_measure(self, extreme: Words, measure: str, among: Mention) -> Amount:
        fold = "max" if extreme[0] in ("greatest", "highest") else "min"
        return t.changed(size_of(measure, self.select(among)), fold=fold)

    def extreme_among(self, extreme: Words, measure: str, among: Mention) -> Selector:
        return self.measured(measure, ("=", self.extreme_measure(extreme, measure, among)))

    def each_extreme(self, kinds: list[Kind], extreme: Words, measure: str) -> Mention:
        greatest = self.extreme_among(extreme, measure, self.description(None, kinds))
        return self.described(self.every_one(), self.description(None, kinds, greatest))

    def countered(self, bound: Bound, kind: Words | None) -> Selector:
        name = counter_name(kind)
        if bound == (">=", t.number(1)):
            return t.has("counter", name) if name else t.has("counter")
        return _tested(lambda it: t.measure("counters", it, name), bound)

    def with_counters(self, kind: Words | None) -> Selector:
        return self.countered((">=", t.number(1)), kind)

    def sharing(self, aspect: str, mention: Mention) -> Selector:
        aspect_, among = family(aspect)
        of_others = mention.described and t.SELF in t.parts_of(mention.selector)
        if self.static and of_others and not self.subject_now:
            raise Unread  # "other" is said of each object that is being described
        return t.has_any(aspect_, t.aspect_of(aspect_, self.select(mention), among))

    def same_name(self, mention: Mention) -> Selector:
        return self.sharing("name", mention)

    def with_keyword(self, abilities: list[Ability]) -> Any:
        return t.either(*(_with("keyword", a.keyword, a.parameter) for a in abilities))
