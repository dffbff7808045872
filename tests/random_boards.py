"""Small random boards of real cards, on which effects are likely to act on each other.

A board grows one entry at a time. The reference evaluator says what stands on it so far, so that
options, targets and events make sense.
"""

from functools import cache
from itertools import permutations

from headjudge.magic.cards.effects import Amount, Condition, Selector, Values
from headjudge.magic.cards.vocabulary import BASIC_LAND_TYPES, COLORS
from headjudge.magic.library import lookup
from headjudge.magic.scenario.file_format import Scenario
from tests.board_themes import BODIES, KNOTS, THEMES, land_changer
from tests.reference import Impossible
from tests.reference.expressions import objects
from tests.reference.history import History
from tests.reference.readings import READINGS
from tests.reference.resolving import nodes, options_of
from tests.reference.state import Reader

PLAYERS = ("you", "opponent")
CREATURE_TYPES = ("Saproling", "Goblin", "Merfolk", "Sliver", "Bear", "Elf")
COUNTERS = (
    "+1/+1",
    "+1/+1",
    "-1/-1",
    "+0/+1",
    "flying",
    "first strike",
    "exalted",
    "level",
    "lore",
)
WORDS = {
    "color": tuple(COLORS),
    "creature_type": CREATURE_TYPES,
    "land_type": BASIC_LAND_TYPES,
    "card_type": ("Artifact", "Creature", "Enchantment", "Land"),
    "player": PLAYERS,
    "number": range(4),
    "x": range(4),
}


def _is_read(card):
    return card and not any(getattr(node, "unread", None) for node in nodes(card.faces))


@cache
def _readable(names):
    return [name for name in names if _is_read(lookup.find(name))]


@cache
def whole_pool():
    """Return the name of every understood card that makes a continuous effect. This is slow."""
    return [
        card.faces[0].name
        for card in lookup.understood_cards()
        if any(a.effects or a.options or a.enters_as_copy for f in card.faces for a in f.abilities)
        if not set(card.faces[0].types) & {"Plane", "Phenomenon", "Scheme", "Vanguard", "Dungeon"}
    ]


def random_board(random, pool=(), most=9):
    """Return a scenario, of 3 to about `most` entries, some of them from `pool`."""
    return _Builder(random, pool).build(most)


