"""Reading a user's YAML, and pointing at a place in it when something is wrong."""

import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from headjudge.errors import Problem, Refusal, did_you_mean

MAX_BYTES = 2_000_000
MAX_NESTING = 60
MAX_VALUES = 200_000  # with every alias written out

Place = Sequence[str | int]
M = TypeVar("M", bound=BaseModel)


@dataclass(frozen=True)
class Document:
    """Plain data, with the text that it was read from, if any."""

    data: Any
    name: str | None = None
    text: str | None = None

    def problem(self, place: Place, message: str, hint: str | None = None) -> Problem:
        """Describe a fault at `place`, a path of keys and indexes such as `("board", 2)`."""
        if self.text is None:
            path = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in place)
            return Problem(message, self.name or path.lstrip(".") or None, hint=hint)
        return self.problem_at_line(_line_of(self.text, place), message, hint)

    def problem_at_line(self, line: int, message: str, hint: str | None = None) -> Problem:
        excerpt = "".join((self.text or "").splitlines()[line - 1 : line])[:160]
        return Problem(message, self.name, line, excerpt, hint)

    def validate(self, model: type[M]) -> M:
        """Return the data as `model`, or refuse it with every fault in plain words."""
        try:
            return model.model_validate(self.data)
        except ValidationError as error:
            faults: dict[Place, Problem] = {}
            for fault in error.errors()[:50]:
                place = _within(self.data, fault["loc"])
                faults.setdefault(place, self.problem(place, *_in_words(fault, place, model)))
            # A union fails once for each alternative: the deepest fault is the telling one.
            raise Refusal(
                *(
                    problem
                    for place, problem in faults.items()
                    if not any(other != place and other[: len(place)] == place for other in faults)
                )
            ) from None


def read_text(path: str | Path) -> tuple[str, str]:
    """Return the name and the text of a UTF-8 file; `-` is standard input."""
    name = "standard input" if path == "-" else str(path)
    try:
        if path == "-":
            content = sys.stdin.buffer.read(MAX_BYTES + 1)
        else:
            with Path(path).open("rb") as file:
                content = file.read(MAX_BYTES + 1)
        if len(content) > MAX_BYTES:
            raise Refusal(Problem(f"the file is larger than the limit, {MAX_BYTES:,} bytes", name))
        return name, content.decode("utf-8-sig")
    except OSError as error:
        raise Refusal(Problem(f"cannot read the file: {error.strerror}", name)) from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise Refusal(
            Problem("the text is not in the UTF-8 encoding", name, line, hint="Save it as UTF-8.")
        ) from None


def read_yaml(path: str | Path) -> Document:
    """Read a YAML or JSON file; `-` is standard input."""
    name, text = read_text(path)
    return parse_yaml(text, name)


def parse_yaml(text: str, name: str | None = None) -> Document:
    from ruamel.yaml import YAML
    from ruamel.yaml.error import MarkedYAMLError, YAMLError

    try:
        _check_size(text, name)
        return Document(YAML(typ="safe").load(text), name, text)
    except MarkedYAMLError as error:
        line = (error.problem_mark or error.context_mark).line + 1
        cause = ", ".join(part for part in (error.context, error.problem) if part)
        hint = "Put quotes around a name or text that holds a colon, a comma or braces."
        fault = f"this is not valid YAML: {cause}"
        raise Refusal(Document(None, name, text).problem_at_line(line, fault, hint)) from None
    except (YAMLError, ValueError, TypeError) as error:
        cause = str(error).splitlines()[0]
        raise Refusal(Problem(f"this is not valid YAML: {cause}", name)) from None


def dump_yaml(data: Any) -> str:
    """Write plain data as YAML, in the order of its keys, with short collections on one line."""
    from io import StringIO

    from ruamel.yaml import YAML

    yaml = YAML(typ="safe", pure=True)
    yaml.width = 100
    yaml.indent(sequence=4, offset=2)
    yaml.representer.sort_base_mapping_type_on_output = False
    yaml.representer.ignore_aliases = lambda _: True
    output = StringIO()
    yaml.dump(data, output)
    return output.getvalue()


