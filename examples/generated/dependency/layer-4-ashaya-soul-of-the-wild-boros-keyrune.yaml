title: 'dependency, layer 4: Ashaya, Soul of the Wild, Boros Keyrune'
note: In layer 4, Ashaya, Soul of the Wild waits for Boros Keyrune ability, which changes what it 
  applies to, so Boros Keyrune has the type Land.
board:
  - Ashaya, Soul of the Wild
  - Boros Keyrune
  - {resolve: Boros Keyrune, id: Boros Keyrune ability}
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
    Boros Keyrune:
      name: Boros Keyrune
      controller: you
      supertypes: []
      types: [Artifact, Land, Creature]
      subtypes: [Forest, Soldier]
      colors: [W, R]
      power: 1
      toughness: 1
      keywords: [double strike]
      mana: [W, R, G]
      abilities_from: [Boros Keyrune]
  depends:
    - {effect: 'Ashaya, Soul of the Wild', depends_on: Boros Keyrune ability, because: applies_to, 
        layer: '4'}
  order:
    '4': [Boros Keyrune ability, 'Ashaya, Soul of the Wild']
    '5': [Boros Keyrune ability]
    '6': [Boros Keyrune ability]
    7a: ['Ashaya, Soul of the Wild']
    7b: [Boros Keyrune ability]
  loops: []
  never_applied: []
  dies: []