class _Builder:
    def __init__(self, random, pool):
        self.random = random
        themes = random.sample(sorted(THEMES), random.choice((1, 1, 2)))
        self.themed = [name for theme in themes for name in _readable(THEMES[theme])]
        self.pool = pool if self.chance(0.5) else ()
        self.scenario = {"board": []}
        self.world = None

    def chance(self, probability):
        return self.random.random() < probability

    def build(self, most):
        random, board = self.random, self.scenario["board"]
        if self.chance(0.2):
            self.scenario["active"] = "opponent"
        knotted = self.chance(0.35)
        if self.chance(0.6 if knotted else 0.2):
            self.scenario["reading"] = random.choice(READINGS[1:])
        size = random.randint(3, most)
        knot = self._knot() if knotted else []
        self._add(self._object(random.choice(_readable(BODIES[:16]))))
        while len(board) + len(knot) < size:
            if knot and self.chance(0.4):
                self._tie(knot)
            else:
                self._add(self._entry())
        self._tie(knot)
        return self.scenario

    def _knot(self):
        if self.chance(0.7):
            return list(self.random.choice(KNOTS))
        lands = self.random.sample(BASIC_LAND_TYPES, 3)
        pairs = self.random.sample(list(permutations(lands, 2)), self.random.randint(3, 5))
        self.scenario["cards"] = [land_changer(*pair) for pair in pairs]
        names = [card["name"] for card in self.scenario["cards"]]
        return [{"card": name} for name in names + lands[: self.random.randint(2, 3)]]

    def _tie(self, knot):
        self.random.shuffle(knot)
        self.scenario["board"].extend(map(dict, knot))
        knot.clear()
        self._look()

    def _look(self):
        history = History(Scenario.model_validate(self.scenario))
        history.play()
        self.world = history.look_back()

    def _add(self, entry):
        if entry is None:
            return
        self.scenario["board"].append(entry)
        try:
            self._look()
        except Impossible:
            self.scenario["board"].pop()

    def _entry(self):
        roll = self.random.random()
        if roll < 0.13:
            return self._event()
        if roll < 0.17:
            counters = {self.random.choice(COUNTERS): self.random.randint(1, 2)}
            target = self._permanent("Creature")
            return target and {"put_counters": counters, "targets": [target]}
        if roll < 0.35 and (ability := self._ability()):
            return ability
        names = _readable(BODIES) if self.chance(0.15) else self.themed
        name = self.random.choice(self.pool if self.pool and self.chance(0.5) else names)
        face = lookup.find(name).faces[0]
        if {"Instant", "Sorcery"} & set(face.types):
            options = [option for ability in face.abilities for option in ability.options]
            return self._resolution(name, options) | {"controller": self.random.choice(PLAYERS)}
        if any(a.keyword == "mutate" for a in face.abilities) and self.chance(0.8):
            host = self._permanent("Creature")
            return host and {"mutate": name, "to": host, "under": self.chance(0.4)}
        return self._object(name)

    def _permanents(self):
        things = self.world.table.things if self.world else {}
        return [ref for ref, thing in things.items() if thing.zone == "battlefield"]

    def _permanent(self, *liked):
        """Return the id of a permanent, most often of one of these types; `None` if none is."""
        everything = self._permanents()
        apt = [ref for ref in everything if self.world.traits[ref].types & set(liked)]
        among = apt if apt and self.chance(0.9) else everything
        return self.random.choice(among).id if among else None

    def _object(self, name):
        random, card = self.random, lookup.find(name)
        entry, face = {"card": name}, card.faces[0]
        if self.chance(0.25):
            entry["controller"] = "opponent"
        zones = {zone for a in face.abilities for effect in a.effects for zone in effect.zones}
        if self.chance(
            0.7 if zones == {"graveyard"} else 0.1 * self._any_reads("graveyard", "top")
        ):
            return entry | {"zone": "graveyard"}
        if "Creature" in face.types and self.chance(0.5 * self._any_reads("exiled")):
            return entry | {"exiled_with": self._reading("exiled")[0].id}
        if self.chance(0.03):
            return entry | {"zone": random.choice(("graveyard", "hand", "library", "exile"))}
        if card.layout in ("transform", "modal", "flip") and self.chance(0.4):
            face = card.faces[-1]
            entry["face"] = face.name
            if {"Instant", "Sorcery"} & set(face.types):
                return None
        elif card.layout == "normal" and self.chance(0.03):
            return entry | {"face_down": True}
        abilities = face.abilities
        if any(a.enters_as_copy for a in abilities) and (original := self._original(face)):
            entry["copy_of"] = original.id
            abilities += tuple(held.ability for held in self.world.copiable[original].abilities)
        elif host := self._host(face):
            entry["attached_to"] = host
        lasting = tuple(ability.model_copy(update={"options": ()}) for ability in abilities)
        if choices := self._choices(lasting):
            entry["choices"] = choices
        if self.chance(0.1):
            entry["counters"] = {random.choice(COUNTERS): random.randint(1, 3)}
        if "Creature" in face.types:
            entry |= {s: True for s in ("tapped", "attacking", "token") if self.chance(0.06)}
            if self.chance(0.08):
                entry["damage"] = random.randint(1, 3)
            if any(a.keyword == "soulbond" for a in abilities):
                entry |= self._partner()
        return entry

    def _partner(self):
        things = self.world.table.things if self.world else {}
        partner = self._permanent("Creature")
        unpaired = partner and not any(thing.paired_with for thing in things.values())
        return {"paired_with": partner} if unpaired else {}

    def _reading(self, *marks):
        """Return the permanents whose abilities have one of these ops or words in them."""
        return [
            ref
            for ref in self._permanents()
            for node in nodes(tuple(held.ability for held in self.world.traits[ref].abilities))
            if isinstance(node, Selector | Values)
            and {node.op, *getattr(node, "items", ())[:1]} & set(marks)
        ]

    def _any_reads(self, *marks):
        return 3 * bool(self._reading(*marks))

    def _original(self, face):
        chosen = self._permanent(*face.types)
        return next((ref for ref in self._permanents() if ref.id == chosen), None)

    def _host(self, face):
        for ability in face.abilities:
            if ability.keyword == "enchant" and ability.objects and self.world:
                legal = objects(self.world, Reader(you="you"), ability.objects)
                return self.random.choice(legal).id if legal else self._permanent()
            if ability.keyword == "enchant" and ability.players:
                return self.random.choice(PLAYERS)
        wearable = "Equipment" in face.subtypes or any(
            a.keyword == "bestow" for a in face.abilities
        )
        return self._permanent("Creature") if wearable and self.chance(0.85) else None

    def _choices(self, tree, targets=()):
        """Choose whatever `tree` refers to."""
        random, wanted, modes = self.random, set(), []
        for node in nodes(tree):
            if isinstance(node, Values | Amount | Selector) and node.op == "chosen":
                wanted.add(getattr(node, "key", None) or node.name or "object")
            elif isinstance(node, Condition) and node.op == "chose":
                modes.append(node.name)
        choices = {key: random.choice(WORDS[key]) for key in sorted(wanted & WORDS.keys())}
        if modes:
            choices["mode"] = random.choice(modes)
        if "object" in wanted and self._permanents():
            choices["object"] = self._permanent("Creature")
        if "name" in wanted:
            names = [name for ref in self._permanents() for name in self.world.traits[ref].names]
            choices["name"] = random.choice(names or ["Forest"])
        if "from" in wanted:
            choices |= self._replacement(tree, targets)
        return choices

    def _replacement(self, tree, targets):
        """Choose a word to replace, most often one that a target has, and another of its kind."""
        words = {"color": COLORS, "land_type": BASIC_LAND_TYPES, "creature_type": CREATURE_TYPES}
        allowed = [kind for node in nodes(tree) for kind in getattr(node, "word_kinds", ())]
        kinds = [words[kind] for kind in allowed or words]
        present = set()
        for traits in (self.world.traits[r] for r in self._permanents() if r.id in targets):
            present |= {word for _, word in traits.subtypes}
            for node in nodes(tuple(held.ability for held in traits.abilities)):
                if isinstance(node, Values) and node.op == "words":
                    present |= set(node.items)
        pairs = [(old, new) for kind in kinds for old in kind for new in kind if old != new]
        old, new = self.random.choice([pair for pair in pairs if pair[0] in present] or pairs)
        return {"from": COLORS.get(old, old), "to": COLORS.get(new, new)}

    def _ability(self):
        offers = {
            ref.id: [option for _, option in options_of(self.world.traits[ref].abilities)]
            for ref in self._permanents()
        }
        able = [name for name, options in offers.items() if options]
        return self._resolution(name := self.random.choice(able), offers[name]) if able else None

    def _resolution(self, name, options):
        entry = {"resolve": name}
        if not options:
            return entry
        place = self.random.randrange(len(options))
        option, targets = options[place], []
        if len(options) > 1:
            entry["option"] = place + 1
        for slot in option.targets:
            for _ in range(max(slot.least, 1)):
                target = (
                    self.random.choice(PLAYERS) if slot.player else self._target(option, targets)
                )
                targets.append(target or "nothing")
        if targets:
            entry["targets"] = targets
        if choices := self._choices(option, targets):
            entry["choices"] = choices
        return entry

    def _target(self, option, taken):
        changes = [change for effect in option.effects for change in effect.changes]
        liked = ["Creature"]
        if any(change.op == "replace_word" for change in changes):
            liked += ["Enchantment", "Land"]
        elif any(change.aspect in ("type", "land_type") for change in changes):
            liked += ["Artifact", "Land"]
        tries = [self._permanent(*liked) for _ in range(4)]
        return next((target for target in tries if target not in taken), None)

    def _event(self):
        things = [self.world.table.things[ref] for ref in self._permanents()]
        events = [{"end_turn": True}] * 3
        events += [{"leaves": thing.ref.id} for thing in things[-2:]]
        if things:
            zone = self.random.choice(("graveyard", "exile", "hand"))
            events.append({"leaves": self._permanent(), "to": zone})
            events.append({"turn_face_down": self._permanent("Creature")})
        gone = (thing for ref, thing in self.world.table.things.items() if ref.life)
        events += [
            {"leaves": thing.ref.id, "to": "battlefield"}
            for thing in gone
            if thing.zone != "battlefield"
        ] * 4
        for thing in things:
            name = thing.ref.id
            if "face_down" in thing.statuses:
                events += [{"turn_face_up": name}] * 4
            if thing.card.layout == "transform":
                events += [{"transform": name}] * 4
            if thing.attached_to and (host := self._permanent("Creature")) != name:
                events += [{"attach": name, "to": host}] * 3
        return dict(self.random.choice(events))
