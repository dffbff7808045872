"""The usual kinds of effect in another language, put together from messages.

`describe.py` leans on English grammar, and can say anything. This says less: an effect with any
part that it does not know gets no translation at all, and is then told in English.
"""

from collections.abc import Iterator, Mapping

from headjudge.core.messages import Messages, term, tr
from headjudge.core.text import listed, phrase, sentences
from headjudge.magic.cards.effects import Ability, Amount, Change, Effect, Selector, Values
from headjudge.magic.cards.vocabulary import COLORS
from headjudge.magic.english.describe import describe_ability

_ONE_OBJECT = Messages(
    {"self": "this object", "attached": "the attached permanent", "target": "the target"}
)
_CONTROLLERS = Messages(
    {"you": "{objects} you control", "opponents": "{objects} your opponents control"}
)
_DURATIONS = Messages(
    {
        "indefinite": "{subject} {changes}.",
        "end_of_turn": "Until end of turn, {subject} {changes}.",
        "your_next_turn": "Until your next turn, {subject} {changes}.",
    }
)
_WORD_CHANGES = Messages(
    {"set": "become {words}", "add": "are also {words}", "remove": "are no longer {words}"}
)
_ABILITY_CHANGES = Messages({"lose": "lose {ability}", "forbid": "lose and can't gain {ability}"})


class _Untranslatable(Exception):
    pass


def translated_effect(effect: Effect, words: Mapping[str, str]) -> str | None:
    try:
        return None if words else _effect(effect)
    except _Untranslatable:
        return None


def translated_ability(ability: Ability, words: Mapping[str, str]) -> str | None:
    try:
        return None if words else _ability(ability)
    except _Untranslatable:
        return None


def _require(condition: object) -> None:
    if not condition:
        raise _Untranslatable


def _ability(ability: Ability) -> str:
    if ability.keyword:
        return term(describe_ability(ability))
    given = {name for name, value in ability if value} - {"kind", "acts_as", "origin", "ignored"}
    if given == {"cost", "mana"} and ability.cost == "{T}" and len(ability.mana) == 1:
        _require(ability.mana[0].op in ("words", "literal"))
        mana = listed([f"{{{each}}}" for each in ability.mana[0].items], last="or")
        return tr("{cost}: Add {mana}.", cost=ability.cost, mana=mana)
    if given - {"script", "enters_depends"} == {"enters"} and "tapped" in ability.enters:
        _require(set(ability.enters) <= {"tapped", "as_it_enters"} and ability.kind == "static")
        _require(ability.enters_depends or len(ability.enters) == 1)
        return (
            tr("This might enter tapped.") if ability.enters_depends else tr("This enters tapped.")
        )
    _require(ability.kind == "static" and given - {"script"} == {"effects"})
    return sentences(map(_effect, ability.effects))


def _effect(effect: Effect) -> str:
    _require(effect.duration in _DURATIONS and effect.zones == ("battlefield",))
    _require(not (effect.condition or effect.lasts_while or effect.emblem or effect.defining))
    changes = tr(", and ").join(map(_change, effect.changes))
    return _DURATIONS[effect.duration].format(subject=_subject(effect.subject), changes=changes)


def _conjuncts(selector: Selector) -> Iterator[Selector]:
    for each in selector.of if selector.op == "all" else (selector,):
        yield from _conjuncts(each) if each.op == "all" else [each]


def _subject(selector: Selector) -> str:
    if selector.op in _ONE_OBJECT and not selector.index:
        return _ONE_OBJECT[selector.op]
    qualities, types, zones, frame = list[str](), list[str](), list[str](), "{objects}"
    for part in _conjuncts(selector):
        inner = part.of[0] if part.op == "not" else part
        if inner is not part and inner.op == "self":
            qualities.insert(0, tr("other"))
        elif part.op == "has" and part.aspect == "zone" and part.values:
            zones += part.values.items
        elif part.op == "has" and part.aspect == "controller" and part.values:
            _require(part.values.op in _CONTROLLERS)
            frame = _CONTROLLERS[part.values.op]
        else:
            _require(inner.op == "has")
            word, *others = _words(inner.values, inner.aspect)
            _require(not others)
            if inner is not part:
                qualities.append(tr("non-{word}", word=word))
            elif inner.aspect in ("color", "supertype"):
                qualities.append(word)
            else:
                types.insert(len(types) if inner.aspect == "type" else 0, word)
    _require(zones == ["battlefield"])
    return frame.format(objects=phrase([*qualities, *(types or [tr("permanents")])]))


def _words(values: Values | None, aspect: str | None) -> list[str]:
    _require(values and (aspect == "color" or str(aspect).endswith("type")))
    assert values
    if values.op == "every_creature_type":
        return [term("every creature type")]
    if values.op == "chosen":
        return [tr("the chosen color") if aspect == "color" else tr("the chosen type")]
    _require(values.op in ("words", "literal") and values.items)
    return [term(COLORS.get(each, each)) for each in values.items]


def _change(change: Change) -> str:
    _require(not (change.if_type or change.if_fact or change.unless_keyword))
    match change.op:
        case "set" if change.aspect == "controller" and change.values:
            _require(change.values.op == "you")
            return tr("are controlled by you")
        case "set" | "add" | "remove":
            words = listed(_words(change.values, change.aspect))
            return _WORD_CHANGES[change.op].format(words=words)
        case "gain" if change.ability:
            text = _ability(change.ability)
            quoted = text if change.ability.keyword else tr('"{text}"', text=text)
            return tr("gain {ability}", ability=quoted)
        case "lose" | "forbid":
            pattern = change.pattern
            if pattern is None or pattern.kind == "any":
                return _ABILITY_CHANGES[change.op].format(ability=tr("all abilities"))
            _require(pattern.keyword and not pattern.parameter)
            return _ABILITY_CHANGES[change.op].format(ability=term(str(pattern.keyword)))
        case "set_size" if change.power == change.toughness and _is_mana_value(change.power):
            return tr("each have base power and toughness equal to its mana value")
        case "set_size":
            size = "{}/{}".format(*map(_number, (change.power, change.toughness)))
            return tr("have base power and toughness {size}", size=size)
        case "modify_size":
            size = "{:+}/{:+}".format(*map(_number, (change.power, change.toughness)))
            return tr("get {size}", size=size)
        case "switch_size":
            return tr("switch power and toughness")
    raise _Untranslatable


def _is_mana_value(amount: Amount | None) -> bool:
    return bool(amount and amount.op == "mana_value" and amount.objects == Selector(op="it"))


def _number(amount: Amount | None) -> int:
    if amount is None or amount.op != "number":
        raise _Untranslatable
    return amount.number
