"""Downloading the card file of Scryfall or MTGJSON."""

import hashlib
import json
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import IO, NamedTuple, Self

import httpx

from headjudge import __version__
from headjudge.core.errors import Problem, Refusal
from headjudge.magic.library.card_files import Source

ADDRESSES = {"scryfall": "https://api.scryfall.com", "mtgjson": "https://mtgjson.com/api/v5"}
MAX_BYTES = 1_000_000_000
_MAX_REPLY_BYTES = 1_000_000
_TIMEOUT_SECONDS = 30


class Offer(NamedTuple):
    """The file that a site has now."""

    url: str
    version: str  # differs whenever the file does
    date: str | None = None
    sha256: str | None = None


class Site:
    def __init__(self, source: Source, url: str | None = None) -> None:
        if source not in ADDRESSES:
            raise Refusal(f'the source must be scryfall or mtgjson, but is "{source}"')
        self._source = source
        self._address = (ADDRESSES[source] if url is None else url).rstrip("/")
        self._client = httpx.Client(
            headers={"User-Agent": f"headjudge/{__version__}", "Accept": "*/*"},
            timeout=_TIMEOUT_SECONDS,
            follow_redirects=True,
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._client.close()

    def offer(self) -> Offer:
        return self._scryfall_offer() if self._source == "scryfall" else self._mtgjson_offer()

    def fetch(
        self, offer: Offer, file: IO[bytes], progress: Callable[[str, int, int | None], None] | None
    ) -> None:
        digest = hashlib.sha256()
        with self._get(offer.url) as reply:
            length = reply.headers.get("Content-Length", "")
            total = int(length) if length.isdecimal() else None
            for chunk in reply.iter_bytes():
                file.write(chunk)
                digest.update(chunk)
                if max(file.tell(), total or 0) > MAX_BYTES:
                    raise _refusal(f"it is larger than the limit, {MAX_BYTES:,} bytes", offer.url)
                if progress:
                    progress("Downloading", reply.num_bytes_downloaded, total)
        if offer.sha256 not in (None, digest.hexdigest()):
            raise _refusal("the download does not match its checksum", offer.url, "Try again.")

    def _scryfall_offer(self) -> Offer:
        url = f"{self._address}/bulk-data/oracle-cards"
        try:
            entry = json.loads(self._text(url))
            file_url = httpx.URL(url).join(entry.get("jsonl_download_uri") or entry["download_uri"])
            stamp = str(entry.get("updated_at"))
        except (ValueError, KeyError, AttributeError, TypeError, httpx.InvalidURL):
            hint = "Download the Oracle cards in a browser, and give the file to `cards import`."
            raise _refusal("the reply does not say where the cards are", url, hint) from None
        day = re.match(r"\d{4}-\d\d-\d\d", stamp)
        version = hashlib.sha256(f"{file_url} {stamp!a}".encode()).hexdigest()
        return Offer(str(file_url), version, day[0] if day else None)

    def _mtgjson_offer(self) -> Offer:
        url = f"{self._address}/AtomicCards.json.gz"
        digest = re.match(r"\s*([0-9a-f]{64})\b", self._text(f"{url}.sha256").lower())
        if not digest:
            raise _refusal("the reply is not a checksum", f"{url}.sha256")
        return Offer(url, digest[1], sha256=digest[1])

    def _text(self, url: str) -> str:
        with self._get(url) as reply:
            content = next(reply.iter_bytes(_MAX_REPLY_BYTES), b"")
        return content.decode(errors="replace")

    @contextmanager
    def _get(self, url: str) -> Iterator[httpx.Response]:
        """Make one request. It is never repeated: pressing on after a 429 risks a ban."""
        try:
            with self._client.stream("GET", url) as reply:
                if reply.status_code == httpx.codes.TOO_MANY_REQUESTS:
                    wait = reply.headers.get("Retry-After", "")
                    hint = f"Wait {wait if wait.isdecimal() else 30} seconds, then try again."
                    raise _refusal("the server is limiting our rate of requests (429)", url, hint)
                if reply.status_code != httpx.codes.OK:
                    status = f"{reply.status_code} {reply.reason_phrase}".strip()
                    raise _refusal(f"the server answered {status}", url)
                yield reply
        except httpx.TimeoutException:
            raise _refusal(f"the server was silent for {_TIMEOUT_SECONDS} seconds", url) from None
        except (httpx.RemoteProtocolError, httpx.ReadError) as error:
            raise _refusal(f"the download was cut off ({error})", url, "Try again.") from None
        except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
            hint = "With no network, `cards import FILE` takes a file that you have."
            raise _refusal(f"cannot download it ({error})", url, hint) from None


def _refusal(message: str, url: str, hint: str | None = None) -> Refusal:
    return Refusal(Problem(message, url, hint=hint))
