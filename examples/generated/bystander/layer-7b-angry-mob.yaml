title: 'bystander, layer 7b: Angry Mob'
note: In layer 7b, Swamp has no effect, yet because it is there Angry Mob is 3/3, not 2/2.
board:
  - {card: Swamp, controller: opponent}
  - Angry Mob
expect:
  objects:
    Swamp:
      name: Swamp
      controller: opponent
      supertypes: [Basic]
      types: [Land]
      subtypes: [Swamp]
      colors: []
      power: null
      toughness: null
      keywords: []
      mana: [B]
      abilities_from: []
    Angry Mob:
      name: Angry Mob
      controller: you
      supertypes: []
      types: [Creature]
      subtypes: [Human]
      colors: [W]
      power: 3
      toughness: 3
      keywords: [trample]
      mana: []
      abilities_from: [Angry Mob]
  depends: []
  order:
    7b: [Angry Mob, Angry Mob]
  loops: []
  never_applied: []
  dies: []
