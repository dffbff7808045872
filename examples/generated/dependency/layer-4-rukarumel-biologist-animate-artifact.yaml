title: 'dependency, layer 4: Rukarumel, Biologist, Animate Artifact'
note: In layer 4, Rukarumel, Biologist waits for Animate Artifact, which changes what it applies to,
  so Aladdin's Ring has the subtype Sliver.
board:
  - Aladdin's Ring
  - card: Rukarumel, Biologist
    choices: {creature_type: Sliver}
  - {card: Animate Artifact, attached_to: Aladdin's Ring}
expect:
  objects:
    Aladdin's Ring:
      name: Aladdin's Ring
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: [Sliver]
      colors: []
      power: 8
      toughness: 8
      keywords: []
      mana: []
      abilities_from: [Aladdin's Ring]
    Rukarumel, Biologist:
      name: Rukarumel, Biologist
      controller: you
      supertypes: [Legendary]
      types: [Creature]
      subtypes: [Human, Wizard, Sliver]
      colors: [W, U, B, R, G]
      power: 3
      toughness: 3
      keywords: []
      mana: []
      abilities_from: ['Rukarumel, Biologist']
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
  depends:
    - {effect: 'Rukarumel, Biologist', depends_on: Animate Artifact, because: applies_to, layer: '4'}
  order:
    '4': ['Rukarumel, Biologist', 'Rukarumel, Biologist', Animate Artifact, 'Rukarumel, Biologist']
    7b: [Animate Artifact]
  loops: []
  never_applied: []
  dies: []
