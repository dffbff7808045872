title: An attached Equipment with reconfigure is still no creature after it loses its abilities
source: Official ruling on Acquisition Octopus, 2022-02-18
note: That lasts until it becomes unattached (702.151b).
for:
  X:
    cards: ["Acquisition Octopus", "Armguard Familiar", "Blade of the Oni", "Bronzeplate Boar", "Chainflail Centipede", "Cloudsteel Kirin", "Komainu Battle Armor", "Leech Gauntlet", "Lion Sash", "Lizard Blades", "Ogre-Head Helm", "Rabbit Battery", "Simian Sling", "Tanuki Transplanter", "The Reality Chip", "Webspinner Cuff"]
board: [Grizzly Bears, {card: X, attached_to: Grizzly Bears}, {effect: Target artifact loses all abilities until end of turn., id: Blank, targets: [X]}]
expect: {objects: {X: {types: [Artifact], abilities: [], attached_to: Grizzly Bears}}}
only_understood: true
