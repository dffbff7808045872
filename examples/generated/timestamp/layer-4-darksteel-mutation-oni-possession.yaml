title: 'timestamp, layer 4: Darksteel Mutation, Oni Possession'
note: In layer 4, timestamps put Darksteel Mutation before Oni Possession, so Catacomb Crocodile has
  the subtype Demon, Spirit, not Insect.
board:
  - Catacomb Crocodile
  - {card: Darksteel Mutation, attached_to: Catacomb Crocodile}
  - {card: Oni Possession, attached_to: Catacomb Crocodile}
expect:
  objects:
    Catacomb Crocodile:
      name: Catacomb Crocodile
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: [Demon, Spirit]
      colors: [B]
      power: 3
      toughness: 4
      keywords: [indestructible, trample]
      mana: []
      abilities_from: [Darksteel Mutation, Oni Possession]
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
    Oni Possession:
      name: Oni Possession
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [B]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Oni Possession]
  depends: []
  order:
    '4': [Darksteel Mutation, Oni Possession]
    '6': [Darksteel Mutation, Oni Possession]
    7b: [Darksteel Mutation]
    7c: [Oni Possession]
  loops: []
  never_applied: []
  dies: []
