"""The server's guards, and its workers, over real connections to our own server."""

import asyncio
import json
import time

import httpx
import psutil
import pytest
from click.testing import CliRunner

from headjudge.cli.main import cli
from headjudge.core.files import MAX_BYTES
from headjudge.web import workers
from headjudge.web.requests import Asked, Job

BOARD = {"board": ["Blood Moon", "Steam Vents"]}
MILLIONS_OF_OUTCOMES = [
    entry
    for bear in "ABCDEFGHIJKLMNOPQRSTUVWX"
    for entry in (
        {"card": "Grizzly Bears", "id": bear},
        {"card": "Frogify", "attached_to": bear},
        {"card": "Flight", "attached_to": bear},
    )
]


def is_answering(server):
    return server.ask("solve", scenario=BOARD)["answer"]["steps"][0]["effect"] == "Blood Moon"


def test_it_listens_on_loopback_only(server):
    listening = [c for c in server.process.net_connections() if c.status == psutil.CONN_LISTEN]
    assert [each.laddr.ip for each in listening] == ["127.0.0.1"]


def test_the_page_may_load_only_from_its_own_server(server):
    response = server.client.get("/")
    assert "default-src 'self'" in response.headers["content-security-policy"]


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "other.invalid"}, 403),
        ({"Host": "localhost.other.invalid"}, 403),
        ({"Origin": "http://other.invalid"}, 403),
        ({"Origin": "http://127.0.0.1"}, 403),
        ({"Origin": "null"}, 403),
        ({"Content-Type": "text/plain"}, 415),
        ({"Host": "localhost:9000", "Origin": "http://localhost:9000"}, 200),
    ],
)
def test_only_its_own_page_is_answered(server, headers, status):
    response = server.client.post("/api/yaml", json={"scenario": BOARD}, headers=headers)
    assert response.status_code == status


@pytest.mark.parametrize(
    ("question", "body", "status"),
    [
        ("solve", b" " * (MAX_BYTES + 1), 413),
        ("solve", [b"{}"], 411),
        ("solve", b"\xff{", 400),
        ("solve", b'{"scenario": {"board": ' + b"[" * 5000, 400),
        ("solve", b'{"scenario": "board.yaml"}', 400),
        ("solve", b'{"reading": "mine.lp"}', 400),
        ("quiz", b'{"want": "differs:mine.lp"}', 400),
        ("test", b'{"engine": "true"}', 404),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_request_is_refused_in_words(server, question, body, status):
    headers = {"Content-Type": "application/json"}
    response = server.client.post(f"/api/{question}", content=body, headers=headers)
    assert response.status_code == status
    assert response.json()["problems"][0]["message"]


def test_a_bad_scenario_does_not_affect_the_next(server):
    for scenario in ({}, {"board": 7}, {"board": [{"card": "Forest", "count": 10**30}]}):
        assert "our bug" not in server.ask("solve", scenario=scenario)["problems"][0]["message"]
    assert is_answering(server)


@pytest.mark.parametrize("path", ["/app.py", "/%2e%2e/app.py", "/js/%2e%2e/index.html", "/js"])
def test_only_the_pages_own_files_are_served(server, path):
    assert server.client.get(path).status_code == 404


def test_no_file_that_a_request_names_is_read(server, tmp_path):
    board, rules = tmp_path / "board.yaml", tmp_path / "mine.lp"
    board.write_text("board: [Forest]")
    rules.write_text("")
    assert "answer" not in server.ask("open", text=str(board))
    scenario = BOARD | {"reading": str(rules), "expect": {"dies": []}}
    for question in ("report", "solve", "verify", "outcomes", "markdown"):
        [problem] = server.ask(question, scenario=scenario)["problems"]
        assert "unknown reading" in problem["message"]


def test_no_deck_list_that_a_variable_names_is_read(server, tmp_path):
    (deck := tmp_path / "deck.txt").write_text("1 Forest")
    scenario = {"for": {"X": {"cards": str(deck)}}, "board": ["X"], "expect": {"dies": []}}
    for question in ("solve", "verify"):
        assert "unknown card" in server.ask(question, scenario=scenario)["problems"][0]["message"]


def test_a_search_tells_its_progress_before_its_answer(server):
    asked = {"scenario": BOARD | {"expect": {"dies": []}}, "any_order": True}
    first, *_, last = server.client.post("/api/verify", json=asked).text.splitlines()
    assert "progress" in json.loads(first)
    assert json.loads(last)["answer"]["verdict"] == "holds"


def test_a_search_blocks_nothing_and_ends_when_the_page_hangs_up(server):
    asked = {"scenario": {"board": MILLIONS_OF_OUTCOMES}}
    with server.client.stream("POST", "/api/outcomes", json=asked):
        assert is_answering(server)
        during = server.process.children()
    deadline = time.monotonic() + 30
    while all(each.is_running() for each in during) and time.monotonic() < deadline:
        time.sleep(0.05)
    assert not all(each.is_running() for each in during)
    assert is_answering(server)


def test_an_overdue_question_is_ended_and_the_next_is_answered(monkeypatch):
    monkeypatch.setattr(workers, "_GRACE_SECONDS", 0)

    async def last_lines():
        pool, found = workers.Workers(), []
        for seconds in (0.01, 60):
            job = Job(question="solve", asked=Asked(scenario=BOARD), seconds=seconds)
            found.append(json.loads([line async for line in pool.lines(job)][-1]))
        await pool.close()
        return found

    overdue, following = asyncio.run(last_lines())
    assert "time limit, 0.01 s" in overdue["problems"][0]["message"]
    assert "answer" in following


def test_a_port_that_is_taken_is_refused(server):
    port = str(httpx.URL(server.address).port)
    result = CliRunner().invoke(cli, ["serve", "--no-browser", "--port", port])
    assert result.exit_code == 2
    assert f"cannot listen on port {port}" in result.stderr