def _check_size(text: str, name: str | None) -> None:
    """Refuse deep nesting and alias bombs from the event stream, before anything is built."""
    from ruamel.yaml import YAML, events

    values = 0
    sizes: dict[str, int] = {}
    opened: list[tuple[str, int]] = []
    for event in YAML(typ="safe").parse(text):
        if isinstance(event, events.CollectionStartEvent):
            opened.append((event.anchor, values))
        elif isinstance(event, events.CollectionEndEvent):
            anchor, start = opened.pop()
            sizes[anchor] = values - start
        elif isinstance(event, events.AliasEvent):
            inside_itself = any(anchor == event.anchor for anchor, _ in opened)
            values += MAX_VALUES if inside_itself else sizes.get(event.anchor, 0)
        values += 1
        if len(opened) > MAX_NESTING:
            fault = f"the nesting is deeper than the limit, {MAX_NESTING} levels"
        elif values > MAX_VALUES:
            fault = (
                f"with its aliases written out, the file is past the limit of {MAX_VALUES:,} values"
            )
        else:
            continue
        raise Refusal(Problem(fault, name, event.start_mark.line + 1))


def _line_of(text: str, place: Place) -> int:
    node = _nodes(text)
    line = node.start_mark.line if node else 0
    for step in place:
        if node.id == "mapping":
            found = [(key, value) for key, value in node.value if key.value == str(step)]
        elif node.id == "sequence" and isinstance(step, int):
            found = [(item, item) for item in node.value[step : step + 1]]
        else:
            found = []
        if found:
            line, node = found[0][0].start_mark.line, found[0][1]
    return int(line) + 1


@lru_cache(maxsize=1)
def _nodes(text: str) -> Any:
    from ruamel.yaml import YAML

    return YAML(typ="safe").compose(text)


def _within(data: Any, location: Place) -> Place:
    """Keep the steps of pydantic's location that are in the user's data."""
    place: list[str | int] = []
    for step in location:
        is_key = isinstance(data, Mapping) and step in data
        if is_key or (isinstance(data, list) and isinstance(step, int) and step < len(data)):
            data = data[step]
            place.append(step)
    return tuple(place)


_EXPECTED = {
    "bool": "true or false",
    "dict": "a mapping of keys to values",
    "int": "a whole number",
    "list": "a list",
    "model": "a mapping of keys to values",
    "string": "text",
    "tuple": "a list",
}


def _in_words(fault: Any, place: Place, model: type[BaseModel]) -> tuple[str, str | None]:
    key = next((step for step in reversed(place) if isinstance(step, str)), None)
    subject = f'"{key}"' if key else "the file"
    if key and isinstance(place[-1], int):
        subject = f"each item of {subject}"
    kind, given = fault["type"], fault["input"]
    if kind == "missing":
        return f'the key "{fault["loc"][-1]}" is missing', None
    if kind == "extra_forbidden":
        hint = did_you_mean(str(key), _keys_of(model))
        if given is None and not hint:
            hint = "Inside braces, YAML splits a name at its comma: put quotes around the name."
        return f'unknown key "{key}"', hint
    if kind == "value_error":
        return str(fault["ctx"]["error"]), None
    shown = "empty" if given is None else f"{given!r:.60}"
    if expected := _EXPECTED.get(kind.split("_")[0]) if "too_" not in kind else None:
        return f"{subject} must be {expected}, but is {shown}", None
    return f"{subject} {fault['msg'].split(' ', 1)[1]}, but is {shown}", None


@cache
def _keys_of(model: type[BaseModel]) -> set[str]:
    schema = model.model_json_schema()
    parts = [schema, *schema.get("$defs", {}).values()]
    return {key for part in parts for key in part.get("properties", {})}
