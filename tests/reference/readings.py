"""Which waiting effect is next, under each reading of 613.8."""

READINGS = (
    "default",
    "immediate",
    "loop-last",
    "oldest-dependent",
    "loop-whole",
    "loop-edges",
    "loop-layer",
    "once",
    "timestamps",
)


def reached(edges, start):
    """Return all that `start` depends on, directly or not."""
    found, frontier = set(), {start}
    while frontier:
        frontier = {other for one, other in edges if one in frontier} - found
        found |= frontier
    return found


def loop_of(edges, key):
    """Return the effects that are in a loop with `key`, itself included; or none."""
    return frozenset(other for other in reached(edges, key) if key in reached(edges, other))


class Chooser:
    """Orders one layer. Some readings remember what earlier steps of the layer saw."""

    def __init__(self, reading):
        self.reading = reading
        self.first_edges = None
        self.have_waited = set()
        self.committed = frozenset()
        self.met_a_loop = False

    def _heeded(self, edges):
        """Return the dependencies that this reading goes by, given those that hold now."""
        if self.first_edges is None:
            self.first_edges = edges
        return {"timestamps": {}, "once": self.first_edges}.get(self.reading, edges)

    def choose(self, waiting, edges):
        """Pick one of `waiting`, which is oldest first."""
        edges = self._heeded(edges)

        def blockers(key):
            return (reached(edges, key) - loop_of(edges, key)).intersection(waiting)

        def direct(key):
            return {other for one, other in edges if one == key}

        ready = [key for key in waiting if not blockers(key)]
        independent = [key for key in waiting if not direct(key)]
        match self.reading:
            case "immediate":
                released = [key for key in ready if key in self.have_waited]
                self.have_waited |= set(waiting) - set(ready)
                return (released or ready)[0]
            case "loop-last":
                return (independent or ready)[0]
            case "oldest-dependent":
                return (independent or waiting)[0]
            case "loop-whole":
                if rest := [key for key in waiting if key in self.committed]:
                    return rest[0]
                self.committed = loop_of(edges, ready[0])
            case "loop-edges":
                return next(key for key in waiting if direct(key) <= loop_of(edges, key))
            case "loop-layer":
                self.met_a_loop |= any(loop_of(edges, key) for key in waiting)
                if self.met_a_loop:
                    return waiting[0]
        return ready[0]
