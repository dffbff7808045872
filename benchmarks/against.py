"""Print how much quicker this checkout is than an older one, and how it scales.

Usage: python -m benchmarks.against OLD_CHECKOUT [--repeats N] [--boards FOLDER] [ROW...]

The two take turns under this Python, and times are CPU times.
"""

import json
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import click

from benchmarks import harness, speed
from benchmarks.harness import ROOT, SOLVE_SEED, Command, headjudge

_WARM = """
import pathlib, sys, time, headjudge
for _ in range(2):
    began = time.process_time()
    for board in sorted(pathlib.Path(sys.argv[1]).glob("*.yaml")):
        headjudge.solve(board)
print(time.process_time() - began)
"""
HEADING = ["row", "old s", "new s", "times as quick", "old MB", "new MB", "target", "met"]
_NOISE = 1.03  # what still counts as no worse


def _copies(count: int) -> list[Any]:
    copy = {"card": "Scute Swarm", "token": True, "copy_of": "first", "count": count}
    return [{"card": "Scute Swarm", "id": "first"}, "Glorious Anthem", copy]


def _clones(count: int) -> list[Any]:
    clones = [{"card": "Clone", "id": f"c{n + 1}", "copy_of": f"c{n}"} for n in range(count)]
    return [{"card": "Grizzly Bears", "id": "c0"}, *clones]


def _overruns(count: int) -> list[Any]:
    return ["Grizzly Bears", *({"resolve": "Overrun", "id": f"o{n}"} for n in range(count))]


# Each is timed at this size and at a tenth of it, in this checkout alone.
SCALING: dict[str, tuple[Callable[[int], list[Any]], int]] = {
    "copies": (_copies, 300),
    "clones": (_clones, 30),
    "overruns": (_overruns, 100),
}
SPEED_ROWS = [name for name in speed.ROWS if name != "imports"]
ROWS = ["warm", "table-400", "token-copies", *SCALING, *SPEED_ROWS]


class Comparison:
    def __init__(self, old: Path, boards: Path, scratch: Path, repeats: int) -> None:
        self._boards, self._scratch, self._repeats = boards, scratch, repeats
        bytecode = ["PYTHONDONTWRITEBYTECODE=", f"PYTHONPYCACHEPREFIX={scratch}"]
        self._old = ["env", f"PYTHONPATH={old / 'solver'}", *bytecode]
        self._new = ["env", f"PYTHONPATH={ROOT / 'solver'}", *bytecode]
        for checkout in (self._old, self._new):  # makes the bytecode, and the slice's index
            harness.run_once([*checkout, *SOLVE_SEED])
            harness.run_once([*checkout, *headjudge("outcomes", "Forest")])

    def row(self, name: str) -> list[str]:
        if name == "warm":
            return self._warm()
        if name in SCALING:
            return self._scaling(name)
        if name in SPEED_ROWS:
            return self._quicker(name, speed.ROWS[name].command, 1)
        board = self._boards / f"{name}.yaml"
        if not board.is_file():
            return [name, *[""] * 5, f"there is no {board}", ""]
        if name == "table-400":
            return self._quicker(name, headjudge("solve", board), 4, repeats=1)
        return self._within(name, headjudge("solve", board), 3, SOLVE_SEED, "the seed")

    def _warm(self) -> list[str]:
        def seconds(checkout: list[str]) -> float:
            command = [*checkout, sys.executable, "-c", _WARM, str(ROOT / "examples/seed")]
            return float(subprocess.run(command, capture_output=True, check=True).stdout)

        turns = [(seconds(self._old), seconds(self._new)) for _ in range(self._repeats)]
        old, new = map(min, zip(*turns, strict=True))
        figures = [f"{old:.2f}", f"{new:.2f}", f"{old / new:.2f}", "", ""]
        return ["the seed boards, warm", *figures, "2.5 times as quick", _met(old >= 2.5 * new)]

    def _quicker(self, name: str, command: Command, times: float, repeats: int = 0) -> list[str]:
        commands = {"old": [*self._old, *command], "new": [*self._new, *command]}
        old, new = harness.measure(commands, repeats or self._repeats, statuses=(0, 1)).values()
        figures = [f"{old.cpu:.2f}", f"{new.cpu:.2f}", f"{old.cpu / new.cpu:.2f}"]
        figures += [f"{old.megabytes:.0f}", f"{new.megabytes:.0f}"]
        if times > 1:
            return [name, *figures, f"{times:g} times as quick", _met(old.cpu >= times * new.cpu)]
        met = new.cpu <= old.cpu * _NOISE and new.megabytes <= old.megabytes * _NOISE
        return [name, *figures, "no worse", _met(met)]

    def _scaling(self, name: str) -> list[str]:
        make, size = SCALING[name]
        whole, tenth = (self._scratch / f"{name}-{count}.json" for count in (size, size // 10))
        whole.write_text(json.dumps({"board": make(size)}))
        tenth.write_text(json.dumps({"board": make(size // 10)}))
        commands = headjudge("solve", whole), headjudge("solve", tenth)
        return self._within(f"{size} {name}", commands[0], 12, commands[1], f"{size // 10} of them")

    def _within(self, name: str, work: Command, times: float, other: Command, of: str) -> list[str]:
        commands = {"work": [*self._new, *work], "other": [*self._new, *other]}
        own, unit = harness.measure(commands, self._repeats).values()
        target = f"{times:g} × {of}; is {own.cpu / unit.cpu:.1f}"
        figures = ["", f"{own.cpu:.2f}", "", "", f"{own.megabytes:.0f}"]
        return [name, *figures, target, _met(own.cpu <= times * unit.cpu)]


def _met(met: bool) -> str:
    return "yes" if met else "NO"


def _rows(comparison: Comparison, names: tuple[str, ...]) -> Iterator[list[str]]:
    with click.progressbar(names, file=sys.stderr, item_show_func=lambda name: name) as bar:
        yield from map(comparison.row, bar)


@click.command()
@click.argument("old", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("names", metavar="[ROW]...", nargs=-1, type=click.Choice(ROWS))
@click.option("--repeats", type=click.IntRange(min=1), default=3, help="Runs of each command.")
@click.option(
    "--boards",
    type=click.Path(path_type=Path),
    default=ROOT.parent / "shared/boards",
    help="The folder of table-400.yaml and token-copies.yaml.",
)
def main(old: Path, names: tuple[str, ...], repeats: int, boards: Path) -> None:
    """Time the named rows, or else every row, against the checkout OLD."""
    if not (old / "solver/headjudge").is_dir():
        raise click.BadParameter("it is not a checkout of headjudge.", param_hint="OLD")
    with tempfile.TemporaryDirectory() as scratch:
        comparison = Comparison(old.resolve(), boards, Path(scratch), repeats)
        rows = list(_rows(comparison, names or tuple(ROWS)))
    click.echo(f"Best of {repeats} runs; {harness.machine()}\n")
    click.echo(harness.markdown_table([HEADING, *rows]))


if __name__ == "__main__":
    main()
