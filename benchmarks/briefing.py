"""Time briefings on two Commander decks: `python -m benchmarks.briefing DATA/decks.json.gz`."""

import gzip
import json
import random
import tempfile
from pathlib import Path

import click

from benchmarks.decks import as_list
from benchmarks.harness import SOLVE_SEED, headjudge, machine, measure, run_once

TARGET = 100  # times the seed board


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--pairings", default=10, help="How many to draw.")
def main(file: Path, pairings: int) -> None:
    lists = json.loads(gzip.decompress(file.read_bytes()))
    decks, chance = [x for x in lists if x["format"] == "commander"], random.Random(613)
    seed = measure({"seed": SOLVE_SEED}, repeats=2)["seed"]
    ratios = []
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, name) for name in ("one.txt", "two.txt")]
        for _ in range(pairings):
            for path, deck in zip(files, chance.sample(decks, 2), strict=True):
                path.write_text(as_list(deck), encoding="utf-8")
            ratios.append(run_once(headjudge("briefing", *files)).cpu / seed.cpu)
    click.echo(f"{machine()}. The seed board: {seed.cpu:.2f} s CPU.")
    click.echo(f"Times the seed board: {', '.join(f'{each:.0f}' for each in sorted(ratios))}.")
    if max(ratios) > TARGET:
        raise SystemExit(f"The target, {TARGET}, was missed.")


if __name__ == "__main__":
    main()
