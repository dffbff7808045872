"""Print how long `generate` takes to find boards, against solving a seed board in the same run.

Usage: python -m benchmarks.generate [--want GOAL] [--count N] [--seeds N]
"""

import tempfile
from pathlib import Path

import click

from benchmarks import harness
from benchmarks.harness import SOLVE_SEED, headjudge

MOST_TIMES, MOST_MEGABYTES = 60, 2000  # for five boards of loop:2


@click.command()
@click.option("--want", default="loop:2", show_default=True)
@click.option("--count", default=5, show_default=True)
@click.option("--seeds", default=3, show_default=True, help="Run once with each seed below this.")
def main(want: str, count: int, seeds: int) -> None:
    base = harness.measure({"seed board": SOLVE_SEED})["seed board"]
    rows = [["work", "boards", "CPU s", "times the seed board", "MB"]]
    rows.append(["solve, a seed board", "", f"{base.cpu:.2f}", "1", f"{base.megabytes:.0f}"])
    for seed in range(seeds):
        with tempfile.TemporaryDirectory() as out:
            options = f"--count={count}", f"--seed={seed}", f"--out={out}"
            run = harness.run_once(headjudge("generate", "--want", want, *options))
            found = len(list(Path(out).iterdir()))
        figures = f"{run.cpu:.2f}", f"{run.cpu / base.cpu:.0f}", f"{run.megabytes:.0f}"
        rows.append([f"generate {want}, seed {seed}", str(found), *figures])
    click.echo(f"{harness.machine()}\n\n{harness.markdown_table(rows)}\n")
    click.echo(f"The limits for five boards of loop:2: {MOST_TIMES} times, {MOST_MEGABYTES} MB.")


if __name__ == "__main__":
    main()
