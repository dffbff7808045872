title: 'timestamp, layer 4: Hivestone, Ichthyomorphosis'
note: In layer 4, timestamps put Hivestone before Ichthyomorphosis, so Catacomb Crocodile lacks the 
  subtype Sliver.
board:
  - Catacomb Crocodile
  - Hivestone
  - {card: Ichthyomorphosis, attached_to: Catacomb Crocodile}
expect:
  objects:
    Catacomb Crocodile:
      name: Catacomb Crocodile
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Fish]
      colors: [U]
      power: 0
      toughness: 1
      keywords: []
      mana: []
      abilities: []
    Hivestone:
      name: Hivestone
      controller: you
      supertypes: []
      types: [Artifact]
      subtypes: []
      colors: []
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Hivestone]
    Ichthyomorphosis:
      name: Ichthyomorphosis
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Ichthyomorphosis]
  depends: []
  order:
    '4': [Hivestone, Ichthyomorphosis]
    '5': [Ichthyomorphosis]
    '6': [Ichthyomorphosis]
    7b: [Ichthyomorphosis]
  loops: []
  never_applied: []
  dies: []
