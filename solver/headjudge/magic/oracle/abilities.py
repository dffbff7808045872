"""From one line of a text box to its abilities."""

from collections.abc import Sequence
from functools import cache
from itertools import takewhile
from typing import Any

from headjudge.magic.cards.effects import Ability, Change, Option
from headjudge.magic.oracle import effect_terms as t
from headjudge.magic.oracle import ignored_parts, screen
from headjudge.magic.oracle.joining import Reading
from headjudge.magic.oracle.labels import is_label, is_unknown_keyword, without_label
from headjudge.magic.oracle.lexicon import KEYWORD_KINDS, KEYWORDS, TABLES
from headjudge.magic.oracle.meaning.context import Context, Source
from headjudge.magic.oracle.meaning.keywords import any_color, chosen_color, some_color
from headjudge.magic.oracle.meaning.registry import read
from headjudge.magic.oracle.printed_line import Line, with_line
from headjudge.magic.oracle.replacements import (
    barred_attachments,
    changing_arrival,
    entering,
    excepted_rule,
    legend_exemption,
    whose_dying,
)
from headjudge.magic.oracle.sentence import Sentence, sentence_of
from headjudge.magic.oracle.words import Unread, Words, is_quote, sentences, spell, split_words

MAX_SENTENCE = 100  # words and marks: the parser recurses, and takes more than linear time

_CHAPTERS = {numeral: n for n, numeral in enumerate(("I", "II", "III", "IV", "V", "VI"), 1)}
_OF_OBJECTS = ("bands with other", "craft", "emerge", "equip")  # their quality is not kept
_WITH_QUALITY = ("affinity", "champion", "devour", "gift", "partner with", "splice")


def source_named(
    name: str, types: frozenset[str] = frozenset(), chosen_type: str = "creature_type"
) -> Source:
    return Source(name, types, read_line, define_keyword, chosen_type)


def read_line(text: str, source: Source, modes: Sequence[str] = ()) -> list[Ability]:
    """Return the abilities of a line. `modes` are the lines that are listed under it."""
    return with_line(_abilities(text, source, modes), Line(text, source, tuple(modes)))


def _abilities(text: str, source: Source, modes: Sequence[str]) -> list[Ability]:
    words = split_words(text)
    if excerpt := _too_long(words, modes):
        return [Ability(kind="static", unread=excerpt)]
    if keywords := _keywords(words, source):
        if not modes:
            return keywords
        if not {"Instant", "Sorcery"} & source.types:
            return [*keywords, unread_line(split_words(modes[0]))]
        return [*keywords, _resolving("spell", (), source, modes)]  # spree, tiered
    if chapters := chapters_of(words):
        body = without_label(words[words.index("—") + 1 :])
        return [_resolving("triggered", body, source, modes, chapters=chapters)]
    if words[:3] == ("To", "solve", "—"):  # 719.3a
        return [_solving(words[3:])]
    if is_unknown_keyword(text, of_spell=bool({"Instant", "Sorcery"} & source.types)):
        return [unread_line(words)]
    words = without_label(words)
    if keywords := _keywords(words, source):
        return keywords
    first = sentence_of(next(sentences(words), ()))
    if not first.words:
        return []
    if words[:2] == ("Chaos", ":"):  # "whenever chaos ensues"
        return [_resolving("triggered", words[2:], source, modes)]
    if ":" in first.words:
        return [_activated(words, source, modes)]
    if first.matches("trigger_word", 0):
        end = _trigger_end(first)
        if end == len(first.words):  # we cannot tell where the trigger condition ends
            return [_resolving("triggered", words, source, modes)]
        body = words[end + 1 :]
        for_mana = any(first.matches("mana_event", at) for at in range(end))  # 605.1b
        fields = _mana(body, source) if for_mana else {}
        return [_resolving("triggered", body, source, modes, trigger=words[:end], **fields)]
    if {"Instant", "Sorcery"} & source.types and not first.matches("static_of_spell", 0):
        return [spell_ability(words, source, modes)]
    if first.matches("trailing_trigger", 0):
        return [_resolving("triggered", words, source, modes)]
    if modes and not _offers_modes(words):
        return [unread_line(words)]
    if modes or _follows_an_action(words):  # 603.11, 611.3d
        ability = _resolving("static", words, source, modes, **entering(words))
        return [_copying(ability, words, source)]
    later = [sentence_of(part) for part in sentences(words)][1:]
    linked = (s for s in later if s.matches("trigger_word", 0) and s.lower[1:3] != ("you", "do"))
    return [_static(words, source), *(Ability(kind="triggered") for _ in linked)]  # 603.11


