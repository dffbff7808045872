"""Keeps the slice's index on disk, since making it takes longer than a solve.

A cache that is missing, unwritable or damaged only costs that time.
"""

import json
from array import array
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path

import clingo
from platformdirs import user_cache_path

from headjudge.core.asp.slice import Index
from headjudge.core.saving import remove_old_drafts, replace_whole

_MOST_FILES = 20  # each version of each game's encodings has one
_MAKERS = ("outlines.py", "slice.py", "slice_index.py")


@cache
def folders_apart(folder: Path) -> tuple[str, ...]:
    """Return the subfolders that most programs do without, and so need not find in their index."""
    return tuple(f"{mark.parent.name}/" for mark in folder.glob("*/apart.txt"))


@cache
def index_of(folder: Path, only: tuple[str, ...] = ()) -> Index | None:
    """Return the index of a folder's encodings, or of some, unless they cannot be sliced."""
    every = (path.relative_to(folder).as_posix() for path in sorted(folder.rglob("*.lp")))
    names = only or [name for name in every if not name.startswith(folders_apart(folder))]
    files = {name: (folder / name).read_bytes() for name in names}
    makers = [Path(__file__).with_name(name).read_bytes() for name in _MAKERS]
    key = sha256(clingo.__version__.encode())
    for content in (*makers, *map(str.encode, files), *files.values()):
        key.update(sha256(content).digest())
    name = f"slice-{key.hexdigest()[:32]}"
    if index := _read(name):
        return index
    from headjudge.core.asp.outlines import NotUnderstood
    from headjudge.core.asp.slice_index import make_index

    try:
        index = make_index({file: content.decode() for file, content in files.items()})
    except (NotUnderstood, UnicodeDecodeError):
        return None
    _write(name, index)
    return index


def _seal(name: str, content: bytes) -> bytes:
    return sha256(name.encode() + content).hexdigest().encode()


def _folder() -> Path:
    return user_cache_path("headjudge", appauthor=False)


def _read(name: str) -> Index | None:
    try:
        seal, _, content = (_folder() / name).read_bytes().partition(b"\n")
    except (OSError, RuntimeError):  # the second: there is no home folder
        return None
    if seal != _seal(name, content):
        return None
    statements, files, needs, *numbers = json.loads(content)
    return Index(statements, files, needs, *(array("I", each) for each in numbers))


def _write(name: str, index: Index) -> None:
    content = json.dumps(index, separators=(",", ":")).encode()
    with suppress(OSError, RuntimeError):
        path = _folder() / name
        path.parent.mkdir(parents=True, exist_ok=True)
        replace_whole(path, [_seal(name, content), b"\n", content])
        remove_old_drafts(path)
        kept = sorted(path.parent.glob("slice-*"), key=lambda each: each.stat().st_mtime)
        for old in kept[:-_MOST_FILES]:
            old.unlink()
