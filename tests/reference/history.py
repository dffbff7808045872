"""Playing a scenario's entries in order, to reach the table after the last of them."""

from copy import copy
from dataclasses import replace

from headjudge.magic.library import lookup
from headjudge.magic.oracle import compile_effect
from headjudge.magic.scenario.file_format import Player
from tests.reference import naming, printed, resolving
from tests.reference.expressions import number, picks
from tests.reference.instructions import Instruction, copying
from tests.reference.layers import run_layers
from tests.reference.sources import OWN, fixed_effect, listed_for, of_abilities
from tests.reference.state import Held, Impossible, Reader, Ref, Table, Thing

STATED = ("token", "tapped", "attacking", "blocking", "face_down", "cloaked", "commander")
MUTABLE = ("statuses", "counters", "counted_at", "merged")


class History:
    """An entry's timestamp is its place in the list. Each kind of entry has a method."""

    def __init__(self, scenario):
        self.scenario = scenario
        self.entries = naming.with_ids(scenario.board)
        self.times = {name: time for time, name in enumerate(self.entries)}
        players = scenario.players or [Player(name="you"), Player(name="opponent")]
        self.players = {player.name: player for player in players}
        self.first = players[0].name
        self.table = Table(
            self.players,
            self.player(scenario.active) or self.first,
            scenario.starting_life,
            scenario.facts,
            scenario.reading,
        )
        self.refs = {}  # the object that each id stands for now
        self.durations = []
        self.lingering = []  # the keys of effects that outlive their source for this turn
        self.earlier = []  # each entry, with the table that it left

    def play(self):
        for name, entry in self.entries.items():
            getattr(self, f"_{naming.kind_of(entry)}")(name, entry)
            self._review_durations()
            self.earlier.append((entry, self._snapshot()))
        return self.table

    def _snapshot(self):
        things = {
            ref: replace(thing, **{key: copy(getattr(thing, key)) for key in MUTABLE})
            for ref, thing in self.table.things.items()
        }
        return replace(self.table, things=things, effects=dict(self.table.effects))

    def look_back(self):
        return run_layers(self.table).world

    def player(self, name):
        return name and naming.among(name, self.players)

    def ref(self, name):
        """Return the object with this id. One that is listed later is present once it is named."""
        found = naming.among(name, [*self.refs, *(n for n, e in self.entries.items() if e.card)])
        if found and found not in self.refs:
            self._arrive(found, self.entries[found])
        return self.refs.get(found)

    def thing(self, name):
        if (ref := self.ref(name)) not in self.table.things:
            raise Impossible(f"there is no object {name}")
        return self.table.things[ref]

    def _object_or_player(self, name):
        if found := self.ref(name) or self.player(name):
            return found
        raise Impossible(f"there is no object or player {name}")

    def _choices(self, entry):
        return naming.read_choices(entry.choices, self.players, self.ref)

    def _card(self, name, entry):
        self.ref(name)

    def _arrive(self, name, entry):
        ref = self.refs[name] = Ref(name)
        card, time = naming.find_card(self.scenario, entry.card), self.times[name]
        controller = self.player(entry.controller or entry.owner) or self.first
        face = naming.face_named(card, entry.face or entry.card)
        cast_half = entry.zone == "stack" and card.layout == "split"
        face = face if entry.face or cast_half else face or None  # a front's name means the card
        thing = Thing(
            ref,
            card,
            time,
            owner=self.player(entry.owner) or controller,
            controller=controller,
            zone=entry.zone or ("exile" if entry.exiled_with else "battlefield"),
            depth=time,
            face=1 if entry.prototyped else face,
            statuses={status for status in STATED if getattr(entry, status)},
            damage=entry.damage,
            attached_to=entry.attached_to and self._object_or_player(entry.attached_to),
            exiled_with=entry.exiled_with and self.ref(entry.exiled_with),
            paired_with=entry.paired_with and self.ref(entry.paired_with),
            choices=self._choices(entry),
            facts=entry.facts,
        )
        if entry.cloaked:
            thing.statuses.add("face_down")
        if lookup.is_token(card):
            thing.statuses.add("token")
        if entry.tapped is False:
            thing.statuses.add("untapped")
        thing.doors = self._doors(thing, entry)
        traits = printed.of_thing(thing)
        if any(
            c.op == "copy" for h in traits.abilities for e in h.ability.effects for c in e.changes
        ):
            thing.seen = self.look_back().copiable
        if entry.copy_of:
            traits = self._enter_as_copy(thing, traits, entry)
        if entry.attached_to and traits.keyword("bestow") and (entry.token or not entry.copy_of):
            thing.statuses.add("bestowed")
        starting = _starting_counters(thing, traits)
        for later in self.entries.values():
            if "lore" in (later.put_counters or {}) and name in later.targets:
                starting.pop("lore", None)
        self._add_counters(thing, starting | entry.counters, time)
        self._put(thing, name, entry)

    def _put(self, thing, name, entry):
        """614.1c, 614.12: put an object in its zone, as the abilities of others have it enter."""
        cards = (other.card for other in self.table.things.values())
        printed_abilities = (a for card in cards for face in card.faces for a in face.abilities)
        changes_arrival = thing.zone == "battlefield" and any(
            a.changes_arrival for a in printed_abilities
        )
        before = changes_arrival and self.look_back()
        had = [
            (Reader.of(ref, held), held.ability)
            for ref, traits in (before.traits.items() if before else ())
            for held in traits.abilities
            if held.ability.changes_arrival and held.ability.options
            if self.table.things[ref].zone == "battlefield" and not self._resolves(ref, thing)
        ]
        self.table.things[thing.ref] = thing
        world, time = had and self.look_back(), self.times[name]
        for place, (reader, ability) in enumerate(had):
            if picks(world, reader, ability.changes_arrival, thing.ref):
                text, entrant = ability.options[0].effects[0], ((thing.ref,),)
                reader_of_it = replace(reader, targets=entrant)
                resolving.begin(self.table, name, (time, OWN, -1, place), text, reader_of_it, [])
                if ability.arrival_counters and not entry.counters:
                    count = max(number(world, reader, ability.arrival_counters), 0)
                    self._add_counters(thing, {"+1/+1": count}, time)

    def _resolves(self, source, thing):
        """The scenario itself says what that ability did."""
        entries = self.entries.values()
        return any(e.resolve == source.id and thing.ref.id in e.targets for e in entries)

    def _doors(self, thing, entry):
        """709.5d. A card that is listed was cast, and by default its other door was unlocked."""
        if entry.face in ("none", "both"):
            return (0, 1) if entry.face == "both" else ()
        if thing.face is not None:
            return (thing.face,) if printed.is_room(thing.card) else ()
        if entry.face:
            cards = (
                naming.find_card(self.scenario, e.card) for e in self.entries.values() if e.card
            )
            doors = (naming.face_named(card, entry.face) for card in filter(printed.is_room, cards))
            return tuple({door for door in doors if door is not None})
        cast = not (entry.copy_of or thing.statuses & {"token", "face_down"})
        return (0, 1) if cast and printed.is_room(thing.card) else ()

    def _enter_as_copy(self, thing, traits, entry):
        """707.5. Return the values that it copies."""
        original = self.thing(entry.copy_of).ref
        if entry.created_by:
            _, abilities = self._source(entry.created_by)
            ways = [(held, held.ability.token_copy) for held in abilities]
        else:
            ways = [(held, held.ability.enters_as_copy) for held in traits.abilities]
        held, change = next((way for way in ways if way[1]), (None, None))
        reader = Reader(thing.ref, held, thing.controller, thing.choices, doors=thing.doors)
        key, stamp = (thing.ref, "copy"), (thing.time, OWN, -2)
        if change:
            kept = (e for e in change.exceptions if not e.if_fact or thing.facts.get(e.if_fact))
            change = change.model_copy(update={"exceptions": tuple(kept)})
        told = copying(self.look_back(), reader, change, original, key, stamp)
        thing.statuses.add("entered as a copy")
        if entry.token and (entry.created_by or not change):  # 707.8a
            thing.statuses.add("token copy")
            if self.table.things[original].has_two_faces():
                up, turned = self._turned_over(original)
                other = copying(turned, reader, change, original, key, stamp)
                thing.face = up if thing.face is None else thing.face
                told = (sides := {up: told, 1 - up: other})[thing.face]
                thing.sides = {
                    side: fixed_effect(key, thing.ref.id, stamp, thing.ref, each)
                    for side, each in sides.items()
                }
        self.table.effects[key] = fixed_effect(key, thing.ref.id, stamp, thing.ref, told)
        if held and held.ability.enters_as_copy and held.ability.options:
            self.durations.append(
                resolving.Duration(key, held.ability.options[0].effects[0], reader)
            )
        return told.model

    def _turned_over(self, ref):
        """Return which face of an object is up, and the world in which the other one is."""
        table = self._snapshot()
        thing = table.things[ref]
        up = (thing.face or 0) if thing.zone in ("battlefield", "stack") else 0
        thing.statuses.add("turned over")
        _show(table, thing, 1 - up)
        return up, run_layers(table).world

    @staticmethod
    def _add_counters(thing, counters, time, turn=0):
        for place, (kind, count) in enumerate(counters.items()):
            thing.counters[kind] = thing.counters.get(kind, 0) + count
            if count or kind not in thing.counted_at:
                thing.counted_at[kind] = (time, turn, place)  # 613.7c

    def _put_counters(self, name, entry):
        for turn, target in enumerate(entry.targets):
            self._add_counters(self.thing(target), entry.put_counters, self.times[name], turn)

    def _source(self, name):
        """Return the object of that id, if there is one, and its abilities or else the card's."""
        if ref := self.ref(name):
            return ref, self.look_back().traits[self.thing(name).ref].abilities
        card = naming.find_card(self.scenario, name)
        named = naming.face_named(card, name)
        faces = card.faces if named is None else [card.faces[named]]
        return None, [held for face in faces for held in printed.of_face(face, 0, {}).abilities]

    def _resolve(self, name, entry):
        targets = [self._object_or_player(target) for target in entry.targets]
        source, abilities = self._source(entry.resolve)
        if source and not resolving.options_of(abilities) and (then := self._last_able(source)):
            abilities = then.abilities
            entry = entry.model_copy(update={"controller": entry.controller or then.controller})
        self._begin(name, entry, targets, source, abilities)

    def _last_able(self, source):
        """113.7a: it lost the ability in response. Return the source as it was before that."""
        for entry, table in reversed(self.earlier):
            if source not in table.things:
                break
            traits = run_layers(table).world.traits[source]
            if resolving.options_of(traits.abilities):
                return traits
            if entry.end_turn:
                break
        return None

    def _effect(self, name, entry):
        targets = [self._object_or_player(target) for target in entry.targets]
        self._begin(name, entry, targets, None, [Held(compile_effect(entry.effect), ())])

    def _begin(self, name, entry, targets, source, abilities):
        choices = self._choices(entry)
        you = self.player(entry.controller)
        you = you or (self.look_back().traits[source].controller if source else self.first)
        picked = resolving.pick_options(abilities, entry.option)
        dealt = resolving.deal_targets([option for _, option in picked], targets)
        sights = []
        for mode, (held, option) in enumerate(picked):
            reader = Reader(source, held, you, held.choices | choices, dealt[mode])
            for part, text in enumerate(option.effects):
                stamp = (self.times[name], OWN, mode, part)
                if duration := resolving.begin(self.table, name, stamp, text, reader, sights):
                    self.durations.append(duration)

    def _mutate(self, name, entry):
        """730.2."""
        thing, card = self.thing(entry.to), naming.find_card(self.scenario, entry.mutate)
        key, stamp = (name, "merge"), (self.times[name], OWN)
        model = printed.of_face(card.faces[0], key, self._choices(entry), stamp)
        op = "merge_under" if entry.under else "merge_over"
        told = [Instruction(op, "1a", model=model)]
        if not entry.under:
            if "face_down" in thing.statuses:  # what lies below stays hidden (730.2e)
                told.insert(0, Instruction("face_down", "1a", model=printed.face_down(thing)))
            if "token" in thing.statuses:
                thing.statuses.add("token below")
            thing.statuses -= {"token", "face_down"}  # 730.2d
            self._forget_listed_values(thing)
        thing.merged.append((name, card))
        self.table.effects[key] = fixed_effect(key, name, stamp, thing.ref, *told)

    def _leaves(self, name, entry):
        old, time = self.thing(entry.leaves), self.times[name]
        if (old.zone, entry.to) == ("stack", "battlefield") and not old.ref.life:  # 400.7a
            old.zone, old.time = "battlefield", time
            self._add_counters(old, _starting_counters(old, printed.of_thing(old)), time)
            self._put(self.table.things.pop(old.ref), name, entry)
            return
        if any(ability.lingers for face in old.card.faces for ability in face.abilities):
            for key, effect in of_abilities(self.look_back()).items():
                if key[0] == old.ref and effect.reader.held.ability.lingers:
                    self.table.effects[key] = effect
                    self.lingering.append(key)
        del self.table.things[old.ref]
        for other in self.table.things.values():
            if other.attached_to == old.ref:
                other.attached_to = None
                other.statuses.add("host gone")
        self.table.effects.pop((old.ref, "copy"), None)
        for merger, _ in old.merged:
            del self.table.effects[merger, "merge"]
        own = [] if old.statuses & {"token", "token below"} else [(old.ref.id, old.card)]
        for part, card in own + old.merged:  # 730.3
            ref = self.refs[part] = Ref(part, old.ref.life + 1)
            new = Thing(ref, card, time, old.owner, old.owner, entry.to or "graveyard", -time)
            if new.zone == "battlefield":
                new.choices = self._choices(self.entries[part])
            new.statuses = old.statuses & {"commander"}
            if old.zone == "stack":
                new.doors = old.doors
            elif new.zone == "stack":
                new.doors = self._doors(old, self.entries[part])
            else:
                new.statuses.add("not cast")
            self._add_counters(new, _starting_counters(new, printed.of_thing(new)), time)
            self._put(new, name, entry)

    def _attach(self, name, entry):
        thing, host = self.thing(entry.attach), self._object_or_player(entry.to)
        thing.statuses.discard("host gone")
        if host != thing.attached_to:  # 701.3b
            thing.attached_to, thing.time = host, self.times[name]  # 613.7e

    def _turn_face_up(self, name, entry):
        thing = self.thing(entry.turn_face_up)
        if "face_down" not in thing.statuses:
            raise Impossible(f"{thing.ref.id} is face up")
        thing.statuses -= {"face_down", "cloaked"}
        thing.time = self.times[name]  # 613.7f
        self._forget_listed_values(thing)

    def _forget_listed_values(self, thing):
        """708.8."""
        for effect in listed_for(self.table, thing.ref):
            del effect.fixed[thing.ref]

    def _turn_face_down(self, name, entry):
        thing = self.thing(entry.turn_face_down)
        if "face_down" in thing.statuses or thing.has_two_faces():
            raise Impossible(f"{thing.ref.id} cannot be turned face down")  # 708.2b, 712.16
        thing.statuses.add("face_down")
        thing.time = self.times[name]
        for duration in self._running():
            if duration.text.duration == "turned_face_down" and duration.reader.source == thing.ref:
                del self.table.effects[duration.key]

    def _transform(self, name, entry):
        thing = self.thing(entry.transform)
        if "token copy" in thing.statuses and not thing.sides:  # 701.27c
            return
        if "face_down" in thing.statuses or not thing.has_two_faces():
            raise Impossible(f"{thing.ref.id} cannot transform")  # 712.9, 712.15a
        _show(self.table, thing, 0 if thing.face else 1)
        thing.time = self.times[name]  # 613.7g

    def _end_turn(self, name, entry):
        while self.lingering:
            del self.table.effects[self.lingering.pop()]
        for duration in self._running():
            duration.turn_ends(self.table)
        for thing in self.table.things.values():
            thing.damage = 0
            thing.statuses -= {"attacking", "blocking"}
        order = list(self.players)
        self.table.active = order[(order.index(self.table.active) + 1) % len(order)]
        world = self.look_back()
        for duration in self._running():
            duration.turn_begins(world)

    def _running(self):
        return [duration for duration in self.durations if duration.key in self.table.effects]

    def _review_durations(self):
        """One effect's end may be the end of another."""
        while watched := [d for d in self._running() if d.text.duration == "while"]:
            world = self.look_back()
            if not sum(duration.review(world) for duration in watched):
                return


def _show(table, thing, face):
    thing.face = face
    if thing.sides:
        table.effects[thing.ref, "copy"] = thing.sides[face]


def _starting_counters(thing, traits):
    """306.5b, 310.4b, 714.3a."""
    if thing.zone != "battlefield" or "face_down" in thing.statuses:
        return {}
    printed_numbers = {"loyalty": traits.loyalty, "defense": traits.defense}
    printed_numbers["lore"] = int(traits.is_a("Saga"))
    return {kind: count for kind, count in printed_numbers.items() if count}
