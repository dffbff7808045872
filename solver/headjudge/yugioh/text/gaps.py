"""What wording that was not read could bear on, judged by its words alone.

Each pattern errs toward saying that it could. A duel is refused where such a thing happens.
"""

import re

from headjudge.core.grammar.matcher import Words
from headjudge.yugioh.cards.model import Gap
from headjudge.yugioh.text.words import excerpt


class Unread(Exception):
    """The grammar matched, but the words have no meaning that the rules can use."""


_TOPICS = {
    "activation": r"activat|negat|chain|resolv|cost|\bpay\b|treated as a (normal|effect)|"
    r"gain (this|these|the following|that|its|all|the) (\w+ )?effect|(its|their) effect|\bapply",
    "affecting": r"unaffected",
    "targeting": r"target(?!\w* (\S+ ){0,8}for (a )?attack)",
    "destruction": r"destr",
    "movement": r"banish|\bsen[dt]\b|leave|return|shuffl|\badd|\bdraw\b(?! phase)|discard|detach|"
    r"\bplace|attach|excavat|unequip|control of|switch|position",
    "summon": r"summon|material|tribut|zone (cannot|can)|can only (control|be)|\bset\b",
    "battle": r"attack|battl|damage|\batk\b|\bdef\b",
    "life": r"\blp\b|damage",
    "numbers": r"\batk\b|\bdef\b|(level|rank|scale)\b.*(becom|increas|reduc|chang)|"
    r"(increas|reduc|decreas|chang)\w*.*(level|rank|scale)",
    "traits": r"treated as|treat |(name|type|attribute) (becom|is)|\bis also|becom\w* (?!\d)",
    "phase": r"phase|end of the turn",
    "counters": r"counter",
}
_ALWAYS = ("activation", "summon", "movement", "battle", "phase")
# A sentence that sets itself off when something is so, or has happened.
_STATE_BASED = re.compile(r"(if|when|while) .*, (destroy|send|banish|return|shuffle|you win) ")
_ITS_OWN_SUMMON = re.compile(
    r"(must|this card (must|cannot|can only|can be)|cannot be) .*(summon|material|tribut)|"
    r".*\b(summon|set|summon / set) this card\b|.*\bthis card (can|cannot) be (used|treated)|"
    r".*\bthis card .*(used|treated) as .*(material|tribute)|"
    r"\( (this is treated|transfer|you do not)"
)
_ANOTHER_WAY = re.compile(
    r"(?!.*\b(cannot|must|but|if you do|only)\b)"
    r"(.*\byou can (also )?(special|xyz|synchro|link) summon (this card|NAME by|NAME \()|"
    r"for this card 's (synchro|xyz|link) summon|\( transfer)"
)
_ON_ITS_SUMMON = re.compile(r"(when|if|after) (this card is )?(\w+ )?summoned (this way )?,")
_SAVES_A_CARD = re.compile(r"(once per turn , )?if [^,]* would be destroyed [^,]*, [^,]* instead$")
_OTHERS = re.compile(
    r"\b(monster|spell|trap|token|tuner|player|opponent|NAME|you cannot|"
    r"(?<!this )card(?! effect))\b"
)


def plain(words: Words) -> str:
    return " ".join("NAME" if word[0] == '"' else word.lower() for word in words)


def topics_of(text: str) -> tuple[str, ...]:
    return tuple(topic for topic, pattern in _TOPICS.items() if re.search(pattern, text))


def unread_rule(words: Words, stopped: int, *, stays: bool) -> Gap:
    """Return the gap for a sentence of its own. `stays`: its card can remain on the field."""
    text, shown = plain(words), excerpt(words, stopped)
    if _ANOTHER_WAY.match(text):
        return Gap("rule", shown, ("procedure",), ("anywhere",), True)
    if _ON_ITS_SUMMON.match(text):
        return Gap("rule", shown, ("summon",), ("anywhere",), True)
    if _ITS_OWN_SUMMON.match(text) and not re.search(r"\b(its|this card 's) (original )?atk", text):
        as_material = re.search(r"this card .*as .*(material|tribute)|cannot be used", text)
        return Gap("rule", shown, ("material" if as_material else "summon",), ("anywhere",), True)
    topics = ("destruction",) if _SAVES_A_CARD.match(text) else topics_of(text)
    if not topics or (_STATE_BASED.match(text) and "would" not in text and not _acts_once(text)):
        topics = (*topics, *_ALWAYS)
    zones = ["face_up"] if stays else []
    if re.search(r"\bthis card (\S+ ){0,6}(gy|banish)|in the gy|or (in the )?gy", text):
        zones += ["graveyard", "banished"]
    if re.search(
        r"\b(this card|this turn|it) (\S+ ){0,6}hand|(in|from) (the|your) (hand|deck)", text
    ):
        zones += ["hand", "deck"] if "this card" in text else []
    if re.search(r"this card as (a )?(\w+ )?material|using this card|used this card", text):
        return Gap("rule", shown, ("material",), ("anywhere",), True)
    if re.search(r"\bset (this )?card|this set|face-down", text) and "this" in text:
        zones.append("set")
    own = not _OTHERS.search(text) or bool(
        re.match(r"(cannot be|unaffected|gain|this card gain) ", text)
    )
    if not zones or re.search(
        r"activate this card|this card 's activation|this card is always", text
    ):
        return Gap("rule", shown, tuple(dict.fromkeys(topics)), ("anywhere",), True)
    return Gap("rule", shown, tuple(dict.fromkeys(topics)), tuple(zones), own)


def _acts_once(text: str) -> bool:
    """Tell whether a sentence's opening names an event, and not a state."""
    opening = text.partition(",")[0]
    return bool(re.search(r"summoned|attack|battle|destroyed|leave|sent|flipped|activat", opening))


def trigger_topics(words: Words) -> tuple[str, ...]:
    """Return what could set off an effect whose opening was not read."""
    text = plain(words)
    found = {*topics_of(text)} - {"numbers", "traits", "affecting"}
    found |= {"summon", "battle"} if "flip" in text else set()
    found |= {"movement"} if re.search(r"tribut|material|destr|equip|removed", text) else set()
    return tuple(sorted(found)) or _ALWAYS
