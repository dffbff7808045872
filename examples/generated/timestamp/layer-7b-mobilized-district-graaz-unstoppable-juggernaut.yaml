title: 'timestamp, layer 7b: Mobilized District, Graaz, Unstoppable Juggernaut'
note: In layer 7b, timestamps put Mobilized District ability before Graaz, Unstoppable Juggernaut, 
  so Mobilized District is 5/3, not 3/3.
board:
  - Mobilized District
  - {resolve: Mobilized District, id: Mobilized District ability}
  - Graaz, Unstoppable Juggernaut
expect:
  objects:
    Mobilized District:
      name: Mobilized District
      controller: you
      supertypes: []
      types: [Land, Creature]
      subtypes: [Citizen, Juggernaut]
      colors: []
      power: 5
      toughness: 3
      keywords: [vigilance]
      mana: [C]
      abilities_from: [Mobilized District]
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
    - {effect: 'Graaz, Unstoppable Juggernaut', depends_on: Mobilized District ability, because: 
        applies_to, layer: '4'}
  order:
    '4': [Mobilized District ability, 'Graaz, Unstoppable Juggernaut']
    '6': [Mobilized District ability]
    7b: [Mobilized District ability, 'Graaz, Unstoppable Juggernaut']
  loops: []
  never_applied: []
  dies: []
