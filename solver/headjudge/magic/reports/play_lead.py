"""The sentence or two with which the report of plays begins: what came of them."""

import re
from collections.abc import Iterator
from itertools import pairwise

from headjudge.core.messages import term, tr, trn
from headjudge.core.text import clauses, listed, names, noted, sentence, sentences, unnumbered
from headjudge.magic.plays.ending import outline
from headjudge.magic.plays.event_words import counters_words, does
from headjudge.magic.plays.result import LogEntry, Missed, PlayResult
from headjudge.magic.reports import lead
from headjudge.magic.reports.object_words import place, who
from headjudge.magic.reports.play_names import BLANK, is_spell_copy, naming, nicknames

_MOST_CLAUSES = 8
_MOST_MISSED = 3


def play_lead(result: PlayResult, focus: str | None = None) -> str:
    """What was stopped comes first, as that is most often the question; or else the `focus`."""
    named = naming(result)
    if result.illegal:
        told = [named(illegal_sentence(result, in_full=True))]
        tried = (e.text for e in result.log[-1:] if e.rule in ("508.1a", "509.1a"))
        told += [named(sentence(each)) for each in tried]
    else:
        groups = (list(dict.fromkeys(map(named, each))) for each in _groups(result, focus))
        told = [sentence(clauses(lead.cut(each, _MOST_CLAUSES))) for each in groups if each]
    if own := list(nicknames(result)):
        told.append(sentence(clauses(lead.cut(own, _MOST_CLAUSES))))
    return sentences([*told, *map(named, _choices(result, focus)), *lead.caveats(result)])


def _choices(result: PlayResult, focus: str | None) -> Iterator[str]:
    """Which of several like objects ends where is no assumption, unless one may be the focus."""
    other = result.otherwise
    if other and focus is None and outline(other) == outline(result):
        yield tr("The other choices that were tried only swap like objects.")
    elif chosen := deciding_choices(result, other):
        yield tr("This assumes that {choices}; the other result is below.", choices=listed(chosen))
    elif result.choices_matter:
        yield tr("Other choices give another result.")
    elif result.choices_matter is None:
        yield tr("Other choices may give another result.")


def illegal_sentence(result: PlayResult, in_full: bool = False) -> str:
    illegal = result.illegal
    assert illegal
    play = next((e.text for e in result.log if (e.play, e.kind) == (illegal.play, "play")), "")
    if illegal.response:
        return tr(
            "A response to play {play} is illegal ({response}): {message} ({rule}).",
            **dict(illegal) | {"message": illegal.text},
        )
    return tr(
        "Play {play} is illegal: {message} ({rule}).",
        play=noted(str(illegal.play), play) if play and in_full else illegal.play,
        message=illegal.text,
        rule=illegal.rule,
    )


def deciding_choices(result: PlayResult, other: PlayResult | None) -> list[str]:
    """Return the first choice that a result made otherwise than another did."""
    pairs = zip(result.open_choices, other.open_choices if other else (), strict=False)
    return [own.text for own, theirs in pairs if own.text != theirs.text][:1]


def _groups(result: PlayResult, focus: str | None) -> list[list[str]]:
    """Return the clauses of each sentence."""
    players, stops, missed = list(_players(result)), list(_stops(result)), list(_missed(result))
    ids = _worth_telling(result)
    outcome = [*players, *_objects(result, [id for id in ids if id != focus])]
    outcome += _spared(result, focus)
    if not outcome and not ids:
        outcome = [tr("no life total or permanent changes")]
    declared, causes = _declared(result), list(_causes(result))
    is_eventful = players or any(result.objects[id].zone != "battlefield" for id in ids)
    groups = [stops, outcome, causes, missed] if is_eventful else [stops, missed, outcome, causes]
    if not (stops or missed or is_eventful or declared) and any(
        entry.kind == "play" for entry in result.log
    ):
        groups.append([tr("every play is legal")])
    if focus is None:
        return [declared, *groups]
    mention = re.compile(rf"(?<!\w){re.escape(focus)}(?![\w#])")
    about = [text for text in (*stops, *missed, *causes) if mention.search(text)]
    rest = [[text for text in each if text not in about] for each in groups]
    return [declared, [*about, *_objects(result, [focus])], *rest]


def _spared(result: PlayResult, focus: str | None) -> Iterator[str]:
    """That nothing became of a target may be the very answer."""
    aims = (entry for entry in result.log if (entry.kind, entry.rule) == ("note", None))
    for id in dict.fromkeys(id for entry in aims for id in entry.objects[1:]):
        if id in result.objects and id not in result.changed and id != focus:
            yield tr("{object} stays {place}", object=id, place=place(result.objects[id], True))


def _declared(result: PlayResult) -> list[str]:
    """Plays that end with an attack or a block ask whether it may be made."""
    nothing = {
        tr("no creature attacks"): tr("it is legal not to attack"),
        tr("no creature blocks"): tr("it is legal not to block"),
    }
    last = next((e.text for e in result.log[::-1] if e.kind == "play" or e.text in nothing), None)
    legal = nothing | {
        tr("attackers are declared"): tr("that attack is legal"),
        tr("blockers are declared"): tr("that block is legal"),
    }
    return [legal[last]] if last in legal else []


