"""Hold legal attacks and blocks against plain enumeration, on random small combats.

Usage: python -m benchmarks.combats [--count N] [--first SEED]

The enumeration is `tests/plays/combat_rules.py`, which shares no code with the solver.
"""

from collections import Counter

import click

import headjudge
from tests.plays.combat_agreement import disagreements
from tests.plays.random_combats import random_combat


@click.command()
@click.option("--count", type=click.IntRange(min=1), default=1_000, help="Combats to try.")
@click.option("--first", default=0, help="The seed of the first.")
def main(count: int, first: int) -> None:
    """Print each combat that does not agree, and then the totals."""
    totals: Counter[str] = Counter()
    for seed in range(first, first + count):
        try:
            found = disagreements(random_combat(seed), seed)
            verdict = "disagree" if found else "agree"
        except headjudge.Refusal as refusal:
            found, verdict = [str(refusal)], "refused"
        totals[verdict] += 1
        if found:
            click.echo(f"seed {seed}, {verdict}: {found[0]}")
    click.echo(", ".join(f"{totals[each]} {each}" for each in ("agree", "disagree", "refused")))
    raise SystemExit(totals["disagree"] > 0)


if __name__ == "__main__":
    main()
