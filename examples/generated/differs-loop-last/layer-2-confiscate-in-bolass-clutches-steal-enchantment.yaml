title: "differs:loop-last, layer 2: Confiscate, In Bolas's Clutches, Steal Enchantment"
note: In layer 2, Confiscate applies where the reading "loop-last" takes In Bolas's Clutches, so 
  Confiscate is controlled by you, not opponent.
board:
  - {card: Confiscate, controller: opponent, attached_to: Steal Enchantment}
  - {card: In Bolas's Clutches, attached_to: Steal Enchantment}
  - {card: Steal Enchantment, attached_to: Confiscate}
expect:
  objects:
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
  depends:
    - {effect: Confiscate, depends_on: Steal Enchantment, because: what_it_does, layer: '2'}
    - {effect: Steal Enchantment, depends_on: Confiscate, because: what_it_does, layer: '2'}
    - {effect: Steal Enchantment, depends_on: In Bolas's Clutches, because: what_it_does, layer: '2'}
  order:
    '2': [Confiscate, In Bolas's Clutches, Steal Enchantment]
    '4': [In Bolas's Clutches]
  loops:
    - [Confiscate, Steal Enchantment]
  never_applied: []
  dies: []
