title: 'dependency, layer 4: Graaz, Unstoppable Juggernaut, Boros Keyrune'
note: In layer 4, Graaz, Unstoppable Juggernaut waits for Boros Keyrune ability, which changes what 
  it applies to, so Boros Keyrune has the subtype Juggernaut.
board:
  - Graaz, Unstoppable Juggernaut
  - Boros Keyrune
  - {resolve: Boros Keyrune, id: Boros Keyrune ability}
expect:
  objects:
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
    Boros Keyrune:
      name: Boros Keyrune
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: [Juggernaut, Soldier]
      colors: [W, R]
      power: 1
      toughness: 1
      keywords: [double strike]
      mana: [W, R]
      abilities_from: [Boros Keyrune]
  depends:
    - {effect: 'Graaz, Unstoppable Juggernaut', depends_on: Boros Keyrune ability, because: 
        applies_to, layer: '4'}
  order:
    '4': [Boros Keyrune ability, 'Graaz, Unstoppable Juggernaut']
    '5': [Boros Keyrune ability]
    '6': [Boros Keyrune ability]
    7b: ['Graaz, Unstoppable Juggernaut', Boros Keyrune ability]
  loops: []
  never_applied: []
  dies: []
