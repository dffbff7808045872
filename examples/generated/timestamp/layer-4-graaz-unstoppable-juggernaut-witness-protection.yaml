title: 'timestamp, layer 4: Graaz, Unstoppable Juggernaut, Witness Protection'
note: In layer 4, timestamps put Graaz, Unstoppable Juggernaut before Witness Protection, so Aegis 
  Turtle lacks the subtype Juggernaut.
board:
  - Aegis Turtle
  - Graaz, Unstoppable Juggernaut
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
    Graaz, Unstoppable Juggernaut:
      name: Graaz, Unstoppable Juggernaut
      controller: you
      supertypes: [Legendary]
      types: [Artifact, Creature]
      subtypes: [Juggernaut]
      colors: []
      power: 7
      toughness: 5
      keywords: []
      mana: []
      abilities_from: ['Graaz, Unstoppable Juggernaut']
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
    '3': [Witness Protection]
    '4': ['Graaz, Unstoppable Juggernaut', Witness Protection]
    '5': [Witness Protection]
    '6': [Witness Protection]
    7b: ['Graaz, Unstoppable Juggernaut', Witness Protection]
  loops: []
  never_applied: []
  dies: []
