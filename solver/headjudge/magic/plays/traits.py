"""The layers of a game's position: what each object is now. See `traits.lp`."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from headjudge.core import switches
from headjudge.core.asp import Answer, Fact, Function, Name, Written
from headjudge.core.text import word_set
from headjudge.magic.facts import predicates as p
from headjudge.magic.facts import script_predicates as s
from headjudge.magic.layers import compared
from headjudge.magic.layers.readings import HELD, Reading, named_reading
from headjudge.magic.layers.refusals import check_finished
from headjudge.magic.layers.run import MAIN, Shown
from headjudge.magic.layers.steps import ground_layers, rules_program
from headjudge.magic.plays.state import State, Things, in_order
from headjudge.magic.plays.wording import NOW, Wording
from headjudge.magic.timeline.findings import copiable_face

# The predicates of `input.lp` and `position.lp` that a game's position can hold.
_READ_BY_LAYERS = word_set(
    """seat life starting_life active listed object layout card_face owner controller stated choice
    source source_granted_by makes target fixed fixed_object fixed_value fixed_word copied
    copied_reverse chose_to_copy ended_for zone stamped default_controller status said face_up
    token_shows unlocked marked_damage attached host_left paired exiled chose_former token
    counters_put counters_removed has_left not_cast copies_spell began_face_down lasts released
    lost_track hides blank out_of_order"""
)
_WORDING_AT = {"card_face": 3, "makes": 3, "copied": 4, "copied_reverse": 3, "chose_to_copy": 2}
_FILES = ["magic/plays/traits.lp", "magic/plays/blanks.lp", "magic/reports/show.lp"]
_MOST_KEPT = 500


@dataclass(frozen=True)
class Traits:
    answer: Answer
    facts: list[s.Has]
    written: Written  # those facts, and what state-based actions they call for

    @cached_property
    def by_object(self) -> dict[Any, list[tuple[Any, Any]]]:
        found: defaultdict[Any, list[tuple[Any, Any]]] = defaultdict(list)
        for _, thing, aspect, value in self.facts:
            found[thing].append((aspect, value))
        return found


class Layers:
    """Solves positions, and not again while nothing that the layers read has changed."""

    def __init__(
        self, wording: Wording, things: Things, reading: Reading, encoded: Callable[[Any], Written]
    ) -> None:
        self._wording, self._things, self._reading, self._encoded = (
            wording,
            things,
            reading,
            encoded,
        )
        self._known: dict[frozenset[Function], Traits] = {}
        self.rivals: set[str] = set()  # the held readings that would have taken another path

    def traits(self, state: State) -> Traits:
        facts = frozenset(self._read(state))
        if facts not in self._known or not switches.is_on("skipped_solves"):
            if len(self._known) > _MOST_KEPT:
                self._known.clear()
            self._known[facts] = self._traits(self.solved(facts))
        return self._known[facts]

    def traced(self, state: State) -> Answer:
        return self.solved(self._read(state), ["magic/reports/trace.lp"])

    def compared(self, state: State) -> Answer:
        return self.solved(self._read(state), [f"magic/{compared.ENCODING}.lp"])

    def solved(self, facts: Iterable[Function], more: Iterable[str] = ()) -> Answer:
        facts, reading, more = sorted(facts, key=in_order), self._reading, list(more)
        numbers = {each[_WORDING_AT[each[0]]] for each in facts if each[0] in _WORDING_AT}
        written = [*map(self._encoded, facts), self._wording.for_both()]
        written += map(self._wording.numbering.written, sorted(numbers))
        run: list[Fact] = [p.Run(MAIN), p.AsListed(MAIN), p.Reading(MAIN, reading.name)]
        run += [p.AlsoConsidered(MAIN, name) for name in HELD]
        run += [p.OnlyResults()] if reading.is_built_in and not more else []
        files = [
            *_FILES,
            *more,
            *dict.fromkeys([*(named_reading(n).file for n in HELD), reading.file]),
        ]
        files += ["magic/savings/batches.lp"] * (reading.is_built_in and switches.is_on("batches"))
        program = rules_program(files, run, of_position=True, written=written)
        ground_layers(program)
        program.ground("account")
        answer = program.only()
        check_finished(answer, reading)
        self.rivals |= {atom.reading for atom in answer.atoms(p.PartsWays)}
        return answer

    def _read(self, state: State) -> Iterator[Function]:
        """Yield what the layers can read. What no wording asks about is left out, as a saving."""
        present = {entry for entry, _ in state.all("listed")}
        names, saving = self._wording.names, switches.is_on("skipped_solves")
        for each in state.facts:
            if each[0] not in _READ_BY_LAYERS:
                continue
            if saving and each[0] == "life" and "life" not in names:
                continue
            if (
                saving
                and each[0] == "status"
                and each[2] in _PLAIN_STATUSES
                and each[2] not in names
            ):
                continue
            holder = self._things.holder(each)
            if holder is None or holder in present:
                yield each

    def _traits(self, answer: Answer) -> Traits:
        for ability, kind in answer.atoms(s.HadKind):
            self._wording.notice_kind(ability, kind)
        facts = [s.Has(NOW, *atom) for atom in answer.atoms(s.Trait)]
        altered: defaultdict[Any, defaultdict[str, list[Any]]] = defaultdict(
            lambda: defaultdict(list)
        )
        for thing, aspect, value in answer.atoms(s.CopiablePart):
            altered[thing][aspect].append(value)
        numbering = self._wording.numbering
        for thing, values in altered.items():
            values["mana_value"] *= bool(values["mana_cost"])  # 202.3b-c
            face = numbering.face(copiable_face(Shown(answer, [], numbering), values))
            facts.append(s.Has(NOW, thing, Name("copiable"), face))
        self._wording.catch_up()
        actions = [*answer.atoms(s.StateBased), *answer.atoms(s.RivalLegend)]
        return Traits(answer, facts, Written([*facts, *actions]))


_PLAIN_STATUSES = ("tapped", "attacking", "blocking")
