"""Puts a result's `labels` in place of the ids that they stand for, before it is shown."""

import re
from typing import Any, TypeVar, cast

from pydantic import BaseModel

from headjudge.magic.layers.result import Result

Shown = TypeVar("Shown", bound=BaseModel)

_KEPT = ("title", "objects", "labels")
_WHOLE_IDS = ("order", "after")
_ADVICE = ("assumptions", "ignored")  # where `put_counters` is a key to write


def relabelled(shown: Shown, result: Result) -> Shown:
    """An id stays where a sentence gives it as one: in quotes, or after "id"."""
    labels = result.labels
    if not labels:
        return shown
    # An id that is a plain word, such as "leaves", cannot be told from that word in a sentence.
    # The others are all matched, so that none is taken for the end of a longer one.
    ids = sorted((id for id in result.order if re.search("[#_]", id)), key=len, reverse=True)
    pattern = re.compile(
        rf'(?<![\w"])(?<!\bid )(?:{"|".join(map(re.escape, ids))})(?![\w#])', re.ASCII
    )

    def in_words(text: str, field: str) -> str:
        if field in _WHOLE_IDS or not ids:
            return labels.get(text, text) if field in _WHOLE_IDS else text
        return pattern.sub(
            lambda id: id[0] if field in _ADVICE and "#" not in id[0] else labels.get(id[0], id[0]),
            text,
        )

    def walk(value: Any, field: str) -> Any:
        if isinstance(value, str):
            return in_words(value, field)
        if isinstance(value, list):
            return [walk(each, field) for each in value]
        if isinstance(value, dict):
            return {key: walk(each, field) for key, each in value.items()}
        if isinstance(value, BaseModel):
            fields = {
                name: walk(each, field if field in _ADVICE else name)
                for name, each in value
                if name not in _KEPT
            }
            return value.model_copy(update=fields)
        return value

    return cast(Shown, walk(shown, ""))
