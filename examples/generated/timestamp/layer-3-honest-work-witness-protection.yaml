title: 'timestamp, layer 3: Honest Work, Witness Protection'
note: In layer 3, timestamps put Honest Work before Witness Protection, so Aegis Turtle is named 
  Legitimate Businessperson, not Humble Merchant.
board:
  - Aegis Turtle
  - {card: Honest Work, controller: opponent, attached_to: Aegis Turtle}
  - {card: Witness Protection, attached_to: Aegis Turtle}
expect:
  objects:
    Aegis Turtle:
      name: Legitimate Businessperson
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Citizen]
      colors: [W, G]
      power: 1
      toughness: 1
      keywords: []
      mana: []
      abilities: []
    Honest Work:
      name: Honest Work
      controller: opponent
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Honest Work]
    Witness Protection:
      name: Witness Protection
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Witness Protection]
  depends: []
  order:
    '3': [Honest Work, Witness Protection]
    '4': [Honest Work, Witness Protection]
    '5': [Witness Protection]
    '6': [Honest Work, Witness Protection]
    7b: [Honest Work, Witness Protection]
  loops: []
  never_applied: []
  dies: []
