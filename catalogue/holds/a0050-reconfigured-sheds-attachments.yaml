title: "An Equipment that is reconfigured loses its Equipment and its creature Auras, but keeps an artifact Aura"
source: "Official ruling on Acquisition Octopus, 2022-02-18"
note: "It stops being a creature (702.151b), and what can no longer be on it comes off (704.5m, 704.5n)."
for:
  X:
    cards: ["Acquisition Octopus", "Armguard Familiar", "Blade of the Oni", "Bronzeplate Boar", "Chainflail Centipede", "Cloudsteel Kirin", "Komainu Battle Armor", "Leech Gauntlet", "Lion Sash", "Lizard Blades", "Ogre-Head Helm", "Rabbit Battery", "Simian Sling", "Tanuki Transplanter", "The Reality Chip", "Webspinner Cuff"]
board:
  - X
  - Grizzly Bears
  - {card: Flight, attached_to: X}
  - {card: Bonesplitter, attached_to: X}
  - {card: Curse Artifact, attached_to: X}
  - {attach: X, to: Grizzly Bears}
expect:
  objects:
    X: {types: {lacks: [Creature]}}
  dies: [Flight]
  unattached: [Bonesplitter]
only_understood: true