def unread_line(words: Words) -> Ability:
    """Return an ability of no known kind. It may be a static one, so it refuses the board."""
    return Ability(kind="static", unread=Unread(words).excerpt())


def _solving(condition: Words) -> Ability:
    if all(screen.accounts_for("condition", part) for part in sentences(condition)):
        return Ability(kind="triggered")
    return Ability(kind="triggered", options=(Option(unread=Unread(condition).excerpt()),))


def _trigger_end(sentence: Sentence) -> int:
    """Return the place of the comma that ends a trigger condition. A list may hold earlier ones."""
    ends = (at for at in sentence.breaks[:-1] if at)
    fitting = (at for at in ends if screen.accounts_for("trigger_condition", sentence.words[:at]))
    return next(fitting, sentence.next_break(0))


def _copying(ability: Ability, words: Words, source: Source) -> Ability:
    """ "As this enters, you may have it become a copy" is a way of entering as one."""
    effects = [effect for option in ability.options for effect in option.effects]
    if not ability.enters or len(effects) != 1 or effects[0].subject != t.SELF:
        return ability
    first, *rest = effects[0].changes
    if first.op != "copy" or rest:
        return ability
    ignored = (*ability.ignored, ignored_parts.of_becoming_copy(words, source))
    return t.changed(ability, enters_as_copy=t.changed(first, objects=None), ignored=ignored)


def _offers_modes(words: Words) -> bool:
    """Tell whether a static ability has a player pick among the lines under it, and no more."""
    parts = list(map(sentence_of, sentences(words)))
    picks = any({"choose", "chooses", "roll"} & set(part.lower) for part in parts)
    return picks and (_follows_an_action(words) or not any(part.changes for part in parts))


def _follows_an_action(words: Words) -> bool:
    """Tell whether a static ability lets a player do something, which then makes an effect."""
    first, *rest = map(sentence_of, sentences(words))
    if _entering_as_copy(words):
        return False
    if first.changes and (first.matches("as_it_enters", 0) or first.matches("as_it_transforms", 0)):
        return bool({"may", "emblem"} & set(first.lower))
    permits = "may" in first.lower and not first.changes
    changing = [s for s in rest if s.changes]
    if not changing or not (permits or any(s.matches("after_action", 0) for s in changing)):
        return False
    # A sentence that stands by itself would be a static ability's, and is not to be left waiting.
    return all(s.is_inert() or s.matches("points_back", 0) for s in rest)


def spell_ability(words: Words, source: Source, modes: Sequence[str] = ()) -> Ability:
    if excerpt := _too_long(words, modes):
        return Ability(kind="spell", options=(Option(unread=excerpt),))
    return _resolving("spell", words, source, modes)


def _too_long(words: Words, modes: Sequence[str]) -> str | None:
    """Return the start of a sentence that is too long to parse, if there is one."""
    parts = (part for line in (words, *map(split_words, modes)) for part in sentences(line))
    return next((Unread(part).excerpt() for part in parts if len(part) > MAX_SENTENCE), None)


def chapters_of(words: Words) -> tuple[int, ...]:
    label = [word for word in words[: words.index("—")] if word != ","] if "—" in words else []
    return tuple(_CHAPTERS[word] for word in label) if set(label) <= set(_CHAPTERS) else ()


