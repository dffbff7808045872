title: "timestamp, layer 4: Eye of Nidhogg, Ninja's Blades"
note: In layer 4, timestamps put Eye of Nidhogg before Ninja's Blades, so Catacomb Crocodile has the
  subtype Ninja.
board:
  - Catacomb Crocodile
  - {card: Eye of Nidhogg, attached_to: Catacomb Crocodile}
  - {card: Ninja's Blades, attached_to: Catacomb Crocodile}
expect:
  objects:
    Catacomb Crocodile:
      name: Catacomb Crocodile
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Dragon, Ninja]
      colors: [B]
      power: 5
      toughness: 3
      keywords: [flying, deathtouch]
      mana: []
      abilities_from: [Eye of Nidhogg, Ninja's Blades]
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
    Ninja's Blades:
      name: Ninja's Blades
      controller: you
      supertypes: []
      types: [Artifact]
      subtypes: [Equipment]
      colors: [B]
      power: null
      toughness: null
      keywords: [job select, equip]
      mana: []
      abilities_from: [Ninja's Blades]
  depends: []
  order:
    '4': [Eye of Nidhogg, Ninja's Blades]
    '5': [Eye of Nidhogg]
    '6': [Eye of Nidhogg, Ninja's Blades]
    7b: [Eye of Nidhogg]
    7c: [Ninja's Blades]
  loops: []
  never_applied: []
  dies: []
