title: "timestamp, layer 4: Reprobation, Red Mage's Rapier"
note: In layer 4, timestamps put Reprobation before Red Mage's Rapier, so Field Creeper has the 
  subtype Wizard.
board:
  - Field Creeper
  - {card: Reprobation, attached_to: Field Creeper}
  - {card: Red Mage's Rapier, attached_to: Field Creeper}
expect:
  objects:
    Field Creeper:
      name: Field Creeper
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Coward, Wizard]
      colors: []
      power: 0
      toughness: 1
      keywords: []
      mana: []
      abilities_from: [Red Mage's Rapier]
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
    Red Mage's Rapier:
      name: Red Mage's Rapier
      controller: you
      supertypes: []
      types: [Artifact]
      subtypes: [Equipment]
      colors: [R]
      power: null
      toughness: null
      keywords: [job select, equip]
      mana: []
      abilities_from: [Red Mage's Rapier]
  depends: []
  order:
    '4': [Reprobation, Red Mage's Rapier]
    '6': [Reprobation, Red Mage's Rapier]
    7b: [Reprobation]
  loops: []
  never_applied: []
  dies: []