def _keywords(words: Words, source: Source) -> list[Ability]:
    line = sentence_of(words)
    try:
        if tree := line.whole("keyword_line"):
            return list(read(Context(source, static=True), tree))
    except Unread:
        pass
    if line.lower[0] == "enchant":
        return [Ability(kind="keyword", keyword="enchant", unread=Unread(words).excerpt())]
    end, tree = line.longest("keyword_name", 0)
    if (tree and line.matches("keyword_argument", end)) or (
        tree and words[-1] != "." and not is_quote(words[-1])
    ):
        name = "cycling" if words[end - 1].endswith("cycling") else tree.children[0]
        if name in ("protection", "hexproof"):
            return [Ability(kind="keyword", keyword=name, unread=Unread(words).excerpt())]
        detail, *rest = [*sentences(words[end:])] or [()]
        unread = [part for part in rest if not sentence_of(part).is_inert()]
        known = _is_detail_of(name, detail)
        paid_later = detail[:1] == ("—",) and KEYWORD_KINDS.get(name) == "triggered"
        if not (known or paid_later) or any(part[:2] != ("The", "copy") for part in unread):
            if not line.matches("keyword_argument", end):
                return []  # "Flying creatures get +1/+1", with no full stop
            return [Ability(kind="keyword", keyword=name, unread=Unread(words).excerpt())]
        costs = [word for word in words[end:] if word[0] == "{" or word.isdecimal()]
        if name == "kicker" and words[end + 1 : end + 2] == ("and/or",):  # 702.33b
            return [define_keyword(name, cost) for cost in costs]
        ability = define_keyword(name, next(iter(costs), None))
        quality = spell(tuple(takewhile(lambda word: word not in ("—", *costs), words[end:])))
        if quality and name in _WITH_QUALITY:
            ability = t.changed(ability, parameter=t.literal(quality.lower()))
        if unread or not known:  # it changes only the keyword's copy, or as its trigger resolves
            excerpt = Unread(unread[0] if unread else words).excerpt()
            ability = t.changed(ability, options=(Option(unread=excerpt),))
        return [ability]
    if len(words) == 2 and words[0].endswith("cycling") and words[1][0] == "{":
        sought = t.literal(words[0].lower().removesuffix("cycling"))  # a quality that is no type
        return [t.changed(define_keyword("cycling", words[-1]), parameter=sought)]
    return []


def _is_detail_of(keyword: str, words: Words) -> bool:
    """Tell whether the words after a keyword are its cost or its quality, and no more."""
    if keyword == "companion":  # 702.139a
        return screen.accounts_for("condition", words[1:])
    if keyword == "partner with" or (keyword, *words[:1]) == ("partner", "—"):  # 702.124i, j
        return is_label(words)
    has_quality = keyword in (*_WITH_QUALITY, *_OF_OBJECTS)
    return screen.accounts_for("keyword_quality" if has_quality else "keyword_price", words)


@cache
def define_keyword(name: str, cost: str | None) -> Ability:
    """Return a keyword ability, with what keywords.toml says that it does."""
    ability = Ability(
        kind="keyword", keyword=name, cost=cost, acts_as=KEYWORD_KINDS.get(name, "static")
    )
    source = source_named(name)
    if wording := KEYWORDS["entering"].get(name):
        words = split_words(wording)
        ability = t.changed(
            ability, **entering(words), ignored=ignored_parts.of_static(words, source)
        )
    if wording := KEYWORDS["static"].get(name):
        return t.changed(ability, effects=_static(split_words(wording), source).effects)
    if wording := KEYWORDS["on_entry"].get(name):
        effects = _static(split_words(wording), source).effects
        return t.changed(ability, effects=tuple(t.changed(e, on_entry=True) for e in effects))
    if wording := KEYWORDS["resolving"].get(name):
        amount = cost if cost and cost.isdecimal() else "X"
        words = split_words(wording.replace("+N", f"+{amount}"))
        resolving = spell_ability(words, source)
        return t.changed(ability, options=resolving.options, ignored=resolving.ignored)
    if (wording := KEYWORDS["token_copy"].get(name)) is not None:
        tree = sentence_of(split_words(wording)).whole("exceptions")
        copy = Change(
            op="copy", exceptions=read(Context(source, static=True), tree) if tree else ()
        )
        return t.changed(ability, token_copy=copy)
    return ability


def _activated(words: Words, source: Source, modes: Sequence[str]) -> Ability:
    colon = words.index(":")
    cost, body = words[:colon], words[colon + 1 :]
    cost = tuple(word for word in cost if word not in ("[", "]"))
    if not screen.accounts_for("activation_cost", cost):  # it may be no cost at all
        return unread_line(cost or words)
    loyalty = len(cost) == 1 and cost[0].lstrip("+-").replace("X", "0").isdecimal()
    starts = [cost[at] for at in range(len(cost)) if at == 0 or cost[at - 1] == ","]
    label = ", ".join(w for w in starts if loyalty or w[0] == "{" or w.lower() in TABLES["ACTION"])
    fields: dict[str, Any] = {"cost": label or None, "loyalty": loyalty}
    if not loyalty:  # 605.1a
        fields |= _mana(body + tuple(word for mode in modes for word in split_words(mode)), source)
    return _resolving("activated", body, source, modes, paid=cost, **fields)


