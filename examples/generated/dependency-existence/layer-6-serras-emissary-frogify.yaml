title: "dependency:existence, layer 6: Serra's Emissary, Frogify"
note: In layer 6, Serra's Emissary waits for Frogify, which changes whether it exists, so Durkwood 
  Boars lacks protection from creatures.
board:
  - Durkwood Boars
  - card: Serra's Emissary
    choices: {card_type: Creature}
  - {card: Frogify, attached_to: Serra's Emissary}
expect:
  objects:
    Durkwood Boars:
      name: Durkwood Boars
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Boar]
      colors: [G]
      power: 4
      toughness: 4
      keywords: []
      mana: []
      abilities: []
    Serra's Emissary:
      name: Serra's Emissary
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Frog]
      colors: [U]
      power: 1
      toughness: 1
      keywords: []
      mana: []
      abilities: []
    Frogify:
      name: Frogify
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Frogify]
  depends:
    - {effect: Serra's Emissary, depends_on: Frogify, because: existence, layer: '6'}
  order:
    '4': [Frogify]
    '5': [Frogify]
    '6': [Frogify]
    7b: [Frogify]
  loops: []
  never_applied: [Serra's Emissary]
  dies: []
