"""Put every understood card through `solve`, and resolve each of its options.

    python -m benchmarks.every_card [--done FILE] [--every N]

Cards go several to a plain board, and a board that fails is halved until the card is found. Options
that compile alike are the same input to the solver, so each is resolved once. With `--done`, what
has passed is noted in FILE and not tried again. The exit status is 1 if anything crashed.
"""

import argparse
import hashlib
import sys
import traceback
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from headjudge.core.errors import Refusal
from headjudge.core.files import Document
from headjudge.magic.cards.card import Card
from headjudge.magic.cards.effects import Ability, Condition, Option
from headjudge.magic.facts.expressions import parts
from headjudge.magic.layers.readings import named_reading
from headjudge.magic.library import lookup
from headjudge.magic.scenario import stored
from headjudge.magic.scenario.entries import read_board
from headjudge.magic.solving.solve import solve_board

Entries = list[dict[str, Any]]
Trial = tuple[str, str, Entries]  # a digest, a label, and what goes on the board

BODIES = ["Grizzly Bears", "Gray Ogre", "Forest", "Sol Ring"]
CHOICES = {
    "color": "G",
    "creature_type": "Bear",
    "land_type": "Island",
    "card_type": "Creature",
    "name": "Forest",
    "player": "opponent",
    "object": "Gray Ogre",
    "number": 2,
    "x": 2,
    "from": "green",
    "to": "red",
}
BATCHES = {"plain": 600, "static": 12, "option": 6}


def digest(model: Card | Option) -> str:
    return hashlib.sha256(model.model_dump_json(exclude_defaults=True).encode()).hexdigest()[:16]


def choices(model: Card | Option) -> dict[str, Any]:
    modes = [
        node.name for node in parts(model) if isinstance(node, Condition) and node.op == "chose"
    ]
    return CHOICES | {"mode": modes[:1]}


def on_board(card: Card) -> Entries:
    entries = []
    for number, face in enumerate(card.faces):
        entry = {"card": card.name, "id": f"{card.name} {number}", "choices": choices(card)}
        entry |= (
            {"prototyped": True} if card.layout == "prototype" and number else {"face": face.name}
        )
        if {"Instant", "Sorcery"} & set(face.types):
            entry["zone"] = "stack"
        elif {"Aura", "Equipment"} & set(face.subtypes):
            entry["attached_to"] = BODIES[0]
        entries.append(entry)
    return entries


def resolving(ability: Ability, option: Option) -> Entries:
    """The source is a Bear, which is told what resolves, so that no card's other text matters."""
    targets: list[str] = []
    for slot in option.targets:
        names = ["opponent", "you"] if slot.player else BODIES
        targets += [names[(len(targets) + n) % len(names)] for n in range(max(slot.least, 1))]
    alone = ability.model_copy(update={"options": (option,)})
    fixed = {"ability": stored.as_data(alone)}
    return [
        {
            "resolve": BODIES[0],
            "controller": "you",
            "targets": targets,
            "choices": choices(option),
            "fixed": fixed,
        }
    ]


def trials() -> Iterator[tuple[str, Trial]]:
    seen: set[Option] = set()
    for card in lookup.understood_cards():
        abilities = [ability for face in card.faces for ability in face.abilities]
        kind = "static" if any(ability.effects for ability in abilities) else "plain"
        yield kind, (digest(card), card.name, on_board(card))
        for ability in (node for node in parts(card) if isinstance(node, Ability)):
            for option in set(ability.options) - seen:
                seen.add(option)
                yield (
                    "option",
                    (digest(option), f"an option of {card.name}", resolving(ability, option)),
                )


def attempt(batch: list[Trial]) -> Iterator[tuple[str, Trial]]:
    entries = [entry for _, _, each in batch for entry in each]
    try:
        solve_board(read_board(Document({"board": [*BODIES, *entries]})), named_reading("default"))
    except Exception as error:
        if len(batch) > 1:
            yield from attempt(batch[: len(batch) // 2])
            yield from attempt(batch[len(batch) // 2 :])
            return
        refused = isinstance(error, Refusal)
        print(f"{batch[0][1]}: {error if refused else traceback.format_exc(-1)}", flush=True)
        yield "refused" if refused else "crashed", batch[0]
    else:
        yield from (("answered", trial) for trial in batch)


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--done", type=Path)
    parser.add_argument("--every", type=int, default=1, help="take only every Nth")
    options = parser.parse_args()
    path = options.done
    done = set(path.read_text().split()) if path and path.exists() else set()
    tally: Counter[tuple[str, str]] = Counter()
    waiting: dict[str, list[Trial]] = {kind: [] for kind in BATCHES}
    for kind, trial in islice(trials(), 0, None, options.every):
        if trial[0] in done:
            tally[kind, "answered"] += 1
        else:
            waiting[kind].append(trial)
    for kind, size in BATCHES.items():
        for start in range(0, len(waiting[kind]), size):
            for verdict, trial in attempt(waiting[kind][start : start + size]):
                tally[kind, verdict] += 1
                if path and verdict == "answered":
                    with path.open("a") as file:
                        print(trial[0], file=file)
    for (kind, verdict), count in sorted(tally.items()):
        print(f"{kind:8}{verdict:10}{count:7,}")
    return int(any(verdict == "crashed" for _, verdict in tally))


if __name__ == "__main__":
    sys.exit(main())
