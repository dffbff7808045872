title: 'chain:2, layer 4: Xenograft, Zoetic Glyph'
note: In layer 4, Xenograft depends on Zoetic Glyph.
board:
  - Arcane Signet
  - card: Xenograft
    choices: {creature_type: Goblin}
  - {card: Zoetic Glyph, attached_to: Arcane Signet}
expect:
  objects:
    Arcane Signet:
      name: Arcane Signet
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: [Goblin, Golem]
      colors: []
      power: 5
      toughness: 4
      keywords: []
      mana: [W, U, B, R, G]
      abilities_from: [Arcane Signet]
    Xenograft:
      name: Xenograft
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: []
      colors: [U]
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Xenograft]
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
  depends:
    - {effect: Xenograft, depends_on: Zoetic Glyph, because: applies_to, layer: '4'}
  order:
    '4': [Zoetic Glyph, Xenograft]
    7b: [Zoetic Glyph]
  loops: []
  never_applied: []
  dies: []
