"""Reading a user's YAML, and pointing at a place in it when something is wrong."""

import json
import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from pydantic import BaseModel, ValidationError

from headjudge.core.errors import Problem, Refusal
from headjudge.core.validation import in_words, plain_key, respelt

MAX_BYTES = 2_000_000
MAX_NESTING = 60
MAX_VALUES = 100_000  # with every alias written out
MAX_FAULTS = 50  # told at once

_LONGEST_MENDED = 500  # characters of a line
_FENCE = re.compile(r"^```\w*[ \t]*(?=\r?$)", re.MULTILINE)
# How JSON, but not YAML, writes a character beyond U+FFFF. An escaped backslash is passed over.
_SURROGATE_PAIR = re.compile(r"\\\\|(\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2})", re.IGNORECASE)
_NUMBER_COMMENT = re.compile(r"(?<=\S)[ \t]+#([ \t]?)([0-9]{1,4})\b[ \t]*(.*)")
# A number whose comment would swallow the rest of a line's brackets, or the colon of a key.
_NUMBER_INSIDE = re.compile(r"(?<=[^\s,:\]}])[ \t]+(?=#[0-9]+[ \t]*[,:\]}])")

Place = Sequence[str | int]
M = TypeVar("M", bound=BaseModel)


class Numbered(NamedTuple):
    """A text that is followed by a comment such as `#2`."""

    place: tuple[str | int, ...]
    line: int
    text: str
    number: int
    is_plain: bool  # the comment is that and no more


@dataclass(frozen=True)
class Document:
    """Plain data, with the text that it was read from, if any."""

    data: Any
    name: str | None = None
    text: str | None = None
    notes: tuple[str, ...] = field(default=(), kw_only=True)  # what was left out in reading it
    numbered: tuple[Numbered, ...] = field(default=(), kw_only=True)

    def problem(self, place: Place, message: str, hint: str | None = None) -> Problem:
        """Describe a fault at `place`, a path of keys and indexes such as `("board", 2)`."""
        if self.text is None:
            path = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in place)
            return Problem(message, self.name or path.lstrip(".") or None, hint=hint)
        return self.problem_at_line(_line_of(self.text, place), message, hint)

    def problem_at_line(self, line: int, message: str, hint: str | None = None) -> Problem:
        excerpt = "".join(_lines(self.text or "")[line - 1 : line])[:160]
        return Problem(message, self.name, line, excerpt, hint)

    def validate(self, model: type[M]) -> M:
        """Return the data as `model`, or refuse it with every fault in plain words.

        A key or a fixed word may be in any letter case, with spaces or hyphens for underscores.
        """
        data = self.data
        while True:
            try:
                return model.model_validate(data)
            except ValidationError as error:
                faults = error.errors(include_url=False)
            if (mended := respelt(data, faults, model)) is None:
                raise Refusal(
                    *(self.problem(*told) for told in in_words(data, faults[:MAX_FAULTS], model))
                )
            data = mended


def read_bytes(path: str | Path) -> tuple[str, bytes]:
    """Return the name and the content of a file; `-` is standard input."""
    name = "standard input" if path == "-" else str(path)
    try:
        if path == "-":
            content = sys.stdin.buffer.read(MAX_BYTES + 1)
        else:
            with Path(path).open("rb") as file:
                content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise Refusal(Problem(f"cannot read the file: {error.strerror}", name)) from None
    if len(content) > MAX_BYTES:
        raise Refusal(Problem(f"the file is larger than the limit, {MAX_BYTES:,} bytes", name))
    return name, content


def read_text(path: str | Path) -> tuple[str, str]:
    """Return the name and the text of a UTF-8 file; `-` is standard input."""
    name, content = read_bytes(path)
    return name, plain_text(content, name)


def plain_text(content: bytes, name: str) -> str:
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise _not_utf8(error.object[: error.start], name) from None
    if "\0" in text:
        fault = "the text holds a NUL character, as UTF-16 text and binary files do"
        line = text.count("\n", 0, text.index("\0")) + 1
        raise Refusal(Problem(fault, name, line, hint="Save it as plain text, in UTF-8."))
    return text


