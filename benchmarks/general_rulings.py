"""Time rulings about every creature, and check their classes against solving card by card.

Usage: python -m benchmarks.general_rulings speed OLD_CHECKOUT
       python -m benchmarks.general_rulings classes [--instances N] [--seed S]
"""

import json
import tempfile
from pathlib import Path

import click

from benchmarks import harness
from benchmarks.harness import SOLVE_SEED, headjudge
from tests.every_card.agreement import RULINGS, both_answers, narrowed

_TIMED = ("supertypes, under a spell", "five claims at once", "a bonus")
_MOST_SEEDS = 200


@click.group()
def main() -> None:
    """Rulings about every card."""


@main.command()
@click.argument("old", type=click.Path(exists=True, file_okay=False, path_type=Path))
def speed(old: Path) -> None:
    """Time three rulings, in wall time, against the seed board in the checkout OLD."""
    with tempfile.TemporaryDirectory() as scratch:
        before = ["env", f"PYTHONPATH={old.resolve() / 'solver'}", "PYTHONDONTWRITEBYTECODE="]
        seed_board = [*before, f"PYTHONPYCACHEPREFIX={scratch}", *SOLVE_SEED]
        seed = harness.measure({"seed": seed_board})["seed"].wall
        rows = [["ruling", "seconds", "MB in a process", f"seed boards (at most {_MOST_SEEDS})"]]
        for ruling in (each for each in RULINGS if each["title"] in _TIMED):
            file = Path(scratch, "ruling.json")
            file.write_text(json.dumps(ruling))
            taken = harness.run_once(headjudge("verify", file), statuses=(0, 1, 3))
            figures = (taken.wall, taken.megabytes, taken.wall / seed)
            rows.append([ruling["title"], *(f"{each:.0f}" for each in figures)])
    click.echo(f"The seed board takes {seed:.2f} s; {harness.machine()}\n")
    click.echo(harness.markdown_table(rows))


@main.command()
@click.option("--instances", type=click.IntRange(min=1), default=200, help="Of each ruling.")
@click.option("--seed", type=int, default=1)
def classes(instances: int, seed: int) -> None:
    """Decide each ruling over random cards, with the savings and without."""
    disagreements = 0
    for ruling in RULINGS:
        saving, plain = both_answers(narrowed(ruling, instances, seed))
        disagreements += saving != plain
        told = f"agree: {plain[1]}" if saving == plain else f"DISAGREE\n  {saving}\n  {plain}"
        click.echo(f"{ruling['title']}: {told}")
    raise SystemExit(bool(disagreements))


if __name__ == "__main__":
    main()
