"""The grammar's terminals: lists of phrases, each with its meaning."""

from collections.abc import Iterator

from headjudge.core.grammar.matcher import Chart, Terminal
from headjudge.yugioh.cards.file_words import MAX_NUMBER
from headjudge.yugioh.cards.trees import Tree
from headjudge.yugioh.cards.vocabulary import ATTRIBUTES, MONSTER_TYPES, RACES, SUMMONS

_PROPERTIES = {"quick-play": "quick_play", "field": "field_card", "counter": "counter_card"} | {
    word: word for word in ("continuous", "equip")
}
_MAIN, _BATTLE = ("main1", "main2"), ("battle_start", "battle_step", "battle_end")
_DAMAGE = ("damage_start", "before_damage", "damage_calc", "after_damage", "damage_end")
PHASES = {
    "draw phase": ("draw",),
    "standby phase": ("standby",),
    "main phase": _MAIN,
    "main phase 1": ("main1",),
    "main phase 2": ("main2",),
    "battle phase": ("battle", *_BATTLE),
    "battle step": ("battle", "battle_step"),
    "damage step": _DAMAGE,
    "end phase": ("end",),
    "turn": ("any",),
}
_TIMES = {"once": 1, "twice": 2, "thrice": 3}
_PER = {"per turn": "turn", "per duel": "duel", "per chain": "chain"}
_STATS = {word: word for word in ("atk", "def", "level", "rank")} | {
    "original atk": "original_atk",
    "original def": "original_def",
    "original level": "original_level",
    "link rating": "link",
    "pendulum scale": "scale",
}
_TRAITS = {"name": "name", "type": "race", "attribute": "attribute", "level": "level"}
_LESS, _MORE = ("less", "lower", "fewer"), ("more", "higher", "greater")
_COMPARISONS = {"equal to": "="} | {
    phrase: sign + equal
    for words, sign in ((_LESS, "<"), (_MORE, ">"))
    for word in words
    for phrase, equal in (
        (f"{word} than", ""),
        (f"{word} than or equal to", "="),
        (f"equal to or {word} than", "="),
    )
}
_PARTICIPLES = {
    "destroyed": "destroy",
    "banished": "banish",
    "sent": "send",
    "discarded": "discard",
    "tributed": "tribute",
    "revealed": "reveal",
    "added": "to_hand",
    "returned": "to_hand",
    "shuffled": "to_deck",
    "detached": "detach",
    "summoned": "special_summon",
    "special summoned": "special_summon",
    "excavated": "excavate",
    "chosen": "choose",
}


def _number(chart: Chart, at: int) -> Iterator[tuple[int, int]]:
    word = chart.printed[at]
    if word.isdecimal() and len(word) < 8 and int(word) <= MAX_NUMBER:
        chart.furthest = max(chart.furthest, at + 1)
        yield at + 1, int(word)


def _at_least(chart: Chart, at: int) -> Iterator[tuple[int, int]]:
    word = chart.printed[at]
    if word.endswith("+") and word[:-1].isdecimal() and len(word) < 4:
        yield at + 1, int(word[:-1])


def _name(chart: Chart, at: int) -> Iterator[tuple[int, str]]:
    if len(word := chart.printed[at]) > 2 and word[0] == '"':
        chart.furthest = max(chart.furthest, at + 1)
        yield at + 1, word[1:-1].removesuffix("(s)")


def _counter_name(chart: Chart, at: int) -> Iterator[tuple[int, str]]:
    for end in range(at + 1, min(at + 4, len(chart.words))):
        is_a_name = all(word[0].isupper() or word == "spell" for word in chart.words[at:end])
        if (
            is_a_name
            and chart.lower[end] == "counter"
            and chart.lower[at] not in ("a", "the", "each")
        ):
            yield end, " ".join(chart.lower[at:end])


def _same(*phrases: str) -> dict[str, Tree]:
    return {phrase: phrase for phrase in phrases}


TERMINALS: dict[str, Terminal] = {
    "NUMBER": _number,
    "AT_LEAST": _at_least,
    "NAME": _name,
    "COUNTER_NAME": _counter_name,
    "RACE": {race: race for race in RACES},
    "ATTRIBUTE": {attribute: attribute for attribute in ATTRIBUTES},
    "FRAME": _same(*MONSTER_TYPES) | _PROPERTIES,
    "SUMMON_KIND": {kind: f"{kind}_summoned" for kind in SUMMONS},
    "ZONE": _same("hand", "deck", "field")
    | {"gy": "graveyard", "banishment": "banished", "extra deck": "extra"}
    | {"monster zone": "monster_zone", "main monster zone": "main_zone"}
    | {"spell & trap zone": "spell_zone", "field zone": "field_zone"}
    | {"pendulum zone": "pendulum_zone"},
    "GRADE": _same("level", "rank"),
    "STAT": _STATS,
    "TRAIT": _TRAITS | {f"original {word}": f"original_{trait}" for word, trait in _TRAITS.items()},
    "LESS_OR_MORE": dict.fromkeys(_LESS, "<=") | dict.fromkeys(_MORE, ">="),
    "LESS_THAN": dict.fromkeys(_LESS, "<") | dict.fromkeys(_MORE, ">"),
    "COMPARISON": _COMPARISONS,
    "PARTICIPLE": _PARTICIPLES,
    "PHASE": {phrase: ("phases", *phases) for phrase, phases in PHASES.items()},
    "WHEN_OR_IF": _same("when", "if") | {"each time": "if"},
    "TIMES": _TIMES,
    "PER": _PER,
    "TIMES_PER": {
        f"{times} {period}": ("times_per", count, per)
        for times, count in _TIMES.items()
        for period, per in _PER.items()
    },
    "VERB_OF_USE": _same("use", "activate"),
    "DAMAGE_KIND": {"battle": "by_battle", "effect": "by_effect", "battle or effect": ("and",)},
    "CHANGE": {"gain": 1, "lose": -1},
    "RAISE": {"increase": 1, "decrease": -1, "reduce": -1},
    "RAISED": {"increased": 1, "decreased": -1, "reduced": -1},
    "DIFFERENT": {"name": "name", "type": "race", "attribute": "attribute"},
    "DECLARED": dict.fromkeys(
        (
            "1 attribute",
            "1 monster type",
            "1 type of monster",
            "1 card type (monster, spell, or trap)",
        ),
        ("and",),
    ),
    "SCALE": {"halve": "half", "double": "twice"},
    "SCALED": {"halved": "half", "doubled": "twice"},
    "MATERIAL_VERB": {"banishing": "banish", "shuffling": "to_deck", "destroying": "destroy"},
    "WAS_THERE": dict.fromkeys(("the monster was destroyed", "it was destroyed"), ("and",)),
    "RITUAL_LEVELS": {
        f"equal {how}{level}{more}": ("and",)
        for level in range(1, 13)
        for how, more in (("", " or more"), ("exactly ", ""))
    },
    "ASIDE": dict.fromkeys(
        (
            "(even if this card leaves the field)",
            "(but their effects can still be activated)",
            "(if any)",
        ),
        ("and",),
    ),
}
