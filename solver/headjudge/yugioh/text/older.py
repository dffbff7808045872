"""Wording from before the colon and semicolon, put into today's.

Each rewriting is only a candidate: it is kept if the grammar then reads all of it.
"""

from collections.abc import Iterator
from dataclasses import replace

from headjudge.core.grammar.matcher import Words
from headjudge.yugioh.cards.model import Action, Effect
from headjudge.yugioh.cards.trees import ANYTHING, all_of, head, reference_of, subtrees, zones_of
from headjudge.yugioh.text.words import split

_OPENERS = ("when", "if", "once", "during", "at")
_COSTS = ("tribute", "discard", "pay", "send", "banish", "detach", "remove", "reveal", "return")
_BULLETS = [split(f"activate 1 of {these} effects") for these in ("these", "the following")]
_OWN_WAY = [split(f"special summoned by {its} effect") for its in ("its", "its own")]
_ONLY = [
    split(phrase)
    for phrase in (
        *("activate only", "activate this card only", "you can only activate this card"),
        "this card can only be activated",
    )
]


def _lower(words: Words) -> Words:
    return tuple(word.lower() for word in words)


def condition_of(words: Words) -> Words | None:
    """Of "Activate only when X", return "when X"."""
    return next((words[len(each) :] for each in _ONLY if _lower(words)[: len(each)] == each), None)


def with_punctuation(words: Words) -> Words:
    """Give "Once per turn, you can activate 1 of these effects" its colon and semicolon."""
    lower = _lower(words)
    if ":" in lower or ";" in lower or not any(lower[-len(each) :] == each for each in _BULLETS):
        return words
    commas = [
        at for at in range(len(lower)) if lower[at : at + 4] == (",", "you", "can", "activate")
    ]
    return (*(":" if at in commas else word for at, word in enumerate(words)), ";")


def by_its_procedure(words: Words) -> Words:
    """Of a card with a procedure, "Special Summoned by its own effect" speaks of that."""
    for phrase in _OWN_WAY:
        for at in range(len(words)):
            if _lower(words[at : at + len(phrase)]) == phrase:
                return (*words[:at], *split("summoned this way"), *words[at + len(phrase) :])
    return words


def as_effects(words: Words) -> Iterator[Words]:
    """Yield the ways in which a sentence of a monster or a face-up card could be an effect."""
    lower = _lower(words)
    if lower[0] in _OPENERS:
        for at in reversed([at for at, word in enumerate(lower) if word == ","]):
            yield from ((*words[:at], ":", *rest) for rest in as_orders(words[at + 1 :]))
    elif lower[:2] == ("you", "can"):
        yield from (rest for rest in as_orders(words) if ";" in rest)


def as_orders(words: Words) -> Iterator[Words]:
    """Yield what could follow a colon: "COST to DEED" has a cost, and "select" is to target."""
    may = words[:2] if _lower(words[:2]) == ("you", "can") else ()
    words = words[len(may) :]
    if words and words[0].lower() in _COSTS:
        for at in (at for at, word in enumerate(words) if word == "to"):
            targets, rest = _selected(words[at + 1 :])
            yield (*may, *words[:at], *[",", "then"] * bool(targets), *targets, ";", *rest)
    targets, rest = _selected(words)
    yield (*may, *targets, *[";"] * bool(targets), *rest)


def _selected(words: Words) -> tuple[Words, Words]:
    lower = _lower(words)
    if lower[:1] != ("select",):
        return (), words
    if lower[1:2] == ("and",):
        return (), words[2:]
    ends = [at for at, word in enumerate(lower) if word == "and" and "it" in lower[at + 1 :]]
    end = ends[-1] if ends else len(words)
    return ("target", *words[1 : end - (lower[end - 1] == ",")]), words[end + 1 :]


def chooses_in_view(action: Action) -> bool:
    """Before the semicolon was used, choosing a card that both players see was targeting it."""
    zones = zones_of(action.cards or ANYTHING) or set()
    return bool(action.most and zones & {"field", "graveyard", "banished"})


def with_its_target(effect: Effect) -> Effect | None:
    """Return an older effect with its first choice as its target, if that is plain."""
    chosen = [action for action in effect.actions if chooses_in_view(action)]
    if not chosen:
        return effect
    first = effect.actions[0]
    assert chosen[0].cards is not None
    is_open = not (zones_of(chosen[0].cards) or set()) & {"hand", "deck", "extra"}
    is_tied = any(head(word) in ("affected", "paid") for word in subtrees(chosen[0].cards))
    if (
        chosen != [first]
        or effect.targets
        or not is_open
        or is_tied
        or reference_of(chosen[0].cards)
    ):
        return None
    if first.verb == "summon_with" or {"up_to", "as_many", "random"} & set(first.how):
        return None
    target = Action(
        "target",
        first.cards,
        first.least,
        first.most,
        how=("different_names",) * ("different_names" in first.how),
    )
    acting = replace(first, cards=all_of("target", first.cards), least=0, most=0)
    return replace(effect, targets=(target,), actions=(acting, *effect.actions[1:]))
