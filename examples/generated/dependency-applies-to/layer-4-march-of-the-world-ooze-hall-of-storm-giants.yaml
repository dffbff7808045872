title: 'dependency:applies_to, layer 4: March of the World Ooze, Hall of Storm Giants'
note: In layer 4, March of the World Ooze waits for Hall of Storm Giants ability, which changes what
  it applies to, so Hall of Storm Giants has the subtype Ooze.
board:
  - March of the World Ooze
  - Hall of Storm Giants
  - {resolve: Hall of Storm Giants, id: Hall of Storm Giants ability}
expect:
  objects:
    March of the World Ooze:
      name: March of the World Ooze
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: []
      colors: [G]
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [March of the World Ooze]
    Hall of Storm Giants:
      name: Hall of Storm Giants
      controller: you
      supertypes: []
      types: [Land, Creature]
      subtypes: [Giant, Ooze]
      colors: [U]
      power: 7
      toughness: 7
      keywords: [ward]
      mana: [U]
      abilities_from: [Hall of Storm Giants]
  depends:
    - {effect: March of the World Ooze, depends_on: Hall of Storm Giants ability, because: 
        applies_to, layer: '4'}
  order:
    '4': [Hall of Storm Giants ability, March of the World Ooze]
    '5': [Hall of Storm Giants ability]
    '6': [Hall of Storm Giants ability]
    7b: [March of the World Ooze, Hall of Storm Giants ability]
  loops: []
  never_applied: []
  dies: []
