"""Selectors, amounts and conditions in English."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from headjudge.yugioh.cards.trees import (
    ANYTHING,
    OPPOSITE,
    Tree,
    all_of,
    head,
    leaves,
    parts,
    reference_of,
)
from headjudge.yugioh.cards.vocabulary import DAMAGE_STEP, MONSTER_TYPES, PROPERTIES, SUMMONS

PHASES = {
    "draw": "the Draw Phase",
    "standby": "the Standby Phase",
    "main1": "Main Phase 1",
    "battle_start": "the Start Step of the Battle Phase",
    "battle_step": "the Battle Step",
    "battle_end": "the End Step of the Battle Phase",
    "main2": "Main Phase 2",
    "end": "the End Phase",
    "damage_start": "the start of the Damage Step",
    "before_damage": "the Damage Step, before damage calculation",
    "damage_calc": "damage calculation",
    "after_damage": "the Damage Step, after damage calculation",
    "damage_end": "the end of the Damage Step",
}
WHOSE = {"mine": "your", "theirs": "your opponent's", "both": "either player's"}
ZONES = {
    **{"hand": "hand", "deck": "Deck", "extra": "Extra Deck", "graveyard": "GY", "field": "field"},
    **{"banished": "banishment", "material": "Xyz materials", "monster_zone": "Monster Zone"},
    **{"spell_zone": "Spell & Trap Zone", "field_zone": "Field Zone"},
    **{"pendulum_zone": "Pendulum Zone"},
    **{"main_zone": "Main Monster Zone (where any monster but a Link Monster is taken to be)"},
}
_REFERENCES = {
    **{"self": "this card", "source": "this card", "target": "the target", "that": "that card"},
    **{"paid": "what was paid", "bound": "that card", "recalled": "that card"},
    **{"equipped": "the equipped monster", "attacker": "the attacking monster"},
    **{"defender": "the attacked monster"},
}
_NOUNS = {
    "monster": "monster",
    "monster_card": "Monster Card",
    "spell": "Spell",
    "trap": "Trap",
    "token": "Token",
}
_ADJECTIVES = {
    **{word: word.capitalize() for word in MONSTER_TYPES},
    **{word: name for name, word in PROPERTIES.items()},
    **{f"{kind}_summoned": f"{kind.capitalize()} Summoned" for kind in SUMMONS},
    **{"face_up": "face-up", "set": "face-down", "battling": "battling"},
    **{"summoned_or_set": "Normal Summoned/Set"},
    **{"attack_position": "Attack Position", "defense_position": "Defense Position"},
}
_PHRASES = {
    **{word: word for word in ("destroyed", "discarded", "detached", "drawn")},
    **{"tributed": "Tributed", "by_battle": "by battle", "by_effect": "by an effect"},
    **{"as_cost": "as a cost", "as_material": "as material", "this_turn": "come there this turn"},
    **{"last_turn": "come there last turn", "flipped_this_turn": "flipped face-up this turn"},
    **{"attacked": "having attacked this turn", "fought": "having battled this turn"},
    **{"won": "having destroyed a monster by battle this turn", "direct": "attacking directly"},
    **{"resolved_this_turn": "having resolved an effect this turn", "was_set": "Set beforehand"},
    **{"left_negated": "negated as it left", "by_procedure": "Summoned by its own procedure"},
    **{"with_owner": "in its owner's control", "equipping": "equipped to a monster"},
    **{"with_equipment": "with an Equip Card", "own_material": "attached to this card"},
    **{"own_equipment": "equipped to this card", "normal_summonable": "able to be Normal Summoned"},
    **{"card_activation": "as a card", "an_activation": "activated", "a_summon": "Summoned"},
    **{"activated_this_turn": "activated this turn", "excavated": "excavated"},
    **{
        "awaiting_standby": "come there since your last Standby Phase",
        "one_target": "with one target",
    },
    **{
        "host_destroyed": "as its monster was destroyed",
        "host_buried": "as its monster went to the GY",
    },
    **{"face_down": "face-down"},
    **{"a_move": "moved", "mine": "of yours", "theirs": "of your opponent's"},
}
INCLUDED = {
    "search": "adding a card from the Deck to the hand",
    "summon_from_deck": "a Special Summon from the Deck",
    "send_from_deck": "sending a card from the Deck to the GY",
    "return_from_graveyard": "returning a card from the GY",
    "summon_from_graveyard": "a Special Summon from the GY",
    "banish_from_graveyard": "banishing a card from the GY",
    "summon": "a Special Summon",
    "damage": "damage",
    "destruction": "destruction",
    "negation": "negating an activation",
    "stat_change": "a change of ATK or DEF",
}
_SIGNS = {"<": "less than", "<=": "at most", "=": "exactly", ">=": "at least", ">": "more than"} | {
    "!=": "other than"
}
_MOVES = ("destroyed", "discarded", "tributed", "detached", "drawn")
_AGENTS: dict[Tree, str] = {"mine": "by you", "theirs": "by your opponent"}
_TRAITS = {"race": "Type", "attribute": "Attribute", "level": "Level", "card_type": "card type"}
_TRAITS |= {
    f"original_{trait}": f"original {_TRAITS.get(trait, trait)}" for trait in (*_TRAITS, "name")
}
_SPANS = {
    "the Main Phase": {"main1", "main2"},
    "the Battle Phase": {"battle_start", "battle_step", "battle_end"},
    "the Damage Step": set(DAMAGE_STEP),
}


def either(texts: Iterable[str]) -> str:
    return " or ".join(dict.fromkeys(texts))


def stat_name(stat: Any) -> str:
    if isinstance(stat, tuple):
        return f"number of {stat[1].title()} Counters"
    first, _, last = stat.rpartition("_")
    if first == "original":
        return f"original {stat_name(last)}"
    names = {"atk": "ATK", "def": "DEF", "link": "Link Rating", "scale": "Pendulum Scale"}
    return (
        f"number of {stat.replace('_', ' ')}"
        if "materials" in stat
        else names.get(stat, stat.title())
    )


@lru_cache(maxsize=4096)
def cards(selector: Tree, article: str = "a") -> str:
    """Return a noun phrase. `article` may be a number, or "every"."""
    own = list(parts(selector))
    if len(own) == 1 and head(own[0]) == "or" and any(map(_reference, leaves(own[0]))):
        return either(cards(each, article) for each in parts(own[0], "or"))
    if name := next(filter(None, map(_reference, own)), None):
        rest = all_of(*(part for part in own if _reference(part) != name))
        name = f"{article} of {name}" if article[:1].isdigit() else name
        if rest == ANYTHING or (rest == "monster" and name.endswith("monster")):
            return name
        return f"{name} ({cards(rest).removeprefix('a card ')})"
    if "battling" in own and article == "every":
        article = "the"
    if ("not", "set") in own and {"face_up", "battling", "own_material"} & set(own):
        own.remove(("not", "set"))
    nouns = [part for part in own if all(word in _NOUNS for word in parts(part, "or"))]
    adjectives = [part for part in own if part not in nouns and _adjective(part)]
    noun = " ".join("/".join(_NOUNS[str(w)] for w in parts(each, "or")) for each in nouns)
    phrase = " ".join([*map(_adjective, adjectives), noun or "card"])
    rest_ = tails([part for part in own if part not in nouns and part not in adjectives])
    article = "an" if article == "a" and phrase[0] in "AEIOUaeiou" else article
    return " ".join(filter(None, (article, phrase, rest_)))


def tails(own: list[Tree]) -> str:
    """Return what follows a noun. A side and a zone go together."""
    was = [part for part in own if all(head(word) == "was" for word in leaves(part))]
    was = [part for part in was if head(part) != "not"]
    by = [part for part in own if head(part) == "by"]
    side = next((str(part) for part in own if part in ("mine", "theirs")), None)
    places = [part for part in own if all(word in ZONES for word in parts(part, "or"))]
    places.sort(key=lambda place: place != "field")
    told = []
    if places:
        names = either(ZONES[str(word)] for word in parts(places[-1], "or"))
        owner = WHOSE[side] if side else "the"
        told.append(f"{'on' if names == 'field' else 'in'} {owner} {names}")
        own = [part for part in own if part not in (places[-1], side, "field")]
    told += [_tail(part) for part in own if part not in was and part not in by]
    if by:
        cause = all_of(*(part[1] for part in by))  # type: ignore[index]
        told.append(_AGENTS.get(cause) or f"due to {cards(cause)}")
    if was:
        told.append(f"that before was {cards(all_of(*map(_now, was)))}")
    return ", ".join(told)


def moved(selector: Tree) -> str:
    """Return the event of a card's coming to a place, in some way, from another."""
    own = parts(selector)
    verbs = [_PHRASES[str(word)] for word in own if word in _MOVES]
    how = [part for part in own if part not in _MOVES and all(map(_is_of_a_move, leaves(part)))]
    place = [part for part in how if all(word in ZONES for word in leaves(part))]
    side = [part for part in own if part in ("mine", "theirs") and place]
    before = [p for p in how if head(p) != "not" and all(head(w) == "was" for w in leaves(p))]
    subject = [part for part in own if part not in (*_MOVES, *how, *side)]
    told = [cards(all_of(*subject, *map(_now, before)))]
    goes = re.sub("^(in|on) ", "goes to ", tails([*place, *side]))
    told.append(
        " and ".join(filter(None, [*(f"is {verb}" for verb in verbs), goes])) or "leaves there"
    )
    told.append(tails([part for part in how if part not in (*place, *before)]))
    return " ".join(filter(None, told))


