"""Which attacks and blocks are legal, by plain enumeration.

Written from CR 506, 508.1, 509.1, 701.15, 702 and 802 alone. It imports nothing of the solver's,
and reads no wording: an ability is a word of `random_combats.py`.

A declaration is a frozenset of pairs: (attacker, what it attacks), or (blocker, attacker).
"""

from dataclasses import dataclass, field
from itertools import combinations, product


@dataclass
class Permanent:
    name: str
    controller: str
    kind: str = "Creature"
    abilities: list = field(default_factory=list)
    power: int = 2
    color: str = "G"
    tapped: bool = False
    is_new: bool = False  # it came this turn
    goaded_by: list = field(default_factory=list)
    must_block: str | None = None  # an attacker
    same_card_as: str | None = None

    def has(self, ability):
        return ability in self.abilities

    @property
    def is_creature(self):
        return "Creature" in self.kind


@dataclass
class Combat:
    players: list  # the active one first
    permanents: list
    attack: frozenset | None = None  # if it is given, the question is the block

    def __getitem__(self, name):
        return next(each for each in self.permanents if each.name == name)

    def having(self, ability):
        return [each for each in self.permanents for own in each.abilities if own == ability]

    def creatures(self, player):
        return [each for each in self.permanents if each.is_creature and each.controller == player]

    def defending_player(self, attacked):
        return attacked if attacked in self.players else self[attacked].controller


class Declaring:
    """One player's declaration: CR 508.1 and 509.1 have the same steps."""

    def __init__(self, combat, player):
        self.combat, self.player = combat, player
        self.creatures = combat.creatures(player)
        self.allowed = [each for each in self.every() if not self.breaks_restriction(each)]

    def better(self, declaration):
        """508.1d, 509.1c: those that obey more, and take no cost that this one does not pay."""
        obeyed, paid = self.obeyed(declaration), self.costs(declaration)
        return [
            other
            for other in self.allowed
            if self.obeyed(other) > obeyed and self.costs(other) <= paid
        ]

    def legal(self):
        return {each for each in self.allowed if not self.better(each)}


class Attacking(Declaring):
    def every(self):
        """508.1a, 508.1b, 802.3: each creature stays home, or attacks one thing."""
        combat = self.combat
        attackable = combat.players[1:] + [
            each.name
            for each in combat.permanents
            if each.kind == "Planeswalker" and each.controller != self.player
        ]
        ways = [[(), *([(each.name, at)] for at in attackable)] for each in self.creatures]
        return [frozenset(pair for way in chosen for pair in way) for chosen in product(*ways)]

    def breaks_restriction(self, attack):
        combat = self.combat
        if combat.having("one attacker") and len(attack) > 1:
            return True
        if combat.having("two attackers") and len(attack) > 2:
            return True
        for source in combat.having("one attacker at you"):  # 802.3a
            if sum(at == source.controller for _, at in attack) > 1:
                return True
        return any(self._cannot(combat[name], at, attack) for name, at in attack)

    def _cannot(self, creature, at, attack):
        combat = self.combat
        defending = combat.defending_player(at)
        return (
            creature.tapped  # 508.1a
            or (creature.is_new and not creature.has("haste"))
            or (creature.has("defender") and not creature.has("despite defender"))  # 702.3b
            or creature.has("can't attack")
            or (creature.has("can't attack alone") and len(attack) == 1)  # 506.5
            or (creature.has("can't attack or block alone") and len(attack) == 1)
            or (creature.has("needs an Island") and not _has_island(combat, defending))
            or (combat.having("only fliers attack") and not creature.has("flying"))
            or any(
                at == source.controller and creature.has("flying")
                for source in combat.having("no fliers at you")
            )
        )

    def obeyed(self, attack):
        count = 0
        for name, at in attack:
            creature = self.combat[name]
            count += creature.has("must attack") + len(self.combat.having("all must attack"))
            for goader in set(creature.goaded_by):  # 701.15b to d
                count += 1 + (at in self.combat.players and at != goader)
        return count

    def costs(self, attack):
        combat = self.combat
        paid = set()
        for name, at in attack:
            taxing = [each for each in combat.having("tax") if each.controller == at]
            taxing += [
                each
                for each in combat.having("wide tax")
                if each.controller == combat.defending_player(at)
            ]
            taxing += [combat[name]] * combat[name].has("pays to attack")
            paid |= {(name, each.name) for each in taxing}
        return paid


