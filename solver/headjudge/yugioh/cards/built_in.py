"""The built-in cards, from `cards.yaml`."""

from functools import cache
from pathlib import Path
from typing import Any

from headjudge.core.files import dump_yaml
from headjudge.core.names import key as name_key
from headjudge.yugioh.cards.notation import BuiltInCard


@cache
def _by_name() -> dict[str, dict[str, Any]]:
    from ruamel.yaml import YAML

    entries = YAML(typ="safe").load(Path(__file__).with_name("cards.yaml"))
    return {
        name_key(name): entry
        for entry in entries
        for name in (entry["name"], *entry.get("also_called", ()))
    }


def names() -> list[str]:
    """Return the English name of every built-in card, sorted."""
    return sorted({entry["name"] for entry in _by_name().values()})


def find(name: str) -> BuiltInCard | None:
    """Return the built-in card that goes by this name, or by this nickname."""
    entry = _by_name().get(name_key(name))
    return BuiltInCard.model_validate(entry) if entry else None


def describe(card: BuiltInCard) -> str:
    """Return the card for a person, in the notation that an inline card would use."""
    notation = card.model_dump(exclude_defaults=True, exclude={"name", "passcode", "also_called"})
    lines = [f"{card.name} (Yu-Gi-Oh!, passcode {card.passcode})"]
    if card.also_called:
        lines.append(f"Also called: {', '.join(card.also_called)}")
    written = dump_yaml({"card": notation | {"end": []}}).splitlines()
    return "\n".join([*lines, *written[1:-1]])
