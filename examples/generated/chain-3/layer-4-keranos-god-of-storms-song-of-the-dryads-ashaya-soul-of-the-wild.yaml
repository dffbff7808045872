title: 'chain:3, layer 4: Keranos, God of Storms, Song of the Dryads, Ashaya, Soul of the Wild'
note: In layer 4, Ashaya, Soul of the Wild depends on Keranos, God of Storms, which depends on Song 
  of the Dryads.
board:
  - Keranos, God of Storms
  - {card: Song of the Dryads, attached_to: 'Keranos, God of Storms'}
  - Ashaya, Soul of the Wild
expect:
  objects:
    Keranos, God of Storms:
      name: Keranos, God of Storms
      controller: you
      supertypes: [Legendary]
      types: [Land]
      subtypes: [Forest]
      colors: []
      power: null
      toughness: null
      keywords: []
      mana: [G]
      abilities_from: []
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
    - {effect: 'Keranos, God of Storms', depends_on: Song of the Dryads, because: existence, layer: '4'}
    - {effect: 'Ashaya, Soul of the Wild', depends_on: 'Keranos, God of Storms', because: applies_to,
      layer: '4'}
    - {effect: 'Ashaya, Soul of the Wild', depends_on: Song of the Dryads, because: applies_to, 
        layer: '4'}
  order:
    '4': [Song of the Dryads, 'Ashaya, Soul of the Wild']
    '5': [Song of the Dryads]
    7a: ['Ashaya, Soul of the Wild']
  loops: []
  never_applied: ['Keranos, God of Storms']
  dies: []
