"""Makes the suite in this folder: `python examples/generated/make.py [GOAL...]`.

Each count of the plan is one `headjudge generate --want GOAL --layer LAYER --count COUNT`, which
may find fewer. The boards of each goal that is made are replaced.
"""

import sys
from itertools import islice
from pathlib import Path

from headjudge.exports import exporter
from headjudge.questions.generate import start

PLAN = {
    "timestamp": {"1a": 1, "2": 2, "3": 2, "4": 16, "5": 10, "6": 18, "7b": 12},
    "dependency": {"4": 20, "6": 8},
    "dependency:existence": {"4": 8, "6": 14},
    "dependency:applies_to": {"4": 16, "5": 1, "6": 2},
    "dependency:what_it_does": {"2": 1, "6": 1},
    "chain:2": {"4": 12, "6": 12},
    "chain:3": {"4": 10, "6": 2},
    "chain:4": {"4": 1},
    "loop:2": {"2": 1, "4": 8},
    "loop:3": {"4": 1},
    "reorder": {"4": 4},
    "bystander": {"4": 4, "6": 5, "7a": 6, "7b": 1, "7c": 6},
    "differs:timestamps": {"4": 10},
    "differs:once": {"4": 2},
    "differs:immediate": {"4": 2},
    "differs:loop-last": {"4": 1},
    "differs:oldest-dependent": {"4": 1},
    "differs:loop-whole": {"4": 1},
    "differs:loop-edges": {"4": 1},
    "differs:loop-layer": {"4": 1},
}


def folder_of(goal: str) -> Path:
    return Path(__file__).parent / goal.replace(":", "-").replace("_", "-")


def make(goal: str) -> None:
    counts = PLAN[goal]
    for old in folder_of(goal).glob("*.yaml"):
        old.unlink()
    with exporter("yaml", folder_of(goal)) as writer:
        for layer, count in counts.items():
            for scenario in islice(start(goal, layer=layer), count):
                writer.add(scenario["title"].partition(", ")[2], scenario)
            print(f"{goal}: {len(writer.files)} boards after layer {layer}", flush=True)


if __name__ == "__main__":
    for each in sys.argv[1:] or PLAN:
        make(each)
