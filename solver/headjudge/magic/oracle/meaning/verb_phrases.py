"""What a subject gets, has, loses or becomes (grammar/predicates.lark)."""

from typing import Any, NamedTuple

from lark import v_args

from headjudge.magic.cards.effects import (
    Ability,
    AbilityPattern,
    Amount,
    Change,
    Condition,
    Effect,
    Values,
)
from headjudge.magic.cards.vocabulary import BASIC_LAND_TYPES, CARD_TYPES, COLORS, SUBTYPES
from headjudge.magic.oracle import effect_terms as t
from headjudge.magic.oracle.lexicon import TABLES, Term
from headjudge.magic.oracle.meaning.context import Mention
from headjudge.magic.oracle.meaning.descriptions import choice_of, family
from headjudge.magic.oracle.meaning.keywords import Keywords
from headjudge.magic.oracle.words import Unread, Words, spell, unquote


class Retain(NamedTuple):
    """ "In addition to" or "still a": these aspects are added to, not set (205.1b)."""

    aspects: frozenset[str]
    terms: tuple[Term, ...] = ()  # what it is "still"


class Alternative(NamedTuple):
    condition: Condition
    changes: list[Change]


Steps = list[Any]  # each a Change, a Retain or an Alternative
ALL_TYPES = Retain(frozenset({"type", *SUBTYPES}))
LOSE_ABILITIES = Change(op="lose", pattern=AbilityPattern())
_LOSE_CREATURE_TYPES = Change(op="remove", aspect="creature_type")
OTHER_ABILITIES = Change(op="keep")  # stands for them, until the whole face has been read
_SIGNED = ("power", "toughness", "base_power", "base_toughness", "minus", "life")
_EXCEPTIONS = ("set", "add", "remove", "gain", "lose", "set_size", "keep", "gain_this")


def retained(changes: Steps, retain: Retain) -> Steps:
    if _LOSE_CREATURE_TYPES in changes and _takes_types_of_another(changes):
        # It keeps only the creature types that are named.
        named = (term.word for term in retain.terms if term.aspect == "creature_type")
        values = t.named("creature_type", *named)
        return [*changes, Change(op="add", aspect="creature_type", values=values)]
    return [
        t.changed(c, op="add")
        if isinstance(c, Change) and c.op == "set" and c.aspect in retain.aspects
        else c
        for c in changes
    ]


def _takes_types_of_another(changes: Steps) -> bool:
    return any(isinstance(c, Change) and c.values and c.values.op == "of" for c in changes)


def _joined(groups: tuple[Steps, ...]) -> Steps:
    return [step for group in groups for step in group]


def _pattern(ability: Ability) -> AbilityPattern:
    return AbilityPattern(kind="keyword", keyword=ability.keyword, parameter=ability.parameter)


def _label(steps: Steps) -> str:
    """Return the word by which a scenario picks one of several alternatives."""
    change = steps[0]
    named = change.ability or change.pattern
    if named is None or not named.keyword:
        raise Unread
    quality = named.parameter.items[0] if named.parameter and named.parameter.items else None
    if named.keyword == "landwalk":
        return f"{quality}walk"
    return f"{named.keyword} from {COLORS.get(quality, quality)}" if quality else str(named.keyword)


