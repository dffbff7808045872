"""Single words and short phrases as values of the model, for the meanings to share."""

from typing import Any

from headjudge.magic.cards.effects import Amount, Condition, Selector, Values
from headjudge.magic.cards.vocabulary import BASIC_LAND_TYPES
from headjudge.magic.oracle import effect_terms as t
from headjudge.magic.oracle.lexicon import TABLES, Term
from headjudge.magic.oracle.words import SELF, Unread, Words, spell

Bound = tuple[str, Amount]  # a comparison, and the amount on its right

_CHOICES = {"type": "card_type", "basic_land_type": "land_type", "permanent_type": "card_type"}
_OUTLAWS = ("Assassin", "Mercenary", "Pirate", "Rogue", "Warlock")  # 700.12
_NOUNS = {
    "token": t.status("token"),
    "commander": t.status("commander"),
    "outlaw": t.has_any("creature_type", t.literal(*_OUTLAWS)),
    "permanent": t.has("type", *t.PERMANENT_TYPES),
}


def of_term(term: Term) -> Selector | None:
    return t.has(term.aspect, term.word) if term.aspect else _NOUNS.get(term.word)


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


def measure_on(measure: str, objects: Selector) -> Amount:
    if measure == "loyalty":
        return t.measure("counters", objects, "loyalty")
    return t.measure(measure, objects)


def counter_name(kind: Words | None) -> str | None:
    return spell(kind).lower() if kind else None


def of_players(op: Any, players: Values, name: str | None = None) -> Amount:
    return Amount(op=op, players=players, name=name)


def card_name(name: Words, own_name: str) -> str:
    text = spell(name).replace(SELF, own_name)
    for word in name:  # `split_words` gives a plural's apostrophe an "s"
        if word in TABLES["SUBTYPE"] and TABLES["SUBTYPE"][word].plural:
            text = text.replace(f"{word}'s", f"{word}'") if word.endswith("s") else text
    return text
