"""Plain text for a terminal: safe characters, wrapped lines, lists of names, and tables."""

import re
import textwrap
from collections import defaultdict
from collections.abc import Iterable, Sequence

WIDTH = 100

# Control characters, line separators, direction overrides, and what is no character at all.
_UNPRINTABLE = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)
_REPEAT = re.compile(r"(.+)#(\d+)")
_SPELT_OUT = 3  # repeats of one name that are listed one by one


def printable(line: str) -> str:
    """Return a line with whatever could steer a terminal spelt out, as `\\x1b`."""
    return _UNPRINTABLE.sub(
        lambda found: " " if found[0] == "\t" else ascii(found[0])[1:-1],
        line,
    )


def wrap(text: str, width: int, indent: int = 2, hang: int = 2) -> list[str]:
    """Return a paragraph as indented lines, those after the first further in by `hang`."""
    return textwrap.wrap(
        printable(text),
        width,
        initial_indent=" " * indent,
        subsequent_indent=" " * (indent + hang),
        break_long_words=False,
        break_on_hyphens=False,
    )


def page(sections: Iterable[Sequence[str]]) -> str:
    """Join the sections that have lines, with an empty line between them."""
    return "\n\n".join("\n".join(map(printable, lines)) for lines in sections if lines)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(items: Sequence[str], most: int | None = None, last: str = "and") -> str:
    """Return "A, B and C", with semicolons if an item has a comma, and cut after `most`."""
    items = list(items)
    if most is not None and len(items) > most + 1:
        items[most:] = [f"{len(items) - most:,} more"]
    if len(items) < 2:
        return "".join(items)
    if any(", " in item for item in items):
        return f"{'; '.join(items[:-1])}; {last} {items[-1]}"
    return f"{', '.join(items[:-1])} {last} {items[-1]}"


def in_order(items: Sequence[str]) -> str:
    return ("; " if any(", " in item for item in items) else ", ").join(items)


def folded(ids: Iterable[str]) -> list[str]:
    """Return the ids with many repeats of a name as one item: `Forest ×12`."""
    repeats: defaultdict[str, list[str]] = defaultdict(list)
    for each in ids:
        repeat = _REPEAT.fullmatch(each)
        repeats[repeat[1] if repeat else each].append(each)
    return [
        item
        for name, same in repeats.items()
        for item in ([f"{name} ×{len(same)}"] if len(same) > _SPELT_OUT else same)
    ]


def names(ids: Sequence[str], most: int | None = None) -> str:
    """Return ids as a phrase. Past `most` names, it counts the other objects."""
    items = folded(ids)
    if most is None or len(items) <= most + 1:
        return listed(items)
    return listed([*ids[:most], f"{len(ids) - most:,} more"])


def table(rows: Sequence[Sequence[str]], width: int) -> list[str]:
    """Return rows as columns under a ruled heading, with the cells of wide columns wrapped."""
    rows = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) or 1 for column in zip(*rows, strict=True)]
    while sum(widths) + 2 * len(widths) > width and max(widths) > 14:
        widths[widths.index(max(widths))] -= 1
    lines = []
    for row in (rows[0], ["-" * each for each in widths], *rows[1:]):
        cells = [textwrap.wrap(cell, each) for cell, each in zip(row, widths, strict=True)]
        for depth in range(max(map(len, cells))):
            parts = ("".join(cell[depth : depth + 1]) for cell in cells)
            lines.append("  " + "  ".join(map(str.ljust, parts, widths)).rstrip())
    return lines


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())
