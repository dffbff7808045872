"""Changes that are not worded as subject and predicate (grammar/sentences.lark)."""

from dataclasses import replace
from typing import Any

from lark import v_args

from headjudge.magic.cards.effects import Amount, Change, Selector, Target, WordKind
from headjudge.magic.cards.vocabulary import BASIC_LAND_TYPES, COLORS
from headjudge.magic.oracle import effect_terms as t
from headjudge.magic.oracle.lexicon import KEYWORDS, Term
from headjudge.magic.oracle.meaning.clauses import Clauses, Draft, Lasting
from headjudge.magic.oracle.meaning.context import Mention, Who
from headjudge.magic.oracle.meaning.descriptions import Bound, meets
from headjudge.magic.oracle.meaning.references import Kind
from headjudge.magic.oracle.sentence import sentence_of
from headjudge.magic.oracle.words import Unread, Words, split_words

Sized = tuple[Mention, list[str]]  # objects, and "power" or "toughness" or both
_WORD_KINDS: dict[str, WordKind] = {
    "color": "color",
    "basic": "land_type",
    "creature": "creature_type",
}
_LETTERS = {word: letter for letter, word in COLORS.items()}


@v_args(inline=True)
class Instructions(Clauses):
    def _on(self, mention: Mention, *changes: Change) -> list[Draft]:
        return [Draft(self.select(self.subject(mention)), list(changes))]

    def gain_control(self, who: Who | None, mention: Mention) -> list[Draft]:
        who = who or Who(t.YOU)
        if who.quantifier == "each" or (who.players == t.OPPONENTS and who.quantifier != "some"):
            raise Unread
        players = t.chosen("player") if who.quantifier == "some" else who.players
        return self._on(mention, Change(op="set", aspect="controller", values=players))

    has_control = gain_control

    def same_player_gains_control(self, mention: Mention) -> list[Draft]:
        """The subject is that of the clause before: "that player untaps it and gains control"."""
        return self.gain_control(self.that_player(), mention)

    def trade_control(self, other: Who, kinds: list[Kind]) -> list[Draft]:
        you = Who(t.YOU)
        theirs, yours = (self.description(None, kinds, self.controlled(w)) for w in (other, you))
        # By repeating the first subject, the second sees the board as the first did.
        yours.selector = t.every(yours.selector, t.negated(theirs.selector))
        drafts = [*self.gain_control(you, theirs), *self.gain_control(other, yours)]
        self.focus = self.remember(self.several(theirs, yours))
        return drafts

    def owners_gain_control(self, mention: Mention) -> list[Draft]:
        return self.gain_control(Who(t.aspect_of("owner", t.IT)), mention)

    def _exchanged(self, mention: Mention) -> tuple[Mention, Selector]:
        if not mention.plural or mention.described:
            raise Unread
        return mention, t.every(self.select(mention), t.negated(t.IT))

    def exchange_control(self, mention: Mention) -> list[Draft]:
        both, other = self._exchanged(mention)
        (draft,) = self.gain_control(Who(t.aspect_of("controller", other)), both)
        there = t.count(self.select(both), t.has("zone", "battlefield", "stack"))
        draft.condition = t.compare(there, ">=", t.number(2))  # 701.12a: all of it, or none
        return [draft]

    def exchange_text(self, mention: Mention) -> list[Draft]:
        both, other = self._exchanged(mention)
        return self._on(both, Change(op="text_box", objects=other))

    def exchange_texts(self, first: Mention, second: Mention) -> list[Draft]:
        return self.exchange_text(
            self.several(first, Mention(None) if second.described else second)
        )

    def exchange_power(self, first: Mention, second: Mention) -> list[Draft]:  # 701.12g
        both, other = self._exchanged(self.several(first, second))
        (draft,) = self._on(both, Change(op="set_size", power=t.measure("power", other)))
        there = t.count(self.select(both), t.ON_BATTLEFIELD, t.has("type", "Creature"))
        draft.condition = t.compare(there, ">=", t.number(2))
        return [draft]

    def legend_exemption(self, _: Words, mention: Mention | None) -> Selector:
        return self.select(mention) if mention else t.ON_BATTLEFIELD

    def exempt_if_so_many(self, bound: Bound, mention: Mention, _: Words) -> Any:
        those = self.select(mention)
        return t.every(those, t.where(meets(t.count(those), bound)))

    def walks_each(self, lands: Mention, walker: Mention) -> list[Draft]:
        types = t.aspect_of("land_type", self.select(lands), BASIC_LAND_TYPES)
        return self._on(walker, *self.gain(self._walk(types)))

    def own_size(self, mention: Mention, words: Words) -> Sized:
        return self.subject(mention), [word for word in ("power", "toughness") if word in words]

    def size_of(self, words: Words, mention: Mention) -> Sized:
        return self.own_size(mention, words)

    def switch(self, sized: Sized) -> list[Draft]:
        return self._on(sized[0], Change(op="switch_size"))

    def double(self, sized: Sized, extra: int = 1) -> list[Draft]:  # 701.10b
        power, toughness = (
            self.multiple(extra * (part in sized[1]), t.measure(part, t.IT))
            for part in ("power", "toughness")
        )
        return self._on(sized[0], Change(op="modify_size", power=power, toughness=toughness))

    def triple(self, sized: Sized) -> list[Draft]:
        return self.double(sized, 2)

    def size_is(self, sized: Sized, amount: Amount, *second: Any) -> list[Draft]:
        sizes: dict[str, Any] = dict.fromkeys(sized[1], amount)
        if second:
            sizes[second[0].removeprefix("base_")] = second[1]
        return self._on(sized[0], Change(op="set_size", **sizes))

    def size_becomes(self, sized: Sized, size: str) -> list[Draft]:
        return self._on(sized[0], *self.sized_as(size))

    def size_as_of(self, sized: Sized, mention: Mention) -> list[Draft]:
        return self._on(sized[0], *self.sized_as_of(mention))

    def size_either(self, sized: Sized, *sizes: str) -> list[Draft]:
        options = self.sized_either(*sizes)
        return [Draft(self.select(sized[0]), each.changes, each.condition) for each in options]

    def exchange_life(self, who: Who, sized: Sized) -> list[Draft]:  # 701.12g
        return self.size_is(sized, self.life(who))

    def change_text(self, mention: Mention, change: Change) -> list[Draft]:
        return self._on(mention, change)

    def recolor_text(self, mention: Mention) -> list[Draft]:
        change = Change(op="replace_word", values=t.literal(*COLORS), replacement=t.chosen("color"))
        return self._on(mention, change)

    def chosen_words(self, *parts: Any) -> Change:
        given = [part.word for part in parts if isinstance(part, Term)]
        kinds = tuple(_WORD_KINDS[part[0]] for part in parts if not isinstance(part, Term))
        new = t.named("creature_type", *given) if given else t.chosen("to")
        return Change(op="replace_word", values=t.chosen("from"), replacement=new, word_kinds=kinds)

    def given_words(self, *quotes: str) -> Change:
        words = [quote.strip('".') for quote in quotes]
        old, new = (t.named("color", _LETTERS.get(word.lower(), word)) for word in words)
        return Change(op="replace_word", values=old, replacement=new)

    def emblem(self, who: Who | None, *quotes: str) -> list[Draft]:
        abilities = [ability for quote in quotes for ability in self.quoted(quote)]
        effects = [effect for ability in abilities for effect in ability.effects]
        if effects and who and who.players != t.YOU:
            raise Unread
        return [Draft(e.subject, list(e.changes), e.condition, emblem=True) for e in effects]

    def spare(self, mention: Mention) -> list[Draft]:  # 702.16n
        spared = t.replaced(self.select(mention), t.SELF, t.GRANTOR)
        for draft in self.last_drafts:
            draft.steps = [
                t.changed(step, ability=t.changed(step.ability, spares=spared))
                if step.ability and step.ability.keyword == "protection"
                else step
                for step in draft.steps
            ]
        return []

    def _action(self, wording: str) -> Any:
        """What a keyword action does has no end, whatever the rest of its sentence says."""
        drafts = self.read(sentence_of(split_words(wording.rstrip("."))).whole("clause"))
        return [replace(draft, lasting=Lasting("indefinite")) for draft in drafts]

    def earthbend(self, _: Any) -> Any:
        return self._action(KEYWORDS["actions"]["earthbend"])

    def amass(self, *parts: Any) -> Any:
        army = Selector(op="target", index=self.add_target(Target(least=0, implied=True)))
        self.focus = self.remember(Mention(army, frozenset(["Army", "Creature", "amassed"])))
        return self._action(KEYWORDS["actions"]["amass"].replace(" T ", f" {parts[-2].word} "))

    def suspect(self, mention: Mention) -> list[Draft]:  # 701.60c
        self.subject(mention)
        gained = [*self.gain(self.plain_keyword("menace")), *self.gain_quoted('"It can\'t block."')]
        return [Draft(self.select(self.subject(mention)), gained, lasting=Lasting("other"))]
