"""The readings of rule 613.8: each is a file of `encodings/magic/readings`, or a user's own."""

from pathlib import Path
from typing import NamedTuple

from headjudge.core.errors import Refusal, did_you_mean

HELD = ("default", "immediate", "loop-last", "oldest-dependent", "loop-whole", "loop-edges")
MISTAKES = ("loop-layer", "once", "timestamps")
READINGS = HELD + MISTAKES


class Reading(NamedTuple):
    name: str
    file: str | Path

    @property
    def is_built_in(self) -> bool:
        return isinstance(self.file, str)


def named_reading(name: str) -> Reading:
    """Return one of the project's own readings."""
    plain = name.strip().lower().replace("_", "-")
    if plain not in READINGS:
        hint = did_you_mean(name, READINGS) or f"The readings are {', '.join(READINGS)}."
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
