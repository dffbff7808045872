"""A logic program in clingo: loaded, grounded part by part, and solved."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

import clingo
from clingo.control import BackendType

from headjudge import switches
from headjudge.asp.clock import Clock, check_time
from headjudge.asp.slice import Slice
from headjudge.asp.slice_cache import index_of
from headjudge.asp.terms import Fact, Function, Name, Part, Term, as_text, predicate_name
from headjudge.errors import SolverBug

_PACKAGE = Path(__file__).parents[1]
# A wheel holds the encodings inside the package; a checkout has them at its top.
ENCODINGS = next(
    folder
    for folder in (_PACKAGE / "encodings", _PACKAGE.parents[1] / "encodings")
    if folder.is_dir()
)

_MOST_MESSAGES = 1_000_000  # clingo would count those that `_note` passes over
_MOST_WARNINGS = 20

Atom = TypeVar("Atom", bound=tuple[Any, ...])


class Answer:
    """The shown atoms of one model, as Python values."""

    def __init__(self, atoms: dict[tuple[str, int], list[Fact]], cost: Sequence[int]) -> None:
        self._atoms = atoms
        self.cost = tuple(cost)

    def atoms(self, kind: type[Atom]) -> list[Atom]:
        """Return the atoms of the predicate that the `NamedTuple` class stands for."""
        make: Any = kind
        return list(map(make._make, self._atoms.get((predicate_name(kind), len(make._fields)), ())))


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
        paths, facts = [ENCODINGS / file for file in files], list(facts)
        self._slice = _slice_of(paths)
        if self._slice:
            options = [*options, "--warn=no-atom-undefined"]
        self._control = clingo.Control(
            ["--models=0", *options], partial(_note, warnings), message_limit=_MOST_MESSAGES
        )
        if dump:
            self._control.register_backend(BackendType.Aspif, str(dump), replace=True)
        if not self._slice:
            for path in paths:
                self._guarded(self._control.load, str(path))
        self._state("base", facts)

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
        self._state(part, list(facts))
        self.ground(part)

    def possible(self, kind: type[Atom]) -> list[Atom]:
        """Return the atoms of a predicate that grounding has not ruled out."""
        make: Any = kind
        found = self._control.symbolic_atoms.by_signature(predicate_name(kind), len(make._fields))
        return [make._make(map(self._decode, atom.symbol.arguments)) for atom in found]

    def undecided(self, kind: type[Atom]) -> list[Atom]:
        """Return the possible atoms that are not facts."""
        make: Any = kind
        found = self._control.symbolic_atoms.by_signature(predicate_name(kind), len(make._fields))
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

    def _state(self, part: str, facts: Sequence[Fact]) -> None:
        """Put facts in a part, and load the rules that they let fire, for the calls to come."""
        if self._slice:
            self._guarded(self._control.add, "base", [], self._slice.admit(facts))
        self._guarded(self._control.add, part, [], as_text(facts))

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
            told = "\n".join(self._warnings)
            raise SolverBug(
                "clingo reported: " + (self._slice.locate(told) if self._slice else told)
            )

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


def _note(warnings: list[str], code: clingo.MessageCode, message: str) -> None:
    """Our rules may read what only another part or file derives: a test looks for their typos."""
    expected = code == clingo.MessageCode.AtomUndefined and message.startswith(str(ENCODINGS))
    if not expected and len(warnings) < _MOST_WARNINGS:
        warnings.append(message)


def _slice_of(paths: Sequence[Path]) -> Slice | None:
    """Only one game's own encodings are sliced. With a user's file, clingo checks every rule."""
    if not switches.is_on("slice") or not all(path.is_relative_to(ENCODINGS) for path in paths):
        return None
    names = [path.relative_to(ENCODINGS).as_posix().partition("/") for path in paths]
    games, files = {game for game, _, _ in names}, [file for _, _, file in names]
    index = index_of(ENCODINGS / games.pop()) if len(games) == 1 else None
    return Slice(index, files) if index and index.files.keys() >= set(files) else None


def _symbol(term: Term) -> clingo.Symbol:
    """As `encode` writes it. Parsing that text would be slower."""
    if isinstance(term, Function):
        return clingo.Function(term[0], list(map(_symbol, term[1:])))
    if isinstance(term, tuple):
        return clingo.Function(predicate_name(type(term)), list(map(_symbol, term)))
    if isinstance(term, str):
        return clingo.Function(term) if isinstance(term, Name) else clingo.String(term)
    return clingo.Number(term)
