"""The cards of `classic.yaml`: their nicknames, and how each is written in the notation."""

from functools import cache
from pathlib import Path
from typing import Any


@cache
def entries() -> dict[str, dict[str, Any]]:
    from ruamel.yaml import YAML

    listed = YAML(typ="safe").load(Path(__file__).with_name("classic.yaml"))
    return {entry["name"]: entry for entry in listed}


def notation_of(name: str) -> dict[str, Any]:
    return {key: value for key, value in entries().get(name, {}).items() if key != "also_called"}
