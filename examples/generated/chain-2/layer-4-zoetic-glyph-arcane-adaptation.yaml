title: 'chain:2, layer 4: Zoetic Glyph, Arcane Adaptation'
note: In layer 4, Arcane Adaptation depends on Zoetic Glyph.
board:
  - Arcane Signet
  - {card: Zoetic Glyph, attached_to: Arcane Signet}
  - card: Arcane Adaptation
    choices: {creature_type: Saproling}
expect:
  objects:
    Arcane Signet:
      name: Arcane Signet
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: [Golem, Saproling]
      colors: []
      power: 5
      toughness: 4
      keywords: []
      mana: [W, U, B, R, G]
      abilities_from: [Arcane Signet]
    Zoetic Glyph:
      name: Zoetic Glyph
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Zoetic Glyph]
    Arcane Adaptation:
      name: Arcane Adaptation
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: []
      colors: [U]
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Arcane Adaptation]
  depends:
    - {effect: Arcane Adaptation, depends_on: Zoetic Glyph, because: applies_to, layer: '4'}
  order:
    '4': [Zoetic Glyph, Arcane Adaptation, Arcane Adaptation, Arcane Adaptation]
    7b: [Zoetic Glyph]
  loops: []
  never_applied: []
  dies: []
