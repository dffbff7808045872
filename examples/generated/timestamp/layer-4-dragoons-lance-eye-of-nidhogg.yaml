title: "timestamp, layer 4: Dragoon's Lance, Eye of Nidhogg"
note: In layer 4, timestamps put Dragoon's Lance before Eye of Nidhogg, so Catacomb Crocodile lacks 
  the subtype Knight.
board:
  - Catacomb Crocodile
  - {card: Dragoon's Lance, attached_to: Catacomb Crocodile}
  - {card: Eye of Nidhogg, attached_to: Catacomb Crocodile}
expect:
  objects:
    Catacomb Crocodile:
      name: Catacomb Crocodile
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Dragon]
      colors: [B]
      power: 5
      toughness: 2
      keywords: [flying, deathtouch]
      mana: []
      abilities_from: [Dragoon's Lance, Eye of Nidhogg]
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
    Eye of Nidhogg:
      name: Eye of Nidhogg
      controller: you
      supertypes: [Legendary]
      types: [Enchantment]
      subtypes: [Aura]
      colors: [B]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Eye of Nidhogg]
  depends: []
  order:
    '4': [Dragoon's Lance, Eye of Nidhogg]
    '5': [Eye of Nidhogg]
    '6': [Dragoon's Lance, Eye of Nidhogg]
    7b: [Eye of Nidhogg]
    7c: [Dragoon's Lance]
  loops: []
  never_applied: []
  dies: []
