title: 'dependency, layer 6: Esika, God of the Tree, Spider-Man No More'
note: In layer 6, Esika, God of the Tree waits for Spider-Man No More, which changes whether it 
  exists, so Caelorna, Coral Tyrant lacks vigilance.
board:
  - Caelorna, Coral Tyrant
  - Esika, God of the Tree
  - {card: Spider-Man No More, attached_to: 'Esika, God of the Tree'}
expect:
  objects:
    Caelorna, Coral Tyrant:
      name: Caelorna, Coral Tyrant
      controller: you
      supertypes: [Legendary]
      types: [Creature]
      subtypes: [Octopus]
      colors: [U]
      power: 0
      toughness: 8
      keywords: []
      mana: []
      abilities: []
    Esika, God of the Tree:
      name: Esika, God of the Tree
      controller: you
      supertypes: [Legendary]
      types: [Creature]
      subtypes: [Citizen]
      colors: [G]
      power: 1
      toughness: 1
      keywords: [defender]
      mana: []
      abilities_from: [Spider-Man No More]
    Spider-Man No More:
      name: Spider-Man No More
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Spider-Man No More]
  depends:
    - {effect: 'Esika, God of the Tree', depends_on: Spider-Man No More, because: existence, layer: '6'}
  order:
    '4': [Spider-Man No More]
    '6': [Spider-Man No More]
    7b: [Spider-Man No More]
  loops: []
  never_applied: ['Esika, God of the Tree']
  dies: []
