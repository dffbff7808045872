title: 'differs:immediate, layer 4: Convincing Mirage, Song of the Dryads, Life and Limb'
note: In layer 4, Song of the Dryads applies where the reading "immediate" takes Life and Limb, so 
  Ancient Den has the type Creature.
board:
  - Ancient Den
  - card: Convincing Mirage
    attached_to: Ancient Den
    choices: {land_type: Forest}
  - {card: Song of the Dryads, attached_to: Ancient Den}
  - Life and Limb
expect:
  objects:
    Ancient Den:
      name: Ancient Den
      controller: you
      supertypes: []
      types: [Land, Creature]
      subtypes: [Forest, Saproling]
      colors: [G]
      power: 1
      toughness: 1
      keywords: []
      mana: [G]
      abilities_from: []
    Convincing Mirage:
      name: Convincing Mirage
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Convincing Mirage]
    Song of the Dryads:
      name: Song of the Dryads
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [G]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Song of the Dryads]
    Life and Limb:
      name: Life and Limb
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: []
      colors: [G]
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Life and Limb]
  depends:
    - {effect: Life and Limb, depends_on: Convincing Mirage, because: applies_to, layer: '4'}
    - {effect: Life and Limb, depends_on: Song of the Dryads, because: applies_to, layer: '4'}
  order:
    '4': [Convincing Mirage, Song of the Dryads, Life and Limb]
    '5': [Song of the Dryads, Life and Limb]
    7b: [Life and Limb]
  loops: []
  never_applied: []
  dies: []
