"""A logic program in clingo: loaded, grounded part by part, and solved."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

import clingo
from clingo.control import BackendType

from headjudge.core import switches
from headjudge.core.asp.clock import TICK, Clock, ambient_clock, check_time, in_time
from headjudge.core.asp.slice import Slice, Written
from headjudge.core.asp.slice_cache import folders_apart, index_of
from headjudge.core.asp.terms import (
    Fact,
    Function,
    Name,
    Part,
    Term,
    as_text,
    encode,
    predicate_name,
)
from headjudge.core.errors import SolverBug, Stopped

_PACKAGE = Path(__file__).parents[2]
# A wheel holds the encodings inside the package; a checkout has them at its top.
ENCODINGS = next(
    folder
    for folder in (_PACKAGE / "encodings", _PACKAGE.parents[1] / "encodings")
    if folder.is_dir()
)

_MOST_MESSAGES = 1_000_000  # clingo would count those that `_note` passes over
_MOST_WARNINGS = 20

Result = TypeVar("Result")
Atom = TypeVar("Atom", bound=tuple[Any, ...])


class Answer:
    """The shown atoms of one model. Those of a predicate become Python values when asked for."""

    def __init__(self, model: clingo.Model, decoder: "_Decoder") -> None:
        self.cost = tuple(model.cost)
        self.is_proved_best = model.optimality_proven  # only under `--opt-mode=optN`
        self._decoder = decoder
        self._symbols: defaultdict[str, list[clingo.Symbol]] = defaultdict(list)
        for symbol in model.symbols(shown=True):
            self._symbols[symbol.name].append(symbol)
        self._read: dict[str, list[Fact]] = {}

    def atoms(self, kind: type[Atom]) -> list[Atom]:
        """Return the atoms of the predicate that the `NamedTuple` class stands for."""
        make: Any = kind
        name, arity = predicate_name(kind), len(make._fields)
        if name not in self._read:
            self._read[name] = list(map(self._decoder.arguments, sorted(self._symbols[name])))
        return [make._make(each) for each in self._read[name] if len(each) == arity]


class _Decoder(dict[clingo.Symbol, Term]):
    def arguments(self, symbol: clingo.Symbol) -> Fact:
        return tuple(map(self.__getitem__, symbol.arguments))

    def __missing__(self, symbol: clingo.Symbol) -> Term:
        term: Term
        kind = symbol.type
        if kind == clingo.SymbolType.Number:
            term = symbol.number
        elif kind == clingo.SymbolType.String:
            term = symbol.string
        else:
            name, arguments = Name(symbol.name), self.arguments(symbol)
            term = (Function((name, *arguments)) if arguments else name) if name else arguments
        self[symbol] = term
        return term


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
        written: Sequence[Written] = (),
    ) -> None:
        """Load `files`, named from the encodings' folder, and put `facts` in the part `base`.

        With `dump`, what is grounded goes to that file, in clingo's aspif format: see `write_out`.
        """
        warnings: list[str] = []
        self._warnings = warnings
        self._decoder = _Decoder()
        self._parts = 0
        self.clock, self._is_search = clock or Clock(), clock is not None
        files, facts = tuple(files), list(facts)
        self._slice = _slice_of(files)
        if self._slice:
            options = [*options, "--warn=no-atom-undefined"]
        self._idle: clingo.Control | None = clingo.Control(
            ["--models=0", *options], partial(_note, warnings), message_limit=_MOST_MESSAGES
        )
        if dump:
            self._control.register_backend(BackendType.Aspif, str(dump), replace=True)
        if not self._slice:
            for file in files:
                self._guarded(self._control.load, str(ENCODINGS / file))
        self._state("base", facts, written)

    def ground(self, part: str, *arguments: Term) -> None:
        self.ground_together([(part, *arguments)])

    def ground_together(self, parts: Iterable[Part]) -> None:
        """Ground several parts as one program."""
        self._check_time()
        called = [(part, [_symbol(term) for term in terms]) for part, *terms in parts]
        if called:
            self._guarded(self._stoppably, partial(self._control.ground, called))

    def add(self, facts: Iterable[Fact], written: Sequence[Written] = ()) -> None:
        """State more facts, for the parts that are grounded after them."""
        self._parts += 1
        part = f"facts{self._parts}"
        self._state(part, list(facts), written)
        self.ground(part)

    def possible(self, kind: type[Atom]) -> list[Atom]:
        """Return the atoms of a predicate that grounding has not ruled out."""
        make: Any = kind
        found = self._control.symbolic_atoms.by_signature(predicate_name(kind), len(make._fields))
        return [make._make(self._decoder.arguments(atom.symbol)) for atom in in_time(found)]

    def undecided(self, kind: type[Atom]) -> list[Atom]:
        """Return the possible atoms that are not facts."""
        make: Any = kind
        found = self._control.symbolic_atoms.by_signature(predicate_name(kind), len(make._fields))
        return [make._make(self._decoder.arguments(a.symbol)) for a in found if not a.is_fact]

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
        self._check_time()
        timed = self._is_search or self._may_stop()  # a given board needs no thread
        solve: Callable[[], Any] = partial(
            self._control.solve, assumptions, yield_=True, async_=timed
        )
        with self._stoppably(solve, lambda search: search.__exit__(None, None, None)) as search:
            while True:
                search.resume()
                while timed and not search.wait(TICK):
                    self._check_time()
                if (model := search.model()) is None:
                    return
                yield Answer(model, self._decoder)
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
        self._idle = None

    @property
    def _control(self) -> clingo.Control:
        if self._idle is None:
            raise Stopped("the search was stopped before it had an answer")
        return self._idle

    def _may_stop(self) -> bool:
        ambient = ambient_clock()
        return self.clock.may_stop() or bool(ambient and ambient.may_stop())

    def _stoppably(
        self, call: Callable[[], Result], discard: Callable[[Result], object] = lambda _: None
    ) -> Result:
        """Make a long call. After a stop in its middle, the program can only raise `Stopped`."""
        if not self._may_stop():
            return call()
        from headjudge.core.asp.waiting import wait_for

        control, self._idle = self._idle, None
        result = wait_for(call, self._check_time, lambda late: (discard(late), control))
        self._idle = control
        return result

    def _state(self, part: str, facts: Sequence[Fact], written: Sequence[Written] = ()) -> None:
        """Put facts in a part, and load the rules that they let fire, for the calls to come."""
        if self._slice:
            self._guarded(self._control.add, "base", [], self._slice.admit(facts, written))
        text = "".join([as_text(facts), *(each.text for each in written)])
        self._guarded(self._control.add, part, [], text)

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


def _note(warnings: list[str], code: clingo.MessageCode, message: str) -> None:
    """Our rules may read what only another part or file derives: a test looks for their typos."""
    expected = code == clingo.MessageCode.AtomUndefined and message.startswith(str(ENCODINGS))
    if not expected and len(warnings) < _MOST_WARNINGS:
        warnings.append(message)


@lru_cache(maxsize=256)
def _own_files(root: Path, files: tuple[str | Path, ...]) -> tuple[Path, list[str]] | None:
    """Return the folder of one game that holds all the files, and their names in it."""
    paths = [root / file for file in files]
    if not all(path.is_relative_to(root) for path in paths):
        return None
    names = [path.relative_to(root).as_posix().partition("/") for path in paths]
    games = {game for game, _, _ in names}
    return (root / games.pop(), [file for _, _, file in names]) if len(games) == 1 else None


def _slice_of(files: tuple[str | Path, ...]) -> Slice | None:
    """Only our own encodings are sliced. With a user's file, clingo checks every rule."""
    if not switches.is_on("slice") or not (own := _own_files(ENCODINGS, files)):
        return None
    is_apart = any(name.startswith(folders_apart(own[0])) for name in own[1])
    index = index_of(own[0], tuple(own[1])) if is_apart else index_of(own[0])
    return Slice(index, own[1]) if index and index.files.keys() >= set(own[1]) else None


def _symbol(term: Term) -> clingo.Symbol:
    return _parsed(encode(term))


@lru_cache(maxsize=4096)  # the driver asks after the same few atoms for every board
def _parsed(text: str) -> clingo.Symbol:
    return clingo.parse_term(text)
