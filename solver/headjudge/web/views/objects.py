"""Objects as the page shows them: each characteristic, what changed in it, and its claim."""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from typing import Any

from headjudge.core.text import names
from headjudge.magic.layers.result import ObjectState, Result
from headjudge.magic.reports.object_words import color_words, keywords, size, subtype_words

View = dict[str, Any]
Net = defaultdict[str, Counter[str]]  # by field: how often each value was gained, less lost

_SIZE_FIELDS = ("size", "base_power", "base_toughness")


def views(result: Result) -> list[View]:
    """Return a view for each object, but one for all the repeats that ended up alike."""
    nets: defaultdict[str, Net] = defaultdict(lambda: defaultdict(Counter))
    for change in (change for step in result.steps for change in step.alterations):
        for each in change.objects:
            nets[each][change.field].update(change.gained)
            nets[each][change.field].subtract(change.lost)
    alike: dict[tuple[str, str], View] = {}
    for each, state in result.objects.items():
        view = _view(state, nets[each])
        same = each.partition("#")[0], json.dumps(view)
        alike.setdefault(same, view | {"ids": []})["ids"].append(each)
    return [view | {"label": names(view["ids"])} for view in alike.values()]


def _view(state: ObjectState, net: Net) -> View:
    def trait(field: str, words: Callable[[Sequence[str]], list[str]] = list) -> View:
        value = getattr(state, field)
        now = value if isinstance(value, list) else [] if value is None else [str(value)]
        gained, lost = list(+net[field]), list(-net[field])
        return _trait({field: value}, words(now), [*gained, *words(gained)], words(lost))

    abilities = net["abilities"]
    resized = any(count for field in _SIZE_FIELDS for count in net[field].values())
    stats = [size(state)] if size(state) else []
    # An ability that is worded as a sentence is no keyword.
    lost = {text: text[:1].islower() for text in -abilities}
    gained_keywords = [
        shown
        for word, shown in zip(state.keywords, keywords(state), strict=True)
        if any(a.keyword == word and abilities[a.text] > 0 for a in state.abilities)
    ]
    others = [a.text for a in state.abilities if a.kind != "keyword" and (a.origin or a.granted_by)]
    traits = {
        **{field: trait(field) for field in ("name", "supertypes", "types")},
        **{field: trait(field) for field in ("controller", "zone", "attached_to", "mana_value")},
        "subtypes": trait("subtypes", subtype_words),
        "colors": trait("colors", _color_words),
        "mana": trait("mana", lambda kinds: [f"{{{kind}}}" for kind in kinds]),
        "size": _trait(
            {"power": state.power, "toughness": state.toughness}, stats, stats * resized, []
        ),
        "keywords": _trait(
            {"keywords": state.keywords},
            keywords(state),
            gained_keywords,
            [text for text, is_keyword in lost.items() if is_keyword],
        ),
    }
    return {
        "traits": traits,
        "abilities": [
            word | {"times": others.count(word["text"])}
            for word in _words(
                list(dict.fromkeys(others)), list(+abilities), [t for t in lost if not lost[t]]
            )
        ],
        "notes": [
            *(f"Text changed: {words}" for words in +net["text"]),
            *(f"Can't have {words}" for words in +net["cannot_have"]),
            *(f"As it enters: {how.replace('_', ' ')}" for how in state.enters),
        ],
        "colors": state.colors,
        "changed": any(count for counts in net.values() for count in counts.values()),
    }


def _color_words(colors: Sequence[str]) -> list[str]:
    return [word for color in colors for word in color_words([color])]


def _trait(claim: View, now: list[str], gained: list[str], lost: list[str]) -> View:
    return {"claim": claim, "words": _words(now, gained, lost)}


def _words(now: list[str], gained: list[str], lost: list[str]) -> list[View]:
    kept = [{"text": word, "change": "gained" if word in gained else None} for word in now]
    return kept + [{"text": word, "change": "lost"} for word in lost if word not in now]
