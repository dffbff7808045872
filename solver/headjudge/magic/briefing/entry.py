"""`headjudge briefing`: reads the decks, and tries their cards together, likeliest first."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import combinations_with_replacement
from pathlib import Path

from headjudge.core.asp import Clock
from headjudge.core.errors import Problem, Refusal, Stopped
from headjudge.core.files import MAX_FAULTS, plain_text, read_bytes
from headjudge.magic.audit.actors import actors_of
from headjudge.magic.briefing.decks import Cast, Deck, chance_of, is_readable, pairs
from headjudge.magic.briefing.meetings import Kind, Meeting
from headjudge.magic.briefing.results import Briefing, Interaction
from headjudge.magic.briefing.staging import Stage
from headjudge.magic.cards.card import Card
from headjudge.magic.library import lookup
from headjudge.magic.library.decks import is_deck_list, read_deck
from headjudge.magic.scenario.unread_formats import refuse_if_known

MAX_DECKS, MAX_CARDS = 32, 1_000  # different cards, in one list
DEFAULT_MOST = 48
_PAIRS_A_TRIPLE = 8  # a set of three takes about so many times as long


def briefing(files: Sequence[str], most: int, clock: Clock) -> Briefing:
    """Try `most` pairs of cards, and an eighth as many sets of three.

    The likeliest go first, but those for which only timestamps can matter go last.
    """
    decks, unread = read_decks(files)
    possible = [x for two in combinations_with_replacement(decks, 2) for x in pairs(*two)]
    by_order = {cast for cast, *ways in possible if not any(x.depends | x.outlasts for x in ways)}
    casts = sorted(_distinct(cast for cast, *_ in possible), key=by_order.__contains__)
    meetings: list[Meeting] = []
    found: dict[object, Interaction] = {}

    def meet(some: Sequence[Cast]) -> None:
        for number, cast in enumerate(some, 1):
            clock.report(f"trying {len(cast)} cards at a time: {number} of {len(some)}")
            meeting = Meeting(Stage(cast))
            for kind in meeting.found:
                if (key := (kind, *sorted(_cards(cast)))) not in found:
                    found[key] = _interaction(meeting, kind)
            meetings.append(meeting)

    complete, threes = False, []
    with suppress(Stopped), clock:
        meet(casts[:most])
        threes = _distinct(
            cast
            for each in meetings
            for rivals in ([each.stage.decks] if len(each.stage.decks) > 1 else [])
            or [list(dict.fromkeys([*each.stage.decks, deck])) for deck in decks]
            for cast in each.triples(each.stage.cast, rivals)
            if Stage(cast).aims()
        )
        meet(threes[: -(-most // _PAIRS_A_TRIPLE)])
        complete = True
    undecided = (sorted(_cards(x.stage.cast)) for x in meetings if not (x.is_decided or x.found))
    return Briefing(
        complete=complete,
        decks=[deck.name for deck in decks],
        interactions=sorted(found.values(), key=lambda x: (x.kind == "timestamps", -x.chance)),
        tried=len(meetings),
        untried=len(casts) + len(threes) - len(meetings),
        undecided=list(map(list, dict.fromkeys(map(tuple, undecided)))),
        unread_cards=unread,
    )


def read_decks(files: Sequence[str]) -> tuple[list[Deck], list[str]]:
    """Return the decks, and the names of their cards that are not understood."""
    if len(files) > MAX_DECKS:
        raise Refusal(f"there are more decks than the limit, {MAX_DECKS}")
    cards: dict[str, Card] = {}
    lists = [_sections(file, cards) for file in files]
    readable = {name: card for name, card in cards.items() if is_readable(card)}
    actors = actors_of(readable.values())
    stems = [Path(file).stem for file in files]
    names = [x if stems.count(x) == 1 else f"{x} ({n})" for n, x in enumerate(stems, 1)]
    decks = [
        Deck(name, each["main"], each["sideboard"], list(each["commander"]), readable, actors)
        for name, each in zip(names, lists, strict=True)
    ]
    return decks, sorted(cards.keys() - readable.keys())


def _sections(file: str, cards: dict[str, Card]) -> dict[str, Counter[str]]:
    """Read one list, and add its cards to `cards`. A companion counts with the sideboard."""
    name, content = read_bytes(file)
    refuse_if_known(content, name)
    text = plain_text(content, name)
    if text.strip() and not is_deck_list(text):
        hint = 'A deck list has a line for each card, such as "4 Opt".'
        raise Refusal(Problem("this is not a deck list", name, hint=hint))
    lines = [line for line in read_deck(text, name) if line.section != "maybeboard"]
    if len({line.name for line in lines}) > MAX_CARDS:
        raise Refusal(Problem(f"it has more different cards than the limit, {MAX_CARDS:,}", name))
    sections = {each: Counter[str]() for each in ("main", "sideboard", "commander", "companion")}
    problems: list[Problem] = []
    for line in lines:
        if card := lookup.find(line.name):
            cards[card.name] = card
            sections[line.section][card.name] += line.count
        elif len(problems) < MAX_FAULTS:
            fault = f'unknown card "{line.name:.200}"'
            problems.append(Problem(fault, name, line.line, hint=lookup.suggest(line.name)))
    if problems:
        raise Refusal(*problems)
    sections["sideboard"] |= sections["companion"]
    return sections


def _distinct(casts: Iterable[Cast]) -> list[Cast]:
    """Sort likeliest first. The same actors are tried once in a deck, and once between two."""
    kept: dict[object, Cast] = {}
    for cast in sorted(casts, key=lambda cast: -chance_of(cast)):
        sides = (Counter(x.actor for x in cast if x.deck is role.deck) for role in cast)
        kept.setdefault(frozenset(frozenset(side.items()) for side in sides), cast)
    return list(kept.values())


def _cards(cast: Cast) -> list[str]:
    return [str(role.actor.face.name) for role in cast]


def _interaction(meeting: Meeting, kind: Kind) -> Interaction:
    seen, stage = meeting.plainest(kind), meeting.stage
    return Interaction.model_construct(
        kind=kind,
        cards=_cards(stage.cast),
        decks=[deck.name for deck in stage.decks],
        chance=round(chance_of(stage.cast), 4),
        board=seen.board,
        result=seen.result,
        otherwise=seen.otherwise,
    )
