title: 'timestamp, layer 7b: Silumgar Monument, Graaz, Unstoppable Juggernaut'
note: In layer 7b, timestamps put Silumgar Monument ability before Graaz, Unstoppable Juggernaut, so
  Silumgar Monument is 5/3, not 4/4.
board:
  - Silumgar Monument
  - {resolve: Silumgar Monument, id: Silumgar Monument ability}
  - Graaz, Unstoppable Juggernaut
expect:
  objects:
    Silumgar Monument:
      name: Silumgar Monument
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: [Dragon, Juggernaut]
      colors: [U, B]
      power: 5
      toughness: 3
      keywords: [flying]
      mana: [U, B]
      abilities_from: [Silumgar Monument]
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
    - {effect: 'Graaz, Unstoppable Juggernaut', depends_on: Silumgar Monument ability, because: 
        applies_to, layer: '4'}
  order:
    '4': [Silumgar Monument ability, 'Graaz, Unstoppable Juggernaut']
    '5': [Silumgar Monument ability]
    '6': [Silumgar Monument ability]
    7b: [Silumgar Monument ability, 'Graaz, Unstoppable Juggernaut']
  loops: []
  never_applied: []
  dies: []
