"""What a subject gets, has, loses or becomes (grammar/predicates.lark)."""

from typing import Any

from headjudge.magic.cards.effects import (
    Ability,
    AbilityPattern,
    Amount,
    Change,
    Effect,
    Values,
)
from headjudge.magic.cards.vocabulary import BASIC_LAND_TYPES, COLORS, SUBTYPES
from headjudge.magic.oracle import effect_terms as t
from headjudge.magic.oracle.lexicon import TABLES, Term
from headjudge.magic.oracle.meaning.amounts import measure_of, variable
from headjudge.magic.oracle.meaning.context import Context, Mention
from headjudge.magic.oracle.meaning.descriptions import chosen_type
from headjudge.magic.oracle.meaning.drafts import (
    ALL_TYPES,
    LOSE_CREATURE_TYPES,
    OTHER_ABILITIES,
    Alternative,
    Retain,
    Steps,
    retained,
    settle_lost_types,
)
from headjudge.magic.oracle.meaning.keywords import (
    enchant,
    from_described,
    plain_keyword,
    protection,
)
from headjudge.magic.oracle.meaning.word_values import card_name, choice_of, family
from headjudge.magic.oracle.words import Unread, Words, spell, unquote

LOSE_ABILITIES = t.loses(AbilityPattern())
_SIGNED = ("power", "toughness", "base_power", "base_toughness", "minus", "life")
_EXCEPTIONS = ("set", "add", "remove", "gain", "lose", "set_size", "keep", "gain_this")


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


CONSTANTS = {
    "added_counters": t.measure("power", t.SELF),
}


def grant_list(*groups: Steps) -> Steps:
    return _joined(groups)


losses = exception_predicates = grant_list


def nothing(*_: Any) -> Steps:
    return []


def _part(context: Context, text: str, per: Amount | None = None) -> Amount:
    sign = -1 if text[0] == "-" else 1
    digits = text.lstrip("+-")
    amount = t.number(int(digits)) if digits.isdecimal() else variable(context, digits)
    amount = t.times(amount, per) if per else amount
    if digits != text and any(
        getattr(p, "op", None) in _SIGNED for p in t.parts_of(amount, bound=False)
    ):
        amount = t.arithmetic("at_least_zero", amount)  # 107.1b
    return t.times(t.number(sign), amount)


def _size(context: Context, op: Any, text: str, per: Amount | None = None) -> Change:
    power, toughness = (_part(context, part, per) for part in text.split("/"))
    return Change(op=op, power=power, toughness=toughness)


def modify(context: Context, modifier: str, per: Amount | None) -> Steps:
    return [_size(context, "modify_size", modifier, per)]


def modify_twice(context: Context, modifier: str) -> Steps:
    return modify(context, modifier, t.number(2))


def modify_either(context: Context, *modifiers: str) -> Steps:
    return [Alternative(t.chose(text), modify(context, text, None)) for text in modifiers]


def per_several(step: int, amount: Amount) -> Amount:
    if step != 2:
        raise Unread
    return t.arithmetic("half_down", amount)


def sized_as(context: Context, size: str) -> Steps:
    return [_size(context, "set_size", size)]


def sized_either(context: Context, *sizes: str) -> Steps:
    return [Alternative(t.chose(size), sized_as(context, size)) for size in sizes]


def both_equal(amount: Amount) -> Steps:
    return [t.sets_size(power=amount, toughness=amount)]


def power_equal(amount: Amount) -> Steps:
    return [t.sets_size(power=amount)]


def toughness_equal(amount: Amount) -> Steps:
    return [t.sets_size(toughness=amount)]


def either_equal(power: Amount, toughness: Amount) -> Steps:
    return [
        Alternative(t.chose("power"), power_equal(power)),
        Alternative(t.chose("toughness"), toughness_equal(toughness)),
    ]


def one_of(*groups: Steps) -> Steps:
    return [Alternative(t.chose(_label(group)), group) for group in groups]


def gain(abilities: list[Ability]) -> Steps:
    return [Change(op="gain", ability=ability) for ability in abilities]


def _quoted(context: Context, quote: str) -> list[Ability]:
    to_itself = context.spoken.subject is None or context.spoken.subject.selector == t.SELF
    own_name = context.source.own_name if to_itself else t.GRANTOR
    source = context.source._replace(own_name=own_name, types=frozenset(["Creature"]))
    text = unquote(quote)
    if "X" in context.spoken.variables and "+X/" in text and "where" not in text:
        # An X that is defined outside the quotation marks must be put in the holder's words.
        if variable(context, "X") != t.measure("mana_value", t.IT) or not context.static:
            raise Unread
        text = f"{text.rstrip(',.')}, where X is this permanent's mana value."
    abilities = context.source.read_line(text, source)
    for ability in abilities:
        if ability.unread:
            raise Unread((ability.unread,))
    return abilities


def gain_quoted(context: Context, quote: str) -> Steps:
    return gain(_quoted(context, quote))


