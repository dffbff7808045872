"""The grammar's word lists: each terminal is a table from a phrase to its meaning."""

import tomllib
from pathlib import Path
from typing import Any, NamedTuple

from headjudge.core.grammar.matcher import Table
from headjudge.magic.cards.effects import Aspect
from headjudge.magic.cards.vocabulary import CARD_TYPES, COLORS, SUBTYPES, SUPERTYPES

KEYWORDS = tomllib.loads(Path(__file__).with_name("keywords.toml").read_text(encoding="utf-8"))
KEYWORD_KINDS: dict[str, Any] = {
    keyword.strip(): kind for kind, text in KEYWORDS["kinds"].items() for keyword in text.split(",")
}


class Term(NamedTuple):
    """A colour, a type or a noun. `aspect` is `None` for "card", "spell" and the like."""

    aspect: Aspect | None
    word: str
    plural: bool = False


_IRREGULAR = {
    "Child": "Children",
    "Cyclops": "Cyclopes",
    "Fungus": "Fungi",
    "Homunculus": "Homunculi",
    "Mouse": "Mice",
    "Ox": "Oxen",
    "Pegasus": "Pegasi",
    "Hero": "Heroes",
    "Plains": "Plains",
}


def plural(word: str) -> str:
    if word in _IRREGULAR:
        return _IRREGULAR[word]
    if word.endswith("f"):
        return word[:-1] + "ves"
    if word.endswith("y") and word[-2] not in "aeo":
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "x", "ch", "sh")) else "s")


def _nouns(aspect: Aspect | None, words: tuple[str, ...]) -> dict[str, Term]:
    plurals = {plural(word): Term(aspect, word, True) for word in words}
    return plurals | {word: Term(aspect, word) for word in words}


def _same(text: str) -> dict[str, str]:
    """Return a table of phrases, each of which means itself in snake case."""
    phrases = [phrase.strip() for phrase in text.split(",")]
    return {phrase: phrase.replace(" ", "_").replace("-", "_") for phrase in phrases}


_COLORS = {word: Term("color", letter) for letter, word in COLORS.items()}
_SUPERTYPES = {word: Term("supertype", word) for word in SUPERTYPES}
_TYPES = _nouns("type", CARD_TYPES[:9])
_TYPES |= {"Tribal": _TYPES["Kindred"], "Tribals": _TYPES["Kindreds"]}  # its old name (308.3)
_SUBTYPES = {k: v for aspect, words in SUBTYPES.items() for k, v in _nouns(aspect, words).items()}
_CARDINALS = """zero one two three four five six seven eight nine ten eleven twelve thirteen
    fourteen fifteen sixteen seventeen eighteen nineteen twenty"""

# What a board tells (`effects.STATUSES`), then what a scenario may state.
_STATUSES = _same(
    """tapped, attacking, blocking, face-down, face down, transformed, paired, attached, blocked,
    monstrous, renowned, saddled, suspected, goaded, kicked, bargained, foretold, harnessed, solved,
    unearthed, rioting, prepared, exerted, double-faced, suspended,
    attacking alone, blocking alone"""
)

# Verbs that change no characteristic. A clause beside a change is skipped only if one starts it.
_ACTIONS = """
abandon activate adapt add airbend ante apply assemble assign attach attack begin behold bid
blight block bolster cast cause change choose clash cloak collect conjure connive continue
convert copy cost count counter create crew deal destroy detain discard discover distribute
divide do draft draw end endure enter escape exert exile explore face fateseal fight flip forage
goad guess harness heist ignore incubate intensify investigate learn lock look manifest meld
mill monstrosity move name note open pay phase planeswalk play populate prevent produce
proliferate put redistribute reduce regenerate remain remove reorder repeat reselect resolve
restart return reveal reverse roll round sacrifice saddle scry search seek separate set shuffle
skip spend start station stop support surveil take tap tempt transform travel trigger turn
unattach unlock unspecialize untap venture vote waterbend win"""
_MODALS = "can, can't, cannot, may, must, don't, doesn't, can block, ensues, assigns, attacks"

TABLES: dict[str, Table] = {
    "COLOR": _COLORS,
    "SUPERTYPE": _SUPERTYPES,
    "TYPE": _TYPES,
    "SUBTYPE": _SUBTYPES,
    "NOUN": _nouns(None, ("permanent", "card", "spell", "token", "commander", "outlaw", "source")),
    "NON": {
        f"non{dash}{word}": term
        for word, term in (_COLORS | _SUPERTYPES | _TYPES | _SUBTYPES).items()
        for dash in ("", "-")
        if not term.plural
    }
    | {f"non{word}": Term(None, word) for word in ("token", "commander", "permanent")}
    | {"non-outlaw": Term(None, "outlaw")},
    "STATUS": _STATUSES,
    "NOT_STATUS": {
        "untapped": "tapped",
        "nonattacking": "attacking",
        "nonblocking": "blocking",
        "face-up": "face_down",
        "face up": "face_down",
        "unattached": "attached",
    },
    "NUMBER": {word: n for n, word in enumerate(_CARDINALS.split())}
    | {str(n): n for n in range(201)}
    | {"thirty": 30, "forty": 40, "fifty": 50, "one hundred": 100},
    "ORDINAL": {"first": 1, "second": 2, "third": 3, "fourth": 4, "fifth": 5},
    "VARIABLE": {"X": "X", "Y": "Y"},
    "ZONE": {
        spelling: zone
        for zone in ("graveyard", "hand", "library")
        for spelling in (zone, plural(zone))
    },
    "MEASURE": _same("power, toughness, mana value, base power, base toughness, loyalty")
    | {"converted mana cost": "mana_value", "mana values": "mana_value", "powers": "power"},
    "ASPECT": {
        spelling: aspect
        for phrase, aspect in {
            "color": "color",
            "card type": "type",
            "permanent type": "permanent_type",
            "creature type": "creature_type",
            "land type": "land_type",
            "basic land type": "basic_land_type",
            "artifact type": "artifact_type",
            "enchantment type": "enchantment_type",
            "supertype": "supertype",
            "name": "name",
        }.items()
        for spelling in (phrase, phrase + "s")
    },
    "KEYWORD": {keyword: keyword for keyword in KEYWORD_KINDS},
    "LANDWALK": {f"{word}walk": word for word in SUBTYPES["land_type"]},
    "TYPECYCLING": {f"{word}cycling": word for word in _SUBTYPES | _TYPES},
    "ACTION": {form: verb for verb in _ACTIONS.split() for form in (verb, verb + "s", plural(verb))}
    | _same(_MODALS)
    | {"does": "do"},
}
