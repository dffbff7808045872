"""How many real deck lists are answered: `python -m benchmarks.decks decks.json.gz`."""

import gzip
import json
import random
from pathlib import Path
from typing import Any

import click

import headjudge
from headjudge.magic.scenario.sources import from_deck


def as_list(deck: dict[str, Any]) -> str:
    parts = {
        "Commander": dict.fromkeys(deck["commanders"], 1),
        "Deck": deck["main"],
        "Sideboard": deck["side"],
    }
    return "\n\n".join(
        "\n".join([heading, *(f"{count} {name}" for name, count in cards.items())])
        for heading, cards in parts.items()
        if cards
    )


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--seed", default=22, help="Of the shuffle.")
@click.option("--first", default=0, help="Pass over so many of the shuffled decks.")
@click.option("--count", default=400)
def main(file: Path, seed: int, first: int, count: int) -> None:
    """Solve a sample of FILE, a gzipped JSON list of {main, commanders, side}."""
    decks = json.loads(gzip.decompress(file.read_bytes()))
    sample = random.Random(seed).sample(range(len(decks)), len(decks))[first : first + count]
    refused = 0
    for number in sample:
        try:
            headjudge.solve(from_deck(as_list(decks[number]), f"deck {number}"))
        except headjudge.Refusal as refusal:
            refused += 1
            click.echo(f"deck {number}: {refusal.problems[0].message}")
    click.echo(f"{len(sample) - refused} of {len(sample)} decks are answered")


if __name__ == "__main__":
    main()
