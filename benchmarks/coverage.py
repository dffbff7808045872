"""How much of the card pool the grammar reads.

    python benchmarks/coverage.py DATA [--phrases N] [--lacking]

DATA is a folder with cards.json.gz (MTGJSON's AtomicCards) and effect-cards.json.gz, which maps
each card that has a continuous effect to the layers that it must have.
"""

import argparse
import gzip
import json
import time
from collections import Counter
from pathlib import Path

from headjudge.magic.cards.unread import unread_in
from headjudge.magic.library.compiling import (
    abilities_of,
    card_layers,
    layers_by_ability,
)
from headjudge.magic.library.mtgjson import read_file
from headjudge.magic.oracle import compile_card


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path)
    parser.add_argument("--phrases", type=int, default=15, help="how many unread phrases to list")
    parser.add_argument("--lacking", action="store_true", help="name the cards that lack a layer")
    arguments = parser.parse_args()
    with gzip.open(arguments.data / "effect-cards.json.gz") as stream:
        listed = json.load(stream)

    verdicts, read, others, phrases, seconds = {}, {}, Counter(), Counter(), 0.0
    for printed in read_file(arguments.data / "cards.json.gz"):
        start = time.process_time()
        card = compile_card(printed)
        seconds += time.process_time() - start
        unread = set(unread_in(card))
        phrases.update({" ".join(phrase.split()[:4]) for phrase in unread})
        name = printed.faces[0].name if printed.name not in listed else printed.name
        if name not in listed:
            others["flagged" if unread else "understood"] += 1
        elif unread:
            verdicts[name] = "flagged"
        else:
            read[name] = card
    layers = layers_by_ability(ability for card in read.values() for ability in abilities_of(card))
    for name, card in read.items():
        whole_layers = {layer[0] for layer in card_layers(card, layers)[0]}
        verdicts[name] = "lacking a layer" if set(listed[name]) - whole_layers else "right"

    counts = Counter(verdicts.get(name, "not in the pool") for name in listed)
    for title, tally in (("Cards with a listed effect", counts), ("Other cards", others)):
        print(f"{title}: {tally.total()}")
        for verdict, count in tally.most_common():
            print(f"  {verdict:16} {count:6} {count / tally.total():7.1%}")
    print(f"Compiled in {seconds:.0f} CPU seconds")
    for phrase, count in phrases.most_common(arguments.phrases):
        print(f"  {count:4}  {phrase}")
    if arguments.lacking:
        print(*(name for name, said in verdicts.items() if said == "lacking a layer"), sep="\n")


if __name__ == "__main__":
    main()
