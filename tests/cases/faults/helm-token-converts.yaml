title: A token copy of Blitzwing that converts has mana value 0 and living metal
source: Card-Forge/forge#5898
note: The engine gave it the front's mana value (202.3b, 707.8a).
board:
  - {card: "Blitzwing, Cruel Tormentor", id: Blitzwing}
  - {card: Helm of the Host, attached_to: Blitzwing}
  - {card: "Blitzwing, Cruel Tormentor", id: Token, token: true, copy_of: Blitzwing, created_by: Helm of the Host}
  - {transform: Token}
expect:
  objects:
    Token: {name: "Blitzwing, Adaptive Assailant", mana_value: 0, supertypes: [], types: [Artifact, Creature], power: 3, toughness: 5}
