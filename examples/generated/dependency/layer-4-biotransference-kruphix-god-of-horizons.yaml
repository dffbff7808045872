title: 'dependency, layer 4: Biotransference, Kruphix, God of Horizons'
note: In layer 4, Biotransference waits for Kruphix, God of Horizons, which changes what it applies 
  to, so Kruphix, God of Horizons lacks the type Artifact.
board: [Biotransference, 'Kruphix, God of Horizons']
expect:
  objects:
    Biotransference:
      name: Biotransference
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: []
      colors: [B]
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Biotransference]
    Kruphix, God of Horizons:
      name: Kruphix, God of Horizons
      controller: you
      supertypes: [Legendary]
      types: [Enchantment]
      subtypes: []
      colors: [U, G]
      power: null
      toughness: null
      keywords: [indestructible]
      mana: []
      abilities_from: ['Kruphix, God of Horizons']
  depends:
    - {effect: Biotransference, depends_on: 'Kruphix, God of Horizons', because: applies_to, layer: '4'}
  order:
    '4': [Biotransference, Biotransference, 'Kruphix, God of Horizons', Biotransference]
  loops: []
  never_applied: []
  dies: []