def yaml_text(content: bytes, name: str) -> str:
    """Return the text as the YAML library decodes it: from UTF-8, or from UTF-16."""
    from ruamel.yaml.reader import Reader, ReaderError

    try:
        return str(Reader(content).buffer).removeprefix("\ufeff").removesuffix("\0")
    except ReaderError as error:
        if error.encoding != "unicode":
            raise _not_utf8(content[: error.position], name) from None
        like = ", as binary files do" if error.character == 0 else ""
        fault = f"this is not valid YAML: it holds the character U+{error.character:04X}{like}"
        raise Refusal(Problem(fault, name, hint="Save it as plain text, in UTF-8.")) from None


def _not_utf8(before: bytes, name: str) -> Refusal:
    fault, line = "the text is not in the UTF-8 encoding", before.count(b"\n") + 1
    return Refusal(Problem(fault, name, line, hint="Save it as UTF-8."))


def read_yaml(path: str | Path) -> Document:
    """Read a YAML or JSON file; `-` is standard input."""
    name, content = read_bytes(path)
    return parse_yaml(yaml_text(content, name), name)


def parse_yaml(text: str, name: str | None = None) -> Document:
    from ruamel.yaml.error import MarkedYAMLError, YAMLError

    # Text that was copied from a web page or a chat. Every line keeps its number.
    text = _FENCE.sub("", text.replace("\xa0", " "))
    if text.lstrip().startswith(("{", "[")):
        text = _SURROGATE_PAIR.sub(lambda m: json.loads(f'"{m[1]}"') if m[1] else m[0], text)
    if _NUMBER_INSIDE.search(text):
        text = "".join(map(_with_numbers_inside, text.splitlines(keepends=True)))
    try:
        _check_size(text, name)
        found = [data for data in _loader().load_all(text) if data is not None]
    except MarkedYAMLError as error:
        raise Refusal(_syntax_problem(Document(None, name, text), error)) from None
    except (YAMLError, ValueError, TypeError, LookupError, AssertionError) as error:
        cause = str(error).partition("\n")[0][:80]  # the last four: a bad tag, such as `!!int x`
        raise Refusal(Problem(f"this is not valid YAML: {cause}", name)) from None
    if len(found) > 1:
        fault = f'it holds {len(found)} documents, with "---" between them'
        raise Refusal(Problem(fault, name, hint="Put each in a file of its own."))
    numbered = tuple(_numbered(text, _nodes(text), ())) if _NUMBER_COMMENT.search(text) else ()
    return Document(found[0] if found else None, name, text, numbered=numbered)


def _with_numbers_inside(line: str) -> str:
    """Close up `[Forest #2]` and `Forest #2: ...`, which cannot be meant as comments."""

    def closed(found: re.Match[str]) -> str:
        before, after = line[: found.start()], line[found.end() :]
        bare = _NUMBER_INSIDE.sub("", re.sub(r"\"[^\"]*\"|(?<![\w.])'[^']*'", "", before) + ",")
        if re.search(r"(^|\s)#|\"|(?<![\w.])'", bare):  # within a comment, or within quotes
            return found[0]
        opened = len(re.findall(r"[\[{]", bare)) > len(re.findall(r"[\]}]", bare))
        is_key = re.fullmatch(r" +[^-:\s][^:]*", before) and re.match(r"#\d+ *:", after)
        return "" if is_key or (opened and re.search(r"[\]}]", after)) else found[0]

    return _NUMBER_INSIDE.sub(closed, line) if len(line) <= _LONGEST_MENDED else line


def _numbered(text: str, node: Any, place: tuple[str | int, ...]) -> Iterator[Numbered]:
    if node is None:
        return
    if node.id == "mapping":
        for name, value in (pair for pair in node.value if pair[0].id == "scalar"):
            yield from _numbered(text, value, (*place, name.value))
    elif node.id == "sequence":
        for index, item in enumerate(node.value):
            yield from _numbered(text, item, (*place, index))
    elif place:
        line = "".join(_lines(text)[node.end_mark.line : node.end_mark.line + 1])
        if comment := _NUMBER_COMMENT.match(line, node.end_mark.column):
            is_plain = not comment[1] and comment[3][:1] in ("", "#")
            yield Numbered(place, node.end_mark.line + 1, node.value, int(comment[2]), is_plain)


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


