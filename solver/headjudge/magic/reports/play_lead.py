"""The sentence or two with which the report of plays begins: what they changed."""

from collections.abc import Iterator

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
        outcome = [*_players(result), *_objects(result)]
        told = [sentence(clauses(_cut(outcome or [tr("no life total or permanent changes")])))]
        if causes := list(dict.fromkeys(_causes(result))):
            told.append(sentence(clauses(_cut(causes))))
    if result.choices_matter:
        told.append(tr("Other choices give another result: see below."))
    elif result.choices_matter is None:
        told.append(tr("Other choices may give another result."))
    return sentences([*told, *lead.caveats(result)])


def _cut(told: list[str]) -> list[str]:
    return told if len(told) <= _MOST_CLAUSES else [*told[:_MOST_CLAUSES], tr("more is told below")]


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
    for entry in result.log:
        is_stopped = entry.kind == "note" and str(entry.rule).startswith("603")
        if is_stopped or entry.rule == "701.6a" or (entry.kind == "resolved" and entry.rule):
            yield noted(entry.text, str(entry.rule))
        elif entry.kind == "forbidden" and entry.objects:
            yield tr("{source} keeps an event from happening", source=entry.objects[0])
    if any(entry.rule == "601.2f" for entry in result.log):
        for id, cost in result.costs.items():
            yield tr("{spell} costs {cost}", spell=id, cost=cost)
    if not any(result.triggered.values()) and _might_trigger(result):
        yield tr("nothing triggers")


def _might_trigger(result: PlayResult) -> bool:
    abilities = (each for state in result.objects.values() for each in state.abilities)
    changes = (each for step in result.steps for each in step.alterations)
    return any(each.kind == "triggered" for each in abilities) or any(
        each.field == "abilities" and each.lost for each in changes
    )
