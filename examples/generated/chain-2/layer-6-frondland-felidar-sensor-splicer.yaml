title: 'chain:2, layer 6: Frondland Felidar, Sensor Splicer'
note: In layer 6, Frondland Felidar depends on Sensor Splicer.
board: [Glass Golem, Frondland Felidar, Sensor Splicer]
expect:
  objects:
    Glass Golem:
      name: Glass Golem
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: [Golem]
      colors: []
      power: 6
      toughness: 2
      keywords: [vigilance]
      mana: []
      abilities_from: [Frondland Felidar, Sensor Splicer]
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
      abilities_from: [Frondland Felidar]
    Sensor Splicer:
      name: Sensor Splicer
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Phyrexian, Artificer]
      colors: [W]
      power: 1
      toughness: 1
      keywords: []
      mana: []
      abilities_from: [Sensor Splicer]
  depends:
    - {effect: Frondland Felidar, depends_on: Sensor Splicer, because: applies_to, layer: '6'}
  order:
    '6': [Sensor Splicer, Frondland Felidar]
  loops: []
  never_applied: []
  dies: []
