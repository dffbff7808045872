"""An ability as a report quotes it: its Oracle text where we have that, else our own reading.

A board does not read what most triggered and activated abilities do. Their scripts do, but are slow
to load, so they are asked only for an ability of which there would be nothing else to say.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from headjudge.core.messages import is_english
from headjudge.core.model import Model
from headjudge.core.names import key
from headjudge.magic.cards.card import Face
from headjudge.magic.cards.effects import Ability, Effect
from headjudge.magic.cards.scripting import scripting
from headjudge.magic.english.describe import describe_ability, describe_effect
from headjudge.magic.layers.run import Solved
from headjudge.magic.library import lookup

UNTOLD = "hanges no characteristic"
_REMINDER = re.compile(r" ?\([^()]*\)")
_TRIGGER = re.compile(r"(?:[^.:\"]+ — )?(?:When|Whenever|At) |[IVX, ]+ — ")
_COST = re.compile(r"[^\".]*: ")


class Quotes:
    def __init__(self, run: Solved) -> None:
        self._run = run
        self._known: dict[Any, str] = {}

    def ability(self, instance: Any, words: Mapping[str, str]) -> str:
        """`words` are the text changes, after which only our reading is true of it."""
        known = (*instance[2:], *words.items())
        if known not in self._known:
            self._known[known] = self._ability(self._run.ability(instance), instance[2], words)
        return self._known[known]

    def effect(self, text: int, words: Mapping[str, str]) -> str:
        effect = self._run.wordings.effects[text]
        told = _translated(effect, words) or describe_effect(effect, words)
        changes = (each for change in effect.changes for each in (change, *change.exceptions))
        for given in (each.ability for each in changes if each.ability):
            if UNTOLD in (plain := describe_ability(given, words)):
                origin = given.origin or self._run.wordings.origins[text]
                twins = self._with_scripts(given.model_copy(update={"origin": None}), origin)
                told = told.replace(plain, _followed(twins, words) or plain, 1)
        return told

    def _ability(self, ability: Ability, rank: int, words: Mapping[str, str]) -> str:
        words = {} if ability.parameter else words
        if translated := _translated(ability, words):
            return translated
        told, origin = describe_ability(ability, words), ability.origin
        if ability.keyword or not origin:
            return told
        ability = ability.model_copy(update={"origin": None})
        faces = (each for each in self._run.wordings.faces.values() if each.name == origin)
        face = next((each for each in faces if ability in each.abilities), None)
        place = _place(face, ability, rank) if face else None
        text = self._run.own_cards.get(key(origin)) or imported_text(origin)
        lines = oracle_lines(face, text) if face and text and not words else {}
        if place in lines:
            return lines[place]
        if not face and not words and (given := given_in(text, ability.kind)):
            return given
        if UNTOLD not in told:
            return told
        if ability.script and (followed := _followed([ability], words)):
            return followed
        twins = self._with_scripts(ability, origin)
        if face and place is not None and len(twins) == face.abilities.count(ability):
            twins = [twins[face.abilities[:place].count(ability)]]
        return _followed(twins, words) or told

    def _with_scripts(self, ability: Ability, origin: str | None) -> list[Ability]:
        """Return each like ability that a card has or gives, as plays read it."""
        if not origin or key(origin) in self._run.own_cards or not (card := lookup.find(origin)):
            return []
        with scripting():
            scripted = lookup.find(origin)
        assert scripted
        faces = (pair for pair in zip(card.faces, scripted.faces, strict=True))
        return [
            twin
            for face, other in faces
            if face.name == origin
            for plain, twin in _side_by_side(face, other)
            if plain == ability
        ]


def _translated(wording: Ability | Effect, words: Mapping[str, str]) -> str | None:
    if is_english():
        return None
    from headjudge.magic.english.translatable import translated_ability, translated_effect

    if isinstance(wording, Effect):
        return translated_effect(wording, words)
    return translated_ability(wording, words)


def _followed(twins: list[Ability], words: Mapping[str, str]) -> str | None:
    """A script knows nothing of text changes."""
    if len(twins) != 1 or words:
        return None
    from headjudge.magic.english.script_words import describe_followed

    return describe_followed(twins[0])


def imported_text(name: str) -> str:
    """Return the Oracle text of the face of this name, if its card was imported."""
    found = lookup.stored(name)
    faces = found.record.printing().faces if found and found.record else ()
    return next((face.oracle_text for face in faces if face.name == name), "")


def oracle_lines(face: Face, text: str) -> dict[int, str]:
    """Return the line of each ability but keywords, by its place. Unless all match, return none."""
    lines = _REMINDER.sub("", text).replace("\n•", " •").splitlines()
    keywords = tuple(each.keyword for each in face.abilities if each.keyword)
    lines = [
        line
        for line in map(str.strip, lines)
        if line.endswith((".", '"'))
        and not ("—" in line and line.partition("—")[0].lower().startswith(keywords))
    ]
    kinds = {at: each.kind for at, each in enumerate(face.abilities) if not each.keyword}
    printed = [*map(_kind, lines)]
    return dict(zip(kinds, lines, strict=True)) if printed == list(kinds.values()) else {}


def spell_text(face: Face, text: str) -> str:
    """Return the instructions of an instant or a sorcery, as one line."""
    lines = map(str.strip, _REMINDER.sub("", text).splitlines())
    is_spell = {"Instant", "Sorcery"} & set(face.types)
    return " ".join(line for line in lines if is_spell and line.endswith((".", '"', "—")))


def given_in(text: str, kind: str) -> str | None:
    """Return the triggered or activated ability that a text has in quotes, if it has only one."""
    quoted = re.findall('"([^"]+)"', _REMINDER.sub("", text))
    found: list[str] = [each for each in quoted if _kind(each) == kind != "static"]
    return f"{found[0].rstrip('.,')}." if len(found) == 1 else None


def _kind(line: str) -> str:
    return "triggered" if _TRIGGER.match(line) else "activated" if _COST.match(line) else "static"


def _place(face: Face, ability: Ability, rank: int) -> int | None:
    """Tell like abilities apart by their ranks, which `Wordings.face` gives."""
    alike = [at for at, each in enumerate(face.abilities) if each == ability]
    ranked = sorted(range(len(face.abilities)), key=lambda at: not face.abilities[at].effects)
    by_rank = [at for at in ranked[rank - 1 : rank] if at in alike]
    return alike[0] if len(alike) == 1 else next(iter(by_rank), None)


def _side_by_side(plain: Any, scripted: Any) -> Iterator[tuple[Any, Any]]:
    if isinstance(plain, Model) and type(plain) is type(scripted):
        yield plain, scripted
        for field in type(plain).model_fields:
            if field != "script":
                yield from _side_by_side(getattr(plain, field), getattr(scripted, field))
    elif isinstance(plain, tuple) and isinstance(scripted, tuple) and len(plain) == len(scripted):
        for pair in zip(plain, scripted, strict=True):
            yield from _side_by_side(*pair)
