title: 'dependency, layer 6: Proud Wildbonder, Team Pennant'
note: In layer 6, Proud Wildbonder waits for Team Pennant, which changes what it applies to, so 
  Dryad Arbor has an ability from Proud Wildbonder.
board:
  - Dryad Arbor
  - Proud Wildbonder
  - {card: Team Pennant, attached_to: Dryad Arbor}
expect:
  objects:
    Dryad Arbor:
      name: Dryad Arbor
      controller: you
      supertypes: []
      types: [Land, Creature]
      subtypes: [Forest, Dryad]
      colors: [G]
      power: 2
      toughness: 2
      keywords: [vigilance, trample]
      mana: [G]
      abilities_from: [Proud Wildbonder, Team Pennant]
    Proud Wildbonder:
      name: Proud Wildbonder
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Human, Warrior]
      colors: [R, G]
      power: 4
      toughness: 3
      keywords: [trample]
      mana: []
      abilities_from: [Proud Wildbonder]
    Team Pennant:
      name: Team Pennant
      controller: you
      supertypes: []
      types: [Artifact]
      subtypes: [Equipment]
      colors: []
      power: null
      toughness: null
      keywords: [equip]
      mana: []
      abilities_from: [Team Pennant]
  depends:
    - {effect: Proud Wildbonder, depends_on: Team Pennant, because: applies_to, layer: '6'}
  order:
    '6': [Team Pennant, Proud Wildbonder]
    7c: [Team Pennant]
  loops: []
  never_applied: []
  dies: []
