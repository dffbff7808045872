title: 'dependency, layer 4: Rukarumel, Biologist, Vastwood Zendikon'
note: In layer 4, Rukarumel, Biologist waits for Vastwood Zendikon, which changes what it applies 
  to, so Forest has the subtype Goblin.
board:
  - Forest
  - card: Rukarumel, Biologist
    choices: {creature_type: Goblin}
  - {card: Vastwood Zendikon, attached_to: Forest}
expect:
  objects:
    Forest:
      name: Forest
      controller: you
      supertypes: [Basic]
      types: [Land, Creature]
      subtypes: [Forest, Elemental, Goblin]
      colors: [G]
      power: 6
      toughness: 4
      keywords: []
      mana: [G]
      abilities_from: []
    Rukarumel, Biologist:
      name: Rukarumel, Biologist
      controller: you
      supertypes: [Legendary]
      types: [Creature]
      subtypes: [Human, Wizard, Goblin]
      colors: [W, U, B, R, G]
      power: 3
      toughness: 3
      keywords: []
      mana: []
      abilities_from: ['Rukarumel, Biologist']
    Vastwood Zendikon:
      name: Vastwood Zendikon
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [G]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Vastwood Zendikon]
  depends:
    - {effect: 'Rukarumel, Biologist', depends_on: Vastwood Zendikon, because: applies_to, layer: '4'}
  order:
    '4': ['Rukarumel, Biologist', 'Rukarumel, Biologist', Vastwood Zendikon, 'Rukarumel, Biologist']
    '5': [Vastwood Zendikon]
    7b: [Vastwood Zendikon]
  loops: []
  never_applied: []
  dies: []
