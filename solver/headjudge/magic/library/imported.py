"""Reading the cards that the user imported. `importing.py` writes them.

They are one file of sorted lines, so that one rename replaces them all. Its name holds the version
of its format. The first field of a line says what the line is:

| first field | then                                         |
|-------------|----------------------------------------------|
| `about`     | the date and version of the last import      |
| `card KEY`  | the digest of a `Printing`, and it as JSON   |
| `name KEY`  | the key of each card that this name may mean |
"""

import os
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from headjudge.core.errors import Problem, Refusal
from headjudge.core.sorted_lines import SortedLines

if TYPE_CHECKING:
    from headjudge.magic.cards.printed import Printing

ABOUT, CARD, NAME = "about", "card ", "name "


class Record(NamedTuple):
    key: str
    digest: str
    text: str

    def printing(self) -> "Printing":
        from headjudge.magic.cards.printed import Printing

        try:
            return Printing.model_validate_json(self.text)
        except ValueError:
            raise _damaged() from None


class Store:
    def __init__(self, file: str) -> None:
        self._lines = SortedLines(Path(file))

    def record(self, name_key: str) -> Record | None:
        fields = self._get(CARD + name_key)
        return _record(fields) if fields else None

    def records(self) -> Iterator[Record]:
        try:
            yield from (_record(fields) for fields in self._lines if fields[0].startswith(CARD))
        except UnicodeDecodeError:
            raise _damaged() from None

    def keys_starting(self, prefix: str) -> list[str]:
        try:
            return [fields[0].removeprefix(CARD) for fields in self._lines.starting(CARD + prefix)]
        except UnicodeDecodeError:
            raise _damaged() from None

    def meant_by(self, name_key: str) -> list[str]:
        return (self._get(NAME + name_key) or [])[1:]

    def date(self) -> str:
        if len(fields := self._get(ABOUT) or []) < 2:
            raise _damaged()
        return fields[1]

    def version(self) -> str:
        """Return what identifies the download that was last imported, if the last was one."""
        return "".join((self._get(ABOUT) or [])[2:3])

    def _get(self, first_field: str) -> list[str] | None:
        try:
            return self._lines.get(first_field)
        except UnicodeDecodeError:
            raise _damaged() from None


def path() -> Path:
    return _path(os.environ.get("HEADJUDGE_DATA"))


def store() -> Store | None:
    """Return the imported cards as they are now, if there are any."""
    file = path()
    try:
        status = file.stat()
        return _opened(str(file), status.st_ino, status.st_mtime_ns, status.st_size)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise Refusal(
            Problem(f"cannot read the imported cards: {error.strerror}", str(file))
        ) from None


def release() -> None:
    """Let go of the file: Windows cannot replace one that is mapped."""
    _opened.cache_clear()


@cache
def _path(folder: str | None) -> Path:
    if not folder:
        from platformdirs import user_data_dir

        folder = user_data_dir("headjudge", appauthor=False)
    return Path(folder).expanduser() / "cards-v1.tsv"


@lru_cache(maxsize=1)
def _opened(file: str, *_version: int) -> Store:
    return Store(file)


def _record(fields: list[str]) -> Record:
    if len(fields) != len(Record._fields):
        raise _damaged()
    return Record(fields[0].removeprefix(CARD), *fields[1:])


def _damaged() -> Refusal:
    hint = "Delete this file to go back to the shipped cards, then import again."
    return Refusal(Problem("the imported cards are damaged", str(path()), hint=hint))
