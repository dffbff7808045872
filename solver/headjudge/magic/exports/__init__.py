"""Boards as files for other programs and for people. `docs/exports.md` describes each format."""

from importlib import import_module
from pathlib import Path

from headjudge.core.errors import Refusal
from headjudge.magic.exports.base import Exporter

# Only the one that is asked for is imported.
_EXPORTERS = {
    "yaml": ("base", "ScenarioExporter"),
    "xmage": ("xmage.source", "XMageExporter"),
    "forge": ("forge", "ForgeExporter"),
    "quiz": ("quiz", "QuizExporter"),
}
FORMATS = tuple(_EXPORTERS)
__all__ = ["FORMATS", "Exporter", "exporter"]


def exporter(format: str, folder: Path, *, force: bool = False) -> Exporter:
    """Return a context manager that writes boards into `folder`, making it if need be.

    Without `force`, a file that is already there is a `Refusal`.
    """
    if format not in _EXPORTERS:
        raise Refusal(f'unknown format "{format}". The formats are {", ".join(FORMATS)}.')
    module, name = _EXPORTERS[format]
    kind: type[Exporter] = getattr(import_module(f"{__name__}.{module}"), name)
    return kind(folder, force)
