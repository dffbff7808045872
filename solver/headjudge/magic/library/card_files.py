"""Reading a file of cards from Scryfall or MTGJSON, in any of the forms that they publish."""

import bz2
import codecs
import gzip
import io
import lzma
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from typing import IO, Any, Literal

import ijson
from pydantic import ValidationError

from headjudge.core.errors import Problem, Refusal
from headjudge.core.names import key
from headjudge.magic.cards.printed import Printing
from headjudge.magic.library import mtgjson, scryfall
from headjudge.magic.library.lookup import MAX_NAME

Source = Literal["scryfall", "mtgjson"]

_WHAT_IS_READ = "Give Scryfall's bulk file of Oracle cards, or MTGJSON's AtomicCards."
_HEAD_BYTES = 65_536
MAX_ENTRY_BYTES = 10_000_000  # unpacked
MAX_FIELD = 10_000  # characters
_DAMAGE = (EOFError, OSError, zlib.error, lzma.LZMAError, zipfile.BadZipFile, NotImplementedError)


class CardFile:
    """A seekable file of cards, compressed or not. `name` stands for it in messages."""

    def __init__(self, file: IO[bytes], name: str) -> None:
        self._file, self._name = file, name
        self.source: Source = "scryfall"
        self.date: str | None = None
        self._content: Any = None
        self._since_entry = 0  # bytes read

    def cards(self) -> Iterator[Printing | None]:
        """Yield each card as it is read, and `None` for each entry that is not of a card."""
        number = 0
        try:
            for number, (name, read) in enumerate(self._entries(), 1):
                self._since_entry = 0
                yield self._checked(
                    read, f"entry {number:,}" + (f" ({name!s:.60})" if name else "")
                )
        except (ijson.JSONError, UnicodeDecodeError) as error:
            detail = error.args[0]
            detail = detail.decode(errors="replace") if isinstance(detail, bytes) else str(error)
            cause = f"the JSON is cut off or not valid ({detail.splitlines()[0].rstrip('.')})"
            hint = None if number else f"{_WHAT_IS_READ} It must be in UTF-8."
            raise self._refusal(cause + f", after entry {number:,}" * bool(number), hint) from None
        except _DAMAGE as error:
            raise self._refusal(f"the file is cut off or damaged ({error})") from None

    def read(self, size: int) -> bytes:
        """Feed the JSON parser, which would gather an entry of any size in memory."""
        chunk: bytes = self._content.read(size)
        self._since_entry += len(chunk)
        if self._since_entry > MAX_ENTRY_BYTES:
            fault = f"an entry is larger than the limit, {MAX_ENTRY_BYTES:,} bytes"
            raise self._refusal(fault, _WHAT_IS_READ)
        return chunk

    def _entries(self) -> Iterator[tuple[Any, Callable[[], Printing | None]]]:
        prefix = self._prefix()
        self._content = self._open()
        if self.source == "mtgjson":
            for name, entries in ijson.kvitems(self, prefix, use_float=True):
                yield name, lambda: mtgjson.card_of(name, entries)  # noqa: B023
        else:
            for item in ijson.items(self, prefix, use_float=True, multiple_values=True):
                name = item.get("name") if isinstance(item, dict) else None
                yield name, lambda: scryfall.card_of(item)  # noqa: B023

    def _prefix(self) -> str:
        """Tell the source from how the file starts, and return where in the JSON the cards are."""
        head = self._open().read(_HEAD_BYTES)
        if not head.strip():
            raise self._refusal("the file is empty")
        with suppress(ijson.JSONError, UnicodeDecodeError):  # reading it in full will tell of these
            for prefix, event, value in islice(ijson.parse(io.BytesIO(head), buf_size=256), 40):
                if prefix == "meta.date" and re.fullmatch(r"[0-9-]{10}", str(value)):
                    self.date = str(value)
                elif (prefix, event) == ("data", "start_map"):
                    self.source = "mtgjson"
                    return "data"
                elif event == "start_array" and prefix in ("", "data"):
                    return f"{prefix}.item".lstrip(".")
        return ""

    def _open(self) -> Any:
        """Return the content from its start, unpacked."""
        self._file.seek(0)
        magic = self._file.read(6)
        self._file.seek(0)
        stream: Any = self._file
        if magic.startswith(b"\x1f\x8b"):
            stream = gzip.GzipFile(fileobj=stream, mode="rb")
        elif magic.startswith(b"BZh"):
            stream = bz2.BZ2File(stream)
        elif magic.startswith(b"\xfd7zXZ"):
            stream = lzma.LZMAFile(stream)  # noqa: SIM115
        elif magic.startswith(b"PK"):
            archive = zipfile.ZipFile(stream)
            members = [member for member in archive.infolist() if not member.flag_bits & 1]
            if not members:
                raise self._refusal("the archive is empty, or needs a password")
            stream = archive.open(max(members, key=lambda member: member.file_size))
        if stream.read(3) != codecs.BOM_UTF8:
            stream.seek(0)
        return stream

    def _checked(self, read: Callable[[], Printing | None], place: str) -> Printing | None:
        try:
            card = read()
        except KeyError as error:
            raise self._refusal(
                f'{place} lacks the field "{error.args[0]}"', _WHAT_IS_READ
            ) from None
        except ValidationError as error:
            field = error.errors()[0]["loc"][0]
            raise self._refusal(f'{place} has a "{field}" that is not text') from None
        except (TypeError, AttributeError, ValueError, IndexError):
            raise self._refusal(f"{place} is not a card", _WHAT_IS_READ) from None
        names = [card.name, *(face.name for face in card.faces)] if card else []
        if not all(key(name) and len(name) <= MAX_NAME for name in names):
            raise self._refusal(f"{place} has a name that is empty or too long")
        if not card:
            return None
        texts = [text for face in card.faces for text in vars(face).values() if type(text) is str]
        if max(map(len, texts)) > MAX_FIELD:
            raise self._refusal(f"{place} has a text above the limit, {MAX_FIELD:,} characters")
        return card if all(text == _plain(text) for text in texts) else _in_plain_text(card)

    def _refusal(self, message: str, hint: str | None = None) -> Refusal:
        return Refusal(Problem(message, self._name, hint=hint))


def _plain(text: str) -> str:
    """Undo what editors do unseen: no-break spaces, and accents parted from their letters."""
    return unicodedata.normalize("NFC", text).replace("\xa0", " ")


def _in_plain_text(card: Printing) -> Printing:
    return Printing.model_validate_json(_plain(card.model_dump_json()))