def _worth_telling(result: PlayResult) -> list[str]:
    """Return what changed, the latest first. What was only tapped is left out, if more happened."""
    altered = lead.altered_fields(result)
    countered = {id for each in result.log if each.rule == "701.6a" for id in each.objects}
    latest = {
        id: max(
            ((e.play, e.kind == "play") for e in result.log if id in e.text), default=(0, False)
        )
        for id in result.changed
    }
    told, tapped = list[str](), list[str]()
    for id in sorted(result.changed, key=latest.__getitem__, reverse=True):
        state = result.objects[id]
        is_spent = state.zone == "graveyard" and _is_spell(result, id)
        if (
            unnumbered(id) == BLANK
            or is_spell_copy(result, id)
            or (is_spent and id not in countered)
        ):
            continue
        is_plain = state.tapped and not (id in altered or state.counters or state.damage)
        is_cost = is_plain and any(e.kind == "play" and id in e.text for e in result.log)
        (tapped if is_cost and id in result.order else told).append(id)
    return sorted(told, key=lambda id: id not in countered and _is_spell(result, id)) or tapped


def _is_spell(result: PlayResult, id: str) -> bool:
    return not {"Instant", "Sorcery"}.isdisjoint(result.objects[id].types)


def _players(result: PlayResult) -> Iterator[str]:
    if result.draw:
        yield tr("the game is a draw")
    for player, life in result.life.items():
        deeds, before = [], result.life_before.get(player, life)
        if life != before:
            deeds.append(tr("go from {before} to {life} life", before=before, life=life))
        if drawn := result.drawn[player]:
            deeds.append(trn("draw {n} card", "draw {n} cards", drawn))
        for kind, count in result.player_counters[player].items():
            deeds.append(tr("end with {counters}", counters=counters_words(count, kind)))
        if mana := result.mana[player]:
            added = [f"{{{c}}}" * n if n < 6 else f"{n} {{{c}}}" for c, n in mana.items()]
            deeds.append(tr("add {mana}", mana=listed(added)))
        if player in result.lost and not result.draw:
            deeds.append(tr("lose the game"))
        if deeds:
            yield lead.doing([who(player)], listed([does(player, deed) for deed in deeds]))


def _objects(result: PlayResult, told: list[str]) -> Iterator[str]:
    altered = lead.altered_fields(result)
    places, permanents, tokens = (list[tuple[str, str]]() for _ in range(3))
    resolved = {id for each in result.log if each.kind == "resolved" for id in each.objects}
    for id in told:
        state = result.objects[id]
        if state.zone == "battlefield":
            is_new = state.token and id not in result.order
            (tokens if is_new else permanents).append((id, _permanent(id, result, altered)))
        elif state.zone == "stack" and (result.lost or result.draw) and id not in resolved:
            yield tr("the game ends before {object} resolves", object=id)
        else:
            places.append((id, place(state, with_owner=True) if state.zone != "gone" else ""))
    for at, ids in lead.shared(places).items():
        objects = names(ids, lead.MOST_NAMES, tell_apart=False)
        if at:
            yield trn(
                "{objects} ends {place}",
                "{objects} end {place}",
                len(ids),
                objects=objects,
                place=at,
            )
        else:
            yield trn(
                "{objects} ceases to exist", "{objects} cease to exist", len(ids), objects=objects
            )
    for what, ids in lead.shared(permanents).items():
        yield lead.being(ids, tr("on the battlefield as {noun}", noun=what))
    for player in result.players:
        own = (pair for pair in tokens if result.objects[pair[0]].controller == player)
        for what, ids in lead.shared(own).items():
            gets = trn("get {n} token, {noun}", "get {n} tokens, each {noun}", len(ids), noun=what)
            yield lead.doing([who(player)], does(player, gets))


def _permanent(id: str, result: PlayResult, altered: dict[str, set[str]]) -> str:
    state = result.objects[id]
    having = [counters_words(count, kind) for kind, count in state.counters.items()]
    having += [tr("{amount} damage", amount=state.damage)] * bool(state.damage)
    text = lead.noun_phrase(id, result, altered.get(id, set()), having, state_too=state.token)
    notes = [term("tapped")] * state.tapped + [term("phased out")] * state.phased_out
    notes += [tr("attached to {host}", host=state.attached_to)] * bool(state.attached_to)
    if state.controller != state.owner and "controller" not in altered.get(id, ()):
        notes.append(tr("controlled by {player}", player=who(state.controller)))
    return noted(text, listed(notes)) if notes else text


