title: "timestamp, layer 2: Duskmourn's Domination, Confiscate"
note: In layer 2, timestamps put Duskmourn's Domination before Confiscate, so Crimson Kobolds is 
  controlled by opponent, not you.
board:
  - Crimson Kobolds
  - {card: Duskmourn's Domination, attached_to: Crimson Kobolds}
  - {card: Confiscate, controller: opponent, attached_to: Crimson Kobolds}
expect:
  objects:
    Crimson Kobolds:
      name: Crimson Kobolds
      controller: opponent
      supertypes: []
      types: [Creature]
      subtypes: [Kobold]
      colors: [R]
      power: -3
      toughness: 1
      keywords: []
      mana: []
      abilities: []
    Duskmourn's Domination:
      name: Duskmourn's Domination
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Duskmourn's Domination]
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
  depends: []
  order:
    '2': [Duskmourn's Domination, Confiscate]
    '6': [Duskmourn's Domination]
    7c: [Duskmourn's Domination]
  loops: []
  never_applied: []
  dies: []