def _mana(words: Words, source: Source) -> dict[str, Any]:
    if "target" in map(str.lower, words):
        return {}
    kinds = []
    for part in sentences(words):
        sentence = sentence_of(part)
        read_to = 0
        for at in range(len(part)):
            end, tree = sentence.longest("mana", at)
            if tree is not None and at >= read_to:
                read_to = end
                try:
                    found = read(Context(source, static=True), tree)
                except Unread:
                    found = [some_color()]
                if "choose" in (word.lower() for word in words):
                    found = [any_color() if kind == chosen_color() else kind for kind in found]
                kinds += found
    return {
        "mana": tuple(dict.fromkeys(kind.values for kind in kinds)),
        "mana_varies": any(kind.varies for kind in kinds),
        "mana_together": any(kind.together for kind in kinds),
    }


def _resolving(
    kind: Any,
    words: Words,
    source: Source,
    modes: Sequence[str],
    trigger: Words = (),
    paid: Words = (),
    **fields: Any,
) -> Ability:
    """Return an ability with an option for itself, or for each mode, that makes an effect."""
    options: list[Option | None] = []
    copies: list[Change] = []
    if words[-1:] == ("—",):
        words = (*words[:-1], ".")
    bodies = [(*words, ".", *without_label(split_words(mode))) for mode in modes] or [words]
    for body in bodies:
        reading = Reading(source, static=False)
        try:
            reading.read(body, trigger, paid)
            options.append(reading.option())
        except Unread as unread:
            options.append(Option(unread=unread.excerpt() or Unread(body).excerpt()))
        copies += reading.token_copies
    made = tuple(filter(None, options))
    if modes and any(sentence_of(part).changes for part in sentences(words)):
        made = tuple(dict.fromkeys(made))  # what stands above the modes is made once
    fields["ignored"] = ignored_parts.of_resolving(bodies, options, made, source)
    fields["ignored"] += ignored_parts.of_token_maker(bodies, source) if copies and not made else ()
    fields["ignored"] += ignored_parts.of_static(words, source) if kind == "static" else ()
    return Ability(kind=kind, options=made, **_token_copies(copies), **fields)


def _token_copies(copies: list[Change]) -> dict[str, Any]:
    """What each copies is kept only to tell kinds apart."""
    kinds = {t.changed(copy, objects=None) for copy in copies}
    if len(kinds) == 1:
        return {"token_copy": kinds.pop()}
    return {"token_copies": tuple(dict.fromkeys(copies))}


def _entering_as_copy(words: Words) -> Sentence | None:
    parts = (sentence_of(part) for part in sentences(words) if "copy" in part)
    return next((part for part in parts if part.whole("enters_as_copy")), None)


def _static(words: Words, source: Source) -> Ability:
    if any(is_quote(word) and "legend rule" in word for word in words):
        return legend_exemption(words, source)
    parts = [sentence_of(part) for part in sentences(words)]
    if len(parts) == 1 and parts[0].whole("raised_devotion"):
        return Ability(kind="static", raises_devotion=True)
    reading = Reading(source, static=True)
    fields: dict[str, Any] = entering(words) | {"replaces_dying": whose_dying(words, source)}
    fields["ignored"] = ignored_parts.of_static(words, source)
    fields["lingers"] = any(part.whole("lingering") for part in parts)
    try:
        if ability := changing_arrival(parts, source):
            return ability
        fields |= {
            "excepts_from_rule": excepted_rule(parts),
            "forbids_attachment": barred_attachments(parts, source),
        }
        sizes = [part.whole("enters_sized") for part in parts if part.changes]
        screened = all(part.changes or part.is_inert() for part in parts)
        if sizes and all(sizes) and "enters" in words and screened:  # 208.2b
            sized = (each for tree in sizes for each in read(Context(source, static=True), tree))
            return Ability(kind="static", effects=tuple(sized), **fields)
        if copying := _entering_as_copy(words):
            fields["enters_as_copy"] = read(
                Context(source, static=False), copying.whole("enters_as_copy")
            )
            fields["enters"] = ("as_copy", *fields.get("enters", ()))
            words = tuple(w for s in sentences(words) if s != copying.words for w in (*s, "."))
        reading.read(words)
        effects = reading.static_effects()
        if fields["lingers"] and t.needs_source(effects):
            raise Unread
    except Unread as unread:
        return Ability(kind="static", unread=unread.excerpt() or Unread(words).excerpt())
    return Ability(kind="static", effects=effects, **_token_copies(reading.token_copies), **fields)
