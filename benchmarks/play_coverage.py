"""How much of the card pool plays follow, found by setting each ability off.

    python -m benchmarks.play_coverage DATA [--group top|commander] [--sample N] [--seed N]

DATA is a folder with card-usage.json.gz, which ranks the cards and says where they are legal. An
ability counts here if it is a spell's text, is activated or triggered, replaces or prevents
something, or is wording that is not read. It is *claimed* if the grammar reads all of it.

A claim is *shown* if the solver answers a small scenario in which the ability resolves or applies.
Where no general scenario meets what the ability asks for (a Dragon, seven lands, a cost), it is
shown *loosened*: with the same event and instructions, but without its conditions, its costs other
than mana, and the descriptions of its targets and of its event. The exit status is 1 on a crash.
"""

import argparse
import gzip
import json
import random
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from benchmarks.play_trials import ITSELF, Json, trials
from headjudge.core.errors import Refusal
from headjudge.core.files import Document
from headjudge.magic.cards.card import Card, Face
from headjudge.magic.cards.effects import Ability, Selector
from headjudge.magic.cards.scripting import scripting
from headjudge.magic.cards.scripts import Clause, Mark, Pattern, Script, TargetSlot, is_playable
from headjudge.magic.library import lookup
from headjudge.magic.oracle.plays.places import zones_of
from headjudge.magic.plays.game import Game
from headjudge.magic.plays.lines import Search
from headjudge.magic.plays.solve import usual
from headjudge.magic.plays.story import steps_of, story
from headjudge.magic.scenario.entries import read_board
from headjudge.magic.solving.solve import reading_of

COUNTED = ("spell", "activated", "trigger", "replacement", "prevention")
MOST_PLAYED = 1000
UPKEEP = Pattern(kind="begin", marks=(Mark(key="step", words=("upkeep",)),))


def names_in(data: Path, group: str) -> list[str]:
    with gzip.open(data / "card-usage.json.gz") as stream:
        usage = json.load(stream)
    if group == "commander":
        return sorted(name for name, each in usage.items() if "commander" in each["legal"])
    ranked = (name for name, each in usage.items() if each["rank"] and "rankDate" not in each)
    return sorted(ranked, key=lambda name: usage[name]["rank"])[:MOST_PLAYED]


def counted(card: Card) -> Iterator[tuple[Face, Ability, Clause | None]]:
    """Yield each ability that counts, with the clause to set off if it is claimed."""
    for face in card.faces:
        for ability in face.abilities:
            clauses = ability.script.clauses if isinstance(ability.script, Script) else ()
            clause = next((each for each in clauses if each.kind in COUNTED), None)
            if not is_playable(ability) and (clause or not ability.keyword):
                yield face, ability, None
            elif clause and ability.keyword not in ("enchant", "protection"):
                yield face, ability, clause


def loosened(clause: Clause) -> Clause:
    def any_target(target: TargetSlot) -> TargetSlot:
        zones = zones_of(target.objects)
        anything = Selector(op="has", aspect="zone", values={"op": "literal", "items": zones})
        return target.model_copy(update={"objects": anything}) if zones else target

    def any_event(pattern: Pattern) -> Pattern:
        own = tuple(each for each in pattern.tests if each.objects == ITSELF)
        marks = tuple(
            each for each in pattern.marks if each.key in ("step", "from", "to", "counter")
        )
        return pattern.model_copy(update={"tests": own, "marks": marks, "condition": None})

    modes = (
        m.model_copy(update={"targets": tuple(map(any_target, m.targets))}) for m in clause.modes
    )
    patterns = tuple(map(any_event, clause.patterns)) or (UPKEEP,) * (clause.kind == "trigger")
    words = tuple(each for each in clause.words if not each.startswith("during "))
    fields = {"modes": tuple(modes), "patterns": patterns, "words": words}
    return clause.model_copy(update=fields | {"condition": None, "cost": ()})


