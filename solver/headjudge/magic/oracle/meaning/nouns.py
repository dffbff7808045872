"""Nouns, and the descriptions that are built on them (grammar/objects.lark)."""

from typing import Any

from headjudge.magic.cards.effects import Selector
from headjudge.magic.cards.vocabulary import SUBTYPES
from headjudge.magic.oracle import effect_terms as t
from headjudge.magic.oracle.lexicon import Term
from headjudge.magic.oracle.meaning.context import Context, Mention
from headjudge.magic.oracle.meaning.references import Kind
from headjudge.magic.oracle.meaning.word_values import of_term
from headjudge.magic.oracle.words import Unread


def _places(selector: Selector) -> bool:
    parts = selector.of if selector.op in ("all", "any") else ()
    return selector.aspect == "zone" or selector.op == "exiled" or any(map(_places, parts))


CONSTANTS = {
    "every_one": "all",
    "some_one": "some",
    "other": True,
}


def described(context: Context, determiner: str | None, mention: Mention) -> Mention:
    names = (getattr(part, "name", None) or "" for part in t.parts_of(mention.selector))
    if not context.static and any(name.endswith("this_way") for name in names):
        determiner = "several"  # the scenario says which they were
    mention.indefinite = determiner in ("some", "several")
    mention.plural = mention.plural or determiner == "several"
    return mention


def some_number(quantity: Any) -> str:
    return "some" if quantity.most == 1 else "several"


def description(
    context: Context, other: bool | None, kinds: list[Kind], *qualifiers: Selector
) -> Mention:
    nouns = frozenset[str]().union(*(kind.nouns for kind in kinds))
    if "source" in nouns:
        raise Unread
    if any(q.aspect == "counter" for q in qualifiers):  # the counter marks them, not a link
        linked, in_exile = t.EXILED, t.has("zone", "exile")
        kinds = [k._replace(selector=t.replaced(k.selector, linked, in_exile)) for k in kinds]
    anywhere = nouns == {"commander"} and any(q.aspect == "owner" for q in qualifiers)
    if anywhere or any(map(_places, qualifiers)):
        selector = t.either(*(kind.selector or t.has("zone") for kind in kinds))
    elif len({kind.zone for kind in kinds}) == 1 and all(kind.selector for kind in kinds):
        selector = t.every(kinds[0].zone, t.either(*(kind.selector for kind in kinds)))
    else:
        selector = t.either(*(t.every(kind.zone, kind.selector) for kind in kinds))
    but = t.negated(_other_than(context, nouns)) if other else None
    return Mention(t.every(selector, *qualifiers, but), nouns, kinds[-1].plural, True)


def _other_than(context: Context, nouns: frozenset[str]) -> Any:
    subject = context.spoken.each_subject()
    if subject and subject.nouns & nouns:
        return context.select(subject)
    found = context.spoken.recall(
        lambda m: not m.described and (m.nouns & nouns or m.selector == t.SELF)
    )
    if found is None:
        return _other_than_unspoken(context, nouns)
    unlike = not nouns.intersection(SUBTYPES["creature_type"]) <= found.nouns
    if (found.selector is None or unlike) and nouns & context.source.types:
        return t.SELF
    return context.select(found)


def _other_than_unspoken(context: Context, nouns: frozenset[str]) -> Any:
    """With no one object spoken of, "other" still need not mean the source."""
    if context.spoken.last_subject and {"Instant", "Sorcery"} & context.source.types:
        return context.select(
            context.spoken.last_subject
        )  # "Zombies get +2/+1. Other creatures get"
    if context.static and context.source.types == {"Enchantment"} and nouns == {"Creature"}:
        return t.either(t.SELF, t.ATTACHED)  # on an Aura
    return t.SELF


def the_first(context: Context, kinds: list[Kind], *qualifiers: Selector) -> Mention:
    return description(context, None, kinds, *qualifiers, t.status("first_such_spell_this_turn"))


def kind_list(*kinds: list[Kind] | Kind) -> list[Kind]:
    *earlier, last = (kind for kind in kinds if isinstance(kind, Kind))
    if last.zone != t.ON_BATTLEFIELD:  # in "Aura or legendary creature card", both are cards
        earlier = [
            kind._replace(zone=last.zone)
            if kind.zone == t.ON_BATTLEFIELD and not kind.plural and not last.plural
            else kind
            for kind in earlier
        ]
    return [*earlier, last]


def kinds(kind: Kind) -> list[Kind]:
    return [kind]


def kind(modifiers: Selector, nouns: Kind) -> Kind:
    zone = None if _places(modifiers) else nouns.zone
    return nouns._replace(selector=t.every(modifiers, nouns.selector), zone=zone)


def plain_kind(nouns: Kind) -> Kind:
    return nouns


def nouns(*slots: Any) -> Kind:
    choices = [slot if isinstance(slot, list) else [slot] for slot in slots]
    words = frozenset(term.word for choice in choices for term in choice)
    parts = [t.either(*map(of_term, choice)) for choice in choices]
    if len(choices) > 1 and choices[1][0].aspect and len({x.aspect for x in choices[0]}) > 1:
        *others, last = map(of_term, choices[0])  # "Vehicle or artifact creature"
        parts = [t.either(*others, t.every(last, *parts[1:]))]
    if len(choices[0]) > 1 and any(choice[0] in choices[0] for choice in choices[1:]):
        raise Unread  # "enchanted creature or enchantment creature" is two phrases
    zone: Selector | None = t.ON_BATTLEFIELD
    if "card" in words:
        zone, parts = None, [*parts, t.negated(t.status("token"))]
    elif "spell" in words:
        zone = t.has("zone", "stack")
    elif "permanent" in words:
        parts = [part for part in parts if part != of_term(Term(None, "permanent"))]
    if any(term.aspect == "creature_type" for term in choices[-1]):
        words |= {"Creature"}
    return Kind(t.every(*parts), words, choices[-1][-1].plural, zone)


def either_noun(*nouns: Term) -> list[Term]:
    return list(nouns)