def _stops(result: PlayResult) -> Iterator[str]:
    """Tell what was forbidden, countered, or left with nothing to do."""
    for earlier, entry in pairwise(result.log):
        if _is_stop(entry) and not _is_aside(result, entry):
            yield from (_times(id, result) for id in entry.objects[:1] if _is_many(id, result))
            yield noted(entry.text, str(entry.rule))
        elif (earlier.kind, entry.kind) == ("proposed", "forbidden"):
            yield tr("{event}, but {forbidden}", event=earlier.text, forbidden=entry.text)


def _is_stop(entry: LogEntry) -> bool:
    if entry.kind == "note":
        return str(entry.rule).startswith(("603", "303.4", "608.2b", "701.19c", "615.12"))
    return entry.rule == "701.6a" or (entry.kind == "resolved" and entry.rule is not None)


def _is_aside(result: PlayResult, entry: LogEntry) -> bool:
    """Tell whether this is one ability that did not trigger, of an object whose other did."""
    is_withheld = entry.kind == "note" and entry.rule == "603.4"
    return is_withheld and any(result.triggered.get(id) for id in entry.objects)


def _is_many(id: str, result: PlayResult) -> bool:
    return result.triggered.get(id, 0) > 1


def _times(id: str, result: PlayResult) -> str:
    return trn(
        "{object} triggers once", "{object} triggers {n} times", result.triggered[id], object=id
    )


def _missed(result: PlayResult) -> Iterator[str]:
    """Only the objects that did nothing at all are told of: the report has the others."""
    acted = {id for e in result.log if e.kind in ("triggered", "changed") for id in e.objects}
    idle = (each for each in reversed(result.missed) if each.object not in acted)
    first = {(each.object, each.rule == "113.6"): each for each in idle}
    for each in list(first.values())[::-1][:_MOST_MISSED]:
        yield missed_clause(each)


def missed_clause(missed: Missed) -> str:
    if not missed.event:
        return tr("{object} forbids none of these plays", object=missed.object)
    if missed.is_trigger:
        form = tr("{object} does not trigger when {event}, as {reason} ({rule})")
    else:
        form = tr("{object} does not apply when {event}, as {reason} ({rule})")
    return form.format(**dict(missed))


def _causes(result: PlayResult) -> Iterator[str]:
    """Tell what triggered, what was replaced, and what was paid."""
    stopped = {
        e.objects[0] for e in result.log if _is_stop(e) and e.objects and not _is_aside(result, e)
    }
    yield from (_times(id, result) for id, n in result.triggered.items() if n and id not in stopped)
    for id in (id for id in result.triggered if _is_many(id, result) and id not in stopped):
        resolved = [e.text for e in result.log if e.kind == "resolved" and e.objects == [id]]
        if (
            len(unlike := [text for text in dict.fromkeys(resolved) if "(" in text or "（" in text])
            == 2
        ):
            yield tr("first {first}, and then {second}", first=unlike[0], second=unlike[1])
    if result.stack:
        yield tr(
            "triggers of {objects} have yet to resolve",
            objects=names(list(dict.fromkeys(result.stack))),
        )
    yield from _replaced(result)
    for entry in result.log:
        if entry.rule in ("400.7", "613.1b") or (entry.kind == "cost" and entry.rule != "601.2f"):
            yield noted(entry.text, entry.rule) if entry.rule else entry.text
    if any(entry.rule == "601.2f" for entry in result.log):
        for id, cost in result.costs.items():
            yield tr("{spell} costs {cost}", spell=id, cost=cost)
    is_told = any(each.is_trigger for each in result.missed)
    if not is_told and not any(str(entry.rule).startswith("603") for entry in result.log):
        yield from _no_trigger(result)


def _replaced(result: PlayResult) -> Iterator[str]:
    """Tell one event for each source of replacement effects: if it can, not a spell's end."""
    events: dict[str, list[str]] = {}
    for earlier, entry in pairwise(result.log):
        if (earlier.kind, entry.kind) == ("proposed", "changed"):
            for source in (id for id in entry.objects if not earlier.text.startswith(id)):
                events.setdefault(source, []).append(earlier.text)
    going = tr("go to {place}", place=tr("the graveyard"))
    for source, texts in events.items():
        event = min(texts, key=lambda text: going in text)
        yield tr("{event}, but {source} changes that", event=event, source=source)
    later = (id for entry in result.log if entry.kind == "changed" for id in entry.objects)
    for source in dict.fromkeys(later if events else ()):
        if source not in events and source not in result.changed:
            yield tr("{source} applies too", source=source)


def _no_trigger(result: PlayResult) -> Iterator[str]:
    """Say that nothing triggered, if something could have been expected to."""
    removals = [
        tr(
            "{source} takes abilities from {objects}",
            source=step.effect,
            objects=names(losers, lead.MOST_NAMES),
        )
        for step in result.steps
        if step.layer > "2"
        and (
            losers := [
                id
                for a in step.alterations
                if a.field == "abilities" and a.lost
                for id in a.objects
            ]
        )
    ]
    abilities = (each for state in result.objects.values() for each in state.abilities)
    if removals or any(each.kind == "triggered" for each in abilities):
        yield from [tr("nothing triggers"), *removals]
