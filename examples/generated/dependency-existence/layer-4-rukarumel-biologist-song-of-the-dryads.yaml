title: 'dependency:existence, layer 4: Rukarumel, Biologist, Song of the Dryads'
note: In layer 4, Rukarumel, Biologist waits for Song of the Dryads, which changes whether it 
  exists, so Bogstomper lacks the subtype Sliver.
board:
  - Bogstomper
  - card: Rukarumel, Biologist
    choices: {creature_type: Sliver}
  - {card: Song of the Dryads, attached_to: 'Rukarumel, Biologist'}
expect:
  objects:
    Bogstomper:
      name: Bogstomper
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Beast]
      colors: [B]
      power: 6
      toughness: 5
      keywords: []
      mana: []
      abilities: []
    Rukarumel, Biologist:
      name: Rukarumel, Biologist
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
  depends:
    - {effect: 'Rukarumel, Biologist', depends_on: Song of the Dryads, because: existence, layer: '4'}
  order:
    '4': [Song of the Dryads]
    '5': [Song of the Dryads]
  loops: []
  never_applied: ['Rukarumel, Biologist']
  dies: []
