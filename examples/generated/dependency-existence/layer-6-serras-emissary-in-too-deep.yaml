title: "dependency:existence, layer 6: Serra's Emissary, In Too Deep"
note: In layer 6, Serra's Emissary waits for In Too Deep, which changes whether it exists, so Dryad 
  Arbor lacks protection from creatures.
board:
  - Dryad Arbor
  - card: Serra's Emissary
    choices: {card_type: Creature}
  - {card: In Too Deep, attached_to: Serra's Emissary}
expect:
  objects:
    Dryad Arbor:
      name: Dryad Arbor
      controller: you
      supertypes: []
      types: [Land, Creature]
      subtypes: [Forest, Dryad]
      colors: [G]
      power: 1
      toughness: 1
      keywords: []
      mana: [G]
      abilities_from: []
    Serra's Emissary:
      name: Serra's Emissary
      controller: you
      supertypes: []
      types: [Artifact]
      subtypes: [Clue]
      colors: []
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [In Too Deep]
    In Too Deep:
      name: In Too Deep
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [split second, enchant]
      mana: []
      abilities_from: [In Too Deep]
  depends:
    - {effect: Serra's Emissary, depends_on: In Too Deep, because: existence, layer: '6'}
  order:
    '4': [In Too Deep]
    '5': [In Too Deep]
    '6': [In Too Deep]
  loops: []
  never_applied: [Serra's Emissary]
  dies: []
