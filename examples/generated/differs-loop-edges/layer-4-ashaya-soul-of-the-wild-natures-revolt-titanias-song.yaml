title: "differs:loop-edges, layer 4: Ashaya, Soul of the Wild, Nature's Revolt, Titania's Song"
note: In layer 4, Titania's Song applies where the reading "loop-edges" takes Nature's Revolt, so 
  Ashaya, Soul of the Wild is 2/2, not 3/3.
board: [Forest, Ashnod's Altar, 'Ashaya, Soul of the Wild', Nature's Revolt, Titania's Song]
expect:
  objects:
    Forest:
      name: Forest
      controller: you
      supertypes: [Basic]
      types: [Land, Creature]
      subtypes: [Forest]
      colors: []
      power: 2
      toughness: 2
      keywords: []
      mana: [G]
      abilities_from: []
    Ashnod's Altar:
      name: Ashnod's Altar
      controller: you
      supertypes: []
      types: [Artifact, Land, Creature]
      subtypes: [Forest]
      colors: []
      power: 3
      toughness: 3
      keywords: []
      mana: []
      abilities: []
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
    Nature's Revolt:
      name: Nature's Revolt
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: []
      colors: [G]
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Nature's Revolt]
    Titania's Song:
      name: Titania's Song
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: []
      colors: [G]
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Titania's Song]
  depends:
    - {effect: 'Ashaya, Soul of the Wild', depends_on: Nature's Revolt, because: applies_to, layer: '4'}
    - {effect: 'Ashaya, Soul of the Wild', depends_on: Titania's Song, because: applies_to, layer: '4'}
    - {effect: Nature's Revolt, depends_on: 'Ashaya, Soul of the Wild', because: applies_to, layer: '4'}
  order:
    '4': [Titania's Song, 'Ashaya, Soul of the Wild', Nature's Revolt]
    '6': [Titania's Song]
    7a: ['Ashaya, Soul of the Wild']
    7b: [Nature's Revolt, Titania's Song]
  loops:
    - ['Ashaya, Soul of the Wild', Nature's Revolt]
  never_applied: []
  dies: []
