"""Makes the suite in this folder: `python examples/generated/make.py [GOAL...]`.

Each count of the plan is one `headjudge generate --want GOAL --layer LAYER --count COUNT`, with
no layer for a goal of plays. The boards of each goal that is made are replaced.
"""

import sys
from itertools import islice
from pathlib import Path

from headjudge.magic.exports import exporter
from headjudge.magic.generate import start

PLAN = {
    "timestamp": {"1a": 2, "2": 3, "3": 3, "4": 14, "5": 8, "6": 14, "7b": 10},
    "dependency": {"2": 2, "4": 18, "6": 10},
    "dependency:existence": {"4": 8, "6": 12},
    "dependency:applies_to": {"4": 14, "6": 3},
    "dependency:what_it_does": {"2": 2, "6": 2},
    "chain:2": {"2": 2, "4": 8, "6": 8},
    "chain:3": {"2": 1, "4": 8, "6": 2},
    "chain:4": {"2": 1, "4": 2},
    "loop:2": {"2": 1, "4": 10, "6": 1},
    "loop:3": {"4": 2},
    "reorder": {"2": 1, "4": 6, "6": 1},
    "bystander": {"4": 4, "6": 4, "7a": 3, "7b": 1, "7c": 3},
    "differs:timestamps": {"2": 1, "4": 8, "6": 4},
    "differs:once": {"2": 1, "4": 3, "6": 1},
    "differs:immediate": {"2": 1, "4": 3},
    "differs:loop-last": {"2": 1, "4": 2},
    "differs:oldest-dependent": {"2": 1, "4": 2},
    "differs:loop-whole": {"2": 1, "4": 2},
    "differs:loop-edges": {"4": 1},
    "differs:loop-layer": {"2": 1, "4": 2},
}
PLAYS = {"replacement-order": 18, "trigger": 20, "entering": 14, "requirements": 12}
# Too rare for samples of the whole pool to meet, so `--cards` narrows the search.
CARDS = {
    ("loop:2", "6"): ["Marvin, Murderous Mimic", "Robaran Mercenaries", "Krenko, Mob Boss"],
    ("bystander", "7b"): ["Angry Mob", "Swamp"],
}


def folder_of(goal: str) -> Path:
    return Path(__file__).parent / goal.replace(":", "-").replace("_", "-")


def make(goal: str) -> None:
    for old in folder_of(goal).glob("*.yaml"):
        old.unlink()
    with exporter("yaml", folder_of(goal)) as writer:
        for scenario in islice(start(goal), PLAYS[goal]) if goal in PLAYS else ():
            writer.add(scenario["title"].partition(": ")[2], scenario)
            print(f"{goal}: {len(writer.files)} boards", flush=True)
        for layer, count in PLAN.get(goal, {}).items():
            for scenario in islice(start(goal, layer=layer, cards=CARDS.get((goal, layer))), count):
                writer.add(scenario["title"].partition(", ")[2], scenario)
            print(f"{goal}: {len(writer.files)} boards after layer {layer}", flush=True)


if __name__ == "__main__":
    for each in sys.argv[1:] or [*PLAN, *PLAYS]:
        make(each)
