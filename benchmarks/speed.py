"""Print how long whole commands take, each against another in the same run.

Usage: python -m benchmarks.speed [--repeats N] [ROW...]
"""

import sys
from typing import NamedTuple

import click

from benchmarks import harness
from benchmarks.harness import BOARDS, SOLVE_SEED, Command, Measurement, headjudge


class Row(NamedTuple):
    work: str
    command: Command
    against: str | None = None  # the row of which it may take at most `times` the time
    times: float = 0
    megabytes: int | None = None


ROWS = {
    "imports": Row(
        "import clingo and pydantic",
        [sys.executable, "-c", "import clingo; from pydantic import BaseModel"],
    ),
    "seed": Row(
        "solve, a seed board",
        SOLVE_SEED,
        against="imports",
        times=2.5,
        megabytes=150,
    ),
    "commander-100": Row(
        "solve, 100 permanents",
        headjudge("solve", BOARDS / "commander-100.yaml"),
        against="seed",
        times=2,
        megabytes=200,
    ),
    "commander-1000": Row(
        "solve, 1,000 permanents",
        headjudge("solve", BOARDS / "commander-1000.yaml"),
        against="commander-100",
        times=4,
        megabytes=500,
    ),
    "effects-200": Row(
        "solve, 200 effects on 400 permanents",
        headjudge("solve", BOARDS / "effects-200.yaml"),
        against="commander-100",
        times=15,
    ),
    "twelve-effects": Row(
        "verify, every order of 12 effects",
        headjudge("verify", BOARDS / "twelve-effects.yaml"),
        against="seed",
        times=10,
        megabytes=2000,
    ),
    "pool-60": Row(
        "verify, any 3 of a pool of 60",
        headjudge("verify", BOARDS / "pool-60.yaml"),
        against="seed",
        times=100,
        megabytes=2000,
    ),
}
HEADING = ["row", "work", "CPU s", "wall s", "peak MB", "CPU ratio", "wall ratio", "target", "met"]


def cells(name: str, taken: dict[str, Measurement]) -> list[str]:
    row, own = ROWS[name], taken[name]
    figures = [name, row.work, f"{own.cpu:.2f}", f"{own.wall:.2f}", f"{own.megabytes:.0f}"]
    if row.against is None or row.against not in taken:
        return [*figures, "", "", "", ""]
    ratios = own.cpu / taken[row.against].cpu, own.wall / taken[row.against].wall
    target = f"{row.times:g} × {row.against}" + (f", {row.megabytes} MB" if row.megabytes else "")
    met = max(ratios) <= row.times and own.megabytes <= (row.megabytes or own.megabytes)
    return [*figures, *(f"{ratio:.1f}" for ratio in ratios), target, "yes" if met else "NO"]


@click.command()
@click.argument("names", metavar="[ROW]...", nargs=-1, type=click.Choice(list(ROWS)))
@click.option("--repeats", type=click.IntRange(min=1), default=5, help="Runs of each command.")
def main(names: tuple[str, ...], repeats: int) -> None:
    """Time the named rows and those that they are measured against, or else every row."""
    wanted = {*names, *(ROWS[name].against for name in names)} or set(ROWS)
    commands = {name: row.command for name, row in ROWS.items() if name in wanted}
    # A ruling that is refuted is decided too.
    taken = harness.measure(commands, repeats, statuses=(0, 1))
    click.echo(f"Best of {repeats} cold runs; {harness.machine()}\n")
    click.echo(harness.markdown_table([HEADING, *(cells(name, taken) for name in taken)]))


if __name__ == "__main__":
    main()
