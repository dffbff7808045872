title: 'differs:timestamps, layer 6: Frondland Felidar, Tocasia, Dig Site Mentor'
note: In layer 6, Tocasia, Dig Site Mentor applies where the reading "timestamps" takes Frondland 
  Felidar, so Tocasia, Dig Site Mentor has an ability from Frondland Felidar.
board: [Frondland Felidar, 'Tocasia, Dig Site Mentor']
expect:
  objects:
    Frondland Felidar:
      name: Frondland Felidar
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Cat, Beast]
      colors: [W, G]
      power: 3
      toughness: 5
      keywords: [vigilance]
      mana: []
      abilities_from: [Frondland Felidar, 'Tocasia, Dig Site Mentor']
    Tocasia, Dig Site Mentor:
      name: Tocasia, Dig Site Mentor
      controller: you
      supertypes: [Legendary]
      types: [Creature]
      subtypes: [Human, Artificer]
      colors: [W, U, G]
      power: 4
      toughness: 3
      keywords: [vigilance]
      mana: []
      abilities_from: [Frondland Felidar, 'Tocasia, Dig Site Mentor']
  depends:
    - {effect: Frondland Felidar, depends_on: 'Tocasia, Dig Site Mentor', because: applies_to, layer: '6'}
  order:
    '6': ['Tocasia, Dig Site Mentor', Frondland Felidar]
  loops: []
  never_applied: []
  dies: []
