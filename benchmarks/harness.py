"""Time whole commands from a cold start, and measure their peak memory."""

import compileall
import os
import platform
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parents[1]
BOARDS = ROOT / "benchmarks" / "boards"

Command = Sequence[str | Path]


@dataclass(frozen=True)
class Measurement:
    cpu: float  # seconds, user and system, of the command and the children that it waited for
    wall: float
    megabytes: float  # peak resident memory


def headjudge(*arguments: str | Path) -> Command:
    return [sys.executable, "-m", "headjudge", *arguments]


# What the other commands are measured against: the README's board, as a file.
SOLVE_SEED = headjudge("solve", ROOT / "examples/seed/23-conversion-blood-moon-breeding-pool.yaml")


def run_once(command: Command, statuses: Sequence[int] = (0,)) -> Measurement:
    """Run a command in a new process, with no imported cards. Any other exit status is an error."""
    with tempfile.TemporaryDirectory() as data, tempfile.TemporaryFile() as output:
        environment = os.environ | {"HEADJUDGE_DATA": data}
        began = time.perf_counter()
        with subprocess.Popen(command, stdout=output, stderr=output, env=environment) as process:
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
        wall = time.perf_counter() - began
        if process.returncode not in statuses:
            output.seek(0)
            printed = output.read().decode(errors="replace")[-2000:]
            words = " ".join(map(str, command))
            raise SystemExit(f"{words} exited with {process.returncode}:\n{printed}")
    peak_bytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Measurement(usage.ru_utime + usage.ru_stime, wall, peak_bytes / 1e6)


def measure(
    commands: Mapping[str, Command], repeats: int = 5, statuses: Sequence[int] = (0,)
) -> dict[str, Measurement]:
    """Return each command's best times and its highest peak of memory.

    The commands take turns, so that a busy spell of the machine falls on them all.
    """
    compileall.compile_dir(ROOT / "solver", quiet=2)  # as pip does when it installs
    runs: dict[str, list[Measurement]] = {name: [] for name in commands}
    for _ in range(repeats):
        for name, command in commands.items():
            runs[name].append(run_once(command, statuses))
    return {
        name: Measurement(
            cpu=min(run.cpu for run in taken),
            wall=min(run.wall for run in taken),
            megabytes=max(run.megabytes for run in taken),
        )
        for name, taken in runs.items()
    }


def machine() -> str:
    return (
        f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores,"
        f" Python {platform.python_version()}"
    )


def markdown_table(rows: Sequence[Sequence[str]]) -> str:
    """Return the rows, the first being the heading, as a table that the docs can take as it is."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    ruled = [rows[0], ["-" * width for width in widths], *rows[1:]]
    return "\n".join(f"| {' | '.join(map(str.ljust, row, widths))} |" for row in ruled)
