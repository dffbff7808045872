"""How often 613.8 matters between real decks: `python -m benchmarks.deck_study DATA/decks.json.gz`.

A pairing is two different lists of one format. It has an interaction if either deck has it alone,
or the two have it together, on a board that a briefing would try.
"""

import gc
import gzip
import json
import random
from collections import Counter, defaultdict
from functools import cache
from itertools import combinations, islice, product
from math import comb
from pathlib import Path
from typing import NamedTuple

import click

from benchmarks.harness import markdown_table
from headjudge.magic.audit.actors import Actor, actors_of, relation
from headjudge.magic.briefing.decks import Cast, Deck, Role, is_castable, is_readable, pairs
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
PROBES = 4
_meetings: dict[object, Meeting] = {}


class Ranked(NamedTuple):
    score: float
    example: Cast
    shares: dict[str, float]  # of the pairings of each format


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
    if any(matters(cast) for cast, _ in casts):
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


def share(within: int, between: int, decks: int) -> float:
    """Return the share of pairings that have one of some decks, or are one of some others."""
    return 1 - (comb(decks - within, 2) - between) / comb(decks, 2)


def likeliest(formats: dict[str, list[Deck]], count: int) -> list[Ranked]:
    """Return the pairs of cards whose dependency changes a result in most pairings.

    A format weighs as much as it has decks. Pairs are decided in the order of what they could
    score, until none is left that could make the list.
    """
    holders: defaultdict[Actor, dict[str, set[Deck]]] = defaultdict(lambda: defaultdict(set))
    for name, decks in formats.items():
        for deck in decks:
            for actor in deck.actors:
                holders[actor][name].add(deck)

    def at_most(one: Actor, two: Actor) -> float:
        score = 0.0
        for name in holders[one].keys() & holders[two].keys():
            some, others, size = holders[one][name], holders[two][name], len(formats[name])
            score += size * share(len(some & others), len(some - others) * len(others - some), size)
        return score

    static = [actor for actor in holders if actor.option is None]
    bounds = ((at_most(one, two), one, two) for one in static for two in holders if one is not two)
    best: dict[frozenset[str], Ranked] = {}
    for bound, one, two in sorted((x for x in bounds if x[0] >= 1), key=lambda x: -x[0]):
        ranked = sorted(best.values(), key=lambda each: -each.score)
        if len(ranked) >= count and bound <= ranked[count - 1].score:
            break
        cards = frozenset([one.card.name, two.card.name])
        if cards not in best and relation(one, two).depends:
            casts = {
                name: [
                    cast
                    for deck, other in product(decks, repeat=2)
                    if deck in holders[one][name] and other in holders[two][name]
                    if is_castable(cast := (Role(one, deck), Role(two, other)))
                ]
                for name, decks in formats.items()
            }
            if found := scored(casts, formats):
                best[cards] = found
    return sorted(best.values(), key=lambda each: -each.score)[:count]


def scored(casts: dict[str, list[Cast]], formats: dict[str, list[Deck]]) -> Ranked | None:
    """A pair is dropped if none of a few pairings that have its cards shows anything."""
    every = [cast for some in casts.values() for cast in some]
    probes = random.Random(0).sample(every, min(PROBES, len(every)))
    if not (example := next(filter(matters, probes), None)):
        return None
    shares = {}
    for name, some in casts.items():
        within = {x[0].deck for x in some if x[0].deck is x[1].deck and matters(x)}
        apart = (x for x in some if x[0].deck is not x[1].deck)
        rest = (x for x in apart if within.isdisjoint(role.deck for role in x))
        between = {frozenset(role.deck for role in x) for x in rest if matters(x)}
        shares[name] = share(len(within), len(between), len(formats[name]))
    return Ranked(sum(len(formats[name]) * shares[name] for name in shares), example, shares)


def matters(cast: Cast) -> bool:
    return "dependency" in meeting(cast).found


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--commander", default=200, help="How many pairings of Commander decks to draw.")
@click.option("--contested", default=30, help="Of how many of those to ask if one is contested.")
@click.option("--format", "formats", multiple=True, help="Only this format.")
@click.option("--top", default=10, help="How many of the likeliest pairs of cards to find.")
def main(file: Path, commander: int, contested: int, formats: tuple[str, ...], top: int) -> None:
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
    table = [["format", *COLUMNS.values()]]
    boarded_decks: dict[str, list[Deck]] = {}
    for name in sorted({each["format"] for each in lists}, reverse=True):
        own = [each for each in lists if each["format"] == name]
        for boarded in (False, True) if any(each["side"] for each in own) else (False,):
            decks = [
                Deck(name, x["main"], x["side"] if boarded else {}, x["commanders"], cards, actors)
                for x in own
            ]
            some = list(combinations(decks, 2))
            if is_drawn := name == "commander":
                some = random.Random(613).sample(some, commander)
            asked = min(contested, len(some)) if is_drawn else len(some)
            counts: Counter[str] = Counter()
            boards: Counter[tuple[str, ...]] = Counter()
            for number, two in enumerate(some):
                columns, disputed = shown(*two, whole=number < asked)
                counts.update(columns)
                boards.update(disputed)
            sizes = dict.fromkeys(COLUMNS, len(some)) | {"contested": asked, "sourced": asked}
            row = [f"{counts[x]:,} of {size:,}" for x, size in sizes.items()]
            table.append([name + ", with sideboards" * boarded, *row])
            click.echo(f"{table[-1]}, after {len(_meetings):,} meetings", err=True)
            for three, times in islice(boards.most_common(), 5):
                click.echo(f"Contested in {times:,} of {table[-1][0]}: {'; '.join(three)}")
            boarded_decks[name] = decks
    click.echo(markdown_table(table))
    undecided = sum(not (each.is_decided or each.found) for each in _meetings.values())
    click.echo(f"{len(_meetings):,} sets of classes were tried; {undecided:,} were undecided.")
    for _, cast, shares in likeliest(boarded_decks, top) if top else ():
        told = ", ".join(f"{name} {each:.1%}" for name, each in shares.items() if each)
        again = Meeting(Stage(cast))  # with these very cards, and not others of their classes
        board = again.plainest("dependency").board if "dependency" in again.found else "no board"
        click.echo(f"{' and '.join(names(cast))}: {told}\n  {json.dumps(board)}")


if __name__ == "__main__":
    main()
