"""The order in which both games' searches offer names."""

MOST = 8
_NEAR = 70  # of 100


def matching(wanted: str, names: list[str], near: bool = True) -> list[str]:
    """Return those that start so, then those that hold its words; failing that, the `near` ones."""
    found = names
    for word in set(wanted.split()):
        found = [name for name in found if word in name]
    if found or not near:
        return sorted(found, key=lambda n: (not n.startswith(wanted), wanted not in n, len(n)))
    from rapidfuzz import fuzz, process

    scored = process.extract(wanted, names, scorer=fuzz.ratio, score_cutoff=_NEAR)
    return [name for name, _, _ in scored]
