"""What `--want` may ask for, and where a search should look for it."""

from dataclasses import dataclass
from typing import get_args

from headjudge.core.errors import Problem, Refusal, did_you_mean
from headjudge.magic.cards.layer_names import LAYERS, layers_meant
from headjudge.magic.layers.readings import Reading, find_reading, named_reading
from headjudge.magic.scenario.claim_format import Clause

CLAUSES: tuple[str, ...] = get_args(Clause)
MAX_EFFECTS = 6  # of a chain or a loop
OF_PLAYS = ("replacement-order", "trigger", "entering", "requirements")
_FORMS = {
    "timestamp": "timestamp",
    "dependency": "dependency[:CLAUSE]",
    "chain": "chain:N",
    "loop": "loop:N",
    "reorder": "reorder",
    "bystander": "bystander",
    "differs": "differs:READING",
    **{kind: kind for kind in OF_PLAYS},
}


@dataclass(frozen=True)
class Goal:
    kind: str
    reading: Reading  # under which the ruling is made
    layers: tuple[str, ...]
    stable: bool = False
    clause: str | None = None
    size: int = 0  # of a chain or a loop
    rival: Reading | None = None  # a reading that must give another result

    def __str__(self) -> str:
        rival = self.rival.name if self.rival and self.kind == "differs" else None
        detail = self.clause or self.size or rival
        return f"{self.kind}:{detail}" if detail else self.kind

    @property
    def has_plays(self) -> bool:
        return self.kind in OF_PLAYS

    @property
    def needs_loop(self) -> bool:
        """Whether it is about loops, as most of the readings are."""
        about_order = ("default", "immediate", "once", "timestamps")
        return self.kind == "loop" or bool(self.rival and self.rival.name not in about_order)

    @property
    def fewest_effects(self) -> int:
        """How many entries with effects a search starts with."""
        if self.size:
            return self.size
        return 3 if self.rival and self.rival.name != "timestamps" else 2


def read_goal(
    want: str, layer: str | int | None = None, stable: bool = False, reading: str | None = None
) -> Goal:
    kind, colon, detail = (part.strip() for part in want.partition(":"))
    kind = kind.lower()
    if kind not in _FORMS:
        hint = did_you_mean(kind, _FORMS) or f"The goals are {', '.join(_FORMS.values())}."
        raise Refusal(Problem(f'there is no goal "{want:.80}"', hint=hint))
    if ":" not in _FORMS[kind] if colon else _FORMS[kind].startswith(f"{kind}:"):
        raise Refusal(f'the goal "{want:.80}" must have the form {_FORMS[kind]}')
    if reading and reading.endswith(".lp"):
        hint = f"To find where it parts from the default, use --want differs:{reading}."
        raise Refusal(Problem("a generated board can name only a built-in reading", hint=hint))
    if stable and kind in OF_PLAYS:
        raise Refusal(f'--stable does not go with "{kind}": plays perform state-based actions')
    if layer is not None and kind in ("replacement-order", "requirements"):
        raise Refusal(f'--layer does not go with "{kind}", which is met in no layer')
    followed = named_reading(reading or "default")
    rivals = {"dependency": "timestamps", "reorder": "once", "differs": detail}
    rival = find_reading(rivals[kind]) if kind in rivals else None
    if rival == followed:
        raise Refusal(f'the goal "{want}" compares the reading "{followed.name}" with itself')
    return Goal(
        kind,
        followed,
        _layers(layer),
        stable,
        clause=_clause(detail) if kind == "dependency" and colon else None,
        size=_size(kind, detail) if kind in ("chain", "loop") else 0,
        rival=rival,
    )


def _layers(layer: str | int | None) -> tuple[str, ...]:
    return LAYERS if layer is None else layers_meant(str(layer).strip().lower())


def _clause(typed: str) -> str:
    clause = typed.lower().replace("-", "_").replace(" ", "_")
    if clause not in CLAUSES:
        hint = f"The clauses are {', '.join(CLAUSES)}."
        raise Refusal(Problem(f'613.8a has no clause "{typed:.80}"', hint=hint))
    return clause


def _size(kind: str, typed: str) -> int:
    if typed not in map(str, range(2, MAX_EFFECTS + 1)):
        raise Refusal(f'in {kind}:N, N must be from 2 to {MAX_EFFECTS}, but is "{typed:.80}"')
    return int(typed)
