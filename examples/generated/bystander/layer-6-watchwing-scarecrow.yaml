title: 'bystander, layer 6: Watchwing Scarecrow'
note: In layer 6, Armored Whirl Turtle has no effect, yet because it is there Watchwing Scarecrow 
  has flying.
board: [Armored Whirl Turtle, Watchwing Scarecrow]
expect:
  objects:
    Armored Whirl Turtle:
      name: Armored Whirl Turtle
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Turtle]
      colors: [U]
      power: 0
      toughness: 5
      keywords: []
      mana: []
      abilities: []
    Watchwing Scarecrow:
      name: Watchwing Scarecrow
      controller: you
      supertypes: []
      types: [Artifact, Creature]
      subtypes: [Scarecrow]
      colors: []
      power: 2
      toughness: 4
      keywords: [flying]
      mana: []
      abilities_from: [Watchwing Scarecrow]
  depends: []
  order:
    '6': [Watchwing Scarecrow, Watchwing Scarecrow]
  loops: []
  never_applied: []
  dies: []
