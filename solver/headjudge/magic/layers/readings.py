"""The readings of rule 613.8: each is a file of `encodings/magic/readings`, or a user's own."""

from pathlib import Path
from typing import NamedTuple

from headjudge.core.errors import Refusal, did_you_mean
from headjudge.core.messages import Messages

HELD = ("default", "immediate", "loop-last", "oldest-dependent", "loop-whole", "loop-edges")
MISTAKES = ("loop-layer", "once", "timestamps")
READINGS = HELD + MISTAKES
# Each completes "The reading holds that".
TENETS = Messages(
    {
        "default": "the oldest effect goes next that waits for nothing outside its own loop",
        "immediate": "an effect that has waited goes at once, ahead of older ones that have not",
        "loop-last": "a dependency loop goes only when no independent effect is left",
        "oldest-dependent": "if every effect depends on another, the oldest goes, in a loop or not",
        "loop-whole": "once a loop's turn comes, all its members apply, in timestamp order",
        "loop-edges": "a loop cancels only its own dependencies, and each member waits for its"
        " others",
        "loop-layer": "one loop puts the rest of the layer in timestamp order",
        "once": "dependencies are judged only at the start of a layer",
        "timestamps": "there is no dependency at all",
    }
)
# The readings of 613.8a, on what a dependency is. Only `solve` takes them, and with no plays.
OF_DEPENDENCY = Messages(
    {
        "text-outcome": "a text change depends on another that alters the words it would replace",
        "outcome": "an effect depends on any that alters what it would really give or take away",
        "look-ahead": "an effect depends on one that would change it once that has done waiting",
        "by-object": "a dependency counts only for the objects on which it shows",
    }
)


class Reading(NamedTuple):
    name: str
    file: str | Path

    @property
    def is_built_in(self) -> bool:
        return isinstance(self.file, str)


def plain_name(name: str) -> str:
    return name.strip().lower().replace("_", "-")


def named_reading(name: str) -> Reading:
    """Return one of the project's own readings."""
    plain = plain_name(name)
    if plain in OF_DEPENDENCY:
        raise Refusal(f'only a plain solve, of a board with no plays, takes the reading "{plain}"')
    if plain not in READINGS:
        names = [*READINGS, *OF_DEPENDENCY]
        hint = did_you_mean(name, names) or f"The readings are {', '.join(names)}."
        raise Refusal(f'unknown reading "{name}". {hint}')
    return Reading(plain, f"magic/readings/{plain}.lp")


def find_reading(name_or_path: str) -> Reading:
    """Also take the path of an `.lp` file. A scenario file cannot: it must not load rules."""
    if not name_or_path.endswith(".lp"):
        return named_reading(name_or_path)
    path = Path(name_or_path).resolve()
    if not path.is_file():
        raise Refusal(f"{name_or_path}: there is no such file")
    if path.stem in READINGS:
        raise Refusal(f'{name_or_path}: "{path.stem}" is a built-in reading, so rename the file')
    return Reading(path.stem, path)