def gain_text(context: Context, quote: str) -> Steps:
    return [Change(op="gain_text", ability=ability) for ability in _quoted(context, quote)]


def gain_this() -> Steps:
    return [Change(op="gain_this")]


def gain_the_others() -> Steps:
    return [OTHER_ABILITIES]


def gain_enchant(context: Context, allowed: dict[str, Any]) -> Steps:
    return gain(enchant(context, allowed))


def parity_protection(context: Context) -> Steps:
    return [
        Alternative(
            t.chose(word),
            gain(protection(context, from_described(context, (word, "mana", "values")))),
        )
        for word in ("odd", "even")
    ]


def indestructible(context: Context) -> Steps:
    return gain(plain_keyword(context, "indestructible"))


def chosen_ability(context: Context) -> Steps:
    if not context.spoken.offered:
        raise Unread
    return one_of(*(gain([ability]) for ability in context.spoken.offered))


def gain_chosen(aspect: str, retain: Steps) -> Steps:
    return identity(the_chosen_trait(aspect), retain)


def either_identity(*identities: Steps) -> Steps:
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


def sized_as_of(context: Context, mention: Mention) -> Steps:
    power, toughness = (measure_of(context, mention, part) for part in ("power", "toughness"))
    return [t.sets_size(power, toughness)]


def size_and_types_of(context: Context, mention: Mention) -> Steps:
    types = t.aspect_of("creature_type", context.select(mention))
    taken = t.adds("creature_type", types)
    return [LOSE_CREATURE_TYPES, taken, *sized_as_of(context, mention)]


def no_mana_cost() -> Steps:
    return [t.removes("mana_cost")]


def every_nonbasic() -> Steps:
    words = (word for word in SUBTYPES["land_type"] if word not in BASIC_LAND_TYPES)
    return [t.adds("land_type", t.literal(*words))]


def gain_every(aspect: str) -> Steps:
    if aspect == "color":
        return every_color()
    every = {
        "creature_type": Values(op="every_creature_type"),
        "basic_land_type": t.literal(*BASIC_LAND_TYPES),
        "land_type": t.literal(*SUBTYPES["land_type"]),
    }
    if aspect not in every:
        raise Unread
    return [t.adds(family(aspect)[0], every[aspect])]


def borrow(context: Context, kinds: Words, mention: Mention) -> Steps:
    names: Any = [word for word in kinds[:-1] if word != "and"] or ["any"]
    objects = context.select(mention)
    return [Change(op="borrow", objects=objects, pattern=AbilityPattern(kind=n)) for n in names]


def full_text(context: Context, mention: Mention) -> Steps:
    top = context.spoken.focus if mention.selector == t.SELF else mention
    return [Change(op="full_text", objects=context.select(top or mention))]


def enters_with(context: Context, *parts: Any) -> Any:
    if not context.spoken.subject or context.spoken.subject.selector != t.SELF:
        raise Unread
    return next(part for part in parts if isinstance(part, list))


def lose_keyword(abilities: list[Ability]) -> Steps:
    return [t.loses(_pattern(ability)) for ability in abilities]


def lose_quoted(context: Context, quote: str) -> Steps:
    abilities = _quoted(context, quote)
    if not all(ability.keyword for ability in abilities):
        raise Unread
    return lose_keyword(abilities)


def lose_one_of(*keywords: list[Ability]) -> Steps:
    return one_of(*map(lose_keyword, keywords))


def forbid(abilities: list[Ability]) -> Steps:
    return [Change(op="forbid", pattern=_pattern(ability)) for ability in abilities]


def lose_abilities() -> Steps:
    return [LOSE_ABILITIES]


def lose_this(context: Context) -> Steps:
    if context.static or not context.spoken.subject or context.spoken.subject.selector != t.SELF:
        raise Unread
    return [t.loses(AbilityPattern(kind="this"))]


def lose_nonmana() -> Steps:
    return [t.loses(AbilityPattern(kind="nonmana"))]


def lose_all(_other: bool | None, *lost: Words) -> Steps:
    return [
        LOSE_ABILITIES
        if words == ("abilities",)
        else t.removes(family(TABLES["ASPECT"].get(spell(words), "type"))[0])
        for words in lost
    ]


def is_not(*words: Term) -> Steps:
    return [t.removes(w.aspect, t.named(w.aspect, w.word)) for w in words if w.aspect]


def still(*terms: Term) -> Steps:
    return [Retain(ALL_TYPES.aspects, terms)]


def in_addition(words: Words) -> Steps:
    colors = {"color"} if "colors" in words else set()
    if "types" not in words:
        return [Retain(frozenset(colors))]
    return [Retain(ALL_TYPES.aspects | colors)]


def keeps(_: Term, aspect: Any) -> Steps:
    return [Change(op="keep", aspect=aspect)]


def renamed(context: Context, name: Words) -> Steps:
    return [t.sets("name", t.literal(card_name(name, context.source.name)))]


