title: 'differs:immediate, layer 4: Convincing Mirage, Dryad of the Ilysian Grove, Conversion'
note: In layer 4, Dryad of the Ilysian Grove applies where the reading "immediate" takes Conversion,
  so Island lacks the subtype Forest, Island, Mountain, Swamp.
board:
  - Island
  - card: Convincing Mirage
    attached_to: Island
    choices: {land_type: Mountain}
  - Dryad of the Ilysian Grove
  - Conversion
expect:
  objects:
    Island:
      name: Island
      controller: you
      supertypes: [Basic]
      types: [Land]
      subtypes: [Plains]
      colors: []
      power: null
      toughness: null
      keywords: []
      mana: [W]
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
    Dryad of the Ilysian Grove:
      name: Dryad of the Ilysian Grove
      controller: you
      supertypes: []
      types: [Enchantment, Creature]
      subtypes: [Nymph, Dryad]
      colors: [G]
      power: 2
      toughness: 4
      keywords: []
      mana: []
      abilities_from: [Dryad of the Ilysian Grove]
    Conversion:
      name: Conversion
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: []
      colors: [W]
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Conversion]
  depends:
    - {effect: Conversion, depends_on: Convincing Mirage, because: applies_to, layer: '4'}
    - {effect: Conversion, depends_on: Dryad of the Ilysian Grove, because: applies_to, layer: '4'}
  order:
    '4': [Convincing Mirage, Dryad of the Ilysian Grove, Conversion]
  loops: []
  never_applied: []
  dies: []
