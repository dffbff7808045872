title: "timestamp, layer 6: Gorgon Flail, Kenrith's Transformation"
note: In layer 6, timestamps put Gorgon Flail before Kenrith's Transformation, so Aegis Turtle lacks
  deathtouch.
board:
  - Aegis Turtle
  - {card: Gorgon Flail, attached_to: Aegis Turtle}
  - {card: Kenrith's Transformation, attached_to: Aegis Turtle}
expect:
  objects:
    Aegis Turtle:
      name: Aegis Turtle
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Elk]
      colors: [G]
      power: 4
      toughness: 4
      keywords: []
      mana: []
      abilities: []
    Gorgon Flail:
      name: Gorgon Flail
      controller: you
      supertypes: []
      types: [Artifact]
      subtypes: [Equipment]
      colors: []
      power: null
      toughness: null
      keywords: [equip]
      mana: []
      abilities_from: [Gorgon Flail]
    Kenrith's Transformation:
      name: Kenrith's Transformation
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [G]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Kenrith's Transformation]
  depends: []
  order:
    '4': [Kenrith's Transformation]
    '5': [Kenrith's Transformation]
    '6': [Gorgon Flail, Kenrith's Transformation]
    7b: [Kenrith's Transformation]
    7c: [Gorgon Flail]
  loops: []
  never_applied: []
  dies: []