def _is_of_a_move(word: Tree) -> bool:
    causes = ("by_battle", "by_effect", "as_cost", "as_material", "left_negated", "drawn")
    return word in ZONES or head(word) in (
        "was",
        "by",
        "material_for",
        *causes,
        "host_destroyed",
        "host_buried",
    )


def _now(tree: Any) -> Any:
    return tree[1] if tree[0] == "was" else (tree[0], *map(_now, tree[1:]))


def _reference(word: Tree) -> str | None:
    match word:
        case ("affected", number):
            return f"the card(s) of part {number}"
        case ("target", number):
            return f"target {number}"
    return _REFERENCES.get(word) if isinstance(word, str) else None


def _adjective(word: Any) -> str:
    match word:
        case ("race" | "attribute", value):
            return str(value)
        case ("series", value):
            return f'"{value}"'
        case ("not", inner) if head(inner) not in ("or", "and") and _adjective(inner):
            return f"non-{_adjective(inner)}"
        case ("or", *each) if all(map(_adjective, each)):
            return "/".join(map(_adjective, each))
    return _ADJECTIVES.get(word, "") if isinstance(word, str) else ""


def _tail(word: Any) -> str:
    match word:
        case ("not", str(inner)) if inner in _PHRASES or inner in ZONES:
            return f"not {tails([inner])}"
        case ("not", inner) if all(map(_is_of_a_move, leaves(inner))):
            return f"except {tails(list(parts(inner)))}"
        case ("not", inner):
            return f"except {cards(inner)}"
        case ("or", *each) if all(head(part) == "includes" for part in each):
            return f"that includes {either(_included(part[1]) for part in each)}"
        case ("or", *each):
            return f"(either {either(cards(part).removeprefix('a card ') for part in each)})"
        case ("named", name):
            return f'named "{name}"'
        case ("original_race" | "original_attribute", value):
            return f"that is originally {value}"
        case ("original_named", name):
            return f'originally named "{name}"'
        case ("original_series", name):
            return f'with "{name}" in its original name'
        case ("lists", name):
            return f'that lists "{name}" as material'
        case ("mentions", name):
            return f'that mentions "{name}"'
        case ("compare", stat, sign, bound):
            return f"with {stat_name(stat)} {_SIGNS[sign]} {amount(bound)}"
        case ("same", trait, whose):
            return f"with the same {_TRAITS.get(trait, trait)} as {cards(whose)}"
        case ("made_with", inner):
            return f"made with {cards(inner)}"
        case ("material_for", how):
            return f"for a {how.removesuffix('_summoned').capitalize()} Summon"
        case ("includes", what):
            return f"that includes {_included(what)}"
        case ("in_phase", phase, side):
            return f"in {period(phase, side)}"
    return _PHRASES[word] if word in _PHRASES else f"in the {ZONES[word]}"


