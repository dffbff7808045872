title: 'chain:2, layer 4: Animate Artifact, Zoetic Glyph'
note: In layer 4, Animate Artifact depends on Zoetic Glyph.
board:
  - Arcane Signet
  - {card: Animate Artifact, attached_to: Arcane Signet}
  - {card: Zoetic Glyph, attached_to: Arcane Signet}
expect:
  objects:
    Arcane Signet:
      name: Arcane Signet
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: [Golem]
      colors: []
      power: 5
      toughness: 4
      keywords: []
      mana: [W, U, B, R, G]
      abilities_from: [Arcane Signet]
    Animate Artifact:
      name: Animate Artifact
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Animate Artifact]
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
    - {effect: Animate Artifact, depends_on: Zoetic Glyph, because: existence, layer: '4'}
  order:
    '4': [Zoetic Glyph, Animate Artifact]
    7b: [Animate Artifact, Zoetic Glyph]
  loops: []
  never_applied: []
  dies: []
