title: "bystander, layer 6: Predator's Gambit"
note: In layer 6, Aegis Turtle has no effect, yet because it is there Blind Phantasm lacks 
  intimidate.
board:
  - Blind Phantasm
  - Aegis Turtle
  - {card: Predator's Gambit, attached_to: Blind Phantasm}
expect:
  objects:
    Blind Phantasm:
      name: Blind Phantasm
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Illusion]
      colors: [U]
      power: 4
      toughness: 4
      keywords: []
      mana: []
      abilities: []
    Aegis Turtle:
      name: Aegis Turtle
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Turtle]
      colors: [U]
      power: 0
      toughness: 5
      keywords: []
      mana: []
      abilities: []
    Predator's Gambit:
      name: Predator's Gambit
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [B]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Predator's Gambit]
  depends: []
  order:
    '6': [Predator's Gambit]
    7c: [Predator's Gambit]
  loops: []
  never_applied: []
  dies: []
