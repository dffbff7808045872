title: An attached Equipment with reconfigure that is made a creature again becomes unattached
source: Official ruling on Acquisition Octopus, 2022-02-18
note: Attaching it stops it being a creature (702.151b); once it is one anyway, a state-based action unattaches it (704.5p).
for:
  X:
    cards: [Acquisition Octopus, Armguard Familiar, Blade of the Oni, Bronzeplate Boar, Chainflail Centipede, Cloudsteel Kirin,
      Komainu Battle Armor, Leech Gauntlet, Lion Sash, Lizard Blades, Ogre-Head Helm, Rabbit Battery, Simian Sling, Tanuki
        Transplanter, The Reality Chip, Webspinner Cuff]
board:
- Grizzly Bears
- {card: X, attached_to: Grizzly Bears}
- March of the Machines
expect:
  objects:
    X:
      types:
        has: [Creature]
  unattached: [X]
only_understood: true
