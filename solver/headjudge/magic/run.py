"""One run of the rules over a given board."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import Any

from headjudge.asp import Answer, Fact, term
from headjudge.cards.effects import Ability
from headjudge.errors import Refusal, SolverBug
from headjudge.magic import predicates as p
from headjudge.magic.board import Board, Item
from headjudge.magic.facts import board_facts
from headjudge.magic.readings import HELD, Reading, named_reading
from headjudge.magic.steps import ground_layers, rules_program
from headjudge.magic.wordings import Wordings

Question = Callable[[Wordings], Iterable[Fact]]

MAIN = term("main")
_IMPOSSIBLE = {
    "has_left": "{} has already left",
    "new_object": "{} has already changed zones: list it as it now is instead",
    "not_a_permanent": "{} is not on the battlefield",
    "already_there": "{} is already in that zone",
    "one_face": "{} is not a double-faced card, so it cannot transform (712.9)",
    "spell_face": "{} would show an instant or sorcery, so it does not turn over (712.10, 701.40g)",
    "double_faced": "{} is double-faced, so it cannot be turned face down (712.16)",
    "face_down": "{} is face down",
    "face_up": "{} is already face up",
    "not_face_down": '{} must be face down by now: give it "face_down", or turn it so first',
    "token_copy": '{} is a double-faced token copy (707.8a): list it with no "copy_of"',
    "altered_half": "we cannot copy the other half of {}, a flip card that is merged or is a copy"
    " with exceptions",
    "lingers": "we cannot follow the effect of {} after it leaves: it goes on until end of turn,"
    " so leave this entry out, or end the turn after it",
    "made_on_entry": "we cannot follow what {} gained as it entered, by riot, kicker, bestow or the"
    ' like, once that ability comes or goes: leave the fact out, and give it as an "effect"',
    "static_copy": "we cannot tell what the copy effect of {} copies (707.2c): list it as the card"
    ' itself, as it now is, or give the copying as an "effect"',
    "many_names": "we cannot compare the many names of {} (612.7) with others, as this board needs",
    "bent_rule": "{} makes an exception to rule {}, which we cannot follow: list the outcome",
    "changed_words": "we cannot borrow the abilities of {}, since a word of it was changed",
    "room": "we cannot copy {}, a Room: a copy has doors of its own to unlock (709.5)",
    "too_many_counters": "{} has more keyword counters of one kind than the limit, 1,000",
    "variant_counter": 'a counter of "{}" is not supported: grant that with an "effect" instead',
    "unknown_duration": "we cannot tell whether the effect of {} outlasts the turn",
}


def run_facts(
    board: Board, items: Iterable[Item], reading: Reading, wordings: Wordings
) -> list[Fact]:
    """Return all the facts of a run of the listed order, its wording's included."""
    run = [p.Run(MAIN), p.AsListed(MAIN), p.Reading(MAIN, reading.name)]
    run += [p.AlsoConsidered(MAIN, name) for name in HELD]
    return [*run, *board_facts(board, items, wordings), *wordings.facts]


class Run:
    """The board of `items`, grounded. More parts can be grounded until `answer` is read."""

    def __init__(
        self,
        board: Board,
        items: Sequence[Item],
        reading: Reading,
        extra: Sequence[str] = (),
        question: Question | None = None,
        through: str | None = None,
    ) -> None:
        """`extra` names more encodings, such as `trace`, and `question` gives their facts.

        A look back that needs no more than the characteristics after some layer stops `through` it.
        """
        self.board, self.items, self.reading = board, items, reading
        self.by_id = {item.id: item for item in (*board.items, *board.pool, *items)}
        self._places = {item.id: place for place, item in enumerate(items)}
        self.wordings = Wordings()
        facts = list(question(self.wordings)) if question else []
        facts += run_facts(board, items, reading, self.wordings)
        facts += [p.OnlyResults()] if reading.is_built_in and "trace" not in extra else []
        readings = dict.fromkeys([*(named_reading(name).file for name in HELD), reading.file])
        more = [
            "magic/refusals.lp",
            "magic/unfollowed.lp",
            "magic/assumptions.lp",
            *(f"magic/{name}.lp" for name in extra),
            "magic/show.lp",
            *readings,
        ]
        try:
            self.program = rules_program(more, facts)
            ground_layers(self.program, through or "7d", report=not through)
        except SolverBug as fault:
            if reading.is_built_in:
                raise
            raise Refusal(f"{reading.file}: this reading cannot be used: {fault}") from None

    @cached_property
    def answer(self) -> Answer:
        """The one model, unless it shows that the board cannot be answered."""
        self.program.ground("account")
        answer = self.program.only()
        refusals = [
            self.board.refusal(self.by_id[entry], None, _IMPOSSIBLE[why[0]].format(*why[1:]))
            for entry, why in answer.atoms(p.Impossible)
        ]
        for _, entry, choice in answer.atoms(p.Unchosen):
            message = f'{entry} needs the choice "{choice}"'
            hint = f"Add choices: {{{choice}: ...}} to its entry."
            refusals.append(self.board.refusal(self.by_id[entry], None, message, hint, choice))
        if refusals:
            raise Refusal(*(problem for refusal in refusals for problem in refusal.problems))
        for _, layer in answer.atoms(p.Unfinished):
            message = f'the reading "{self.reading.name}" leaves layer {layer} without an order'
            raise SolverBug(message) if self.reading.is_built_in else Refusal(message)
        return answer

    def ability(self, instance: Any) -> Ability:
        return self.wordings.instance(instance)

    def in_order(self, instances: Iterable[Any]) -> list[Any]:
        """Sort abilities: printed or copied first, as printed, and then granted, oldest first."""

        def order(instance: Any) -> tuple[int, int, int, str]:
            _, via, rank, ability, parameter = instance
            if via[0] in ("granted", "borrowed"):
                return 2, self._places[via[1][1]], rank, str(parameter)
            return (
                int(via == "land_type" or rank >= 1000),
                0,
                ability if isinstance(ability, int) else 0,
                str(ability),
            )

        return sorted(instances, key=order)
