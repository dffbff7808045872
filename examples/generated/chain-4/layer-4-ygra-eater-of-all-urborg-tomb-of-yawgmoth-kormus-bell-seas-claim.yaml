title: "chain:4, layer 4: Ygra, Eater of All, Urborg, Tomb of Yawgmoth, Kormus Bell, Sea's Claim"
note: In layer 4, Ygra, Eater of All depends on Kormus Bell, which depends on Urborg, Tomb of 
  Yawgmoth, which depends on Sea's Claim.
board:
  - Swamp
  - Ygra, Eater of All
  - Urborg, Tomb of Yawgmoth
  - Kormus Bell
  - {card: Sea's Claim, attached_to: 'Urborg, Tomb of Yawgmoth'}
expect:
  objects:
    Swamp:
      name: Swamp
      controller: you
      supertypes: [Basic]
      types: [Artifact, Land, Creature]
      subtypes: [Swamp, Food]
      colors: [B]
      power: 1
      toughness: 1
      keywords: []
      mana: [B]
      abilities_from: ['Ygra, Eater of All']
    Ygra, Eater of All:
      name: Ygra, Eater of All
      controller: you
      supertypes: [Legendary]
      types: [Creature]
      subtypes: [Elemental, Cat]
      colors: [B, G]
      power: 6
      toughness: 6
      keywords: [ward]
      mana: []
      abilities_from: ['Ygra, Eater of All']
    Urborg, Tomb of Yawgmoth:
      name: Urborg, Tomb of Yawgmoth
      controller: you
      supertypes: [Legendary]
      types: [Land]
      subtypes: [Island]
      colors: []
      power: null
      toughness: null
      keywords: []
      mana: [U]
      abilities_from: []
    Kormus Bell:
      name: Kormus Bell
      controller: you
      supertypes: []
      types: [Artifact]
      subtypes: []
      colors: []
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Kormus Bell]
    Sea's Claim:
      name: Sea's Claim
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Sea's Claim]
  depends:
    - {effect: 'Ygra, Eater of All', depends_on: Kormus Bell, because: applies_to, layer: '4'}
    - {effect: 'Urborg, Tomb of Yawgmoth', depends_on: Sea's Claim, because: existence, layer: '4'}
    - {effect: Kormus Bell, depends_on: 'Urborg, Tomb of Yawgmoth', because: applies_to, layer: '4'}
  order:
    '4': [Sea's Claim, Kormus Bell, 'Ygra, Eater of All']
    '5': [Kormus Bell]
    '6': ['Ygra, Eater of All']
    7b: [Kormus Bell]
  loops: []
  never_applied: ['Urborg, Tomb of Yawgmoth']
  dies: []
