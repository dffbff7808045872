"""What an effect includes, which decides whether cards such as hand traps may answer it."""

import re
from collections.abc import Iterable, Iterator, Sequence

from headjudge.core.grammar.matcher import Words
from headjudge.yugioh.cards.model import Action
from headjudge.yugioh.cards.trees import Tree, head, reference_of, zones_of
from headjudge.yugioh.text.gaps import plain
from headjudge.yugioh.text.scene import Scene

_FROM = {
    ("to_hand", "deck"): "search",
    ("special_summon", "deck"): "summon_from_deck",
    ("summon_with", "deck"): "summon_from_deck",
    ("send", "deck"): "send_from_deck",
    ("to_hand", "graveyard"): "return_from_graveyard",
    ("to_deck", "graveyard"): "return_from_graveyard",
    ("special_summon", "graveyard"): "summon_from_graveyard",
    ("summon_with", "graveyard"): "summon_from_graveyard",
    ("banish", "graveyard"): "banish_from_graveyard",
}
_BY_VERB = {"draw": "search", "send_top": "send_from_deck", "negate": "negation"} | {
    **dict.fromkeys(("special_summon", "summon_with", "tokens"), "summon"),
    "damage": "damage",
}
_NEAR = r"(?:(?!\bto\b|\binto\b|\busing\b|\bby\b)\S+ ){0,25}"
_OWNED = r"(?:from|in) (?:\S+ ){0,7}"
# Of wording that was not read: what surely shows each, and without what it is surely absent.
_WORDS = {
    "search": (
        rf"\badd {_NEAR}from (\S+ ){{0,5}}(?<!extra )deck (\S+ ){{0,6}}to \S+ hand|"
        r"(?<!cannot )(?<!normal )\bdraw (\d|card equal|that many|the same)",
        r"\badd.*(?<!extra )deck|(deck|excavat).*\badd|\bdraw\b(?! phase)",
    ),
    "summon_from_deck": (
        rf"(?<!cannot )special summon {_NEAR}from (\S+ ){{0,4}}(?<!extra )deck",
        r"(?<!cannot special )summon .*(?<!extra )deck|((?<!extra )deck|excavat).* summon ",
    ),
    "send_from_deck": (
        rf"\bsend {_NEAR}(from|of) (\S+ ){{0,4}}(?<!extra )deck (\S+ ){{0,4}}to the gy",
        r"(send|tribut|material|using).*(?<!extra )deck|((?<!extra )deck|excavat).*(send|material)",
    ),
    "return_from_graveyard": (
        rf"\b(add|return|shuffle) {_NEAR}{_OWNED}gy (\S+ ){{0,4}}(to|into) \S+ (hand|deck|extra)",
        r"(add|return|shuffl|place).*\b(gy|it|that|target|this card)\b",
    ),
    "summon_from_graveyard": (
        rf"(?<!cannot )special summon {_NEAR}from (\S+ ){{0,6}}gy",
        r"(?<!cannot special )summon .*\b(gy|it|that|target|this card)\b",
    ),
    "banish_from_graveyard": (
        rf"(?<!cannot )\bbanish {_NEAR}{_OWNED}gy",
        r"\bbanish(ing)? .*\b(gy|it|that|target|this card)\b",
    ),
    "summon": (r"(?<!cannot )(special|fusion|ritual) summon (\d|it |this|that|up to)", r"summon "),
    "damage": (r"\binflict (\S+ )?damage", r"damage"),
    "destruction": (r"(?!)", r"\bdestroy "),
    "negation": (r"negate (the|that|its) (\w+ )?activation", r"negate .*activation"),
    "stat_change": (
        r"\b(gain|lose) (\d+ )?(atk|def)|\b(atk|def) (\S+ ){0,2}(become|is halved|is doubled)|"
        r"\b(halve|double|switch|make|change) (\S+ ){0,4}(atk|def)",
        r"\b(atk|def)\b",
    ),
}
_GRAVEYARD = ("return_from_graveyard", "summon_from_graveyard", "banish_from_graveyard")


def _included(actions: Iterable[Action], scene: Scene) -> Iterator[Tree]:
    for action in actions:
        if action.verb in _BY_VERB:
            yield _BY_VERB[action.verb]
        if action.verb in ("changes", "sets", "scales") and action.how[0] in ("atk", "def"):
            yield "stat_change"
        if action.rule:
            yield from _included(action.rule.actions, scene)
        if action.verb == "summon_with" and action.second is not None:
            fate = next((h[10:] for h in action.how if h.startswith("materials_")), "send")
            yield from _from(fate, zones_of(action.second) or ())
        if action.cards is not None:
            reference = reference_of(action.cards)
            if reference is None or head(reference) == "affected":
                zones = scene.zones(action.cards) or set()
                yield from _from(action.verb, zones & {"deck"} if reference else zones)
            elif word := _FROM.get((action.verb, "graveyard")):
                yield word, reference, "graveyard"


def _from(verb: str, zones: Iterable[str]) -> Iterator[str]:
    return (_FROM[verb, zone] for zone in sorted(zones) if (verb, zone) in _FROM)


def of_an_effect(
    actions: Sequence[Action], unread: Iterable[Words], scene: Scene, *, near_graveyard: bool
) -> tuple[list[Tree], list[str]]:
    """Return what an effect surely includes, and what else its unread clauses may."""
    text = "".join(f"{plain(words)} " for words in unread)
    if text and any(action.verb == "excavate" for action in actions):
        text = f"excavate {text}"
    guessed = (word for word, (pattern, _) in _WORDS.items() if re.search(pattern, text))
    sure = list(dict.fromkeys([*_included(actions, scene), *guessed]))
    possible = [
        word
        for word, (_, pattern) in _WORDS.items()
        if word not in sure and re.search(pattern, text)
        if word not in _GRAVEYARD or near_graveyard or "gy" in text.split()
    ]
    # Rulings differ on the Damage Step, for an effect that does something else first.
    first = next((action.verb for action in actions if action.verb != "choose"), None)
    if "stat_change" in sure and first not in ("changes", "sets", "scales", "unread"):
        sure.remove("stat_change")
        possible.append("stat_change")
    return sure, possible
