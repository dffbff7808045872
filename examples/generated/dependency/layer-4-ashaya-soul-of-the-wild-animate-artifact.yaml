title: 'dependency, layer 4: Ashaya, Soul of the Wild, Animate Artifact'
note: In layer 4, Ashaya, Soul of the Wild waits for Animate Artifact, which changes what it applies
  to, so Ancient Den has the subtype Forest.
board:
  - Ancient Den
  - Ashaya, Soul of the Wild
  - {card: Animate Artifact, attached_to: Ancient Den}
expect:
  objects:
    Ancient Den:
      name: Ancient Den
      controller: you
      supertypes: []
      types: [Artifact, Land, Creature]
      subtypes: [Forest]
      colors: []
      power: 0
      toughness: 0
      keywords: []
      mana: [W, G]
      abilities_from: [Ancient Den]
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
    - {effect: 'Ashaya, Soul of the Wild', depends_on: Animate Artifact, because: applies_to, layer: '4'}
  order:
    '4': [Animate Artifact, 'Ashaya, Soul of the Wild']
    7a: ['Ashaya, Soul of the Wild']
    7b: [Animate Artifact]
  loops: []
  never_applied: []
  dies: [Ancient Den]
