title: "chain:3, layer 2: Confiscate, Grafted Identity, In Bolas's Clutches"
note: In layer 2, Grafted Identity depends on In Bolas's Clutches, which depends on Confiscate.
board:
  - Earth Elemental
  - {card: Confiscate, attached_to: In Bolas's Clutches}
  - {card: Grafted Identity, attached_to: Earth Elemental}
  - {card: In Bolas's Clutches, controller: opponent, attached_to: Grafted Identity}
expect:
  objects:
    Earth Elemental:
      name: Earth Elemental
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Elemental]
      colors: [R]
      power: 5
      toughness: 6
      keywords: []
      mana: []
      abilities: []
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
    Grafted Identity:
      name: Grafted Identity
      controller: you
      supertypes: [Legendary]
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Grafted Identity]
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
    - {effect: Grafted Identity, depends_on: In Bolas's Clutches, because: what_it_does, layer: '2'}
    - {effect: In Bolas's Clutches, depends_on: Confiscate, because: what_it_does, layer: '2'}
  order:
    '2': [Confiscate, Grafted Identity, In Bolas's Clutches]
    '4': [In Bolas's Clutches]
    7c: [Grafted Identity]
  loops: []
  never_applied: []
  dies: []
