title: 'timestamp, layer 7b: Chimeric Idol, Awakened Awareness'
note: In layer 7b, timestamps put Chimeric Idol ability before Awakened Awareness, so Chimeric Idol 
  is 1/1, not 3/3.
board:
  - Chimeric Idol
  - {resolve: Chimeric Idol, id: Chimeric Idol ability}
  - {card: Awakened Awareness, attached_to: Chimeric Idol}
expect:
  objects:
    Chimeric Idol:
      name: Chimeric Idol
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: [Turtle]
      colors: []
      power: 1
      toughness: 1
      keywords: []
      mana: []
      abilities_from: [Chimeric Idol]
    Awakened Awareness:
      name: Awakened Awareness
      controller: you
      supertypes: []
      types: [Enchantment]
      subtypes: [Aura]
      colors: [U]
      power: null
      toughness: null
      keywords: [enchant]
      mana: []
      abilities_from: [Awakened Awareness]
  depends: []
  order:
    '4': [Chimeric Idol ability]
    7b: [Chimeric Idol ability, Awakened Awareness]
  loops: []
  never_applied: []
  dies: []
