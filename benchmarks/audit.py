"""Time the audits against the cold time of a seed board: `python -m benchmarks.audit [ROW...]`.

The targets are of wall time on two idle cores. Every run starts with an empty store.
"""

import argparse

from benchmarks.harness import SOLVE_SEED, headjudge, machine, markdown_table, measure, run_once

MEGABYTES = 4000
SPEED_UP = 1.6
# The arguments, the number of workers, and the most times the seed board that it may take.
ROWS = {
    "card": (("census", "--card", "Blood Moon"), 2, 50),
    "readings": (("readings",), 2, 1000),
    "readings-alone": (("readings",), 1, None),
    "properties": (("properties",), 2, None),
    "census": (("census",), 2, 5000),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of {', '.join(ROWS)}")
    names = parser.parse_args().rows or list(ROWS)
    if unknown := set(names) - ROWS.keys():
        parser.error(f"there is no row {', '.join(sorted(unknown))}")
    seed = measure({"seed": SOLVE_SEED})["seed"]
    table = [["audit", "workers", "CPU s", "wall s", "× seed", "target", "MB at most"]]
    walls, missed = {}, False
    for name in names:
        arguments, workers, target = ROWS[name]
        taken = run_once(headjudge("audit", *arguments, "--json", "--workers", str(workers)))
        walls[name], ratio = taken.wall, taken.wall / seed.wall
        # The peak is that of the largest process, so this is a ceiling for them all together.
        megabytes = taken.megabytes * (workers + 1 if workers > 1 else 1)
        missed |= megabytes > MEGABYTES or (target is not None and ratio > target)
        figures = (f"{x:,.0f}" for x in (workers, taken.cpu, taken.wall, ratio))
        table.append([" ".join(arguments), *figures, str(target or ""), f"{megabytes:,.0f}"])
    print(f"{machine()}. The seed board: {seed.cpu:.2f} s CPU, {seed.wall:.2f} s wall.")
    print(markdown_table(table))
    if {"readings", "readings-alone"} <= walls.keys():
        speed_up = walls["readings-alone"] / walls["readings"]
        missed |= speed_up < SPEED_UP
        print(f"Two workers are {speed_up:.2f} times as fast as one (target {SPEED_UP}).")
    if missed:
        raise SystemExit("A target was missed.")


if __name__ == "__main__":
    main()
