title: "dependency, layer 4: Titania's Song, Minimus Containment"
note: In layer 4, Titania's Song waits for Minimus Containment, which changes what it applies to, so
  Titania's Song has the type Creature.
board:
  - Titania's Song
  - {card: Minimus Containment, attached_to: Titania's Song}
expect:
  objects:
    Titania's Song:
      name: Titania's Song
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: [Treasure]
      colors: [G]
      power: 4
      toughness: 4
      keywords: []
      mana: [W, U, B, R, G]
      abilities_from: [Minimus Containment]
    Minimus Containment:
      name: Minimus Containment
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [W]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Minimus Containment]
  depends:
    - {effect: Titania's Song, depends_on: Minimus Containment, because: applies_to, layer: '4'}
  order:
    '4': [Minimus Containment, Titania's Song]
    '6': [Titania's Song, Minimus Containment]
    7b: [Titania's Song]
  loops: []
  never_applied: []
  dies: []
