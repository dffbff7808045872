title: "timestamp, layer 4: Darksteel Mutation, Dragoon's Lance"
note: In layer 4, timestamps put Darksteel Mutation before Dragoon's Lance, so Catacomb Crocodile 
  has the subtype Knight.
board:
  - Catacomb Crocodile
  - {card: Darksteel Mutation, attached_to: Catacomb Crocodile}
  - {card: Dragoon's Lance, attached_to: Catacomb Crocodile}
expect:
  objects:
    Catacomb Crocodile:
      name: Catacomb Crocodile
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: [Insect, Knight]
      colors: [B]
      power: 1
      toughness: 1
      keywords: [indestructible, flying]
      mana: []
      abilities_from: [Darksteel Mutation, Dragoon's Lance]
    Darksteel Mutation:
      name: Darksteel Mutation
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [W]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Darksteel Mutation]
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
    '4': [Darksteel Mutation, Dragoon's Lance]
    '6': [Darksteel Mutation, Dragoon's Lance]
    7b: [Darksteel Mutation]
    7c: [Dragoon's Lance]
  loops: []
  never_applied: []
  dies: []
