title: 'chain:2, layer 4: Iron Suitcase, Rukarumel, Biologist'
note: In layer 4, Rukarumel, Biologist depends on Iron Suitcase ability.
board:
  - Iron Suitcase
  - {resolve: Iron Suitcase, id: Iron Suitcase ability}
  - card: Rukarumel, Biologist
    choices: {creature_type: Goblin}
expect:
  objects:
    Iron Suitcase:
      name: Iron Suitcase
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: [Construct, Goblin]
      colors: []
      power: 3
      toughness: 3
      keywords: [flying]
      mana: []
      abilities_from: [Iron Suitcase]
    Rukarumel, Biologist:
      name: Rukarumel, Biologist
      controller: you
      supertypes: [Legendary]
      types: [Creature]
      subtypes: [Human, Wizard, Goblin]
      colors: [W, U, B, R, G]
      power: 3
      toughness: 3
      keywords: []
      mana: []
      abilities_from: ['Rukarumel, Biologist']
  depends:
    - {effect: 'Rukarumel, Biologist', depends_on: Iron Suitcase ability, because: applies_to, layer: '4'}
  order:
    '4': [Iron Suitcase ability, 'Rukarumel, Biologist', 'Rukarumel, Biologist', 'Rukarumel, Biologist']
    '6': [Iron Suitcase ability]
    7b: [Iron Suitcase ability]
  loops: []
  never_applied: []
  dies: []
