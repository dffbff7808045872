title: 'dependency:applies_to, layer 4: Ashaya, Soul of the Wild, Mimic'
note: In layer 4, Ashaya, Soul of the Wild waits for Mimic ability, which changes what it applies 
  to, so Mimic has the type Land.
board:
  - Ashaya, Soul of the Wild
  - Mimic
  - {resolve: Mimic, id: Mimic ability}
expect:
  objects:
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
    Mimic:
      name: Mimic
      controller: you
      supertypes: []
      types: [Artifact, Land, Creature]
      subtypes: [Treasure, Forest, Shapeshifter]
      colors: []
      power: 3
      toughness: 3
      keywords: []
      mana: [W, U, B, R, G]
      abilities_from: [Mimic]
  depends:
    - {effect: 'Ashaya, Soul of the Wild', depends_on: Mimic ability, because: applies_to, layer: '4'}
  order:
    '4': [Mimic ability, 'Ashaya, Soul of the Wild']
    7a: ['Ashaya, Soul of the Wild']
    7b: [Mimic ability]
  loops: []
  never_applied: []
  dies: []
