title: 'differs:oldest-dependent, layer 4: Ashaya, Soul of the Wild, Ambush Commander, Song of the Dryads'
note: In layer 4, Ashaya, Soul of the Wild applies where the reading "oldest-dependent" takes Song 
  of the Dryads, so Forest lacks the type Creature.
board:
  - Forest
  - Ashaya, Soul of the Wild
  - Ambush Commander
  - {card: Song of the Dryads, attached_to: Forest}
expect:
  objects:
    Forest:
      name: Forest
      controller: you
      supertypes: [Basic]
      types: [Land]
      subtypes: [Forest]
      colors: []
      power: null
      toughness: null
      keywords: []
      mana: [G]
      abilities_from: []
    Ashaya, Soul of the Wild:
      name: Ashaya, Soul of the Wild
      controller: you
      supertypes: [Legendary]
      types: [Land, Creature]
      subtypes: [Elemental, Forest, Elf]
      colors: [G]
      power: 1
      toughness: 1
      keywords: []
      mana: [G]
      abilities_from: ['Ashaya, Soul of the Wild']
    Ambush Commander:
      name: Ambush Commander
      controller: you
      supertypes: []
      types: [Land, Creature]
      subtypes: [Elf, Forest]
      colors: [G]
      power: 1
      toughness: 1
      keywords: []
      mana: [G]
      abilities_from: [Ambush Commander]
    Song of the Dryads:
      name: Song of the Dryads
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [G]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Song of the Dryads]
  depends:
    - {effect: 'Ashaya, Soul of the Wild', depends_on: Ambush Commander, because: applies_to, layer: '4'}
    - {effect: Ambush Commander, depends_on: 'Ashaya, Soul of the Wild', because: applies_to, layer: '4'}
  order:
    '4': ['Ashaya, Soul of the Wild', Ambush Commander, Song of the Dryads]
    '5': [Ambush Commander, Song of the Dryads]
    7a: ['Ashaya, Soul of the Wild']
    7b: [Ambush Commander]
  loops:
    - [Ambush Commander, 'Ashaya, Soul of the Wild']
  never_applied: []
  dies: []