def _loader() -> Any:
    from ruamel.yaml import YAML

    yaml = YAML(typ="safe")
    yaml.Constructor = _constructor()
    return yaml


@cache
def _constructor() -> Any:
    """Return YAML's safe constructor, but leaving a date as it was typed: no key takes one."""
    from ruamel.yaml.constructor import SafeConstructor

    class Constructor(SafeConstructor):
        processing_version = (1, 2)  # or else it is looked up for each value, at twice the time

    Constructor.add_constructor("tag:yaml.org,2002:timestamp", SafeConstructor.construct_yaml_str)
    return Constructor


def _syntax_problem(document: Document, error: Any) -> Problem:
    line = (error.problem_mark or error.context_mark).line + 1
    lines = _lines(document.text or "")[:line]
    if repeated := re.match(r'found duplicate key (".*?") with', error.problem or ""):
        return document.problem_at_line(line, f"the key {repeated[1]} is given twice")
    if len(lines) == line and re.match(r"[ -]*\t", lines[-1]):
        return document.problem_at_line(line, "YAML allows no tab here", "Indent with spaces.")
    if comment := next((n for n, each in enumerate(lines, 1) if each.lstrip()[:2] == "//"), None):
        return document.problem_at_line(comment, 'a comment starts with "#", not "//"')
    first = next((at for at, each in enumerate(lines) if each.strip()[:1] not in "#"), line)
    if first + 1 < line and re.fullmatch(r"\s*\w[^:]*", lines[first]):
        hint = 'Put "title: " or "# " in front of it.'
        return document.problem_at_line(first + 1, "this line is not under any key", hint)
    cause = ", ".join(part for part in (error.context, error.problem) if part)
    hint = "Check the indentation, and put quotes around a text with a colon, a comma or braces."
    return document.problem_at_line(line, f"this is not valid YAML: {cause}", hint)


def _check_size(text: str, name: str | None) -> None:
    """Refuse deep nesting and alias bombs from the event stream, before anything is built."""
    from ruamel.yaml import YAML, events

    values = characters = 0
    sizes: dict[str, tuple[int, int]] = {}  # of what each anchor names
    opened: list[tuple[str, int, int]] = []
    for event in YAML(typ="safe").parse(text):
        if isinstance(event, events.ScalarEvent):
            sizes[event.anchor] = 1, len(event.value)
            values, characters = values + 1, characters + len(event.value)
        elif isinstance(event, events.CollectionStartEvent):
            opened.append((event.anchor, values, characters))
            sizes[event.anchor] = MAX_VALUES + 1, 0  # an alias inside it would never end
            values += 1
        elif isinstance(event, events.CollectionEndEvent):
            anchor, earlier_values, earlier_characters = opened.pop()
            sizes[anchor] = values - earlier_values, characters - earlier_characters
        elif isinstance(event, events.AliasEvent):
            more_values, more_characters = sizes.get(event.anchor, (0, 0))
            values, characters = values + more_values, characters + more_characters
        if len(opened) > MAX_NESTING:
            fault = f"the nesting is deeper than the limit, {MAX_NESTING} levels"
        elif values > MAX_VALUES or characters > MAX_BYTES:
            limit = f"{MAX_VALUES:,} values" if values > MAX_VALUES else f"{MAX_BYTES:,} characters"
            fault = f"with any aliases written out, the file is past the limit of {limit}"
        else:
            continue
        raise Refusal(Problem(fault, name, event.start_mark.line + 1))


def _line_of(text: str, place: Place) -> int:
    node = _nodes(text)
    if node is None:
        return 1
    line = node.start_mark.line
    for step in place:
        if node.id == "mapping":
            found = [pair for pair in node.value if pair[0].value == str(step)] or [
                pair for pair in node.value if plain_key(str(pair[0].value)) == step
            ]
        elif node.id == "sequence" and isinstance(step, int):
            found = [(item, item) for item in node.value[step : step + 1]]
        else:
            found = []
        if found:
            line, node = found[0][0].start_mark.line, found[0][1]
    return int(line) + 1


@lru_cache(maxsize=1)
def _nodes(text: str) -> Any:
    return next((node for node in _loader().compose_all(text) if node.value), None)


@lru_cache(maxsize=1)
def _lines(text: str) -> list[str]:
    return text.splitlines()