@v_args(inline=True)
class Predicates(Keywords):
    def joined(self, *groups: Steps) -> Steps:
        return _joined(groups)

    predicate = grant_list = losses = exception = exception_predicates = extra = joined

    def nothing(self, *_: Any) -> Steps:
        return []

    def _part(self, text: str, per: Amount | None = None) -> Amount:
        sign = -1 if text[0] == "-" else 1
        digits = text.lstrip("+-")
        amount = t.number(int(digits)) if digits.isdecimal() else self.variable(digits)
        amount = t.times(amount, per) if per else amount
        if digits != text and any(
            getattr(p, "op", None) in _SIGNED for p in t.parts_of(amount, bound=False)
        ):
            amount = t.arithmetic("at_least_zero", amount)  # 107.1b
        return t.times(t.number(sign), amount)

    def _size(self, op: Any, text: str, per: Amount | None = None) -> Change:
        power, toughness = (self._part(part, per) for part in text.split("/"))
        return Change(op=op, power=power, toughness=toughness)

    def modify(self, modifier: str, per: Amount | None) -> Steps:
        return [self._size("modify_size", modifier, per)]

    def modify_twice(self, modifier: str) -> Steps:
        return self.modify(modifier, t.number(2))

    def modify_either(self, *modifiers: str) -> Steps:
        return [Alternative(t.chose(text), self.modify(text, None)) for text in modifiers]

    def per_several(self, step: int, amount: Amount) -> Amount:
        if step != 2:
            raise Unread
        return t.arithmetic("half_down", amount)

    def sized_as(self, size: str) -> Steps:
        return [self._size("set_size", size)]

    def sized_either(self, *sizes: str) -> Steps:
        return [Alternative(t.chose(size), self.sized_as(size)) for size in sizes]

    def both_equal(self, amount: Amount) -> Steps:
        return [Change(op="set_size", power=amount, toughness=amount)]

    def power_equal(self, amount: Amount) -> Steps:
        return [Change(op="set_size", power=amount)]

    def toughness_equal(self, amount: Amount) -> Steps:
        return [Change(op="set_size", toughness=amount)]

    def either_equal(self, power: Amount, toughness: Amount) -> Steps:
        return [
            Alternative(t.chose("power"), self.power_equal(power)),
            Alternative(t.chose("toughness"), self.toughness_equal(toughness)),
        ]

    def one_of(self, *groups: Steps) -> Steps:
        return [Alternative(t.chose(_label(group)), group) for group in groups]

    def gain(self, abilities: list[Ability]) -> Steps:
        return [Change(op="gain", ability=ability) for ability in abilities]

    def quoted(self, quote: str) -> list[Ability]:
        to_itself = self.subject_now is None or self.subject_now.selector == t.SELF
        own_name = self.source.own_name if to_itself else t.GRANTOR
        source = self.source._replace(own_name=own_name, types=frozenset(["Creature"]))
        text = unquote(quote)
        if "X" in self.variables and "+X/" in text and "where" not in text:
            # An X that is defined outside the quotation marks must be put in the holder's words.
            if self.variable("X") != t.measure("mana_value", t.IT) or not self.static:
                raise Unread
            text = f"{text.rstrip(',.')}, where X is this permanent's mana value."
        abilities = self.source.read_line(text, source)
        for ability in abilities:
            if ability.unread:
                raise Unread((ability.unread,))
        return abilities

    def gain_quoted(self, quote: str) -> Steps:
        return self.gain(self.quoted(quote))

    def gain_text(self, quote: str) -> Steps:
        return [Change(op="gain_text", ability=ability) for ability in self.quoted(quote)]

    def gain_this(self) -> Steps:
        return [Change(op="gain_this")]

    def gain_the_others(self) -> Steps:
        return [OTHER_ABILITIES]

    def gain_enchant(self, allowed: dict[str, Any]) -> Steps:
        return self.gain(self.enchant(allowed))

    def parity_protection(self) -> Steps:
        return [
            Alternative(
                t.chose(word),
                self.gain(self.protection(self.from_described((word, "mana", "values")))),
            )
            for word in ("odd", "even")
        ]

    def indestructible(self) -> Steps:
        return self.gain(self.plain_keyword("indestructible"))

    def chosen_ability(self) -> Steps:
        if not self.offered:
            raise Unread
        return self.one_of(*(self.gain([ability]) for ability in self.offered))

    def gain_chosen(self, aspect: str, retain: Steps) -> Steps:
        return self.identity(self.the_chosen_trait(aspect), retain)

    def either_identity(self, *identities: Steps) -> Steps:
        subtypes = [
            [s.values.items[0] for s in steps if s.aspect in SUBTYPES and s.values.items]
            for steps in identities
        ]
        if not all(subtypes) or subtypes[0][0] == subtypes[1][0]:
            raise Unread
        return [
            Alternative(t.chose(words[0]), steps)
            for words, steps in zip(subtypes, identities, strict=True)
        ]

    def sized_as_of(self, mention: Mention) -> Steps:
        power, toughness = (self.measure_of(mention, part) for part in ("power", "toughness"))
        return [Change(op="set_size", power=power, toughness=toughness)]

    def size_and_types_of(self, mention: Mention) -> Steps:
        types = t.aspect_of("creature_type", self.select(mention))
        taken = Change(op="add", aspect="creature_type", values=types)
        return [_LOSE_CREATURE_TYPES, taken, *self.sized_as_of(mention)]

    def no_mana_cost(self) -> Steps:
        return [Change(op="remove", aspect="mana_cost")]

    def every_nonbasic(self) -> Steps:
        words = (word for word in SUBTYPES["land_type"] if word not in BASIC_LAND_TYPES)
        return [Change(op="add", aspect="land_type", values=t.literal(*words))]

    def gain_every(self, aspect: str) -> Steps:
        if aspect == "color":
            return self.every_color()
        every = {
            "creature_type": Values(op="every_creature_type"),
            "basic_land_type": t.literal(*BASIC_LAND_TYPES),
            "land_type": t.literal(*SUBTYPES["land_type"]),
        }
        if aspect not in every:
            raise Unread
        return [Change(op="add", aspect=family(aspect)[0], values=every[aspect])]

    def borrow(self, kinds: Words, mention: Mention) -> Steps:
        names: Any = [word for word in kinds[:-1] if word != "and"] or ["any"]
        objects = self.select(mention)
        return [Change(op="borrow", objects=objects, pattern=AbilityPattern(kind=n)) for n in names]

    def full_text(self, mention: Mention) -> Steps:
        top = self.focus if mention.selector == t.SELF else mention
        return [Change(op="full_text", objects=self.select(top or mention))]

    def enters_with(self, *parts: Any) -> Any:
        if not self.subject_now or self.subject_now.selector != t.SELF:
            raise Unread
        self.on_entry = True
        return next(part for part in parts if isinstance(part, list))

    def lose_keyword(self, abilities: list[Ability]) -> Steps:
        return [Change(op="lose", pattern=_pattern(ability)) for ability in abilities]

    def lose_quoted(self, quote: str) -> Steps:
        abilities = self.quoted(quote)
        if not all(ability.keyword for ability in abilities):
            raise Unread
        return self.lose_keyword(abilities)

    def lose_one_of(self, *keywords: list[Ability]) -> Steps:
        return self.one_of(*map(self.lose_keyword, keywords))

    def forbid(self, abilities: list[Ability]) -> Steps:
        return [Change(op="forbid", pattern=_pattern(ability)) for ability in abilities]

    def lose_abilities(self) -> Steps:
        return [LOSE_ABILITIES]

    def lose_this(self) -> Steps:
        if self.static or not self.subject_now or self.subject_now.selector != t.SELF:
            raise Unread
        return [Change(op="lose", pattern=AbilityPattern(kind="this"))]

    def lose_nonmana(self) -> Steps:
        return [Change(op="lose", pattern=AbilityPattern(kind="nonmana"))]

    def lose_all(self, other: bool | None, *lost: Words) -> Steps:
        self.replaces_the_rest |= bool(other)
        return [
            LOSE_ABILITIES
            if words == ("abilities",)
            else Change(op="remove", aspect=family(TABLES["ASPECT"].get(spell(words), "type"))[0])
            for words in lost
        ]

    def is_not(self, *words: Term) -> Steps:
        return [
            Change(op="remove", aspect=w.aspect, values=t.named(w.aspect, w.word))
            for w in words
            if w.aspect
        ]

    def still(self, *terms: Term) -> Steps:
        return [Retain(ALL_TYPES.aspects, terms)]

    def in_addition(self, words: Words) -> Steps:
        colors = {"color"} if "colors" in words else set()
        if "types" not in words:
            return [Retain(frozenset(colors))]
        return [Retain(ALL_TYPES.aspects | colors)]

    def keeps(self, _: Term, aspect: Any) -> Steps:
        return [Change(op="keep", aspect=aspect)]

    def renamed(self, name: Words) -> Steps:
        return [Change(op="set", aspect="name", values=t.literal(self.card_name(name)))]

    def gain_names(self) -> Steps:
        """612.7: one marker stands for them all."""
        marker = t.literal("all names of nonlegendary creature cards")
        return [Change(op="add", aspect="name", values=marker)]

    def typed(self, term: Term) -> Steps:
        assert term.aspect
        op: Any = "add" if term.aspect == "supertype" else "set"  # 205.4b
        return [Change(op=op, aspect=term.aspect, values=t.named(term.aspect, term.word))]

    def no_color(self) -> Steps:
        return [Change(op="remove", aspect="color")]

    def every_color(self) -> Steps:
        return [Change(op="set", aspect="color", values=t.literal(*COLORS))]

    def the_chosen_trait(self, aspect: str) -> Steps:
        aspect_, values = choice_of(aspect)
        return [Change(op="set", aspect=aspect_, values=values)]

    def second_chosen(self) -> Steps:
        return [Change(op="set", aspect=family(self.chosen_type())[0], values=t.chosen("to"))]

    def identity(self, *groups: Steps) -> Steps:
        steps: Steps = []
        for step in _joined(groups):
            if isinstance(step, Retain):
                steps = retained(steps, step)
                continue
            like = next((s for s in steps if _same_words(s, step)), None)
            if like:
                values = t.changed(like.values, items=like.values.items + step.values.items)
                steps[steps.index(like)] = t.changed(like, values=values)
            else:
                steps.append(step)
        return steps

    def exceptions(self, *groups: Steps) -> tuple[Change, ...]:
        steps = _joined(groups)
        for step in steps:
            if not isinstance(step, Change) or step.op not in _EXCEPTIONS:
                raise Unread
            if any(size and size.op != "number" for size in (step.power, step.toughness)):
                raise Unread
        return tuple(settle_lost_types(steps))

    def exception_if(self, card_type: Term, steps: Steps) -> Steps:
        return [t.changed(step, if_type=card_type.word) for step in self.exceptions(steps)]

    def exception_if_stated(self, fact: str, steps: tuple[Change, ...]) -> Steps:
        return [t.changed(step, if_fact=fact) for step in steps]

    def exception_unless(self, gained: list[Ability], lacked: list[Ability]) -> Steps:
        if len(lacked) != 1 or lacked[0].parameter:
            raise Unread
        return [t.changed(step, unless_keyword=lacked[0].keyword) for step in self.gain(gained)]

    def not_if_so(self, removed: Term, tested: Term) -> Steps:
        if removed != tested:
            raise Unread
        return self.is_not(removed)

    def keeps_size(self) -> Steps:
        return [Change(op="keep", aspect="base_power"), Change(op="keep", aspect="base_toughness")]

    def copy(self, mention: Mention, exceptions: tuple[Change, ...] | None) -> Steps:
        if OTHER_ABILITIES in (exceptions or ()):
            raise Unread
        if mention.selector == t.IT or mention is self.subject_now:  # it cannot copy itself
            mention = self.earlier_focus or Mention(None)
        elif self.subject_now and mention.selector == self.subject_now.selector == t.ATTACHED:
            mention = self.recall(lambda m: m.selector and m.selector.op == "target") or mention
        chosen = mention.indefinite or (mention.described and not mention.plural)
        objects = self.select(Mention(None) if chosen else mention)
        return [Change(op="copy", objects=objects, exceptions=exceptions or ())]

    def copy_as_made(self, *parts: Any) -> Change:
        return Change(op="copy", exceptions=parts[-1] or ())

    enters_as_copy = copy_as_made

    def chosen_size(self, *identities: Steps) -> list[Effect]:
        sizes = [step for steps in identities for step in steps if step.op == "set_size"]
        if len(sizes) != len(identities):
            raise Unread
        return [
            effect
            for size, steps in zip(sizes, identities, strict=True)
            for effect in self.tossed_size(f"{size.power.number}/{size.toughness.number}", steps)
        ]

    def arriving_as(self, identity: Steps) -> Steps:
        """613.2a: setting a size as a permanent enters is copiable, with all else that is set."""
        if not all(isinstance(step, Change) for step in identity):
            raise Unread
        if all(step.op != "set_size" for step in identity):
            return identity
        return [Change(op="enter_as", exceptions=self.exceptions(identity))]

    def added_counters(self) -> Amount:
        return t.measure("power", t.SELF)

    def summed_size(self) -> list[Effect]:
        power, toughness = (
            t.measure("fact", t.SELF, f"total_{side}_sacrificed") for side in ("power", "toughness")
        )
        size = Change(op="set_size", power=power, toughness=toughness)
        change = Change(op="enter_as", exceptions=(size,))
        return [Effect(subject=t.SELF, changes=(change,), on_entry=True)]

    def tossed_size(self, mode: str, identity: Steps) -> list[Effect]:
        listed = self.exceptions(retained(identity, ALL_TYPES))
        change = Change(op="enter_as", exceptions=listed)
        return [Effect(subject=t.SELF, changes=(change,), condition=t.chose(mode))]


def _same_words(first: Any, second: Any) -> bool:
    """Tell whether two steps give listed words of one aspect, as "white and blue" does."""
    return all(isinstance(s, Change) and s.values and s.values.items for s in (first, second)) and (
        (first.op, first.aspect, first.values.op) == (second.op, second.aspect, second.values.op)
    )


def settle_lost_types(changes: list[Change]) -> list[Change]:
    """Drop "loses all other card types" where setting the types says as much (205.1a, b)."""
    kept = next(
        (c.values.items for c in changes if c.op == "set" and c.aspect == "type" and c.values), ()
    )
    rest = Change(op="remove", aspect="type")
    if rest not in changes or not kept:
        return changes
    if set(kept) != {"Artifact", "Creature"}:
        return [change for change in changes if change != rest]
    others = t.literal(*(word for word in CARD_TYPES if word not in kept))
    return [t.changed(c, values=others) if c == rest else c for c in changes]
