"""A table kept as sorted lines of text, and searched without being read whole."""

import mmap
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path


class SortedLines:
    """Rows of tab-separated UTF-8 fields, in the order of their bytes. The first is the key."""

    def __init__(self, path: Path) -> None:
        with path.open("rb") as file:
            self._text: mmap.mmap | bytes = (
                mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) if file.read(1) else b""
            )

    def get(self, key: str) -> list[str] | None:
        """Return the row with this key."""
        return next(self.starting(f"{key}\t"), None)

    def starting(self, prefix: str) -> Iterator[list[str]]:
        """Yield the rows whose keys begin so."""
        text, wanted = self._text, prefix.encode()
        low, high = 0, len(text)  # both are always at the start of a line
        while low < high:
            start = text.rfind(b"\n", low, (low + high) // 2) + 1 or low
            end = text.find(b"\n", start) + 1 or len(text)
            low, high = (end, high) if text[start : start + len(wanted)] < wanted else (low, start)
        while low < len(text) and text[low : low + len(wanted)] == wanted:
            end = text.find(b"\n", low) + 1 or len(text)
            yield _fields(text[low:end])
            low = end

    def __iter__(self) -> Iterator[list[str]]:
        text, start = self._text, 0
        while start < len(text):
            end = text.find(b"\n", start) + 1 or len(text)
            yield _fields(text[start:end])
            start = end


def as_lines(rows: Iterable[Sequence[str]]) -> list[bytes]:
    """Return the lines of a file that `SortedLines` can search. No field may hold a tab."""
    return sorted(("\t".join(row) + "\n").encode() for row in rows)


def _fields(line: bytes) -> list[str]:
    return line.decode().rstrip("\r\n").split("\t")
