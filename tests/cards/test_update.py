"""`cards update`, against a server on the loopback address."""

import gzip
import hashlib
import json
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from headjudge import cards
from headjudge.core.errors import Refusal
from headjudge.magic.library import download, imported, lookup
from tests.cards.samples import (
    DATA,
    atomic_cards,
    bulk_file,
    mtgjson_entry,
    needs_data,
    scryfall_card,
)

ENTRY, FILE = "/bulk-data/oracle-cards", "/oracle-cards.jsonl.gz"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append((self.path, self.headers))
        status, body, headers = self.server.replies.get(self.path, (404, b"", {}))
        self.send_response(status)
        for name, value in ({"Content-Length": len(body)} | headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)
        self.server.after_reply(self.path)

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.url = f"http://127.0.0.1:{server.server_port}"
        server.replies, server.requests, server.after_reply = {}, [], lambda _: None
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(download, "ADDRESSES", dict.fromkeys(download.ADDRESSES, server.url))
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def publish(server, content, day="2026-12-01", field="jsonl_download_uri"):
    entry = {"updated_at": f"{day}T09:01:57+00:00", field: server.url + FILE}
    server.replies = {ENTRY: (200, json.dumps(entry).encode(), {}), FILE: (200, content, {})}


def test_an_update_downloads_once(server):
    publish(server, bulk_file(scryfall_card()))
    stages = []
    report = cards.update(progress=lambda stage, *_: stages.append(stage))
    assert (report.cards, report.date) == (1, "2026-12-01")
    assert list(dict.fromkeys(stages)) == ["Downloading", "Reading", "Storing"]
    assert lookup.find("Test Banner")
    assert cards.update().up_to_date
    assert [path for path, _ in server.requests] == [ENTRY, FILE, ENTRY]
    for _, headers in server.requests:
        assert headers["User-Agent"].startswith("headjudge/") and headers["Accept"]


@needs_data
def test_the_older_array_of_real_cards(server):
    array = gzip.decompress((DATA / "scryfall-sample.json.gz").read_bytes())
    publish(server, array, field="download_uri")
    assert cards.update().cards > 1_700


NEW = bulk_file(scryfall_card("Test Flag"))


@pytest.mark.parametrize(
    ("path", "reply", "cause"),
    [
        (ENTRY, (429, b"", {}), "Wait 30 seconds"),
        (FILE, (429, b"", {"Retry-After": 90}), "Wait 90 seconds"),
        (ENTRY, (403, b"", {}), "403"),
        (ENTRY, (200, b"<html>Sign in</html>", {}), "does not say where"),
        (FILE, (500, b"", {}), "500"),
        (FILE, (200, NEW[:50], {"Content-Length": len(NEW)}), "cut off"),
        (FILE, (200, NEW[:50], {}), "cut off"),
        (FILE, (200, b"", {}), "empty"),
        (FILE, (200, NEW, {"Content-Length": 10**12}), "limit"),
    ],
)
def test_a_failed_update_leaves_the_old_cards(server, data_folder, path, reply, cause):
    publish(server, bulk_file(scryfall_card()))
    cards.update()
    before = imported.path().read_bytes()
    publish(server, NEW, day="2026-12-08")
    server.replies[path] = reply
    server.requests.clear()
    with pytest.raises(Refusal, match=cause) as caught:
        cards.update()
    assert "unchanged" in str(caught.value)
    assert [asked for asked, _ in server.requests].count(path) == 1
    assert [file.read_bytes() for file in data_folder.iterdir()] == [before]


def test_being_killed_in_a_download_leaves_the_old_cards(server, data_folder):
    publish(server, bulk_file(scryfall_card()))
    cards.update()
    before = imported.path().read_bytes()
    publish(server, NEW, day="2026-12-08")
    server.replies[FILE] = (200, NEW[:50], {"Content-Length": len(NEW)})
    server.after_reply = lambda path: path == FILE and (process.kill(), process.wait())
    command = [sys.executable, "-m", "headjudge", "cards", "update", "--url", server.url]
    with subprocess.Popen(command) as process:
        assert process.wait() not in (0, 2)
    assert [file.read_bytes() for file in data_folder.iterdir()] == [before]


def test_a_server_that_is_down(server):
    server.shutdown()
    server.server_close()
    with pytest.raises(Refusal, match="cannot download"):
        cards.update()


def test_mtgjsons_file_must_match_its_checksum(server):
    content = gzip.compress(atomic_cards(mtgjson_entry()))
    server.replies["/AtomicCards.json.gz"] = (200, content, {})
    server.replies["/AtomicCards.json.gz.sha256"] = (200, b"0" * 64, {})
    with pytest.raises(Refusal, match="checksum"):
        cards.update("mtgjson")
    digest = hashlib.sha256(content).hexdigest()
    server.replies["/AtomicCards.json.gz.sha256"] = (200, f"{digest}  file\n".encode(), {})
    assert cards.update("mtgjson", server.url + "/").date == "2026-11-30"
