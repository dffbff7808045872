"""Printed cards in one form, whichever source they came from."""

import hashlib
import json
import re
from collections.abc import Iterable, Mapping, Sequence

from headjudge.magic.cards.card import Layout, PrintedCard, PrintedFace

# Scryfall's layouts, which MTGJSON shares. Any other is `normal`.
_LAYOUTS: dict[str, Layout] = {
    "transform": "transform",
    "modal_dfc": "modal",
    "split": "split",
    "aftermath": "split",
    "flip": "flip",
    "adventure": "adventure",
    "omen": "adventure",
    "prepare": "adventure",
    "prototype": "prototype",
}
# Not cards, though they can bear a card's name; and a reversible card only repeats another.
SKIPPED_LAYOUTS = frozenset(
    {"token", "double_faced_token", "emblem", "art_series", "front_card", "reversible_card"}
)


class Printing(PrintedCard):
    """A printed card, with what its source tells beyond the faces."""

    melded_mana_value: int | None = None  # of a melded permanent: its fronts' total (202.3c)
    joke: bool = False  # an Un-card or playtest card: it gives way to a real one of its name
    translations: tuple[str, ...] = ()  # its names in other languages
    rank: int | None = None  # by how much it is played in Commander
    legal: tuple[str, ...] | None = None  # its formats; `None` if the source does not tell

    def digest(self) -> str:
        """Return a short hash of all that compiling reads."""
        faces = [list(vars(face).values()) for face in self.faces]
        text = json.dumps([self.name, self.layout, faces, self.melded_mana_value])
        return hashlib.blake2b(text.encode(), digest_size=6).hexdigest()


def colors_of(mana_cost: str, indicator: Iterable[str]) -> tuple[str, ...] | None:
    """Return a face's colours before any ability (202.2), or `None` if its cost tells them."""
    from_cost = set(mana_cost) & set("WUBRG")
    colors = from_cost | set(indicator)
    return None if colors == from_cost else tuple(color for color in "WUBRG" if color in colors)


def arrange(source_layout: str, faces: Sequence[PrintedFace]) -> tuple[Layout, list[PrintedFace]]:
    """Return our layout for a source's, and the faces as that layout has them."""
    # A layout that is new to us still has a first face, and others that can be named.
    layout = _LAYOUTS.get(source_layout, "normal" if len(faces) == 1 else "modal")
    if layout == "flip":  # 710.1c: flipping changes neither cost nor colour
        shared = {"mana_cost": faces[0].mana_cost, "colors": faces[0].colors}
        return layout, [face.model_copy(update=shared) for face in faces]
    return layout, list(faces)


def keep_better(cards: dict[str, Printing], name_key: str, card: Printing) -> None:
    """Put a card under its key, unless it is a joke and a real card is there."""
    rival = cards.get(name_key)
    if rival and rival.joke == card.joke and rival.translations != card.translations:
        translations = tuple(sorted({*rival.translations, *card.translations}))
        card = card.model_copy(update={"translations": translations})
    if rival and rival.joke == card.joke:
        legal = rival.legal if card.legal is None else card.legal
        card = card.model_copy(update={"rank": card.rank or rival.rank, "legal": legal})
    if rival is None or rival.joke or not card.joke:
        cards[name_key] = card


def legal_formats(legalities: Mapping[str, str] | None) -> tuple[str, ...] | None:
    """Return the formats in which a deck may have the card."""
    if legalities is None:
        return None
    allowed = ("legal", "restricted")
    return tuple(sorted(name for name, status in legalities.items() if status.lower() in allowed))


def plain_loyalty_costs(text: str) -> str:
    """Write MTGJSON's `[+1]:` as Oracle does, `+1:`."""
    return re.sub(r"\[([+−-]?(?:\d+|X))\]:", r"\1:", text)
