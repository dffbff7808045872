title: 'timestamp, layer 4: Ambush Commander, Ashaya, Soul of the Wild'
note: In layer 4, timestamps put Ambush Commander before Ashaya, Soul of the Wild, so Ashaya, Soul 
  of the Wild lacks the subtype Elf.
board: [Forest, Ambush Commander, 'Ashaya, Soul of the Wild']
expect:
  objects:
    Forest:
      name: Forest
      controller: you
      supertypes: [Basic]
      types: [Land, Creature]
      subtypes: [Forest, Elf]
      colors: [G]
      power: 1
      toughness: 1
      keywords: []
      mana: [G]
      abilities_from: []
    Ambush Commander:
      name: Ambush Commander
      controller: you
      supertypes: []
      types: [Land, Creature]
      subtypes: [Elf, Forest]
      colors: [G]
      power: 2
      toughness: 2
      keywords: []
      mana: [G]
      abilities_from: [Ambush Commander]
    Ashaya, Soul of the Wild:
      name: Ashaya, Soul of the Wild
      controller: you
      supertypes: [Legendary]
      types: [Land, Creature]
      subtypes: [Elemental, Forest]
      colors: [G]
      power: 3
      toughness: 3
      keywords: []
      mana: [G]
      abilities_from: ['Ashaya, Soul of the Wild']
  depends:
    - {effect: Ambush Commander, depends_on: 'Ashaya, Soul of the Wild', because: applies_to, layer: '4'}
    - {effect: 'Ashaya, Soul of the Wild', depends_on: Ambush Commander, because: applies_to, layer: '4'}
  order:
    '4': [Ambush Commander, 'Ashaya, Soul of the Wild']
    '5': [Ambush Commander]
    7a: ['Ashaya, Soul of the Wild']
    7b: [Ambush Commander]
  loops:
    - [Ambush Commander, 'Ashaya, Soul of the Wild']
  never_applied: []
  dies: []
