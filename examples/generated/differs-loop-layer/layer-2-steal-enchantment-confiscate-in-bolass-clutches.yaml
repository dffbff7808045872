title: "differs:loop-layer, layer 2: Steal Enchantment, Confiscate, In Bolas's Clutches"
note: In layer 2, In Bolas's Clutches applies where the reading "loop-layer" takes Steal 
  Enchantment, so Confiscate is controlled by you, not opponent.
board:
  - {card: Steal Enchantment, controller: opponent, attached_to: Confiscate}
  - {card: Confiscate, attached_to: Steal Enchantment}
  - {card: In Bolas's Clutches, attached_to: Steal Enchantment}
expect:
  objects:
    Steal Enchantment:
      name: Steal Enchantment
      controller: you
      supertypes: [Legendary]
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Steal Enchantment]
    Confiscate:
      name: Confiscate
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Confiscate]
    In Bolas's Clutches:
      name: In Bolas's Clutches
      controller: you
      supertypes: [Legendary]
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [In Bolas's Clutches]
  depends:
    - {effect: Steal Enchantment, depends_on: Confiscate, because: what_it_does, layer: '2'}
    - {effect: Steal Enchantment, depends_on: In Bolas's Clutches, because: what_it_does, layer: '2'}
    - {effect: Confiscate, depends_on: Steal Enchantment, because: what_it_does, layer: '2'}
  order:
    '2': [In Bolas's Clutches, Steal Enchantment, Confiscate]
    '4': [In Bolas's Clutches]
  loops:
    - [Confiscate, Steal Enchantment]
  never_applied: []
  dies: []
