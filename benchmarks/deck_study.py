"""How often 613.8 matters between real decks: `python -m benchmarks.deck_study DATA/decks.json.gz`.

A pairing is two different lists of one format. It has an interaction if either deck has it alone,
or the two have it together, on a board that `headjudge briefing` would try.
"""

import gc
import gzip
import json
import random
from collections import Counter
from functools import cache
from itertools import combinations, islice
from pathlib import Path
from typing import Any

import click

from benchmarks.harness import markdown_table
from headjudge.core.files import dump_yaml
from headjudge.magic.audit.actors import actors_of
from headjudge.magic.briefing.decks import Cast, Deck, is_readable, pairs
from headjudge.magic.briefing.meetings import Meeting
from headjudge.magic.briefing.staging import Stage
from headjudge.magic.library import lookup

COLUMNS = {
    "candidate": "two cards might depend",
    "dependency": "a dependency changes a result",
    "loop": "a loop forms",
    "contested": "contested",
    "sourced": "contested, not by `immediate` alone",
}
_meetings: dict[object, Meeting] = {}


def meeting(cast: Cast) -> Meeting:
    """Decide once for all casts that differ only in what no actor looks at."""
    stage = Stage(cast)
    if (key := stage.likeness()) not in _meetings:
        _meetings[key] = Meeting(stage, only_dependencies=True)
    return _meetings[key]


@cache
def candidates(deck: Deck, other: Deck) -> list[tuple[Cast, bool]]:
    """Return the pairs of which one may depend on the other, and whether each may on the other."""
    found = pairs(deck, other)
    return [(x, bool(a.depends & b.depends)) for x, a, b in found if a.depends or b.depends]


def among(deck: Deck, other: Deck) -> list[tuple[Cast, bool]]:
    return [*candidates(deck, deck), *candidates(other, other), *candidates(deck, other)]


def shown(deck: Deck, other: Deck, whole: bool) -> tuple[set[str], set[tuple[str, ...]]]:
    """Return the columns that a pairing counts in, and the cards of its contested boards.

    Unless `whole`, it is not asked whether a board is contested, which takes most of the time.
    """
    casts = among(deck, other)
    columns = {"candidate"} if casts else set()
    if any("dependency" in meeting(cast).found for cast, _ in casts):
        columns.add("dependency")
    if any("loop" in meeting(cast).found for cast, mutual in casts if mutual):
        columns.add("loop")
    contested = set()
    for pair, _ in casts if whole else ():
        for cast in (pair, *meeting(pair).triples(pair, [deck, other])):
            if rivals := meeting(cast).rivals:
                columns |= {"contested", *["sourced"] * (rivals != {"immediate"})}
                contested.add(names(cast))
    return columns, contested


def names(cast: Cast) -> tuple[str, ...]:
    return tuple(sorted(str(role.actor.face.name) for role in cast))


def likeliest(pairings: dict[str, list[tuple[Deck, Deck]]], count: int) -> list[list[Any]]:
    """Return the pairs of cards whose dependency changes a result in most pairings.

    The formats weigh alike. A pair is decided only if its share as a candidate could put it there.
    """
    casts: dict[tuple[str, ...], list[tuple[str, list[Cast]]]] = {}
    for name, some in pairings.items():
        for decks in some:
            own: dict[tuple[str, ...], list[Cast]] = {}
            for cast, _ in among(*decks):
                own.setdefault(names(cast), []).append(cast)
            for cards, alike in own.items():
                casts.setdefault(cards, []).append((name, alike))
    most = {x: sum(1 / len(pairings[name]) for name, _ in each) for x, each in casts.items()}
    best: list[list[Any]] = []
    for cards in sorted(most, key=lambda cards: -most[cards]):
        if len(best) >= count and most[cards] <= best[count - 1][0]:
            break
        met: Counter[str] = Counter()
        for name, alike in casts[cards]:
            if cast := next((x for x in alike if "dependency" in meeting(x).found), None):
                met[name] += 1
                example = cast
        if met:
            shares = {name: met[name] / len(some) for name, some in pairings.items()}
            best.append([sum(shares.values()), cards, shares, example])
            best.sort(key=lambda row: -row[0])
    return best[:count]


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--commander", default=400, help="How many pairings of Commander decks to draw.")
@click.option("--contested", default=60, help="Of how many of those to ask if one is contested.")
@click.option("--format", "formats", multiple=True, help="Only this format.")
@click.option("--seed", default=613)
def main(file: Path, commander: int, contested: int, formats: tuple[str, ...], seed: int) -> None:
    """Study FILE, a gzipped JSON list of {format, main, commanders, side}."""
    lists = json.loads(gzip.decompress(file.read_bytes()))
    lists = [each for each in lists if not formats or each["format"] in formats]
    used = {
        name for each in lists for part in ("main", "side", "commanders") for name in each[part]
    }
    found = {name: lookup.find(name) for name in sorted(used)}
    cards = {name: card for name, card in found.items() if card and is_readable(card)}
    actors = actors_of(cards.values())
    gc.set_threshold(100_000)  # nearly all that is made is kept
    click.echo(f"{len(lists):,} decks, of {len(used):,} cards; {len(cards):,} are understood.")
    table = [["format", "pairings", *COLUMNS.values()]]
    pairings: dict[str, list[tuple[Deck, Deck]]] = {}
    for name in sorted({each["format"] for each in lists}, reverse=True):
        own = [each for each in lists if each["format"] == name]
        for boarded in (False, True) if any(each["side"] for each in own) else (False,):
            decks = [
                Deck(name, x["main"], x["side"] if boarded else {}, x["commanders"], cards, actors)
                for x in own
            ]
            some = list(combinations(decks, 2))
            if is_drawn := name == "commander":
                some = random.Random(seed).sample(some, commander)
            asked = min(contested, len(some)) if is_drawn else len(some)
            counts: Counter[str] = Counter()
            boards: Counter[tuple[str, ...]] = Counter()
            for number, two in enumerate(some):
                columns, disputed = shown(*two, whole=number < asked)
                counts.update(columns)
                boards.update(disputed)
            sizes = dict.fromkeys(COLUMNS, len(some)) | {"contested": asked, "sourced": asked}
            row = [f"{counts[x]:,} of {size:,}" for x, size in sizes.items()]
            table.append([name + ", with sideboards" * boarded, f"{len(some):,}", *row])
            click.echo(f"{table[-1]}, after {len(_meetings):,} meetings", err=True)
            for three, times in islice(boards.most_common(), 5):
                click.echo(f"Contested in {times:,} of {table[-1][0]}: {'; '.join(three)}")
            pairings[name] = some
    click.echo(markdown_table(table))
    undecided = sum(not (each.is_decided or each.found) for each in _meetings.values())
    click.echo(f"{len(_meetings):,} sets of classes were tried; {undecided:,} were undecided.")
    for _, two, shares, cast in likeliest(pairings, 10):
        told = ", ".join(f"{name} {share:.1%}" for name, share in shares.items() if share)
        board = Meeting(Stage(cast)).plainest("dependency").board
        click.echo(f"{' and '.join(two)}: {told}\n{dump_yaml(board)}")


if __name__ == "__main__":
    main()
