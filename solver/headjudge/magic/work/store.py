"""The finished pieces of long runs, in SQLite."""

import hashlib
import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from headjudge import __version__
from headjudge.core.asp import ENCODINGS
from headjudge.core.errors import Problem, Refusal
from headjudge.magic.library import imported, shipped_cards

FORMAT = 1
_APPLICATION = 0x484A4155  # "HJAU": tells our files from other databases
_MAGIC = Path(__file__).parents[1]


def default_path() -> Path:
    return imported.path().with_name("audit.sqlite")


class Store:
    """A piece is filed under a digest of itself, the rules, the code and the cards.

    So an answer is reused only where it would be worked out the same again.
    """

    def __init__(self, path: str | os.PathLike[str] | None, readings: Iterable[Path] = ()) -> None:
        """With no `path`, nothing outlasts the run. `readings` are the user's own files."""
        self._path = path
        self._context = _fingerprint(readings)
        with self._refusing():
            if path:
                Path(path).parent.mkdir(parents=True, exist_ok=True)
            self._database = sqlite3.connect(path or ":memory:", timeout=60, isolation_level=None)
            try:
                self._prepare()
            except BaseException:
                self.close()
                raise

    def get(self, piece: object) -> str | None:
        with self._refusing():
            query = "SELECT CAST(answer AS BLOB) FROM pieces WHERE key = ?"
            row = self._database.execute(query, [self._key(piece)]).fetchone()
        return row[0].decode(errors="replace") if row else None

    def put(self, piece: object, answer: str) -> None:
        with self._refusing():
            query = "INSERT OR REPLACE INTO pieces VALUES (?, ?)"
            self._database.execute(query, [self._key(piece), answer])

    def close(self) -> None:
        self._database.close()

    def _key(self, piece: object) -> str:
        return hashlib.sha256(self._context + repr(piece).encode()).hexdigest()

    def _prepare(self) -> None:
        run = self._database.execute
        run("BEGIN IMMEDIATE")
        if not run("SELECT 1 FROM sqlite_master").fetchone():
            run("CREATE TABLE pieces (key TEXT PRIMARY KEY, answer TEXT NOT NULL)")
            run(f"PRAGMA application_id = {_APPLICATION}")
            run(f"PRAGMA user_version = {FORMAT}")
        if run("PRAGMA application_id").fetchone()[0] != _APPLICATION:
            raise self._refusal("it is a database of another program")
        if (version := run("PRAGMA user_version").fetchone()[0]) != FORMAT:
            raise self._refusal(f"it has format {version}, and this version reads format {FORMAT}")
        run("COMMIT")

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            raise self._refusal(str(error)) from None

    def _refusal(self, cause: str) -> Refusal:
        hint = "Name another file with --store."
        return Refusal(Problem(f"cannot save the work here: {cause}", str(self._path), hint=hint))


def _fingerprint(readings: Iterable[Path]) -> bytes:
    suffixes = (".py", ".lark", ".toml", ".yaml")
    code = (path for path in _MAGIC.rglob("*") if path.suffix in suffixes)
    cards = [
        path for path in (*shipped_cards.FOLDER.glob("*.tsv"), imported.path()) if path.is_file()
    ]
    digest = hashlib.sha256(__version__.encode())
    for path in (
        *sorted(ENCODINGS.glob("magic/**/*.lp")),
        *sorted(code),
        *sorted(cards),
        *readings,
    ):
        with path.open("rb") as file:
            digest.update(hashlib.file_digest(file, "sha256").digest())
    return digest.digest()
