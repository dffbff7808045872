title: 'dependency:existence, layer 4: Animate Artifact, Swift Reconfiguration'
note: In layer 4, Animate Artifact waits for Swift Reconfiguration, which changes whether it exists,
  so Memnite has the type Creature.
board:
  - Memnite
  - {card: Animate Artifact, attached_to: Memnite}
  - {card: Swift Reconfiguration, attached_to: Memnite}
expect:
  objects:
    Memnite:
      name: Memnite
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: [Vehicle]
      colors: []
      power: 0
      toughness: 0
      keywords: [crew]
      mana: []
      abilities_from: [Swift Reconfiguration]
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
    Swift Reconfiguration:
      name: Swift Reconfiguration
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [W]
      power: null
      toughness: null
      keywords: [flash, enchant]
      mana: []
      abilities_from: [Swift Reconfiguration]
  depends:
    - {effect: Animate Artifact, depends_on: Swift Reconfiguration, because: existence, layer: '4'}
  order:
    '4': [Swift Reconfiguration, Animate Artifact]
    '6': [Swift Reconfiguration]
    7b: [Animate Artifact]
  loops: []
  never_applied: []
  dies: [Memnite]
