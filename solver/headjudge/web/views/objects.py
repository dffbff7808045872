"""Objects as the page shows them: each characteristic, what changed in it, and its claims."""

import json
from collections import Counter, defaultdict
from collections.abc import Container, Iterator
from contextlib import suppress
from typing import Any

from headjudge.core.names import key
from headjudge.core.text import counted, names
from headjudge.magic.cards.vocabulary import COLORS, SUBTYPES
from headjudge.magic.layers.result import ObjectState, Result
from headjudge.magic.plays.result import PlayedObject
from headjudge.magic.proofs.claim_words import UnknownWord, Vocabulary
from headjudge.magic.reports.object_words import keywords, size, subtype_words
from headjudge.magic.reports.result_report import forbidden_lines
from headjudge.magic.scenario.board import Board
from headjudge.web.card_texts import in_play

View = dict[str, Any]
Net = defaultdict[str, Counter[str]]  # by field: how often each value was gained, less lost

_SIZE_FIELDS = ("size", "base_power", "base_toughness")
_SINGLE = ("name", "controller", "zone", "attached_to", "mana_value")
_UNTOLD = "hanges no characteristic"
_EVERY = "every creature type"


def views(board: Board, result: Result) -> list[View]:
    """Return a view for each object, but one for all the repeats that ended up alike."""
    nets: defaultdict[str, Net] = defaultdict(lambda: defaultdict(Counter))
    for change in (change for step in result.steps for change in step.alterations):
        for each in change.objects:
            nets[each][change.field].update(change.gained)
            nets[each][change.field].subtract(change.lost)
    vocabulary, forbidden = Vocabulary(board), forbidden_lines(result)
    alike: dict[tuple[str, str], View] = {}
    for each, state in result.objects.items():
        view = _view(state, nets[each], vocabulary, board.custom)
        view["notes"] += forbidden.get(each, [])
        view["plays"] = list(_plays(state, result.active))
        if isinstance(state, PlayedObject):
            was = board.by_id[each].zone if each in board.by_id else None
            view["traits"] |= _statuses(state)
            view["changed"] |= state.zone != was or any(
                (state.tapped, state.counters, state.damage, state.phased_out)
            )
        same = each.partition("#")[0], json.dumps(view)
        alike.setdefault(same, view | {"ids": []})["ids"].append(each)
    return [view | {"label": names(view["ids"])} for view in alike.values()]


def _view(state: ObjectState, net: Net, vocabulary: Vocabulary, own_cards: Container[str]) -> View:
    abilities = net["abilities"]
    resized = any(count for field in _SIZE_FIELDS for count in net[field].values())
    stats = {"power": state.power, "toughness": state.toughness}
    sizes = [_word(size(state), "gained" if resized else None, stats)] if size(state) else []
    lost = {text: _keyword_in(text, vocabulary) for text in -abilities}
    others = list(_other_abilities(state, own_cards))
    traits = {
        **{field: _single(state, field, net[field]) for field in _SINGLE},
        **{
            field: {"claim": {field: getattr(state, field)}, "words": list(_set(state, field, net))}
            for field in ("supertypes", "types", "subtypes", "colors", "mana")
        },
        "size": {"claim": stats, "words": sizes},
        "keywords": {
            "claim": {"keywords": state.keywords},
            "words": [*_keywords(state, abilities), *_lacked(state, lost)],
        },
    }
    had = [_word(text, "gained" if abilities[text] > 0 else None) for text in dict.fromkeys(others)]
    had += [_word(text, "lost") for text in lost if not lost[text] and text not in others]
    return {
        "traits": traits,
        "abilities": [word | {"times": others.count(word["text"])} for word in had],
        "notes": [
            *(f"Text changed: {words}" for words in +net["text"]),
            *(f"Can't have {words}" for words in +net["cannot_have"]),
            *(f"As it enters: {how.replace('_', ' ')}" for how in state.enters),
        ],
        "colors": state.colors,
        "changed": any(count for counts in net.values() for count in counts.values()),
    }


