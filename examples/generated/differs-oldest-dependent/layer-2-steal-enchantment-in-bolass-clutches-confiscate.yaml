title: "differs:oldest-dependent, layer 2: Steal Enchantment, In Bolas's Clutches, Confiscate"
note: In layer 2, Steal Enchantment applies where the reading "oldest-dependent" takes In Bolas's 
  Clutches, so Steal Enchantment is controlled by you, not opponent.
board:
  - {card: Steal Enchantment, controller: opponent, attached_to: Confiscate}
  - {card: In Bolas's Clutches, attached_to: Confiscate}
  - {card: Confiscate, attached_to: Steal Enchantment}
expect:
  objects:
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
  depends:
    - {effect: Steal Enchantment, depends_on: Confiscate, because: what_it_does, layer: '2'}
    - {effect: Confiscate, depends_on: Steal Enchantment, because: what_it_does, layer: '2'}
    - {effect: Confiscate, depends_on: In Bolas's Clutches, because: what_it_does, layer: '2'}
  order:
    '2': [Steal Enchantment, In Bolas's Clutches, Confiscate]
    '4': [In Bolas's Clutches]
  loops:
    - [Confiscate, Steal Enchantment]
  never_applied: []
  dies: []
