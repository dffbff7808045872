title: 'differs:loop-last, layer 4: Living Plane, Song of the Dryads, Ashaya, Soul of the Wild'
note: In layer 4, Living Plane applies where the reading "loop-last" takes Song of the Dryads, so 
  Forest lacks the type Creature.
board:
  - Forest
  - Living Plane
  - {card: Song of the Dryads, attached_to: Forest}
  - Ashaya, Soul of the Wild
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
    Living Plane:
      name: Living Plane
      controller: you
      supertypes: [World]
      types: [Enchantment]
      subtypes: []
      colors: [G]
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Living Plane]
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
    - {effect: Living Plane, depends_on: 'Ashaya, Soul of the Wild', because: applies_to, layer: '4'}
    - {effect: 'Ashaya, Soul of the Wild', depends_on: Living Plane, because: applies_to, layer: '4'}
    - {effect: 'Ashaya, Soul of the Wild', depends_on: Song of the Dryads, because: applies_to, 
        layer: '4'}
  order:
    '4': [Living Plane, Song of the Dryads, 'Ashaya, Soul of the Wild']
    '5': [Song of the Dryads]
    7a: ['Ashaya, Soul of the Wild']
    7b: [Living Plane]
  loops:
    - ['Ashaya, Soul of the Wild', Living Plane]
  never_applied: []
  dies: []
