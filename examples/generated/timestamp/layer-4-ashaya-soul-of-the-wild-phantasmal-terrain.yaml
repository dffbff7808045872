title: 'timestamp, layer 4: Ashaya, Soul of the Wild, Phantasmal Terrain'
note: In layer 4, timestamps put Ashaya, Soul of the Wild before Phantasmal Terrain, so Dryad Arbor 
  lacks the subtype Forest.
board:
  - Dryad Arbor
  - Ashaya, Soul of the Wild
  - card: Phantasmal Terrain
    attached_to: Dryad Arbor
    choices: {land_type: Plains}
expect:
  objects:
    Dryad Arbor:
      name: Dryad Arbor
      controller: you
      supertypes: []
      types: [Land, Creature]
      subtypes: [Dryad, Plains]
      colors: [G]
      power: 1
      toughness: 1
      keywords: []
      mana: [W]
      abilities_from: []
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
    Phantasmal Terrain:
      name: Phantasmal Terrain
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Phantasmal Terrain]
  depends: []
  order:
    '4': ['Ashaya, Soul of the Wild', Phantasmal Terrain]
    7a: ['Ashaya, Soul of the Wild']
  loops: []
  never_applied: []
  dies: []
