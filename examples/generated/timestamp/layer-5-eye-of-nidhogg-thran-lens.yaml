title: 'timestamp, layer 5: Eye of Nidhogg, Thran Lens'
note: In layer 5, timestamps put Eye of Nidhogg before Thran Lens, so Nyxborn Brute is not black.
board:
  - Nyxborn Brute
  - {card: Eye of Nidhogg, attached_to: Nyxborn Brute}
  - Thran Lens
expect:
  objects:
    Nyxborn Brute:
      name: Nyxborn Brute
      controller: you
      supertypes: []
      types: [Enchantment, Creature]
      subtypes: [Dragon]
      colors: []
      power: 4
      toughness: 2
      keywords: [flying, deathtouch]
      mana: []
      abilities_from: [Eye of Nidhogg]
    Eye of Nidhogg:
      name: Eye of Nidhogg
      controller: you
      supertypes: [Legendary]
      types: [Enchantment]
      subtypes: [Aura]
      colors: []
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Eye of Nidhogg]
    Thran Lens:
      name: Thran Lens
      controller: you
      supertypes: []
      types: [Artifact]
      subtypes: []
      colors: []
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Thran Lens]
  depends: []
  order:
    '4': [Eye of Nidhogg]
    '5': [Eye of Nidhogg, Thran Lens]
    '6': [Eye of Nidhogg]
    7b: [Eye of Nidhogg]
  loops: []
  never_applied: []
  dies: []
