"""How much Yu-Gi-Oh! card text is understood, and how far the reading agrees with EDOPro's scripts.

Usage: python -m benchmarks.yugioh_cards DATA [--differences WHAT] [--sample N --seed S]

DATA is a folder with yugioh-cards.json.gz and yugioh-effect-facts.json.gz.
"""

import gzip
import json
import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from headjudge.yugioh.cards.model import Card, Effect
from headjudge.yugioh.cards.trees import leaves
from headjudge.yugioh.english.effects import reading, type_line
from headjudge.yugioh.library.build import compiled
from headjudge.yugioh.library.showing import activated

# The scripts' names for what sets an effect off, by ours.
EVENTS = {
    "summon": {"summon_success", "spsummon_success", "flip_summon_success"},
    "summoning": {"summon", "spsummon", "flip_summon"},
    "activation": {"chaining", "become_target", "chain_solved"},
    "moved": {
        *("to_grave", "destroyed", "battle_destroyed", "leave_field", "remove", "be_material"),
        *("release", "to_hand", "draw", "move", "to_deck", "discard", "leave_grave"),
    },
    "attack": {"attack_announce", "be_battle_target"},
    "attacked": {"attack_announce", "be_battle_target"},
    "flip": {"flip"},
    "flip_down": {"change_pos"},
    "set": {"sset", "mset"},
    "wins": {"battle_destroying", "battle_destroyed"},
    "inflicts": {"battle_damage"},
    "damaged": {"damage", "battle_damage"},
    "healed": {"recover"},
    "damage_start": {"battle_start"},
    "before_damage": {"battle_confirm"},
    "damage_calc": {"pre_damage_calculate"},
    "after_damage": {"battled"},
    "damage_end": {"damage_step_end"},
}
RANGES = {"grave": "graveyard", "removed": "banished", "pzone": "pendulum_zone"} | dict.fromkeys(
    ("mzone", "szone", "fzone", "mmzone", "stzone", "emzone"), "field"
)


def load(path: Path) -> Any:
    return json.loads(gzip.decompress(path.read_bytes()))["cards"]


def is_punctuated(printed: dict[str, Any]) -> bool:
    """Tell whether a colon or semicolon stands in its rules text, outside any name."""
    own = "" if "Normal" in printed.get("type_line", "") else printed["text"]
    return bool(re.search("[:;]", re.sub('"[^"]*"', "", own + printed.get("pendulum_text", ""))))


def comparisons(card: Card, scripted: list[dict[str, Any]]) -> Iterator[tuple[str, bool]]:
    """Yield each thing that can be compared, and whether it agrees.

    A script need not follow the order of the text, so effects are paired only where it does.
    """
    theirs = [each for each in scripted if not (each.get("does_nothing") or each.get("granted"))]
    ours = [(each.kind, each.optional, each.targets) for each in activated(card)]
    declared = [
        (each["kind"], bool(each["optional"]), bool(each.get("targets"))) for each in theirs
    ]
    yield "effects", sorted(ours) == sorted(declared)
    if ours == declared:
        first = {each.number: each for each in reversed(card.effects) if each.number}
        for number, script in enumerate(theirs, 1):
            yield from _of_an_effect(first[number], script)


def _of_an_effect(effect: Effect, script: dict[str, Any]) -> Iterator[tuple[str, bool]]:
    events = set(script.get("events", ())) - {"free_chain"}
    if "custom" not in events and (effect.events or effect.kind == "phase"):
        ours = {name for event in effect.events for name in EVENTS.get(event.kind, ())}
        ours |= {f"phase:{phase.replace('battle_end', 'battle')}" for phase, _ in effect.during}
        yield "events", bool(events & ours) or (effect.kind == "flip" and not events)
    if effect.kind == "trigger" and effect.optional and events & (EVENTS["summon"] | {"to_grave"}):
        by_battle = any("by_battle" in leaves(event.cards) for event in effect.events)
        yield "when or if", by_battle or effect.patient == bool(script.get("delay"))
    if script.get("range") and "moved" not in effect.zones and effect.kind != "activate":
        on_field = ("face_up", "set", "spell_zone")
        zones = {"field" if zone in on_field else zone for zone in effect.zones}
        yield "range", zones == {RANGES.get(zone, zone) for zone in script["range"]}
    if limit := script.get("limit"):
        refunded = bool(limit.get("refunded_if_activation_negated"))
        wanted = (limit["count"], limit["per"].removeprefix("while_"), limit["by"] == "name")
        alike = [e for e in effect.limits if (e.count, e.per, e.group is not None) == wanted]
        is_a_phase = effect.kind == "phase" and wanted == (1, "turn", False)
        yield "limits", is_a_phase or any(each.refunded == refunded for each in alike)


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--differences", metavar="WHAT", help="Name the cards that differ in this.")
@click.option("--sample", type=int, default=0, help="Print so many whole cards, for a reviewer.")
@click.option("--seed", type=int, default=0)
def main(data: Path, differences: str | None, sample: int, seed: int) -> None:
    """Read every card from its text, and count."""
    scripts = load(data / "yugioh-effect-facts.json.gz")
    cards = [(each, compiled(each)) for each in load(data / "yugioh-cards.json.gz")]
    if sample:
        whole = [each for each in cards if each[1].depth == "whole" and reading(each[1])]
        for number, (printed, card) in enumerate(random.Random(seed).sample(whole, sample), 1):
            text = " ".join(filter(None, (printed.get("pendulum_text"), printed["text"])))
            lines = "".join(f"\n  {line}" for line in reading(card))
            click.echo(
                f"{number}. {card.name} ({type_line(card)})\nTEXT: {text}\nREADING:{lines}\n"
            )
        return
    tally: defaultdict[str, Counter[bool]] = defaultdict(Counter)
    for printed, card in cards:
        tally["understood whole, of all cards"][card.depth == "whole"] += 1
        if is_punctuated(printed):
            tally["understood for timing, of punctuated cards"][card.depth != "none"] += 1
            if card.depth != "none" and (script := scripts.get(str(printed.get("id")))):
                for what, agrees in comparisons(card, script["effects"]):
                    tally[f"agree: {what}"][agrees] += 1
                    if what == differences and not agrees:
                        click.echo(card.name)
    for what, counts in tally.items():
        total = counts.total()
        click.echo(f"{counts[True] / total:6.1%}  {counts[True]:6,} of {total:6,}  {what}")


if __name__ == "__main__":
    main()
