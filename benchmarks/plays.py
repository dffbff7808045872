"""Time plays against the seed board, solved cold by an older checkout.

Usage: python -m benchmarks.plays OLD_CHECKOUT [--repeats N]

The commands take turns under this Python, and times are CPU times.
"""

import json
import tempfile
from pathlib import Path
from typing import Any

import click

from benchmarks import harness
from benchmarks.harness import ROOT, SOLVE_SEED, headjudge

# Both of the first two replace the damage, and the third triggers on it.
_BOARD = [
    "Furnace of Rath",
    "Torbran, Thane of Red Fell",
    {"card": "Exquisite Blood"},
]
_SHOCK = {"cast": "Shock", "targets": ["opponent"]}
_PLAYERS = [{"name": "you"}, {"name": "opponent", "life": 200}]


def _combat(size: int) -> dict[str, Any]:
    """Menace and a Lure make the block a search."""
    attackers = [f"Boggart Brute#{n}".removesuffix("#1") for n in range(1, size + 1)]
    blockers = [f"Grizzly Bears#{n}".removesuffix("#1") for n in range(1, size + 1)]
    board = [
        {"card": "Boggart Brute", "count": size},
        {"card": "Grizzly Bears", "count": size, "controller": "opponent"},
        {"card": "Lure", "attached_to": attackers[0]},
    ]
    plays = [{"attack": attackers}, {"block": dict.fromkeys(blockers, attackers[0])}]
    return {"board": board, "plays": plays}


SCENARIOS = {
    "one spell": {"players": _PLAYERS, "board": _BOARD, "plays": [_SHOCK]},
    "ten such spells": {"players": _PLAYERS, "board": _BOARD, "plays": [_SHOCK] * 10},
    "a block, 12 creatures a side": _combat(12),
}
# Each row, with the row that it is measured in and the most that it may take.
TARGETS = {
    "one spell": ("the seed board", 4),
    "ten such spells": ("one spell", 12),
    "a block, 12 creatures a side": ("the seed board", 4),
    "the seed board, now": ("the seed board", 1),
}


@click.command()
@click.argument("old", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--repeats", type=click.IntRange(min=1), default=5, help="Runs of each command.")
def main(old: Path, repeats: int) -> None:
    """Time each scenario in this checkout, and the seed board in the checkout OLD."""
    with tempfile.TemporaryDirectory() as scratch:
        bytecode = ["PYTHONDONTWRITEBYTECODE=", f"PYTHONPYCACHEPREFIX={scratch}"]
        before, now = (
            ["env", f"PYTHONPATH={each.resolve() / 'solver'}", *bytecode] for each in (old, ROOT)
        )
        commands = {
            "the seed board": [*before, *SOLVE_SEED],
            "the seed board, now": [*now, *SOLVE_SEED],
        }
        for number, (name, scenario) in enumerate(SCENARIOS.items()):
            file = Path(scratch, f"{number}.json")
            file.write_text(json.dumps(scenario))
            commands[name] = [*now, *headjudge("solve", file)]
        for command in commands.values():  # makes the bytecode, and the slice's index
            harness.run_once(command)
        taken = harness.measure(commands, repeats)
    rows = [["command", "seconds", "MB", "ratio", "target"]]
    for name, each in taken.items():
        unit, most = TARGETS.get(name, (name, 0))
        ratio = f"{each.cpu / taken[unit].cpu:.1f} × {unit}" if most else ""
        rows.append([name, f"{each.cpu:.2f}", f"{each.megabytes:.0f}", ratio, str(most or "")])
    click.echo(f"Best of {repeats} runs; {harness.machine()}\n")
    click.echo(harness.markdown_table(rows))


if __name__ == "__main__":
    main()
