"""Print how long a board with 20 events takes, against its last board listed with none.

Usage: python -m benchmarks.events [--repeats N]
"""

import json
import tempfile
from pathlib import Path
from typing import Any

import click

import headjudge
from benchmarks import harness

TARGET = 5
Entry = str | dict[str, Any]
SETTING: list[Entry] = [
    *("Conversion", "Blood Moon", "Steam Vents", "Breeding Pool", "Glorious Anthem", "Fervor"),
    {"card": "Serra Angel", "controller": "opponent"},
    "Dragonlord Silumgar",
]
THEFT = {"resolve": "Dragonlord Silumgar", "id": "theft", "targets": ["Serra Angel"]}


def boards(watched: bool) -> tuple[list[Entry], list[Entry]]:
    """Return a board with 20 events, and its outcome. A `watched` one has a "for as long as"."""
    events: list[Entry] = [*SETTING, *[THEFT] * watched, "Bonesplitter"]
    last: list[Entry] = [*SETTING, *[THEFT] * watched]
    for number in range(4):
        bears, delver, morph = (f"{name} {number}" for name in ("Bears", "Delver", "morph"))
        events += [
            {"card": "Grizzly Bears", "id": bears},
            {"card": "Delver of Secrets", "id": delver},
            {"card": "Exalted Angel", "id": morph, "face_down": True},
            {"attach": "Bonesplitter", "to": delver},
            {"transform": delver},
            {"turn_face_up": morph},
            {"leaves": bears},
            {"end_turn": True},
        ]
        last += [
            {"card": "Grizzly Bears", "id": bears, "zone": "graveyard"},
            {"card": "Insectile Aberration", "id": delver},
            {"card": "Exalted Angel", "id": morph},
        ]
    return events, [*last, {"card": "Bonesplitter", "attached_to": "Delver 3"}]


@click.command()
@click.option("--repeats", default=5, help="Runs of each command; the best counts.")
def main(repeats: int) -> None:
    rows = [["board", "20 events, CPU s", "last board, CPU s", "ratio", "target"]]
    for name, watched in (("events alone", False), ('with a "for as long as"', True)):
        with tempfile.TemporaryDirectory() as folder:
            paths = [Path(folder, "events.json"), Path(folder, "last.json")]
            for path, board in zip(paths, boards(watched), strict=True):
                path.write_text(json.dumps({"board": board}), encoding="utf-8")
            if (
                len({str(sorted(headjudge.solve(p, game="magic").objects.items())) for p in paths})
                > 1
            ):
                raise SystemExit(f"{name}: the two boards do not end alike")
            commands = {path.stem: harness.headjudge("solve", path) for path in paths}
            events, last = (each.cpu for each in harness.measure(commands, repeats).values())
        rows.append([name, f"{events:.2f}", f"{last:.2f}", f"{events / last:.1f}", f"≤ {TARGET}"])
    click.echo(f"{harness.machine()}\n\n{harness.markdown_table(rows)}")


if __name__ == "__main__":
    main()
