"""A scenario with variables, and the scenario that it is for some cards."""

import copy
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from headjudge.core.names import key

Data = dict[str, Any]

_OF_ENTRIES = ("card", "mutate", "resolve")
_OF_PLAYS = ("cast", "play")


class Template:
    """Each variable that stands for an entry or a new card is given its id."""

    def __init__(self, scenario: Data, variables: list[str]) -> None:
        self.variables = variables
        self._meant = {key(name): name for name in variables}
        self._data = copy.deepcopy(scenario)
        self._uses: Counter[str] = Counter()
        # Each mapping or list that holds a variable, where it does, and whether as a face's name.
        self._slots: list[tuple[Any, str | int, str, bool]] = []
        self.places: dict[
            tuple[str | int, ...], str
        ] = {}  # the variable of each entry that has one
        self._entries()
        for play in _with_responses(self._data.get("plays") or []):
            self._play(play)
        for ruling in filter(None, map(self._data.get, ("given", "expect"))):
            self._claims(ruling)

    @property
    def unused(self) -> list[str]:
        used = {variable for _, _, variable, _ in self._slots}
        return [name for name in self.variables if name not in used]

    @property
    def names_a_maker(self) -> bool:
        """Tell whether a variable is the card that created a token, and is not itself listed."""
        return any(at == "created_by" for _, at, _, _ in self._slots)

    @property
    def uses_a_name(self) -> bool:
        """Tell whether a variable also stands for a name that is chosen or claimed."""
        return len(self._slots) > len(self.places)

    def filled(self, names: Mapping[str, tuple[str, str]]) -> Data:
        """`names` are those of each variable's card, and of the face that it shows."""
        for holder, at, variable, is_of_face in self._slots:
            holder[at] = names[variable][is_of_face]
        return copy.deepcopy(self._data)

    def _entries(self) -> None:
        """Objects take their ids first, so that `resolve: X` is an ability of the object X."""
        entries = [
            ((group, number), entry)
            for group in ("board", "pool")
            for number, entry in enumerate(self._data.get(group, ()))
        ]
        self._uses.update(self._meant.get(key(e.get("id") or "")) or "" for _, e in entries)
        objects = {key(e.get("id") or e["card"]) for _, e in entries if e.get("card")}
        for at in _OF_ENTRIES:
            for place, entry in entries:
                if at == "resolve" and key(entry.get(at) or "") in objects:
                    continue
                if variable := self._slot(entry, at):
                    self.places[place] = variable
                    self._give_id(entry, variable)
        for _, entry in entries:
            if key(entry.get("created_by") or "") not in objects:
                self._slot(entry, "created_by")
            self._chosen_names(entry)
        self._listed = objects

    def _play(self, play: Data) -> None:
        for at in _OF_PLAYS:
            is_listed = key(play.get(at) or "") in self._listed and not play.get("id")
            if not is_listed and (variable := self._slot(play, at)):
                self._give_id(play, variable)
        self._chosen_names(play)
        for given in play.get("decisions", {}).values():
            for decision in given if isinstance(given, list) else [given]:
                self._chosen_names(decision)

    def _claims(self, ruling: Data) -> None:
        settled = ruling.get("settled") or {}
        for claim in (*ruling.get("objects", {}).values(), *settled.get("objects", {}).values()):
            self._slot(claim, "name", is_of_face=True)
            origins = claim.get("abilities_from", [])
            is_part = isinstance(origins, dict)
            for names in (
                (origins.get("has", []), origins.get("lacks", [])) if is_part else [origins]
            ):
                self._each_slot(names, is_of_face=False)
        for count in ruling.get("counts", ()):
            self._slot(count, "name", is_of_face=True)

    def _chosen_names(self, holder: Data) -> None:
        self._each_slot((holder.get("choices") or {}).get("name", []), is_of_face=True)

    def _each_slot(self, names: list[str], is_of_face: bool) -> None:
        for number in range(len(names)):
            self._slot(names, number, is_of_face)

    def _slot(self, holder: Any, at: str | int, is_of_face: bool = False) -> str | None:
        typed = holder.get(at) if isinstance(holder, dict) else holder[at]
        if variable := (isinstance(typed, str) and self._meant.get(key(typed))) or None:
            self._slots.append((holder, at, variable, is_of_face))
        return variable

    def _give_id(self, holder: Data, variable: str) -> None:
        if not holder.get("id"):
            earlier = self._uses[variable]
            holder["id"] = f"{variable}#{earlier + 1}" if earlier else variable
            self._uses[variable] += holder.get("count", 1)


def _with_responses(plays: list[Data]) -> Iterator[Data]:
    for play in plays:
        yield play
        yield from _with_responses(play.get("responses", []))
