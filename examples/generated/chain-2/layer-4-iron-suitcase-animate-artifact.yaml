title: 'chain:2, layer 4: Iron Suitcase, Animate Artifact'
note: In layer 4, Animate Artifact depends on Iron Suitcase ability.
board:
  - Iron Suitcase
  - {resolve: Iron Suitcase, id: Iron Suitcase ability}
  - {card: Animate Artifact, attached_to: Iron Suitcase}
expect:
  objects:
    Iron Suitcase:
      name: Iron Suitcase
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: [Construct]
      colors: []
      power: 3
      toughness: 3
      keywords: [flying]
      mana: []
      abilities_from: [Iron Suitcase]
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
    - {effect: Animate Artifact, depends_on: Iron Suitcase ability, because: existence, layer: '4'}
  order:
    '4': [Iron Suitcase ability, Animate Artifact]
    '6': [Iron Suitcase ability]
    7b: [Iron Suitcase ability, Animate Artifact]
  loops: []
  never_applied: []
  dies: []
