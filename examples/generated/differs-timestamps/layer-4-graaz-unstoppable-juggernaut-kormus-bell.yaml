title: 'differs:timestamps, layer 4: Graaz, Unstoppable Juggernaut, Kormus Bell'
note: In layer 4, Kormus Bell applies where the reading "timestamps" takes Graaz, Unstoppable 
  Juggernaut, so Swamp has the subtype Juggernaut.
board: [Swamp, 'Graaz, Unstoppable Juggernaut', Kormus Bell]
expect:
  objects:
    Swamp:
      name: Swamp
      controller: you
      supertypes: [Basic]
      types: [Land, Creature]
      subtypes: [Swamp, Juggernaut]
      colors: [B]
      power: 1
      toughness: 1
      keywords: []
      mana: [B]
      abilities_from: []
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
    Kormus Bell:
      name: Kormus Bell
      controller: you
      supertypes: []
      types: [Artifact]
      subtypes: []
      colors: []
      power: null
      toughness: null
      keywords: []
      mana: []
      abilities_from: [Kormus Bell]
  depends:
    - {effect: 'Graaz, Unstoppable Juggernaut', depends_on: Kormus Bell, because: applies_to, layer: '4'}
  order:
    '4': [Kormus Bell, 'Graaz, Unstoppable Juggernaut']
    '5': [Kormus Bell]
    7b: ['Graaz, Unstoppable Juggernaut', Kormus Bell]
  loops: []
  never_applied: []
  dies: []
