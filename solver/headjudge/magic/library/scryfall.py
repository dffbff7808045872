"""Reading Scryfall's card objects."""

from collections.abc import Mapping
from typing import Any

from headjudge.magic.cards.card import PrintedFace
from headjudge.magic.cards.printed import (
    SKIPPED_LAYOUTS,
    Printing,
    arrange,
    colors_of,
    legal_formats,
)

Fields = Mapping[str, Any]

_NOT_CARD_TYPES = ("Token", "Emblem", "Card")  # Role tokens have the layout `flip`


def card_of(fields: Fields) -> Printing | None:
    """Return the card that an object describes, or `None` for a token, an art card or the like."""
    layout = fields.get("layout") or "normal"
    parts: list[Fields] = fields.get("card_faces") or [fields]
    is_doubled = layout == "reversible_card" and parts[0]["name"] == parts[-1]["name"]
    if is_doubled and parts[0].get("layout", "normal") == "normal":
        return card_of({**fields, **parts[0], "layout": "normal", "card_faces": None})
    if layout in SKIPPED_LAYOUTS or fields.get("set_type") == "token":
        return None
    if parts[0]["type_line"].partition(" ")[0] in _NOT_CARD_TYPES:
        return None
    name, melded_mana_value = fields["name"], None
    related = fields.get("all_parts") or () if layout == "meld" else ()
    for result in (part["name"] for part in related if part["component"] == "meld_result"):
        if result == fields["name"]:
            melded_mana_value = int(fields["cmc"])
        else:  # as MTGJSON names it
            name = f"{fields['name']} // {result}"
    our_layout, faces = arrange(layout, [_face(part) for part in parts])
    translations = {part["printed_name"] for part in parts if part.get("printed_name")}
    return Printing(
        name=name,
        layout=our_layout,
        faces=tuple(faces),
        melded_mana_value=melded_mana_value,
        joke=_is_joke(fields),
        translations=tuple(sorted(translations)),
        rank=fields.get("edhrec_rank"),
        legal=legal_formats(fields.get("legalities")),
    )


def _is_joke(fields: Fields) -> bool:
    is_odd = fields.get("set_type") in ("funny", "memorabilia", "minigame") or "playtest" in (
        fields.get("promo_types") or ()
    )
    return is_odd and set((fields.get("legalities") or {}).values()) <= {"not_legal"}


def _face(fields: Fields) -> PrintedFace:
    cost = fields.get("mana_cost") or ""
    return PrintedFace(
        name=fields["name"],
        mana_cost=cost,
        type_line=fields.get("type_line") or "",
        oracle_text=fields.get("oracle_text") or "",
        colors=colors_of(cost, fields.get("color_indicator") or ()),
        power=fields.get("power"),
        toughness=fields.get("toughness"),
        loyalty=fields.get("loyalty"),
        defense=fields.get("defense"),
    )
