"""An event in words: as it would be, or as it happened."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from headjudge.core.text import names
from headjudge.magic.plays.game import Game
from headjudge.magic.plays.names import name_in
from headjudge.magic.plays.state import State, in_order

_PASSIVE = {
    "destroy": "destroyed",
    "sacrifice": "sacrificed",
    "discard": "discarded",
    "mill": "milled",
    "counter": "countered",
    "created": "created",
    "copy": "put on the stack as a copy",
    "tap": "tapped",
    "untap": "untapped",
    "transform": "transformed",
    "unattach": "unattached",
}
_PLACES = {"exile": "exile", "command": "the command zone", "graveyard": "the graveyard"}
_UNTOLD = ("cast", "activate", "target", "unblocked")


def verb(subject: str, base: str) -> str:
    return f"{subject} {base}" if subject == "you" else f"{subject} {_third(base)}"


def _third(base: str) -> str:
    first, space, rest = base.partition(" ")
    return {"be": "is", "go": "goes", "do": "does"}.get(first, f"{first}s") + space + rest


class EventWords:
    def __init__(self, game: Game, state: State, before: State | None = None) -> None:
        self._game, self._state, self._before = game, state, before

    def would(self, event: Any) -> str:
        subject, phrase = self._parts(event) or ("something", "happen")
        return f"{subject} would {phrase}"

    def happened(self, events: list[Any]) -> Iterator[tuple[str, str | None]]:
        """Yield a sentence and a rule for each group of like events."""
        groups: defaultdict[tuple[str, str | None], list[str]] = defaultdict(list)
        results = {each for each in events if self._about(each, "result_of")}
        for event in sorted(events, key=lambda each: (each in results, in_order(each))):
            if parts := self._parts(event):
                groups[parts[1], self._about(event, "rule")].append(parts[0])
        for (phrase, rule), subjects in groups.items():
            if len(subjects) > 1 or subjects == ["you"]:
                each = "each " * (len(subjects) > 1 and any(c.isdigit() for c in phrase))
                plural = re.sub("^be ", "are ", phrase)
                yield f"{names(subjects)} {each}{plural}", rule
            else:
                yield f"{subjects[0]} {_third(phrase)}", rule

    def _about(self, event: Any, role: str) -> Any:
        found = self._state.one("about", event, role)
        return (
            found
            if found is not None or not self._before
            else self._before.one("about", event, role)
        )

    def _parts(self, event: Any) -> tuple[str, str] | None:
        """Return the subject, and the rest with its verb in the plain form."""
        kinds = {kind for (kind,) in self._state.all("event", event)}
        thing, player, source, other = (
            name_in(self._state, self._about(event, role) or "")
            for role in ("object", "player", "source", "other")
        )
        amount, to = self._about(event, "amount"), self._about(event, "to")
        counters = f"{amount} {self._about(event, 'counter')} counter{'s' * (amount != 1)}"
        if kinds & set(_UNTOLD) or to == "stack":
            return None
        if "draw" in kinds:
            return player, f"draw {thing}"
        if "enter" in kinds:
            entering = self._about(event, "becomes")
            how = " tapped" * self._state.has("status", entering, "tapped")
            return name_in(self._state, entering), (
                "be created" if "created" in kinds else "enter"
            ) + how
        if "move" in kinds:
            place = _PLACES.get(to, f"its owner's {to}")
            how = next((_PASSIVE[kind] for kind in kinds if kind in _PASSIVE), "")
            if how:
                return thing, f"be {how}" + f" and put into {place}" * (to != "graveyard")
            return thing, {"gone": "leave the game", "exile": "be exiled"}.get(to, f"go to {place}")
        (kind,) = kinds
        match kind:
            case "damage":
                combat = "combat " * bool(self._about(event, "combat"))
                return (
                    source if source != "game" else "the effect",
                    f"deal {amount} {combat}damage to {thing}",
                )
            case "gain_life" | "lose_life":
                return player, f"{kind.removesuffix('_life')} {amount} life"
            case "put_counters" | "remove_counters":
                return thing, f"{'get' if kind == 'put_counters' else 'lose'} {counters}"
            case "create":
                return player, f"create {amount} {self._token(event)} token{'s' * (amount != 1)}"
            case "mana":
                pairs = sorted(
                    pair
                    for (pair,) in self._state.all("about", event, "mana")
                    if isinstance(pair, tuple)
                )
                return player, "add " + " and ".join(
                    f"{{{c}}}" * n if n < 6 else f"{n} {{{c}}}" for c, n in pairs
                )
            case "attach" | "attack" | "block":
                return thing, f"{'become attached to' if kind == 'attach' else kind} {other}"
            case "phase_out" | "phase_in":
                return thing, kind.replace("_", " ")
            case "win" | "lose":
                return player, f"{kind} the game"
            case "begin":
                return f"the {self._about(event, 'step').replace('_', ' ')} step", "begin"
            case "action":
                action = self._about(event, "action").replace("_", " ")
                return thing or player, f"become {action}" if amount else action
        return thing, f"be {_PASSIVE[kind]}"

    def _token(self, event: Any) -> str:
        kind = self._about(event, "token")
        if kind[0] == "copy":
            return name_in(self._state, kind[3])
        return str(self._game.wording.numbering.faces[kind[1]].name).removesuffix(" Token")
