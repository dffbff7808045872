"""Draws small scenarios with open orders and pools."""

from functools import cache
from pathlib import Path

from headjudge.core.files import read_yaml
from tests.random_boards import random_board

EVENTS = {"leaves", "end_turn", "attach", "turn_face_up", "turn_face_down", "transform", "mutate"}
_NAMING = ("attached_to", "exiled_with", "paired_with", "copy_of", "resolve", "to", *EVENTS)
# A pool may leave these out, and is then tried in every way.
_OPENABLE = ("attached_to", "copy_of", "choices", "face", "face_down", "cloaked", "prototyped")


@cache
def short_boards():
    return [with_ids(each) for each in read_yaml(Path(__file__).with_name("entries.yaml")).data]


def with_ids(board):
    entries = [{"card": entry} if isinstance(entry, str) else dict(entry) for entry in board]
    for place, entry in enumerate(entries):
        name = entry.get("card") or entry.get("mutate") or f"{next(iter(entry))} {place}"
        taken = [each["id"] for each in entries[:place]]
        entry.setdefault("id", f"{name}#{place}" if name in taken else name)
    return entries


def names_in(entry):
    """Return the ids that an entry may be naming."""
    chosen = entry.get("choices", {}).get("object")
    names = [*(entry.get(key) for key in _NAMING), *entry.get("targets", ()), chosen]
    names += entry.get("fixed", {}).get("objects", [])
    return {name for name in names if isinstance(name, str) and name != entry["id"]}


def draw(random, number):
    """Return a scenario, and each entry of its pool as one way to add it has it.

    Each short board has its turn by `number`, so that a few draws have them all.
    """
    keys = {}
    if number % 5 == 4:
        keys = random_board(random, most=4)
        entries = with_ids(keys.pop("board"))
    else:
        boards = short_boards()
        entries = boards[(number - number // 5) % len(boards)]
        if number >= len(boards) or random.random() < 0.3:
            entries = _shuffled_in(random, entries, random.choice(boards))
    pool = _pool(random, entries) if random.random() < 0.8 else []
    scenario = keys | {"board": [entry for entry in entries if entry not in pool]}
    if pool:
        opened = [_opened(random, entry) if number % 5 != 4 else entry for entry in pool]
        scenario |= {"pool": opened, "at_most": random.randint(max(len(pool) - 1, 1), len(pool))}
    if len(scenario["board"]) < 6 and (not pool or (len(entries) < 5 and random.random() < 0.3)):
        scenario["timestamps"] = "any"
    return scenario, pool


def _shuffled_in(random, first, second):
    queues, entries = [list(first), list(second)], {}
    while queues := [queue for queue in queues if queue]:
        entry = random.choice(queues).pop(0)
        entries[entry["id"]] = entries.get(entry["id"], {}) | entry if "card" in entry else entry
    return list(entries.values())


def _pool(random, entries):
    """Take out entries that are no events, and that nothing which stays names."""
    pool = []
    for _ in range(random.choice((1, 2, 2))):
        rest = [entry for entry in entries if entry not in pool]
        named = set().union(*map(names_in, rest))
        free = [e for e in rest if e["id"] not in named and EVENTS.isdisjoint(e) and len(rest) > 1]
        pool += random.sample(free, min(1, len(free)))
    return [entry for entry in entries if entry in pool]


def _opened(random, entry):
    if "card" not in entry or "created_by" in entry or random.random() < 0.4:
        return entry
    entering = {"rioting", "dash_cost_paid"} >= entry.get("facts", {}).keys()
    return {
        k: v for k, v in entry.items() if k not in _OPENABLE and not (k == "facts" and entering)
    }
