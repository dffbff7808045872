title: "timestamp, layer 4: Captain's Hook, Reprobation"
note: In layer 4, timestamps put Captain's Hook before Reprobation, so Field Creeper lacks the 
  subtype Pirate.
board:
  - Field Creeper
  - {card: Captain's Hook, attached_to: Field Creeper}
  - {card: Reprobation, attached_to: Field Creeper}
expect:
  objects:
    Field Creeper:
      name: Field Creeper
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Coward]
      colors: []
      power: 2
      toughness: 1
      keywords: []
      mana: []
      abilities: []
    Captain's Hook:
      name: Captain's Hook
      controller: you
      supertypes: []
      types: [Artifact]
      subtypes: [Equipment]
      colors: []
      power: null
      toughness: null
      keywords: [equip]
      mana: []
      abilities_from: [Captain's Hook]
    Reprobation:
      name: Reprobation
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [W]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Reprobation]
  depends: []
  order:
    '4': [Captain's Hook, Reprobation]
    '6': [Captain's Hook, Reprobation]
    7b: [Reprobation]
    7c: [Captain's Hook]
  loops: []
  never_applied: []
  dies: []
