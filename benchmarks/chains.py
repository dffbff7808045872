"""Print how long Yu-Gi-Oh! transcripts take from a cold start, against a small Magic board.

Usage: python -m benchmarks.chains [--repeats N]
"""

import tempfile
from pathlib import Path
from typing import Any

import click

from benchmarks import harness
from benchmarks.harness import ROOT, SOLVE_SEED, headjudge
from headjudge import yugioh
from headjudge.core.files import dump_yaml, read_yaml

TWELVE_LINKS = ROOT / "examples" / "yugioh" / "04-twelve-links-with-six-zones.yaml"
SEED, SHORT, LONG = "Magic, four cards", "the twelve-link chain", "ten times as long"
TARGETS = {SHORT: (SEED, 2), LONG: (SHORT, 10)}
MEGABYTES = 200


def ten_times_as_long() -> dict[str, Any]:
    """Return the twelve-link chain and nine more like it: 190 plays and 120 links.

    Each added link changes a life total, so no state comes twice and no step is reused.
    """
    duel: dict[str, Any] = read_yaml(TWELVE_LINKS).data
    duel["cards"] = [{"name": "Healer", "kind": "quick_monster", "do": {"life": {"mine": 1}}}]
    for player in ("you", "opponent"):
        duel["state"][player]["face_up"].append({"card": "Healer", "id": f"Healer of {player}"})
    yours, theirs = {"activate": "Healer of you"}, {"activate": "Healer of opponent"}
    closing = [{"pass": "opponent"}, {"pass": "you"}]
    chain = [*[yours, {"pass": "opponent"}] * 5, *[yours, theirs] * 3, yours, *closing]
    duel["plays"] += chain * 9
    duel["expect"] = {"legal": True, "chains": [{"links": [{}] * 12}] * 10}
    return duel


@click.command()
@click.option("--repeats", type=click.IntRange(min=1), default=3, help="Runs of each command.")
def main(repeats: int) -> None:
    """Time each transcript against the row before it."""
    with tempfile.TemporaryDirectory() as folder:
        long = Path(folder, "long.yaml")
        long.write_text(dump_yaml(ten_times_as_long()), encoding="utf-8")
        if failures := yugioh.verify(read_yaml(long)).failures:
            raise SystemExit(f"the long transcript is not played to its end: {failures}")
        commands = {
            SEED: SOLVE_SEED,
            SHORT: headjudge("solve", TWELVE_LINKS),
            LONG: headjudge("solve", long),
        }
        taken = harness.measure(commands, repeats)
    rows = [["work", "CPU s", "wall s", "peak MB", "CPU ratio", "target", "met"]]
    for name, own in taken.items():
        judged = ["", "", ""]
        if name in TARGETS:
            against, times = TARGETS[name]
            ratio = own.cpu / taken[against].cpu
            met = ratio <= times and own.megabytes < MEGABYTES
            judged = [
                f"{ratio:.1f}",
                f"{times} × {against}, {MEGABYTES} MB",
                "yes" if met else "NO",
            ]
        rows.append([name, f"{own.cpu:.2f}", f"{own.wall:.2f}", f"{own.megabytes:.0f}", *judged])
    click.echo(f"{harness.machine()}\n\n{harness.markdown_table(rows)}")


if __name__ == "__main__":
    main()
