title: 'chain:3, layer 6: Jubilant Skybonder, Khorvath Brightflame, Frozen in Ice'
note: In layer 6, Jubilant Skybonder depends on Khorvath Brightflame, which depends on Frozen in 
  Ice.
board:
  - Headless Horseman
  - Jubilant Skybonder
  - Khorvath Brightflame
  - {card: Frozen in Ice, attached_to: Khorvath Brightflame}
expect:
  objects:
    Headless Horseman:
      name: Headless Horseman
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Zombie, Knight]
      colors: [B]
      power: 2
      toughness: 2
      keywords: []
      mana: []
      abilities: []
    Jubilant Skybonder:
      name: Jubilant Skybonder
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Human, Wizard]
      colors: [W, U]
      power: 2
      toughness: 2
      keywords: [flying]
      mana: []
      abilities_from: [Jubilant Skybonder]
    Khorvath Brightflame:
      name: Khorvath Brightflame
      controller: you
      supertypes: [Legendary]
      types: [Creature]
      subtypes: [Dragon]
      colors: [R]
      power: 3
      toughness: 4
      keywords: []
      mana: []
      abilities: []
    Frozen in Ice:
      name: Frozen in Ice
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Frozen in Ice]
  depends:
    - {effect: Jubilant Skybonder, depends_on: Khorvath Brightflame, because: applies_to, layer: '6'}
    - {effect: Jubilant Skybonder, depends_on: Frozen in Ice, because: applies_to, layer: '6'}
    - {effect: Khorvath Brightflame, depends_on: Frozen in Ice, because: existence, layer: '6'}
  order:
    '6': [Frozen in Ice, Jubilant Skybonder]
  loops: []
  never_applied: [Khorvath Brightflame]
  dies: []
