title: "An attached Equipment with reconfigure is no creature and has no creature type, until it is unattached"
source: "Official ruling on Acquisition Octopus, 2022-02-18"
note: "It stops being a creature while attached (702.151b), and its creature types go with that type (205.1a)."
for:
  X:
    cards: ["Acquisition Octopus", "Armguard Familiar", "Blade of the Oni", "Bronzeplate Boar", "Chainflail Centipede", "Cloudsteel Kirin", "Komainu Battle Armor", "Leech Gauntlet", "Lion Sash", "Lizard Blades", "Ogre-Head Helm", "Rabbit Battery", "Simian Sling", "Tanuki Transplanter", "The Reality Chip", "Webspinner Cuff"]
  Y: {cards: ["Tarmogoyf", "Isamaru, Hound of Konda", "Ornithopter", "Changeling Outcast"]}
board:
  - Y
  - X
  - {attach: X, to: Y}
  - {card: X, id: Off}
  - {attach: Off, to: Y}
  - {attach: Off, to: nothing}
expect:
  objects: {X: {types: [Artifact], subtypes: [Equipment]}, Off: {types: {as: printed}, subtypes: {as: printed}}}
only_understood: true
