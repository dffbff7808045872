title: 'timestamp, layer 7b: Living Plane, Graaz, Unstoppable Juggernaut'
note: In layer 7b, timestamps put Living Plane before Graaz, Unstoppable Juggernaut, so Mountain is 
  5/3, not 1/1.
board: [Mountain, Living Plane, 'Graaz, Unstoppable Juggernaut']
expect:
  objects:
    Mountain:
      name: Mountain
      controller: you
      supertypes: [Basic]
      types: [Land, Creature]
      subtypes: [Mountain, Juggernaut]
      colors: []
      power: 5
      toughness: 3
      keywords: []
      mana: [R]
      abilities_from: []
    Living Plane:
      name: Living Plane
      controller: you
      supertypes: [World]
      types: [Enchantment]
      subtypes: []
      colors: [G]
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Living Plane]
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
  depends:
    - {effect: 'Graaz, Unstoppable Juggernaut', depends_on: Living Plane, because: applies_to, layer: '4'}
  order:
    '4': [Living Plane, 'Graaz, Unstoppable Juggernaut']
    7b: [Living Plane, 'Graaz, Unstoppable Juggernaut']
  loops: []
  never_applied: []
  dies: []
