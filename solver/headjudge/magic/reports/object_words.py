"""Objects in words: what each is, and how it differs from what it was."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from headjudge.core.messages import Messages, term, tr
from headjudge.core.text import (
    clauses,
    commas,
    labelled,
    listed,
    names,
    noted,
    phrase,
    wrap,
)
from headjudge.magic.cards.vocabulary import COLORS, SUBTYPES
from headjudge.magic.english.pieces import keyword_in_full
from headjudge.magic.layers.result import AbilityState, ObjectState

_CREATURE_TYPES = frozenset(SUBTYPES["creature_type"])
_PLACES = Messages(
    {
        "exile": "in exile",
        "stack": "on the stack",
        "command": "in the command zone",
        "battlefield": "on the battlefield",
        "gone": "no longer exists",
    }
)
_MOST_NAMES = 12  # in one row


def subtype_words(subtypes: Sequence[str]) -> list[str]:
    """Return the subtypes, with a changeling's hundreds as one item."""
    missing = sorted(_CREATURE_TYPES.difference(subtypes))
    if len(missing) > len(_CREATURE_TYPES) / 2:
        return [*map(term, subtypes)]
    others = [term(subtype) for subtype in subtypes if subtype not in _CREATURE_TYPES]
    but = tr("every creature type but {types}", types=listed([*map(term, missing)], 5))
    return [*others, but if missing else term("every creature type")]


def color_words(colors: Sequence[str]) -> list[str]:
    return (
        [tr("all colors")]
        if len(colors) == len(COLORS)
        else [term(COLORS.get(c, c)) for c in colors]
    )


def type_line(state: ObjectState) -> str:
    types = phrase(map(term, [*state.supertypes, *state.types])) or tr("(no card type)")
    words = subtype_words(state.subtypes)
    subtypes = " ".join(words) if len(words) == len(state.subtypes) else commas(words)
    return f"{types} — {subtypes}" if subtypes else types


def size(state: ObjectState) -> str:
    return "" if state.power is None else f"{state.power}/{state.toughness}"


def keywords(state: ObjectState) -> list[str]:
    """Return the keywords, with how many instances there are of one that is repeated."""
    times = Counter(ability.keyword for ability in state.abilities)
    told = {word: _keyword(word, state) for word in state.keywords}
    return [text if times[word] < 2 else f"{text} ×{times[word]}" for word, text in told.items()]


def _keyword(word: str, state: ObjectState) -> str:
    """A number is a part of the keyword, as in "annihilator 6"."""
    texts = {each.text for each in state.abilities if each.keyword == word}
    number = texts.pop().removeprefix(f"{word} ") if len(texts) == 1 else ""
    return phrase([term(keyword_in_full(word)), number * number.isdecimal()])


def who(player: str) -> str:
    return tr("the opponent") if player == "opponent" else term(player)


def quoted(text: str) -> str:
    return tr('"{text}"', text=text)


def ability_item(text: str) -> str:
    """Put an ability in quotes, unless it is a keyword."""
    is_wording = text.endswith((".", "”", '"', "。")) or ":" in text
    return quoted(text) if is_wording else term(text)


def mana_words(state: ObjectState) -> str:
    return listed([f"{{{mana}}}" for mana in state.mana], last="or")


def entering(state: ObjectState) -> str:
    ways = listed([term(way.replace("_", " ")) for way in state.enters])
    return tr("its own abilities on entering: {ways}", ways=ways)


def place(state: ObjectState, with_owner: bool = False) -> str:
    zone, owner = term(state.zone), who(state.owner)
    if state.zone in _PLACES:
        return _PLACES[state.zone]
    if not with_owner:
        return tr("in the {zone}", zone=zone)
    return (
        tr("in your {zone}", zone=zone)
        if state.owner == "you"
        else tr("in {owner}'s {zone}", owner=owner, zone=zone)
    )


def other_abilities(state: ObjectState, plain_mana: bool = True, in_full: bool = True) -> list[str]:
    """Return our reading of each ability that is no keyword, with the card that it is from.

    Without `plain_mana`, those that come from basic land types are left out. Without `in_full`,
    an ability's `wording` is not used, so that results compare alike whichever have it.
    """
    texts = Counter(
        _with_origin(ability, state, (in_full and ability.wording) or ability.text)
        for ability in state.abilities
        if ability.kind != "keyword" and (plain_mana or ability.origin or ability.granted_by)
    )
    return [text if times == 1 else f"{text} ×{times}" for text, times in texts.items()]


def summary(state: ObjectState, colorless: bool = False) -> str:
    """Return an object in one line. `colorless` asks for that word where it is true."""
    color = listed(color_words(state.colors)) or term("colorless") * colorless
    parts = [phrase([size(state), color, type_line(state)])]
    if state.keywords:
        parts.append(commas(keywords(state)))
    if state.mana:
        parts.append(tr("adds {mana}", mana=mana_words(state)))
    if not state.abilities:
        parts.append(tr("no abilities"))
    if state.attached_to:
        parts.append(tr("attached to {host}", host=state.attached_to))
    if state.zone != "battlefield":
        parts.append(place(state))
    return clauses(parts)


def rows(
    described: Mapping[str, Sequence[str]], width: int, indent: int = 2, most: int = _MOST_NAMES
) -> list[str]:
    """Return a row for each description, of one line or more, with the ids that share it."""
    sharing: defaultdict[tuple[str, ...], list[str]] = defaultdict(list)
    for each, description in described.items():
        sharing[tuple(description)].append(each)
    lines = []
    for (first, *others), ids in sharing.items():
        lines += wrap(labelled(names(ids, most), first), width, indent, hang=4)
        for other in others:
            lines += wrap(other, width, indent + 4)
    return lines


def aspects(state: ObjectState, in_full: bool = False) -> dict[str, str]:
    """Return each thing about an object that may differ between two boards, in words."""
    return {
        "name": state.name or tr("no name"),
        "zone": term(state.zone),
        "controller": term(state.controller),
        "attached to": state.attached_to or tr("nothing"),
        "mana value": str(state.mana_value),
        "type line": type_line(state),
        "color": listed(color_words(state.colors)) or term("colorless"),
        "power/toughness": size(state) or tr("none"),
        "keywords": commas(keywords(state)) or tr("none"),
        "mana": "".join(f"{{{mana}}}" for mana in state.mana) or tr("none"),
        "other abilities": clauses(sorted(other_abilities(state, in_full=in_full))) or tr("none"),
    }


def differences(
    answers: Sequence[Mapping[str, ObjectState]],
) -> dict[tuple[str, tuple[str, ...]], list[str]]:
    """Return each aspect whose values in the answers are not all alike, with the objects' ids."""
    sharing: defaultdict[tuple[str, tuple[str, ...]], list[str]] = defaultdict(list)
    for each in answers[0] if answers else ():
        seen = [aspects(answer[each]) if each in answer else {} for answer in answers]
        for aspect in seen[0]:
            values = tuple(one.get(aspect, "gone") for one in seen)
            if len(set(values)) > 1:
                sharing[aspect, values].append(each)
    return sharing


def _with_origin(ability: AbilityState, state: ObjectState, text: str) -> str:
    is_foreign = ability.origin is not None and ability.origin != state.name
    return (
        noted(quoted(text), tr("from {origin}", origin=ability.origin))
        if is_foreign
        else quoted(text)
    )
