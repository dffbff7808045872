title: "timestamp, layer 6: Demonic Embrace, Tamiyo's Compleation"
note: In layer 6, timestamps put Demonic Embrace before Tamiyo's Compleation, so Aegis Turtle lacks 
  flying.
board:
  - Aegis Turtle
  - {card: Demonic Embrace, attached_to: Aegis Turtle}
  - {card: Tamiyo's Compleation, attached_to: Aegis Turtle}
expect:
  objects:
    Aegis Turtle:
      name: Aegis Turtle
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Turtle, Demon]
      colors: [U]
      power: 3
      toughness: 6
      keywords: []
      mana: []
      abilities: []
    Demonic Embrace:
      name: Demonic Embrace
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [B]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Demonic Embrace]
    Tamiyo's Compleation:
      name: Tamiyo's Compleation
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [flash, enchant]
      mana: []
      abilities_from: [Tamiyo's Compleation]
  depends: []
  order:
    '4': [Demonic Embrace]
    '6': [Demonic Embrace, Tamiyo's Compleation]
    7c: [Demonic Embrace]
  loops: []
  never_applied: []
  dies: []