def gain_names() -> Steps:
    """612.7: one marker stands for them all."""
    marker = t.literal("all names of nonlegendary creature cards")
    return [t.adds("name", marker)]


def typed(term: Term) -> Steps:
    assert term.aspect
    op: Any = "add" if term.aspect == "supertype" else "set"  # 205.4b
    return [Change(op=op, aspect=term.aspect, values=t.named(term.aspect, term.word))]


def no_color() -> Steps:
    return [t.removes("color")]


def every_color() -> Steps:
    return [t.sets("color", t.literal(*COLORS))]


def the_chosen_trait(aspect: str) -> Steps:
    aspect_, values = choice_of(aspect)
    return [t.sets(aspect_, values)]


def second_chosen(context: Context) -> Steps:
    return [t.sets(family(chosen_type(context))[0], t.chosen("to"))]


def identity(*groups: Steps) -> Steps:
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


def is_also(steps: Steps) -> Steps:
    return identity(steps, [Retain(ALL_TYPES.aspects | {"color"})])


def exceptions(*groups: Steps) -> tuple[Change, ...]:
    steps = _joined(groups)
    for step in steps:
        if not isinstance(step, Change) or step.op not in _EXCEPTIONS:
            raise Unread
        if any(size and size.op != "number" for size in (step.power, step.toughness)):
            raise Unread
        parameter = step.ability and step.ability.parameter
        if parameter and parameter.op == "of":  # 707.9a: it would go on reading the board
            raise Unread
    return tuple(settle_lost_types(steps))


def exception_if(card_type: Term, steps: Steps) -> Steps:
    return [t.changed(step, if_type=card_type.word) for step in exceptions(steps)]


def exception_if_stated(fact: str, steps: tuple[Change, ...]) -> Steps:
    return [t.changed(step, if_fact=fact) for step in steps]


def exception_unless(gained: list[Ability], lacked: list[Ability]) -> Steps:
    if len(lacked) != 1 or lacked[0].parameter:
        raise Unread
    return [t.changed(step, unless_keyword=lacked[0].keyword) for step in gain(gained)]


def not_if_so(removed: Term, tested: Term) -> Steps:
    if removed != tested:
        raise Unread
    return is_not(removed)


def keeps_size() -> Steps:
    return [Change(op="keep", aspect="base_power"), Change(op="keep", aspect="base_toughness")]


def copy(context: Context, mention: Mention, exceptions: tuple[Change, ...] | None) -> Steps:
    if OTHER_ABILITIES in (exceptions or ()):
        raise Unread
    if mention.selector == t.IT or mention is context.spoken.subject:  # it cannot copy itself
        mention = context.spoken.earlier_focus or Mention(None)
    elif (
        context.spoken.subject and mention.selector == context.spoken.subject.selector == t.ATTACHED
    ):
        mention = (
            context.spoken.recall(lambda m: m.selector and m.selector.op == "target") or mention
        )
    chosen = mention.indefinite or (mention.described and not mention.plural)
    objects = context.select(Mention(None) if chosen else mention)
    return [Change(op="copy", objects=objects, exceptions=exceptions or ())]


def enters_as_copy(*parts: Any) -> Change:
    return Change(op="copy", exceptions=parts[-1] or ())


def chosen_size(*identities: Steps) -> list[Effect]:
    sizes = [step for steps in identities for step in steps if step.op == "set_size"]
    if len(sizes) != len(identities):
        raise Unread
    return [
        effect
        for size, steps in zip(sizes, identities, strict=True)
        for effect in tossed_size(f"{size.power.number}/{size.toughness.number}", steps)
    ]


def arriving_as(identity: Steps) -> Steps:
    """613.2a: setting a size as a permanent enters is copiable, with all else that is set."""
    if not all(isinstance(step, Change) for step in identity):
        raise Unread
    if all(step.op != "set_size" for step in identity):
        return identity
    return [Change(op="enter_as", exceptions=exceptions(identity))]


def summed_size() -> list[Effect]:
    power, toughness = (
        t.measure("fact", t.SELF, f"total_{side}_sacrificed") for side in ("power", "toughness")
    )
    size = t.sets_size(power, toughness)
    change = Change(op="enter_as", exceptions=(size,))
    return [Effect(subject=t.SELF, changes=(change,), on_entry=True)]


def tossed_size(mode: str, identity: Steps) -> list[Effect]:
    listed = exceptions(retained(identity, ALL_TYPES))
    change = Change(op="enter_as", exceptions=listed)
    return [Effect(subject=t.SELF, changes=(change,), condition=t.chose(mode))]


def _same_words(first: Any, second: Any) -> bool:
    """Tell whether two steps give listed words of one aspect, as "white and blue" does."""
    return all(isinstance(s, Change) and s.values and s.values.items for s in (first, second)) and (
        (first.op, first.aspect, first.values.op) == (second.op, second.aspect, second.values.op)
    )