def with_only(
    card: Card, face: Face, ability: Ability, clause: Clause
) -> tuple[Card, Face, Ability]:
    """Return a card on which one ability has just this clause, with the tallies that it reads."""
    assert isinstance(ability.script, Script)
    tallies = tuple(each for each in ability.script.clauses if each.kind == "tally")
    ability, old = ability.model_copy(update={"script": Script((clause, *tallies))}), ability
    kept = (each for each in face.abilities if each is old or each.keyword or each.effects)
    changed = face.model_copy(update={"abilities": tuple(ability if a is old else a for a in kept)})
    faces = tuple(changed if each is face else each for each in card.faces)
    return card.model_copy(update={"faces": faces}), changed, ability


def is_used(scenario: Json, card: Card, clause: Clause) -> bool:
    """Follow a scenario the usual way, and tell whether the clause resolved or applied in it."""
    board = read_board(Document(scenario))
    board = replace(
        board, items=[replace(i, card=card) if i.id == "it" else i for i in board.items]
    )
    game = Game(board, reading_of(board, None))
    line = usual(Search(game).lines())
    story(game, line)  # which must not crash either
    numbers: set[Any] = set()
    for told in steps_of(line):
        for kind, *parts in (entry for entry in told.entries if isinstance(entry, tuple)):
            if kind == "replaces":
                numbers.add(parts[2])
            elif kind == "resolves" or (kind == "triggers" and "mana" in clause.words):
                numbers |= {
                    state.one("frame_clause", parts[0]) for state in (told.before, told.after)
                }
    return any(game.wording.scripts.clauses.get(number) == clause for number in numbers)


def set_off(card: Card, face: Face, ability: Ability, clause: Clause) -> tuple[str, str]:
    """Return how the claim was shown, or else why it was not."""
    why, loose = "no scenario used it", loosened(clause)
    for verdict, parts in (
        ("shown", (card, face, ability, clause)),
        ("loosened", (*with_only(card, face, ability, loose), loose)),
    ):
        for scenario in trials(*parts):
            try:
                if is_used(scenario, parts[0], parts[-1]):
                    return verdict, ""
            except Refusal as refusal:
                why = str(refusal).splitlines()[0]
            except Exception as error:
                return "crashed", repr(error)
    return "not shown", why


def share(part: int, whole: int) -> str:
    return f"{part:,} of {whole:,} ({part / max(whole, 1):.1%})"


def report_claims(cards: list[Card]) -> None:
    claims = [clause is not None for card in cards for _, _, clause in counted(card)]
    print(f"  abilities claimed: {share(sum(claims), len(claims))}")
    print(f"  whole cards claimed: {share(sum(map(is_playable, cards)), len(cards))}", flush=True)


def report_trials(cards: list[Card]) -> int:
    """Return how many trials crashed."""
    verdicts, whole = Counter[str](), 0
    for card in cards:
        own = []
        for face, ability, clause in counted(card):
            verdict, why = set_off(card, face, ability, clause) if clause else ("unread", "")
            own.append(verdict)
            if why:
                print(f"    {verdict}: {card.name}: {why}", flush=True)
        verdicts.update(own)
        whole += is_playable(card) and set(own) <= {"shown", "loosened"}
    print("  abilities: " + ", ".join(f"{n} {verdict}" for verdict, n in verdicts.most_common()))
    print(
        f"  abilities followed: {share(verdicts['shown'] + verdicts['loosened'], verdicts.total())}"
    )
    print(f"  whole cards followed: {share(whole, len(cards))}")
    return verdicts["crashed"]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--group", choices=("top", "commander"), action="append")
    parser.add_argument("--sample", type=int, default=200, help="how many cards to set off")
    parser.add_argument("--claims", type=int, help="how many cards to count claims on; else all")
    parser.add_argument("--seed", type=int, default=1)
    arguments, crashes = parser.parse_args(), 0
    for group in arguments.group or ("top", "commander"):
        names = names_in(arguments.data, group)
        random.Random(arguments.seed).shuffle(names)
        with scripting():
            cards = [card for name in names[: arguments.claims] if (card := lookup.find(name))]
            print(f"{group}: {len(cards):,} cards")
            report_claims(cards)
            print(f"{group}: a sample of {len(cards[: arguments.sample])} cards")
            report_claims(cards[: arguments.sample])
            crashes += report_trials(cards[: arguments.sample])
    return int(crashes > 0)


if __name__ == "__main__":
    sys.exit(main())