def _included(what: Any) -> str:
    return f'"{what[1].replace("_", " ")}"' if isinstance(what, tuple) else INCLUDED[what]


def period(phase: str, side: str) -> str:
    if phase == "any":
        return f"{WHOSE[side]} turn"
    name = PHASES.get(phase, "the Battle Phase")
    return name if side == "both" else f"{name} of {WHOSE[side]} turn"


def periods(during: Iterable[tuple[str, str]]) -> str:
    told = []
    for side in WHOSE:
        phases = [phase for phase, whose in during if whose == side]
        for name, span in _SPANS.items():
            if span <= set(phases):
                told.append(name if side == "both" else f"{name} of {WHOSE[side]} turn")
                phases = [phase for phase in phases if phase not in span]
        told += [period(phase, side) for phase in phases]
    return either(told)


def amount(given: Any) -> str:
    match given:
        case ("count", selector):
            return f"the count of {cards(selector, 'every')}"
        case ("different", trait, selector):
            among = cards(selector, "every")
            return f"the count of different {_TRAITS.get(trait, trait)}s among {among}"
        case ("past", selector):
            return f"the number of times this turn that {_past(selector)}"
        case ("total", stat, selector):
            total = "" if reference_of(selector) else "total "
            return f"the {total}{stat_name(stat)} of {cards(selector, 'every')}"
        case ("life", side):
            return f"{WHOSE[side]} LP"
        case ("times", number, inner):
            return amount(inner) if number == 1 else f"{number} × {amount(inner)}"
        case ("plus", inner, number):
            return amount(inner) + f" + {number}" * bool(number)
        case ("half", inner):
            return f"half of {amount(inner)}"
    return "the damage that was dealt" if given == "damage_dealt" else str(given)


