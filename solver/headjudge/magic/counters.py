"""Kinds of counter as people type them (122.1)."""

import re
import unicodedata
from collections.abc import Collection

from headjudge.cards.names import key
from headjudge.errors import did_you_mean

_KEYWORDS = (
    *("flying", "first strike", "double strike", "deathtouch", "decayed", "exalted", "haste"),
    *("hexproof", "indestructible", "lifelink", "menace", "reach", "shadow", "trample"),
    "vigilance",
)
_SQUEEZED = {keyword.replace(" ", ""): keyword for keyword in _KEYWORDS}
_SIGNS = {"+": "+", "p": "+", "plus": "+", "-": "-", "m": "-", "minus": "-"}
_SIGNED = re.compile(r"(\+|-|plus|minus|p|m)([0-9]+)[/\\,|]?(\+|-|plus|minus|p|m)([0-9]+)")
_UNSIGNED = re.compile(r"\+?([0-9]+)/\+?([0-9]+)")
_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—−", "-") | dict.fromkeys("⁄∕", "/"))
SIZE = re.compile(r"([+-][0-9]+)/([+-][0-9]+)")
# The other kinds that cards have.
_NAMED = """
acorn aegis age aim arrow arrowhead art awakening bait bargle blaze blessing blight blood bloodline
bloodstain book bore bounty brain bribery brick burden cage carrion cell charge chip chorus coin
collection component conqueror contested corpse corruption credit croak crystal cube currency curse
day death defense delay depletion descent despair devotion discovery divinity doom dread dream duty
echo egg elixir ember energy enlightened eon eruption everything experience exposure eyeball
eyestalk fade fate feather feeding fellowship fetch filibuster film finality fire flame flood
foreshadow fungus funk fury fuse gem ghostform glass globe glyph gold growth hack harmony hatching
hatchling healing hit hole hone hoofprint hope hour hourglass hunger husk ice impostor incarnation
incubation infection influence ingenuity ingredient intel intervention invasion invitation isolation
javelin judgment ki kick knickknack knowledge landmark level loot lore loyalty luck magnet mana
manabond manifestation mannequin matrix memory midway mine mining mire music muster necrodermis nest
net night oil omen ore page pain palliation paralyzation pause petal petrification phylactery
phyresis pin plague plan plot point poison polyp possession pressure prey primeval pupa quest rad
rally rebuilding rejection release reprieve resonance rev revival ribbon ritual rope rust saurian
scream scroll shell shield shoe shred shy silver skewer sleep sleight slime slumber soot soul spite
spooky spore stall stash storage story strife stroopwafel study stun supply suspect takeover task
taste theft third-degree-burn ticket tide time token tower traffic training trap treasure unity
unlock valor velocity verse vitality void vortex vow voyage wage winch wind wish wreck
"""


def counter_kind(typed: str) -> str:
    """Return a kind in its usual spelling: "+1+1", "1/1" and "P1P1" are all "+1/+1"."""
    plain = unicodedata.normalize("NFKC", typed).strip("\"'‘’“”„«» ")
    kind = " ".join(plain.lower().translate(_DASHES).replace("_", " ").split())
    kind = kind.removesuffix(" counters").removesuffix(" counter")
    squeezed = kind.replace(" ", "")
    if size := _SIGNED.fullmatch(squeezed):
        return f"{_SIGNS[size[1]]}{size[2]}/{_SIGNS[size[3]]}{size[4]}"
    if size := _UNSIGNED.fullmatch(squeezed):
        return f"+{size[1]}/+{size[2]}"
    return _SQUEEZED.get(squeezed.replace("-", ""), kind)


def doubt_about(typed: str, read: Collection[str]) -> str | None:
    """Return a warning if a kind may not be what was meant. `read` are the board's own kinds."""
    kind = counter_kind(typed)
    if SIZE.fullmatch(kind):
        guessed = key(typed).count("+") < 2 and _UNSIGNED.search(key(typed)) and "-" not in kind
        return f'"{typed}" is read as {kind} counters.' if guessed else None
    known = [*_KEYWORDS, *read, *_NAMED.split()]
    if kind in known:
        return None
    if digits := re.findall("[0-9]+", kind):
        sign = "-" if kind.startswith(("-", "m")) else "+"
        hint: str | None = f'Did you mean "{sign}{digits[0]}/{sign}{digits[-1]}"?'
    else:
        hint = did_you_mean(kind, [*_KEYWORDS, *read]) or did_you_mean(kind, known)
    return f'No card or rule knows a "{typed}" counter, so it does nothing. {hint or ""}'.strip()
