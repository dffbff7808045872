"""A spell or ability resolves: what it fixes (611.2c, d), and how long that lasts (611.2a, b)."""

from dataclasses import dataclass, field, replace

from headjudge.magic.cards.effects import Condition, Effect, Selector
from tests.reference.expressions import holds, nodes, objects
from tests.reference.instructions import instruct, layers_of
from tests.reference.layers import run_layers
from tests.reference.state import Continuous, Impossible, Reader, Ref


def options_of(abilities):
    """Return each ability or mode that can resolve, with the ability that it belongs to."""
    return [(held, option) for held in abilities for option in held.ability.options]


def pick_options(abilities, wanted):
    options = options_of(abilities)
    if not wanted and len({option for _, option in options}) != 1:
        raise Impossible(f"there are {len(options)} options")
    picked = []
    for one in wanted or [1]:
        if isinstance(one, int):
            found = options[one - 1 : one]
        else:
            found = [pair for pair in options if (pair[0].ability.cost or "").startswith(one)]
        if len(found) != 1 or found[0][1].unread:
            raise Impossible(f"option {one} cannot be resolved")
        picked += found
    return picked


def deal_targets(options, given):
    """Return, for each option, what fills each of its slots."""
    slots = [(n, i, slot) for n, opt in enumerate(options) for i, slot in enumerate(opt.targets)]
    if len(given) < sum(slot.least for _, _, slot in slots):
        slots = [(n, i, slot) for n, i, slot in slots if i in _used_slots(options[n])]
    dealt = [[() for _ in option.targets] for option in options]
    for players in (False, True):
        queue = [target for target in given if isinstance(target, Ref) != players]
        mine = [(n, i, slot) for n, i, slot in slots if slot.player == players]
        for place, (n, i, slot) in enumerate(mine):
            spare = len(queue) - sum(later.least for _, _, later in mine[place + 1 :])
            taken = max(slot.least, spare if slot.most is None else min(spare, slot.most))
            dealt[n][i], queue = tuple(queue[:taken]), queue[taken:]
    return [tuple(filled) for filled in dealt]


def _used_slots(option):
    return {node.index for node in nodes(option.effects) if getattr(node, "op", "") == "target"}


def _repeats(text, earlier):
    """It says "those creatures" or "instead", so it means what the earlier sentence found."""

    def tests(effect):
        return {node for node in nodes(effect.condition) if isinstance(node, Condition)}

    same_objects = earlier.subject.of and earlier.subject in nodes(text.subject)
    return same_objects or tests(earlier) & tests(text)


def begin(table, name, stamp, text, reader, sights):
    """Put one effect of a resolution in force, fixed from the table as it stands."""
    key = (name, stamp)
    if text.emblem:  # 114.4
        reader = replace(reader, source=None)
        table.effects[key] = Continuous(key, name, stamp, layers_of(text), text, reader)
        return None
    now = run_layers(table).world
    world = next((seen for earlier, seen in sights if _repeats(text, earlier)), now)
    sights.append((text, now))
    if not holds(world, reader, text.condition):
        return None
    fixed = {
        ref: tuple(
            instruct(world, reader.about(ref), change, (key, place), stamp)
            for place, change in enumerate(text.changes)
        )
        for ref in objects(world, reader, text.subject)
        if not _is_over(now, reader.about(ref), text.lasts_while)
    }
    if text.lasts_while and not fixed and objects(world, reader, text.subject):
        return None
    table.effects[key] = Continuous(key, name, stamp, layers_of(text), fixed=fixed)
    return Duration(key, text, reader)


def _is_over(world, reader, condition):
    """611.2b: a part of a "for as long as" is false, and not just left out of the board."""
    if condition is None or holds(world, reader, condition):
        return False
    if condition.op == "all":
        return any(_is_over(world, reader, part) for part in condition.of)
    source = world.table.things.get(reader.source)
    for node in nodes(condition):
        op = getattr(node, "op", None)
        if op in ("counters", "exiled") or getattr(node, "aspect", None) == "counter":
            return False
        if op == "self" and reader.source is None:
            return False
        if op == "fact":
            return any(node.name in each.facts for each in world.table.players.values())
        if op == "status" and node.name in ("tapped", "face_down"):
            own = any(part.op == "self" for part in condition.objects.of)
            thing = source if own else world.table.things.get(reader.it)
            return not thing or thing.zone != "battlefield" or "untapped" in thing.statuses
    return True


@dataclass
class Duration:
    """Watches over one resolved effect, and ends it."""

    key: tuple
    text: Effect
    reader: Reader
    your_turn_began: bool = False
    held_for: set = field(default_factory=set)  # where its "for as long as" was last true

    def turn_ends(self, table):
        kind = self.text.duration
        if kind == "end_of_turn" or (kind == "end_of_your_next_turn" and self.your_turn_began):
            del table.effects[self.key]

    def turn_begins(self, world):
        table = world.table
        self.your_turn_began = table.active == self.reader.you
        if self.text.duration == "your_next_turn" and self.your_turn_began:
            del table.effects[self.key]
        elif self.text.duration == "its_controllers_next_turn":
            theirs = {ref for ref, its in world.traits.items() if its.controller == table.active}
            self._end_for(table, theirs)

    def review(self, world):
        """End a "for as long as" that has stopped being true. Return whether anything ended."""
        table, condition = world.table, self.text.lasts_while
        if any(ref not in table.things for ref in self._named()):
            del table.effects[self.key]
            return True
        affected = table.effects[self.key].fixed
        true_for = {ref for ref in affected if holds(world, self.reader.about(ref), condition)}
        ended, self.held_for = self.held_for - true_for, true_for
        ended |= {ref for ref in affected if _is_over(world, self.reader.about(ref), condition)}
        return self._end_for(table, ended)

    def _named(self):
        """Yield the source, if the condition names it."""
        for node in nodes(self.text.lasts_while):
            if isinstance(node, Selector) and node.op == "self" and self.reader.source:
                yield self.reader.source

    def _end_for(self, table, refs):
        effect = table.effects[self.key]
        if not refs & effect.fixed.keys():
            return False
        left = {ref: told for ref, told in effect.fixed.items() if ref not in refs}
        if left:
            table.effects[self.key] = replace(effect, fixed=left)
        else:
            del table.effects[self.key]
        return True
