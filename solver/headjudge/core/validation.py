"""What pydantic finds wrong with a user's data: mended if it is spelling, else in plain words."""

import copy
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from pydantic import BaseModel
from pydantic_core import ErrorDetails

from headjudge.core.errors import did_you_mean

Location = tuple[str | int, ...]

_EXPECTED = {  # by the first word of pydantic's error type
    "bool": "true or false",
    "dict": "a mapping of keys to values",
    "int": "a whole number",
    "list": "a list",
    "model": "a mapping of keys to values",
    "string": "text",
    "tuple": "a list",
}
_WHOLE_SENTENCES = {
    "invalid_key": "a key must be text",
    "string_pattern_mismatch": "the text holds a character that is not allowed",
    "string_unicode": "the text is not valid Unicode",
}


def plain_key(typed: str) -> str:
    """Return a key or a fixed word as we spell it: `attached_to` for "Attached To"."""
    return re.sub(r"[ -]", "_", unicodedata.normalize("NFKC", typed).strip().lower())


def respelt(data: Any, faults: Sequence[ErrorDetails], model: type[BaseModel]) -> Any:
    """Return a copy of the data with keys and fixed words as we spell them, if any is not."""
    mended, changed = copy.deepcopy(data), False
    for fault in faults:
        place = _within(data, fault["loc"])
        if not place or _within(mended, place) != place:
            continue
        holder, step = _at(mended, place[:-1]), place[-1]
        if not isinstance(holder, dict | list):
            continue
        value = _at(holder, (step,))
        if fault["type"] == "extra_forbidden" and isinstance(holder, dict):
            key = plain_key(str(step))
            if key in _keys_of(model) and key not in holder:
                for each in list(holder):  # in the same order, which may have a meaning
                    holder[key if each == step else each] = holder.pop(each)
                changed = True
        elif fault["type"] == "literal_error" and isinstance(value, str):
            word = plain_key(value)
            if word != value and repr(word) in fault["ctx"]["expected"]:
                holder[step], changed = word, True  # type: ignore[index]
    return mended if changed else None


def in_words(
    data: Any, faults: Sequence[ErrorDetails], model: type[BaseModel]
) -> Iterator[tuple[Location, str, str | None]]:
    """Yield the place, the message and perhaps a hint of each fault."""
    found: defaultdict[Location, list[ErrorDetails]] = defaultdict(list)
    for fault in faults:
        found[_within(data, fault["loc"])].append(fault)
    for place, here in found.items():
        # A union fails once for each alternative: the deepest fault is the telling one.
        if not any(other != place and other[: len(place)] == place for other in found):
            yield place, *_explained(data, place, here, model)


def _at(data: Any, place: Location) -> Any:
    for step in place:
        data = data[step]
    return data


def _within(data: Any, location: Location) -> Location:
    """Keep the steps of pydantic's location that are in the user's data."""
    place: list[str | int] = []
    for step in location:
        is_key = isinstance(data, Mapping) and step in data
        if is_key or (isinstance(data, list) and isinstance(step, int) and step < len(data)):
            data = data[step]
            place.append(step)
    return tuple(place)


def _explained(
    data: Any, place: Location, faults: Sequence[ErrorDetails], model: type[BaseModel]
) -> tuple[str, str | None]:
    fault = faults[0]
    kind, given = fault["type"], fault["input"]
    key = next((step for step in reversed(place) if isinstance(step, str)), None)
    if kind == "missing" and isinstance(fault["loc"][-1], str):
        return f'the key "{fault["loc"][-1]}" is missing', None
    if kind == "extra_forbidden":
        return f'unknown key "{key}"', _hint_for_key(str(key), _at(data, place[:-1]), model)
    if kind == "value_error":
        return str(fault["ctx"]["error"]), None
    if kind in _WHOLE_SENTENCES:
        return f"{_WHOLE_SENTENCES[kind]}: {given!r:.60}", None
    subject = f'"{key}"' if key else "the file"
    if key and isinstance(place[-1], int):
        subject = f"each item of {subject}"
    if kind == "missing":
        return f"{subject} needs more items than {given!r:.60}", None
    shown = "empty" if given is None else f"{given!r:.60}"
    if wanted := dict.fromkeys(filter(None, map(_expected, faults))):
        return f"{subject} must be {', or '.join(wanted)}, but is {shown}", None
    if kind == "too_long":
        return f"{subject} has more items than the limit, {fault['ctx']['max_length']:,}", None
    if kind == "string_too_long":
        return (
            f"{subject} is longer than the limit, {fault['ctx']['max_length']:,} characters",
            None,
        )
    demand = fault["msg"].split(" ", 1)[1].replace(" after validation", "")
    return f"{subject} {demand}" + ("" if "too_" in kind else f", but is {shown}"), None


def _expected(fault: ErrorDetails) -> str:
    if fault["type"] == "literal_error":
        return str(fault["ctx"]["expected"])
    return "" if "too_" in fault["type"] else _EXPECTED.get(fault["type"].split("_")[0], "")


def _hint_for_key(key: str, holder: Any, model: type[BaseModel]) -> str | None:
    hint = did_you_mean(key, _keys_of(model) - {key})
    if key in _keys_of(model):
        parents = _parents_of(key, model)
        where = f'under "{parents[0]}"' if len(parents) == 1 else "elsewhere"
        return f"That key belongs {where}: check the indentation."
    if not isinstance(holder, Mapping) or (hint and key == plain_key(key)):
        return hint
    if holder.get(key) is None:
        return "Inside braces, YAML splits a name at its comma: put quotes around the name."
    if len(holder) == 1 and isinstance(holder[key], str) and key != plain_key(key):
        return f'If that is a name with a colon, put quotes around it: "{key}: {holder[key]}".'
    return hint


@cache
def _keys_of(model: type[BaseModel]) -> set[str]:
    return set(_keys_in(model.model_json_schema()))


def _parents_of(key: str, model: type[BaseModel]) -> list[str]:
    """Return the keys that hold this one in a mapping of their own."""
    schema = model.model_json_schema()
    shapes = [each.get("properties", {}) for each in (schema, *schema.get("$defs", {}).values())]
    if any(key in keys for keys in shapes):
        return []
    return sorted({name for keys in shapes for name in keys if key in _keys_in(keys[name])})


def _keys_in(schema: Any) -> Iterator[str]:
    if isinstance(schema, dict):
        yield from schema.get("properties", ())
    if isinstance(schema, dict | list):
        for part in schema.values() if isinstance(schema, dict) else schema:
            yield from _keys_in(part)
