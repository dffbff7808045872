title: "differs:loop-whole, layer 2: Confiscate, In Bolas's Clutches, Steal Enchantment"
note: In layer 2, Steal Enchantment applies where the reading "loop-whole" takes In Bolas's 
  Clutches, so Confiscate is controlled by you, not opponent.
board:
  - {card: Confiscate, controller: opponent, attached_to: In Bolas's Clutches}
  - {card: In Bolas's Clutches, attached_to: Confiscate}
  - {card: Steal Enchantment, attached_to: In Bolas's Clutches}
expect:
  objects:
    Confiscate:
      name: Confiscate
      controller: you
      supertypes: [Legendary]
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
    - {effect: Confiscate, depends_on: In Bolas's Clutches, because: what_it_does, layer: '2'}
    - {effect: In Bolas's Clutches, depends_on: Confiscate, because: what_it_does, layer: '2'}
    - {effect: In Bolas's Clutches, depends_on: Steal Enchantment, because: what_it_does, layer: '2'}
  order:
    '2': [Confiscate, Steal Enchantment, In Bolas's Clutches]
    '4': [In Bolas's Clutches]
  loops:
    - [Confiscate, In Bolas's Clutches]
  never_applied: []
  dies: []
