"""Keyword abilities (grammar/keywords.lark), and what a mana ability adds (grammar/mana.lark)."""

from typing import Any, NamedTuple

from lark import v_args

from headjudge.magic.cards.effects import Ability, Selector, Values
from headjudge.magic.cards.vocabulary import COLORS, mana_symbols
from headjudge.magic.oracle import effect_terms as t
from headjudge.magic.oracle.lexicon import Term
from headjudge.magic.oracle.meaning.context import Mention
from headjudge.magic.oracle.meaning.past_events import History
from headjudge.magic.oracle.sentence import sentence_of
from headjudge.magic.oracle.words import Unread, Words, spell

Quality = tuple[Values, Selector | None]  # a protection's parameter, and the objects that it means
_PARAMETER = Values(op="parameter")
_ANY_COLOR = t.literal(*COLORS)


class Mana(NamedTuple):
    values: Values
    varies: bool = False  # this is only the most that could be added
    together: bool = False  # all of it is added at once


@v_args(inline=True)
class Keywords(History):
    def keyword_line(self, *keywords: list[Ability]) -> list[Ability]:
        return [ability for abilities in keywords for ability in abilities]

    keywords = keyword_line

    def plain_keyword(self, name: str, cost: Words | None = None, **fields: Any) -> list[Ability]:
        ability = self.source.define_keyword(
            name, spell(cost).replace(" — ", "—").strip("— ") if cost else None
        )
        return [t.changed(ability, **fields) if fields else ability]

    def affinity(self, words: Words) -> list[Ability]:
        return self.plain_keyword("affinity", parameter=t.literal(f"for {spell(words)}".lower()))

    def typecycling(self, kind: Words | None, word: str, cost: Words | None) -> list[Ability]:
        """702.29e-f: it is cycling, and its type is a word that a text change can replace."""
        parameter = (
            t.literal(f"{kind[0]} {word}".lower()) if kind else Values(op="words", items=(word,))
        )
        return self.plain_keyword("cycling", cost, parameter=parameter)

    def bands_with(self, words: Words) -> list[Ability]:
        return self.plain_keyword("bands with other")

    def offering(self, words: Words) -> list[Ability]:
        return self.plain_keyword("offering", parameter=t.literal(spell(words).lower()))

    def limited_equip(self, words: Words, cost: Words) -> list[Ability]:
        return self.plain_keyword("equip", cost)

    def enchant(self, allowed: dict[str, Any]) -> list[Ability]:
        return self.plain_keyword("enchant", **allowed)

    def enchants_objects(self, mention: Mention) -> dict[str, Any]:
        return {"objects": mention.selector}

    def enchants_players(self, words: Words) -> dict[str, Any]:
        return {"players": t.PLAYERS if words == ("player",) else t.OPPONENTS}

    def enchants_both(self, mention: Mention, words: Words) -> dict[str, Any]:
        return self.enchants_objects(mention) | self.enchants_players(words)

    def _walk(self, parameter: Values) -> list[Ability]:
        return self.plain_keyword("landwalk", parameter=parameter)

    def landwalk(self, land_type: str) -> list[Ability]:
        return self._walk(t.named("land_type", land_type))

    def other_landwalk(self, words: Words) -> list[Ability]:
        return self._walk(t.literal(words[0].lower()))

    def special_landwalk(self, supertype: Term, land_type: str) -> list[Ability]:
        return self._walk(t.literal(f"{supertype.word} {land_type}".lower()))

    def chosen_landwalk(self) -> list[Ability]:
        return self._walk(t.chosen("land_type"))

    def protection(self, qualities: list[Quality]) -> list[Ability]:
        return [self.plain_keyword("protection", parameter=p, objects=o)[0] for p, o in qualities]

    def hexproof_from(self, qualities: list[Quality]) -> list[Ability]:
        return [self.plain_keyword("hexproof", parameter=p)[0] for p, _ in qualities]

    def qualities(self, *groups: list[Quality]) -> list[Quality]:
        return [quality for group in groups for quality in group]

    def _from(self, aspect: Any, parameter: Values) -> list[Quality]:
        return [(parameter, t.has_any(aspect, _PARAMETER))]

    def from_term(self, term: Term) -> list[Quality]:
        assert term.aspect
        return self._from(term.aspect, t.named(term.aspect, term.word))

    def from_each_color(self) -> list[Quality]:
        return [self._from("color", t.literal(color))[0] for color in COLORS]

    def from_chosen_color(self) -> list[Quality]:
        return self._from("color", t.chosen("color"))

    def from_chosen_type(self) -> list[Quality]:
        return self._from("type", t.chosen("card_type"))

    def from_colors_of(self, mention: Mention) -> list[Quality]:
        return self._from("color", t.aspect_of("color", self.select(mention)))

    def from_types_of(self, mention: Mention) -> list[Quality]:
        return self._from("type", t.aspect_of("type", self.select(mention)))

    def from_opponents(self) -> list[Quality]:
        return [(t.literal("opponents"), t.has_any("controller", t.OPPONENTS))]

    def from_other_mana_values(self) -> list[Quality]:
        chosen = self.measured("mana_value", ("=", self.chosen_number()))
        return [(t.literal("other mana values"), t.negated(chosen))]

    def from_ring_bearers(self) -> list[Quality]:
        return [(t.literal("ring-bearers"), t.status("ring_bearer"))]

    def from_everything(self) -> list[Quality]:
        return [(t.literal("everything"), t.has("zone"))]

    def from_described(self, words: Words) -> list[Quality]:
        sentence, objects = sentence_of(words), None
        if (tree := sentence.whole("one_state")) or (tree := sentence.whole("feature")):
            objects = self.read(tree)
        elif words[-1] in ("player", "opponents"):
            objects = (
                self.controlled(self.read(sentence.whole("player")))
                if sentence.whole("player")
                else None
            )
        if objects is not None and not isinstance(objects, Selector):
            raise Unread(words)
        return [(t.literal(spell(words[:6]).lower()), objects)]

    def mana(self, *kinds: Mana) -> list[Mana]:
        return list(kinds)

    def mana_symbols(self, *parts: Any) -> Mana:
        values = self.mana_among(*parts).values
        return Mana(values, together=len(values.items) > 1 and "/" not in parts[-1])

    def mana_among(self, *parts: Any) -> Mana:
        symbols = [s for part in parts if isinstance(part, str) for s in mana_symbols(part)]
        halves = [half for symbol in symbols for half in symbol.split("/")]
        return Mana(t.literal(*dict.fromkeys(h if h in COLORS else "C" for h in halves)))

    def any_color(self, *_: Any) -> Mana:
        return Mana(_ANY_COLOR)

    def chosen_color(self, *_: Any) -> Mana:
        return Mana(t.chosen("color"))

    def colors_among(self, *parts: Any) -> Mana:
        return Mana(t.aspect_of("color", self.select(parts[-1])))

    def each_color_among(self, mention: Mention) -> list[Mana]:
        return [self.colors_among(mention)]

    def some_color(self, *_: Any) -> Mana:
        return Mana(_ANY_COLOR, varies=True)

    def some_type(self, *_: Any) -> Mana:
        return Mana(t.literal(*COLORS, "C"), varies=True)
