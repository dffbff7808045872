"""The sentence or two with which the report of plays begins: what they changed."""

from collections.abc import Iterator
from itertools import pairwise

from headjudge.core.messages import term, tr, trn
from headjudge.core.text import clauses, listed, names, noted, sentence, sentences, unnumbered
from headjudge.magic.plays.event_words import counters_words, does
from headjudge.magic.plays.result import PlayResult
from headjudge.magic.reports import lead
from headjudge.magic.reports.object_words import place, who

_MOST_CLAUSES = 8


def play_lead(result: PlayResult) -> str:
    if illegal := result.illegal:
        play = next((e.text for e in result.log if (e.play, e.kind) == (illegal.play, "play")), "")
        told = [
            tr(
                "Play {play} is illegal: {message} ({rule}).",
                play=noted(str(illegal.play), play) if play else illegal.play,
                message=illegal.message,
                rule=illegal.rule,
            )
        ]
    else:
        players, objects = list(_players(result)), list(_objects(result))
        outcome = [*players, *objects]
        has_moved = any(result.objects[id].zone != "battlefield" for id in result.changed)
        is_played = any(entry.kind == "play" for entry in result.log)
        if is_played and not (players or (has_moved and objects)):
            outcome.insert(0, tr("every play is legal"))
        outcome += [tr("no life total or permanent changes")] * (not players and not objects)
        told = [sentence(clauses(lead.cut(outcome, _MOST_CLAUSES)))]
        if causes := list(dict.fromkeys(_causes(result))):
            told.append(sentence(clauses(lead.cut(causes, _MOST_CLAUSES))))
    if result.choices_matter:
        told.append(tr("Other choices give another result: see below."))
    elif result.choices_matter is None:
        told.append(tr("Other choices may give another result."))
    return sentences([*told, *lead.caveats(result)])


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


def _objects(result: PlayResult) -> Iterator[str]:
    altered = lead.altered_fields(result)
    countered = {id for each in result.log if each.rule == "701.6a" for id in each.objects}
    places, permanents, tokens = (list[tuple[str, str]]() for _ in range(3))
    for id in result.changed:
        state = result.objects[id]
        is_spent = state.zone == "graveyard" and {"Instant", "Sorcery"} & set(state.types)
        if state.zone == "battlefield":
            is_new = state.token and id not in result.order
            (tokens if is_new else permanents).append((id, _permanent(id, result, altered)))
        elif (not is_spent or id in countered) and unnumbered(id) != "a blank card":
            places.append((id, place(state, with_owner=True) if state.zone != "gone" else ""))
    for at, ids in lead.shared(places).items():
        objects = names(ids, lead.MOST_NAMES)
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


def _causes(result: PlayResult) -> Iterator[str]:
    """Tell what triggered, what a cost came to, and what was stopped."""
    for id, times in result.triggered.items():
        if times:
            yield trn("{object} triggers once", "{object} triggers {n} times", times, object=id)
    if result.stack:
        yield tr(
            "triggers of {objects} have yet to resolve",
            objects=names(list(dict.fromkeys(result.stack))),
        )
    for earlier, entry in pairwise(result.log):
        is_stopped = entry.kind == "note" and str(entry.rule).startswith("603")
        if is_stopped or entry.rule == "701.6a" or (entry.kind == "resolved" and entry.rule):
            yield noted(entry.text, str(entry.rule))
        elif (earlier.kind, entry.kind) == ("proposed", "forbidden"):
            yield tr("{event}, but {forbidden}", event=earlier.text, forbidden=entry.text)
    if any(entry.rule == "601.2f" for entry in result.log):
        for id, cost in result.costs.items():
            yield tr("{spell} costs {cost}", spell=id, cost=cost)
    if not any(str(entry.rule).startswith("603") for entry in result.log):
        yield from _no_trigger(result)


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
