title: 'timestamp, layer 4: Hivestone, Eye of Nidhogg'
note: In layer 4, timestamps put Hivestone before Eye of Nidhogg, so Catacomb Crocodile lacks the 
  subtype Sliver.
board:
  - Catacomb Crocodile
  - Hivestone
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
      power: 4
      toughness: 2
      keywords: [flying, deathtouch]
      mana: []
      abilities_from: [Eye of Nidhogg]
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
    '4': [Hivestone, Eye of Nidhogg]
    '5': [Eye of Nidhogg]
    '6': [Eye of Nidhogg]
    7b: [Eye of Nidhogg]
  loops: []
  never_applied: []
  dies: []
