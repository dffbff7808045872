"""What the words of a scenario name: entries, players, cards and choices."""

from itertools import count

from headjudge.core.names import key
from headjudge.magic.cards.card import PrintedCard, PrintedFace
from headjudge.magic.cards.vocabulary import CARD_TYPES, COLORS, SUBTYPES
from headjudge.magic.library import lookup
from headjudge.magic.oracle import compile_card
from tests.reference.state import Impossible

KINDS = (
    *("card", "resolve", "effect", "put_counters", "leaves", "end_turn", "attach"),
    *("turn_face_up", "turn_face_down", "transform", "mutate"),
)
SPELLINGS = {
    **{key(word): word for words in (CARD_TYPES, *SUBTYPES.values()) for word in words},
    **{spelling: letter for letter, word in COLORS.items() for spelling in (word, key(letter))},
}


def kind_of(entry):
    return next(kind for kind in KINDS if getattr(entry, kind) is not None)


def with_ids(board):
    """Return the entries by id, oldest first, with each `count` written out."""
    entries = [(entry, copy) for entry in board for copy in range(entry.count)]

    def claim(place):  # a stated id comes first, and then an object's
        entry, copy = entries[place]
        return (entry.id is None or copy > 0, entry.card is None)

    ids = {}
    for place in sorted(range(len(entries)), key=claim):
        entry, _ = entries[place]
        stem = entry.id or entry.card or entry.resolve or entry.mutate or kind_of(entry)
        spellings = (stem if n == 1 else f"{stem}#{n}" for n in count(1))
        ids[place] = next(name for name in spellings if name not in ids.values())
    return {ids[place]: entry for place, (entry, _) in enumerate(entries)}


def among(name, names):
    """Return the one of `names` that `name` spells, or `None`."""
    if name in names:
        return name
    return next((other for other in names if key(other) == key(name)), None)


def find_card(scenario, name):
    for custom in scenario.cards:
        if key(custom.name) == key(name):
            face = PrintedFace(**custom.model_dump())
            return compile_card(PrintedCard(name=custom.name, faces=(face,)))
    card = lookup.find(name)
    if card is None:
        raise Impossible(f"no card is named {name}")
    return card


def face_named(card, name):
    """Return the place of the face of that name, or `None`."""
    return next((n for n, face in enumerate(card.faces) if key(face.name) == key(name)), None)


def read_choices(choices, players, find_object):
    """Return what was chosen, by key, in the words that effects use."""
    if choices is None:
        return {}
    spellers = {
        "name": str,
        "mode": str.lower,
        "player": lambda name: among(name, players),
        "object": find_object,
    }
    read = {}
    for name, chosen in choices.model_dump().items():
        spell = spellers.get(name, lambda word: SPELLINGS.get(key(word), word))
        if isinstance(chosen, int):
            read[name] = chosen
        elif chosen:
            read[name] = tuple(map(spell, [chosen] if isinstance(chosen, str) else chosen))
    return read