class Blocking(Declaring):
    def __init__(self, combat, player):
        # 802.4b: creatures that attack other players are ignored.
        self.attackers = [
            combat[name]
            for name, at in sorted(combat.attack)
            if combat.defending_player(at) == player
        ]
        super().__init__(combat, player)

    def every(self):
        ways = [
            [
                [(blocker.name, attacker.name) for attacker in some]
                for size in range(len(self.attackers) + 1)
                for some in combinations(self.attackers, size)
            ]
            for blocker in self.creatures
        ]
        return [frozenset(pair for way in chosen for pair in way) for chosen in product(*ways)]

    def breaks_restriction(self, block):
        combat = self.combat
        blockers = {name for name, _ in block}
        if combat.having("one blocker") and len(blockers) > 1:
            return True
        if combat.having("two blockers") and len(blockers) > 2:
            return True
        for blocker in (combat[name] for name in blockers):
            most = 1 + blocker.has("blocks one more") + len(combat.having("all block one more"))
            count = sum(name == blocker.name for name, _ in block)
            if count > most and not blocker.has("blocks any number"):  # 509.1a
                return True
            if len(blockers) == 1 and (
                blocker.has("can't block alone") or blocker.has("can't attack or block alone")
            ):
                return True
        for attacker in self.attackers:
            count = sum(name == attacker.name for _, name in block)
            if (
                (attacker.has("menace") and count == 1)  # 702.111b
                or (attacker.has("three blockers") and count in (1, 2))
                or (attacker.has("at most one blocker") and count > 1)
            ):
                return True
        return any(self._cannot(combat[blocker], combat[attacker]) for blocker, attacker in block)

    def _cannot(self, blocker, attacker):
        is_artifact = "Artifact" in blocker.kind
        return (
            blocker.tapped  # 509.1a
            or blocker.has("can't block")
            or attacker.has("unblockable")
            or (attacker.has("flying") and not (blocker.has("flying") or blocker.has("reach")))
            or attacker.has("shadow") != blocker.has("shadow")  # 702.28b
            or (attacker.has("horsemanship") and not blocker.has("horsemanship"))  # 702.31b
            or (attacker.has("fear") and not (is_artifact or blocker.color == "B"))  # 702.36b
            or (attacker.has("intimidate") and not (is_artifact or blocker.color == attacker.color))
            or (attacker.has("skulk") and blocker.power > attacker.power)  # 702.118b
            or (attacker.has("islandwalk") and _has_island(self.combat, self.player))  # 702.14c
            or (attacker.has("protection from red") and blocker.color == "R")  # 702.16f
            or (attacker.has("not by the weak") and blocker.power <= 2)
            or (attacker.has("only by artifacts") and not is_artifact)
            or (blocker.has("blocks only fliers") and not attacker.has("flying"))
        )

    def obeyed(self, block):
        combat = self.combat
        everyone = len(combat.having("all must block"))
        count = sum(combat[name].has("must block") + everyone for name in {b for b, _ in block})
        count += sum(combat[name].has("must be blocked") for name in {a for _, a in block})
        return count + sum(
            combat[attacker].has("lure") + (combat[blocker].must_block == attacker)
            for blocker, attacker in block
        )

    def costs(self, block):
        return {name for name, _ in block if self.combat[name].has("pays to block")}


def _has_island(combat, player):
    return any("Island" in each.kind and each.controller == player for each in combat.permanents)


def declaring(combat):
    """Return each player's part in the declaration that is due (802.4)."""
    if combat.attack is None:
        return [Attacking(combat, combat.players[0])]
    return [Blocking(combat, player) for player in combat.players[1:]]


def joined(parts):
    """Return each declaration that is made of one from each player."""
    return {frozenset().union(*chosen) for chosen in product(*parts)}
