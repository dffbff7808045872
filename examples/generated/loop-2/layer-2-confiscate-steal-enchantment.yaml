title: 'loop:2, layer 2: Confiscate, Steal Enchantment'
note: In layer 2, Confiscate and Steal Enchantment form a dependency loop, and Confiscate applies 
  first.
board:
  - {card: Confiscate, controller: opponent, attached_to: Steal Enchantment}
  - {card: Steal Enchantment, attached_to: Confiscate}
expect:
  objects:
    Confiscate:
      name: Confiscate
      controller: opponent
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Confiscate]
    Steal Enchantment:
      name: Steal Enchantment
      controller: opponent
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Steal Enchantment]
  depends:
    - {effect: Confiscate, depends_on: Steal Enchantment, because: what_it_does, layer: '2'}
    - {effect: Steal Enchantment, depends_on: Confiscate, because: what_it_does, layer: '2'}
  order:
    '2': [Confiscate, Steal Enchantment]
  loops:
    - [Confiscate, Steal Enchantment]
  never_applied: []
  dies: []
