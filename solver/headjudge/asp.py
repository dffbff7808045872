"""The clingo driver, and the one codec between Python values and terms.

An `int` is a number, a `str` a quoted string, a `Name` a constant and a tuple a tuple. A
`NamedTuple` is a function or a fact, named by its class in snake case: `WaitsFor(1, "a")` is
`waits_for(1,"a")`. Coming back, a function is a `Function`: a tuple that starts with its `Name`.
"""

import re
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextvars import ContextVar
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any, Self, TypeVar

import clingo
from clingo.control import BackendType

from headjudge.errors import Refusal, SolverBug, Stopped

_PACKAGE = Path(__file__).parent
# A wheel holds the encodings inside the package; a checkout has them at its top.
ENCODINGS = next(
    folder
    for folder in (_PACKAGE / "encodings", _PACKAGE.parents[1] / "encodings")
    if folder.is_dir()
)

MAX_INTEGER = 1_000_000_000  # clingo's wrap round at 32 bits: two of these can still be added

Term = int | str | tuple[Any, ...]
Fact = tuple[Any, ...]
Part = tuple[Any, ...]  # the name of a program part, and its arguments
Atom = TypeVar("Atom", bound=tuple[Any, ...])


class Name(str):
    """A constant. Only for the project's own words: a user's text must stay a `str`."""

    __slots__ = ()


class Function(tuple[Any, ...]):
    """A function term: its name, then its arguments."""

    __slots__ = ()


def term(name: str, *arguments: Term) -> Term:
    """Return a constant or a function, named by one of the project's own words."""
    return Function((Name(name), *arguments)) if arguments else Name(name)


@cache
def _predicate(kind: type) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", kind.__name__).lower() if kind is not tuple else ""


def encode(term: Term) -> str:
    if isinstance(term, tuple):
        if isinstance(term, Function):
            return f"{term[0]}({','.join(map(encode, term[1:]))})"
        name, arguments = _predicate(type(term)), ",".join(map(encode, term))
        if name:
            return f"{name}({arguments})" if term else name
        return f"({arguments},)" if len(term) == 1 else f"({arguments})"
    if isinstance(term, Name):
        return term
    if isinstance(term, str):
        return '"' + term.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n") + '"'
    if abs(term) > MAX_INTEGER:
        raise Refusal(f"a number is past the limit, {MAX_INTEGER:,} either way")
    return str(int(term))


def as_text(facts: Iterable[Fact]) -> str:
    """Return the facts as a logic program, one a line."""
    return "".join(f"{encode(fact)}.\n" for fact in facts)


class Answer:
    """The shown atoms of one model, as Python values."""

    def __init__(self, atoms: dict[tuple[str, int], list[Fact]], cost: Sequence[int]) -> None:
        self._atoms = atoms
        self.cost = tuple(cost)

    def atoms(self, kind: type[Atom]) -> list[Atom]:
        """Return the atoms of the predicate that the `NamedTuple` class stands for."""
        make: Any = kind
        return list(map(make._make, self._atoms.get((_predicate(kind), len(make._fields)), ())))


class Clock:
    """A search's time limit, progress report and stop button. `stop` is safe from any thread.

    Inside `with clock:`, every `Program` that this thread works on stops when the clock does.
    An inner block takes the place of an outer one, so `with Clock():` lifts the limit.
    """

    def __init__(
        self, seconds: float | None = None, on_progress: Callable[[str], None] | None = None
    ) -> None:
        self._deadline = None if seconds is None else time.monotonic() + seconds
        self._on_progress = on_progress

    def __enter__(self) -> Self:
        _AMBIENT.set((*_AMBIENT.get(), self))
        return self

    def __exit__(self, *_: object) -> None:
        _AMBIENT.set(_AMBIENT.get()[:-1])

    def stop(self) -> None:
        self._deadline = 0.0

    def check(self) -> None:
        if self._deadline is not None and time.monotonic() >= self._deadline:
            raise Stopped("the search was stopped before it had an answer")

    def report(self, doing: str) -> None:
        if self._on_progress:
            self._on_progress(doing)


_AMBIENT: ContextVar[tuple[Clock, ...]] = ContextVar("clocks", default=())


def check_time() -> None:
    """Raise `Stopped` if the clock of the innermost `with clock:` has stopped."""
    if clocks := _AMBIENT.get():
        clocks[-1].check()


