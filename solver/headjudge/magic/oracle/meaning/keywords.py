"""Keyword abilities (grammar/keywords.lark), and what a mana ability adds (grammar/mana.lark)."""

from typing import Any, NamedTuple

from headjudge.magic.cards.effects import Ability, Selector, Values
from headjudge.magic.cards.vocabulary import COLORS, mana_symbols
from headjudge.magic.oracle import effect_terms as t
from headjudge.magic.oracle.lexicon import Term
from headjudge.magic.oracle.meaning.amounts import chosen_number
from headjudge.magic.oracle.meaning.context import Context, Mention
from headjudge.magic.oracle.meaning.descriptions import controlled, measured
from headjudge.magic.oracle.meaning.registry import read
from headjudge.magic.oracle.sentence import sentence_of
from headjudge.magic.oracle.words import Unread, Words, spell

Quality = tuple[Values, Selector | None]  # a protection's parameter, and the objects that it means
_PARAMETER = Values(op="parameter")
_ANY_COLOR = t.literal(*COLORS)


class Mana(NamedTuple):
    values: Values
    varies: bool = False  # this is only the most that could be added
    together: bool = False  # all of it is added at once


def keyword_line(*keywords: list[Ability]) -> list[Ability]:
    return [ability for abilities in keywords for ability in abilities]


keywords = keyword_line


def plain_keyword(
    context: Context, name: str, cost: Words | None = None, **fields: Any
) -> list[Ability]:
    ability = context.source.define_keyword(
        name, spell(cost).replace(" — ", "—").strip("— ") if cost else None
    )
    return [t.changed(ability, **fields) if fields else ability]


def affinity(context: Context, words: Words) -> list[Ability]:
    return plain_keyword(context, "affinity", parameter=t.literal(f"for {spell(words)}".lower()))


def typecycling(
    context: Context, kind: Words | None, word: str, cost: Words | None
) -> list[Ability]:
    """702.29e-f: it is cycling, and its type is a word that a text change can replace."""
    parameter = (
        t.literal(f"{kind[0]} {word}".lower()) if kind else Values(op="words", items=(word,))
    )
    return plain_keyword(context, "cycling", cost, parameter=parameter)


def bands_with(context: Context, words: Words) -> list[Ability]:
    return plain_keyword(context, "bands with other")


def offering(context: Context, words: Words) -> list[Ability]:
    return plain_keyword(context, "offering", parameter=t.literal(spell(words).lower()))


def limited_equip(context: Context, words: Words, cost: Words) -> list[Ability]:
    return plain_keyword(context, "equip", cost)


def enchant(context: Context, allowed: dict[str, Any]) -> list[Ability]:
    return plain_keyword(context, "enchant", **allowed)


def enchants_objects(mention: Mention) -> dict[str, Any]:
    return {"objects": mention.selector}


def enchants_players(words: Words) -> dict[str, Any]:
    return {"players": t.PLAYERS if words == ("player",) else t.OPPONENTS}


def enchants_both(mention: Mention, words: Words) -> dict[str, Any]:
    return enchants_objects(mention) | enchants_players(words)


def _walk(context: Context, parameter: Values) -> list[Ability]:
    return plain_keyword(context, "landwalk", parameter=parameter)


def landwalk(context: Context, land_type: str) -> list[Ability]:
    return _walk(context, t.named("land_type", land_type))


def other_landwalk(context: Context, words: Words) -> list[Ability]:
    return _walk(context, t.literal(words[0].lower()))


def special_landwalk(context: Context, supertype: Term, land_type: str) -> list[Ability]:
    return _walk(context, t.literal(f"{supertype.word} {land_type}".lower()))


def chosen_landwalk(context: Context) -> list[Ability]:
    return _walk(context, t.chosen("land_type"))


def protection(context: Context, qualities: list[Quality]) -> list[Ability]:
    return [plain_keyword(context, "protection", parameter=p, objects=o)[0] for p, o in qualities]


def hexproof_from(context: Context, qualities: list[Quality]) -> list[Ability]:
    return [plain_keyword(context, "hexproof", parameter=p)[0] for p, _ in qualities]


def qualities(*groups: list[Quality]) -> list[Quality]:
    return [quality for group in groups for quality in group]


def _from(aspect: Any, parameter: Values) -> list[Quality]:
    return [(parameter, t.has_any(aspect, _PARAMETER))]


def from_term(term: Term) -> list[Quality]:
    assert term.aspect
    return _from(term.aspect, t.named(term.aspect, term.word))


def from_each_color() -> list[Quality]:
    return [_from("color", t.literal(color))[0] for color in COLORS]


def from_chosen_color() -> list[Quality]:
    return _from("color", t.chosen("color"))


def from_chosen_type() -> list[Quality]:
    return _from("type", t.chosen("card_type"))


def from_colors_of(context: Context, mention: Mention) -> list[Quality]:
    return _from("color", t.aspect_of("color", context.select(mention)))


def from_types_of(context: Context, mention: Mention) -> list[Quality]:
    return _from("type", t.aspect_of("type", context.select(mention)))


def from_opponents() -> list[Quality]:
    return [(t.literal("opponents"), t.has_any("controller", t.OPPONENTS))]


def from_other_mana_values(context: Context) -> list[Quality]:
    chosen = measured("mana_value", ("=", chosen_number(context)))
    return [(t.literal("other mana values"), t.negated(chosen))]


def from_ring_bearers() -> list[Quality]:
    return [(t.literal("ring-bearers"), t.status("ring_bearer"))]


def from_everything() -> list[Quality]:
    return [(t.literal("everything"), t.has("zone"))]


def from_described(context: Context, words: Words) -> list[Quality]:
    sentence, objects = sentence_of(words), None
    if (tree := sentence.whole("one_state")) or (tree := sentence.whole("feature")):
        objects = read(context, tree)
    elif words[-1] in ("player", "opponents"):
        objects = (
            controlled(read(context, sentence.whole("player")))
            if sentence.whole("player")
            else None
        )
    if objects is not None and not isinstance(objects, Selector):
        raise Unread(words)
    return [(t.literal(spell(words[:6]).lower()), objects)]


def mana(*kinds: Mana) -> list[Mana]:
    return list(kinds)


def mana_printed(*parts: Any) -> Mana:
    values = mana_among(*parts).values
    return Mana(values, together=len(values.items) > 1 and "/" not in parts[-1])


def mana_among(*parts: Any) -> Mana:
    symbols = [s for part in parts if isinstance(part, str) for s in mana_symbols(part)]
    halves = [half for symbol in symbols for half in symbol.split("/")]
    return Mana(t.literal(*dict.fromkeys(h if h in COLORS else "C" for h in halves)))


def any_color(*_: Any) -> Mana:
    return Mana(_ANY_COLOR)


def chosen_color(*_: Any) -> Mana:
    return Mana(t.chosen("color"))


def colors_among(context: Context, *parts: Any) -> Mana:
    return Mana(t.aspect_of("color", context.select(parts[-1])))


def each_color_among(context: Context, mention: Mention) -> list[Mana]:
    return [colors_among(context, mention)]


def some_color(*_: Any) -> Mana:
    return Mana(_ANY_COLOR, varies=True)


def some_type(*_: Any) -> Mana:
    return Mana(t.literal(*COLORS, "C"), varies=True)
