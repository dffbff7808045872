"""Adding mana (grammar/plays/deeds.lark; CR 106)."""

from typing import Any

from headjudge.magic.cards.effects import Amount
from headjudge.magic.cards.vocabulary import COLORS, mana_symbols
from headjudge.magic.oracle import effect_terms as t
from headjudge.magic.oracle.lexicon import Term
from headjudge.magic.oracle.plays.context import ONE, Noun, Steps, Telling
from headjudge.magic.oracle.plays.meaning.deeds import one_of_them
from headjudge.magic.oracle.plays.meaning.numbers import Scale, counted
from headjudge.magic.oracle.words import Unread

Sort = dict[str, Any]  # the fields of the instruction that say which mana

_CHOSEN_COLOR: Sort = {"values": t.chosen("color")}
_ANY_COLOR = t.literal(*COLORS)

CONSTANTS = {
    "one_color": {"values": _ANY_COLOR},
    "the_chosen_color": _CHOSEN_COLOR,
    "commander_color": {"words": ("commander",)},
}


def _add(context: Telling, amount: Amount, sort: Sort) -> Steps:
    if amount == ONE and sort.get("words") == ("mixed",):
        sort = sort | {"words": ()}
    context.choices.add("mana")
    return context.act("add_mana", players=context.actor.players, amount=amount, **sort)


def mana_options(*options: str) -> Sort:
    if not {symbol for each in options for symbol in mana_symbols(each)} <= {*COLORS, "C"}:
        raise Unread
    return {"options": options}


def any_colors(*options: str) -> Sort:
    colors = t.literal(*(symbol for each in options for symbol in mana_symbols(each)))
    return {"values": colors if options else _ANY_COLOR, "words": ("mixed",)}


def color_among(context: Telling, noun: Noun) -> Sort:
    return {"values": t.aspect_of("color", context.select(noun))}


def producible_type(context: Telling, noun: Noun) -> Sort:
    return {"others": context.select(noun)}


def producible_color(context: Telling, noun: Noun) -> Sort:
    return producible_type(context, noun) | {"words": ("colors_only",)}


def produced_type(context: Telling, _: Term) -> Sort:
    if not context.scene or {each.kind for each in context.scene.patterns} != {"mana"}:
        raise Unread
    return {"words": ("as_produced",)}


def add_symbols(context: Telling, sort: Sort, scale: Scale | None) -> Steps:
    if scale and len(sort["options"]) > 1:  # each could be another
        raise Unread
    return _add(context, counted(ONE, scale), sort)


def add_so_many(context: Telling, *parts: Any) -> Steps:
    *count, symbols, scale = parts
    return _add(context, counted(next(iter(count), None), scale), mana_options(symbols))


def add_mana(context: Telling, *parts: Any) -> Steps:
    *count, sort, scale = parts
    return _add(context, counted(next(iter(count), None), scale), sort)


def add_or_chosen(context: Telling, symbols: str) -> Steps:
    ways = (mana_options(symbols), _CHOSEN_COLOR)
    return one_of_them(context, *(_add(context, ONE, sort) for sort in ways))
