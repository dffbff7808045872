"""Files that people give us in place of a board, and what to give instead."""

import re

from headjudge.core.errors import Problem, Refusal

_AS_TEXT = "Save or paste the list of cards as plain text, or as CSV."
_IMPORT = 'To use its cards, run "headjudge cards import" on it.'
_AS_SCENARIO = "Write its board as a scenario."
_AS_SET = 'To check a custom set against all cards, run "headjudge audit census" on it.'
_LOOKED_AT = 4_000  # bytes
_FORMATS = (
    (rb"%PDF-", "a PDF file", _AS_TEXT),
    (rb"PK\x03\x04", "a zip file, as Excel and Word write", _AS_TEXT),
    (rb"\xd0\xcf\x11\xe0", "an old Excel or Word file", _AS_TEXT),
    (rb"\{\\rtf", "an RTF file", _AS_TEXT),
    (rb"\x89PNG|\xff\xd8\xff|GIF8[79]a", "a picture", "Type the names of its cards."),
    (rb"\x1f\x8b|\xfd7zXZ|BZh\d1AY", "a compressed file", "Unpack it first."),
    (rb"(?i:<!doctype html|<html)", "a web page", _AS_TEXT),
    (rb"(?:<\?xml[^>]*>\s*)?<deck game=", "an OCTGN deck", _AS_TEXT),
    (rb"(?:<\?xml[^>]*>\s*)?<cockatrice_carddatabase", "Cockatrice's card database", _AS_SET),
    (rb'\[?\s*\{\s*"object":\s*"card"', "Scryfall's card data", _IMPORT),
    (rb'\{\s*"meta":\s*\{[^{}]*\},\s*"data":', "MTGJSON's card data", _IMPORT),
    (rb"Name:[^\n]*\nManaCost:", "a Forge card script", "Give the card's name instead."),
    (rb"package org\.mage\.", "an XMage test, in Java", _AS_SCENARIO),
    (rb"(?:#created[^\n]*\n)?#main\s+\d{5,9}\s", "a Yu-Gi-Oh! deck (.ydk)", "Write a transcript."),
)


def refuse_if_known(content: bytes, name: str) -> None:
    start = content[:_LOOKED_AT].removeprefix(b"\xef\xbb\xbf").lstrip()
    for signature, what, hint in _FORMATS:
        if re.match(signature, start):
            raise Refusal(Problem(f"this is {what}, which is not read as a board", name, hint=hint))
