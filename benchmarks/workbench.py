"""Print how soon the workbench answers a changed board, and what many requests do to its memory.

Usage: python -m benchmarks.workbench [--repeats N] [--requests N] [--every N]
"""

import json
import os
import signal
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path
from typing import IO, Any

import click
import httpx
import psutil

from benchmarks import harness

SEEDS = sorted((harness.ROOT / "examples" / "seed").glob("*.yaml"))
TARGET = 0.5  # of the cold command's time
SERVE = harness.headjudge("serve", "--port", "0", "--no-browser")


@dataclass(frozen=True)
class Server:
    address: str
    client: httpx.Client
    process: psutil.Process
    output: IO[str]  # after its first line

    def ask(self, question: str, **asked: Any) -> Any:
        """Return the last line of the answer."""
        return json.loads(self.client.post(f"/api/{question}", json=asked).text.splitlines()[-1])

    def usage(self) -> tuple[float, float]:
        """Return the CPU seconds and the resident megabytes of the server with its workers."""
        seconds = megabytes = 0.0
        for each in (self.process, *self.process.children()):
            with suppress(psutil.NoSuchProcess):
                seconds += sum(each.cpu_times()[:4])
                megabytes += each.memory_info().rss / 1e6
        return seconds, megabytes


@contextmanager
def running_server(command: harness.Command = SERVE) -> Iterator[Server]:
    """Start `headjudge serve` on a free port, with no imported cards, and stop it by Ctrl-C."""
    with tempfile.TemporaryDirectory() as data:
        environment = os.environ | {"HEADJUDGE_DATA": data}
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as run:
            try:
                address = next(word for word in run.stdout.readline().split() if "://" in word)
                with httpx.Client(base_url=address, timeout=120, trust_env=False) as client:
                    yield Server(address, client, psutil.Process(run.pid), run.stdout)
            finally:
                run.send_signal(signal.SIGINT)
    if run.returncode:
        raise SystemExit(f"headjudge serve exited with {run.returncode}")


def answer_change(server: Server, scenario: Any, number: int) -> tuple[float, float]:
    """Add a card that no earlier request had, and return the CPU and wall time of the answer."""
    board = [*scenario["board"], {"card": "Wastes", "id": f"added {number}"}]
    (cpu, _), began = server.usage(), time.perf_counter()
    line = server.ask("solve", scenario=scenario | {"board": board})
    wall = time.perf_counter() - began
    if "answer" not in line:
        raise SystemExit(f"{scenario['title']}: {line}")
    return server.usage()[0] - cpu, wall


def speed_table(server: Server, scenarios: dict[Path, Any], repeats: int) -> str:
    taken = {}
    for path, scenario in scenarios.items():
        cold = harness.measure({"cold": harness.headjudge("solve", path)}, repeats)["cold"]
        cpu, wall = map(
            min, zip(*(answer_change(server, scenario, n) for n in range(repeats)), strict=True)
        )
        taken[path.stem] = cold.cpu, cpu, cpu / cold.cpu, wall / cold.wall
    worst = max(taken, key=lambda name: taken[name][2])
    rows = {
        f"median of {len(taken)}": list(map(statistics.median, zip(*taken.values(), strict=True))),
        f"worst, {worst}": taken[worst],
    }
    met = sum(figures[2] <= TARGET for figures in taken.values())
    table = harness.markdown_table(
        [
            ["seed board", "cold command, CPU s", "a change, CPU s", "CPU ratio", "wall ratio"],
            *([name, *(f"{each:.2f}" for each in figures)] for name, figures in rows.items()),
        ]
    )
    return f"{table}\n\nThe CPU ratio is at most {TARGET} on {met} of {len(taken)} boards."


def memory_table(server: Server, scenarios: Sequence[Any], requests: int) -> str:
    sizes = []
    for number, scenario in enumerate(islice(cycle(scenarios), requests)):
        answer_change(server, scenario, -number)
        sizes.append(server.usage()[1])
    starts = range(0, requests, span := max(1, requests // 5))
    return harness.markdown_table(
        [
            ["requests", *(f"{at + 1:,} to {min(at + span, requests):,}" for at in starts)],
            ["peak MB", *(f"{max(sizes[at : at + span]):.0f}" for at in starts)],
        ]
    )


@click.command()
@click.option("--repeats", type=click.IntRange(min=1), default=3, help="Runs of each board.")
@click.option("--requests", type=click.IntRange(min=0), default=1000, help="For the memory.")
@click.option("--every", type=click.IntRange(min=1), default=1, help="Take every Nth seed board.")
def main(repeats: int, requests: int, every: int) -> None:
    """Compare a change in the workbench with the cold command, then watch the memory."""
    with running_server() as server:
        scenarios = {
            path: server.ask("open", text=path.read_text(encoding="utf-8"))["answer"]
            for path in SEEDS[::every]
        }
        click.echo(f"Best of {repeats} runs; {harness.machine()}\n")
        click.echo(speed_table(server, scenarios, repeats))
        if requests:
            click.echo("\n" + memory_table(server, list(scenarios.values()), requests))


if __name__ == "__main__":
    main()
