"""Keeps a user's text plain in Markdown."""

import re

from headjudge.core.text import printable

UNWRAPPED = 1_000_000  # a width at which each paragraph of a report is one line

# What can start markup within a line, a link or a mention; and what can at the start of one.
_INLINE = re.compile(r"[\\`*_\[\]<>&|~#$^@]|:(?=//)|(?<=www)\.", re.IGNORECASE)
_BLOCK = re.compile(r"^(\d*)((?<=\d)[.)]|(?<!\d)[-+=])")


def escaped(text: str) -> str:
    inline = _INLINE.sub(r"\\\g<0>", printable(" ".join(text.split())))
    return _BLOCK.sub(r"\1\\\2", inline)


def from_report(report: str) -> str:
    """Turn an unwrapped report into headings and nested lists, by its indentation."""
    lines: list[str] = []
    indents: list[int] = []  # of the items that are open
    for line in filter(str.strip, report.split("\n")):
        indent = len(line) - len(line.lstrip(" "))
        indents = [each for each in indents if each < indent]
        if indent:
            lines.append(f"{'    ' * len(indents)}- {escaped(line)}")
            indents.append(indent)
        else:
            lines += [""] * bool(lines and lines[-1]) + [f"## {escaped(line)}", ""]
    return "\n".join(lines).rstrip("\n") + "\n"