def _past(record: Tree) -> str:
    own = parts(record)
    rest = all_of(*(part for part in own if part not in ("an_activation", "a_summon", "a_move")))
    if "a_move" in own:
        return moved(rest)
    if "an_activation" in own:
        return f"an effect of {cards(rest)} was activated"
    agent = [part for part in own if head(part) == "by"]
    monster = all_of(*(part for part in parts(rest) if part not in agent))
    return f"{cards(monster)} was Summoned {tails(agent)}".strip()


def condition(tree: Any) -> str:
    match tree:
        case ("or", *each) if all(head(part) == "during" for part in each):
            return f"it is {periods([part[1:] for part in each])}"
        case ("or", *each):
            return f"(either {either(map(condition, each))})"
        case ("and", *each):
            return " and ".join(map(condition, each))
        case ("not", ("test", left, sign, right)):
            return condition(("test", left, OPPOSITE[sign], right))
        case ("not", ("during", phase, side)):
            return f"it is not {period(phase, side)}"
        case ("not", inner):
            return f"it is not so that {condition(inner)}"
        case ("during", phase, side):
            return f"it is {period(phase, side)}"
        case ("test", ("count", selector), ">=", 1):
            if name := next(filter(None, map(_reference, parts(selector))), None):
                rest = all_of(*(part for part in parts(selector) if _reference(part) != name))
                return f"{name} is {'there' if rest == ANYTHING else cards(rest)}"
            return f"there is {cards(selector)}"
        case ("test", ("count", selector), ">=", int(number)) if reference_of(selector) == "target":
            targets = cards(selector).replace("the target", "the targets", 1)
            return f"all {number} of {targets} are still there"
        case ("test", ("past", record), ">=", 1):
            return f"earlier this turn {_past(record)}"
        case ("test", ("count", selector), "=", 0):
            return f"there is {cards(selector, 'no')}"
    _, left, sign, right = tree
    return f"{amount(left)} is {_SIGNS[sign]} {amount(right)}"
