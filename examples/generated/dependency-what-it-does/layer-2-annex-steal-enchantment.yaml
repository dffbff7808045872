title: 'dependency:what_it_does, layer 2: Annex, Steal Enchantment'
note: In layer 2, Annex waits for Steal Enchantment, which changes what it does, so Forest is 
  controlled by opponent, not you.
board:
  - Forest
  - {card: Annex, attached_to: Forest}
  - {card: Steal Enchantment, controller: opponent, attached_to: Annex}
expect:
  objects:
    Forest:
      name: Forest
      controller: opponent
      supertypes: [Basic]
      types: [Land]
      subtypes: [Forest]
      colors: []
      power: null
      toughness: null
      keywords: []
      mana: [G]
      abilities_from: []
    Annex:
      name: Annex
      controller: opponent
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Annex]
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
    - {effect: Annex, depends_on: Steal Enchantment, because: what_it_does, layer: '2'}
  order:
    '2': [Steal Enchantment, Annex]
  loops: []
  never_applied: []
  dies: []
