"""Compiled cards as compact JSON, with what they repeat written once.

A model is an object whose key `_` names its class, with its defaults left out. A model that is
used more than once is a *part*: it is stored apart, and `{"#": ID}` stands in its place. An ID is
a hash of the content, so it stays the same from one build to the next.
"""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from types import ModuleType
from typing import Any

from headjudge.core.model import Model
from headjudge.magic.cards import effects
from headjudge.magic.cards.card import Face


def classes_in(module: ModuleType) -> dict[str, type[Model]]:
    kinds = vars(module).items()
    return {
        name: kind for name, kind in kinds if isinstance(kind, type) and issubclass(kind, Model)
    }


_CLASSES = classes_in(effects) | {"Face": Face}


class Packer:
    """Writes the given models, and collects the `parts` that they share."""

    def __init__(self, models: Iterable[Model]) -> None:
        self.parts: dict[str, str] = {}
        self._uses: Counter[Model] = Counter()
        self._packed: dict[Model, Any] = {}
        for model in models:
            self._count(model)

    def pack(self, value: Any) -> str:
        return _json(self._plain(value))

    def _count(self, model: Model) -> None:
        self._uses[model] += 1
        if self._uses[model] == 1:
            for inner in _models_in(model):
                self._count(inner)

    def _plain(self, value: Any) -> Any:
        if isinstance(value, tuple):
            return [self._plain(item) for item in value]
        if not isinstance(value, Model):
            return value
        if (packed := self._packed.get(value)) is None:
            packed = {"_": type(value).__name__} | {
                name: self._plain(getattr(value, name))
                for name, field in type(value).model_fields.items()
                if getattr(value, name) != field.default
            }
            if self._uses[value] > 1 and not isinstance(value, Face):
                packed = {"#": self._store(_json(packed))}
            self._packed[value] = packed
        return packed

    def _store(self, text: str) -> str:
        import hashlib

        part_id = hashlib.blake2b(text.encode(), digest_size=5).hexdigest()
        if self.parts.setdefault(part_id, text) != text:
            raise ValueError(f"two parts have the hash {part_id}: lengthen it")
        return part_id


class Unpacker:
    """Reads what a `Packer` wrote. It was valid then, so no validator is built or run."""

    def __init__(
        self,
        part_text: Callable[[str], str],
        more_classes: dict[str, type[Model]] | None = None,
        revived: Callable[[Model], Model] = lambda model: model,
    ) -> None:
        self._part_text, self._revived = part_text, revived
        self._classes = _CLASSES | (more_classes or {})
        self._parts: dict[str, Model] = {}
        self.unpack: Callable[[str], Any] = json.JSONDecoder(object_hook=self._model).decode

    def _model(self, fields: dict[str, Any]) -> Model:
        if part_id := fields.get("#"):
            if part_id not in self._parts:
                self._parts[part_id] = self.unpack(self._part_text(part_id))
            return self._parts[part_id]
        kind = self._classes[fields.pop("_")]
        values: dict[str, Any] = {
            name: tuple(value) if isinstance(value, list) else value
            for name, value in fields.items()
        }
        return self._revived(kind.model_construct(set(values), **_defaults(kind) | values))


@cache
def _defaults(kind: type[Model]) -> dict[str, Any]:
    """They cannot be changed, so they need not be copied for each model as pydantic would."""
    return {name: field.default for name, field in kind.model_fields.items()}


def _models_in(model: Model) -> Iterator[Model]:
    for value in vars(model).values():
        for item in value if isinstance(value, tuple) else (value,):
            if isinstance(item, Model):
                yield item


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
