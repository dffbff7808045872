title: "timestamp, layer 4: Ichthyomorphosis, Dragoon's Lance"
note: In layer 4, timestamps put Ichthyomorphosis before Dragoon's Lance, so Catacomb Crocodile has 
  the subtype Knight.
board:
  - Catacomb Crocodile
  - {card: Ichthyomorphosis, attached_to: Catacomb Crocodile}
  - {card: Dragoon's Lance, attached_to: Catacomb Crocodile}
expect:
  objects:
    Catacomb Crocodile:
      name: Catacomb Crocodile
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Fish, Knight]
      colors: [U]
      power: 1
      toughness: 1
      keywords: [flying]
      mana: []
      abilities_from: [Dragoon's Lance]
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
    Dragoon's Lance:
      name: Dragoon's Lance
      controller: you
      supertypes: []
      types: [Artifact]
      subtypes: [Equipment]
      colors: [W]
      power: null
      toughness: null
      keywords: [job select, equip]
      mana: []
      abilities_from: [Dragoon's Lance]
  depends: []
  order:
    '4': [Ichthyomorphosis, Dragoon's Lance]
    '5': [Ichthyomorphosis]
    '6': [Ichthyomorphosis, Dragoon's Lance]
    7b: [Ichthyomorphosis]
    7c: [Dragoon's Lance]
  loops: []
  never_applied: []
  dies: []
