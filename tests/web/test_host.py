"""`serve --host`. Its server listens on a loopback address, as a test reaches no network."""

from types import SimpleNamespace

import httpx
import ifaddr
import psutil
import pytest
import segno

from benchmarks import harness
from benchmarks.workbench import running_server
from headjudge.web.server import reachable_at

HOST = "127.0.0.2"


@pytest.fixture(scope="module")
def hosted():
    serve = harness.headjudge("serve", "--no-browser", "--port", "0", "--host", HOST)
    with running_server(serve) as server:
        yield server


def test_it_listens_at_that_address_and_answers_its_link(hosted):
    listening = [c for c in hosted.process.net_connections() if c.status == psutil.CONN_LISTEN]
    assert [each.laddr.ip for each in listening] == [httpx.URL(hosted.address).host] == [HOST]
    assert "<title>" in hosted.client.get("").text
    assert hosted.ask("yaml", scenario={"board": ["Forest"]}) == {"answer": "board: [Forest]\n"}


@pytest.mark.parametrize("secret", ["", "wrong/", "é/", "{short}/", "{whole}x/", "x/{whole}/"])
def test_nothing_is_served_without_the_secret(hosted, secret):
    link = httpx.URL(hosted.address)
    whole = link.path.strip("/")
    assert len(whole) >= 22
    start = "/" + secret.format(whole=whole, short=whole[:-1])
    for path in ("", "js/main.js", "api/menus"):
        assert hosted.client.get(link.copy_with(path=start + path)).status_code == 403
    assert hosted.client.post(link.copy_with(path=f"{start}api/yaml"), json={}).status_code == 403


def test_another_sites_page_is_refused_even_with_the_secret(hosted):
    response = hosted.client.post("api/yaml", json={}, headers={"Origin": "http://other.invalid"})
    assert response.status_code == 403


def test_the_printed_code_is_that_of_the_link(hosted):
    """Each character is two modules, one above the other, and a light module is inked."""
    want = [list(map(bool, row)) for row in segno.make_qr(hosted.address).matrix_iter()]
    lines = [hosted.output.readline().rstrip("\n") for _ in range((len(want) + 1) // 2)]
    rows = [[sign not in ("█", half) for sign in line] for line in lines for half in "▀▄"]
    assert rows[: len(want)] == want


def test_a_link_for_all_addresses_names_the_home_networks_first(monkeypatch):
    own = ["127.0.0.1", "172.17.0.1", "169.254.0.9", ("fe80::1", 0, 2), "192.168.1.20"]
    adapters = [SimpleNamespace(ips=[SimpleNamespace(ip=each)]) for each in own]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert reachable_at("0.0.0.0") == ["192.168.1.20", "172.17.0.1", "127.0.0.1"]
    assert reachable_at("::1") == ["[::1]"]
