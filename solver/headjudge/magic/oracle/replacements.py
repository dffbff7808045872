"""What bears on an answer and changes no characteristic: entering (614.12), dying, attaching."""

from typing import Any

from headjudge.magic.cards.effects import Ability, Effect, Entering, Option, Selector, Target
from headjudge.magic.oracle import effect_terms as t
from headjudge.magic.oracle.meaning.context import Context, Source
from headjudge.magic.oracle.meaning.descriptions import attached_to
from headjudge.magic.oracle.meaning.registry import read
from headjudge.magic.oracle.sentence import Sentence, sentence_of
from headjudge.magic.oracle.words import Unread, Words, sentences

_RULES: dict[Entering, str] = {
    "as_it_enters": "as_it_enters",
    "instead": "enters_instead",
    "tapped": "enters_tapped",
    "with_counters": "enters_with_counters",
}
_BENT = {"keeps_counters": "122.2", "keeps_damage": "514.2", "lethal_otherwise": "704.5g"}
_AURA, _EQUIPMENT = t.has("enchantment_type", "Aura"), t.has("artifact_type", "Equipment")
_DEPENDING = frozenset({"if", "unless", "may", "escapes"})


def entering(words: Words) -> dict[str, Any]:
    """Return the fields of a static ability that say how it changes its own object's entering."""
    parts = [sentence_of(part) for part in sentences(words)]
    lower = {word for part in parts for word in part.lower}
    if lower.isdisjoint(("enter", "enters", "escapes")):
        return {}
    ways = tuple(way for way, rule in _RULES.items() if any(_says(part, rule) for part in parts))
    if ways and lower.isdisjoint(("this", "~")):  # "it" is some other object
        return {}
    return {"enters": ways, "enters_depends": bool(ways and _DEPENDING & lower)}


def _says(sentence: Sentence, rule: str) -> bool:
    return any(sentence.matches(rule, at) for at in range(len(sentence.words)))


def changing_arrival(parts: list[Sentence], source: Source) -> Ability | None:
    """Read an ability by which other permanents enter as copies, or with a change (614.1c)."""
    tree = parts[0].whole("changing_arrival") if len(parts) == 1 else None
    if tree is None:
        return None
    context = Context(source, static=True)
    entrants, *changes = (read(context, child) for child in tree.children)
    counters = changes.pop(0) if len(changes) > 1 else None
    options = (
        Option(
            effects=(Effect(subject=Selector(op="target"), changes=tuple(each)),),
            targets=(Target(implied=True),),
        )
        for each in changes
    )
    changes_arrival = context.select(entrants)
    return Ability(
        kind="static",
        changes_arrival=changes_arrival,
        arrival_counters=counters,
        options=tuple(options),
    )


def legend_exemption(words: Words, source: Source) -> Ability:
    """Read that the legend rule (704.5j) does not apply. With any more to it, it is flagged."""
    line = sentence_of(tuple(word for word in words if word != "."))
    try:
        if tree := line.whole("legend_exemption"):
            return Ability(kind="static", exempts_legends=read(Context(source, static=True), tree))
    except Unread:
        pass
    return Ability(kind="static", unread=Unread(words).excerpt())


def excepted_rule(parts: list[Sentence]) -> str | None:
    if any("can't" in part.lower and _says(part, "keeps_control") for part in parts):
        return "613.1b"
    return next((n for rule, n in _BENT.items() if any(p.matches(rule, 0) for p in parts)), None)


def barred_attachments(parts: list[Sentence], source: Source) -> Any:
    """Return the attachments that a static ability makes illegal, if any."""
    if any(part.whole("spares_auras") for part in parts):
        return None
    context = Context(source, static=True)
    for part in parts:
        if tree := part.whole("attachable"):
            return t.every(t.SELF, t.status("attached"), t.negated(read(context, tree)))
        if "can't" in part.lower and _says(part, "unattachable"):
            _, subject = part.longest("objects", 0)
            if subject is None:
                raise Unread(part.words)
            kind = _EQUIPMENT if part.words[-1] == "equipped" else _AURA
            return t.every(kind, t.negated(t.SELF), attached_to(context, read(context, subject)))
    return None


def whose_dying(words: Words, source: Source) -> Selector | None:
    """Return the permanents whose dying a static ability may replace. If in doubt, all of them."""
    for part in map(sentence_of, sentences(words)):
        if "would" not in part.lower or "if" not in part.lower:
            continue
        start, end = part.lower.index("if") + 1, part.lower.index("would")
        subject = part.words[start:end]
        if not part.matches("dying", end) or "instant" in subject or "spell" in subject:
            continue
        tree = sentence_of(subject).whole("objects")
        if tree is None or "card" in subject:
            whose = part.lower[end + 4 : end + 6]  # after "would be put into"
            owners = t.OPPONENTS if "opponent" in whose else t.YOU if "your" in whose else None
            owned: Selector = t.every(t.ON_BATTLEFIELD, owners and t.has_any("owner", owners))
            return owned
        context = Context(source, static=True)
        try:
            return context.select(read(context, tree))
        except Unread:
            return t.ON_BATTLEFIELD
    return None
