"""`audit census`: plans the pieces, and puts their answers together."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from headjudge.cards.describe import describe_effect
from headjudge.magic.readings import Reading
from headjudge.magic.steps import rules_program
from headjudge.magic.wordings import Wordings
from headjudge.questions.audit import predicates as a
from headjudge.questions.audit.answers import Census, Dependency, StaticClass, Unconfirmed
from headjudge.questions.audit.pool import Kit, Pool, kind_of
from headjudge.questions.audit.searches import DependencySearch, Finds, LongLoopSearch, LoopSearch
from headjudge.questions.audit.surroundings import BLANKS, MAX_TWINS, twins_for
from headjudge.questions.audit.work import Piece, Workshop

T = TypeVar("T")
Found = TypeVar("Found", Dependency, Unconfirmed)
Edge = tuple[str, int, int]  # a layer, a class and one that it can depend on

LONGEST_LOOP = 8
_LOOP_CLASSES = 24  # the best connected of a layer, among which long loops are looked for
_EFFECTS_A_PIECE, _OTHERS_A_PIECE, _PAIRS_A_PIECE = 16, 64, 64
SCOPE = (
    f"two static effects on two cards, the dependent one older, with up to {len(BLANKS)} other"
    f" objects of any description, one of them up to {MAX_TWINS + 1} times over"
)


class _Plan:
    """Who is searched against whom, layer by layer."""

    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        wordings = Wordings()
        by_text: defaultdict[int, list[int]] = defaultdict(list)
        for kit in pool.kits:
            by_text[wordings.effect(kit.effect, None)].append(kit.id)
        facts = [*map(a.Surveyed, by_text), *wordings.facts]
        program = rules_program(["magic/audit/rivals.lp"], facts)
        program.ground("base")
        self.rivals: defaultdict[tuple[str, int], set[int]] = defaultdict(set)
        for other, text, layer in program.possible(a.MayUpset):
            for id in by_text[text]:
                self.rivals[layer, id].update(by_text[other])
        removers: defaultdict[str, list[int]] = defaultdict(list)
        for text, layer in program.possible(a.Remover):
            removers[layer] += by_text[text]
        exposed = (
            (layer, id) for text, layer in program.possible(a.Exposed) for id in by_text[text]
        )
        # An effect that reads nothing of its layer can only lose its ability, which turns on its
        # source and not on what it says. So one is searched for all that have a like source.
        self.stands_for: dict[tuple[str, int], list[int]] = {}
        alike: dict[object, int] = {}
        for layer, id in sorted(exposed):
            source = id if (layer, id) in self.rivals else self._source(pool.kits[id], layer)
            first = alike.setdefault((layer, source), id)
            self.stands_for.setdefault((layer, first), []).append(id)
        for layer, id in self.stands_for:
            self.rivals[layer, id].update(removers[layer])

    def _source(self, kit: Kit, layer: str) -> object:
        face, effect = kit.face, kit.effect
        return (
            kit.card if kit.card in self._pool.asked_about else None,
            kind_of(effect, layer),
            (face.supertypes, face.types, "Aura" in face.subtypes),
            (face.abilities[0].keyword, effect.zones, effect.defining),
        )

    def blocks(self) -> Iterator[tuple[str, tuple[Kit, ...], tuple[Kit, ...]]]:
        """Yield a layer, some effects and some others: between them, every pair of rivals."""
        pool, kits = self._pool, self._pool.kits
        # Twins slow a search, so the effects that need them keep together.
        crowded = [twins_for(kit.effect) > 0 for kit in kits]
        rows: defaultdict[tuple[str, bool, bool, bool], dict[int, list[int]]] = defaultdict(dict)
        for (layer, id), rivals in sorted(self.rivals.items()):
            own = pool.concerns(id)
            others = [
                other
                for other in sorted(rivals)
                if own or pool.concerns(other)
                if kits[other].effect.defining == kits[id].effect.defining
            ]
            if others:
                rows[layer, own, crowded[id], kits[id].effect.defining][id] = others
        for (layer, *_), row in rows.items():
            for ids in _chunks(sorted(row, key=row.__getitem__), _EFFECTS_A_PIECE):
                order = {
                    other: (crowded[other], kind_of(kits[other].effect, layer), other)
                    for other in {other for id in ids for other in row[id]}
                }
                for some in _chunks(sorted(order, key=order.__getitem__), _OTHERS_A_PIECE):
                    effects = (id for id in ids if not set(some).isdisjoint(row[id]))
                    yield layer, tuple(kits[x] for x in effects), tuple(kits[x] for x in some)

    def widened(self, found: Found) -> Found:
        effects = self.stands_for.get((found.layer, found.effects[0]), found.effects)
        return found.model_copy(update={"effects": effects})


def census(pool: Pool, reading: Reading, replay_all: bool, workshop: Workshop) -> Census:
    def do(pieces: Sequence[Piece], doing: str) -> list[Finds]:
        return [finds for finds in workshop.do(pieces, Finds, doing) if finds]

    workshop.clock.report("sorting the effects")
    plan = _Plan(pool)
    found = do([DependencySearch(*x, reading, replay_all) for x in plan.blocks()], "dependencies")
    dependencies = [plan.widened(each) for finds in found for each in finds.dependencies]
    dependencies.sort(key=lambda each: (each.layer, each.effects, each.assisted, each.because))
    unconfirmed = [plan.widened(each) for finds in found for each in finds.unconfirmed]
    edges = _edges(each for each in dependencies if not each.assisted)
    found = do(list(_loop_searches(pool, edges, reading)), "loops of two")
    loops = [loop for finds in found for loop in finds.loops]
    unconfirmed += [each for finds in found for each in finds.unconfirmed]
    found = do(list(_long_loop_searches(pool, edges, reading)), "longer loops")
    longer = [loop for finds in found for loop in finds.loops]
    named = {id for x in dependencies for id in x.effects + x.depends_on}
    named |= {id for x in unconfirmed for id in x.effects + x.depends_on}
    return Census(
        complete=not workshop.stopped,
        scope=SCOPE,
        asked_about=pool.asked_about,
        cards=len({name for names in pool.cards for name in names}),
        unread=len(pool.unread),
        unread_cards=[] if pool.is_whole else pool.unread,
        classes_searched=len(pool.kits),
        class_pairs=len({edge[1:] for edge in _edges(dependencies)}),
        unassisted_pairs=len({edge[1:] for edge in edges}),
        classes=[
            StaticClass(id=id, text=describe_effect(pool.kits[id].effect), cards=pool.cards[id])
            for id in sorted(named)
        ],
        dependencies=dependencies,
        loops=loops,
        longest_loop=max(loops + longer, key=lambda loop: len(loop.effects), default=None),
        unconfirmed=unconfirmed,
    )


def _edges(dependencies: Iterable[Dependency]) -> set[Edge]:
    return {
        (x.layer, id, other) for x in dependencies for id in x.effects for other in x.depends_on
    }


def _loop_searches(pool: Pool, edges: set[Edge], reading: Reading) -> Iterator[LoopSearch]:
    mutual: defaultdict[str, list[tuple[Kit, Kit]]] = defaultdict(list)
    for layer, id, other in sorted(edges):
        if id <= other and (layer, other, id) in edges:
            mutual[layer].append((pool.kits[id], pool.kits[other]))
    for layer, pairs in mutual.items():
        yield from (LoopSearch(layer, some, reading) for some in _chunks(pairs, _PAIRS_A_PIECE))


def _long_loop_searches(pool: Pool, edges: set[Edge], reading: Reading) -> Iterator[LongLoopSearch]:
    if pool.asked_about:
        return
    for layer in sorted({edge[0] for edge in edges}):
        here = [edge[1:] for edge in edges if edge[0] == layer and edge[1] != edge[2]]
        both = Counter(id for id, _ in here) & Counter(other for _, other in here)
        best = sorted(both, key=lambda id: (-both[id], id))[:_LOOP_CLASSES]
        kits = tuple(pool.kits[id] for id in sorted(best))
        for length in range(3, min(LONGEST_LOOP, len(kits)) + 1):
            yield LongLoopSearch(layer, kits, length, reading)


def _chunks(items: Sequence[T], most: int) -> Iterator[tuple[T, ...]]:
    """Split into as few parts as can be, of even sizes."""
    count = -(-len(items) // most)
    for part in range(count):
        yield tuple(items[part * len(items) // count : (part + 1) * len(items) // count])
