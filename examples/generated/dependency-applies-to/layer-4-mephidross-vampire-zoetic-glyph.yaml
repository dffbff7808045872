title: 'dependency:applies_to, layer 4: Mephidross Vampire, Zoetic Glyph'
note: In layer 4, Mephidross Vampire waits for Zoetic Glyph, which changes what it applies to, so 
  Apocalypse Chime has the subtype Vampire.
board:
  - Apocalypse Chime
  - Mephidross Vampire
  - {card: Zoetic Glyph, attached_to: Apocalypse Chime}
expect:
  objects:
    Apocalypse Chime:
      name: Apocalypse Chime
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: [Golem, Vampire]
      colors: []
      power: 5
      toughness: 4
      keywords: []
      mana: []
      abilities_from: [Apocalypse Chime, Mephidross Vampire]
    Mephidross Vampire:
      name: Mephidross Vampire
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Vampire]
      colors: [B]
      power: 3
      toughness: 4
      keywords: [flying]
      mana: []
      abilities_from: [Mephidross Vampire]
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
    - {effect: Mephidross Vampire, depends_on: Zoetic Glyph, because: applies_to, layer: '4'}
  order:
    '4': [Zoetic Glyph, Mephidross Vampire]
    '6': [Mephidross Vampire]
    7b: [Zoetic Glyph]
  loops: []
  never_applied: []
  dies: []
