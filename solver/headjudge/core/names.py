"""Card names as people type them."""

import re
import unicodedata

_FOLDED = str.maketrans(
    dict.fromkeys("'’‘`´ʼ′\"“”„®™\u200b\ufeff")
    | dict.fromkeys("‐‑‒–—−", "-")
    | dict.fromkeys("・‧•", "·")
    | {"æ": "ae", "œ": "oe", "꞉": ":"}
)
_KANA_VOICING = "\u3099\u309a"  # not accents: they make another syllable
_SLASHES = re.compile(r" ?/[/ ]*")


def key(name: str) -> str:
    """Return what all spellings of a name share, whatever their case, accents or apostrophes.

    Commas count: Glimpse the Unthinkable and "Glimpse, the Unthinkable" are two cards.
    """
    folded = name.casefold().translate(_FOLDED)
    if not folded.isascii():
        letters = unicodedata.normalize("NFKD", folded).casefold().translate(_FOLDED)
        folded = "".join(
            letter
            for letter in letters
            if letter in _KANA_VOICING or unicodedata.category(letter) not in ("Mn", "Cs")
        )
    return _SLASHES.sub("/", " ".join(folded.replace(",", ", ").split()).replace(" ,", ","))
