title: 'differs:timestamps, layer 4: Stormtide Leviathan, Ashaya, Soul of the Wild'
note: In layer 4, Ashaya, Soul of the Wild applies where the reading "timestamps" takes Stormtide 
  Leviathan, so Stormtide Leviathan has the subtype Island.
board: [Stormtide Leviathan, 'Ashaya, Soul of the Wild']
expect:
  objects:
    Stormtide Leviathan:
      name: Stormtide Leviathan
      controller: you
      supertypes: []
      types: [Land, Creature]
      subtypes: [Leviathan, Forest, Island]
      colors: [U]
      power: 8
      toughness: 8
      keywords: [islandwalk]
      mana: [U, G]
      abilities_from: [Stormtide Leviathan]
    Ashaya, Soul of the Wild:
      name: Ashaya, Soul of the Wild
      controller: you
      supertypes: [Legendary]
      types: [Land, Creature]
      subtypes: [Elemental, Forest, Island]
      colors: [G]
      power: 2
      toughness: 2
      keywords: []
      mana: [U, G]
      abilities_from: ['Ashaya, Soul of the Wild']
  depends:
    - {effect: Stormtide Leviathan, depends_on: 'Ashaya, Soul of the Wild', because: applies_to, 
        layer: '4'}
  order:
    '4': ['Ashaya, Soul of the Wild', Stormtide Leviathan]
    7a: ['Ashaya, Soul of the Wild']
  loops: []
  never_applied: []
  dies: []
