title: "differs:timestamps, layer 2: Steal Enchantment, In Bolas's Clutches"
note: In layer 2, In Bolas's Clutches applies where the reading "timestamps" takes Steal 
  Enchantment, so Nyxborn Brute is controlled by opponent, not you.
board:
  - Nyxborn Brute
  - {card: Steal Enchantment, attached_to: Nyxborn Brute}
  - {card: In Bolas's Clutches, controller: opponent, attached_to: Steal Enchantment}
expect:
  objects:
    Nyxborn Brute:
      name: Nyxborn Brute
      controller: opponent
      supertypes: []
      types: [Enchantment, Creature]
      subtypes: [Cyclops]
      colors: [R]
      power: 7
      toughness: 3
      keywords: []
      mana: []
      abilities: []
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
  depends:
    - {effect: Steal Enchantment, depends_on: In Bolas's Clutches, because: what_it_does, layer: '2'}
  order:
    '2': [In Bolas's Clutches, Steal Enchantment]
    '4': [In Bolas's Clutches]
  loops: []
  never_applied: []
  dies: []