class Program:
    """Encodings and facts, grounded part by part and then solved. A warning is a `SolverBug`."""

    def __init__(
        self,
        files: Iterable[str | Path],
        facts: Iterable[Fact] = (),
        *,
        clock: Clock | None = None,
        options: Sequence[str] = (),
        dump: Path | None = None,
    ) -> None:
        """Load `files`, named from the encodings' folder, and put `facts` in the part `base`.

        With `dump`, what is grounded goes to that file, in clingo's aspif format: see `write_out`.
        """
        warnings: list[str] = []
        self._warnings = warnings
        self._decoded: dict[clingo.Symbol, Term] = {}
        self._parts = 0
        self.clock = clock or Clock()
        self._control = clingo.Control(
            ["--models=0", *options], logger=lambda _, message: warnings.append(message)
        )
        if dump:
            self._control.register_backend(BackendType.Aspif, str(dump), replace=True)
        for file in files:
            self._guarded(self._control.load, str(ENCODINGS / file))
        self._guarded(self._control.add, "base", [], as_text(facts))

    def ground(self, part: str, *arguments: Term) -> None:
        self.ground_together([(part, *arguments)])

    def ground_together(self, parts: Iterable[Part]) -> None:
        """Ground several parts as one program."""
        self._check_time()
        called = [(part, [_symbol(term) for term in terms]) for part, *terms in parts]
        if called:
            self._guarded(self._control.ground, called)

    def add(self, facts: Iterable[Fact]) -> None:
        """State more facts, for the parts that are grounded after them."""
        self._parts += 1
        part = f"facts{self._parts}"
        self._guarded(self._control.add, part, [], as_text(facts))
        self.ground(part)

    def possible(self, kind: type[Atom]) -> list[Atom]:
        """Return the atoms of a predicate that grounding has not ruled out."""
        make: Any = kind
        found = self._control.symbolic_atoms.by_signature(_predicate(kind), len(make._fields))
        return [make._make(map(self._decode, atom.symbol.arguments)) for atom in found]

    def undecided(self, kind: type[Atom]) -> list[Atom]:
        """Return the possible atoms that are not facts."""
        make: Any = kind
        found = self._control.symbolic_atoms.by_signature(_predicate(kind), len(make._fields))
        return [make._make(map(self._decode, a.symbol.arguments)) for a in found if not a.is_fact]

    def make_facts(self, atoms: Sequence[Fact]) -> None:
        if atoms:
            self.add(atoms)

    def is_possible(self, atom: Fact) -> bool:
        return self._control.symbolic_atoms[_symbol(atom)] is not None

    def size(self) -> int:
        """Return how many atoms have been grounded."""
        return len(self._control.symbolic_atoms)

    def answers(self, assume: Iterable[tuple[Fact, bool]] = ()) -> Iterator[Answer]:
        """Yield the models; under `#minimize`, each better than the last. May raise `Stopped`."""
        assumptions = [(_symbol(atom), truth) for atom, truth in assume]
        if any(truth and self._control.symbolic_atoms[atom] is None for atom, truth in assumptions):
            return  # grounding has ruled the atom out, and clingo would pass over it
        with self._control.solve(assumptions, yield_=True, async_=True) as search:
            while True:
                search.resume()
                while not search.wait(0.05):
                    self._check_time()
                if (model := search.model()) is None:
                    return
                yield self._read(model)
                self._check_time()

    def first(self, assume: Iterable[tuple[Fact, bool]] = ()) -> Answer | None:
        """Return one model, or `None` if it is proved that there is none."""
        return next(self.answers(assume), None)

    def thinned(
        self, kind: type[Atom], answer: Answer, assume: Sequence[tuple[Fact, bool]]
    ) -> Iterator[Answer]:
        """Try to drop each of an answer's atoms of a predicate, and yield the best model so far.

        The last has none to spare.
        """
        possible = self.possible(kind)
        for atom in answer.atoms(kind):
            if atom in (left := set(answer.atoms(kind))):
                gone = [(each, False) for each in possible if each == atom or each not in left]
                answer = self.first([*assume, *gone]) or answer
            yield answer

    def only(self) -> Answer:
        """Return the model of a program that must have exactly one."""
        found = list(islice(self.answers(), 2))
        if len(found) != 1:
            raise SolverBug(f"the encodings gave {'two models' if found else 'no model'}, not one")
        return found[0]

    def write_out(self) -> None:
        """Finish the file given as `dump`. The program cannot be used afterward."""
        self._control.solve()
        del self._control

    def _check_time(self) -> None:
        self.clock.check()
        check_time()

    def _guarded(self, call: Callable[..., None], *arguments: Any) -> None:
        # Raising inside clingo's logger would end the process, so warnings are raised here.
        try:
            call(*arguments)
        except RuntimeError as error:
            self._warnings.append(str(error))
        if self._warnings:
            raise SolverBug("clingo reported: " + "\n".join(self._warnings))

    def _read(self, model: clingo.Model) -> Answer:
        atoms: defaultdict[tuple[str, int], list[Fact]] = defaultdict(list)
        for symbol in sorted(model.symbols(shown=True)):
            arguments = tuple(map(self._decode, symbol.arguments))
            atoms[symbol.name, len(arguments)].append(arguments)
        return Answer(dict(atoms), model.cost)

    def _decode(self, symbol: clingo.Symbol) -> Term:
        term = self._decoded.get(symbol)
        if term is None:
            if symbol.type == clingo.SymbolType.Number:
                term = symbol.number
            elif symbol.type == clingo.SymbolType.String:
                term = symbol.string
            else:
                name, arguments = Name(symbol.name), tuple(map(self._decode, symbol.arguments))
                term = (Function((name, *arguments)) if arguments else name) if name else arguments
            self._decoded[symbol] = term
        return term


def _symbol(term: Term) -> clingo.Symbol:
    """As `encode` writes it. Parsing that text would be slower."""
    if isinstance(term, Function):
        return clingo.Function(term[0], list(map(_symbol, term[1:])))
    if isinstance(term, tuple):
        return clingo.Function(_predicate(type(term)), list(map(_symbol, term)))
    if isinstance(term, str):
        return clingo.Function(term) if isinstance(term, Name) else clingo.String(term)
    return clingo.Number(term)
