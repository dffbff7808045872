title: 'timestamp, layer 7b: Belt of Giant Strength, Bello, Bard of the Brambles'
note: In layer 7b, timestamps put Belt of Giant Strength before Bello, Bard of the Brambles, so 
  Glass Golem is 4/4, not 10/10.
board:
  - Glass Golem
  - {card: Belt of Giant Strength, attached_to: Glass Golem}
  - Bello, Bard of the Brambles
expect:
  objects:
    Glass Golem:
      name: Glass Golem
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: [Golem, Elemental]
      colors: []
      power: 4
      toughness: 4
      keywords: [indestructible, haste]
      mana: []
      abilities_from: ['Bello, Bard of the Brambles']
    Belt of Giant Strength:
      name: Belt of Giant Strength
      controller: you
      supertypes: []
      types: [Artifact]
      subtypes: [Equipment]
      colors: [G]
      power: null
      toughness: null
      keywords: [equip]
      mana: []
      abilities_from: [Belt of Giant Strength]
    Bello, Bard of the Brambles:
      name: Bello, Bard of the Brambles
      controller: you
      supertypes: [Legendary]
      types: [Creature]
      subtypes: [Raccoon, Bard]
      colors: [R, G]
      power: 3
      toughness: 3
      keywords: []
      mana: []
      abilities_from: ['Bello, Bard of the Brambles']
  depends: []
  order:
    '4': ['Bello, Bard of the Brambles']
    '6': ['Bello, Bard of the Brambles']
    7b: [Belt of Giant Strength, 'Bello, Bard of the Brambles']
  loops: []
  never_applied: []
  dies: []
