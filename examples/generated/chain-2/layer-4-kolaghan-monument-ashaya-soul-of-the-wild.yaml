title: 'chain:2, layer 4: Kolaghan Monument, Ashaya, Soul of the Wild'
note: In layer 4, Ashaya, Soul of the Wild depends on Kolaghan Monument ability.
board:
  - Kolaghan Monument
  - {resolve: Kolaghan Monument, id: Kolaghan Monument ability}
  - Ashaya, Soul of the Wild
expect:
  objects:
    Kolaghan Monument:
      name: Kolaghan Monument
      controller: you
      supertypes: []
      types: [Artifact, Land, Creature]
      subtypes: [Forest, Dragon]
      colors: [B, R]
      power: 4
      toughness: 4
      keywords: [flying]
      mana: [B, R, G]
      abilities_from: [Kolaghan Monument]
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
  depends:
    - {effect: 'Ashaya, Soul of the Wild', depends_on: Kolaghan Monument ability, because: 
        applies_to, layer: '4'}
  order:
    '4': [Kolaghan Monument ability, 'Ashaya, Soul of the Wild']
    '5': [Kolaghan Monument ability]
    '6': [Kolaghan Monument ability]
    7a: ['Ashaya, Soul of the Wild']
    7b: [Kolaghan Monument ability]
  loops: []
  never_applied: []
  dies: []
