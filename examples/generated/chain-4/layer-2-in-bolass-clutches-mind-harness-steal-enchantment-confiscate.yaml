title: "chain:4, layer 2: In Bolas's Clutches, Mind Harness, Steal Enchantment, Confiscate"
note: In layer 2, Mind Harness depends on Steal Enchantment, which depends on In Bolas's Clutches, 
  which depends on Confiscate.
board:
  - Earth Elemental
  - {card: In Bolas's Clutches, attached_to: Steal Enchantment}
  - {card: Mind Harness, attached_to: Earth Elemental}
  - {card: Steal Enchantment, controller: opponent, attached_to: Mind Harness}
  - {card: Confiscate, controller: opponent, attached_to: In Bolas's Clutches}
expect:
  objects:
    Earth Elemental:
      name: Earth Elemental
      controller: opponent
      supertypes: []
      types: [Creature]
      subtypes: [Elemental]
      colors: [R]
      power: 4
      toughness: 5
      keywords: []
      mana: []
      abilities: []
    In Bolas's Clutches:
      name: In Bolas's Clutches
      controller: opponent
      supertypes: [Legendary]
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [In Bolas's Clutches]
    Mind Harness:
      name: Mind Harness
      controller: opponent
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant, cumulative upkeep]
      mana: []
      abilities_from: [Mind Harness]
    Steal Enchantment:
      name: Steal Enchantment
      controller: opponent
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
  depends:
    - {effect: In Bolas's Clutches, depends_on: Confiscate, because: what_it_does, layer: '2'}
    - {effect: Mind Harness, depends_on: Steal Enchantment, because: what_it_does, layer: '2'}
    - {effect: Steal Enchantment, depends_on: In Bolas's Clutches, because: what_it_does, layer: '2'}
  order:
    '2': [Confiscate, In Bolas's Clutches, Steal Enchantment, Mind Harness]
    '4': [In Bolas's Clutches]
  loops: []
  never_applied: []
  dies: []
