"""Keeps a user's text plain in Markdown."""

import re

from headjudge.core.text import printable

# What can start markup within a line, a link or a mention; and what can at the start of one.
_INLINE = re.compile(r"[\\`*_\[\]<>&|~#$^@]|:(?=//)|(?<=www)\.", re.IGNORECASE)
_BLOCK = re.compile(r"^(\d*)((?<=\d)[.)]|(?<!\d)[-+=])")


def escaped(text: str) -> str:
    inline = _INLINE.sub(r"\\\g<0>", printable(" ".join(text.split())))
    return _BLOCK.sub(r"\1\\\2", inline)
