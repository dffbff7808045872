title: 'dependency:applies_to, layer 4: Xenograft, Zoetic Glyph'
note: In layer 4, Xenograft waits for Zoetic Glyph, which changes what it applies to, so Ancient Den
  has the subtype Elf.
board:
  - Ancient Den
  - card: Xenograft
    choices: {creature_type: Elf}
  - {card: Zoetic Glyph, attached_to: Ancient Den}
expect:
  objects:
    Ancient Den:
      name: Ancient Den
      controller: you
      supertypes: []
      types: [Artifact, Land, Creature]
      subtypes: [Elf, Golem]
      colors: []
      power: 5
      toughness: 4
      keywords: []
      mana: [W]
      abilities_from: [Ancient Den]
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