def _other_abilities(state: ObjectState, own_cards: Container[str]) -> Iterator[str]:
    """The layers do not read what most abilities do, so the card's script is asked for that."""
    seen: Counter[tuple[str, str]] = Counter()
    for each in state.abilities:
        if each.kind == "keyword" or not (each.origin or each.granted_by):
            continue
        told = [each.wording or each.text]
        if _UNTOLD in told[0] and each.origin and key(each.origin) not in own_cards:
            seen[each.origin, each.text] += 1
            told = in_play(each.origin, each.text)[seen[each.origin, each.text] - 1 :] or told
        yield told[0]


def _word(text: str, change: str | None, claim: View | None = None) -> View:
    """`claim` says of the object just what this word does, and is true of it."""
    return {"text": text, "change": change, "claim": claim}


def _single(state: ObjectState, field: str, net: Counter[str]) -> View:
    value = getattr(state, field)
    claim = {field: value}
    now = [] if value is None else [str(value)]
    words = [_word(text, "gained" if net[text] > 0 else None, claim) for text in now]
    return {"claim": claim, "words": words + [_word(t, "lost") for t in -net if t not in now]}


def _set(state: ObjectState, field: str, net: Net) -> Iterator[View]:
    def shown(value: str) -> str:
        return {"colors": COLORS.get(value, value), "mana": f"{{{value}}}"}.get(field, value)

    now, counts = getattr(state, field), net[field]
    words = subtype_words(now) if field == "subtypes" else now
    for word in words:
        values, gained = [word], counts[word] > 0
        if word.startswith(_EVERY):
            values = [each for each in now if each in SUBTYPES["creature_type"]]
            gained = counts[_EVERY] > 0
        yield _word(shown(word), "gained" if gained else None, {field: {"has": values}})
    for value in (value for value in -counts if value not in now and value not in words):
        yield _word(shown(value), "lost", None if value == _EVERY else {field: {"lacks": [value]}})


def _keywords(state: ObjectState, net: Counter[str]) -> Iterator[View]:
    for keyword, shown in zip(state.keywords, keywords(state), strict=True):
        texts = [each.text for each in state.abilities if each.keyword == keyword]
        claim: View = {"keywords": {"has": [keyword]}}
        if len(texts) > 1:
            claim = {"instances": {keyword: len(texts)}}
        yield _word(shown, "gained" if any(net[text] > 0 for text in texts) else None, claim)


def _lacked(state: ObjectState, lost: dict[str, str | None]) -> Iterator[View]:
    """An object may lose "ward {1}" and keep "ward {2}", so that it does not lack ward."""
    for text, keyword in lost.items():
        if keyword and all(text != each.text for each in state.abilities):
            is_lacked = keyword not in state.keywords
            claim = {"keywords": {"lacks": [keyword]}} if is_lacked else None
            yield _word(text.partition(" (")[0], "lost", claim)


def _keyword_in(text: str, vocabulary: Vocabulary) -> str | None:
    words = text.split() if text[:1].islower() else []  # a sentence is no keyword
    for length in range(len(words), 0, -1):
        with suppress(UnknownWord):
            return vocabulary.read("keywords", " ".join(words[:length]))
    return None


def _statuses(state: PlayedObject) -> dict[str, View]:
    def trait(field: str, *words: View) -> View:
        return {"claim": {field: getattr(state, field)}, "words": list(words)}

    counters = (
        _word(counted(count, f"{kind} counter"), None, {"counters": {kind: count}})
        for kind, count in state.counters.items()
    )
    status = [_word("tapped" if state.tapped else "untapped", None, {"tapped": state.tapped})]
    status += [_word("phased out", None, {"phased_out": True})] * state.phased_out
    status += [_word(f"{state.damage} damage", None, {"damage": state.damage})] * bool(state.damage)
    return {
        "status": trait("tapped", *status * (state.zone == "battlefield")),
        "counters": trait("counters", *counters),
    }


def _plays(state: ObjectState, active: str) -> Iterator[str]:
    """Yield the plays that may be tried with an object. The rules say whether they are legal."""
    if state.zone not in ("battlefield", "gone", "stack"):
        yield "play" if "Land" in state.types else "cast"
    with_cost = (each for each in state.abilities if each.keyword not in (None, "enchant"))
    if any(each.kind == "activated" for each in state.abilities) or any(
        each.text != each.keyword for each in with_cost
    ):
        yield "activate"
    if state.zone == "battlefield":
        if "Creature" in state.types:
            yield "attack" if state.controller == active else "block"
        yield "destroy"
