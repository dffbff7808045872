"""Small pieces of English, for describing effects."""

from collections.abc import Sequence

from headjudge.magic.cards.effects import WordKind
from headjudge.magic.cards.vocabulary import CARD_TYPES, COLORS, SUBTYPES

WORD_KINDS: dict[WordKind, str] = {
    "color": "color word",
    "land_type": "basic land type",
    "creature_type": "creature type",
}
_ASPECT_NAMES = {"type": "card type", "counter": "counter kind"}
_IN_FULL = {
    "protection from spells that are one or more": "protection from colored spells",
    "protection from other mana values": "protection from each mana value but the chosen number",
}
_PLURAL_ENDINGS = {
    "folk": "folk",
    "ish": "ish",
    "ouse": "ice",
    "lf": "lves",
    "rf": "rves",
    "ey": "eys",
    "y": "ies",
    "ss": "sses",
    "us": "uses",
    "s": "s",
    "x": "xes",
    "ch": "ches",
    "ment": "ments",
    **{same: same for same in ("Arcane", "Eldrazi", "Equipment", "Kavu")},
}


def keyword_name(keyword: str, parameter: str | None) -> str:
    """Name a keyword with its parameter: `protection from red`, `islandwalk`, `flying`."""
    if keyword == "totem armor":  # its old name (702.89b)
        return "umbra armor"
    if not parameter or parameter.isdecimal():  # a number is a cost
        return keyword
    word = COLORS.get(parameter, parameter).lower()
    if keyword in ("protection", "hexproof"):
        is_type = parameter in CARD_TYPES or any(parameter in each for each in SUBTYPES.values())
        return f"{keyword} from {plural_of(parameter).lower() if is_type else word}"
    if keyword in ("cycling", "offering"):
        return f"{word}cycling" if keyword == "cycling" else f"{word} offering"
    if keyword != "landwalk":
        return f"{keyword} {word}"
    is_quality = word in ("nonbasic", "basic", "legendary", "snow", "artifact")  # 702.14c
    return f"{word} landwalk" if is_quality else f"{word}walk"


def keyword_in_full(name: str) -> str:
    """The names by which rulings claim these keywords are too short for a report."""
    return _IN_FULL.get(name, name)


def aspect_name(aspect: str | None) -> str:
    return _ASPECT_NAMES.get(aspect or "type", aspect or "").replace("_", " ")


def listed(items: Sequence[str], conjunction: str = "and") -> str:
    if len(items) < 3:
        return f" {conjunction} ".join(items)
    return f"{', '.join(items[:-1])}, {conjunction} {items[-1]}"


def article(noun: str) -> str:
    if noun.startswith("other "):
        return f"an{noun}"
    return f"{'an' if noun[:1].lower() in tuple('aeiou') else 'a'} {noun}"


def plural_of(noun: str) -> str:
    endings = [ending for ending in _PLURAL_ENDINGS if noun.endswith(ending)]
    ending = max(endings, key=len, default="")
    return noun.removesuffix(ending) + _PLURAL_ENDINGS.get(ending, "s")


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]
