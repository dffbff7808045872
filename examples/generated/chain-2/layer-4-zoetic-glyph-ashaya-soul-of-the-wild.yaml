title: 'chain:2, layer 4: Zoetic Glyph, Ashaya, Soul of the Wild'
note: In layer 4, Ashaya, Soul of the Wild depends on Zoetic Glyph.
board:
  - Ancient Den
  - {card: Zoetic Glyph, attached_to: Ancient Den}
  - Ashaya, Soul of the Wild
expect:
  objects:
    Ancient Den:
      name: Ancient Den
      controller: you
      supertypes: []
      types: [Artifact, Land, Creature]
      subtypes: [Forest, Golem]
      colors: []
      power: 5
      toughness: 4
      keywords: []
      mana: [W, G]
      abilities_from: [Ancient Den]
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
    Ashaya, Soul of the Wild:
      name: Ashaya, Soul of the Wild
      controller: you
      supertypes: [Legendary]
      types: [Land, Creature]
      subtypes: [Elemental, Forest]
      colors: [G]
      power: 2
      toughness: 2
      keywords: []
      mana: [G]
      abilities_from: ['Ashaya, Soul of the Wild']
  depends:
    - {effect: 'Ashaya, Soul of the Wild', depends_on: Zoetic Glyph, because: applies_to, layer: '4'}
  order:
    '4': [Zoetic Glyph, 'Ashaya, Soul of the Wild']
    7a: ['Ashaya, Soul of the Wild']
    7b: [Zoetic Glyph]
  loops: []
  never_applied: []
  dies: []
