"""Objects in words: what each is, and how it differs from what it was."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from headjudge.core.text import listed, names, wrap
from headjudge.magic.cards.vocabulary import COLORS, SUBTYPES
from headjudge.magic.layers.result import AbilityState, ObjectState

_CREATURE_TYPES = frozenset(SUBTYPES["creature_type"])
_ZONES = {"exile": "in exile", "stack": "on the stack", "command": "in the command zone"}
_MOST_NAMES = 12  # in one row


def subtype_words(subtypes: Sequence[str]) -> list[str]:
    """Return the subtypes, with a changeling's hundreds as one item."""
    missing = sorted(_CREATURE_TYPES.difference(subtypes))
    if len(missing) > len(_CREATURE_TYPES) / 2:
        return list(subtypes)
    others = [subtype for subtype in subtypes if subtype not in _CREATURE_TYPES]
    return [*others, "every creature type" + (f" but {listed(missing, 5)}" if missing else "")]


def color_words(colors: Sequence[str]) -> list[str]:
    return ["all colors"] if len(colors) == len(COLORS) else [COLORS.get(c, c) for c in colors]


def type_line(state: ObjectState) -> str:
    types = " ".join([*state.supertypes, *state.types]) or "(no card type)"
    words = subtype_words(state.subtypes)
    subtypes = (" " if words == state.subtypes else ", ").join(words)
    return f"{types} — {subtypes}" if subtypes else types


def size(state: ObjectState) -> str:
    return "" if state.power is None else f"{state.power}/{state.toughness}"


def keywords(state: ObjectState) -> list[str]:
    """Return the keywords, with how many instances there are of one that is repeated."""
    times = Counter(ability.keyword for ability in state.abilities)
    return [word if times[word] < 2 else f"{word} ×{times[word]}" for word in state.keywords]


def other_abilities(state: ObjectState, plain_mana: bool = True) -> list[str]:
    """Return our reading of each ability that is no keyword, with the card that it is from.

    Without `plain_mana`, those that come from basic land types are left out.
    """
    texts = Counter(
        f'"{ability.text}"' + (f" (from {ability.origin})" if _is_foreign(ability, state) else "")
        for ability in state.abilities
        if ability.kind != "keyword" and (plain_mana or ability.origin or ability.granted_by)
    )
    return [text if times == 1 else f"{text} ×{times}" for text, times in texts.items()]


def summary(state: ObjectState, colorless: bool = False) -> str:
    """Return an object in one line. `colorless` asks for that word where it is true."""
    color = listed(color_words(state.colors)) or ("colorless" if colorless else "")
    parts = [" ".join(filter(None, (size(state), color, type_line(state))))]
    if state.keywords:
        parts.append(", ".join(keywords(state)))
    if state.mana:
        parts.append("adds " + listed([f"{{{mana}}}" for mana in state.mana], last="or"))
    if not state.abilities:
        parts.append("no abilities")
    if state.attached_to:
        parts.append(f"attached to {state.attached_to}")
    if state.zone != "battlefield":
        parts.append(_ZONES.get(state.zone, f"in the {state.zone}"))
    return "; ".join(parts)


def rows(
    described: Mapping[str, Sequence[str]], width: int, indent: int = 2, most: int = _MOST_NAMES
) -> list[str]:
    """Return a row for each description, of one line or more, with the ids that share it."""
    sharing: defaultdict[tuple[str, ...], list[str]] = defaultdict(list)
    for each, description in described.items():
        sharing[tuple(description)].append(each)
    lines = []
    for (first, *others), ids in sharing.items():
        lines += wrap(f"{names(ids, most)}: {first}", width, indent, hang=4)
        for other in others:
            lines += wrap(other, width, indent + 4)
    return lines


def aspects(state: ObjectState) -> dict[str, str]:
    """Return each thing about an object that may differ between two boards, in words."""
    return {
        "name": state.name or "no name",
        "zone": state.zone,
        "controller": state.controller,
        "attached to": state.attached_to or "nothing",
        "mana value": str(state.mana_value),
        "type line": type_line(state),
        "color": listed(color_words(state.colors)) or "colorless",
        "power/toughness": size(state) or "none",
        "keywords": ", ".join(keywords(state)) or "none",
        "mana": "".join(f"{{{mana}}}" for mana in state.mana) or "none",
        "other abilities": "; ".join(sorted(other_abilities(state))) or "none",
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


def _is_foreign(ability: AbilityState, state: ObjectState) -> bool:
    return ability.origin is not None and ability.origin != state.name
